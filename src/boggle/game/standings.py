"""Turns each player's words into a score. The treatments of shared words are here and nowhere else."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from boggle.game.players import Player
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


def takes_the_rest(player: Player, shared: SharedWords) -> bool:
    """Whether this player gets only the words that the others leave, and so strikes out none of theirs."""
    if shared is SharedWords.HUMAN_KEEPS:
        return player.opponent is not None
    # A computer that misses nothing would otherwise leave the others no word.
    return shared is SharedWords.CANCEL and player.misses_nothing


def settle(found: Mapping[Player, list[Answer]], shared: SharedWords) -> list[Standing]:
    """Each player's standing, in the order given, with the words that they lose to others struck out."""
    claims: Counter[Answer] = Counter()
    for player, answers in found.items():
        if not takes_the_rest(player, shared):
            claims.update(answers)

    def loses(player: Player, answer: Answer) -> bool:
        if takes_the_rest(player, shared):
            return claims[answer] > 0
        return shared is SharedWords.CANCEL and claims[answer] > 1

    return [
        Standing(
            player.name,
            words=tuple(answer for answer in answers if not loses(player, answer)),
            struck=tuple(answer for answer in answers if loses(player, answer)),
        )
        for player, answers in found.items()
    ]


def winners(scores: Mapping[str, int]) -> list[str]:
    """The names that have the highest score. More than one is a tie."""
    highest = max(scores.values(), default=0)
    return [name for name, score in scores.items() if score == highest]
