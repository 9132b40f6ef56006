"""What the modes share whose aim is a set of words. They have no opponent, and any other word is a bonus."""

from boggle.game import Answer, Round, hints
from boggle.game.duel import YOU
from boggle.game.modes.mode import Goal, Mode


class RequiredWords(Mode):
    """A subclass deals a puzzle on which `requiring` has been called."""

    has_opponent = False
    is_race = False

    def goal(self, round_: Round) -> Goal:
        puzzle = round_.puzzle
        left, total = (hints.expected_by_length(puzzle, words) for words in (_left(round_), puzzle.required))
        return Goal(left, total, self.spent_cells(round_))

    def spent_cells(self, round_: Round) -> list[int]:
        """The dice to fade."""
        return []

    def hint(self, round_: Round, taken: int) -> hints.Hint:
        """Even the first points at a word, since the goal shows the counts all the time."""
        return hints.pointing(round_.puzzle, round_.found(YOU), taken)

    def has_ended(self, round_: Round) -> bool:
        return not _left(round_)

    def outcome(self, round_: Round) -> str:
        total, left = len(round_.puzzle.required), len(_left(round_))
        return f"You found {total - left} of {total}." if left else "You found them all!"

    def could_have_dealt(self, round_: Round) -> bool:
        return len(round_.players) == 1 and bool(round_.puzzle.required)


def _left(round_: Round) -> frozenset[Answer]:
    return round_.puzzle.required.difference(round_.found(YOU))
