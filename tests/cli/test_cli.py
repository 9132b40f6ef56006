import json
import os
import subprocess
import sys

import pytest

from boggle import DiceSet
from boggle.board.dice import NAMED_SETS
from boggle.cli import COMMANDS
from boggle.solver.engines import available_engines
from tests.support import BOGGLE, assert_refused, boggle


@pytest.fixture
def words(write):
    return ["--words", write("cat\ncats\nact\ncat's\n", "words.txt")]


def test_solve_groups_words_by_length(words):
    result = boggle("solve", "ca", "ts", *words)
    assert result.stdout == (
        "C  A\nT  S\n\n3 letters, 1 point each (2 words)\n  act cat\n\n"
        "4 letters, 1 point each (1 word)\n  cats\n\n3 words, 3 points\n"
    )
    assert "left out 1 entry that is not a word" in result.stderr
    assert "  cats  r1c1 r1c2 r2c1 r2c2\n" in boggle("solve", "-", "--paths", *words, stdin="ca\nts").stdout


def test_solve_lists_the_words_alone(words):
    assert boggle("solve", "ca/ts", "--list", *words).stdout == "act\ncat\ncats\n"
    assert boggle("solve", "xx/xx", "--list", *words).stdout == ""
    rolled = boggle("solve", "--list", "--seed", 1, *words)
    assert f"the board is {boggle('roll', '--seed', 1).stdout}" in rolled.stderr
    assert_refused(boggle("solve", "ca/ts", "--list", "--json"), "--list", "--json")
    assert_refused(boggle("solve", "ca/ts", "--list", "--paths"), "--list", "--paths")


def test_words_lists_the_words_alone(words, write):
    listed = boggle("words", words[1], "--list", "--ban-words", write("ACT"))
    assert (listed.stdout, "left out 1 entry" in listed.stderr) == ("cat\ncats\n", True)
    assert boggle("words", write("Été\nâne\n"), "--list", "--language", "fr").stdout == "âne\nété\n"
    assert boggle("words", "common", "--list").stdout.count("\n") == 42_318
    assert boggle("words", "--list").stdout.count("\n") == 277_330
    assert_refused(boggle("words", "--list", "--json"), "--list", "--json")


def test_solve_json(words):
    assert json.loads(boggle("solve", "ca/ts", "--json", "--min-length", 4, *words).stdout) == {
        "board": [["c", "a"], ["t", "s"]],
        "score": 1,
        "words": [{"word": "cats", "points": 1, "path": [0, 1, 2, 3]}],
    }


@pytest.mark.parametrize("engine", [available_engines()[0], "python"])
@pytest.mark.parametrize(
    ("dice", "size", "count"),
    [("new", (4, 4), 4100), ("super", (2, 2), 99), ("super", (3, 1), 99), ("big", (1, 30), 9)],
)
@pytest.mark.slow
def test_roll_prints_the_boards_of_the_library(monkeypatch, engine, dice, size, count):
    monkeypatch.setenv("BOGGLE_ENGINE", engine)
    boards = [DiceSet.load(dice).roll(-7, size=size, index=index) for index in range(count)]
    flags = "--dice", dice, "--size", "{}x{}".format(*size), "--count", count, "--seed", -7
    assert boggle("roll", *flags).stdout.splitlines() == list(map(str, boards))
    assert boggle("roll", *flags, "--plain-q").stdout.splitlines() == [board.to_text(plain_q=True) for board in boards]
    assert [json.loads(line)["board"] for line in boggle("roll", *flags, "--json").stdout.splitlines()] == [
        board.rows for board in boards
    ]


def test_solve_rolls_the_board_that_roll_does(words):
    flags = ["--seed", 4, "--rules", "super", "--json"]
    assert (
        json.loads(boggle("solve", *flags, *words).stdout)["board"]
        == json.loads(boggle("roll", *flags).stdout)["board"]
    )


def test_check_exits_1_if_any_word_fails(words):
    assert boggle("check", "ca/ts", "CAT", *words).returncode == 0
    result = boggle("check", "ca/ts", "cat", *words, "dog", "\x1b[2J")
    assert result.returncode == 1
    assert result.stdout.splitlines()[:2] == [
        "cat: 1 point, r1c1 r1c2 r2c1",
        "dog: the board has no D; it is also not in the word list",
    ]
    assert "\x1b" not in result.stdout


@pytest.mark.parametrize("dice", NAMED_SETS)
def test_score_reads_what_roll_prints(dice, english):
    boards = boggle("roll", "--dice", dice, "--count", 20, "--seed", 1).stdout
    solutions = {board: english.solve(board) for board in boards.splitlines()}
    expected = "".join(f"{board}\t{found.score}\t{len(found.words)}\n" for board, found in solutions.items())
    assert boggle("score", "-", stdin=boards).stdout == expected


