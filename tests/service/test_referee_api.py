"""The page and the command are one referee."""

import json

import pytest

from tests.support import boggle

BOARD = "pers/latg/sine/ters"


def on_the_page(client, table):
    """The winners or the refusal, by the requests that the page makes."""
    reply = client.post("/api/referee/file", json={"text": table})
    if reply.is_success:
        reply = client.post("/api/referee", json={"board": BOARD, "words": "full", "players": reply.json()["players"]})
    return reply.json().get("winners") or reply.json()["detail"]


def by_the_command(file):
    result = boggle("referee", BOARD, file, "--json")
    if result.returncode:
        return result.stderr.splitlines()[-1].removeprefix("boggle: ")
    return json.loads(result.stdout)["winners"]


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("plates,lap\ntin,sine\n", "the table's first row has 'plates', a word on the board"),
        ("PLATES;LAP\nTIN;SINE\n", "the table's first row has 'PLATES', a word on the board"),
        ("ann,plates,lap\nbo,tin\n", "the table's first row has 'plates', a word on the board"),
        ("Jo,,Bo\ntin,lap,sine\n", "column with 'lap' has no player's name"),
        ("Jo,jo\ntin,lap\n", "two players are called 'Jo'"),
        ("Jo,Bo\nplates,lap\ntin,sine\n", ["Jo"]),
        ("Pat,Bo\nlap,plates\n", ["Bo"]),
    ],
)
def test_a_table_gets_one_result(client, write, table, expected):
    result = on_the_page(client, table)
    assert result == by_the_command(write(table, "game.csv"))
    assert result == expected if isinstance(expected, list) else expected in result


def test_a_name_that_somebody_typed_may_be_a_word(client):
    players = [{"name": "pat", "words": "plates"}, {"name": "ant", "words": "tin"}]
    reply = client.post("/api/referee", json={"board": BOARD, "words": "full", "players": players})
    assert reply.json()["winners"] == ["pat"]


def test_both_say_the_same_of_what_they_read(client, write):
    table = "Tuesday,,\nJo,Bo,Remarks\nplates,lap,great game\n"
    notes = client.post("/api/referee/file", json={"text": table}).json()["notes"]
    assert notes == [
        "took 'Tuesday' as a title",
        "read a player's words from each column: 'Jo', 'Bo'",
        "ignored the column 'Remarks'",
    ]
    printed = boggle("referee", BOARD, write(table, "game.csv")).stderr
    assert printed.splitlines() == [f"boggle: game.csv: {note}" for note in notes]
    asked = {"board": "Round 2\n\nca\nts", "players": [{"name": "Mum", "words": "Mum's words: cat"}]}
    assert client.post("/api/referee", json=asked).json()["notes"] == [
        "took 'Round 2' as a title, not as a row",
        'Mum: took "Mum\'s words:" as a heading',
    ]


def test_an_accepted_word_that_cannot_count_is_named_and_blocks_nothing(client):
    players = [{"name": "Ann", "words": "tac cast cats dog"}]
    asked = {"board": "ca/ts", "players": players, "accept": ["tac", "CAST", "dog"], "min_length": 4}
    game = client.post("/api/referee", json=asked).json()
    assert [entry["verdict"] for entry in game["accepted"]] == ["too-short", "accepted", "too-short"]
    assert (game["players"][0]["score"], [word["word"] for word in game["missed"]]) == (2, ["scat"])
    game = client.post("/api/referee", json=asked | {"min_length": 3}).json()
    assert [entry["verdict"] for entry in game["accepted"]] == ["accepted", "accepted", "not-on-board"]


def test_the_words_to_claim_leave_out_what_the_filter_hides(client):
    asked = {"board": "sh/it", "words": "full"}
    offered, solved = (
        {word["word"] for word in client.post(route, json=asked).json()["words"]}
        for route in ("/api/referee/words", "/api/solve")
    )
    assert ("this" in offered, solved - offered) == (True, {"shit"})


def test_the_lists_so_far_come_in_full_with_the_words_to_claim(client):
    players = [{"name": "Ann", "words": "My list\nlane(s) 2 pts\ntin(x)"}, {"name": "Bo", "words": ""}]
    assert client.post("/api/referee/words", json={"board": BOARD, "players": players}).json()["lists"] == [
        {"text": "My list\nlane lanes  2 pts\n~~tin~~", "skipped": [["My", "list"], ["pts"]]},
        {"text": "", "skipped": []},
    ]


def test_points_that_touch_their_word_are_set_apart_from_it(client):
    players = [{"name": "Ann", "words": "lane2pts plates12points p1ates"}]
    assert client.post("/api/referee/words", json={"board": BOARD, "players": players}).json()["lists"] == [
        {"text": "lane 2pts plates 12points p1ates", "skipped": [["pts"], ["points"]]}
    ]


def test_the_page_is_asked_about_a_line_that_reads_both_ways(client):
    def game(**settled):
        players = [{"name": "Ann", "words": "rat\nrest: tin", **settled}]
        return client.post("/api/referee", json={"board": BOARD, "words": "full", "players": players}).json()

    assert (game()["doubts"], game()["winners"]) == ([{"player": 0, "line": 2, "text": "rest", "words": ["rest"]}], [])
    for settled, score in ({"skip": ["rest"]}, 2), ({"count": ["rest"]}, 3):
        assert (game(**settled)["doubts"], game(**settled)["players"][0]["score"]) == ([], score)


@pytest.mark.parametrize(("language", "names"), [("es", ["Ana", "Bo"]), ("en", ["Ronda", "Ana", "Bo"])])
def test_a_tables_headings_are_read_in_the_boards_language(client, language, names):
    table = client.post("/api/referee/file", json={"text": "Ronda,Ana,Bo\nuna,gato,mar", "language": language}).json()
    assert [player["name"] for player in table["players"]] == names


def test_a_handicap_may_allow_shorter_words_than_the_table_has(client):
    players = [{"name": "ann", "words": "cat"}, {"name": "bo", "words": "sat", "min_length": 3}]
    game = client.post(
        "/api/referee", json={"board": "ca/ts", "players": players, "min_length": 4, "words": "full"}
    ).json()
    assert [player["score"] for player in game["players"]] == [0, 1]


def test_the_family_filter_holds_at_the_table(client):
    reply = client.post(
        "/api/referee", json={"board": "sh/it", "words": "full", "players": [{"name": "ann", "words": "hit"}]}
    )
    assert ('"this"' in reply.text, '"shit"' in reply.text) == (True, False)
