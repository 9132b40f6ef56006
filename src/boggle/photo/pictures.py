"""Decodes a photo or a screenshot."""

import io
import math
import warnings

from PIL import Image, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from boggle.errors import PhotoError
from boggle.photo import limits

_FORMATS = "JPEG", "PNG", "WEBP", "HEIF"

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
Image.MAX_IMAGE_PIXELS = None  # ours is checked below, and Pillow's is under a phone's largest


def decode(contents: bytes, mode: str = "L") -> Image.Image:
    """The picture in that mode of Pillow's, turned as the camera recorded, and no larger than the models need."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about broken EXIF, which the picture outlives
            return _decode(contents, mode)
    except PhotoError:
        raise
    except UnidentifiedImageError:
        raise PhotoError(limits.NOT_A_PICTURE) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):  # each decoder has its own
        raise PhotoError(limits.DAMAGED) from None


def _decode(contents: bytes, mode: str) -> Image.Image:
    if len(contents) > limits.MAX_BYTES:
        raise PhotoError(limits.TOO_MANY_BYTES)
    picture: Image.Image = Image.open(io.BytesIO(contents), formats=_FORMATS)
    is_jpeg = picture.format in ("JPEG", "MPO")  # many phones add a second picture, which makes it an MPO
    if picture.width * picture.height > (limits.MAX_JPEG_PIXELS if is_jpeg else limits.MAX_PIXELS):
        raise PhotoError(limits.TOO_MANY_PIXELS)
    # A JPEG can be decoded at a half, a quarter or an eighth of its size, which is far quicker.
    shrink = math.ceil(max(picture.size) / limits.WORKING_SIDE)
    picture.draft(mode, (max(picture.width // shrink, 1), max(picture.height // shrink, 1)))
    picture.load()
    exif = picture.getexif()
    picture = _opaque(picture, mode)
    picture = picture.reduce(math.ceil(max(picture.size) / limits.WORKING_SIDE))
    picture.info = {"exif": exif.tobytes()}
    return ImageOps.exif_transpose(picture)


def _opaque(picture: Image.Image, mode: str) -> Image.Image:
    if picture.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
        picture = picture.point(lambda shade: shade / 257)
    if not picture.has_transparency_data:
        return picture.convert(mode)
    picture = picture.convert("RGBA")
    ground = Image.new("L", picture.size, limits.GROUND).convert(mode)
    ground.paste(picture, mask=picture)
    return ground
