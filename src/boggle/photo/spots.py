"""Finds the centres of whatever look like dice, at every size."""

from collections.abc import Iterator
from typing import NamedTuple

from boggle.photo.labels import FINDER_BLOCK
from boggle.photo.looks import Look, Looker, Seen

# The picture's shorter side at each look. Every pitch is in the finder's range at one or two of them.
_SIDES = 112, 192, 336, 576, 992
_MOST_PIXELS = 1_800_000  # in one look
_MOST_SPOTS = 300


class Spot(NamedTuple):
    centre: complex
    pitch: float
    strength: float  # from 0 to 1


def find_spots(width: int, height: int, look: Looker) -> list[Spot]:
    """The strongest first, with one for each die."""
    looks = list(_looks(width, height))
    spots = [spot for asked, seen in zip(looks, look(looks), strict=True) for spot in _read(asked, seen, width, height)]
    spots.sort(key=lambda spot: -spot.strength)
    kept: list[Spot] = []
    for spot in spots[: 3 * _MOST_SPOTS]:
        if not any(_are_one_die(spot, other) for other in kept):
            kept.append(spot)
    return kept[:_MOST_SPOTS]


def _looks(width: int, height: int) -> Iterator[Look]:
    for side in _SIDES:
        scale = side / min(width, height)
        if width * height * scale**2 > _MOST_PIXELS:
            return
        rows, cols = (round(length * scale / FINDER_BLOCK) * FINDER_BLOCK for length in (height, width))
        yield Look("finder", rows, cols)
        if scale >= 1:
            return


def _read(asked: Look, seen: Seen, width: int, height: int) -> Iterator[Spot]:
    scale_x, scale_y = width / asked.width, height / asked.height
    for start in range(0, len(seen), 4):
        x, y, pitch, strength = seen[start : start + 4]
        yield Spot(complex(x * scale_x, y * scale_y), pitch * (scale_x * scale_y) ** 0.5, strength)


def _are_one_die(spot: Spot, other: Spot) -> bool:
    return abs(spot.centre - other.centre) < 0.45 * min(spot.pitch, other.pitch) and is_alike(spot.pitch, other.pitch)


def is_alike(pitch: float, other: float) -> bool:
    """Whether two pitches may be of one grid."""
    return max(pitch, other) < 1.7 * min(pitch, other)
