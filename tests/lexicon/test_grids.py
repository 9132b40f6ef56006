"""Lists whose words stand side by side, and tables in which only some columns are words."""

import pytest

from boggle import Lexicon, WordListError
from tests.support import assert_refused, boggle

SIX = ["barn", "crab", "goat", "moon", "star", "tide"]


@pytest.mark.parametrize(
    "text",
    [
        "goat,crab,moon\nbarn,tide,star",
        "GOAT\tCRAB\tMOON\nBARN\tTIDE\tSTAR",
        "Animals,,\ngoat,crab,moon\n,,\nbarn,tide,star",
        "Words;;\nGoat;Crab;Moon\nBarn;Tide;Star",
        "Farm,Sea,Space\ngoat,crab,moon\nbarn,tide,star",
        "Week 1,Week 2\ngoat,crab\nbarn,tide\nmoon,star",
        "List A,List B\nGOAT,CRAB\nBARN,TIDE\nMOON,STAR",
        "Farm,Sea\ngoat,crab\nbarn,tide\nmoon,\nstar,",
        "Word,Meaning,Word,Meaning\ngoat,animal,crab,animal\nbarn,shed,tide,flow\nmoon,rock,star,sun",
        "1,goat,4,crab\n2,barn,5,tide\n3,moon,6,star",
        "goat, crab, moon, barn,\ntide, star",
        "goat, crab, moon, barn, tide, and star.",
        "goat crab moon barn tide star",
        "goat crab moon\nbarn tide star",
        "goat    crab   moon\nbarn    tide   star",
        "Spelling words: goat, crab, moon, barn, tide, star",
        "My list\ngoat; crab; moon; barn; tide; star",
        "Week 1: goat, crab, moon\nWeek 2: barn, tide, star",
        "Week 1,goat,crab,moon\nWeek 2,barn,tide,star",
        'Theme,Words\nFarm,"goat, barn"\nSea,"crab, tide, moon, star"',
        "1. goat  4. crab\n2. barn  5. tide\n3. moon  6. star",
        "1. goat,4. crab\n2. barn,5. tide\n3. moon,6. star",
        "| goat | crab | moon |\n|---|---|---|\n| barn | tide | star |",
        "goat | crab | moon | barn | tide | star",
    ],
)
def test_every_word_of_a_grid_is_kept(text):
    lexicon = Lexicon.parse(text)
    assert (list(lexicon), bool(lexicon.notes)) == (SIX, True)


@pytest.mark.parametrize(
    "text",
    [
        "English,Spanish\ngoat,cabra\nmoon,luna",
        "Español,English,Français\ncabra,goat,chèvre\nluna,moon,lune",
        "goat,cabra,ziege\nmoon,luna,mond",
        "goat,noun,easy\nmoon,noun,hard",
        "Word,Synonym,Rhyme\ngoat,kid,boat\nmoon,satellite,spoon",
        "Thing,Meaning,Notes\ngoat,animal,new\nmoon,satellite,old",
        "Spelling words,Clue\ngoat,animal\nmoon,satellite",
        "goat,a farm animal,it bleats\nmoon,a satellite,it shines",
        "| No | Word | Meaning |\n|--|--|--|\n| 1 | **goat** | small, hairy |\n| 2 | moon | rock |",
    ],
)
def test_what_stands_beside_the_words_is_not(text):
    assert list(Lexicon.parse(text)) == ["goat", "moon"]


def test_two_words_on_a_line_are_both_kept():
    assert list(Lexicon.parse("goat, moon")) == ["goat", "moon"]


@pytest.mark.parametrize("text", ["hot,cold\nwet,dry\nbig,small", "Farm,Sea\ngoat,crab\nbarn,tide"])
def test_pairs_that_could_be_a_grid_are_refused(text):
    with pytest.raises(WordListError, match=r"--column 1.*--column all"):
        Lexicon.parse(text)


