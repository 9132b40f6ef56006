"""A booklet's table of themes, as editors save and type it."""

import pytest

from boggle import BoggleError
from boggle.workshop import Order
from boggle.workshop.puzzles.book import BookMaker
from boggle.workshop.puzzles.themes import read_themes

THEMES = [("Space, near and far", ["Saturn", "comet"], (4, 5), "easy"), ("Noël", ["Santa", "elf"], None, None)]


def read(text):
    table = read_themes(text)
    assert not any(theme.faults for theme in table.themes)
    return [(theme.title, theme.words, theme.size, theme.difficulty) for theme in table.themes]


@pytest.mark.parametrize(
    "text",
    [
        'title,words,size,difficulty\n"Space, near and far","Saturn, comet",4x5,easy\nNoël,Santa elf',
        "Title;Words;Size;Difficulty\r\nSpace, near and far;Saturn, comet;4 X 5;EASY\r\n;;;\r\nNoël;Santa,elf;;\r\n",
        "Level\tTheme words\tTheme\tGrid\nEasy\tSaturn; comet\tSpace, near and far\t4×5\n\tSanta  elf\tNoe\u0308l\t",
        'My book,,,\n\ntitle,words,size,difficulty\n"Space,\nnear and far","Saturn\ncomet",4x5,easy\n'
        'Noël,"Santa, elf,"',
        'title,size,difficulty,words\n"Space, near and far",4x5,easy,Saturn,comet\nNoël,,,Santa,elf',
        ',title,words,,size,difficulty,notes\n1,"Space, near and far",Saturn,comet,4x5,easy,new\n2,Noël,Santa,elf,,,',
        "sep=;\ntitle;word 1;word 2;size;difficulty\nSpace, near and far;Saturn;comet;4x5;easy\n"
        "title;word 1;word 2;size;difficulty\nNoël;Santa;elf",
        "| title | words | size | difficulty |\n|---|---|:-:|---|\n"
        "| Space, near and far | Saturn, comet | 4x5 | easy |\n"
        "| Noël | Santa elf | | |",
    ],
)
def test_each_form_gives_the_same_themes(text):
    assert read(text) == THEMES


def test_markdown_gives_its_titles_without_their_marks():
    table = "| title | words |\n|---|---|\n| **Space** | comet |\n| A \\| B | hive |"
    assert [theme[:2] for theme in read(table)] == [("Space", ["comet"]), ("A | B", ["hive"])]


def test_a_comma_that_may_be_a_titles_is_never_passed_over():
    table = read_themes('title,words\nSalt, pepper and spice,"cumin, clove"\nRed, White,flag')
    assert [theme.row for theme in table.themes if theme.faults] == [2]
    assert "put quotes round a cell that has commas" in table.themes[0].faults[0]
    assert table.notes == ["row 3 ('Red'): took the cells past the last heading as words"]


def test_a_phrase_that_is_split_is_noted():
    table = read_themes('title,words\nCities,"New York, Rome"\nPets,cat dog')
    assert table.notes == ["row 2 ('Cities'): split 'New York' at spaces; to hide a phrase whole, leave them out"]


def test_a_title_above_and_other_columns_are_noted():
    table = read_themes("Winter fun\ntitle,words,by\nSnow,frost,Ann")
    assert (table.title, table.themes[0].row) == ("Winter fun", 3)
    assert table.notes == [
        "'Winter fun', above the table, is the book's title, unless you give another",
        "ignored the columns 'by'",
    ]
    assert read_themes("# Exported today\n# By hand\ntitle,words\nSnow,frost").title is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ("Space,comet orbit", "no row has the headings title and words, and its first row is 'Space'"),
        ("title,words", "0 rows"),
        ("title,words\n" + "Space,comet\n" * 501, "from 1 to 500"),
        ("title,theme,words\na,b,comet", "'title', 'theme' could each be the title"),
    ],
)
def test_a_text_that_is_no_such_table_is_refused(text, cause):
    with pytest.raises(BoggleError, match=cause):
        read_themes(text)


def test_every_bad_word_and_row_is_named_at_once(english):
    rows = [
        "title,words,size,difficulty",
        "Fine,Saturn comet",
        "Robots,R2D2 ox droid ice-cream",
        "Space,saturn,mars,venus,pluto",
        ",comet,11x11",
        "Empty,,4x4,easy",
        "Tight,elephant,2x2",
        "Rude,shit",
    ]
    problems = BookMaker(english, Order(), None, 1, 10).problems(read_themes("\n".join(rows)))
    assert problems == [
        "row 3 ('Robots'): 'R2D2' is not a word of letters alone; 'ox' is too short: words need 3 letters; "
        "'ice-cream' is not a word of letters alone",
        "row 4 ('Space'): 'pluto' is under no heading; put quotes round a cell that has commas in it; "
        "'mars' is not a size; write rows x columns, such as 4x4; "
        "if it is one of the words, put quotes round them all; "
        "the difficulty is easy, medium, hard or empty, not 'venus'",
        "row 5: it has no title; 11x11 is too large for a book: the limit is 10x10",
        "row 6 ('Empty'): it has no words",
        "row 7 ('Tight'): 'elephant' needs 8 dice, and the board has 4",
        "row 8 ('Rude'): the family filter leaves out 'shit'",
    ]
