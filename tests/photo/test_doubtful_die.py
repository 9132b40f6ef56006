"""The referee scores no board that has a doubtful die."""

import pytest

from tests.photo.pictures import BOARD_WITH_A_DOUBT, drawn, saved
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
    monkeypatch.setattr("boggle.cli.photos._can_ask", lambda: True)
    result = referee("g h\n$\ng\n")
    assert "L  A  T  G" in result.stdout.replace("   ", "  ")
    assert result.stdout.endswith("ann wins.\n")
    assert referee("").returncode == 2
