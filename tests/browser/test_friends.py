"""Playing with no opponent, challenges, and moving a profile."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import in_the_app, on_both_hosts
from tests.browser.support import BOARD, assert_accessible, expect_my_words, press, type_words


def play(page, words):
    type_words(page, words)
    expect_my_words(page, words)
    press(page, "Finish")
    press(page, "End the game")
    expect(page.locator(".reviewing")).to_be_visible()


def challenge_from(page, name, button="Challenge"):
    press(page, button)
    page.get_by_label("Your name").fill(name)
    press(page, "Make the link")
    link = page.get_by_label("Link", exact=True).input_value()
    press(page, "Close")
    return link


def export_from(page):
    page.get_by_role("link", name="History").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Export profile").click()
    return download.value.path()


def import_into(page, file):
    page.get_by_label("Import a profile").set_input_files(file)


@on_both_hosts
def test_a_game_with_no_opponent(visit):
    page = visit(phone=True)
    page.get_by_text("Settings").click()
    page.get_by_label("Opponent").select_option(label="No opponent")
    page.get_by_text("Custom board").click()
    page.locator("textarea").fill(BOARD)
    press(page, "Play this board")
    play(page, "quest late")
    expect(page.get_by_role("heading", level=1)).to_have_text("You scored 3 points.")
    expect(page.locator(".table")).not_to_contain_text("omputer")
    page.get_by_role("link", name="History").click()
    expect(page.locator(".figures")).to_contain_text("0won")


@in_the_app
def test_a_challenge_goes_to_a_friend_and_comes_back(visit, host):
    ann = visit(f"?board={BOARD}&opponent=none&rules=big")
    play(ann, "quest late salad")
    link = challenge_from(ann, "<b>Ann")
    assert link.startswith(f"{host.url}#")

    bo = visit(link, phone=True)
    expect(bo.get_by_role("heading", level=1)).to_have_text("<b>Ann challenges you")
    press(bo, "Play")
    expect(bo.locator(".theirs")).to_contain_text("3 words")
    expect(bo.locator(".table")).not_to_contain_text("salad")
    play(bo, "late question")
    expect(bo.get_by_role("heading", level=1)).to_have_text("You win!")
    mine, theirs = bo.locator(".versus .scorecard").all()
    expect(mine.locator("[data-word]")).to_contain_text(["late", "question"])
    expect(theirs.locator("[data-word]")).to_contain_text(["late", "quest", "salad"])
    expect(bo.locator(".struck [data-word]")).to_contain_text(["late", "late"])
    assert mine.bounding_box()["y"] == theirs.bounding_box()["y"]
    assert_accessible(bo)

    ann.goto(challenge_from(bo, "Bo", "Send back"))
    press(ann, "See the result")
    expect(ann.get_by_role("heading", level=1)).to_have_text("Bo wins.")
    assert [path for path in host.asked if "found" in path] == []

    cy = visit(challenge_from(ann, "Ann", "Send back"), phone=True)
    press(cy, "See the result")
    expect(cy.get_by_role("alert")).to_contain_text("is not here")
    press(cy, "Play")
    expect(cy.locator(".theirs")).to_contain_text("3 words")


@pytest.mark.parametrize("cut_at", ["&found", "&from", "X"])
def test_a_challenge_that_is_cut_short_says_so(visit, cut_at):
    link = f"#/challenge/board={BOARD}&from=Ann&found=bGF0ZSBxdWVzdCX4"
    page = visit(link.partition(cut_at)[0])
    press(page, "Play")
    expect(page.get_by_role("alert")).to_contain_text("cut short")


@in_the_app
def test_a_profile_moves_both_ways_and_adds_nothing_twice(visit, host, server, write):
    laptop = visit(f"{server.url}#/words")
    laptop.get_by_label("a word on each line").set_input_files(write("cat\nact\n", "pets.txt"))
    press(laptop, "Upload")
    expect(laptop.get_by_role("status")).to_contain_text("Kept")
    laptop.goto(f"{server.url}?board={BOARD}&opponent=none")
    play(laptop, "quest")

    phone = visit("?board=ca/ts&opponent=none", phone=True)
    play(phone, "cats")
    phone.get_by_role("link", name="History").click()
    for said in "Added 1 game and 1 list.", "All of that was here already.":
        import_into(phone, export_from(laptop))
        expect(phone.get_by_role("status")).to_have_text(said)
        expect(phone.get_by_role("status")).to_be_in_viewport()
    import_into(laptop, export_from(phone))
    expect(laptop.get_by_role("status")).to_have_text("Added 1 game.")
    for page in laptop, phone:
        expect(page.locator("tbody tr")).to_have_count(2)
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Export CSV").click()
    assert download.value.path().read_bytes().startswith(b"\xef\xbb\xbfstarted,")


def test_a_file_that_is_no_profile_is_named(visit, write):
    page = visit("#/history")
    for text, cause in [
        ('{"games": []}', "not a profile"),
        ("started,board\n", "not a profile"),
        ('{"format": "boggle-kit profile", "version": 1, "games": [{', "cut short"),
        ('{"format": "boggle-kit profile", "version": 1, "games": 3}', "damaged"),
        ('{"format": "boggle-kit profile", "version": 3, "pets": []}', "newer"),
    ]:
        import_into(page, write(text))
        expect(page.get_by_role("alert")).to_contain_text(cause)
