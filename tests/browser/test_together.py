from playwright.sync_api import expect

from boggle.game import Puzzle
from tests.browser.support import assert_accessible, expect_my_words, press, type_words


def one_point_words(page, english):
    expect(page.locator(".playing .die")).to_have_count(16)
    board = english.solve(" ".join(page.locator(".die").all_inner_texts())).board
    return [answer.word for answer in Puzzle.solved(english, board).answers if answer.points == 1]


def test_a_match_between_three_players(visit, server, english):
    ann = visit("#/together")
    ann.get_by_label("Your name").fill("Ann")
    press(ann, "Open a room")
    code = ann.locator("h1 .code").inner_text()
    bo, cy, tv = (
        visit(ann.locator(".invitation a").first.inner_text(), phone=True),
        visit("#/together"),
        visit(f"#/tv/{code}"),
    )
    cy.get_by_label("Room code").fill(code.lower())
    press(cy, "Join")
    for page, name in (bo, "Bo"), (cy, "<i>Cy"):
        expect(page.locator(".lobby")).to_be_visible()
        page.get_by_label("Your name").fill(name)
        press(page, "Take a seat")
        expect(tv.locator(".seats")).to_contain_text(name)
    expect(bo.get_by_role("button", name="Start")).to_have_count(0)
    assert_accessible(ann)
    ann.get_by_label("Rounds").select_option("2")
    press(ann, "Start")

    a, b, c, d, *_ = one_point_words(ann, english)
    type_words(ann, f"{a} {b}")
    type_words(bo, f"{a} {c}")
    expect_my_words(bo, f"{a} {c}")
    bo.reload()
    expect_my_words(bo, f"{a} {c}")
    type_words(bo, d)
    expect(tv.locator(".tally li")).to_have_text(["Ann 2", "Bo 3", "<i>Cy 0"])
    assert_accessible(bo)
    assert bo.evaluate("(main => main.scrollHeight <= main.clientHeight)(document.querySelector('main'))")
    press(ann, "End the round")
    press(ann, "Really end it?")
    expect(cy.get_by_role("heading", level=1).first).to_have_text("Bo wins round 1 of 2")
    expect(tv.locator(".struck [data-word]")).to_contain_text([a, a])
    assert_accessible(bo)

    press(ann, "Next round")
    words = " ".join(one_point_words(cy, english)[:3])
    server.kill()
    try:
        type_words(cy, words)
    finally:
        server.start()
    expect_my_words(cy, words)
    expect(ann.locator(".tally li")).to_have_text(["Ann 0", "Bo 0", "<i>Cy 3"])
    press(ann, "End the round")
    press(ann, "Really end it?")
    expect(tv.get_by_role("heading", level=1)).to_have_text("<i>Cy wins the match")
    expect(bo.locator(".last > ul li")).to_have_text(["<i>Cy 3", "Bo 2", "Ann 1"])
    press(ann, "Rematch")
    expect(tv.locator("h1")).to_contain_text("1 of 2")


def test_a_wrong_code(visit):
    expect(visit("#/room/AAAAA").get_by_role("alert")).to_contain_text("no room 'AAAAA'")


def test_the_referee(visit, write):
    page = visit("#/referee", phone=True)
    page.get_by_label("The board on the table").fill("ca\nts")
    page.locator("[type=file]").set_input_files(write("Ann;Bo\ncat;CAT\ncats;tsca\ndog;\n", "game.csv"))
    expect(page.get_by_label("Name").first).to_have_value("Ann")
    press(page, "Score the game")
    expect(page.locator(".verdict")).to_have_text("Ann wins")
    expect(page.locator(".refusals").first).to_contain_text("dog: not on the board")
    assert_accessible(page)
    press(page, "Accept tsca")
    expect(page.locator(".verdict")).to_have_text("Ann and Bo tie")
