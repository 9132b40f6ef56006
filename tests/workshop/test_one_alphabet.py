"""A made board has one alphabet, since a Greek capital can look just like a Latin one."""

import json
import unicodedata

import pytest

from boggle import Lexicon, Solver
from boggle.workshop import ImpossibleOrderError, Order, make
from tests.support import assert_refused, boggle

GREEK = ["γάτα", "νερό", "ήλιος", "θάλασσα", "μήλο", "σπίτι"]


def scripts(faces):
    return {unicodedata.name(face[0]).split()[0] for face in faces}


@pytest.mark.parametrize(
    ("theme", "script"),
    [(GREEK[:2], "GREEK"), (["кошка", "дом"], "CYRILLIC"), (["שלום"], "HEBREW"), (["किताब"], "DEVANAGARI")],
)
@pytest.mark.parametrize("fit", [False, True])
def test_the_other_dice_are_in_the_alphabet_of_the_theme(english, theme, script, fit):
    made = make(english, Order(size=(5, 5), include=theme, fit=fit, fair=True), seed=1)
    assert scripts(made.board.faces) == {script}
    assert made.words == sorted(theme)


@pytest.mark.parametrize(("theme", "script"), [([], "GREEK"), (GREEK[:1], "GREEK"), (["otter"], "LATIN")])
@pytest.mark.parametrize("strays", [[], ["wifi"]])
def test_a_list_gives_only_its_letters_of_that_alphabet(theme, script, strays):
    made = make(Solver(Lexicon(GREEK + strays)), Order(size=(8, 8), include=theme), seed=1)
    assert scripts(made.board.faces) == {script}


@pytest.mark.parametrize(
    ("theme", "cause"),
    [(["cat", "νερό"], "'cat' is Latin and 'νερό' is Greek"), (["к\x6fт"], "is Cyrillic and 'o' is Latin")],
)
def test_a_theme_of_two_alphabets_is_refused(english, theme, cause):
    with pytest.raises(ImpossibleOrderError, match=cause):
        make(english, Order(include=theme), seed=1)


@pytest.mark.parametrize("theme", [["ねこ好き", "ラーメン"], ["Hawai\u02bbi", "Łódź"]])
def test_what_one_language_writes_is_one_alphabet(english, theme):
    assert make(english, Order(size=(5, 5), include=theme), seed=1)


def test_words_that_the_list_cannot_give_are_refused_at_once():
    assert_refused(boggle("make", "--include", "νερό", "--min-words", 9), "the list has only 0", "Greek")


def test_a_book_has_an_alphabet_for_each_puzzle(write):
    table = write("title,words\nGreek,νερό μήλο\nPets,cat dog\n", "themes.csv")
    result = boggle("book", table, "--json", "--seed", 1)
    boards = [puzzle["board"] for puzzle in json.loads(result.stdout)["puzzles"]]
    assert [scripts(face for row in board for face in row) for board in boards] == [{"GREEK"}, {"LATIN"}]
    assert "no Greek words" in result.stderr
