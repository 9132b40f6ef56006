from itertools import permutations

from boggle import Solver
from boggle.service.words import word_lists
from tests.service.test_games_api import enter, start
from tests.support import boggle


def verdict(client, word, **asked):
    return enter(client, start(client, **asked), word)["entry"]["verdict"]


def test_house_words_hold_for_later_games_of_one_browser(client, visitor):
    earlier = start(client)
    enter(client, earlier, "tac")
    enter(client, earlier, "cat")
    before = client.post(f"{earlier}/finish").json()
    assert before["review"]["unlisted"] == ["tac"]

    client.post("/api/house-words", json={"word": "TAC", "ruling": "add"})
    client.post("/api/house-words", json={"word": "cat", "ruling": "ban"})
    assert [verdict(client, "tac"), verdict(client, "cat"), verdict(visitor(), "cat")] == [
        "accepted",
        "not-in-list",
        "accepted",
    ]
    assert client.get(earlier).json() == before
    assert len(client.post("/api/house-words", json={"word": "cat", "ruling": None}).json()) == 1
    assert verdict(client, "cat") == "accepted"
    assert client.post("/api/house-words", json={"word": "=1+1", "ruling": "add"}).status_code == 422


def test_an_uploaded_list(client, visitor):
    text = "\ufeffKIR\r\nkir'i\r\n" + "KİRA\r\n" * 40_000
    uploaded = client.post("/api/lists", json={"name": "sözlük", "language": "tr", "text": text}).json()
    assert (uploaded["kept"], uploaded["examples"]) == (2, ["kir'i"])
    friend, asked = visitor(), {"board": "KI/RA", "words": uploaded["id"]}
    assert [verdict(friend, word, **asked) for word in ("KIR", "kira")] == ["accepted", "not-on-board"]
    assert uploaded["id"] not in friend.get("/api/options").text

    game = start(client, **asked)
    friend.post("/api/lists/remove", json={"id": uploaded["id"]})
    assert uploaded["id"] in client.get("/api/options").text
    client.post("/api/lists/remove", json={"id": uploaded["id"]})
    assert enter(client, game, "KIR")["entry"]["word"] == "kır"
    assert "no word list" in friend.post("/api/games", json=asked).json()["detail"]
    assert "no words" in client.post("/api/lists", json={"name": "x", "text": "1\n2"}).json()["detail"]


def test_browsers_with_different_house_words_share_one_solver(visitor, monkeypatch):
    built = []
    monkeypatch.setattr(word_lists, "Solver", lambda *args, **more: built.append(args) or Solver(*args, **more))
    for letters in list(permutations("tsac"))[:12]:
        browser, word = visitor(), "".join(letters)
        browser.post("/api/house-words", json={"word": word, "ruling": "add"})
        assert verdict(browser, word) == "accepted"
    assert len(built) == 1


def test_a_made_puzzle_has_house_words_in_their_own_spelling(client):
    upload = {"name": "x", "language": "fr", "text": "tété\ntête"}
    client.post("/api/house-words", json={"word": "zéta", "ruling": "add", "language": "fr"})
    asked = {"words": client.post("/api/lists", json=upload).json()["id"], "include": ["tête", "zéta"], "seed": 1}
    made = client.post("/api/make", json=asked).json()
    assert [word["word"] for word in made["words"]] == ["tête", "zéta"]
    assert "<u>tête</u>" in client.get(made["sheet"]).text


def test_adding_a_word_that_the_filter_hides_says_so(client, write):
    refusal = client.post("/api/house-words", json={"word": "shit", "ruling": "add"}).json()["detail"]
    assert "the family filter leaves out 'shit'" in refusal
    assert "the family filter leaves out 'shit'" in boggle("play", "sh/it", "--add-words", write("shit")).stderr


def test_several_house_words_are_saved_around_a_bad_one(client):
    asked = {"words": ["Jupiter", "o'clock", "neptune", "café", "øre"], "ruling": "add"}
    reply = client.post("/api/house-words/many", json=asked).json()
    assert reply["saved"] == ["jupiter", "neptune", "café", "øre"]
    assert reply["refused"] == [{"word": "o'clock", "reason": '"o\'clock" is not a word: it may have only letters'}]
    assert "1 word has letters that English dice lack, such as 'øre'" in reply["notes"][0]
    assert len(client.get("/api/house-words").json()) == 4


def test_an_accented_list_that_is_uploaded_as_english(client):
    def notes(language):
        upload = {"name": "mots", "language": language, "text": "été\ntête\nchien"}
        return " ".join(client.post("/api/lists", json=upload).json()["notes"])

    assert "2 words have letters that English dice lack, such as 'été'" in notes("en")
    assert "lack" not in notes("fr")


def test_a_list_too_short_for_rolled_boards(client):
    uploaded = client.post("/api/lists", json={"name": "pets", "text": "cat\ndog\nrat\ntoad"}).json()
    assert "make a puzzle" in uploaded["notes"][-1]
    assert "make a puzzle" in client.post("/api/games", json={"words": uploaded["id"]}).json()["notes"][0]
    assert client.post("/api/games", json={"words": "common"}).json()["notes"] == []


def test_a_list_in_another_language_keeps_its_letters_in_a_stored_game(client):
    swedish = client.post("/api/lists", json={"name": "ord", "text": "tår\ntär\nrår\natt"}).json()["id"]
    game = start(client, board="åä/tr", words=swedish)
    verdicts = [enter(client, game, word)["entry"]["verdict"] for word in ("tår", "tär", "tar")]
    assert verdicts == ["accepted", "accepted", "not-on-board"]
