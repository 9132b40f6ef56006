"""The card that ends a game, the review and the looking that follow it, and sharing the result."""

import base64
import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from boggle.game.days import number_of
from boggle.lexicon import stars
from tests.browser.hosts import on_both_hosts
from tests.browser.support import (
    BOARD,
    SMALLEST_PHONE,
    assert_accessible,
    end_game,
    expect_message,
    expect_my_words,
    fits_without_scrolling,
    offline,
    open_review,
    press,
    type_words,
)

ALONE = f"?board={BOARD}&opponent=none"
SHEET = """navigator.share = async ({text}) => {
    window.sent = text;
    if (window.failure) throw new DOMException('', failure);
}"""


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def play(page, words):
    type_words(page, words)
    expect_my_words(page, words)
    end_game(page)


def give_up(page):
    press(page, "Give up")
    press(page, "End the game")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_card_tells_the_game_and_fits_the_smallest_phone(visit, host, scheme):
    page = visit("?board=sdan/orel/nita/qest&opponent=none", phone=True, viewport=SMALLEST_PHONE, color_scheme=scheme)
    play(page, "rod")
    expect(page.locator(".records-broken")).to_have_count(0)
    page.goto(host.url + ALONE)
    play(page, "quest late rod tale site near senior")
    for _ in range(2):
        expect(page.locator(".rank-reached")).to_have_text("Warming up")
        expect(page.get_by_role("heading", level=1)).to_have_text("You scored 10 points.")
        expect(page.locator(".best-word")).to_have_text("senior Best word")
        expect(page.locator(".records-broken")).to_contain_text("longest word (6 letters)")
        expect(page.locator(".traced-word strong")).to_have_text("question")
        expect(page.locator(".traced-word .die.lit")).to_have_count(7)
        expect(page.locator(".traced-word p")).to_contain_text("noun")
        expect(page.locator(".unbeatable")).to_contain_text(re.compile(r"would have scored 1,\d\d\d"))
        assert fits_without_scrolling(page)
        assert_accessible(page)
        page.reload()


def test_the_review_is_one_tap_away_and_back_and_a_reload_keep_to_it(visit):
    page = visit(ALONE, phone=True, viewport={"width": 390, "height": 844})
    play(page, "quest")
    with offline(page):
        open_review(page)
    page.reload()
    page.locator("[data-word=rod]").last.click()
    expect(page.locator(".definition strong")).to_have_text("rod")
    expect(page.locator(".tray")).to_be_in_viewport(ratio=1)
    assert page.locator(".tray").bounding_box()["width"] > 0.9 * 390
    page.go_back()
    expect(page.locator(".ending")).to_be_visible()


@on_both_hosts
def test_words_that_are_found_later_are_kept_and_count_for_nothing(visit):
    page = visit(ALONE, phone=True, viewport=SMALLEST_PHONE)
    play(page, "quest")
    follow(page, "Keep looking")
    expect_message(page, "do not count")
    left = int(page.locator(".theirs b").inner_text())
    for word, verdict in [
        ("Senior", "0 points"),
        ("senior", "already entered"),
        ("quest", "already entered"),
        ("zebra", "not among this board's words"),
    ]:
        type_words(page, word)
        expect_message(page, f"{word.upper()}: {verdict}")
    assert_accessible(page)
    page.reload()
    expect_my_words(page, "quest senior")
    expect(page.locator(".theirs b")).to_have_text(str(left - 1))

    follow(page, "Review")
    expect(page.locator(".word-group", has_text="Found later").locator("[data-word]")).to_contain_text(["senior"])
    expect(page.locator("[data-word=senior]")).to_have_count(1)
    assert_accessible(page)
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("You scored 2 points.")


def test_finding_them_all_is_celebrated_once(visit):
    count_tunes = "window.tunes = 0; navigator.vibrate = pulses => { tunes += pulses.at(-1) === 160 }"
    page = visit("?board=pa/rt&mode=find-all", before=count_tunes)
    type_words(page, "apt art par part pat rap rat tap tar trap")
    expect(page.locator(".confetti")).to_be_attached()
    expect(page.get_by_role("link", name="Keep looking")).to_have_count(0)
    assert_accessible(page)
    open_review(page)
    page.go_back()
    expect(page.locator(".has-all")).to_be_visible()
    assert (page.locator(".confetti").count(), page.evaluate("tunes")) == (0, 1)
    page.reload()
    expect(page.locator(".has-all")).to_be_visible()
    assert (page.locator(".confetti").count(), page.evaluate("tunes")) == (0, 0)


def test_the_card_says_why_the_score_is_less_than_it_was(visit):
    page = visit("?board=ca/ts&words=common&opponent=expert&seed=1")
    play(page, "cat cats")
    expect(page.locator(".unbeatable")).to_contain_text("2 words that you both found are struck out.")


def test_a_star_that_was_given_up_waits_to_be_asked_for(visit):
    star = stars.row_for(date(2026, 1, 5)).star
    page = visit("#/puzzle/5", phone=True, viewport=SMALLEST_PHONE)
    give_up(page)
    expect(page.locator(".star-word")).to_contain_text("still hiding")
    assert star not in page.content()
    assert_accessible(page)
    press(page, "Show it")
    expect(page.locator(".traced-word strong")).to_have_text(star)
    expect(page.locator(".traced-word p")).to_have_text(stars.row_for(date(2026, 1, 5)).clue)
    page.reload()
    expect(page.locator(".star-word")).to_have_text(f"The star word is {star}.")
    follow(page, "Keep looking")
    expect(page.locator(".star-clue")).to_contain_text("________")
    assert star not in page.content()
    type_words(page, star)
    expect(page.locator(".star-clue")).to_contain_text(star)
    page.go_back()
    expect(page.locator(".star-word")).to_have_text(f"You found the star word later: {star}.")

    follow(page, "Play the sprint")
    end_game(page)
    expect(page.locator(".game-figures")).not_to_contain_text("Streak")
    expect(page.get_by_role("link", name="Today's boards")).to_be_visible()


