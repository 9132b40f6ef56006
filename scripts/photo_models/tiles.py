"""Draws the flat cells of an app or a printed puzzle."""

import numpy as np

from boggle.board import BLOCKED
from boggle.photo.model_io import UNKNOWN
from photo_models.chance import Chance
from photo_models.clutter import icon
from photo_models.fonts import CAPITAL, glyph, pick_font
from photo_models.lettering import Lettering, pick_underlined
from photo_models.paint import blend, blur, box_depth, clouds, coordinates, inside, resized, stamp
from photo_models.scene import Array


class Tiles:
    """One design of cell: a tile, a ruled square or a bare letter."""

    def __init__(self, chance: Chance, width: int, height: int, ground: float) -> None:
        self._chance = chance
        self._side = min(width, height)
        kind = chance.choices(["tile", "ruled", "bare"], [72, 18, 10])[0]
        size = chance.uniform(0.66, 0.99) if kind == "tile" else 1
        self._shade = ground if kind != "tile" or chance.maybe(0.15) else chance.choice([chance.random(), 0.95])
        self._ink = chance.contrasting(self._shade, 0.3) if chance.maybe(0.4) else float(self._shade < 0.5)
        self.turned = chance.maybe(0.1)  # some apps turn their letters, as dice are
        by_hand = kind != "tile" and chance.maybe(0.3)
        self.lettering = Lettering(
            font=chance.choice(["ComicNeue-Bold", "ComicNeue-Regular"]) if by_hand else pick_font(chance, 0.3),
            height=size * chance.uniform(0.22, 0.7),
            stretch=chance.uniform(0.93, 1.07),
            weight=chance.uniform(-0.3, 0.7),
            underlined=pick_underlined(chance) if self.turned else "",
            lower_case=not self.turned and chance.maybe(0.15),
            pairs_in_capitals=chance.maybe(0.4),
            second_letter=chance.choice([1, 1, chance.uniform(0.55, 0.9)]),
            wobble=chance.uniform(0.005, 0.025) * by_hand,
        )
        self._nudge = np.array([chance.gauss(0, 0.025), chance.gauss(0, 0.04)]) * self._side
        # Games often give their letters an outline or a shadow.
        self._edging = chance.choices(["none", "outline", "shadow"], [84, 8, 8])[0]
        radius = self._side * size * chance.choice([0, chance.uniform(0, 0.25), chance.uniform(0, 0.25), 0.5])
        depth = box_depth(width, height, width * size / 2, height * size / 2, radius * (kind == "tile"))
        self._mask = inside(depth) if kind == "tile" else np.ones_like(depth)
        needs_edge = kind == "ruled" or (kind == "tile" and abs(self._shade - ground) < 0.05)
        self._relief = self._pick_relief(depth, needs_edge) if kind != "bare" else np.zeros_like(depth)
        self._shadow = blur(self._mask, chance.scale(0.5, 2.5)) * chance.choice([0, 0.2, 0.6]) * (kind == "tile")
        self._grain = chance.uniform(0.01, 0.07) if kind == "tile" and chance.maybe(0.25) else 0
        self._lit = chance.choice([0, 0, 0.25]) * (kind != "bare")  # the share of cells that are picked out or faded
        self._numbered = chance.choice([0, 0, 0.5, 1]) * (kind != "bare")
        self._corners = chance.sample([(-1, -1), (1, -1), (-1, 1), (1, 1)], chance.choice([1, 1, 2]))
        self._reach = np.array([width, height]) * size * chance.uniform(0.3, 0.39)
        self._digit_height = self._side * chance.uniform(0.08, 0.2)

    def _pick_relief(self, depth: Array, needs_edge: bool) -> Array:
        """What a border, a bevel and a gradient add to a cell's shade."""
        chance = self._chance
        _, y = coordinates(depth.shape[1], depth.shape[0])
        relief = y / self._side * chance.choice([0, 0, chance.uniform(-0.25, 0.25)])
        if needs_edge or chance.maybe(0.4):
            edge = chance.contrasting(self._shade, 0.08) - self._shade
            relief += inside(chance.scale(0.5, 3.5) - depth) * edge
        if chance.maybe(0.3):
            relief -= inside(chance.uniform(2, 6) - depth, 3) * y / self._side * chance.uniform(0.2, 0.8)
        return relief

    def draw(self, picture: Array, x: float, y: float, label: str, turn: int) -> None:
        chance = self._chance
        shade, ink = self._pick_shades()
        if label == BLOCKED and chance.maybe(0.6):
            shade = ink
        cell = shade + self._relief
        height, width = cell.shape
        if self._grain:
            cell += resized(clouds(chance, 64, 24, 3), width, height) * self._grain
        middle = np.array([width - 1, height - 1]) / 2
        if label != BLOCKED:
            self._print(cell, np.rot90(self._face(label), -turn), ink, middle + self._nudge)
            for corner in self._corners:
                if chance.maybe(self._numbered):
                    self._add_number(cell, ink, middle + self._reach * corner)
        stamp(picture, 0, self._shadow, x + 1, y + 2)
        stamp(picture, cell, self._mask, x, y)

    def _print(self, cell: Array, face: Array, ink: float, at: Array) -> None:
        if self._edging == "outline":
            stamp(cell, ink, np.clip(blur(face, 1.2) * 4, 0, 1), *at)
            ink = float(ink < 0.5)
        elif self._edging == "shadow":
            stamp(cell, float(ink < 0.5), blur(face, 0.8) * 0.7, *(at + 1.5))
        stamp(cell, ink, face, *at)

    def _pick_shades(self) -> tuple[float, float]:
        """A cell's shade and its ink's."""
        chance = self._chance
        if not chance.maybe(self._lit):
            return self._shade, self._ink
        if chance.maybe(0.4):
            return self._shade, self._shade + (self._ink - self._shade) * chance.uniform(0.3, 0.6)
        shade = chance.random()
        return shade, chance.contrasting(shade, 0.3)

    def _face(self, label: str) -> Array:
        if label == UNKNOWN and self._chance.maybe(0.3):
            return icon(self._chance, self._side)
        return self.lettering.ink(self._chance, label, self._side)

    def _add_number(self, cell: Array, ink: float, at: Array) -> None:
        """A letter's value, a count of its words, or a bonus on a badge."""
        chance = self._chance
        text = str(chance.randint(1, 12))
        if chance.maybe(0.08):
            text = chance.choice(["DL", "TL", "DW", "TW", "2x", "3x"])
            badge = np.zeros_like(cell)
            size = self._digit_height
            depth = box_depth(int(size * 4), int(size * 4), size * 1.3, size * chance.uniform(0.9, 1.3), size * 0.8)
            stamp(badge, 1, inside(depth), *at)
            shade = chance.random()
            blend(cell, shade, badge)
            ink = chance.contrasting(shade, 0.3)
        shape = glyph(self.lettering.font, text).astype(np.float32) / 255
        scale = self._digit_height / CAPITAL
        stamp(cell, ink, resized(shape, shape.shape[1] * scale, len(shape) * scale) * chance.uniform(0.6, 1), *at)
