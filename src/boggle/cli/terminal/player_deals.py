"""Games on a student's own BogglePlayer. Each one takes the code as it is then."""

from boggle.board import Board
from boggle.cli.terminal.deals import Deals, Offer
from boggle.errors import BoggleError
from boggle.game import Round
from boggle.game.modes import Choices, Mode
from boggle.service.own_player import PlayerGame
from boggle.service.play.solo import SoloGame
from boggle.teaching.player.bench import Workbench
from boggle.teaching.player.calls import custom_board


class PlayerDeals(Deals):
    def __init__(self, mode: Mode, first: Choices, bench: Workbench, starts_on_custom: bool) -> None:
        super().__init__(mode, first)
        self._bench = bench
        self._starts_on_custom = starts_on_custom
        self._last: PlayerGame | None = None

    def first(self) -> SoloGame:
        if self._starts_on_custom:
            return self._on_custom_board()
        game = super().first()
        try:
            if board := self._custom_board():
                self.notes.append(f"your getCustomBoard gives {board}; --custom-board plays it")
        except BoggleError as error:
            self.notes.append(str(error))
        return game

    def offers(self) -> list[Offer]:
        again = Offer("s", "same board", lambda: self._game(self._last.round.puzzle.board if self._last else None))
        return [*super().offers(), again, Offer("c", "custom board", self._on_custom_board)]

    def hold_printing(self) -> None:
        self._bench.show = self._hold

    def _hold(self, line: str) -> None:
        self.printed.append(line)
        self.printed_in_game.append(line)

    def _on_custom_board(self) -> SoloGame:
        if board := self._custom_board():
            return self._game(board)
        raise BoggleError("your BogglePlayer has no getCustomBoard that gives a board")

    def _custom_board(self) -> Board | None:
        solver = self._choices.dealer.solver
        return custom_board(self._bench, solver.lexicon.language, solver.rules.min_length)

    def _begun(self, round_: Round) -> SoloGame:
        if self._last:
            self._last.round.student.rest()
        self.printed_in_game.clear()
        self._last = PlayerGame(round_, self._choices.dealer, self._bench)
        return self._last
