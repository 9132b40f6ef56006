"""Cuts examples for each model out of the scenes."""

import math

import cv2
import numpy as np

from boggle.photo.model_io import LABELS, LEAST_SPACING, MOST_SPACING, NOTHING, PATCH, TURNS
from photo_models.chance import Chance
from photo_models.paint import resized
from photo_models.scene import SIDE, Array, Cell, Scene

CROP = 128
STRIDE = 4  # pixels to each of the finder's outputs
_OUTPUT_CENTRES = np.arange(CROP // STRIDE) * STRIDE + (STRIDE - 1) / 2


def finder_example(chance: Chance, scenes: list[Scene]) -> tuple[Array, Array]:
    """A crop, and for each output: how near a cell's centre is, the way to it, and the logarithm of its spacing."""
    scene = chance.choice(scenes)
    # The finder also looks at every board from too near and too far, and must then mark nothing.
    in_range = chance.maybe(0.88)
    low, high = (LEAST_SPACING, MOST_SPACING) if in_range else chance.choice([(5, 8), (70, 150)])
    side = round(SIDE * chance.scale(low, high) / scene.spacing)
    picture = resized(scene.picture, min(side, SIDE), min(side, SIDE))

    mapping = np.zeros((2, 3))
    mapping[:, :2] = _turning(chance.randrange(TURNS) * math.pi / 2) * side / len(picture)
    spread = len(picture) * 0.3
    looked_at = len(picture) / 2 + np.array([chance.uniform(-spread, spread), chance.uniform(-spread, spread)])
    mapping[:, 2] = np.round(CROP / 2 - mapping[:, :2] @ looked_at)
    crop = _backdrop(chance, scenes)
    cv2.warpAffine(picture, mapping, (CROP, CROP), dst=crop, borderMode=cv2.BORDER_TRANSPARENT)

    cells = [cell for cell in scene.cells if cell.to_find and in_range and _is_in_view(cell, 0)]
    target = np.zeros((4, CROP // STRIDE, CROP // STRIDE), np.float32)
    if cells:
        centres = (np.array([cell.centre for cell in cells]) + 0.5) * len(picture) / SIDE - 0.5
        spacings = np.array([_spacing_of(cell) for cell in cells]) * side / SIDE
        _mark(target, centres @ mapping[:, :2].T + mapping[:, 2], spacings)
    return _either_way_round(chance, crop), target


def _backdrop(chance: Chance, scenes: list[Scene]) -> Array:
    """What fills a crop where its scene ends."""
    if chance.maybe(0.3):
        return np.full((CROP, CROP), chance.randrange(256), np.uint8)
    while (scene := chance.choice(scenes)).cells:
        pass
    side = chance.choice([CROP, 2 * CROP])
    top, left = chance.randint(0, SIDE - side), chance.randint(0, SIDE - side)
    return resized(scene.picture[top : top + side, left : left + side], CROP, CROP).copy()


def _mark(target: Array, centres: Array, spacings: Array) -> None:
    to_x = centres[:, 0, None, None] - _OUTPUT_CENTRES[None, :]
    to_y = centres[:, 1, None, None] - _OUTPUT_CENTRES[:, None]
    nearest = (to_x**2 + to_y**2).argmin(axis=0)
    way_x, way_y = centres[nearest, 0] - _OUTPUT_CENTRES[None, :], centres[nearest, 1] - _OUTPUT_CENTRES[:, None]
    target[0] = np.clip(1.3 - np.hypot(way_x, way_y) / (0.25 * spacings[nearest] + 2), 0, 1)
    target[1:3] = way_x / STRIDE, way_y / STRIDE
    target[3] = np.log(spacings[nearest] / LEAST_SPACING)


def reader_example(chance: Chance, scenes: list[Scene]) -> tuple[Array, Array]:
    """One cell, squared up about as well as the grid fitter does it; and the numbers of its label and its pose.

    A pose is a case and a turn.
    """
    scene, cell = _pick_cell(chance, scenes)
    turn = chance.randrange(TURNS)
    stretch = chance.gauss(1, 0.025)
    zoom = chance.uniform(0.72, 1.15) / PATCH
    axes = np.column_stack([cell.across * stretch, cell.down / stretch])
    miss = 0.035 if chance.maybe(0.8) else 0.08
    centre = cell.centre + axes @ (chance.gauss(0, miss), chance.gauss(0, miss))
    axes = axes @ _turning(chance.gauss(0, 0.04) - turn * math.pi / 2) * zoom
    mapping = np.column_stack([axes, centre - axes.sum(axis=1) * (PATCH - 1) / 2])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    patch = cv2.warpAffine(scene.picture, mapping, (PATCH, PATCH), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    pose = cell.lower_case * TURNS + (cell.turn + turn) % TURNS
    return _either_way_round(chance, patch), np.array([LABELS.index(cell.label), pose])


def _pick_cell(chance: Chance, scenes: list[Scene]) -> tuple[Scene, Cell]:
    while True:
        scene = chance.choice(scenes)
        if not scene.cells:
            if chance.maybe(0.2):
                centre = np.array([chance.uniform(0, SIDE), chance.uniform(0, SIDE)])
                across, down = np.eye(2) * scene.spacing
                return scene, Cell(NOTHING, 0, centre, across, down, to_find=False)
            continue
        cell = chance.choice(scene.cells)
        if chance.maybe(0.05) if cell.label == NOTHING else _is_in_view(cell, 0.25):
            return scene, cell


def _is_in_view(cell: Cell, margin: float) -> bool:
    """Whether the cell's centre is inside the picture by that share of its spacing."""
    x, y = cell.centre
    return bool(min(x, y, SIDE - x, SIDE - y) > margin * _spacing_of(cell))


def _spacing_of(cell: Cell) -> float:
    return math.sqrt(abs(cell.across[0] * cell.down[1] - cell.across[1] * cell.down[0]))


def _turning(angle: float) -> Array:
    """The matrix of a turn, which is clockwise on a screen."""
    return np.array([(math.cos(angle), -math.sin(angle)), (math.sin(angle), math.cos(angle))])


def _either_way_round(chance: Chance, picture: Array) -> Array:
    return 255 - picture if chance.maybe(0.08) else picture
