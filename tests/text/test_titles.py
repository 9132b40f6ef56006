"""The rules that every reader of files shares, tried with data that is numbers and titles that are not."""

import pytest

from boggle import Board, Lexicon
from boggle.text.titles import Top, column_name, count_title_rows, find_heading


def rows_of(text):
    return [line.split() for line in text.split("/")]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("1/2", 0),
        ("/1/2", 0),
        ("TITLE/MORE/1", 2),
        ("/TITLE//1", 3),
        ("1/TITLE/2", 0),  # the data has begun
        ("doubtful/1", 0),
        ("doubtful//1", 2),
        ("TITLE/doubtful//1", 3),
        ("1//2", 0),
        ("TITLE/MORE", 1),  # something is always left, to be read or reported
        ("A/B/C/D/1", 3),
        ("", 0),
    ],
)
def test_titles_are_unlike_the_data_or_set_apart_from_it(text, count):
    def is_title(row, _below):
        return row[0].isupper()

    def are_titles_apart(above, _below):
        return all(cell.isalpha() for row in above for cell in row)

    assert count_title_rows(rows_of(text), 3, is_title=is_title, are_titles_apart=are_titles_apart) == count


def test_all_above_a_heading_is_titles_and_each_gets_a_note():
    rows = rows_of("Week 3//no word/1 cat")
    top = find_heading(rows, lambda number: "word" in rows[number])
    assert top == Top([["Week", "3"]], ["no", "word"], 3)
    assert top.notes == ["took 'Week 3' as a title"]
    assert find_heading(rows, lambda number: "title" in rows[number]) is None


def test_a_columns_name_is_read_without_its_emphasis():
    assert [column_name(cell) for cell in ("**Word**", "WORD:", "word_list")] == ["word", "word", "word list"]


def test_several_blank_lines_set_a_title_apart_as_one_does():
    assert list(Lexicon.parse("Pets\n\n\ncat,1\ndog,2\n")) == ["cat", "dog"]


def test_a_first_row_with_a_long_face_is_kept_below_titles():
    assert Board.parse("My list\nPets\n\ntion e\nn x\na b").rows[0] == ["tion", "e"]
