"""A word that the page has taken reaches the server, whatever becomes of the connection."""

import re

from playwright.sync_api import expect

from tests.browser.hosts import on_both_hosts
from tests.browser.rooms import end_round, join_room, one_point_words, open_room
from tests.browser.support import (
    BOARD,
    expect_all_sent,
    expect_message,
    expect_my_words,
    expect_waiting,
    field,
    offline,
    press,
    stalled,
    stopped,
    type_words,
)


def test_waiting_words_outlast_their_tab(visit, server):
    page = visit(f"?board={BOARD}")
    expect_message(page, "Find words")
    address = page.url
    with stopped(server):
        type_words(page, "quest zzz late")
        expect_waiting(page, "quest zzz late")
        page.goto("about:blank")
    page.goto(address)
    expect_my_words(page, "quest late")
    expect_message(page, "QUEST, LATE: 3 points ZZZ: not on the board")
    expect_all_sent(page)


def test_waiting_words_are_sent_from_any_page(visit, server):
    page = visit(f"?board={BOARD}")
    expect_message(page, "Find words")
    with stopped(server):
        type_words(page, "quest late")
        page.goto("about:blank")
    page.goto(f"{server.url}#/history")
    expect(page.locator(".unfinished")).to_contain_text("2 words")


def test_a_full_browser_says_that_it_cannot_keep_words(visit):
    page = visit(f"?board={BOARD}")
    expect_message(page, "Find words")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') } }")
    with offline(page):
        type_words(page, "quest")
        expect_message(page, "keep this page open")
    expect_my_words(page, "quest")


def test_words_entered_in_time_count_after_the_end(visit):
    page = visit(f"?board={BOARD}&time=4&rules=lab")
    expect_message(page, "Find words")
    with offline(page):
        type_words(page, "quest late")
        expect(page.get_by_role("timer")).to_have_text("0:00")
        expect(field(page)).to_be_disabled()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Time!")
    expect(page.locator(".mine b")).to_have_text("3")
    expect_message(page, "QUEST, LATE: 3 points")


def test_a_pause_holds_with_no_network(visit):
    page = visit(f"?board={BOARD}&time=4")
    expect_message(page, "Find words")
    with offline(page):
        press(page, "Pause")
        expect(page.locator(".cover")).to_be_visible()
        clock = page.get_by_role("timer").inner_text()
        page.wait_for_timeout(4200)
    expect(page.locator(".message")).to_be_empty()
    page.reload()
    expect(page.locator(".cover")).to_be_visible()
    expect(page.get_by_role("timer")).to_have_text(clock)


@on_both_hosts
def test_each_word_of_one_entry_gets_its_verdict(visit):
    page = visit(f"?board={BOARD}")
    field(page).fill("zzz quest, late quest")
    field(page).press("Enter")
    expect_message(page, "QUEST, LATE: 3 points ZZZ: not on the board: the board has no Z QUEST: already entered")


def test_a_stalled_connection_gives_a_warning(visit, server, english):
    host, _ = open_room(visit)
    press(host, "Start")
    word = one_point_words(host, english)[0]
    alone = visit(f"?board={BOARD}")
    expect_message(alone, "Find words")
    with stalled(server):
        for page, entry in (alone, "quest"), (host, word):
            expect_message(page, "Keep playing")  # before any word is at stake
            type_words(page, entry)
            expect_waiting(page, entry)
    expect_my_words(alone, "quest")
    expect_my_words(host, word)


def test_no_socket_is_opened_until_the_server_answers(visit, server):
    host, _ = open_room(visit)
    sockets = []
    host.on("websocket", lambda socket: sockets.append(socket))
    with stopped(server):
        expect_message(host, "Trying again")
        host.wait_for_timeout(2000)
        assert sockets == []
    expect(host.locator(".message")).to_be_empty()


def test_a_room_keeps_words_over_a_reload(visit, server, english):
    host, _ = open_room(visit)
    press(host, "Start")
    words = " ".join(one_point_words(host, english)[:2])
    address = host.url
    with stopped(server):
        type_words(host, words)
        expect_waiting(host, words)
        host.goto("about:blank")
    host.goto(address)
    expect_my_words(host, words)


def test_the_host_may_accept_words_that_came_late(visit, english):
    ann, code = open_room(visit)
    bo = join_room(visit, code, "Bo", phone=True)
    press(ann, "Start")
    words = " ".join(one_point_words(bo, english)[:2])
    with offline(bo):
        expect_message(bo, "Keep playing")
        type_words(bo, words)
        end_round(ann)
        expect(ann.locator(".totals li")).to_have_text(["Ann 0", "Bo 0"])
    expect_message(bo, f"{words.upper().replace(' ', ', ')}: arrived after the end; the host may accept it")
    expect(ann.get_by_role("button", name="Accept 2 late words")).to_be_visible()
    press(ann, "Next round")
    expect(ann.get_by_role("dialog")).to_contain_text("Bo")
    press(ann, "Wait")
    press(ann, "Accept 2 late words")
    expect(bo.locator(".message")).to_be_empty()
    expect(bo.locator(".totals li")).to_have_text(["Bo 2", "Ann 0"])


def test_a_player_who_is_offline_is_told_when_the_round_has_ended(visit):
    page, _ = open_room(visit)
    press(page, "Start")
    expect(page.locator(".playing .die")).to_have_count(16)
    with offline(page):
        expect_message(page, "Keep playing")
        page.evaluate("() => { const now = performance.now.bind(performance); performance.now = () => now() + 1e6 }")
        expect_message(page, "The game has ended, and your words will be sent.")


def test_what_a_host_chooses_offline_does_not_look_done(visit, server):
    host, _ = open_room(visit)
    with stopped(server):
        expect_message(host, "Trying again")
        host.get_by_label("Rounds").select_option("5")
        expect_message(host, "That did not go through")
        expect(host.get_by_label("Rounds")).to_have_value("3")
        host.get_by_text("Handicaps").click()
        host.get_by_label("Shortest word for Ann").select_option("5")
        expect(host.get_by_label("Shortest word for Ann")).to_have_value("")
        press(host, "Leave")
        expect_message(host, "That did not go through")
        expect(host).to_have_url(re.compile("#/room/"))


def test_time_played_with_no_network_is_not_given_back(visit):
    page = visit(f"?board={BOARD}&time=4&rules=lab")
    expect_message(page, "Find words")
    with offline(page):
        press(page, "Pause")
        press(page, "Resume")
        type_words(page, "quest")
        expect(page.get_by_role("button", name="Hint")).to_be_disabled()
        expect_message(page, "The game has ended")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Time!", timeout=2500)
    expect(page.locator(".mine b")).to_have_text("2")


def test_verdicts_do_not_move_the_board_under_a_finger(visit):
    page = visit(f"?board={BOARD}", phone=True)
    expect_message(page, "Find words")
    with offline(page):
        type_words(page, "quest zzz yyy qe tset")
        expect_message(page, "Keep playing")
        page.locator(".die").last.hover()
        page.mouse.down()
        before = page.locator(".dice").bounding_box()
    expect_message(page, "TSET")
    page.wait_for_timeout(100)
    assert page.locator(".dice").bounding_box() == before


def test_a_command_that_gets_no_answer_is_not_called_a_failure(visit, server):
    host, _ = open_room(visit)
    with stalled(server):
        host.get_by_label("Rounds").select_option("5")
        expect_message(host, "may or may not have been done")
    expect(host.get_by_label("Rounds")).to_have_value("5")