def test_score_reads_a_saved_file(words, write):
    result = boggle("score", write('\ufeffCATS\r\n\r\n ca/ts ;;\r\n;;\r\nc\ta\tt\ts\r\n"dogs"'), *words)
    assert result.stdout == "CATS\t3\t3\nca/ts\t3\t3\nc a t s\t3\t3\ndogs\t0\t0\n"


def test_a_column_of_remarks_on_a_board_is_pointed_out():
    assert "took 'checked', 'remarks' for what a die shows" in boggle("solve", "c,a,Remarks\nt,s,checked").stderr


def test_score_points_out_a_grid(words):
    result = boggle("score", "-", stdin="pers\nlatg\nsine\nters\n")
    assert "if they are the rows of one 4x4 board, use `boggle solve --file`" in result.stderr
    assert boggle("score", "-", stdin="pers\nlatg\nsine\n").stderr == ""
    assert "one 3x3 board" in boggle("score", "-", stdin="abc\nefg\nijk\n").stderr
    assert "took each" not in boggle("score", "-", stdin="# boards\ncats\n").stderr


def test_solve_points_out_lines_that_could_each_be_a_board():
    two = "perslatgsineters\nabcdefghijklmnop\n"
    assert "took its 2 lines as the rows of one board" in boggle("solve", "-", "--list", stdin=two).stderr
    assert boggle("solve", "-", "--size", "2x16", stdin=two).stderr == ""
    for one in two * 8, two.replace("\n", "/", 1), "pers\nlatg\nsine":
        assert boggle("solve", "-", stdin=one).stderr == ""


def test_a_list_that_is_not_plain_is_reported_and_a_plain_one_is_not(write):
    assert boggle("solve", "ca/ts", "--words", write("Word,Meaning\ncat,pet\n", "w.csv")).stderr.count("w.csv: ") == 3
    assert boggle("solve", "ca/ts", "--words", write("cat\n")).stderr == ""
    assert "the words start 'cat'" in boggle("words", write("cat\n")).stderr


@pytest.mark.parametrize("threads", [1, 3])
def test_score_prints_up_to_a_bad_line_and_names_it(words, threads):
    result = boggle("score", "-", "--threads", threads, *words, stdin="cats\n" * 20_000 + "\ncat\ncats\n")
    assert_refused(result, "line 20002", "square")
    assert result.stdout == "cats\t3\t3\n" * 20_000


def test_score_prints_up_to_a_line_that_is_not_utf_8_and_names_it(words, write):
    result = boggle("score", write(b"cats\n" * 20_000 + b"caf\xe9\ncats\n"), *words)
    assert_refused(result, "line 20001 is not UTF-8")
    assert result.stdout == "cats\t3\t3\n" * 20_000
    assert_refused(boggle("score", write("cats\n".encode("utf-16"))), "line 1 is not UTF-8")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["solve", "ca/ts", "--rules", "huge"], "classic"),
        (["solve", "ca/ts", "--words", "none.txt"], "none.txt"),
        (["solve", "ca/ts", "--size", "3x3"], "3x3"),
        (["solve", "--size", "9999x9999"], "too large"),
        (["solve", "--file", "."], "directory"),
        (["solve", __file__], "--file"),
        (["solve", "--min-length", "0"], "1 or more"),
        (["check", "ca/ts"], "word"),
        (["solve", "board.txt"], "--file"),
        (["score", "-", "--words", "-"], "only once"),
        (["roll", "--dice", "loaded"], "master"),
        (["score", "-", "--threads", "99999"], "1024"),
        (["score", "/dev/zero"], "too long"),
        (["frobnicate"], "solve"),
    ],
)
def test_bad_input(args, cause):
    assert_refused(boggle(*args), cause)


def test_a_closed_pipe_is_quiet():
    with subprocess.Popen([*BOGGLE, "roll", "--count", "1000000"], stdout=-1, stderr=-1) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples(command):
    assert f"examples:\n  boggle {command}" in boggle(command, "--help").stdout


def test_version_names_the_engine():
    assert "engine: python" in boggle("--version", env=os.environ | {"BOGGLE_ENGINE": "python"}).stdout


def test_solve_imports_nothing_heavy():
    program = "import sys, boggle.cli; boggle.cli.main(['solve', 'cats']); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"rich", "starlette", "numpy", "dask", "prompt_toolkit", "concurrent"} & set(modules)
