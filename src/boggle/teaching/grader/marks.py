"""A submission's result, as plain values."""

from dataclasses import dataclass, field, replace
from typing import Any


@dataclass(frozen=True)
class Result:
    """Of one case."""

    name: str
    problem: str | None  # None if it passed


@dataclass(frozen=True)
class Example:
    """A small board on which the program was seen to go wrong."""

    mistake: str
    board: list[list[str]]
    text: str
    word: str | None = None
    path: list[int] = field(default_factory=list)  # the word's; for a wrong word, the one that the mistake allows


@dataclass(frozen=True)
class Marks:
    name: str
    results: list[Result]
    mistakes: list[str]  # the likeliest first
    examples: list[Example]
    notes: list[str]
    seconds: float  # that the program took over all its cases

    @property
    def passed(self) -> int:
        return sum(result.problem is None for result in self.results)

    @property
    def total(self) -> int:
        return len(self.results)

    @property
    def is_right(self) -> bool:
        return self.passed == self.total > 0

    @classmethod
    def from_json(cls, values: dict[str, Any]) -> "Marks":
        """The marks that `dataclasses.asdict` gave."""
        results = [Result(**result) for result in values["results"]]
        examples = [Example(**example) for example in values["examples"]]
        return replace(cls(**values), results=results, examples=examples)
