"""Catches a getAllValidWords that runs through the dictionary and seeks each word on the board.

It gives the right words, so it is known by where its time goes. On a board whose top half shows one letter, a word
that starts with that letter has hundreds of false starts. A search that prunes follows them once, however many words
share them. The loop follows them for each word. Only ratios of CPU time are used, and the loop's are many times over.
"""

from functools import cache, partial
from itertools import islice, permutations, product
from typing import NamedTuple

from boggle.board import Board
from boggle.teaching.grader.handouts.lab_bench import MINIMUM, Bench
from boggle.teaching.grader.programs import Check
from boggle.teaching.grader.rubric import DICTIONARY_LOOP
from boggle.teaching.reference_solver import ReferenceSolver

LOOP_BOARD = "a a a a/a a a a/b c d e/f g h i"
_STEM = "aaaa"
_FEW, _MANY = 200, 20_000  # words
_MUCH = 6  # times as long
_ROUNDS = 3  # of which the quickest counts, since Java speeds up as it runs
_VERDICT = "The handout gives no points for a loop over the dictionary"


class LoopLists(NamedTuple):
    """Lexicons for that board. `late` and `early` each have one word of the other, so a search takes one course."""

    late: list[str]  # words that start with the stem, and then need a die that is out of its reach
    early: list[str]  # as many, with the same letters, that fail at the second
    many: list[str]  # far more that fail there
    present: list[str]  # as many as `late`, that start with the stem and are on the board


@cache
def loop_lists() -> LoopLists:
    endings = ["".join(letters) for letters in permutations("fghibcde", 4) if letters[0] > "e"][::4][:_FEW]
    late, early = [_STEM + end for end in endings], [end[0] + _STEM + end[1:] for end in endings]
    many = ["fa" + "".join(end) for end in islice(product("abcdefghi", repeat=5), _MANY)]
    near = [_STEM + "".join(end) for length in (2, 3, 4) for end in permutations("bcdefghi", length)]
    present = sorted(ReferenceSolver(near, MINIMUM).answers(Board.parse(LOOP_BOARD)))[:_FEW]
    return LoopLists([*late, early[0]], [*early, late[0]], many, [*present, late[0]])


def loop_check(bench: Bench, seconds: float) -> Check:
    return Check("no-dictionary-loop", DICTIONARY_LOOP, partial(_evidence, bench, seconds))


def _evidence(bench: Bench, seconds: float) -> str | None:
    late, early, many, present = loop_lists()
    slowdown = _ratio(bench, late, early, seconds)
    # The handout allows a search that passes over the words with a dead prefix. More of those do not slow it.
    if slowdown < _MUCH or _ratio(bench, many, early, seconds) < _MUCH:
        return None
    evidence = (
        f"with {_FEW} words that share one dead end on the board, getAllValidWords took {slowdown:.0f} times as long "
        f"as with one such word among {_FEW}, so it follows that dead end again for each word"
    )
    # So does a search that narrows a list of words as it walks the board. But that gains nothing by finding a word.
    if _calls_is_on_board(bench, late, seconds):
        return f"{evidence}; and it calls isOnBoard. {_VERDICT}"
    if _ratio(bench, late, present, seconds) > _MUCH / 2:
        return f"{evidence}, and stops when it finds one. {_VERDICT}"
    bench.program.notes.append(f"{evidence}; a person should see whether it loops over the dictionary")
    return None


def _ratio(bench: Bench, first: list[str], second: list[str], seconds: float) -> float:
    """How many times as long the board takes with the first list, or 0 if the player could not finish."""
    lists = {"first": bench.words(" ".join(first)), "second": bench.words(" ".join(second))}
    player, _, board = bench.start(bench.board(LOOP_BOARD))
    script = [line for name in lists for line in (player, f"lexicon {name}", board, f"time {MINIMUM}")] * _ROUNDS
    _, replies = bench.program.ask(script, lists, seconds)
    taken = [int(reply[0][:15]) if reply and reply[0].isdecimal() else 0 for reply in replies[3::4]]
    return min(taken[::2]) / max(min(taken[1::2]), 1) if taken[1:] else 0


def _calls_is_on_board(bench: Bench, words: list[str], seconds: float) -> bool:
    script = [*bench.start(bench.board(LOOP_BOARD)), f"watch {MINIMUM}"]
    ran, replies = bench.program.ask(script, {"words": bench.words(" ".join(words[: _FEW // 4]))}, seconds)
    return not ran.failure and "".join(replies[-1]).lower() == "true"
