"""Catches a getAllValidWords that runs through the dictionary and seeks each word on the board.

It gives the right words, so it is known by where its time goes. On a board whose top half shows one letter, a word
that starts with that letter has hundreds of false starts. A search that prunes follows them once, however many words
share them. The loop follows them for each word. Only ratios of CPU time are used, and the loop's are many times over.
"""

from functools import partial
from itertools import islice, permutations, product

from boggle.board import Board
from boggle.teaching.grader.handouts.lab_bench import MINIMUM, Bench
from boggle.teaching.grader.programs import Check
from boggle.teaching.grader.rubric import DICTIONARY_LOOP
from boggle.teaching.reference_solver import ReferenceSolver

_BOARD = "a a a a/a a a a/b c d e/f g h i"
_STEM = "aaaa"
_FEW, _MANY = 200, 20_000  # words
_MUCH = 6  # times as long
_ROUNDS = 3  # of which the quickest counts, since Java speeds up as it runs


def loop_check(bench: Bench, seconds: float) -> Check:
    return Check("no-dictionary-loop", DICTIONARY_LOOP, partial(_evidence, bench, seconds))


def _evidence(bench: Bench, seconds: float) -> str | None:
    # The bottom row is out of the stem's reach, so none of these words is on the board. Counting letters cannot tell.
    endings = ["".join(letters) for letters in permutations("fghibcde", 4) if letters[0] > "e"]
    late = [_STEM + ending for ending in endings[::4][:_FEW]]
    early = [word[4] + _STEM + word[5:] for word in late]
    lists = {"late": [*late, early[0]], "early": [*early, late[0]]}  # a search of the board takes one course in both
    times = _times(bench, lists, seconds)
    if not times or times["late"] < _MUCH * times["early"]:
        return None

    # The handout allows two more searches that take so long: one that passes over words with a dead prefix, ...
    many = ("fa" + "".join(ending) for ending in product("abcdefghi", repeat=5))
    growth = _times(bench, {"few": early, "many": list(islice(many, _MANY))}, seconds)
    if not growth or growth["many"] < _MUCH * growth["few"]:
        return None
    ratio = f"{times['late'] / times['early']:.0f} times as long"
    evidence = (
        f"with {_FEW} words that share one dead end on the board, getAllValidWords took {ratio} as with one such word "
        f"among {_FEW}, so it follows that dead end again for each word"
    )
    # ... and one that narrows a list of words as it walks the board. That one gains nothing when a word is found early.
    if _calls_is_on_board(bench, lists["late"], seconds):
        return f"{evidence}; and it calls isOnBoard. The handout gives no points for a loop over the dictionary"
    tails = ("".join(letters) for length in (2, 3, 4) for letters in permutations("bcdefghi", length))
    board = Board.parse(_BOARD)
    present = sorted(ReferenceSolver([_STEM + tail for tail in tails], MINIMUM).answers(board))[:_FEW]
    finding = _times(bench, {"late": lists["late"], "present": [*present, late[0]]}, seconds)
    if finding and finding["late"] > _MUCH / 2 * finding["present"]:
        return f"{evidence}, and stops when it finds one. The handout gives no points for a loop over the dictionary"
    bench.program.notes.append(f"{evidence}; a person should see whether it loops over the dictionary")
    return None


def _times(bench: Bench, lists: dict[str, list[str]], seconds: float) -> dict[str, int]:
    """The microseconds for the board with each list, or nothing if the player could not finish."""
    player, _, board = bench.start(bench.board(_BOARD))
    script = [line for name in lists for line in (player, f"lexicon {name}", board, f"time {MINIMUM}")] * _ROUNDS
    _, replies = bench.program.ask(script, {name: bench.words(" ".join(own)) for name, own in lists.items()}, seconds)
    taken = [int(reply[0][:15]) if reply and reply[0].isdecimal() else 0 for reply in replies[3::4]]
    if len(taken) < len(lists):
        return {}
    return {name: max(min(taken[number :: len(lists)]), 1) for number, name in enumerate(lists)}


def _calls_is_on_board(bench: Bench, words: list[str], seconds: float) -> bool:
    script = [*bench.start(bench.board(_BOARD)), f"watch {MINIMUM}"]
    ran, replies = bench.program.ask(script, {"words": bench.words(" ".join(words[: _FEW // 4]))}, seconds)
    return not ran.failure and "".join(replies[-1]).lower() == "true"
