"""The search, step by step."""

import json

import pytest

from boggle import Board
from boggle.teaching.lesson import lesson_on
from boggle.teaching.path_counts import count_paths
from boggle.teaching.reference_solver import ReferenceSolver, SearchSettings
from boggle.teaching.tracing import trace_of
from tests.support import assert_refused, boggle


def test_the_steps_and_the_counts(write):
    assert boggle("trace", "1 3\nc a t", "--words", write("cat\nact\n")).stdout.splitlines()[3:] == [
        "enter C  r1c1",
        "  enter CA  r1c2",
        "    enter CAT  r1c3",
        "    word CAT  r1c3",
        "    back up from CAT  r1c3",
        "  back up from CA  r1c2",
        "back up from C  r1c1",
        "enter A  r1c2",
        "  enter AC  r1c1",
        "  back up from AC  r1c1",
        "  prune AT  r1c3",
        "back up from A  r1c2",
        "prune T  r1c3",
        "",
        "                    With pruning           Without",
        "Paths entered                  5                 9",
        "Paths pruned                   2                 0",
        "Words                          1                 1",
    ]


def test_a_mistake_can_be_switched_on(english):
    right, wrong = (
        json.loads(boggle("trace", "pers/latg/sine/ters", "--json", "--unfiltered", *flags).stdout)
        for flags in ([], ["--mistake", "no-diagonals"])
    )
    assert (right["words"], right["paths"]) == (english.solve("pers/latg/sine/ters").words, 12_029_640)
    assert right["events"][0] == {"event": "enter", "path": [0], "letters": "p"}
    assert "pat" in set(right["words"]) - set(wrong["words"])
    assert "It misses 1 word:\n  quit" in boggle("trace", "qi/xt", "--words", "common", "--mistake", "qu-as-q").stdout
    assert_refused(boggle("trace", "ca/ts", "--mistake", "crash"), "choose from wraps-edges")
    assert_refused(boggle("trace", "a" * 49), "up to 36 cells")


@pytest.mark.parametrize(
    ("board", "mistake", "missed"),
    [
        ("ca/ts", "misses-full-board", ["cats"]),
        ("ca/ts", "checks-late", ["cats"]),
        ("sax/tcx", "misses-full-board", []),
        ("sax/tcx", "checks-late", ["cats"]),  # its S is in a corner, with the rest of the word around it
        ("cax/tsx", "checks-late", []),
    ],
)
def test_a_lesson_shows_the_words_that_a_last_die_loses(board, mistake, missed):
    lesson = lesson_on(ReferenceSolver(["cat", "cats"], 3), Board.parse(board), (mistake,))
    assert (mistake in lesson.run_names, lesson.runs[1].missed) == (True, missed)


@pytest.mark.parametrize("board", ["a", "ab/cd", "abc/def/ghi", "ab./c.d/efg", "abcde/fghij"])
def test_the_count_of_paths_is_what_the_search_enters_with_no_pruning(board):
    board = Board.parse(board)
    walked = trace_of(ReferenceSolver(["ab"], 1), board, SearchSettings(prunes=False))
    assert (walked.counts["enter"], walked.is_whole) == count_paths(board)


def test_a_larger_boards_count_is_an_estimate():
    assert count_paths(Board([["a"] * 5] * 5)) == (pytest.approx(115_066_382_913, rel=0.25), False)


def test_a_lesson_has_the_trie_that_the_search_walks():
    right, qu_as_q = lesson_on(
        ReferenceSolver(["quit", "quite", "it", "zoo"], 3), Board.parse("qi/tx"), ("qu-as-q",)
    ).runs
    assert right.trie == {"": "iqz", "i": "t", "it": "*", "q": "u", "qu": "i", "qui": "t", "quit": "*e"}
    assert (qu_as_q.missed, qu_as_q.faces[0]) == (["quit"], "q")


def test_the_family_filter_holds():
    assert "word SHIT" not in boggle("trace", "sh/it").stdout
    assert "word SHIT" in boggle("trace", "sh/it", "--unfiltered").stdout
