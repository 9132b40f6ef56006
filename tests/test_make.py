import json

import pytest

from boggle import Lexicon, Solver
from boggle.lexicon.family import is_offensive
from boggle.workshop import ImpossibleOrderError, Order, OrderNotMetError, make
from tests.support import assert_refused, boggle


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "order",
    [
        Order(size=(5, 5), include=["Planet", "orbit", "quasar"], min_words=150, max_words=300),
        Order(size=(3, 4), include=["otter"], avoid=["rot", "toe"], min_score=60, max_score=62, every_die=True),
        Order(size=(3, 3), include=["strain", "rinse", "tears", "stain"]),
        Order(size=(9, 9), include=["qat"], max_words=200),
        Order(min_words=700),
    ],
)
def test_the_whole_order_is_met(english, order, seed):
    made = make(english, order, seed=seed, seconds=100)
    words = [word for word in english.solve(made.board).words if not is_offensive(word)]
    assert (made.words, made.board.size) == (words, order.size)
    assert {word.lower() for word in order.include} <= set(words)
    assert not set(order.avoid) & set(words)
    assert order.min_words <= len(words) <= (order.max_words or len(words))
    assert order.min_score <= made.score <= (order.max_score or made.score)
    assert not order.every_die or len(set().union(*made.paths.values())) == len(made.board.faces)
    assert make(english, order, seed=seed, seconds=100) == made


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (Order(size=(2, 2), include=["otter"]), "needs 5 dice"),
        (Order(size=(2, 2), include=["cat", "dog"]), "6 dice between them"),
        (Order(size=(1, 3), include=["cat", "act"]), "cannot all fit"),
        (Order(include=["xyzzyx"]), "not in the word list"),
        (Order(include=["at"]), "too short"),
        (Order(include=["shit"]), "family filter"),
        (Order(include=["star"], avoid=["rat"]), "holds 'rat' too"),
        (Order(min_words=9, max_words=8), "at least 9 and at most 8"),
        (Order(include=["stars"], max_words=2), "more than 2"),
        (Order(min_words=10**6), "has only"),
    ],
)
def test_an_impossible_order_says_which_part(english, order, cause):
    with pytest.raises(ImpossibleOrderError, match=cause):
        make(english, order)


def test_a_hard_order_is_never_passed_off_as_met(engine):
    with pytest.raises(OrderNotMetError, match=r"time limit.*not 2 or more") as refusal:
        make(Solver(Lexicon(["cat", "dog"]), engine=engine), Order(size=(2, 2), min_words=2), seconds=0.1)
    assert len(refusal.value.closest.words) < 2


def test_the_command_and_its_sheet(tmp_path):
    sheet = tmp_path / "sheet.html"
    made = json.loads(boggle("make", "--include", "otter, river", "--sheet", sheet, "--title", "<x>", "--json").stdout)
    page = sheet.read_text()
    assert all(entry["word"] in page.partition("Answer key")[2] for entry in made["words"])
    assert ("<x>" in page, "otter" in page.partition("Answer key")[0]) == (False, False)
    failed = boggle("make", "--min-words", 5000, "--seconds", 0.1)
    assert (failed.returncode, failed.stdout, "time limit" in failed.stderr) == (1, "", True)
    assert_refused(boggle("make", "--sheet", tmp_path / "none" / "sheet.html"), "cannot write")
