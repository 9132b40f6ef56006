"""Catches a getAllValidWords that runs through the dictionary and seeks each word on the board.

It gives the right words, so it is known by where its time goes. On a board whose top half shows one letter, a word
that starts with that letter has hundreds of false starts. A search that prunes follows them once, however many words
share them. The loop follows them for each word. Only ratios of CPU time are used.
"""

from functools import cache, partial
from itertools import permutations
from typing import NamedTuple

from boggle.board import Board
from boggle.teaching.grader.handouts.lab_bench import MINIMUM, Bench
from boggle.teaching.grader.programs import Check
from boggle.teaching.grader.rubric import DICTIONARY_LOOP
from boggle.teaching.reference_solver import ReferenceSolver

LOOP_BOARD = "a a a a/a a a a/b c d e/f g h i"
_STEM = "aaaa"
_WORDS = 200
_MUCH, _SOMEWHAT = 6, 1.5  # times as long
_ROUNDS = 3  # of which the quickest counts, since Java speeds up as it runs
_CALLS, _NARROWS = "isOnBoard", "list"
_UNSURE = "a person should see whether it loops over the dictionary"
_VERDICT = "The handout gives no points for a loop over the dictionary"


class LoopLists(NamedTuple):
    """Lexicons for that board, with the same letters in their words."""

    late: list[str]  # words that start with the stem, and then need a die that is out of its reach
    early: list[str]  # words that fail at their second letter, from the one die that has their first
    scattered: list[str]  # words that fail there too, but from each of the stem's dice
    present: list[str]  # words that start with the stem, and are on the board


@cache
def loop_lists() -> LoopLists:
    endings = ["".join(letters) for letters in permutations("fghibcde", 4) if letters[0] > "e"][::4][:_WORDS]
    near = [_STEM + "".join(end) for length in (2, 3, 4) for end in permutations("bcdefghi", length)]
    return LoopLists(
        late=[_STEM + end for end in endings],
        early=[end[0] + _STEM + end[1:] for end in endings],
        scattered=[_STEM[0] + end[0] + _STEM[1:] + end[1:] for end in endings],
        present=sorted(ReferenceSolver(near, MINIMUM).answers(Board.parse(LOOP_BOARD)))[:_WORDS],
    )


def loop_check(bench: Bench, seconds: float) -> Check:
    return Check("no-dictionary-loop", DICTIONARY_LOOP, partial(_evidence, bench, seconds))


def _evidence(bench: Bench, seconds: float) -> str | None:
    """Only what is sure costs marks. The handout allows two searches that are slow here too, and those get a note."""
    late, early, scattered, present = loop_lists()
    slowdown = _ratio(bench, late, [*early, late[0]], seconds)  # so that a search of the board takes one course
    if not slowdown:
        bench.program.notes.append(f"getAllValidWords could not be timed; {_UNSURE}")
    if slowdown < _MUCH:
        return None
    evidence = (
        f"with {_WORDS} words that share one dead end on the board, getAllValidWords took {slowdown:.0f} times as long "
        f"as with one such word among {_WORDS}, so it follows that dead end again for each word"
    )
    # One passes over each word whose first two letters have no path. The other narrows a list as it walks the board.
    if _CALLS in _seen(bench, early, seconds):
        return f"{evidence}; and it calls isOnBoard even for words whose first two letters have no path. {_VERDICT}"
    if (
        not _seen(bench, late, seconds) & {_CALLS, _NARROWS}
        and _ratio(bench, scattered, early, seconds) > _SOMEWHAT
        and _ratio(bench, scattered, scattered[::5], seconds) > _SOMEWHAT
        and _ratio(bench, late, [*present, late[0]], seconds) > _MUCH / 2
    ):
        return f"{evidence}; it seeks each word from each die, and stops when it finds one. {_VERDICT}"
    bench.program.notes.append(f"{evidence}; {_UNSURE}")
    return None


def _ratio(bench: Bench, first: list[str], second: list[str], seconds: float) -> float:
    """How many times as long the board takes with the first list, or 0 if the player could not finish."""
    lists = {"first": bench.words(" ".join(first)), "second": bench.words(" ".join(second))}
    player, _, board = bench.start(bench.board(LOOP_BOARD))
    script = [line for name in lists for line in (player, f"lexicon {name}", board, f"time {MINIMUM}")] * _ROUNDS
    _, replies = bench.program.ask(script, lists, seconds)
    taken = [int(reply[0][:15]) if reply and reply[0].isdecimal() else 0 for reply in replies[3::4]]
    return min(taken[::2]) / max(min(taken[1::2]), 1) if taken[1:] else 0


def _seen(bench: Bench, words: list[str], seconds: float) -> set[str]:
    """What the driver sees getAllValidWords do with that list."""
    script = [*bench.start(bench.board(LOOP_BOARD)), f"watch {MINIMUM}"]
    ran, replies = bench.program.ask(script, {"words": bench.words(" ".join(words))}, seconds)
    return set() if ran.failure else set(replies[-1])
