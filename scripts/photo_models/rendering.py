"""The mix of pictures that the models learn from."""

from photo_models.chance import Chance
from photo_models.grids import render_grid, render_no_board
from photo_models.scene import Scene
from photo_models.trays import render_tray


def render(seed: int) -> Scene:
    """The picture that this seed always gives."""
    chance = Chance(seed)
    return chance.choices([render_tray, render_grid, render_no_board], [56, 36, 8])[0](chance)
