"""Turns each player's words into a score. The treatments of shared words are here and nowhere else."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from boggle.game.puzzle import Answer
from boggle.rules import SharedWords


@dataclass(frozen=True)
class Standing:
    name: str
    words: tuple[Answer, ...]  # those that score, in the order found
    struck: tuple[Answer, ...]  # those lost because another player has them

    @property
    def score(self) -> int:
        return sum(answer.points for answer in self.words)


def settle(
    found: Mapping[str, list[Answer]], shared: SharedWords, computers: Collection[str], unbeatable: Collection[str]
) -> list[Standing]:
    """Computers that miss nothing cancel nothing, or they would leave the others no word. They take the rest."""
    yielding = {SharedWords.CANCEL: unbeatable, SharedWords.HUMAN_KEEPS: computers}.get(shared, ())
    holders = Counter(answer.word for name, answers in found.items() if name not in yielding for answer in answers)

    def loses(name: str, word: str) -> bool:
        return holders[word] > 0 if name in yielding else shared is SharedWords.CANCEL and holders[word] > 1

    return [
        Standing(
            name,
            tuple(answer for answer in answers if not loses(name, answer.word)),
            tuple(answer for answer in answers if loses(name, answer.word)),
        )
        for name, answers in found.items()
    ]


def winners(scores: Mapping[str, int]) -> list[str]:
    """More than one name is a tie."""
    return [name for name, score in scores.items() if score == max(scores.values())]
