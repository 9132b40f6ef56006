"""Themes as teachers, spreadsheets and chat assistants lay them out."""

import json

import pytest

from boggle import BoggleError
from boggle.workshop.puzzles.themes import read_themes
from tests.support import CASES, boggle

FARM_AND_SEA = [("Farm", ["goat", "barn", "hay"]), ("Sea", ["crab", "tide"])]


def read(text, columns=()):
    themes = read_themes(text, columns=columns).themes
    assert not any(theme.faults for theme in themes)
    return [(theme.title, [word.lower() for word in theme.words]) for theme in themes]


def book(write, text, *flags):
    result = boggle("book", write(text, "t.csv"), "--json", "--seed", 1, *flags)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)["puzzles"], result.stderr


@pytest.mark.parametrize("case", json.loads((CASES / "themes.json").read_bytes()), ids=lambda case: case["about"])
def test_sample(write, case):
    puzzles, _ = book(write, case["text"], *case.get("flags", []))
    assert {puzzle["title"]: sorted(puzzle["theme"]) for puzzle in puzzles} == case["themes"]


@pytest.mark.parametrize(
    "text",
    [
        # A row for each word
        "Word;Topic\ngoat;Farm\ncrab;Sea\nbarn;farm\ntide;Sea\nhay;Farm",
        "Theme,Word\nFarm,\n,goat\n,barn\n,hay\n\nSea,\n,crab\n,tide",
        'Theme,Word\nFarm,goat\n",barn\n",hay\nSea,crab\n",tide',
        "No,Category,Vocabulary,Clue\n1,Farm,goat,It bleats\n2,Farm,barn,A big shed\n"
        "3,Farm,hay,\n4,Sea,crab,\n5,Sea,tide,",
        "Week,Theme,Word\n1,Farm,goat\n1,Farm,barn\n1,Farm,hay\n2,Sea,crab\n2,Sea,tide",
        "Gruppe;Begriff\nFarm;goat\nFarm;barn\nFarm;hay\nSea;crab\nSea;tide",
        "Farm,goat\nFarm,barn\nFarm,hay\nSea,crab\nSea,tide",
        "Farm,goat\n,barn\n,hay\nSea,crab\n,tide",
        "goat,Farm\nbarn,Farm\nhay,Farm\ncrab,Sea\ntide,Sea",
        # A column for each theme
        "Our book,\n,\nFarm,Sea\ngoat,crab\nbarn,tide\nhay,",
        "Farm\t\tSea\nGOAT\t\tCRAB\nBARN\t\tTIDE\nHAY",
        ",Farm,Sea\n1,goat,crab\n2,barn,tide\n3,hay,",
        "Theme,Farm,Sea\nWord 1,goat,crab\nWord 2,barn,tide\nWord 3,hay,",
        'Farm,Sea\n"goat, barn, hay","crab, tide"',
        "Here you are:\n\n| **Farm** | **Sea** |\n|---|---|\n| goat | crab |\n| barn | tide |\n| hay | |\n\nEnjoy!",
        "Year 3,Autumn term\n\nFarm,Sea\ngoat,crab\nbarn,tide\nhay,",
        "Farm,Sea\n1. goat,1. crab\n2. barn,2. tide\n3. hay,",
        # A row for each theme
        'Unit,Key vocabulary,Number of words\nFarm,"goat, barn, hay",3\nSea,"crab, tide",2',
        "Thema;Wörter\nFarm;goat, barn, hay\nSea;crab, tide",
        "Place;Things to find\nFarm;goat, barn, hay\nSea;crab, tide",
        'Farm,"goat, barn, hay"\nSea,"crab, tide"',
        "Farm,goat barn hay\nSea,crab tide",
        "Farm,goat,barn,hay\nSea,crab,tide",
        "Theme,1,2,3\nFarm,goat,barn,hay\nSea,crab,tide,",
        "Sure!\n\n| Theme | Words |\n|--|--|\n| Farm | goat, barn, hay |\n| Sea | crab, tide |\n\nHave fun!",
        # Headings and lists
        "Farm\n====\ngoat\nbarn\nhay\n\nSea\n---\ncrab\ntide",
        "Farm\n\nGoat\nBarn\nHay\n\nSea\n\nCrab\nTide",
        "Our book\n\nFarm\nGoat\nBarn\nHay\n\nSea\nCrab\nTide",
        "Farm\ngoat barn hay\nSea\ncrab tide",
        "1. **Farm**\n   goat, barn, hay\n2. **Sea**\n   crab, tide",
        "## Farm\n*Words about the farm.*\n- [ ] goat\n-barn\n-hay\n## Sea\n**Words:** crab, tide",
        "# Our book\n\n## Farm\n- goat\n- barn\n- hay\n\n---\n## Sea\n* crab\n* tide",
        "Here are two themes:\n\n**1. Farm**\n1. **goat** – it bleats\n2. barn: a shed\n3. hay (dry grass)\n\n"
        "**2. Sea**\n1. crab\n2. tide\n\nLet me know if you want more!",
        "1. Farm\n   - goat\n   - barn\n   - hay\n2. Sea\n   - crab\n   - tide",
        "- **Farm:** goat, barn, hay\n- **Sea**: crab, tide",
        "Farm: goat, barn, and hay.\nSea: crab tide",
        "Farm - goat, barn, hay\nSea - crab, tide",
        "Farm:\ngoat\nbarn\nhay\nSea:\ncrab\ntide",
        "Farm\nGoat\nBarn\nHay\n\nSea\nCrab\nTide",
        "Farm\ngoat, barn, hay\nSea\ncrab, tide",
        "Farm\n• goat\n• barn\n• hay\nSea\n• crab\n• tide",
        "Theme: Farm\nWords: goat, barn, hay\nDifficulty: easy\n\nTheme: Sea\nWords: crab, tide",
        "### Farm\n|Word|Meaning|\n|-|-|\n|goat|animal|\n|barn|shed|\n|hay|grass|\n### Sea\n\ncrab, tide",
        '{"Farm": ["goat", "barn", "hay"], "Sea": ["crab", "tide"]}',
        '[{"theme": "Farm", "words": ["goat", "barn", "hay"]}, {"theme": "Sea", "words": "crab, tide"}]',
    ],
)
def test_each_layout_gives_the_same_themes(text):
    assert read(text) == FARM_AND_SEA


