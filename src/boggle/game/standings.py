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


def settle(found: Mapping[str, list[Answer]], computers: Collection[str], shared: SharedWords) -> list[Standing]:
    holders = Counter(answer.word for answers in found.values() for answer in answers)
    human_words = {answer.word for name, answers in found.items() if name not in computers for answer in answers}

    def loses(name: str, word: str) -> bool:
        if shared is SharedWords.CANCEL:
            return holders[word] > 1
        return shared is SharedWords.HUMAN_KEEPS and name in computers and word in human_words

    return [
        Standing(
            name,
            tuple(answer for answer in answers if not loses(name, answer.word)),
            tuple(answer for answer in answers if loses(name, answer.word)),
        )
        for name, answers in found.items()
    ]


def winners(standings: list[Standing]) -> list[str]:
    """More than one name is a tie."""
    best = max(standing.score for standing in standings)
    return [standing.name for standing in standings if standing.score == best]
