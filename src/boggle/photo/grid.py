"""Fits grids to the finder's detections."""

import cmath
import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass

from boggle.photo.detection import Detection, is_alike
from boggle.photo.model_io import Frame
from boggle.photo.perspective import Perspective, cross

MOST_SIDE = 12
_LEAST_DETECTIONS = 6
_MOST_STARTS = 24
_SLACK = 0.3  # how far a die may be from its place, in spacings
_SIDES = 1, 1j, -1, -1j
_AROUND = [complex(across, down) for across in (-1, 0, 1) for down in (-1, 0, 1)]


@dataclass(frozen=True)
class Grid:
    """Detections by their places. Its rows run as nearly across the picture as they can."""

    detections: dict[complex, Detection]
    perspective: Perspective

    @property
    def rows(self) -> range:
        return _span([place.imag for place in self.detections])

    @property
    def cols(self) -> range:
        return _span([place.real for place in self.detections])

    @property
    def spacing(self) -> float:
        return sum(_spacing_at(self.perspective, place) for place in self.detections) / len(self.detections)

    @property
    def merit(self) -> float:
        """Empty places count against it, since the same detections along a diagonal make a grid with many."""
        empty = len(self.rows) * len(self.cols) - len(self.detections)
        return sum(detection.strength for detection in self.detections.values()) - 0.2 * empty

    def strength(self, place: complex) -> float:
        """How sure the finder is of a die there."""
        return self.detections[place].strength if place in self.detections else 0

    def offset(self, place: complex) -> float:
        """How far the die there is from the grid's own point, in spacings."""
        return abs(self.detections[place].centre - self.perspective.pixel(place)) / self.spacing

    def frame(self, place: complex) -> Frame:
        """That of the die there, or where one would be."""
        centre = self.detections[place].centre if place in self.detections else self.perspective.pixel(place)
        return Frame(*self.perspective.steps(place), centre)


def _span(numbers: list[float]) -> range:
    return range(round(min(numbers)), round(max(numbers)) + 1)


def _spacing_at(perspective: Perspective, place: complex) -> float:
    return math.sqrt(abs(cross(*perspective.steps(place))))


def fit_grids(detections: list[Detection]) -> list[Grid]:
    """The grids that the detections make, the best first. No two share a detection."""
    grown: list[Grid] = []
    tried = 0
    for first in detections:
        # A few starts in the same grid guard against a bad first one; more are waste.
        if tried < _MOST_STARTS and sum(first in grid.detections.values() for grid in grown) < 5:
            tried += 1
            grown += (_grown(start, detections) for start in _starts(first, detections))
    grids: list[Grid] = []
    for grid in sorted(grown, key=lambda grid: -grid.merit):
        is_new = all(set(grid.detections.values()).isdisjoint(other.detections.values()) for other in grids)
        if is_new and len(grid.detections) >= _LEAST_DETECTIONS:
            grids.append(grid)
    return [_levelled(grid) for grid in grids]


def _starts(first: Detection, detections: list[Detection]) -> Iterator[Grid]:
    """Up to two grids of this detection and two neighbours, the squarest first."""
    near = [
        detection
        for detection in detections
        if 0.55 < abs(detection.centre - first.centre) / first.spacing < 1.6
        and is_alike(detection.spacing, first.spacing)
    ]
    corners = []
    for right, below in itertools.permutations(near[:10], 2):
        across, down = right.centre - first.centre, below.centre - first.centre
        if abs(cmath.phase(down / across) - math.pi / 2) < math.radians(35):
            doubt = (abs(across) + abs(down)) / first.spacing - (right.strength + below.strength) / 2
            corners.append((doubt, Grid({0: first, 1: right, 1j: below}, Perspective(first.centre, across, down))))
    corners.sort(key=lambda corner: corner[0])
    return (grid for _, grid in corners[:2])


def _grown(grid: Grid, detections: list[Detection]) -> Grid:
    """The grid with every detection that it reaches, a ring at a time, with the perspective fitted again after each."""
    for _ in range(MOST_SIDE + 2):
        placed = _placed(detections, grid.perspective, {place + step for place in grid.detections for step in _AROUND})
        if placed == grid.detections or len(placed) <= 3:
            break
        # A stray detection at the edge would bend the perspective, so those with few neighbours are left out.
        core = {
            place: detection
            for place, detection in placed.items()
            if sum(place + side in placed for side in _SIDES) > 1
        }
        is_mostly_core = len(core) >= max(9, 0.7 * len(placed))
        grid = Grid(placed, _fitted(core if is_mostly_core else placed).perspective)
    return grid


def _placed(detections: list[Detection], perspective: Perspective, places: set[complex]) -> dict[complex, Detection]:
    """The strongest detection at each of the places that has one."""
    placed: dict[complex, Detection] = {}
    for detection in detections:
        exact = perspective.place(detection.centre)
        place = complex(round(exact.real), round(exact.imag))
        if (
            place in places
            and abs(exact - place) < _SLACK
            and is_alike(detection.spacing, _spacing_at(perspective, place))
        ):
            placed.setdefault(place, detection)
    return placed


def _fitted(detections: dict[complex, Detection]) -> Grid:
    return Grid(detections, Perspective.through({place: detection.centre for place, detection in detections.items()}))


def _levelled(grid: Grid) -> Grid:
    """The same grid, numbered from the picture's top left."""
    across, down = grid.perspective.steps(sum(grid.detections) / len(grid.detections))
    quarter_turns = round(cmath.phase(across + down / 1j) / (math.pi / 2)) % 4
    return _fitted({place * 1j**quarter_turns: detection for place, detection in grid.detections.items()})
