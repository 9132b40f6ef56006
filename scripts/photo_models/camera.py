"""Where a camera stands, and what light and lens do to its picture."""

import math

import cv2
import numpy as np

from photo_models.chance import Chance
from photo_models.paint import blend, blur, clouds, coordinates, inside, resized
from photo_models.scene import SIDE, Array


def rotation(x: float, y: float, z: float) -> Array:
    """The matrix of a turn about that axis, by its length in radians."""
    return cv2.Rodrigues(np.array([x, y, z], np.float64))[0]


class Camera:
    """It faces a board with its middle at the origin and a spacing of 1. x is across, y down, and z into the table."""

    def __init__(self, chance: Chance, cells_across: int, spacing: float) -> None:
        slant = math.radians(chance.uniform(0, 22) if chance.maybe(0.65) else chance.uniform(15, 48))
        bearing = chance.uniform(0, math.tau)
        roll = chance.gauss(0, 0.06) if chance.maybe(0.6) else chance.uniform(-0.8, 0.8)
        self._turn = rotation(0, 0, roll) @ rotation(slant * math.cos(bearing), slant * math.sin(bearing), 0)
        self._distance = cells_across * chance.scale(1.25, 5)
        self._focus = spacing * self._distance
        spare = max(SIDE - spacing * cells_across, 20) / 2
        self._middle = np.array([SIDE / 2 + chance.uniform(-spare, spare) * 0.7 for _ in range(2)])
        self.position: Array = self._turn.T @ np.array([0, 0, -self._distance])

    def project(self, points: Array) -> Array:
        """The pixel at which each point is seen."""
        seen = points @ self._turn.T
        pixels: Array = seen[..., :2] * self._focus / (seen[..., 2:] + self._distance) + self._middle
        return pixels

    def steps_at(self, x: float, y: float) -> tuple[Array, Array]:
        """The steps across and down to the next cells, in pixels, at that place on the board."""
        left, right, above, below = self.project(
            np.array([(x - 0.5, y, 0), (x + 0.5, y, 0), (x, y - 0.5, 0), (x, y + 0.5, 0)])
        )
        return right - left, below - above


def photographed(chance: Chance, picture: Array) -> Array:
    """The picture in a room's light, through a phone's lens."""
    if chance.maybe(0.06):
        _add_finger(chance, picture)
    picture = picture * np.exp(clouds(chance, SIDE, 3) * chance.uniform(0, 0.22))
    if chance.maybe(0.4):
        shadow = inside(clouds(chance, SIDE, chance.randint(2, 6)), chance.scale(0.02, 0.8))
        picture *= 1 - shadow * chance.uniform(0.2, 0.7)
    if chance.maybe(0.35):
        _add_glare(chance, picture)
    picture = np.clip(picture * chance.scale(0.5, 1.35), 0, 1) ** chance.scale(0.7, 1.5)
    picture = blur(picture, chance.scale(0.35, 1.0) if chance.maybe(0.8) else chance.uniform(1, 1.9))
    if chance.maybe(0.12):
        picture = _shaken(chance, picture)
    if chance.maybe(0.4):
        picture += (picture - blur(picture, 1.5)) * chance.uniform(0.3, 1.2)
    return picture + chance.noise(SIDE, SIDE) * chance.scale(0.002, 0.03)


def _add_finger(chance: Chance, picture: Array) -> None:
    """It may hide part of a letter, from which the reader learns to doubt."""
    finger = np.zeros_like(picture)
    tip = chance.randrange(SIDE), chance.randrange(SIDE)
    cv2.line(finger, (chance.choice([0, SIDE]), chance.randrange(SIDE)), tip, (1,), chance.randint(15, 50))
    blend(picture, chance.uniform(0.2, 0.8) * (0.5 + 0.5 * blur(finger, 6)), blur(finger, 1.5))


def _add_glare(chance: Chance, picture: Array) -> None:
    """A lamp in the dice or in the lid: round patches, and sometimes streaks."""
    x, y = coordinates(SIDE, SIDE)
    for _ in range(chance.randint(1, 3)):
        across = (x[:1] - chance.uniform(-150, 150)) / chance.scale(8, 120)
        down = (y[:, :1] - chance.uniform(-150, 150)) / chance.scale(8, 120)
        blend(picture, 1, np.exp(-(across**2)) * np.exp(-(down**2)) * chance.uniform(0.35, 0.9))
    if chance.maybe(0.35):
        streaks = inside(0.06 - np.abs(clouds(chance, SIDE, 3)), 0.08)
        blend(picture, 1, streaks * chance.uniform(0.2, 0.6) + chance.uniform(0, 0.25))


def _shaken(chance: Chance, picture: Array) -> Array:
    trail = np.zeros((7, 7), np.float32)
    x, y = chance.randint(-2, 2), chance.randint(-2, 2)
    cv2.line(trail, (3 - x, 3 - y), (3 + x, 3 + y), (1,))
    return cv2.filter2D(picture, -1, trail / trail.sum())


def saved(chance: Chance, picture: Array) -> Array:
    """The picture as bytes, after whatever shrinking and compression it met on its way."""
    shades = (np.clip(picture, 0, 1) * 255).astype(np.uint8)
    side = SIDE * chance.uniform(0.45, 0.9) if chance.maybe(0.2) else SIDE
    shades = resized(shades, side, side)
    if chance.maybe(0.6):
        _, jpeg = cv2.imencode(".jpg", shades, [cv2.IMWRITE_JPEG_QUALITY, chance.randint(35, 95)])
        shades = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE))
    return resized(shades, SIDE, SIDE)
