import json

import pytest

from tests.support import assert_refused, boggle


@pytest.fixture
def referee(write):
    words = write("cat\ncats\nact\nscat\ndog\n", "words.txt")

    def run(files, *flags):
        return boggle(
            "referee", "ca/ts", *(write(text, name) for name, text in files.items()), "--words", words, *flags
        )

    return run


def scores(result):
    return {player["name"]: player["score"] for player in json.loads(result.stdout)["players"]}


def test_the_report(referee):
    assert referee({"ann.txt": "cat cats scat dog cat", "bo.txt": "CAT\nat\ntac"}, "--missed", 0).stdout == (
        "C  A\nT  S\n\nann: 2 points\n  cats(1) scat(1)\n  Shared, so struck out: cat\n"
        "  Refused dog: not on the board: the board has no D\n  Refused cat: already entered\n\n"
        "bo: 0 points\n  Shared, so struck out: cat\n"
        "  Refused at: too short: words need 3 letters\n  Refused tac: not in the word list\n\n"
        "Nobody found 1 word, worth 1 point:\n  Everyday: act\n\nann wins.\n"
    )


@pytest.mark.parametrize(
    "files",
    [
        {"ann.txt": "\ufeffCat, cats;SCAT\r\n", "bo.csv": '"cat","act"'},
        {"ann.txt": "Act 1:\n1. cat\n2. cats\n3. scat.", "bo.txt": "Bo's scat list\n- cat\n- act"},
        {"game.csv": "ann,bo\ncat,cat\ncats,act\nscat,\n"},
        {"game.CSV": "\ufeffTuesday;;\r\n;;\r\n#;ann;bo\r\n1;CAT;cat\r\n;;\r\n2;cats;\r\n3;scat;act\r\n"},
        {"game.csv": ",ann,bo\n1,cat,cat\n2,cats,act\n3,scat,\n"},
        {"game.csv": "Tuesday\nann,,bo,\ncat,0,cat,0\ncats,1,act,1\nscat,1,,\n,2,,1\n"},
        {"game.tsv": '"ann"\t"bo"\n"1"\t"cat"\t"cat"\n"2"\t"cats"\t"act"\n"3"\t"scat"\t""'},
        {"ann.txt": "Ann: 1.cat 2)cats scat", "bo.txt": "Name: Act\ncat act"},
        {"ann.csv": "cat,cats\nscat\n", "bo.txt": "cat act"},
        {"game.tsv": "ann\tbo\ncat cats scat\tcat, act\n"},
        {"game.txt": "Tuesday\n\nann\tbo\ncat\tcat\ncats\tact\nscat\n"},
        {"game.csv": 'ann,bo,Points,Notes\n"cat, cats\nscat","cat;act",2,cats was close\n'},
        {"ann.txt": "Ann's words - cat(s), scat\nzz", "bo.txt": "Bo's words cat act"},
        {"ann.txt": "(s)cat 2 pts, cats✔️", "bo.txt": "cat: 1\nact: 1"},
        {"ann.txt": "1\tcat/s\n2\tscat", "bo.txt": "cat\tact\nsc4t\tca-ts"},
        {"game.txt": "ann\tbo\ncat, zz\tcat act\ncats, yy\t\nscat, xx\n"},
        {"game.tsv": "ann\tbo\ncat, zz\tcat act\ncats, yy\t\nscat, xx\t\n"},
        {"ann.txt": "cat cats scat ~~act~~", "bo.txt": "cat act cats(x) scat (X)"},
        {"ann.txt": "3 letters\t4 letters\ncat\tcats\n\tscat", "bo.txt": "Name:\tBo\ncat\nact"},
        {"ann.txt": "cat cats scat :)", "bo.txt": "cat: 1, act: 1"},
        {"ann.txt": "My words: cat (s) scat", "bo.txt": "# Tuesday\n# 1 cat\n# 2 act"},
    ],
)
def test_lists_as_people_save_them(referee, files):
    assert scores(referee(files, "--json")) == {"ann": 2, "bo": 1}


