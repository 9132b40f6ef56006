"""Shapes and textures, and laying one picture on another."""

from functools import cache

import cv2
import numpy as np

from photo_models.chance import Chance
from photo_models.scene import Array


def blur(picture: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(picture, (0, 0), sigma)


def resized(picture: Array, width: float, height: float) -> Array:
    size = max(round(width), 1), max(round(height), 1)
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA if width < picture.shape[1] else cv2.INTER_LINEAR)


def clouds(chance: Chance, side: int, rows: int, cols: int | None = None) -> Array:
    """A square of smooth noise, with that many bumps down it and across it."""
    return cv2.resize(chance.noise(rows, cols or rows), (side, side), interpolation=cv2.INTER_CUBIC)


@cache
def coordinates(width: int, height: int) -> tuple[Array, Array]:
    """Each pixel's x and y, from the middle."""
    y, x = np.mgrid[:height, :width].astype(np.float32)
    return x - (width - 1) / 2, y - (height - 1) / 2


def box_depth(width: int, height: int, half_width: float, half_height: float, radius: float) -> Array:
    """How far each pixel lies inside a box with round corners, in the picture's middle. Outside, it is negative."""
    x, y = coordinates(width, height)
    past_x = np.abs(x) - (half_width - radius)
    past_y = np.abs(y) - (half_height - radius)
    outside = np.hypot(np.maximum(past_x, 0), np.maximum(past_y, 0))
    depth: Array = radius - outside - np.minimum(np.maximum(past_x, past_y), 0)
    return depth


def inside(depth: Array, softness: float = 1) -> Array:
    """The mask of a shape, from its depths."""
    return np.clip(depth / softness + 0.5, 0, 1)


def blend(under: Array, over: Array | float, mask: Array) -> None:
    under += (over - under) * mask


def stamp(picture: Array, over: Array | float, mask: Array, x: float, y: float) -> None:
    """Blend a small picture, or one shade, into this one with its middle at (x, y). What falls outside is lost."""
    height, width = mask.shape
    left, top = round(x - (width - 1) / 2), round(y - (height - 1) / 2)
    rows = slice(max(-top, 0), max(picture.shape[0] - top, 0))
    cols = slice(max(-left, 0), max(picture.shape[1] - left, 0))
    under = picture[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
    if under.size:
        blend(under, over[rows, cols] if isinstance(over, np.ndarray) else over, mask[rows, cols])


def corners_of(picture: Array) -> Array:
    """Clockwise from the top left."""
    height, width = picture.shape
    return np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32) - 0.5


def lay(picture: Array, over: Array, mask: Array, corners: Array) -> None:
    """Blend `over` into the picture in perspective, with its corners at those points."""
    start = np.floor(corners.min(axis=0)).astype(int)
    size = np.minimum(np.ceil(corners.max(axis=0)).astype(int) - start + 1, 3 * picture.shape[0])
    mapping = cv2.getPerspectiveTransform(corners_of(over), (corners - start).astype(np.float32))
    width, height = int(size[0]), int(size[1])
    shades = cv2.warpPerspective(over, mapping, (width, height), borderMode=cv2.BORDER_REPLICATE)
    cover = cv2.warpPerspective(mask, mapping, (width, height))
    stamp(picture, shades, cover, start[0] + (width - 1) / 2, start[1] + (height - 1) / 2)


def turned(picture: Array, degrees: float) -> Array:
    """The picture turned about its middle, with its corners filled by reflection."""
    height, width = picture.shape
    mapping = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, 1)
    return cv2.warpAffine(picture, mapping, (width, height), borderMode=cv2.BORDER_REFLECT)
