"""Players with and without a planted habit, to try the coach on. The tests use them too.

Their habits are worked out here from the cells and the spelling, and not by the coach's own code.
"""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import cache

from boggle import DiceSet, Solver
from boggle.board import Path
from boggle.coach.records import PlayedGame
from boggle.game import OPPONENTS, Answer, Dealer, Puzzle
from boggle.game.opponents import Find, Person

SECONDS = 180
SKILLS = "beginner", "casual", "expert"
STILL_SEEN = 0.25  # of the words in a blind spot
FOLLOWED_UP = 0.7  # of the endings, by a player who has no habit there
_SIDE = 4

BLIND_SPOTS: dict[str, Callable[[Path], bool]] = {
    "up": lambda path: path[-1] // _SIDE < path[0] // _SIDE,
    "leftwards": lambda path: path[-1] % _SIDE < path[0] % _SIDE,
    "bottom": lambda path: sum(cell // _SIDE >= 2 for cell in path) > len(path) / 2,
    "right": lambda path: sum(cell % _SIDE >= 2 for cell in path) > len(path) / 2,
}
HABITS = [*BLIND_SPOTS, "endings", "pace"]


@cache
def board_number(number: int) -> Puzzle:
    """One of an endless series of classic boards, as the game deals them."""
    return Dealer(_solver(), DiceSet.load()).deal(number)


@cache
def _solver() -> Solver:
    return Solver()


@dataclass(frozen=True)
class SimulatedPlayer:
    """It searches as the computer of that skill does, and follows most endings up."""

    skill: str
    habit: str | None = None  # one of HABITS

    def games(self, boards: Sequence[int], seed: int) -> list[PlayedGame]:
        """A record for each of these boards, the newest first."""
        rng = random.Random(seed)
        start = datetime(2026, 1, 1, tzinfo=UTC)
        records = []
        for day, puzzle in enumerate(map(board_number, boards)):
            found = {find.answer: find.seconds for find in self.play(puzzle, rng)}
            records.append(PlayedGame(start + timedelta(days=day), puzzle, found, SECONDS, SECONDS))
        return records[::-1]

    def play(self, puzzle: Puzzle, rng: random.Random) -> list[Find]:
        person = OPPONENTS[self.skill]
        assert isinstance(person, Person)
        seen = tuple(answer for answer in puzzle.answers if self._sees(puzzle, answer, rng))
        finds = person.plan(replace(puzzle, answers=seen), SECONDS, rng.getrandbits(32))
        if self.habit == "pace":
            finds = [find for find in finds if find.seconds < SECONDS / 2 or rng.random() < STILL_SEEN]
        return sorted(self._with_endings(finds, seen, rng), key=lambda find: find.seconds)

    def _sees(self, puzzle: Puzzle, answer: Answer, rng: random.Random) -> bool:
        is_hidden = self.habit in BLIND_SPOTS and all(map(BLIND_SPOTS[self.habit], puzzle.paths_of(answer)))
        return not is_hidden or rng.random() < STILL_SEEN

    def _with_endings(self, finds: list[Find], seen: Sequence[Answer], rng: random.Random) -> list[Find]:
        """The finds with more of their endings or, for a player with that habit, with fewer."""
        times = {find.answer: find.seconds for find in finds}
        for answer in sorted(seen, key=lambda answer: len(answer.word)):
            stem_time = min((time for stem, time in times.items() if _leads_to(stem.word, answer.word)), default=None)
            if stem_time is None:
                continue
            if self.habit == "endings":
                if rng.random() > STILL_SEEN:
                    times.pop(answer, None)
            elif rng.random() < FOLLOWED_UP:
                times[answer] = min(times.get(answer, math.inf), stem_time + 1, SECONDS)
        return [Find(seconds, answer) for answer, seconds in times.items()]


def _leads_to(stem: str, word: str) -> bool:
    if not word.startswith(stem[:-1]):
        return False
    bases = stem, stem.removesuffix("e"), stem + stem[-1]
    return word in (stem + "s", stem + "es") or any(
        word == base + ending for base in bases for ending in ("ed", "er", "ing", "est")
    )
