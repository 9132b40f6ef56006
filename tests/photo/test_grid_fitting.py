"""Fitting a grid to the centres of dice, with no model."""

import cmath
import random

import pytest

from boggle.photo.detection import Detection
from boggle.photo.grid import fit_grids
from boggle.photo.perspective import Perspective, cross


def slanted_view(chance):
    across = cmath.rect(chance.uniform(30, 200), chance.uniform(-0.5, 0.5))
    down = across * cmath.rect(chance.uniform(0.75, 1), cmath.pi / 2 + chance.uniform(-0.15, 0.15))
    return Perspective(0, across, down, complex(chance.uniform(-0.03, 0.03), chance.uniform(-0.03, 0.03)))


@pytest.mark.parametrize("seed", range(25))
def test_each_die_gets_its_place_despite_slant_gaps_and_strays(seed):
    chance = random.Random(seed)
    view, side = slanted_view(chance), chance.randint(4, 6)

    def spot_at(place):
        spacing = cross(*view.steps(place)) ** 0.5
        centre = view.pixel(place + complex(chance.gauss(0, 0.04), chance.gauss(0, 0.04)))
        return Detection(centre, spacing * chance.uniform(0.85, 1.15), chance.uniform(0.4, 1))

    places = chance.sample([complex(col, row) for col in range(side) for row in range(side)], side * side - 2)
    dice = {place: spot_at(place) for place in places}
    strays = [spot_at(place) for place in (-1.5 + 1j, 2.5 - 1j, 9 + 9j)]
    best, *_ = fit_grids(sorted([*dice.values(), *strays], key=lambda detection: -detection.strength))
    origin = complex(best.cols.start, best.rows.start)
    assert {place - origin: detection for place, detection in best.detections.items()} == dice


def test_a_view_maps_both_ways():
    view = slanted_view(random.Random(1))
    assert view.place(view.pixel(2.5 + 4j)) == pytest.approx(2.5 + 4j)


@pytest.mark.parametrize("centres", [[], [0], [50 * step for step in range(9)], [0, 50, 50j, 50 + 50j]])
def test_too_few_dice_or_one_line_make_no_grid(centres):
    assert fit_grids([Detection(centre, 50, 1) for centre in centres]) == []


@pytest.mark.parametrize("seed", range(5))
def test_detections_at_random_make_no_full_grid(seed):
    chance = random.Random(seed)
    detections = [Detection(complex(chance.uniform(0, 600), chance.uniform(0, 600)), 50, 1) for _ in range(100)]
    assert [grid for grid in fit_grids(detections) if len(grid.detections) == len(grid.rows) * len(grid.cols) > 9] == []
