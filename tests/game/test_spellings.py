"""Of spellings that fold together, the one that the user gave is the one shown."""

import json

import pytest

from boggle import Board, Lexicon, Solver
from boggle.game import Clock, Player, Puzzle, Round, review
from boggle.workshop import Order, make
from tests.support import FakeTime, boggle

FRENCH = Lexicon(["tété", "tête", "tète", "été"], language="fr")


@pytest.mark.parametrize(
    ("code", "listed", "theme", "shown"),
    [("fr", "tété tête", "Tête", "tête"), ("de", "Masse Maße", "Maße", "maße"), ("fr", "tété tête", "tete", "tété")],
)
def test_a_theme_word(code, listed, theme, shown):
    made = make(Solver(Lexicon(listed.split(), language=code)), Order(size=(2, 3), include=[theme]), seed=1)
    assert made.words == list(made.points) == list(made.paths) == [shown]


def test_a_theme_word_on_the_sheet(write, tmp_path):
    flags = "--language", "fr", "--words", write("tété\ntête\n"), "--sheet", tmp_path / "sheet.html", "--json"
    printed = boggle("make", "--include", "tête", *flags).stdout
    assert [entry["word"] for entry in json.loads(printed)["words"]] == ["tête"]
    assert "<u>tête</u>" in (tmp_path / "sheet.html").read_text(encoding="utf-8")


def test_a_checked_word():
    solver = Solver(FRENCH)
    assert [solver.check("te/et", word).word for word in ("TÊTE", "tète", "tete")] == ["tête", "tète", "tété"]


def test_an_added_word():
    amended = FRENCH.amended(add=["Tête"], ban=["ete"])
    assert (list(amended), Solver(amended).check("te/et", "tète").word) == (["tête"], "tète")


def test_an_entered_word_is_still_one_word():
    puzzle = Puzzle.solved(Solver(FRENCH), Board.parse("te/et"))
    round_ = Round(puzzle, [Player("ann"), Player("bo")], Clock(FakeTime(), None))
    entries = [round_.enter(*entry) for entry in [("ann", "TÊTE"), ("ann", "tète"), ("bo", "tete")]]
    assert [(entry.word, entry.accepted) for entry in entries] == [("tête", True), ("tète", False), ("tété", True)]
    round_.finish()
    restored = Round.restored(round_.snapshot(), FakeTime())
    assert [[answer.word for answer in standing.struck] for standing in restored.standings()] == [["tête"], ["tété"]]
    assert [answer.word for answer in review.missed(puzzle, restored.found("ann"))] == ["été"]