@pytest.mark.parametrize("columns", ["de", "C", "3", 3, [3], ("de",)])
def test_one_column_needs_no_list_round_it(columns):
    table = "id,en,de,fr,es\n1,cat,katze,chat,gato\n2,dog,hund,chien,perro"
    assert list(Lexicon.parse(table, columns=columns)) == ["hund", "katze"]


def test_a_table_with_no_heading_offers_only_numbers():
    with pytest.raises(WordListError, match=r"no column 'Sea'; give --column a number up to 2$"):
        Lexicon.parse("goat,crab\nbarn,tide", columns=["Sea"])


def test_a_column_is_named_by_its_heading_number_or_letter(write):
    pairs = write("Farm,Sea\ngoat,crab\nbarn,tide", "pairs.csv")
    for name in "sea", "2", "B":
        assert boggle("words", pairs, "--column", name, "--list").stdout.split() == ["crab", "tide"]
    for flags in ["--column", "all"], ["--column", "1", "--column", "2"]:
        assert boggle("words", pairs, *flags, "--list").stdout.split() == ["barn", "crab", "goat", "tide"]
    flags = "--words", write("cart\n"), "--add-words", pairs, "--column", "Sea", "--list"
    assert sorted(boggle("solve", "cat/brx", *flags).stdout.split()) == ["cart", "crab"]
    assert_refused(boggle("words", pairs, "--column", "Space"), "no column 'Space'", "'Farm', 'Sea'")
    assert_refused(boggle("solve", "ca/ts", "--column", "2"), "--column", "no such file was given")


@pytest.mark.parametrize(
    "text",
    [
        ",word\n0,cat\n1,dog",
        ",token\n5,cat\n9,dog",
        ",en,de\n0,cat,katze\n1,dog,hund",
        "Pets\n\n,word\n0,cat\n1,dog",
        "```\n,word\n0,cat\n1,dog\n```",
        ",word\n,cat\n1,dog\n2,dog",
        ",cat\n2,dog",
        ",cat\n2.,dog\n3.,dog",
        "\tcat\n3\tdog\n3\tdog",
        ",token\n2,cat\n0,dog",
        ",Spelling list,\n,Topic,Word\n1,pets,cat\n2,farm,dog",
        ",Unit 3\n#,Word\n1,cat\n2,dog",
        "Vocabulary\nUnit 1,Word\n1,cat\n2,dog",
        "Vocabulary\nWeek 1,Week 2\n1. cat,1. dog",
        "Topic,Word,Notes\npets,cat,1,\nfarm,dog,2,",
        '"topic" "word" "share"\n"1" "pets" "cat" 1e-04\n"2" "farm" "dog" NA',
        '"topic"\t"word"\n"1"\t"pets"\t"cat"\n"2"\t"farm"\t"dog"',
        '1 "cat"\n2 "dog"',
        "  word\n0  cat\n1  dog",
        '"","x"\n"1","cat"\n"2","dog"',
        '"word"\n"1" "cat"\n"2" "dog"',
        '"word" "count"\n"1" "cat" 5\n"2" "dog" 6.5',
        '"x"\n"1" "cat"\n"2" "dog"',
        "word\tcount\n1\tcat\t5\n2\tdog\t6",
        "count\tword\n1\t5\tcat\n2\t6\tdog",
        "meaning\tword\n1\tfeline\tcat\n2\tcanine\tdog",
        "Word,\n1,cat\n2,dog",
        "word\ncat,5\ndog,6",
        "week,word\n1,cat,a pet\n2,dog,a friend",
    ],
)
def test_row_numbers_need_no_heading_as_pandas_and_r_give_them_none(text):
    assert list(Lexicon.parse(text)) == ["cat", "dog"]


@pytest.mark.parametrize("text", [",word\n0,cat\n1,dog", "word\tcount\n1\tcat\t5\n2\tdog\t6"])
def test_a_column_beside_row_numbers_is_named_by_its_heading(text):
    assert list(Lexicon.parse(text, columns=["word"])) == ["cat", "dog"]
