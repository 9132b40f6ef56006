"""A booklet through the server, and theme words in links and games."""

import base64
from urllib.parse import parse_qsl, urlsplit

from boggle.workshop import Order
from boggle.workshop.puzzles.book import BookMaker
from boggle.workshop.puzzles.themes import read_themes
from tests.workshop.printed import Printed

TABLE = "Für Kinder\ntitle,words,size\nSpace,Saturn comet\nTight,elephant,2x2"


def test_the_three_steps_give_the_commands_boards(client, english):
    order = {"words": "full"}
    table = client.post("/api/book/themes", json={**order, "text": TABLE}).json()
    space, tight = (
        client.post("/api/book/puzzle", json={**order, "row": row, "seed": 7}).json() for row in table["rows"]
    )
    same = BookMaker(english, Order(size=(5, 5)), None, 7, 100).sheet(read_themes(TABLE).themes[0])
    assert space == {"board": str(same.solution.board), "notes": []}
    assert tight == {
        "board": None,
        "notes": ["row 4 ('Tight') was not made: 'elephant' needs 8 dice, and the board has 4"],
    }

    puzzles = [{"title": "Space", "words": ["Saturn", "comet"], "board": space["board"]}]
    book = client.post("/api/book", json={**order, "title": table["title"], "puzzles": puzzles, "app": "example.org"})
    printed = Printed(base64.b64decode(book.json()["pdf"]))
    assert (printed.texts[0].startswith("Für Kinder"), same.totals in printed.texts[2]) == (True, True)

    fields = dict(parse_qsl(urlsplit(printed.link_in_code(2)).query))
    game = client.post("/api/games", json={name: fields[name] for name in ("board", "house", "words")}).json()
    assert client.post(f"/api/games/{game['id']}/words", json={"word": "Saturn"}).json()["entry"]["points"] == 3


def test_bad_rows_come_back_together_and_a_bad_request_is_refused(client):
    table = client.post("/api/book/themes", json={"text": "title,words\nA,R2D2\nB,ox"}).json()
    assert (table["rows"], [line[:5] for line in table["problems"]]) == ([], ["row 2", "row 3"])
    for route, request, cause in [
        ("/api/book/themes", {"text": TABLE, "app": "my app"}, "not the app's address"),
        ("/api/book/themes", {"text": "title,words\n" + "A,cat\n" * 101}, "from 1 to 100"),
        ("/api/book", {"puzzles": []}, "is empty"),
    ]:
        reply = client.post(route, json=request)
        assert (reply.status_code, cause in reply.json()["detail"]) == (422, True), reply.text


def test_a_theme_word_beats_a_house_ban_and_goes_into_the_sheet_and_link(client):
    client.post("/api/house-words", json={"word": "cats", "ruling": "ban"})
    order = {"size": "2x2", "include": ["Tsac", "cats", "elephant"], "fit": True}
    made = client.post("/api/make", json=order).json()
    assert {"tsac", "cats"} <= {entry["word"] for entry in made["words"]}
    assert ("house=tsac&" in made["link"], "left out 'elephant'" in made["notes"][0]) == (True, True)
    assert "<figcaption>Tsac" in client.get(made["sheet"]).text
