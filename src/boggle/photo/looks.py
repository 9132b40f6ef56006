"""What is asked of the two models. A host runs them, with onnxruntime or with its build for browsers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

MODELS = Path(__file__).parent.parent / "data" / "photo"


@dataclass(frozen=True)
class Look:
    """One run of a model, which also takes the whole picture, as grey bytes, and first resizes it.

    The finder gives four numbers for each die: x, y and pitch in pixels of the resized picture, and how sure it is.
    The reader gives, for each frame, a probability for each label, in each case, at each turn.
    """

    model: Literal["finder", "reader"]
    height: int
    width: int
    # Six numbers a cell: the step across, the step down and the centre, as shares of the picture's width and height.
    frames: list[float] = field(default_factory=list)


Seen = Sequence[float]
Looker = Callable[[list[Look]], Sequence[Seen]]
