"""An edition's rules in words, for a menu or a printed sheet."""

from itertools import groupby

from boggle.board import Adjacency, Board
from boggle.board.dice import DiceSet
from boggle.board.tiles import BLANK, tile_of
from boggle.rules.fields import SharedWords
from boggle.rules.model import Rules
from boggle.rules.scoring import Scoring
from boggle.text.language import Language

_SHARED = {
    SharedWords.CANCEL: "A shared word is struck out.",
    SharedWords.HUMAN_KEEPS: "A shared word stays with you.",
    SharedWords.BOTH_SCORE: "A shared word scores for both.",
}


def description(rules: Rules) -> str:
    """A few sentences on its board, clock and points."""
    rows, cols = DiceSet.load(rules.dice).size
    clock = "no clock" if rules.seconds is None else "{}:{:02} on the clock".format(*divmod(int(rules.seconds), 60))
    sentences = [
        rules.about,
        f"{rows} × {cols}, words of {rules.min_length} letters or more, {clock}.",
        _unusual_touching(rules.adjacency),
        points_text(rules),
        _SHARED[rules.shared_words],
    ]
    return " ".join(filter(None, sentences))


def advice_on(board: Board, rules: Rules) -> str:
    """A sentence for each way in which the board differs from one out of the box."""
    tiles = [tile_of(face) for face in set(board.faces)]
    alternatives = [alternative for tile in tiles for alternative in tile.alternatives]
    applies = {
        "? is any letter.": any(alternative.letters == BLANK for alternative in alternatives),
        "A split die is either of its halves.": any(len(tile.alternatives) > 1 for tile in tiles),
        "A die with a hyphen only starts or ends a word.": any(
            alternative.at_start or alternative.at_end for alternative in alternatives
        ),
        "2L and 3L multiply a letter, 2W and 3W the word.": rules.letter_values and any(tile.bonus for tile in tiles),
    }
    sentences = [_unusual_touching(board.adjacency), *(sentence for sentence in applies if applies[sentence])]
    return " ".join(filter(None, sentences))


def _unusual_touching(adjacency: Adjacency) -> str:
    return "" if adjacency is Adjacency.GRID else f"Dice touch {adjacency.where}."


def points_text(rules: Rules) -> str:
    """A sentence or two on what a word scores."""
    if not rules.letter_values:
        return f"Points by length: {_by_length(rules)}."
    return f"A word scores the values on its dice, times their bonuses. Its length adds: {_by_length(rules)}."


def value_label(face: str, language: Language, scoring: Scoring) -> str:
    """The small figure on a die, before its bonus: "4", or "1|3" for a choice. Empty if the rules have no values."""
    if scoring.is_by_length:
        return ""
    values = (scoring.value(language.fold(alternative.letters)) for alternative in tile_of(face).alternatives)
    return "|".join(dict.fromkeys(map(str, values)))


def _by_length(rules: Rules) -> str:
    """A phrase such as "3 to 4 letters 1; 5 letters 2; 6 or more 3"."""
    last = _last_listed_length(rules)
    parts: list[str] = []
    for points, run in groupby(range(rules.min_length, last + 1), rules.points):
        shortest, *longer = run
        lengths = f"{shortest} to {longer[-1]}" if longer else str(shortest)
        parts.append(f"{points:,} for {lengths}" + ("" if parts else " letters"))
    step = rules.points(last + 1) - rules.points(last)
    return ", ".join(parts) + (f", and {step:,} more for each further letter" if step else " or more")


def _last_listed_length(rules: Rules) -> int:
    (shortest, _), (longest, _) = rules.scale.points[0], rules.scale.points[-1]
    slide = rules.min_length - shortest if rules.scale.follows_minimum else 0
    return max(rules.min_length, longest + slide)
