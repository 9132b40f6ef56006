"""The word lists, rules and dice that requests may name, and the limits on what they may ask for."""

from collections.abc import Collection
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from functools import lru_cache

from boggle.board import Board, Size, parse_size
from boggle.dice import NAMED_SETS, DiceSet
from boggle.errors import BoardError, BoggleError, WordListError, quote
from boggle.game import CUSTOM_BOARD, OPPONENTS, Dealer
from boggle.language import ENGLISH, Language, language_codes, language_for
from boggle.lexicon import BUNDLED, Lexicon
from boggle.lexicon.system import system_list
from boggle.rules import PRESETS, Rules
from boggle.solver import AUTO_DICE, Solver, choose_dice
from boggle.web.models import ListView, Options, RulesView, Settings, WordRules
from boggle.web.shelf import HouseWords, Shelf

MAX_GAME_SIDE = 10
MAX_SOLVER_SIDE = 30
MAX_FACE_LETTERS = 8
WORK_LIMIT = 5_000_000

_DICE = [*NAMED_SETS, AUTO_DICE]


def choose(kind: str, name: str, choices: Collection[str]) -> str:
    if name not in choices:
        raise BoggleError(f"this server has no {kind} called {quote(name)}; it has {', '.join(choices)}")
    return name


def limit_size(size: Size, max_side: int) -> Size:
    """A long, thin board may have as many cells as the largest square."""
    if size[0] * size[1] > max_side**2 or max(size) > 3 * max_side:
        raise BoardError(f"a {size[0]}x{size[1]} board is too large for this page; the limit is {max_side}x{max_side}")
    return size


@dataclass(frozen=True)
class Defaults:
    """What the host chose. A list's id is a bundled name, a language's code, or from `shelf.list_id`."""

    words: str = "full"
    lexicon: Lexicon | None = None  # the list called `words`, if the host has loaded or changed it
    rules: str = "classic"
    min_length: int | None = None
    family: bool = True


class Catalogue:
    def __init__(self, defaults: Defaults, shelf: Shelf) -> None:
        self._defaults, self._shelf, self._owner = defaults, shelf, ""
        self._default_rules = Rules.named(defaults.rules, min_length=defaults.min_length).name
        self.family = defaults.family
        self._lexicon = lru_cache(maxsize=6)(self._load_lexicon)
        self._solver = lru_cache(maxsize=8)(self._make_solver)
        self._dice = lru_cache(maxsize=32)(self._choose_dice)

    def of(self, owner: str | None) -> "Catalogue":
        """The same, with this browser's lists and house words."""
        own: Catalogue = copy(self)
        own._owner = owner or ""
        return own

    def options(self) -> Options:
        return Options(
            rules=[
                RulesView(name=r.name, dice=r.dice, min_length=r.min_length, seconds=r.seconds)
                for r in PRESETS.values()
            ],
            dice=_DICE,
            word_lists=[*self._standing_lists(), *self._shelf.lists(self._owner)],
            languages={code: language_for(code).name for code in language_codes()},
            opponents=list(OPPONENTS),
            custom_board=CUSTOM_BOARD.to_grid(),
            default_rules=self._default_rules,
            default_words=self._defaults.words,
            default_min_length=self._defaults.min_length,
        )

    def list_name(self, asked: WordRules) -> str:
        """A language alone stands for its usual list."""
        language = asked.language and language_for(asked.language)
        name = asked.words or self._defaults.words
        if language and language != self._language_of(name):
            if asked.words:
                raise BoggleError(f"the word list {quote(name)} is not {language.name}")
            return "full" if language == ENGLISH else language.code
        self._language_of(name)
        return name

    def language(self, asked: WordRules) -> Language:
        return self._language_of(self.list_name(asked))

    def board(self, asked: WordRules, text: str, max_side: int = MAX_GAME_SIDE) -> Board:
        board = Board.parse(text, language=self.language(asked))
        limit_size(board.size, max_side)
        if max(map(len, board.faces)) > MAX_FACE_LETTERS:
            raise BoardError(f"a face may have at most {MAX_FACE_LETTERS} letters here")
        return board

    def rules(self, asked: WordRules) -> Rules:
        """The server's minimum length goes with its own rules, and not with others that a player picks."""
        name = asked.rules or self._default_rules
        own_minimum = self._defaults.min_length if name == self._default_rules else None
        return Rules.named(name, min_length=asked.min_length or own_minimum)

    def seconds(self, asked: Settings) -> float | None:
        return self.rules(asked).seconds if asked.seconds is None else asked.seconds or None

    def solver(self, asked: WordRules, rules: Rules | None = None) -> Solver:
        """`rules` replaces those asked for, when handicaps have loosened them."""
        house = self._shelf.house_words_in(self._owner, self.language(asked))
        return self._solver(self.list_name(asked), house, rules or self.rules(asked))

    def dealer(self, asked: Settings, rules: Rules | None = None) -> Dealer:
        dice = self._dice(
            asked.dice and choose("dice set", asked.dice, _DICE), self.list_name(asked), self.rules(asked)
        )
        size = limit_size(parse_size(asked.size), MAX_GAME_SIDE) if asked.size else None
        return Dealer(self.solver(asked, rules), dice, size, self.family)

    def _standing_lists(self) -> list[ListView]:
        lists = {name: ListView(id=name, name=f"English, {name}", language="en") for name in BUNDLED}
        for language in map(language_for, language_codes()):
            with suppress(WordListError):
                system_list(language)
                lists[language.code] = ListView(id=language.code, name=language.name, language=language.code)
        own = self._defaults.words
        lists.setdefault(own, ListView(id=own, name=own.rsplit("-", 1)[0], language=self._language_of(own).code))
        return list(lists.values())

    def _language_of(self, name: str) -> Language:
        if name == self._defaults.words and self._defaults.lexicon:
            return self._defaults.lexicon.language
        code = "en" if name in BUNDLED else name if name in language_codes() else self._shelf.language_of(name)
        if not code:
            raise BoggleError(f"this server has no word list called {quote(name)}; ask for the file, and upload it")
        return language_for(code)

    def _load_lexicon(self, name: str) -> Lexicon:
        if name == self._defaults.words and self._defaults.lexicon:
            return self._defaults.lexicon
        if name in BUNDLED:
            return Lexicon.load(name)
        return Lexicon.load(language=name) if name in language_codes() else self._shelf.lexicon(name)

    def _make_solver(self, name: str, house: HouseWords, rules: Rules) -> Solver:
        lexicon = self._lexicon(name)
        return Solver(lexicon.amended(*house) if any(house) else lexicon, rules, work_limit=WORK_LIMIT)

    def _choose_dice(self, source: str | None, name: str, rules: Rules) -> DiceSet:
        return choose_dice(source or None, rules, self._language_of(name), lambda: self._lexicon(name))
