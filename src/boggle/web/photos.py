"""Reads a photo in a process of its own, which gives its memory back, and whose crash would end no game."""

import base64
import io
import pickle
import subprocess
import sys
import threading
from dataclasses import dataclass
from typing import Annotated

from boggle import photo
from boggle.errors import PhotoError
from boggle.service.fields import Doc
from boggle.service.scanning import ScanView, scan_view
from boggle.vision.limits import DAMAGED

_PREVIEW_SIDE = 1400
_PATIENCE_SECONDS = 60


@dataclass(frozen=True, kw_only=True)
class PhotoView(ScanView):
    preview: Annotated[str, Doc("The picture as a small, upright JPEG in base64, since few browsers can show HEIC")]


_ONE_AT_A_TIME = threading.Lock()  # each may take a few hundred megabytes


def scan_aside(contents: bytes) -> PhotoView:
    """The board in a picture's file. The bytes pass through a pipe, and reach no disk."""
    photo.check_installed()
    # -P keeps the current folder, which could hold anything, off the path.
    command = [sys.executable, "-P", "-c", f"import {__name__}; {__name__}._answer_the_server()"]
    try:
        with _ONE_AT_A_TIME:
            reader = subprocess.run(command, input=contents, capture_output=True, timeout=_PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        raise PhotoError("that picture takes too long to read here") from None
    if reader.returncode:
        raise PhotoError(f"{DAMAGED}, or the server is short of memory")
    result: PhotoView | PhotoError = pickle.loads(reader.stdout)
    if isinstance(result, PhotoError):
        raise result
    return result


def _answer_the_server() -> None:
    result: PhotoView | PhotoError
    try:
        result = _scan(sys.stdin.buffer.read())
    except PhotoError as error:
        result = error
    pickle.dump(result, sys.stdout.buffer)


def _scan(contents: bytes) -> PhotoView:
    from boggle.photo.models import scan
    from boggle.photo.pictures import decode

    picture = decode(contents, "RGB")
    view = scan_view(scan(picture))
    picture.thumbnail((_PREVIEW_SIDE, _PREVIEW_SIDE))
    preview = io.BytesIO()
    picture.save(preview, "JPEG")
    return PhotoView(**vars(view), preview=base64.b64encode(preview.getvalue()).decode())
