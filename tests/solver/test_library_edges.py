"""What a program that uses the library meets at its edges."""

import os
import pickle
import resource
import stat

import numpy as np
import pytest

import boggle as package
from boggle import Board, BoardError, BoggleError, DiceSet, Lexicon, Solver, WordListError, workshop
from boggle.text.files import write_text
from tests.support import assert_refused, boggle

PUBLIC = [getattr(module, name) for module in (package, workshop) for name in module.__all__]
ERRORS = [thing for thing in PUBLIC if isinstance(thing, type) and issubclass(thing, Exception)]


@pytest.mark.parametrize("kind", ERRORS)
def test_every_public_error_pickles(kind, english):
    more = (english.solve("ca/ts"), True) if kind is workshop.OrderNotMetError else ()
    error = kind("the cause", *more)
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), vars(copy)) == (kind, "the cause", vars(error))


@pytest.mark.parametrize("language", ["en", "fr", "tr"])
def test_a_boards_repr_makes_the_same_board(language):
    board = Board([["q", "qu"], ["ı", "i"]], language=language)
    copy = eval(repr(board))
    assert (copy, copy.language) == (board, board.language)


WITH_NUMBERS = {
    "roll": lambda _, n, __: DiceSet.load().roll(n(1), size=(n(2), n(3)), index=n(3)),
    "score_rolls": lambda solver, n, _: solver.score_rolls(range(5), dice=DiceSet.load(), seed=n(1)),
    "stats": lambda solver, n, file: workshop.stats(solver, n(9), size=(n(3), n(3)), seed=n(1), checkpoint=file),
    "best": lambda solver, n, file: (
        workshop.best(solver, size=(n(2), n(2)), target=n(2), seed=n(1), threads=1, checkpoint=file).solution.score
    ),
    "prove": lambda solver, n, file: workshop.prove(solver, (n(2), n(2)), n(2), checkpoint=file).boards,
    "make": lambda solver, n, _: workshop.make(solver, workshop.Order(size=(n(2), n(2)), min_words=n(2)), seed=n(1)),
}


@pytest.mark.parametrize("number", [np.int64, np.uint8])
@pytest.mark.parametrize("call", WITH_NUMBERS.values(), ids=WITH_NUMBERS)
def test_numpys_integers_act_as_pythons(call, number, tmp_path):
    solver = Solver(Lexicon(["cat", "cats"]))
    assert call(solver, number, tmp_path / "one.json") == call(solver, int, tmp_path / "other.json")


@pytest.mark.parametrize("size", ["2x2", "22", 4, (2, 2, 2), (2, 2.5)])
def test_a_size_is_two_whole_numbers(size):
    solver = Solver(Lexicon(["cat"]))
    for call in (
        lambda: Board.parse("cats", size=size),
        lambda: solver.score_many(["cats"], size=size),
        lambda: workshop.prove(solver, size),
        lambda: workshop.make(solver, workshop.Order(size=size)),
    ):
        with pytest.raises(BoardError, match=r"such as \(4, 4\)"):
            call()


@pytest.mark.parametrize("seed", ["1", 1.5, np.nan])
def test_a_seed_is_a_whole_number(seed):
    with pytest.raises(BoggleError, match="the seed must be a whole number"):
        DiceSet.load().roll(seed)


@pytest.mark.parametrize("dice", ["big", ["abcdef"] * 16])
def test_dice_are_a_dice_set(dice):
    solver = Solver(Lexicon(["cat"]))
    for call in (
        lambda: solver.score_rolls(range(5), dice=dice, seed=1),
        lambda: workshop.stats(solver, 5, dice=dice),
        lambda: workshop.best(solver, dice=dice),
        lambda: workshop.make(solver, workshop.Order(), dice=dice),
    ):
        with pytest.raises(BoggleError, match=r"DiceSet\.load"):
            call()


@pytest.mark.parametrize("entry", [None, np.nan, b"dog"])
def test_an_entry_that_is_no_string_is_named(entry):
    with pytest.raises(WordListError, match=r"entry 2 is .*; a word is a string"):
        Lexicon(["cat", entry])