def test_columns_may_be_numbered_or_stand_in_bands():
    assert read("Week 1 words,Week 2 words\ngoat,crab") == [("Week 1 words", ["goat"]), ("Week 2 words", ["crab"])]
    bands = read("Farm,Sea\ngoat,crab\nbarn,tide\n,\nSky,Pets\nmoon,cat\nstar,dog")
    assert bands[2:] == [("Sky", ["moon", "star"]), ("Pets", ["cat", "dog"])]


def test_a_title_may_have_several_parts():
    by_week = read("Year,Week,Word\n3,1,goat\n,,barn\n,2,crab")
    assert by_week == [("Year 3, Week 1", ["goat", "barn"]), ("Year 3, Week 2", ["crab"])]
    assert read("Week 1: Farm\ngoat, barn\nWeek 2: Sea\ncrab, tide")[1] == ("Week 2: Sea", ["crab", "tide"])
    assert read("1,goat,barn\n2,crab,tide")[1] == ("2", ["crab", "tide"])


def test_rows_of_several_words_stay_apart_under_one_title():
    assert read("title,words\nPets,cat dog\nPets,hen rat") == [("Pets", ["cat", "dog"]), ("Pets", ["hen", "rat"])]


def test_a_themes_rows_share_their_size():
    farm, sea = read_themes("Theme,Word,Size\nFarm,goat,4x4\nFarm,hay,\nSea,crab,4x4\nSea,tide,5x5").themes
    assert (farm.size, farm.faults, sea.faults) == ((4, 4), (), ("its rows differ in size",))


def test_what_is_unclear_is_refused_until_a_column_is_named():
    text = "Week,Spelling words,Challenge words\n1,goat barn,tractor"
    with pytest.raises(BoggleError, match="--column 'Spelling words'"):
        read(text)
    assert read(text, ["challenge words"]) == [("1", ["tractor"])]
    assert read(text, ["all"]) == [("1", ["goat", "barn", "tractor"])]
    assert read("Farm,Sea\ngoat,crab\nbarn,tide", ["Sea"]) == [("Sea", ["crab", "tide"])]
    assert read("Farm,Sea\ngoat,crab\nbarn,crab", ["2"]) == [("Sea", ["crab", "crab"])]
    square = "farm,sea,sky\ngoat,crab,moon"
    with pytest.raises(BoggleError, match="--column all"):
        read(square)
    assert [title for title, _ in read(square, ["all"])] == ["farm", "sea", "sky"]
    with pytest.raises(BoggleError, match=r"'Sea'.*blank line"):
        read("Farm\ngoat\nbarn\nSea\ncrab\ntide")


def test_fit_leaves_out_what_no_board_could_count(write):
    (puzzle,), said = book(write, 'title,words\nSight,"go, can\'t, said"', "--fit")
    assert (puzzle["theme"], puzzle["left_out"]) == (["said"], ["go", "can't"])
    assert "'go' is too short" in said
    result = boggle("book", write("title,words\nA,go is\nB,said they", "t.csv"), "--json", "--fit")
    assert (result.returncode, [row["title"] for row in json.loads(result.stdout)["unmet"]]) == (1, ["A"])


def test_only_a_board_with_no_size_grows(write):
    crowded = "pledge window shout bright carry jumped family lovely school mixed"
    text = f"title,words\nBig,{crowded}\nSpace,Saturn comet orbit"
    (big, space), said = book(write, text)
    assert (len(big["board"]) > 5, len(big["theme"]), "to hold its words" in said) == (True, 10, True)
    assert "/".join(map("".join, space["board"])) == "lwdwi/ohntd/trlem/tbuao/aistc"
    assert boggle("book", write(text, "t.csv"), "--json", "--size", "5x5").returncode == 1
    assert len(book(write, text, "--fit")[0][0]["board"]) == 5
