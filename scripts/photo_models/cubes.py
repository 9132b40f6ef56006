"""Draws real dice: cubes with round corners, which show a little of their sides."""

import itertools

import cv2
import numpy as np

from boggle.photo.model_io import LETTER_FACES
from photo_models.camera import Camera
from photo_models.chance import Chance
from photo_models.fonts import LIKE_REAL_DICE, pick_font
from photo_models.lettering import Lettering, pick_underlined
from photo_models.paint import blend, blur, box_depth, clouds, coordinates, inside, lay, stamp
from photo_models.scene import Array

FACE = 64  # pixels along a face
# Each face's corners, clockwise from its top left as seen from outside, on a cube that reaches from -1 to 1.
_TOP = np.array([(-1, -1, -1), (1, -1, -1), (1, 1, -1), (-1, 1, -1)], float)
_SIDES = [np.array([_TOP[end], _TOP[end - 1], _TOP[end - 1] * (1, 1, -1), _TOP[end] * (1, 1, -1)]) for end in range(4)]
_SURFACE = np.array(
    [point for point in itertools.product(np.linspace(-1, 1, 7), repeat=3) if max(map(abs, point)) == 1]
)


class Cubes:
    """One set of dice, in one light."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self.edge = chance.uniform(0.72, 0.94)  # as a share of the spacing
        self.showing = chance.uniform(0.25, 0.8)  # how much of a die stands above the tray's walls
        self._body = chance.uniform(0.6, 0.98) if chance.maybe(0.87) else chance.uniform(0.05, 0.45)
        self._ink = self._body * chance.uniform(0.03, 0.62) if self._body > 0.5 else chance.uniform(0.75, 1)
        self._lettering = Lettering(
            font=chance.choice(LIKE_REAL_DICE) if chance.maybe(0.45) else pick_font(chance, 0.15),
            height=chance.uniform(0.38, 0.68),
            stretch=chance.uniform(0.93, 1.07),
            weight=chance.uniform(-0.9, 0.8),
            underlined=pick_underlined(chance),
            dotted=chance.maybe(0.1),
            pairs_in_capitals=chance.maybe(0.2),
            second_letter=chance.choice([1, 1, chance.uniform(0.55, 0.9)]),
        )
        self._wear = chance.choice([0, 0, 0.15, 0.5])  # the share of faces that are worn
        self._grain = chance.uniform(0.02, 0.09) if chance.maybe(0.2) else 0  # of wooden dice
        self._engraving = (chance.randint(-1, 1), chance.randint(-1, 1)) if chance.maybe(0.4) else None
        self._light = np.array([chance.uniform(-1, 1), chance.uniform(-1, 1)])
        self._rim = chance.uniform(0.55, 1)  # how bright the round edges are
        self._ring = chance.uniform(0.1, 0.8) if chance.maybe(0.1) else 0  # moulded or printed round the letter
        self._gloss = chance.choice([0, 0.3, 0.7])

        # Most dice are a cube with its corners cut off by a ball, which leaves each face nearly a circle.
        reach = chance.uniform(1.36, 1.7)
        self._outline = _SURFACE * np.minimum(reach / np.linalg.norm(_SURFACE, axis=1, keepdims=True), 1)
        x, y = coordinates(FACE, FACE)
        circle = (reach**2 - 1) ** 0.5 * FACE / 2 - np.hypot(x, y)
        half = FACE * chance.uniform(0.44, 0.49)
        self._flat = inside(np.minimum(circle, box_depth(FACE, FACE, half, half, 6)), chance.scale(1, 7))
        self._side_light = np.clip(self.showing - (y / FACE + 0.5), 0, 0.12) / 0.12
        self._side_ink = [self._lettering.ink(chance, face, FACE) for face in chance.sample(LETTER_FACES, 6)]

    def draw(self, picture: Array, camera: Camera, middle: Array, pose: Array, label: str, turn: int) -> Array:
        """Draw one die. Returns the pixel at the centre of its top."""
        chance = self._chance
        pose = pose * self.edge / 2
        body = self._body * chance.uniform(0.93, 1.04)
        self._draw_body(picture, camera.project(self._above_walls() @ pose.T + middle), body)
        for side in _SIDES:
            outward = pose @ side.mean(axis=0)
            view = camera.position - middle - outward
            if outward @ view > 0.06 * np.linalg.norm(outward) * np.linalg.norm(view):
                lit = np.clip(0.62 + outward[:2] @ self._light * 0.6, 0.25, 1)
                shades = np.full((FACE, FACE), body, np.float32)
                blend(shades, self._ink, np.rot90(chance.choice(self._side_ink), chance.randrange(4)))
                corners = camera.project(side @ pose.T + middle)
                lay(picture, blur(shades * float(lit), 1.5), self._flat * self._side_light, corners)
        corners = camera.project(_TOP @ pose.T + middle)
        lay(picture, self._top(body, label, turn), self._flat, corners)
        centre: Array = corners.mean(axis=0)
        return centre

    def _above_walls(self) -> Array:
        points: Array = np.minimum(self._outline, (1, 1, 2 * self.showing - 1))
        return points

    def _draw_body(self, picture: Array, points: Array, body: float) -> None:
        start = np.floor(points.min(axis=0)) - 6
        width, height = map(int, np.ceil(points.max(axis=0)) - start + 7)
        shape = np.zeros((height, width), np.uint8)
        hull = cv2.convexHull(((points - start) * 16).astype(np.int32))
        cv2.fillConvexPoly(shape, hull, (255,), cv2.LINE_AA, shift=4)
        mask = shape.astype(np.float32) / 255
        soft = blur(mask, 3)
        x, y = coordinates(width, height)
        lit = 1 + (x * float(self._light[0]) + y * float(self._light[1])) * (0.35 / width)
        middle = start + (np.array([width, height]) - 1) / 2
        stamp(picture, 0, soft * 0.7, *(middle - 2 * self._light))
        stamp(picture, body * self._rim * lit * (0.35 + 0.65 * soft), mask, *middle)

    def _top(self, body: float, label: str, turn: int) -> Array:
        chance = self._chance
        ink = np.rot90(self._lettering.ink(chance, label, FACE), -turn)
        ink = np.roll(ink, (chance.randint(-2, 2), chance.randint(-2, 2)), axis=(0, 1))
        shades = body * (1 + clouds(chance, FACE, 2) * 0.03)
        if self._grain:
            shades += np.rot90(clouds(chance, FACE, 20, 2), chance.randrange(2)) * self._grain
        blend(shades, self._ink, self._worn(ink) if chance.maybe(self._wear) else ink)
        if self._ring:
            blend(shades, self._ink, inside(0.5 - np.abs(np.hypot(*coordinates(FACE, FACE)) - 28)) * self._ring)
        if self._engraving:
            shades += (np.roll(ink, self._engraving, axis=(0, 1)) - ink) * ink * -0.35
        if chance.maybe(0.12):
            start = chance.randrange(FACE), chance.randrange(FACE)
            end = start[0] + chance.randint(-6, 6), start[1] + chance.randint(-6, 6)
            cv2.line(shades, start, end, (chance.random(),))  # a scratch
        if chance.maybe(self._gloss):
            blend(shades, 1, inside(clouds(chance, FACE, 4) - 1.2, 1.5) * 0.7)
        return shades

    def _worn(self, ink: Array) -> Array:
        """Ink that has faded or flaked, or that shines."""
        chance = self._chance
        flakes = clouds(chance, FACE, chance.choice([12, 32, 64])) + clouds(chance, FACE, 3) * 0.7
        worn: Array = ink * chance.uniform(0.45, 1) * (1 - inside(flakes - 0.3, 1.5) * chance.uniform(0.3, 0.9))
        return worn