def test_a_whole_number_may_be_written_as_a_float():
    solver = Solver(Lexicon(["cat", "cats"]), work_limit=1e9, min_length=4.0)
    assert solver.score_many(["cats"], threads=2.0) == [1]
    assert Board.parse("cats", size=(2.0, 2.0)).size == (2, 2)
    assert workshop.stats(solver, 1e2, seed=1).boards == 100
    for wrong in {"work_limit": 0.5}, {"work_limit": "9"}, {"min_length": 3.5}, {"work_limit": float("inf")}:
        with pytest.raises(BoggleError, match="whole number"):
            Solver(solver.lexicon, **wrong)


@pytest.mark.parametrize(
    "args",
    [
        ["stats", "--words", "w.txt", "--csv", "w.txt"],
        ["stats", "--add-words", "w.txt", "--csv", "./link.txt"],
        ["stats", "--csv", "new.svg", "--histogram", "new.svg"],
        ["stats", "--csv", "new.json", "--checkpoint", "new.json"],
        ["make", "--words", "w.txt", "--sheet", "w.txt"],
    ],
)
def test_an_output_never_replaces_another_file_of_the_run(write, tmp_path, args):
    words = write("cat\n", "w.txt")
    (tmp_path / "link.txt").symlink_to(words)
    assert_refused(boggle(*args, cwd=tmp_path), "the same file")
    assert (words.read_text(), sorted(os.listdir(tmp_path))) == ("cat\n", ["link.txt", "w.txt"])


def limited(which, amount):
    return lambda: resource.setrlimit(which, (amount, amount))


@pytest.mark.parametrize("flag", ["--csv", "--checkpoint"])
def test_a_failed_write_keeps_the_result_and_leaves_nothing(tmp_path, flag):
    result = boggle("stats", "--boards", 99, flag, "out", cwd=tmp_path, preexec_fn=limited(resource.RLIMIT_FSIZE, 99))
    assert ("Mean score" in result.stdout, "cannot write out" in result.stderr) == (True, True)
    assert ("Traceback" in result.stderr, os.listdir(tmp_path)) == (False, [])


def test_a_file_that_is_replaced_keeps_its_mode_and_is_on_the_disk_first(write, monkeypatch):
    file, seen = write("old"), []
    file.chmod(0o640)
    monkeypatch.setattr(os, "fsync", lambda _: seen.append(file.read_text()))
    write_text(file, "new")
    assert (file.read_text(), stat.S_IMODE(file.stat().st_mode), seen[0]) == ("new", 0o640, "old")


def test_running_out_of_memory_on_a_list(write):
    words = write("cat,1\n" * 9_000_000)
    assert_refused(boggle("solve", "ca/ts", "--words", words, preexec_fn=limited(resource.RLIMIT_AS, 2**28)), "memory")


def test_a_title_that_is_not_utf_8(tmp_path):
    result = boggle("make", "--sheet", "out.html", "--title", os.fsdecode(b"caf\xe9"), cwd=tmp_path)
    assert_refused(result, "--title", "UTF-8")


def test_copies_of_a_board_take_plain_values_and_refuse_wrong_ones():
    board = Board.parse("cä/ts")
    assert board.in_language("de").folded().faces == ("c", "ae", "t", "s")
    assert board.under("sides").with_faces("dogs").neighbours(0) == [1, 2]
    with pytest.raises(BoggleError, match="grid, sides, torus"):
        board.under("ring")
    with pytest.raises(BoggleError, match="3 faces cannot fill a 2x2 board"):
        board.with_faces("dog")


@pytest.mark.parametrize(("plain_q", "count"), [(None, 0), (True, 0), (False, 1)])
def test_a_batch_reads_q_as_its_language_does_unless_told(engine, plain_q, count):
    solver = Solver(Lexicon(["qui"], language="fr"), engine=engine)
    assert solver.score_batch([b"qixx"], plain_q=plain_q).word_counts == [count]


@pytest.mark.parametrize("indexes", [range(0), range(-1, 5), range(0, 9, 2)])
def test_rolls_are_scored_only_in_an_unbroken_run(english, indexes):
    with pytest.raises(BoggleError, match="in a row"):
        english.score_rolls(indexes, dice=package.DiceSet.load(), seed=1)
