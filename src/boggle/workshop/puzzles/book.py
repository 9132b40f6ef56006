"""Makes a booklet's puzzles. Each has a seed of its own, so changing one row leaves every other board as it was."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from boggle.board import Size
from boggle.board.dice import DiceSet
from boggle.errors import WorkLimitError, quote
from boggle.rules import Rules
from boggle.solver import Solver
from boggle.workshop.puzzles.feasibility import check_limits, faults_of_words, reasons_against
from boggle.workshop.puzzles.maker import OrderNotMetError, make
from boggle.workshop.puzzles.order import ImpossibleOrderError, Order
from boggle.workshop.puzzles.sheet import Sheet
from boggle.workshop.puzzles.themes import Theme, ThemeTable
from boggle.workshop.runs import Progress, no_progress

UNMET = ImpossibleOrderError, OrderNotMetError, WorkLimitError  # these spoil one puzzle, and not the book


@dataclass
class Book:
    made: list[tuple[Theme, Sheet]] = field(default_factory=list)
    unmet: list[tuple[Theme, str]] = field(default_factory=list)  # each with the reason
    interrupted: bool = False

    @property
    def notes(self) -> list[str]:
        """A line for each row that lost words, and then for each that was not made."""
        lost_words = [f"{theme.name}: {note}" for theme, sheet in self.made for note in sheet.notes]
        return lost_words + [f"{theme.name} was not made: {reason}" for theme, reason in self.unmet]


@dataclass(frozen=True)
class BookMaker:
    solver: Solver
    usual: Order  # for all that a row does not say
    dice: DiceSet | None
    seed: int
    seconds: float  # for each puzzle

    def problems(self, table: ThemeTable, unprintable: Collection[str] = ()) -> list[str]:
        """A line for each bad row, with all that is wrong with it. If there is any, so has each impossible order.

        `unprintable` are the titles and words that no font can show.
        """
        check_limits(self.usual, self.dice)
        faults = {theme.row: self._faults_of(theme, table, unprintable) for theme in table.themes}
        if not any(faults.values()):
            return []
        reasons = ((theme, faults[theme.row] or self._reasons_against(theme)) for theme in table.themes)
        return [f"{theme.name}: {'; '.join(phrases)}" for theme, phrases in reasons if phrases]

    def _faults_of(self, theme: Theme, table: ThemeTable, unprintable: Collection[str]) -> list[str]:
        lacking = (why_unprintable(text) for text in (theme.title, *theme.words) if text in unprintable)
        return [*table.faults.get(theme.row, []), *faults_of_words(self._order_for(theme), self.solver), *lacking]

    def _reasons_against(self, theme: Theme) -> list[str]:
        language = self.solver.lexicon.language
        dice = self.dice and self.dice.folded(language)
        return list(reasons_against(self._order_for(theme).in_language(language, dice), self.solver, dice))

    def book(self, themes: Sequence[Theme], progress: Progress = no_progress) -> Book:
        """All the puzzles that can be made or, after Ctrl-C, that have been."""
        book = Book()
        try:
            for done, theme in enumerate(themes):
                progress(done / len(themes), f"puzzle {done + 1} of {len(themes)}")
                try:
                    book.made.append((theme, self.sheet(theme)))
                except UNMET as error:
                    if isinstance(error, OrderNotMetError) and error.interrupted:
                        raise KeyboardInterrupt from None
                    book.unmet.append((theme, str(error)))
        except KeyboardInterrupt:
            book.interrupted = True
        return book

    def sheet(self, theme: Theme) -> Sheet:
        """One puzzle. Raises one of UNMET."""
        solver = self.solver
        made = make(solver, self._order_for(theme), seed=self._seed_for(theme), seconds=self.seconds, dice=self.dice)
        return Sheet.of(made, solver.rules, theme.title, theme.words, solver.lexicon)

    def _order_for(self, theme: Theme) -> Order:
        size = theme.size or self.usual.size
        difficulty = theme.difficulty or self.usual.difficulty
        return replace(self.usual, include=theme.words, size=size, difficulty=difficulty, fair=True)

    def _seed_for(self, theme: Theme) -> int:
        keys = map(self.solver.lexicon.language.fold, theme.words)
        text = " ".join([str(self.seed), str(theme.repeat), *keys])
        return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8])


def usual_size(rules: Rules) -> Size:
    """For a row that gives none. Few themes fit a 4x4 board, so it is at least 5x5."""
    return max((5, 5), DiceSet.load(rules.dice).size)


def why_unprintable(text: str) -> str:
    return f"no font here can print {quote(text)}; change it, or install a font that has all of its characters"
