"""The boards that a proof has found, and the score that it still looks for."""

from dataclasses import dataclass, field

from boggle.errors import BoggleError

MAX_BOARDS = 250_000


@dataclass
class Findings:
    goal: int  # it never falls, so what was discarded stays so
    only_best: bool
    scores: dict[str, int] = field(default_factory=dict)  # by board, in symbols

    @property
    def lists_all(self) -> bool:
        """False if so many boards tie for the best that the rest are no longer looked for."""
        return not (self.only_best and self.scores and self._best < self.goal)

    def add(self, board: str, score: int) -> None:
        """Keep the board if it reaches the goal. Raises BoggleError if too many do."""
        if score < self.goal or board in self.scores:
            return
        if not self.only_best and len(self.scores) == MAX_BOARDS:
            raise BoggleError(f"more than {MAX_BOARDS:,} boards reach {self.goal:,}, which is the limit; ask for more")
        if self.only_best and score > self._best:
            self.scores, self.goal = {}, score
        self.scores[board] = score
        if self.only_best and len(self.scores) >= MAX_BOARDS:
            self.goal = score + 1

    @property
    def _best(self) -> int:
        """The score that the boards share, when only the best are kept."""
        return next(iter(self.scores.values()), 0)
