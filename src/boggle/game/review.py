"""What a player can learn from a board: hints during the round, and what was missed after it."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from boggle.game.puzzle import Answer, Puzzle
from boggle.language import ENGLISH


class Share(NamedTuple):
    found: int
    total: int


def missed(puzzle: Puzzle, found: Collection[Answer]) -> list[Answer]:
    """Common words first, and the best first among them."""
    had = set(found)
    left = (answer for answer in puzzle.answers if answer not in had)
    return sorted(left, key=lambda answer: (not answer.common, -answer.points, -len(answer.word), answer.word))


def best_missed(puzzle: Puzzle, found: Collection[Answer]) -> Answer | None:
    """The highest-scoring word left, and of those the commonest."""
    return max(missed(puzzle, found), key=lambda a: (a.points, -a.level, len(a.word)), default=None)


def common_share(puzzle: Puzzle, found: Collection[Answer]) -> Share:
    return Share(sum(answer.common for answer in found), sum(answer.common for answer in puzzle.answers))


def near_misses(puzzle: Puzzle, found: Collection[Answer]) -> dict[str, str]:
    """For each missed word that is close to one that the player had, how it is close."""
    had = {answer.word for answer in found}
    by_letters = {"".join(sorted(word)): word for word in sorted(had, reverse=True)}

    def relation(word: str) -> str:
        stems = [word[:end] for end in range(len(word) - 1, 0, -1)] + [word[start:] for start in range(1, len(word))]
        if stem := next((stem for stem in stems if stem in had), None):
            is_plural = word == stem + ("es" if stem.endswith(("s", "x", "z", "ch", "sh")) else "s")
            return f"{'plural' if is_plural and puzzle.board.language == ENGLISH else 'extension'} of {stem}"
        anagram = by_letters.get("".join(sorted(word)))
        return f"anagram of {anagram}" if anagram else ""

    return {answer.word: how for answer in missed(puzzle, found) if (how := relation(answer.word))}


def words_left(puzzle: Puzzle, found: Collection[Answer]) -> dict[int, int]:
    """The first hint: how many common words of each length are still to find."""
    return dict(
        sorted(Counter(puzzle.length(answer.word) for answer in missed(puzzle, found) if answer.common).items())
    )


def word_to_hint(puzzle: Puzzle, found: Collection[Answer], turn: int) -> Answer | None:
    """The second hint points at a word that is worth finding and fair to ask for: everyday, and about five letters."""
    left = sorted(
        missed(puzzle, found), key=lambda answer: (not answer.common, abs(len(answer.word) - 5), answer.level)
    )
    return left[turn % len(left)] if left else None
