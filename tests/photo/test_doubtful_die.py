"""The referee scores no board that has a doubtful die, or that may lack a row."""

import pytest

from tests.photo.pictures import BOARD, BOARD_WITH_A_DOUBT, drawn, saved
from tests.support import boggle


@pytest.fixture
def referee(write):
    photo = write(saved(drawn(BOARD_WITH_A_DOUBT)), "table.png")
    return lambda typed="": boggle("referee", "--photo", photo, "ann=sing", "bo=zzz", stdin=typed)


def test_with_no_terminal_it_stops_and_prints_the_board(referee):
    result = referee()
    assert (result.returncode, result.stdout) == (2, "")
    assert "row 2, column 4" in result.stderr
    assert "in place of --photo" in result.stderr


def test_at_a_terminal_it_asks_until_it_has_a_face(referee, monkeypatch):
    monkeypatch.setattr("boggle.cli.photos.can_ask", lambda: True)
    result = referee("g h\n$\ng\n")
    assert "L  A  T  G" in result.stdout.replace("   ", "  ")
    assert result.stdout.endswith("ann wins.\n")
    assert referee("").returncode == 2


@pytest.fixture
def referee_of_a_part(write):
    """On a board whose last row, of blanks, is taken for buttons. Only that row gives Bo a word."""
    photo = write(saved(drawn(f"{BOARD}/? ? ? ?")), "table.png")
    return lambda *flags, typed="": boggle("referee", "--photo", photo, "ann=tin", "bo=zebra", *flags, stdin=typed)


def test_a_board_that_may_lack_a_row_is_not_scored(referee_of_a_part):
    result = referee_of_a_part()
    assert (result.returncode, result.stdout) == (2, "")
    assert "taken for buttons" in result.stderr
    assert "--size 4x4" in result.stderr


def test_a_given_size_says_that_the_board_is_whole(referee_of_a_part):
    assert referee_of_a_part("--size", "4x4").stdout.endswith("ann wins.\n")
    assert "which is not --size" in referee_of_a_part("--size", "5x4").stderr


@pytest.mark.parametrize(("typed", "status"), [("y\n", 0), ("\nwhat\n YES \n", 0), ("no\n", 2), ("N\n", 2), ("\n", 2)])
def test_at_a_terminal_it_asks_whether_the_board_is_whole(referee_of_a_part, monkeypatch, typed, status):
    monkeypatch.setattr("boggle.cli.photos.can_ask", lambda: True)
    result = referee_of_a_part(typed=typed)
    assert "Is that the whole board?" in result.stderr
    assert (result.returncode, "wins" in result.stdout) == (status, status == 0)
