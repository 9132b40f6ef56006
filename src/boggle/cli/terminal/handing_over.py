"""An empty line hands over. With a clock or a goal it may be a slip, so a player at a keyboard is asked first."""

from boggle.service.play.solo import SoloGame
from boggle.text.display import clock_text, plural
from boggle.text.tables import split_fields


class HandOverQuestion:
    """The answer is a y, and not a second Enter, which is just what a slip would give."""

    def __init__(self, game: SoloGame, at_keyboard: bool = True) -> None:
        self.is_open = False
        self._game = game
        self._must_ask = at_keyboard and (game.clock().limit is not None or game.goal() is not None)

    def take_line(self, line: str) -> list[str]:
        """The words to enter from a line. One that is empty or an answer has none, and may hand over."""
        is_empty = not line.strip()
        if is_empty and self._must_ask:
            self.is_open = True
            return []
        answer = self._answer_in(line) if self.is_open else None
        self.is_open = False
        if is_empty or answer == "y":
            self._game.hand_over()
        return [] if answer else [word for word in split_fields(line) if word]

    def withdraw(self) -> None:
        self.is_open = False

    def text(self) -> str:
        if goal := self._game.goal():
            return f"Give up with {plural(goal.left, 'word')} left? Enter y to do so, or a word to play on."
        left = clock_text(self._game.clock().remaining or 0)
        return f"Hand over with {left} left? Enter y to do so, or a word to play on."

    def _answer_in(self, line: str) -> str | None:
        """The letter y or n, if the line is an answer. Where the board spells YES or NO, that is a word."""
        typed = line.strip().lower()
        if typed in ("y", "n") or (typed in ("yes", "no") and not self._game.round.puzzle.path_so_far(typed)):
            return typed[0]
        return None
