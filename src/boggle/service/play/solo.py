"""One person's game, in memory. The terminal plays it as it is; `games` keeps it in the store."""

from dataclasses import dataclass
from typing import Annotated

from boggle.board import Path
from boggle.errors import BoggleError
from boggle.game import Clock, Puzzle, Round, duel, review
from boggle.game.duel import YOU
from boggle.game.hints import Hint, next_hint
from boggle.service import views
from boggle.service.board_views import BoardView, board_view
from boggle.service.fields import Doc
from boggle.service.play.goals import GoalView, goal_view
from boggle.service.views import ClockView, EntryView, PlayerView, WordView


@dataclass(frozen=True, kw_only=True)
class Review:
    outcome: str
    missed: Annotated[list[WordView], Doc("Everyday words first, and the best first among them")]
    unlisted: Annotated[list[str], Doc("Entries that were on the board but not in the list")]
    common_found: Annotated[int, Doc("How many of the words marked `common` the player found")]
    common_total: int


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
    goal: Annotated[GoalView | None, Doc("Null unless the game has a mode")]
    review: Annotated[Review | None, Doc("Null until the round is over")]


@dataclass
class SoloGame:
    round: Round
    hints_taken: int = 0

    @classmethod
    def new(cls, puzzle: Puzzle, opponent: str, clock: Clock, seed: int) -> "SoloGame":
        """A game whose clock starts at `resume`. `seed` decides what the computer finds."""
        return cls(duel.duel(puzzle, opponent, clock, seed))

    @property
    def over(self) -> bool:
        return self.round.over

    def enter(
        self, word: str, entry_id: str | None = None, seconds: float | None = None, path: Path | None = None
    ) -> EntryView:
        """The verdict on a word, as `Round.enter` gives it."""
        return views.entry_view(self.round.enter(YOU, word, entry_id, seconds, path))

    def is_bonus(self, word: str) -> bool:
        """Whether it is a word of the board that the game's mode does not require."""
        answer = self.round.puzzle.answer(word)
        return answer is not None and answer.required is False

    def hint(self) -> Hint:
        """The next hint. Those taken while the round is in play are counted. Raises BoggleError during a pause."""
        if self.round.clock.paused and not self.over:
            raise BoggleError("the game is paused; resume it to take a hint")
        hint = next_hint(self.round.puzzle, self.round.found(YOU), self.hints_taken)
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
        return goal_view(self.round.puzzle, self.round.found(YOU))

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
        )

    def _review(self) -> Review:
        puzzle = self.round.puzzle
        found = self.round.found(YOU)
        near_misses = review.near_misses(puzzle, found)
        share = review.expected_share(puzzle, found)
        return Review(
            outcome=duel.outcome(self.round),
            missed=[views.word_view(answer, near_misses.get(answer.word)) for answer in review.missed(puzzle, found)],
            unlisted=list(self.round.disputed(YOU)),
            common_found=share.found,
            common_total=share.total,
        )