def test_the_days_last_board_says_when_the_next_ones_come(visit, host):
    now = datetime.now(UTC).replace(hour=21, minute=30, second=0)
    page = visit("#/more", timezone_id="UTC")
    page.clock.set_system_time(now)
    page.goto(f"{host.url}#/sprint/{number_of(now.date())}")
    end_game(page)
    expect(page.locator(".game-figures")).to_contain_text("1 Streak")
    follow(page, "Play the puzzle")
    give_up(page)
    expect(page.locator(".next-boards")).to_have_text(re.compile(r"New boards in 2 h (30|2\d) min"))


@on_both_hosts
def test_share_copies_the_result_even_over_plain_http(visit, host):
    no_clipboard = "delete Navigator.prototype.clipboard; delete Navigator.prototype.share"
    page = visit("#/sprint/5", viewport=SMALLEST_PHONE, before=no_clipboard)
    end_game(page)
    press(page, "Share")
    expect(page.get_by_role("dialog")).to_contain_text("copied")
    text = page.get_by_label("Your result").input_value()
    assert text.startswith("boggle-kit · Sprint 5 (English)\n")
    assert text.endswith(f"\n{host.url}#/sprint/5")
    assert_accessible(page)
    press(page, "QR code")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    expect(page.get_by_label("Link", exact=True)).to_have_value(f"{host.url}#/sprint/5")

    page.goto(f"{host.url}#/custom")
    page.locator("textarea[name=board]").press("Control+V")
    expect(page.locator("textarea[name=board]")).to_have_value(text)


def test_share_uses_the_systems_sheet_and_copies_only_if_that_fails(visit):
    page = visit(ALONE, before=SHEET)
    play(page, "quest")
    press(page, "Share")
    page.wait_for_function("() => window.sent?.includes('2 points')")
    expect(page.get_by_role("dialog")).to_have_count(0)
    for failure, status in ("AbortError", "It gives away no word."), ("NotAllowedError", "Your result is copied"):
        page.evaluate("name => { window.failure = name; window.sent = '' }", failure)
        press(page, "Share")
        page.wait_for_function("() => window.sent")
        expect(page.get_by_role("dialog")).to_contain_text(status)
        press(page, "Close")


def test_a_daily_puzzle_in_play_shares_its_short_link(visit, host):
    page = visit("#/puzzle/5")
    press(page, "Share")
    expect(page.get_by_label("Link", exact=True)).to_have_value(f"{host.url}#/puzzle/5")


def test_a_new_game_is_against_the_same_computer(visit):
    page = visit(f"?board={BOARD}&opponent=perfect")
    end_game(page)
    with page.expect_response(lambda reply: reply.url.endswith("/api/games")) as dealt:
        press(page, "New game")
    assert dealt.value.json()["opponent"] == "perfect"


def test_the_best_word_is_not_called_so_if_a_hint_spelt_a_better_one(visit):
    page = visit("?board=pa/rt&mode=find-all&words=common")
    type_words(page, "apt art par pat rap rat tap tar")
    expect_my_words(page, "apt art par pat rap rat tap tar")
    game = page.url.rpartition("/")[2]
    hints = [page.request.post(page.url.partition("#")[0] + f"api/games/{game}/hint").json() for _ in range(4)]
    type_words(page, hints[-1]["word"])
    give_up(page)
    expect(page.locator(".best-word")).to_contain_text("Best own find")


def test_a_hint_that_spelt_no_word_leaves_the_best_word_its_name(visit):
    page = visit("?board=laho/steu/attb/getc&language=de&time=600&opponent=none")
    type_words(page, "laeutet tastete")
    expect_my_words(page, "läutet tastete")
    press(page, "Hint")
    expect(page.locator(".standing-hint")).to_be_visible()
    end_game(page)
    expect(page.locator(".best-word")).to_have_text("läutet Best word")


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320), (1280, 720)])
def test_a_groups_card_review_and_link_are_in_sight(visit, server, width, height):
    page = visit(viewport={"width": width, "height": height})
    found = base64.urlsafe_b64encode(b"late.").decode().rstrip("=")
    for name in "ABC":
        page.goto(f"{server.url}#/challenge/board={BOARD}&from={name}&game={name}~1&found={found}")
        expect(page.locator(".sender")).to_contain_text(f"{name} scored")
    press(page, "Play")
    play(page, "rod")
    expect(page.locator(".traced-word p")).to_be_attached()
    word, footer = (page.locator(each).bounding_box() for each in (".traced-word", ".ending footer"))
    assert word["y"] + word["height"] <= footer["y"]
    assert fits_without_scrolling(page) or height < 568
    assert_accessible(page)

    press(page, "Send back")
    page.get_by_label("Your name").fill("D")
    press(page, "Make the link")
    for name in "Copy", "Close":
        expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    press(page, "Close")
    open_review(page)
    expect(page.locator(".group-table tbody tr").first).to_be_in_viewport(ratio=1)
