"""What both terminal games say."""

import math

from boggle.display import printable, wrap_words
from boggle.game import Entry, Round, review
from boggle.game.duel import COMPUTER, YOU, outcome
from boggle.text import plural

_BEST_MISSED = 12


def clock_text(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(math.ceil(seconds), 60))


def verdict_text(entry: Entry, round_: Round) -> str:
    word = printable(round_.puzzle.board.language.upper(entry.word[:30]))
    return f"{word}: {plural(entry.points, 'point') if entry.accepted else entry.reason}"


def rules_text(round_: Round) -> str:
    rules = round_.puzzle.rules
    return f"{rules.name} rules, {rules.min_length}+ letters, {round_.players[COMPUTER].opponent} computer"


def score_lines(round_: Round) -> list[str]:
    lines = []
    for standing in round_.standings():
        line = f"{standing.name}: {plural(standing.score, 'point')}, {plural(len(standing.words), 'word')}"
        lines.append(line + (f" (not counting {len(standing.struck)} shared)" if standing.struck else ""))
    return [*lines, outcome(round_)]


def missed_lines(round_: Round, width: int) -> list[str]:
    found = round_.found(YOU)
    best = review.missed(round_.puzzle, found)[:_BEST_MISSED]
    lines = ["You found {} of the {} common words.".format(*review.common_share(round_.puzzle, found))]
    if best:
        lines += ["Best words that you missed:", *wrap_words((f"{a.word}({a.points})" for a in best), width)]
    return lines