def test_a_word_that_is_crossed_out_is_refused_for_that(referee):
    report = referee({"ann.txt": "cat ~~act~~ scat(x)"}).stdout
    assert "  Refused ~~act~~: crossed out\n  Refused ~~scat~~: crossed out\n" in report


@pytest.mark.parametrize("text", ["~~cat(s)~~ act", "cat(s)(x) act", "~~cat/cats, scat~~ act", "~~(s)cat~~ act"])
def test_shorthand_that_is_crossed_out_gives_no_word(referee, text):
    assert scores(referee({"ann.txt": text}, "--json")) == {"ann": 1}


def test_players_may_have_numbers_for_names(referee):
    assert scores(referee({"game.csv": "1,2\ncat,cat\ncats,act\nscat,\n"}, "--json")) == {"1": 2, "2": 1}
    assert scores(referee({"game.csv": "1,2\ncat,\ncats,\n"}, "--json")) == {"1": 2, "2": 0}


@pytest.mark.parametrize("file", ["game.csv", "game.txt"])
@pytest.mark.parametrize(
    "title",
    [
        "Boggle night,12 March",
        "Boggle night,12 March,\n,,",
        "Date:,12/03/2026",
        "Round 1,Tuesday",
        "Family Boggle,Tuesday",
        "Christmas,2026",
        "Game,1",
        "Games night,12th May",
        ",Smith family,Cornwall",
        "Teacher:,Mrs Lee\nClass:,4B",
        "Our holiday\nGame 2,,2026-03-12",
    ],
)
def test_a_title_of_several_cells_names_no_player(referee, file, title):
    result = referee({file: f"{title}\nAnn,Bo\ncat,cat\ncats,act\nscat,\n"}, "--json")
    assert scores(result) == {"Ann": 2, "Bo": 1}
    assert "as a title" in result.stderr


@pytest.mark.parametrize("file", ["game.csv", "game.txt"])
@pytest.mark.parametrize("title", ["Board,CA/TS", "Smith family,Cornwall", "Teacher,Mrs Lee", "Player 1,Player 2"])
def test_a_title_that_could_be_names_is_not_guessed_at(referee, file, title):
    assert_refused(referee({file: f"{title}\nAnn,Bo\ncat,cat\ncats,act\nscat,\n"}), "'Ann', 'Bo'")


@pytest.mark.parametrize("names", [["Ann", "Bo"], ["Player 1", "Player 2"], ["Ann (8)", "Mum and Bo"]])
@pytest.mark.parametrize("words", ["Zzz,Yyy\nCats,Act\nScat,", "zzz,yyy\ncats,act\nscat,", "ZZZ,YYY\nCATS,ACT\nSCAT,"])
def test_every_player_may_start_with_a_mistake(referee, names, words):
    result = referee({"game.csv": f"{','.join(names)}\n{words}"}, "--json")
    assert scores(result) == dict(zip(names, [2, 1], strict=True))


def test_a_player_with_only_a_total_is_still_a_player(referee):
    text = "Ann,Bo,Cy\ncats,act,\nscat,,\nTotal,Total,Total\n2,1,0"
    assert scores(referee({"game.csv": text}, "--json")) == {"Ann": 2, "Bo": 1, "Cy": 0}


def test_a_row_of_ages_is_no_row_of_names(referee):
    result = scores(referee({"game.csv": "Name,Ann,Bo\nAge,8,10\nWords,cats,act\n,scat,"}, "--json"))
    assert (result["Ann"], result["Bo"]) == (2, 1)


def test_a_first_row_of_entries_may_be_words_of_headings(write):
    table = write("Ann,Bo\nWord,Sat\nPlates,Tin", "game.csv")
    assert scores(boggle("referee", "pers/latg/sine/ters", table, "--json")) == {"Ann": 3, "Bo": 2}


@pytest.mark.parametrize("names", [["ann", "bo"], ["1", "2"], ["ANN", "BO"], ["Team 1", "Team 2"]])
@pytest.mark.parametrize("words", ["cat,cat\ncats,act\nscat,", "Cat,Cat\nCats,Act\nScat,"])
def test_under_a_plain_title_the_names_need_not_stand_out(referee, names, words):
    result = referee({"game.csv": f"Boggle night,12 March\n{','.join(names)}\n{words}"}, "--json")
    assert scores(result) == dict(zip(names, [2, 1], strict=True))


