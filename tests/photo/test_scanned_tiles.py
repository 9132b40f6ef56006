"""What the commands do with a scan that has bonuses and special faces. The scans are given, so no model is run."""

import json
import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle.board import Board
from boggle.board.tiles import BONUSES, with_bonus
from boggle.cli import photos
from tests.photo.scans import LETTERS, scan_of
from tests.support import boggle, examples

TILES = "c e:3l h/u|l over- t/q:2l qu:3w -ic"


@pytest.fixture
def scanned(monkeypatch):
    """Sets what any picture is read as."""
    return lambda *read, **doubts: monkeypatch.setattr(photos, "scan_file", lambda _: scan_of(*read, **doubts))


@pytest.fixture
def answering(monkeypatch):
    """Runs the referee as at a terminal."""
    monkeypatch.setattr(photos, "can_ask", lambda: True)
    return lambda typed, *flags: boggle("referee", "--photo", "a.png", "ann=the", "--json", *flags, stdin=typed)


def faces_in(result):
    return [face for row in json.loads(result.stdout)["board"] for face in row]


def hinted_board(result):
    (argument,) = shlex.split(next(line for line in result.stderr.splitlines() if "'" in line).rpartition(": ")[2])
    return argument


def test_a_doubt_names_the_letters_or_the_bonus(scanned):
    scanned(TILES, letters=[1, 3, 6], bonuses=[0, 6, 7])
    result = boggle("scan", "a.png", "--json")
    assert list(json.loads(result.stdout)) == ["board", "confidence", "doubtful", "corners"]
    assert [line.removeprefix("boggle: check ") for line in result.stderr.splitlines()[:5]] == [
        "row 1, column 1: it was read as C with no bonus, and its bonus is in doubt",
        "row 1, column 2: it was read as E with 3L, and its letters are in doubt",
        "row 2, column 1: it was read as U|L, and its letters are in doubt",
        "row 3, column 1: it was read as Q with 2L, and its letters and its bonus are in doubt",
        "row 3, column 2: it was read as Qu with 3W, and its bonus is in doubt",
    ]


FACES = st.builds(with_bonus, st.sampled_from(LETTERS), st.sampled_from(["", "", *BONUSES]))
BOARDS = st.integers(3, 5).flatmap(
    lambda cols: st.lists(st.lists(FACES, min_size=cols, max_size=cols), min_size=3, max_size=5)
)


@examples(500)
@given(BOARDS, st.sampled_from(["en", "fr", "de", "es"]), st.booleans())
def test_the_grid_and_the_hint_are_read_back_whatever_the_flags(rows, language, plain_q):
    board = Board(rows)
    for text in board.to_grid(), *shlex.split(photos._as_argument(board)):
        assert Board.parse(text, language=language, plain_q=plain_q) == board


@pytest.mark.parametrize("flags", [(), ("--language", "fr"), ("--plain-q",)])
def test_the_hint_can_be_pasted_into_a_command(scanned, flags):
    board = "-he ? qu/u|l q e:3l/a b c"  # -h is a flag
    scanned(board, letters=[0])
    for command in ["scan", "a.png"], ["referee", "--photo", "a.png", "ann=cab", *flags]:
        hint = hinted_board(boggle(*command))
        assert faces_in(boggle("solve", hint, "--json", *flags)) == list(scan_of(board).board.faces)


@pytest.mark.parametrize(
    ("typed", "face"),
    [
        ("", "e:3l"),
        ("A", "a:3l"),
        ("TION", "tion:3l"),
        ("U/L", "u|l:3l"),
        ("over-", "over-:3l"),
        ("Ñ", "ñ:3l"),
        ("?", "?:3l"),
        ("q", "qu:3l"),
        ("q_|x", "q|x:3l"),
        (".", "."),
        ("-ic:DW", "-ic:2w"),
        ("no:none", "no"),
        ("2l\n", "e:2l"),
        ("DL\n", "e:2l"),
        ("tw\ns", "s:3w"),
        ("none\n", "e"),
        ("yes\nNo\nwrong\n2x\ns:2x\na|b|c\n-\n.:2l\ns", "s:3l"),
    ],
)
def test_an_answer_keeps_the_half_that_it_leaves_out(scanned, answering, typed, face):
    scanned(TILES, letters=[1])
    assert faces_in(answering(f"{typed}\n"))[:3] == ["c", face, "h"]


def test_each_half_that_is_in_doubt_is_asked_about(scanned, answering):
    scanned(TILES, letters=[0], bonuses=[0, 1])
    assert faces_in(answering("s\n2w\nnone\n"))[:2] == ["s:2w", "e"]
    stopped = answering("s\n2w\n")
    assert stopped.returncode == 2
    assert hinted_board(stopped).startswith("3 3/S:2w E:3l H/")
    assert stopped.stderr.count("check row") == 1


def test_an_answer_of_q_is_plain_where_the_boards_text_has_it_so(scanned, answering):
    scanned(TILES, letters=[0])
    assert faces_in(answering("q\n", "--language", "fr"))[0] == "q"
    assert faces_in(answering("q\n", "--plain-q"))[0] == "q"


@pytest.mark.parametrize("board", [["--photo", "a.png"], ["c a:2l t/s e r/x x x"]])
@pytest.mark.parametrize("command", [["solve"], ["check", "cat"], ["referee", "ann=cat"], ["play"]])
def test_a_board_with_bonuses_offers_the_tiles_rules(scanned, command, board):
    scanned("c a:2l t/s e r/x x x")
    name, *rest = command
    assert boggle(name, *board, *rest).stderr.count("--rules tiles") == 1
    assert "tiles" not in boggle(name, *board, *rest, "--rules", "tiles").stderr


def test_a_scan_offers_them_only_for_bonuses(scanned):
    scanned(TILES)
    assert boggle("scan", "a.png").stderr.count("--rules tiles") == 1
    scanned("c a t/u|l over- t/x x x")
    assert boggle("scan", "a.png").stderr == ""


@pytest.mark.parametrize(
    ("board", "flags", "word"),
    [
        ("a ñ o", ["--language", "es"], "año"),
        ("b ä r", ["--language", "de"], "bär"),
        ("f u ß", ["--language", "de"], "fuß"),
        ("é t é", ["--language", "fr"], "été"),
        ("œ u f", ["--language", "fr"], "œuf"),
        ("ñ é t", [], "net"),
        ("b ä r", [], "bar"),
    ],
)
def test_an_accented_face_is_matched_as_the_language_has_it(scanned, board, flags, word):
    scanned(f"{board}/x x x/x x x")
    assert boggle("check", "--photo", "a.png", word, *flags).returncode == 0


def test_turkish_capitals_become_turkish_small_letters(scanned, write):
    scanned("k I z/İ:2l l I|İ/x x x", letters=[0])
    turkish = ["--language", "tr", "--words", write("kız\nkil\n"), "--json"]
    from_photo = boggle("solve", "--photo", "a.png", *turkish)
    assert faces_in(from_photo)[:6] == ["k", "ı", "z", "i:2l", "l", "ı|i"]
    for text in hinted_board(from_photo), boggle("scan", "a.png").stdout:
        assert boggle("solve", "-", *turkish, stdin=text).stdout == from_photo.stdout
