"""The page and the command are one referee."""

import json

import pytest

from tests.support import boggle

BOARD = "pers/latg/sine/ters"


def on_the_page(client, table):
    """The winners or the refusal, by the requests that the page makes."""
    reply = client.post("/api/referee/table", json={"text": table})
    if reply.is_success:
        reply = client.post("/api/referee", json={"board": BOARD, "words": "full", "players": reply.json()})
    return reply.json().get("winners") or reply.json()["detail"]


def by_the_command(file):
    result = boggle("referee", BOARD, file, "--json")
    return result.stderr.removeprefix("boggle: ").strip() if result.returncode else json.loads(result.stdout)["winners"]


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("plates,lap\ntin,sine\n", "the table's first row has 'plates', a word on the board"),
        ("PLATES;LAP\nTIN;SINE\n", "the table's first row has 'PLATES', a word on the board"),
        ("ann,plates,lap\nbo,tin\n", "the table's first row has 'plates', a word on the board"),
        ("Jo,,Bo\ntin,lap,sine\n", "does not name them all"),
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
