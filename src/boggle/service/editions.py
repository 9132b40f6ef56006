"""Each edition of the rules, in words for a player who is choosing one."""

from dataclasses import dataclass
from typing import Annotated

from boggle.dice import DiceSet
from boggle.rules import Rules, SharedWords
from boggle.service.fields import Doc

_STANDARD = "Up to 4 letters score 1, then 2, 3 and 5, and 8 or more score 11."
# For each edition: its title, where it comes from, and its points.
_EDITIONS = {
    "classic": ("Classic", "The game in the box.", _STANDARD),
    "big": ("Big, 5 × 5", "The larger box.", _STANDARD),
    "super": ("Super, 6 × 6", "The largest box.", f"{_STANDARD} Past 8, a word scores 2 a letter."),
    "lab": (
        "Course lab, no clock",
        "From a programming course's lab.",
        "The shortest words score nothing, and each further letter 1.",
    ),
    "lab-gui": (
        "Course lab, 4 letters up",
        "The second version of a programming course's lab.",
        "The shortest words score 1, and each further letter 1 more.",
    ),
    "contest": ("Course contest, 1 minute", "From a programming course's speed contest.", _STANDARD),
}
_SHARED = {
    SharedWords.CANCEL: "A shared word is struck out.",
    SharedWords.HUMAN_KEEPS: "A shared word stays with you.",
    SharedWords.BOTH_SCORE: "A shared word scores for both.",
}


@dataclass(frozen=True, kw_only=True)
class RulesView:
    name: str
    title: str
    about: Annotated[str, Doc("A few sentences on its board, clock and points")]
    dice: str
    min_length: int
    seconds: float | None


def title_of(rules: Rules) -> str:
    title, _, _ = _EDITIONS[rules.name]
    return title


def rules_view(rules: Rules) -> RulesView:
    title, origin, points = _EDITIONS[rules.name]
    rows, cols = DiceSet.load(rules.dice).size
    clock = "no clock" if rules.seconds is None else "{}:{:02} on the clock".format(*divmod(int(rules.seconds), 60))
    setup = f"{rows} × {cols}, words of {rules.min_length} letters or more, {clock}."
    return RulesView(
        name=rules.name,
        title=title,
        about=f"{origin} {setup} {points} {_SHARED[rules.shared_words]}",
        dice=rules.dice,
        min_length=rules.min_length,
        seconds=rules.seconds,
    )
