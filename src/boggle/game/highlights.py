"""The two words that sum up a player's round: the best that they found, and the best that they missed."""

from collections.abc import Collection

from boggle.game.puzzle import Answer, Puzzle
from boggle.game.review import missed
from boggle.lexicon.packs import setting

_PLAINEST_LEVEL = 20  # a rarer word is a little less sure to be known


def best_found(found: Collection[Answer]) -> Answer | None:
    """The highest-scoring, then the longest, then the rarest."""
    return max(found, key=lambda answer: (*_worth(answer), answer.level), default=None)


def is_outdone(best: Answer, found: Collection[Answer]) -> bool:
    """Whether another word scores more, or is longer. That one is only rarer does not show."""
    return any(_worth(answer) > _worth(best) for answer in found)


def _worth(answer: Answer) -> tuple[int, int]:
    return answer.points, len(answer.key)


def best_to_show(puzzle: Puzzle, found: Collection[Answer]) -> Answer | None:
    """The missed word that is likeliest to make a player say "oh!": a long, expected one that stands by itself.

    It is never the star word, nor one that would give that away, since the player may want to go on looking.
    """
    had = {answer.key for answer in found}
    endings: list[str] = setting(puzzle.board.language, "plain_endings", [])
    star = puzzle.star.key if puzzle.star and puzzle.star.key not in had else None

    def appeal(answer: Answer) -> tuple[float, int]:
        stems = [answer.key.removesuffix(ending) for ending in endings if answer.key.endswith(ending)]
        is_form = any(map(puzzle.answer, stems))
        was_nearly_had = not had.isdisjoint([answer.key[:-1], *stems])
        dullness = 1.25 * is_form + 2 * was_nearly_had + 0.5 * (answer.level > _PLAINEST_LEVEL)
        return len(answer.key) - dullness, -answer.level

    def hints_at_star(key: str) -> bool:
        """Whether the two have half of the star's letters in a row in common."""
        run = (len(star or "") + 1) // 2
        return bool(star and any(star[at : at + run] in key for at in range(len(star) - run + 1)))

    fair = [answer for answer in missed(puzzle, found) if answer.expected and not hints_at_star(answer.key)]
    return max(fair, key=appeal, default=None)
