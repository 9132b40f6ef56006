"""A board as a screen needs it: what each die shows and spells, and which dice it touches."""

from dataclasses import dataclass
from typing import Annotated

from boggle.board import Adjacency, Board
from boggle.board.faces import die_label
from boggle.board.tiles import tile_of
from boggle.rules import Rules, Scoring
from boggle.rules.wording import advice_on, value_label
from boggle.service.fields import Doc


@dataclass(frozen=True, kw_only=True)
class OptionView:
    letters: Annotated[str, Doc("Or ? for any one letter")]
    at_start: Annotated[bool, Doc("Only at a word's start")]
    at_end: Annotated[bool, Doc("Only at a word's end")]


@dataclass(frozen=True, kw_only=True)
class DieView:
    options: Annotated[list[OptionView], Doc("The ways to use it. A blocked cell has none.")]
    value: Annotated[str, Doc("Its letters' value, such as 4, or 1|3 for a choice; empty if the rules have none")]
    bonus: Annotated[str, Doc("2l, 3l, 2w, 3w or empty")]
    touches: list[int]


@dataclass(frozen=True, kw_only=True)
class BoardView:
    faces: Annotated[list[list[str]], Doc("Lower case; . is a blocked cell")]
    labels: Annotated[list[list[str]], Doc("As the dice show them, without their values and bonuses")]
    dice: Annotated[list[DieView], Doc("By cell")]
    text: str
    language: str
    folds: Annotated[dict[str, str], Doc("The letters that are matched as others")]
    is_plain: Annotated[bool, Doc("Whether it has no special face, and its dice touch as those in the box do")]
    advice: Annotated[str, Doc("A few sentences on what is unusual about it, or none")]


def board_view(board: Board, rules: Rules) -> BoardView:
    language = board.language
    scoring = Scoring(rules)
    dice = [
        DieView(
            options=[OptionView(**option._asdict()) for option in tile_of(face).options],
            value=value_label(face, language, scoring),
            bonus=tile_of(face).bonus,
            touches=board.neighbours(cell),
        )
        for cell, face in enumerate(board.faces)
    ]
    return BoardView(
        faces=board.rows,
        labels=[[die_label(face, language) for face in row] for row in board.rows],
        dice=dice,
        text=str(board),
        language=language.code,
        folds=dict(language.folds),
        is_plain=board.adjacency is Adjacency.GRID and not board.has_special_faces,
        advice=advice_on(board, rules),
    )
