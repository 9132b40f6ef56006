"""Where the pages of a booklet's keys break, and how they are headed."""

import re

import pytest

from boggle import Lexicon, Solver
from boggle.workshop import Order, make
from boggle.workshop.printing import pages
from boggle.workshop.printing.typesetting import typeset
from boggle.workshop.puzzles.sheet import Sheet
from tests.workshop.printed import Printed

PETS = ["cat", "dog", "hen", "owl", "fox", "ant", "bee", "eel", "pig", "cow", "rat", "bat"]
SHAPES = [((6, 6), 5), ((5, 5), 7), ((4, 4), 1), ((8, 8), 12), ((4, 4), 0), ((10, 10), 4), ((6, 6), 5), ((5, 5), 3)]


@pytest.fixture(scope="module", params=["short", "long"])
def sheets(request):
    solver = Solver(Lexicon(PETS) if request.param == "short" else Lexicon.bundled("everyday"))
    made = [(make(solver, Order(size=size, include=PETS[:count]), seed=1), PETS[:count]) for size, count in SHAPES]
    return [Sheet.of(solution, solver.rules, "Pets", theme, solver.lexicon) for solution, theme in made]


@pytest.fixture(params=[("a4", False), ("letter", False), ("a4", True), ("letter", True)], ids=str)
def key_pages(request, sheets):
    layout = pages.Layout(paper=request.param[0], large_print=request.param[1])
    book = Printed(typeset("book", pages.document("Pets", sheets, [None] * len(sheets), layout).values))
    return book.texts[1 + len(sheets) :]


def test_only_a_page_that_goes_on_with_a_key_says_so(key_pages):
    for number, text in enumerate(key_pages[1:], 1):
        begun = " ".join(key_pages[:number]).count("Puzzle on page")
        head = f"Keys, going on from puzzle {begun} "
        starts_a_key = re.match(rf"(Keys )?{begun + 1}\. Pets", text.removeprefix(head))
        assert text.startswith(head) == (not starts_a_key), text


def test_no_page_ends_with_a_heading(key_pages):
    for text in key_pages:
        assert not re.search(r"(Puzzle on page \d+|number of letters\.|words \(\d+\)) \d+$", text), text
