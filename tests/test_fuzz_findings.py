import pytest

from boggle import Board, Lexicon


@pytest.mark.parametrize(("rows", "code"), [([["ı\u0301"]], "tr"), ([["\u1100", "\u1161"], ["a", "b"]], "en")])
def test_letters_that_fuse_still_read_back(rows, code):
    board = Board(rows, language=code)
    assert Board.parse(board.to_grid(), language=code) == Board.parse(str(board), language=code) == board


def test_a_letter_with_two_accents_folds_all_the_way():
    assert "u" in Lexicon(["u\u0301\u0301"], language="es")
