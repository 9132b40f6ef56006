import re
from collections import deque

import pytest

from boggle import Board as PlainBoard
from boggle import BoardError, BoggleError, Lexicon
from boggle.compat.contest import Board
from boggle.compat.java_random import JavaRandom
from boggle.compat.lab import BogglePlayer
from boggle.wordsets import SearchTree, Trie
from tests.support import assert_refused, boggle, shared, table


def test_the_lab_player_through_a_game():
    player = BogglePlayer()
    assert player.getAllValidWords(3) is None
    player.setBoard(["C", "a", "T", "s"])
    assert player.getAllValidWords(3) is None
    assert player.isOnBoard("TAC") == [2, 1, 0]
    player.buildLexicon({"cats", "cat", "act", "at", "dog"})
    assert (player.isInLexicon("DOG"), player.isInLexicon("ca"), player.isOnBoard("dog")) == (True, False, None)
    assert player.getAllValidWords(0) == ["act", "at", "cat", "cats"]
    assert player.isOnBoard("Cat") == [0, 1, 2]
    assert player.getAllValidWords(3) == ["act", "cats"]
    player.setBoard("cats")
    assert player.getAllValidWords(3) == ["act", "cat", "cats"]
    player.buildLexicon(set())
    assert player.getAllValidWords(3) == []


def test_lab_faces_are_literal_strings():
    player = BogglePlayer()
    player.setBoard(["Q", "ING", "R2 D2", "s"])
    assert [player.isOnBoard(word) for word in ("qing", "quing", "in", "r2 d2s", "")] == [
        [0, 1],
        None,
        None,
        [2, 3],
        None,
    ]
    with pytest.raises(BoardError, match="square"):
        player.setBoard(["a"] * 5)
    player.setBoard(player.getCustomBoard())
    assert player.isOnBoard("quest") == [0, 1, 2, 3]


@pytest.mark.parametrize("structure", [None, Trie, SearchTree])
@pytest.mark.parametrize("case", table("contest_seeds.tsv"), ids=lambda case: case["seed"])
def test_a_seed_gives_javas_board_and_its_words(case, structure):
    board = Board(int(case["seed"]), shared("wordlists/american-english"), structure=structure)
    assert PlainBoard.parse(str(board)) == PlainBoard.parse(case["board"])
    words = board.allWords()
    assert words == deque(sorted(word.upper() for word in words))
    assert (len(words), Board.countPoints(words)) == (int(case["words"]), int(case["points"]))


def test_java_random_at_the_edges():
    """The figures are from OpenJDK 17. The largest bound makes about half of all draws start again."""
    draws = {
        -9223372036854775808: [0, 13, 516548029, 663681053, 251269761],
        9223372036854775807: [5, 7, 26349579, 894294477, 857465478],
    }
    for seed, expected in draws.items():
        random = JavaRandom(seed)
        assert [random.next_int(bound) for bound in (6, 16, 2**30 + 1, 2**30 + 1, 2**30 + 1)] == expected
    with pytest.raises(BoggleError, match="long"):
        JavaRandom(2**63)


def test_the_contest_list_is_words_then_the_folders_then_the_bundled_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert len(Board(0).allWords()) > 300
    (tmp_path / "american-english").write_text("quote\na\n")
    assert list(Board(0).allWords()) == ["A", "QUOTE"]
    assert list(Board(0, ["rat"]).allWords()) == list(Board(0, Lexicon(["rat"])).allWords()) == ["RAT"]


@pytest.mark.parametrize("flags", [[], ["--structure", "trie"], ["--structure", "bst"]])
def test_one_player(write, flags):
    printed = boggle("one-player", 0, *flags, cwd=write("quote\na\nzoo\n", "american-english").parent).stdout
    box = "╭───────────╮\n│ T QuO T E │\n│ M T O R A │\n│ G W N R A │\n│ O I S E U │\n│ I R N L T │\n╰───────────╯\n"
    assert re.fullmatch(box + r"\nA\nQUOTE\n2 points\n\d+\.\d+ seconds\n", printed)


def test_one_player_takes_any_long():
    assert "│ O T Y P N │" in boggle("one-player", -1).stdout
    assert_refused(boggle("one-player", 2**63), "long")


def test_the_lab_player_folds_no_accent():
    player = BogglePlayer()
    player.buildLexicon(["café", "face"])
    player.setBoard(["c", "a", "f", "e"])
    assert (player.isInLexicon("cafe"), player.isOnBoard("café"), player.getAllValidWords(4)) == (False, None, ["face"])
