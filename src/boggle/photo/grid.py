"""Fits grids to the finder's spots."""

import cmath
import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass

from boggle.photo.perspective import Perspective, cross
from boggle.photo.spots import Spot, is_alike

MOST_SIDE = 12
_LEAST_SPOTS = 6
_MOST_SEEDS = 24
_SLACK = 0.3  # how far a die may be from its place, in pitches
_SIDES = 1, 1j, -1, -1j
_AROUND = [complex(across, down) for across in (-1, 0, 1) for down in (-1, 0, 1)]


@dataclass(frozen=True)
class Grid:
    """Spots by their places. Its rows run as nearly across the picture as they can."""

    spots: dict[complex, Spot]
    view: Perspective

    @property
    def rows(self) -> range:
        return _span([place.imag for place in self.spots])

    @property
    def cols(self) -> range:
        return _span([place.real for place in self.spots])

    @property
    def pitch(self) -> float:
        return sum(_pitch_at(self.view, place) for place in self.spots) / len(self.spots)

    @property
    def merit(self) -> float:
        """Empty places count against it, since the same spots along a diagonal make a grid with many."""
        empty = len(self.rows) * len(self.cols) - len(self.spots)
        return sum(spot.strength for spot in self.spots.values()) - 0.2 * empty

    def strength(self, place: complex) -> float:
        """How sure the finder is of a die there."""
        return self.spots[place].strength if place in self.spots else 0

    def centre(self, place: complex) -> complex:
        """The pixel at the middle of the die there, or where one would be."""
        return self.spots[place].centre if place in self.spots else self.view.pixel(place)


def _span(numbers: list[float]) -> range:
    return range(round(min(numbers)), round(max(numbers)) + 1)


def _pitch_at(view: Perspective, place: complex) -> float:
    return math.sqrt(abs(cross(*view.steps(place))))


def fit_grids(spots: list[Spot]) -> list[Grid]:
    """The grids that the spots make, the best first. No two share a spot."""
    grown: list[Grid] = []
    tried = 0
    for seed in spots:
        # A few starts in the same grid guard against a bad first one; more are waste.
        if tried < _MOST_SEEDS and sum(seed in grid.spots.values() for grid in grown) < 5:
            tried += 1
            grown += (_grown(start, spots) for start in _starts(seed, spots))
    grids: list[Grid] = []
    for grid in sorted(grown, key=lambda grid: -grid.merit):
        is_new = all(set(grid.spots.values()).isdisjoint(other.spots.values()) for other in grids)
        if is_new and len(grid.spots) >= _LEAST_SPOTS:
            grids.append(grid)
    return [_levelled(grid) for grid in grids]


def _starts(seed: Spot, spots: list[Spot]) -> Iterator[Grid]:
    """Up to two grids of the seed and two neighbours, the squarest first."""
    near = [
        spot
        for spot in spots
        if 0.55 < abs(spot.centre - seed.centre) / seed.pitch < 1.6 and is_alike(spot.pitch, seed.pitch)
    ]
    corners = []
    for right, below in itertools.permutations(near[:10], 2):
        across, down = right.centre - seed.centre, below.centre - seed.centre
        if abs(cmath.phase(down / across) - math.pi / 2) < math.radians(35):
            doubt = (abs(across) + abs(down)) / seed.pitch - (right.strength + below.strength) / 2
            corners.append((doubt, Grid({0: seed, 1: right, 1j: below}, Perspective(seed.centre, across, down))))
    corners.sort(key=lambda corner: corner[0])
    return (grid for _, grid in corners[:2])


def _grown(grid: Grid, spots: list[Spot]) -> Grid:
    """The grid with every spot that it reaches, a ring at a time, with the view fitted again after each."""
    for _ in range(MOST_SIDE + 2):
        placed = _placed(spots, grid.view, {place + step for place in grid.spots for step in _AROUND})
        if placed == grid.spots or len(placed) <= 3:
            break
        # A stray spot at the edge would bend the view towards itself, so those with few neighbours have no say in it.
        core = {place: spot for place, spot in placed.items() if sum(place + side in placed for side in _SIDES) > 1}
        is_mostly_core = len(core) >= max(9, 0.7 * len(placed))
        grid = Grid(placed, _fitted(core if is_mostly_core else placed).view)
    return grid


def _placed(spots: list[Spot], view: Perspective, places: set[complex]) -> dict[complex, Spot]:
    """The strongest spot at each of the places that has one."""
    placed: dict[complex, Spot] = {}
    for spot in spots:
        exact = view.place(spot.centre)
        place = complex(round(exact.real), round(exact.imag))
        if place in places and abs(exact - place) < _SLACK and is_alike(spot.pitch, _pitch_at(view, place)):
            placed.setdefault(place, spot)
    return placed


def _fitted(spots: dict[complex, Spot]) -> Grid:
    return Grid(spots, Perspective.through({place: spot.centre for place, spot in spots.items()}))


def _levelled(grid: Grid) -> Grid:
    """The same grid, numbered from the picture's top left."""
    across, down = grid.view.steps(sum(grid.spots) / len(grid.spots))
    quarter_turns = round(cmath.phase(across + down / 1j) / (math.pi / 2)) % 4
    return _fitted({place * 1j**quarter_turns: spot for place, spot in grid.spots.items()})
