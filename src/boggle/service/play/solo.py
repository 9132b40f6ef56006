"""One person's game, in memory. The terminal plays it as it is; `games` keeps it in the store."""

from dataclasses import dataclass
from typing import Annotated

from boggle.board import Path
from boggle.errors import BoggleError
from boggle.game import Round, duel, review
from boggle.game.clock import Now
from boggle.game.duel import YOU
from boggle.game.hints import Hint
from boggle.game.modes import mode_of
from boggle.game.snapshots import RoundSnapshot
from boggle.service import views
from boggle.service.requests import Doc
from boggle.service.views import BoardView, ClockView, EntryView, PlayerView, WordView, board_view


@dataclass(frozen=True, kw_only=True)
class LengthView:
    length: int
    left: int
    total: int


@dataclass(frozen=True, kw_only=True)
class GoalView:
    mode: str
    title: str
    advice: Annotated[str, Doc("What to say as the game begins")]
    about: Annotated[str, Doc("What to say beside the counts")]
    left: Annotated[int, Doc("Of the required words, which in this game are the ones marked `common`")]
    total: int
    by_length: Annotated[list[LengthView], Doc("The shortest first")]
    spent: Annotated[list[int], Doc("The cells that no required word needs any longer. A drill does not say.")]


@dataclass(frozen=True, kw_only=True)
class Review:
    outcome: str
    missed: Annotated[list[WordView], Doc("Everyday words first, and the best first among them")]
    unlisted: Annotated[list[str], Doc("Entries that were on the board but not in the list")]
    common_found: Annotated[int, Doc("How many of the words marked `common` the player found")]
    common_total: int


@dataclass(frozen=True, kw_only=True)
class DifferenceView:
    heading: str
    word: str
    text: Annotated[str, Doc("What the student's player gave, and why that is wrong")]
    path: Annotated[list[int], Doc("The player's dice if it gave some, and otherwise the true ones if there are any")]


@dataclass(frozen=True, kw_only=True)
class Comparison:
    notes: Annotated[list[str], Doc("A summary, and then any fault of getAllValidWords's that is not one word's")]
    headings: Annotated[list[str], Doc("All that a difference may have, in the order to show them")]
    differences: list[DifferenceView]


@dataclass(frozen=True, kw_only=True)
class SoloView:
    board: BoardView
    rules: str
    rules_title: str
    min_length: int
    shared_words: Annotated[str, Doc("A sentence on what becomes of a word that both players have")]
    opponent: Annotated[str, Doc("A computer's name, or friend, or none")]
    computer_plays_live: bool
    clock: ClockView
    over: bool
    players: Annotated[list[PlayerView], Doc("The person, and then their opponent if they have one")]
    goal: Annotated[GoalView | None, Doc("Null unless the game's mode requires certain words")]
    review: Annotated[Review | None, Doc("Null until the round is over")]
    comparison: Annotated[Comparison | None, Doc("Of a student's own player with the truth; null without --player")]


class SoloGame:
    """A round, played by the rules of its mode."""

    def __init__(self, round_: Round, hints_taken: int = 0) -> None:
        self.round = round_
        self.mode = mode_of(round_)
        self.hints_taken = hints_taken
        self._end_if_done()

    @classmethod
    def restored(cls, snapshot: RoundSnapshot, now: Now, hints_taken: int = 0) -> "SoloGame":
        return cls(Round.restored(snapshot, now), hints_taken)

    @property
    def over(self) -> bool:
        return self.round.over

    def enter(
        self, word: str, entry_id: str | None = None, seconds: float | None = None, path: Path | None = None
    ) -> EntryView:
        """The verdict on a word, as `Round.enter` gives it."""
        entry = self.round.enter(YOU, word, entry_id, seconds, path)
        self._end_if_done()
        return views.entry_view(entry)

    def is_bonus(self, word: str) -> bool:
        """Whether it is a word of the board that the game's mode does not require."""
        answer = self.round.puzzle.answer(word)
        return answer is not None and answer.required is False

    def hint(self) -> Hint:
        """The next hint. Those taken while the round is in play are counted. Raises BoggleError during a pause."""
        if self.round.clock.paused and not self.over:
            raise BoggleError("the game is paused; resume it to take a hint")
        hint = self.mode.hint(self.round, self.hints_taken)
        if not self.over:
            self.hints_taken += 1
        return hint

    def pause(self, seconds: float | None = None) -> None:
        """Pause now, or as of an earlier reading of the clock."""
        if seconds is None:
            self.round.pause()
        else:
            self.round.pause_as_of(seconds)

    def resume(self, ago: float = 0.0) -> None:
        self.round.resume(ago)

    def hand_over(self) -> None:
        """End the person's turn, and so the game."""
        self.round.finish()

    def path_so_far(self, typed: str) -> Path | None:
        """The dice to light for a word that is still being typed. It gives away no answer."""
        return self.round.puzzle.path_so_far(typed)

    def board_text(self) -> str:
        """The board a row a line, in a form that can be read back."""
        return self.round.puzzle.board.to_grid()

    def clock(self) -> ClockView:
        return views.clock_view(self.round.clock)

    def goal(self) -> GoalView | None:
        goal = self.mode.goal(self.round)
        if not goal:
            return None
        by_length = [
            LengthView(length=length, left=goal.left.get(length, 0), total=total)
            for length, total in goal.total.items()
        ]
        return GoalView(
            mode=self.mode.name or "",
            title=self.mode.title or "",
            advice=self.mode.advice,
            about=self.mode.about,
            left=sum(goal.left.values()),
            total=sum(goal.total.values()),
            by_length=by_length,
            spent=goal.spent,
        )

    def view(self) -> SoloView:
        """All that the person may know now."""
        round_ = self.round
        over = round_.over
        return SoloView(
            board=board_view(round_.puzzle.board, round_.puzzle.rules),
            rules=round_.puzzle.rules.name,
            rules_title=round_.puzzle.rules.title,
            min_length=round_.puzzle.rules.min_length,
            shared_words=duel.shared_word_rule(round_),
            opponent=duel.opponent_of(round_),
            computer_plays_live=duel.computer_plays_live(round_),
            clock=self.clock(),
            over=over,
            players=views.player_views(round_, YOU),
            goal=self.goal(),
            review=self._review() if over else None,
            comparison=None,
        )

    def _end_if_done(self) -> None:
        if self.mode.has_ended(self.round):
            self.round.finish()

    def _review(self) -> Review:
        puzzle = self.round.puzzle
        found = self.round.found(YOU)
        near_misses = review.near_misses(puzzle, found)
        share = review.expected_share(puzzle, found)
        return Review(
            outcome=self.mode.outcome(self.round),
            missed=[views.word_view(answer, near_misses.get(answer.word)) for answer in review.missed(puzzle, found)],
            unlisted=list(self.round.disputed(YOU)),
            common_found=share.found,
            common_total=share.total,
        )
