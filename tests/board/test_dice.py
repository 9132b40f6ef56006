from collections import Counter

import pytest

from boggle import DiceError, DiceSet
from boggle.board.dice import NAMED_SETS

DICE = [tuple("aaeegn"), tuple("abbjoo"), ("h", "i", "m", "n", "qu", "u"), tuple("eio...")]


@pytest.mark.parametrize(
    "text",
    [
        "AAEEGN ABBJOO HIMNQuU EIO###",
        "\ufeffaaeegn\r\nabbjoo\r\n\r\nhimnqu\r\neio...\r\n",
        "aaeegn,abbjoo\nhimnquu,eio###\n",
        "Aaeegn\nAbbjoo\nHimnqu\nEio###",
        "A A E E G N\nA B B J O O\nH I M N Qu U\nE I O # # #",
        "My own dice\na;a;e;e;g;n\na;b;b;j;o;o\nh;i;m;n;qu;u\ne;i;o;.;.;.\n;;;;;\n",
        "Report\nMade for Tuesday\n\nAAEEGN\nABBJOO\nHIMNQU\nEIO###",
        "Export\nA,A,E,E,G,N\nA,B,B,J,O,O\nH,I,M,N,Qu,U\nE,I,O,#,#,#",
        "My dice\nAAEEGN ABBJOO\nHIMNQuU EIO###",
        "1,2,3,4,5,6,Remarks\nA,A,E,E,G,N,new\nA,B,B,J,O,O,\nH,I,M,N,Qu,U,has Qu\nE,I,O,#,#,#,x",
        "A,A,E,E,G,N,ok\nA,B,B,J,O,O,worn\nH,I,M,N,Qu,U,rare\nE,I,O,#,#,#,new",
        "A,A,E,E,G,N,\nA,B,B,J,O,O,lost in May\nH,I,M,N,Qu,U,\nE,I,O,#,#,#,",
        "Die;Face 1;Face 2;Face 3;Face 4;Face 5;Face 6\n1;A;A;E;E;G;N\n2;A;B;B;J;O;O\n3;H;I;M;N;Qu;U\n4;E;I;O;#;#;#",
        "Die,Letters,Notes\n1,AAEEGN,vowels\n2,ABBJOO,\n3,HIMNQuU,\n4,EIO###,blocks",
        "AAEEGN\tvowels\nABBJOO\tcommon\nHIMNQuU\trare\nEIO###\tblocks",
        "| Die | Faces |\n|---|---|\n| 1 | A A E E G N |\n| 2 | A B B J O O |\n| 3 | H I M N Qu U |\n"
        "| 4 | E I O # # # |",
        "Report\nMade on,Tuesday\n\nDie,Letters\n1,AAEEGN\n2,ABBJOO\n3,HIMNQuU\n4,EIO###",
        "```\nAAEEGN\nABBJOO\nHIMNQuU\nEIO###\n```",
        "Dice\n\nAAEEGN\nABBJOO\nHIMNQU\nEIO###",
    ],
)
def test_dice_files(write, text):
    assert list(DiceSet.load(write(text)).dice) == DICE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no dice"),
        ("Die,Letters\n1,To do\n2,ABBJOO\n3,ACHOPS", "line 2"),
        ("AAEEGN vowels\nABBJOO", "line 1 ends in 'vowels'"),
        ("AAEEGN,ABBJOO\nACHOPS,AFFKP", "5 faces"),
        ("AAEEGN\n" * 16 + "\n" + "ABBJOO\n" * 9, "2 sets of dice.*line 18"),
        ("Old\n" + "AAEEGN\n" * 16 + "\nMaster\n" + "ABBJOO\n" * 25, "2 sets of dice"),
        ("AAEEGN ABBJOO ACHOPS AFFKPS\n\nAAEEGN ABBJOO ACHOPS AFFKPS", "2 sets of dice"),
        ("Classic,Master\n" + "AAEEGN,ABBJOO\n" * 16, "2 sets of dice.*'Classic', 'Master'"),
        ("AAEEG\nABBJOO\nACHOPS\nAFFKPS", "line 1: the die 'AAEEG' has 5 faces"),
        ("AAEEGN ABBJ0O ACHOPS AFFKPS", "line 1 has '0'"),
    ],
)
def test_bad_dice_files(write, text, cause):
    with pytest.raises(DiceError, match=cause):
        DiceSet.load(write(text))


def test_blank_lines_may_part_the_rows_of_one_set(write):
    assert DiceSet.load(write(("AAEEGN\n" * 4 + "\n") * 4)).size == (4, 4)


def test_the_real_sets():
    sets = {name: DiceSet.load(name) for name in NAMED_SETS}
    sides = {"new": 4, "classic": 4, "big": 5, "master": 5, "super": 6, "french": 4, "italian": 4}
    assert {name: dice.size[0] for name, dice in sets.items()} == sides
    assert {len(die) for dice in sets.values() for die in dice.dice} == {6}
    assert ("an", "er", "he", "in", "qu", "th") in sets["super"].dice
    assert tuple("abjmoq") in sets["french"].dice


def test_a_seed_always_rolls_the_same_boards():
    assert [str(DiceSet.load().roll(1, index=index)) for index in (0, 10**12)] == [
        "wbrl/trcs/nneu/iwst",
        "gjrx/usye/hief/eitt",
    ]


def test_every_die_is_used_before_any_is_used_again():
    dice = DiceSet("abc")
    assert sorted(Counter(dice.roll(5, size=(2, 4)).faces).values()) == [2, 3, 3]
    assert len(set(dice.roll(5, size=(1, 2)).faces)) == 2
    with pytest.raises(DiceError, match="square"):
        dice.roll()


def test_rolls_are_fair():
    dice = DiceSet(["ab", "cd", "ef", "gh"])
    counts = Counter(pair for index in range(8000) for pair in enumerate(dice.roll(0, index=index).faces))
    assert len(counts) == 32
    assert all(880 < count < 1120 for count in counts.values())
