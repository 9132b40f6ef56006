"""How far a player is from the aim of a game that has a mode."""

from dataclasses import dataclass
from typing import Annotated

from boggle.game import Answer, Mode, Puzzle, find_all
from boggle.game.hints import expected_by_length
from boggle.service.fields import Doc


@dataclass(frozen=True, kw_only=True)
class LengthView:
    length: int
    left: int
    total: int


@dataclass(frozen=True, kw_only=True)
class GoalView:
    mode: Mode
    title: str
    left: Annotated[int, Doc("Of the required words, which in this game are the ones marked `common`")]
    total: int
    by_length: Annotated[list[LengthView], Doc("The shortest first")]
    spent: Annotated[list[int], Doc("The cells that no required word needs any longer. A drill does not say.")]


def goal_view(puzzle: Puzzle, found: list[Answer]) -> GoalView | None:
    """None for a game without a mode."""
    if not puzzle.mode:
        return None
    left = expected_by_length(puzzle, puzzle.required.difference(found))
    totals = expected_by_length(puzzle, puzzle.required)
    return GoalView(
        mode=puzzle.mode,
        title=puzzle.mode.label,
        left=sum(left.values()),
        total=len(puzzle.required),
        by_length=[
            LengthView(length=length, left=left.get(length, 0), total=total) for length, total in totals.items()
        ],
        # With a drill's few words, the dice that were left would spell the last one out.
        spent=find_all.spent_cells(puzzle, found) if puzzle.mode is Mode.FIND_ALL else [],
    )