@pytest.mark.parametrize(
    "names",
    [
        ["April", "May"],
        ["Team 1", "Team 2"],
        ["Table 1", "Mum"],
        ["Boggle Queen", "Bo"],
        ["Ann and Cy", "Bo's words"],
        ["Team red", "Team blue"],
        ["Year 5", "Staff room"],
        ["Friday", "Robinson"],
        ["The Bogglers", "Team Boggle"],
        ["Me:", "Dad:"],
        ["Ann", "007"],
        ["Ann", "April age 7"],
        ["Teacher:", "Class:"],
        ["Team 1:", "Mum"],
        ["May (age 8)", "March (10)"],
        ["Ann (12/3/26)", "Bo (12/3/26)"],
    ],
)
@pytest.mark.parametrize("words", ["cat,cat\ncats,act\nscat,", "Cat,Cat\nCats,Act\nScat,", "Cat,Cat\ncats,act\nscat,"])
def test_names_that_are_worded_like_a_title_are_still_names(referee, names, words):
    result = referee({"game.csv": f"{','.join(names)}\n{words}"}, "--json")
    assert scores(result) == dict(zip(names, [2, 1], strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "Ann,Bo\nCat,Cat\ncats,act\nscat,",
        "Ann,Bo\nMy words,Bo's list\ncat,cat\ncats,act\nscat,",
        "Ann,,Bo,\nWord,Points,Word,Points\ncat,0,cat,0\ncats,1,act,1\nscat,1,,",
        "Name:,Ann,Bo\nWords:,cat,cat\n,cats,act\n,scat,",
        "Name:,Ann,Bo\nAge:,8,10\nWords found:,cat,cat\n,cats,act\n,scat,",
        "12/03/2026,Ann,Bo\nRound 1,cat,cat\n,cats,act\n,scat,",
        "Ann,Bo,Date\ncats,act,12/03/2026\nscat,,",
        "Ann,Bo\nSmith,Jones\ncats,act\nscat,",
        "Round 1,Ann,Bo\n1,cat,cat\n2,cats,act\n3,scat,",
        "Ann,Bo,,12/03/2026\ncat,cat\ncats,act\nscat,",
        ",Ann,Bo\n1,cat,cat\n2,cats,act\n3,scat,\nTotal,2,1",
        "#,Ann,Bo\n1,cat,cat\n2,cats,act\n3,scat,\nTotal,2,1",
    ],
)
def test_the_labels_round_a_table_are_not_players(referee, text):
    assert scores(referee({"game.csv": text}, "--json")) == {"Ann": 2, "Bo": 1}


def test_a_player_may_be_called_after_a_month(referee):
    assert scores(referee({"game.txt": "May: cat cats scat\nJan: cat act"}, "--json")) == {"May": 2, "Jan": 1}


def test_a_table_with_commas_in_a_text_file(referee):
    assert scores(referee({"game.txt": "Ann,Bo\ncat,cat\ncats,act\nscat,\n"}, "--json")) == {"Ann": 2, "Bo": 1}
    assert scores(referee({"ann.txt": "CAT, ACT\nCATS, SCAT\n"}, "--json")) == {"ann": 4}


@pytest.mark.parametrize(
    "text",
    [
        "3 letters\t4 letters\ncat\tcats\nact\tscat",
        "Name:\tAnn\ncat\ncats\nact\nscat",
        "cat\ncats\nact\nscat\nChecked by\tMum\nMonday",
        "Word\tPoints\ncat\t1\ncats\t1\nact\t1\nscat\t1",
        "Cat, Cats, Act, Xyzzy\nScat, Zz, Yy, Xx",
    ],
)
def test_one_players_text_file_is_no_table(referee, text):
    assert scores(referee({"ann.txt": text}, "--json")) == {"ann": 4}


def test_a_text_file_among_others_that_looks_like_a_table_is_pointed_out(referee):
    assert "game.txt: took it for one player's" in referee({"game.txt": "Ann\tBo\ncat\tact", "cy.txt": "cat"}).stderr


