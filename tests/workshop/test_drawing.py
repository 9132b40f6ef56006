"""A board and its paths, as the HTML and the PDF draw them."""

import re
from xml.etree import ElementTree

import pytest

from boggle import Rules, Solver
from boggle.workshop.printing import pages
from boggle.workshop.printing.drawing import Text, draw_paths
from boggle.workshop.printing.sheet_html import html_of
from boggle.workshop.printing.typesetting import typeset
from boggle.workshop.puzzles.sheet import Sheet
from tests.workshop.printed import Printed


def sheet_of(english, board, rules, *theme):
    solver = Solver(english.lexicon, rules)
    return Sheet.of(solver.solve(board), solver.rules, "", theme, None)


def images_in(sheet):
    """The puzzle's board, and then the key's."""
    return [ElementTree.fromstring(svg) for svg in re.findall("<svg.*?</svg>", html_of(sheet))]


def pdf_of(sheet):
    return Printed(typeset("sheet", pages.document("", [sheet], [None], pages.Layout()).values))


@pytest.fixture
def torus(english, write):
    """CAT steps across the edge, and then to the die beside it."""
    return sheet_of(english, "atxc/xxxx/xxxx", Rules.load(write('adjacency = "torus"', "torus.toml")), "cat")


def test_the_html_dashes_a_step_across_the_edge_of_a_torus(torus):
    _, key = images_in(torus)
    assert ["stroke-dasharray" in line.attrib for line in key.iter("line")] == [True, False]


def test_the_pdf_dashes_it_too(torus):
    assert pdf_of(torus).dashed_lines(2) == 1


def test_both_have_each_letter_bonus_and_value_as_text(english):
    sheet = sheet_of(english, "c:3w a/. t", "tiles")
    texts = [text.text for text in images_in(sheet)[0].iter("text")]
    assert texts == ["C", "3W", "3", "A", "1", "T", "1"]
    assert "".join(texts) in pdf_of(sheet).texts[0].replace(" ", "")


def test_a_blocked_cell_is_black_and_is_read_out(english):
    board, _ = images_in(sheet_of(english, "ca/.t", "classic"))
    assert [die.get("fill") for die in board.iter("rect")] == ["none", "none", "#000000", "none"]
    assert board.get("aria-label") == "C A / . T"


def test_a_large_boards_key_shows_the_part_with_the_path(english):
    (drawing,) = draw_paths(sheet_of(english, "xxxxxxx/" * 5 + "xxxxxca/xxxxxxt", "classic", "Cat"))
    assert (drawing.rows, drawing.cols, drawing.caption, drawing.start) == (5, 5, "Cat", "row 6, col. 6")
    on_path = [(shape.text, shape.x, shape.y) for shape in drawing.shapes if isinstance(shape, Text) and shape.bold]
    assert on_path == [("C", 350, 350), ("A", 450, 350), ("T", 450, 450)]


def test_a_large_boards_key_is_whole_if_there_is_no_theme(english):
    (drawing,) = draw_paths(sheet_of(english, "xxxxxxx/" * 7, "classic"))
    assert (drawing.rows, drawing.cols, drawing.start) == (7, 7, "")


def test_the_html_has_no_style_but_the_one_that_its_policy_allows(torus):
    assert re.findall(r"<style|style=", html_of(torus)) == ["<style"]
