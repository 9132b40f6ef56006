"""The word lists, rules and dice that requests may name, and the limits on what they may ask for."""

from collections.abc import Collection
from functools import lru_cache

from boggle.board import Board, Size, parse_size
from boggle.dice import NAMED_SETS, DiceSet
from boggle.errors import BoardError, BoggleError, quote
from boggle.game import CUSTOM_BOARD, OPPONENTS, Dealer
from boggle.lexicon import BUNDLED, Lexicon
from boggle.rules import PRESETS, Rules
from boggle.solver import Solver
from boggle.web.models import Options, RulesView, Settings, WordRules

MAX_GAME_SIDE = 10
MAX_SOLVER_SIDE = 30
MAX_FACE_LETTERS = 8
WORK_LIMIT = 5_000_000


def choose(kind: str, name: str, choices: Collection[str]) -> str:
    if name not in choices:
        raise BoggleError(f"this server has no {kind} called {quote(name)}; it has {', '.join(choices)}")
    return name


def limit_size(size: Size, max_side: int) -> Size:
    """A long, thin board may have as many cells as the largest square."""
    if size[0] * size[1] > max_side**2 or max(size) > 3 * max_side:
        raise BoardError(f"a {size[0]}x{size[1]} board is too large for this page; the limit is {max_side}x{max_side}")
    return size


def read_board(text: str, max_side: int) -> Board:
    board = Board.parse(text)
    limit_size(board.size, max_side)
    if max(map(len, board.faces)) > MAX_FACE_LETTERS:
        raise BoardError(f"a face may have at most {MAX_FACE_LETTERS} letters here")
    return board


class Catalogue:
    def __init__(
        self,
        words: str = "full",
        lexicon: Lexicon | None = None,
        rules: str = "classic",
        min_length: int | None = None,
        family: bool = True,
    ) -> None:
        """The defaults. `lexicon` is the host's own list, which requests know by the name `words`."""
        self.default_words, self.default_min_length, self.family = words, min_length, family
        self.default_rules = Rules.named(rules, min_length=min_length).name
        self._lexicons = {words: lexicon} if lexicon else {}
        self._list_names = list(dict.fromkeys([*BUNDLED, words]))
        self._solver = lru_cache(maxsize=12)(self._make_solver)

    def options(self) -> Options:
        return Options(
            rules=[
                RulesView(name=r.name, dice=r.dice, min_length=r.min_length, seconds=r.seconds)
                for r in PRESETS.values()
            ],
            dice=list(NAMED_SETS),
            word_lists=self._list_names,
            opponents=list(OPPONENTS),
            custom_board=CUSTOM_BOARD.to_grid(),
            default_rules=self.default_rules,
            default_words=self.default_words,
            default_min_length=self.default_min_length,
        )

    def list_name(self, asked: WordRules) -> str:
        return choose("word list", asked.words or self.default_words, self._list_names)

    def rules(self, asked: WordRules) -> Rules:
        """The server's minimum length goes with its own rules, and not with others that a player picks."""
        name = asked.rules or self.default_rules
        own_minimum = self.default_min_length if name == self.default_rules else None
        return Rules.named(name, min_length=asked.min_length or own_minimum)

    def seconds(self, asked: Settings) -> float | None:
        return self.rules(asked).seconds if asked.seconds is None else asked.seconds or None

    def solver(self, asked: WordRules, rules: Rules | None = None) -> Solver:
        return self._solver(self.list_name(asked), rules or self.rules(asked))

    def dealer(self, asked: Settings, rules: Rules | None = None) -> Dealer:
        """`rules` replaces those asked for, when handicaps have loosened them."""
        dice = DiceSet.load(choose("dice set", asked.dice or self.rules(asked).dice, NAMED_SETS))
        size = limit_size(parse_size(asked.size), MAX_GAME_SIDE) if asked.size else None
        return Dealer(self.solver(asked, rules), dice, size, self.family)

    def _make_solver(self, words: str, rules: Rules) -> Solver:
        if words not in self._lexicons:
            self._lexicons[words] = Lexicon.load(words)
        return Solver(self._lexicons[words], rules, work_limit=WORK_LIMIT)