def test_handicaps_and_accepted_words(referee):
    files = {"ann.txt": "cat cats cast", "bo.txt": "cat act"}
    assert scores(referee(files, "--json", "--min-length", 4, "--handicap", "Bo=3", "--accept", "cast")) == {
        "ann": 2,
        "bo": 2,
    }


@pytest.mark.parametrize(
    ("files", "flags", "cause"),
    [
        ({"game.csv": "cat,act\ncats,scat\n"}, [], "names"),
        ({"game.csv": "cat,act\ncats,scat\n"}, ["--handicap", "bo=3"], "names"),
        ({"a.csv": "zzz,yyy,cat,act\ncats,scat\n", "b.csv": "Cy,Di,Ed\ncat,act,cats\n"}, [], "names"),
        ({"game.csv": "Boggle night,12 March\ncat,act\ncats,scat\n"}, [], "names"),
        ({"game.csv": "Ann,Bo,\nCats,Zzz,Well done\ncat,act,good\nscat,,"}, [], "no player's name"),
        ({"game.csv": "Class 4B,Mrs Lee\nAct,Bo\ncat,cat\ncats,act"}, [], "'Act', 'Bo'"),
        ({"game.csv": "ann,,bo\ncat,act,cats\n"}, [], "name"),
        ({"game.csv": "player,word\nann,cat\n"}, [], "column for each player"),
        ({"game.csv": "ann,cat,act\nbo,cat\n"}, [], "each player a column"),
        ({"ann.txt": "cat", "Ann.csv": "act"}, [], "two players"),
        ({"ann.txt": "cat"}, ["--handicap", "bo=3"], "no player"),
        ({"ann.txt": "cat"}, ["--accept", "dog"], "no D"),
    ],
)
def test_what_is_unclear_is_refused(referee, files, flags, cause):
    assert_refused(referee(files, *flags), cause)


def test_what_nobody_found_is_shown_with_paths_and_meanings(referee):
    files = {"ann.txt": "cat", "bo.txt": "cat act"}
    assert json.loads(referee(files, "--json").stdout)["missed"] == [
        {"word": "cats", "points": 1, "path": [0, 1, 2, 3]},
        {"word": "scat", "points": 1, "path": [3, 0, 1, 2]},
    ]
    report = referee(files, "--missed", 1).stdout
    assert "Nobody found 2 words, worth 2 points:\n  cats(1)  r1c1 r1c2 r2c1 r2c2\n    (noun, from cat)" in report
    assert report.endswith("  Also: scat\n\nbo wins.\n")


@pytest.mark.parametrize(
    ("flags", "missed"),
    [
        (["--handicap", "ann=4"], ["cats", "scat"]),  # nobody could have scored act
        (["--handicap", "ann=4", "bo="], ["cats", "scat", "act"]),  # cat was refused, but somebody had it
        (["--accept", "cast"], ["cats", "scat", "act"]),
    ],
)
def test_a_missed_word_is_a_listed_one_that_somebody_could_have_scored(referee, flags, missed):
    reply = json.loads(referee({"ann.txt": "cat"}, "--json", *flags).stdout)
    assert [answer["word"] for answer in reply["missed"]] == missed


def test_words_may_be_given_inline_beside_files(referee):
    result = referee({"a=b.txt": "act"}, "Ann Lee=cat,cat(s)", "bo=CAT scat", "cy=", "--json")
    assert scores(result) == {"a=b": 1, "Ann Lee": 1, "bo": 1, "cy": 0}
    assert_refused(referee({}, "=cat"), "no player's name")
    assert_refused(referee({}, "round=2.txt"), "cannot read")


def test_an_accepted_word_that_is_too_short_is_named_and_the_rest_is_scored(referee):
    result = referee({"ann.txt": "tac cast cats"}, "--accept", "tac,cast", "--min-length", 4)
    assert "'tac' cannot be accepted: too short" in result.stderr
    assert "ann: 2 points" in result.stdout
    assert "\nAccepted: cast\n" in result.stdout
