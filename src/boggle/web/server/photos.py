"""Reads a photo in a process of its own, which gives its memory back, and whose crash would end no game."""

import base64
import io
import subprocess
import threading
from dataclasses import dataclass
from typing import Annotated

from boggle import photo
from boggle.errors import PhotoError
from boggle.photo.limits import DAMAGED
from boggle.service.requests import Doc
from boggle.service.tools.scanning import ScanView, scan_view
from boggle.web.server.aside import call_aside

_PREVIEW_SIDE = 1400
_PATIENCE_SECONDS = 60


@dataclass(frozen=True, kw_only=True)
class PhotoView(ScanView):
    preview: Annotated[str, Doc("The picture as a small, upright JPEG in base64, since few browsers can show HEIC")]


_ONE_AT_A_TIME = threading.Lock()  # each may take a few hundred megabytes


def scan_aside(contents: bytes) -> PhotoView:
    """The board in a picture's file. The bytes pass through a pipe, and reach no disk."""
    photo.check_installed()
    crashed = PhotoError(f"{DAMAGED}, or the server is short of memory")
    try:
        with _ONE_AT_A_TIME:
            return call_aside(_scan, contents, crashed, _PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        raise PhotoError("that picture takes too long to read here") from None


def _scan(contents: bytes) -> PhotoView:
    from boggle.photo.models import scan
    from boggle.photo.pictures import decode

    picture = decode(contents, "RGB")
    view = scan_view(scan(picture))
    picture.thumbnail((_PREVIEW_SIDE, _PREVIEW_SIDE))
    preview = io.BytesIO()
    picture.save(preview, "JPEG")
    return PhotoView(**vars(view), preview=base64.b64encode(preview.getvalue()).decode())
