"""Headings, remarks and words in players' lists."""

import json

import pytest

from tests.support import CASES, assert_refused, boggle

BOARD = "pers/latg/sine/ters"
SAMPLES = json.loads((CASES / "paper_lists.json").read_bytes())


def scored(result):
    assert result.returncode == 0, result.stderr
    return {word["word"] for word in json.loads(result.stdout)["players"][0]["words"]}


@pytest.fixture
def pats_list(write):
    return lambda text, *flags: boggle("referee", BOARD, write(text, "pat.txt"), "--json", *flags)


@pytest.mark.parametrize("case", SAMPLES, ids=lambda case: case["about"])
def test_a_saved_list(case, write):
    result = boggle("referee", case["referee"], *(write(text, name) for name, text in case["files"].items()), "--json")
    assert {player["name"]: player["score"] for player in json.loads(result.stdout)["players"]} == case["scores"]


@pytest.mark.parametrize(
    "text",
    [
        "My list\nrat\ntin",
        "my list: rat tin",
        "MY LIST\nRAT\nTIN",
        "My list rat tin",
        "Word list\n=========\nrat\ntin",
        "Pat\nrat\ntin",
        "PAT\nRAT TIN",
        "**Pat**\n- rat\n- tin",
        "Pat\n1. Rat\n2. Tin",
        "Pat Smith\nrat\ntin",
        "Pat (age 9)\nrat\ntin",
        "Pat - rat, tin",
        "pat: rat tin",
        "Pat’s list\nrat\ntin",
        "Boggle\nSat 12 Dec\nPat\n\nrat\ntin",
        "Name: Pat Lane   Date: Sat 3/4\nrat tin",
        "Name: Stan\nClass: 4B\nrat\ntin",
        "Round 1 list:\nrat\nLong list:\ntin",
        "Here are my words: rat, tin",
        "3 letters: rat\nThree letter words: tin\nTotal: 2",
        "rat\ntin\nTen words\nChecked by Stan",
        "rat tin\n\nSent from my iPhone",
        "rat not sure: tin",
        "rat\u00a0not\u00a0sure:\u00a0tin",
        "rat, maybe: tin",
        "rat: 1 tin: 1",
        "rat (not sure)\ntin?",
        "rat: not sure\ntin",
        "[19:02, 29/12/2026] Pat Lane: rat\n[19:03, 29/12/2026] Pat Lane: tin",
        "12/29/26, 7:02 PM - Stan: rat tin",
        "Rat\ntin",
        "rat tin maybe: zzz",
        "rat: 1.5\ntin: 2",
        "10.30 rat tin: 2",
        "rat ~~lap sin pet~~ tin",
    ],
)
def test_headings_do_not_score_and_words_do(pats_list, text):
    assert scored(pats_list(text)) == {"rat", "tin"}


@pytest.mark.parametrize(
    "text",
    [
        "list\npat\nsat",
        "pat list sat",
        "1. pat\n2. list\n3. sat",
        "Pat\npat\nlist\nsat",
        "pat: 1\nlist: 1\nsat: 1",
        "sat 1\nlist 1\npat 1",
        "List\nSat\nPat",
        "sat\nlist\npat\n",
        "SAT LIST PAT",
        "sat list pat dunno: zzz",
    ],
)
def test_a_name_or_a_word_of_headings_may_be_an_entry(pats_list, text):
    assert scored(pats_list(text)) == {"pat", "list", "sat"}


@pytest.mark.parametrize(
    ("text", "doubt", "at_stake"),
    [
        ("pat\nrat\ntin", "pat", {"pat"}),
        ("Pat rat tin", "Pat", {"pat"}),
        ("Late entries: rat tin", "Late entries", {"late"}),
        ("rat\nrest: tin", "rest", {"rest"}),
        ("Great Apes\nrat\ntin", "Great Apes", {"great"}),
        ("Pats list\nrat\ntin", "Pats list", {"pats", "list"}),
        ("Stan\n\nrat\ntin", "Stan", {"stan"}),
        ("Set 1\nrat\ntin", "Set 1", {"set"}),
        ("Pat Lane\nrat tin", "Pat Lane", {"pat", "lane"}),
        ("Pat's list - Sat\nrat tin", "Sat", {"sat"}),
        ("Pat: 2\nrat\ntin", "Pat", {"pat"}),
        ("rat\ntin\nLove, Pat", "Pat", {"pat"}),
        ("Late entries: 1 rat 2 tin", "Late entries", {"late"}),
        ("# plates\nrat tin", "# plates", {"plates"}),
        ("rat tin\nsorry I was late", "sorry I was late", {"late"}),
        ("rat (like a pet)\ntin", "like a pet", {"pet"}),
        ("[1/2/26, 19:02] Pat: rat tin\n[1/2/26, 19:03] Bo: lap", "lap", {"lap"}),
    ],
)
def test_what_reads_both_ways_is_named_and_can_be_settled(pats_list, text, doubt, at_stake):
    asked = pats_list(text)
    assert (asked.returncode, asked.stdout) == (2, "")
    assert repr(doubt) in asked.stderr
    assert scored(pats_list(text, "--skip", doubt)) == {"rat", "tin"}
    assert scored(pats_list(text, "--count", doubt)) >= {"rat", "tin", *at_stake}


def test_words_given_inline_and_in_a_table_are_read_alike(write):
    assert scored(boggle("referee", BOARD, "pat=My list: rat tin", "--json")) == {"rat", "tin"}
    table = write("Pat,Bo\npat,lap\nLong list:,\ntin,\n", "game.csv")
    assert scored(boggle("referee", BOARD, table, "--json")) == {"pat", "tin"}


def test_a_word_that_only_a_handicap_lets_in_is_not_dropped(pats_list):
    assert "'tin'" in pats_list("tin: plates", "--min-length", 4, "--handicap", "pat=3").stderr


def test_a_lone_capital_at_the_top_is_pointed_out(pats_list):
    assert "kept 'Stan' as a word" in pats_list("Stan\nrat\ntin").stderr


def test_a_long_run_of_digits_is_read_at_once(pats_list):
    assert scored(pats_list("rat: " + "1" * 100_000 + ")")) == {"rat"}


@pytest.mark.parametrize(
    "text", ["Ann: lap tin\nBo: plates lap", "Boggle night\n\nANN:\nlap\ntin\n\nBo Lin:\n1. plates\n2. lap\n"]
)
def test_one_file_with_each_players_name_before_their_words(write, text):
    result = boggle("referee", "pers/latg/sine/ters", write(text, "game.txt"), "--json")
    assert [player["score"] for player in json.loads(result.stdout)["players"]] == [1, 3]


def test_words_under_anothers_name_are_not_scored_on_a_guess(write):
    result = boggle("referee", "pers/latg/sine/ters", write("Ann: lap\nBo: plates", "ann.txt"), "cy=tin")
    assert_refused(result, "line 2", "plates")
