"""Putting a result right: a doubtful heading, a misread board, a dropped round and an undone ruling."""

from playwright.sync_api import expect

from tests.browser.rooms import end_round, join_room, open_room
from tests.browser.support import assert_accessible, expect_my_words, field, offline, press, stopped, type_words
from tests.browser.test_referee import fill_lists

WRONG, RIGHT = "pers\nlatg\nxine\nters", "pers\nlatg\nsine\nters"


def give_board(host, board, then):
    host.locator("dialog textarea").fill(board)
    press(host, then)


def paste(page, text):
    field(page).evaluate(
        """(input, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
        }""",
        text,
    )


def test_the_referee_asks_about_a_line_that_reads_both_ways(visit):
    page = visit("#/referee", phone=True)
    fill_lists(page, RIGHT, Pat="Pat\nrat\nplates: tin", Bo="My list\nlap sing rats")
    press(page, "Score the game")
    expect(page.locator(".doubt")).to_contain_text("Pat, line 3: “plates”")
    assert_accessible(page)
    press(page, "Count it: plates")
    expect(page.locator(".verdict")).to_have_text("Pat wins")
    page.reload()
    press(page, "Ask again about headings")
    press(page, "Skip it: plates")
    expect(page.locator(".verdict")).to_have_text("Bo wins")


def test_a_round_on_the_table_is_put_right(visit, server):
    ann, code = open_room(visit, phone=True)
    bo, tv = join_room(visit, code, "Bo", phone=True), visit(f"#/tv/{code}")
    ann.get_by_label("Board").select_option("On the table")
    expect(bo.get_by_text("the board on the table")).to_be_visible()
    press(ann, "Start")
    give_board(ann, WRONG, "Start the round")
    expect(bo.locator(".playing .die")).to_have_count(16)
    type_words(ann, "tin pleatin")
    with offline(bo), stopped(server):
        paste(bo, "My list\n1. lane(s) ✓\n2. sit\nlate: rat/s")
        expect(bo.locator(".my-words .waiting")).to_have_count(1)
    press(bo, "Count it: late")
    expect_my_words(bo, "lane lanes rat rats late")

    expect(ann.locator(".message")).not_to_contain_text("Keep playing")
    press(ann, "Wrong board")
    assert_accessible(ann)
    give_board(ann, RIGHT, "Correct it")
    expect_my_words(bo, "lane lanes sit rat rats late")
    expect(tv.locator(".die").nth(8)).to_have_text("S")
    end_round(ann)
    press(ann, "Accept pleatin")
    expect(tv.locator(".totals")).to_contain_text("Ann 6")
    ann.reload()
    press(ann, "Undo pleatin")
    expect(tv.locator(".totals")).to_contain_text("Ann 1")

    press(ann, "Wrong board")
    press(ann, "Drop the round")
    press(ann, "Drop it")
    for page in ann, bo, tv:
        expect(page.get_by_text("The host dropped round 1")).to_be_visible()
    press(ann, "Start")
    give_board(ann, RIGHT, "Start the round")
    expect(bo.locator(".playing h1")).to_contain_text("round 1 of 3")
