"""Each edition of the rules, for a player who is choosing one or bringing their own."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import MaxLen

from boggle.errors import BoggleError
from boggle.rules import Rules
from boggle.rules.files import MAX_RULES_TEXT
from boggle.rules.wording import description
from boggle.service.requests import MAX_MIN_LENGTH, MAX_RULES, Doc


@dataclass(frozen=True, kw_only=True)
class RulesView:
    name: Annotated[str, Doc("What a request gives as its `rules`")]
    title: str
    about: Annotated[str, Doc("A few sentences on its board, clock and points")]
    dice: str
    min_length: int
    seconds: float | None


@dataclass(frozen=True, kw_only=True)
class RulesFile:
    name: Annotated[str, MaxLen(255), Doc("The file's")]
    text: Annotated[str, MaxLen(MAX_RULES_TEXT)]


def rules_view(rules: Rules) -> RulesView:
    return RulesView(
        name=rules.text,
        title=rules.title,
        about=description(rules),
        dice=rules.dice,
        min_length=rules.min_length,
        seconds=rules.seconds,
    )


def read_rules_file(asked: RulesFile) -> RulesView:
    """The rules in a file. Nothing is stored, since their name holds all of them."""
    rules = Rules.parse(asked.text.removeprefix("\ufeff"), file=asked.name)
    check_fit_a_link(rules)
    if rules.min_length > MAX_MIN_LENGTH:
        raise BoggleError(f"min_length may be at most {MAX_MIN_LENGTH} here")
    return rules_view(rules)


def check_fit_a_link(rules: Rules) -> None:
    if len(rules.text) > MAX_RULES:
        raise BoggleError(f"those rules are too long for a link: on one line, they may have {MAX_RULES:,} characters")
