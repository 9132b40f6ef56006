"""What the two models take and give. A change to the labels or the sizes needs new models.

A host runs them, with onnxruntime or with its build for browsers.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from string import ascii_lowercase
from typing import Literal

from boggle.board import BLOCKED
from boggle.board.faces import DIGRAPHS

MODELS = Path(__file__).parent.parent / "data" / "photo"

LETTER_FACES = (*ascii_lowercase, *sorted(DIGRAPHS))
UNKNOWN = "unknown"  # a die or tile that shows something else: a digit, an accent, a sign or another pair of letters
NOTHING = "nothing"  # no die or tile
LABELS = (*LETTER_FACES, BLOCKED, UNKNOWN, NOTHING)
TURNS = 4  # quarter turns clockwise from upright
CASES = 2  # capitals, and then lower case

# The spacing of a grid is the distance between the centres of its cells.
LEAST_SPACING = 13  # in pixels, for the finder
MOST_SPACING = 42
FINDER_BLOCK = 16  # the finder's picture is a whole number of these each way
PATCH = 48  # the side of the square in which the reader sees one cell


@dataclass(frozen=True)
class ModelInput:
    """For one run of a model. The model also takes the whole picture, as grey bytes, and resizes it to this size.

    The finder gives four numbers for each die: x, y and spacing in pixels of the resized picture, and how sure it is.
    The reader gives, for each frame, a probability for each label, in each case, at each turn.
    """

    model: Literal["finder", "reader"]
    height: int
    width: int
    # Six numbers a cell: the step across, the step down and the centre, as shares of the picture's width and height.
    frames: list[float] = field(default_factory=list)


ModelOutput = Sequence[float]
ModelRunner = Callable[[list[ModelInput]], Sequence[ModelOutput]]
