"""The usual game: score all that you can before the clock runs out, against a computer or alone."""

from datetime import date

from boggle.game import Clock, Round, duel, hints
from boggle.game.clock import Now
from boggle.game.dealer import notes_on_deal, notes_on_given
from boggle.game.duel import YOU
from boggle.game.modes.daily import Daily
from boggle.game.modes.mode import Choices, Deal, Mode
from boggle.game.standings import winners
from boggle.text.display import plural


class Timed(Mode):
    def daily(self, day: date) -> Mode:
        return DailyTimed(day)

    def deal(self, choices: Choices, now: Now) -> Deal:
        dealer, board = choices.dealer, choices.board
        puzzle = dealer.set_up(board) if board else dealer.deal(choices.seed)
        round_ = self.new_round(puzzle, choices.opponent, Clock(now, choices.time_limit), choices.seed)
        return Deal(round_, notes_on_given(puzzle) if board else notes_on_deal(puzzle))

    def hint(self, round_: Round, taken: int) -> hints.Hint:
        """The first only counts the words that are left."""
        puzzle, found = round_.puzzle, round_.found(YOU)
        return hints.pointing(puzzle, found, taken - 1) if taken else hints.counting(puzzle, found)

    def outcome(self, round_: Round) -> str:
        rival = duel.rival_of(round_)
        scores = round_.scores()
        if not rival:
            return f"You scored {plural(scores[YOU], 'point')}."
        won = winners(scores)
        if len(won) > 1:
            return "A tie."
        if won == [YOU]:
            return "You win!"
        return "The computer wins." if rival.opponent else f"{rival.name} wins."


class DailyTimed(Daily, Timed):
    pass


TIMED = Timed()
