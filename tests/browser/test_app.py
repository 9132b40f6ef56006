"""The installed app works with no network, and loses nothing."""

import re
import shutil
import time

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import WHOLE_CHROMIUM
from tests.browser.hosts import FIRST_START_MS, expect_dealt_ahead, expect_installed, in_the_app
from tests.browser.support import (
    BOARD,
    assert_accessible,
    expect_all_sent,
    expect_message,
    expect_my_words,
    expect_waiting,
    hand_over,
    press,
    stopped,
    type_words,
)

pytestmark = in_the_app

# The worker hears nothing, and the page hears nothing from it, until `release()`.
SLOW_WORKER = """
const RealWorker = Worker;
window.Worker = class {
  held = [];
  constructor(...given) {
    window.release = () => {
      this.real = Object.assign(new RealWorker(...given), { onmessage: this.onmessage });
      for (const message of this.held) this.real.postMessage(message);
    };
    if (sessionStorage.quick) queueMicrotask(release);
  }
  postMessage(message) { this.real ? this.real.postMessage(message) : this.held.push(message) }
}
"""


@pytest.fixture
def profile(installed, tmp_path):
    """A browser's data that outlasts the browser."""
    return shutil.copytree(installed, tmp_path / "profile")


def short_words_on(page, english):
    expect(page.locator(".playing .die")).to_have_count(16)
    solution = english.solve(" ".join(page.locator(".die").all_inner_texts()))
    return [word for word in solution.words if english.lexicon.level(word) <= 20]


def worker_of(page):
    return next(worker for worker in page.workers if worker.url.endswith("worker/worker.js"))


def test_from_a_first_visit_to_a_game_with_no_network(visit, host, tmp_path, english):
    host.missing.append("interpreter")
    page = visit(phone=True, profile=tmp_path, **WHOLE_CHROMIUM)
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    host.missing.clear()
    host.asked.clear()
    press(page, "Try again")
    expect(page.get_by_role("progressbar")).to_be_in_viewport()
    expect(page.get_by_role("button", name="New game")).to_be_in_viewport()
    expect_installed(page)
    expect(page.get_by_role("progressbar")).to_be_hidden()
    expect(page.locator(".about-app")).to_contain_text("has not promised to keep your games")
    assert_accessible(page)
    assert len([path for path in host.asked if "interpreter" in path]) == 1
    assert page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"] == []

    with stopped(host):
        page.reload()
        press(page, "New game")
        words = " ".join(short_words_on(page, english)[:3])
        type_words(page, words)
        expect_my_words(page, words)
        page.context.close()

        page = visit(phone=True, profile=tmp_path, offline=True, **WHOLE_CHROMIUM)
        page.get_by_role("link", name="Continue your game").click()
        expect_my_words(page, words)
        hand_over(page)
        page.locator(".my-words [data-word]").first.click()
        expect(page.locator(".definition strong")).to_be_visible()
        page.goto(f"{host.url}index.html?board=ca/ts")
        expect(page.locator(".die")).to_have_count(4)


def test_a_game_starts_before_python_has(visit, english):
    page = visit(before=SLOW_WORKER)
    press(page, "New game")
    first, second, *_ = short_words_on(page, english)
    faces = page.locator(".die").all_inner_texts()
    type_words(page, first)
    expect_waiting(page, first)
    expect_message(page, "still starting")
    page.evaluate("sessionStorage.quick = true")
    page.reload()  # before Python has heard of the game
    type_words(page, second)
    expect_my_words(page, f"{first} {second}")
    expect(page.locator(".die")).to_have_text(faces)
    expect(page.get_by_role("timer")).to_have_text(re.compile("2:[345]"))

    hand_over(page)
    expect_dealt_ahead(page)
    page.evaluate("sessionStorage.clear(); location.hash = '#/'")
    page.reload()
    press(page, "New game")
    expect(page.locator(".playing .die")).to_have_count(16)
    assert page.locator(".die").all_inner_texts() != faces


def test_only_one_game_starts_while_python_does_and_leaving_pauses_it(visit, host):
    page = visit("index.html?from-a-feed=1", before=SLOW_WORKER)
    press(page, "Daily board")
    press(page, "New game")
    page.get_by_role("link", name="Solver").click()
    expect(page.locator("main")).to_have_text("Starting…")
    page.evaluate("release()")
    expect(page.get_by_role("button", name="Solve")).to_be_visible()
    page.wait_for_timeout(1200)
    page.get_by_role("link", name="History").click()
    expect(page.locator(".unfinished li")).to_have_text([re.compile("Daily board.*3:00 left")])
    page.get_by_role("link", name="Play", exact=True).click()
    press(page, "New game")  # if this loaded the page again, its worker would be held back
    expect(page.locator(".playing")).to_be_visible()
    expect_message(page, "Find words")


def test_a_crash_before_python_has_started_costs_no_time(visit):
    page = visit(before=SLOW_WORKER)
    page.clock.set_system_time(time.time() - 3600)
    press(page, "New game")
    expect(page.locator(".playing")).to_be_visible()
    address = page.url
    page.evaluate("Storage.prototype.setItem = () => {}; sessionStorage.quick = true")  # so no pause is kept
    page.goto("about:blank")
    page.clock.set_system_time(time.time())
    page.goto(address)
    expect(page.get_by_role("timer")).to_have_text(re.compile("2:[45]|3:00"))


def test_a_game_dealt_ahead_has_the_latest_settings_and_house_words(visit, host):
    page = visit("#/words")
    dealt_before = page.evaluate("localStorage.getItem('boggle.ahead.next')")
    page.get_by_label("Words", exact=True).fill("zorb")
    press(page, "Save")
    expect(page.get_by_role("status")).to_contain_text("Added")
    assert page.evaluate("localStorage.getItem('boggle.ahead.next')") != dealt_before
    page.get_by_role("link", name="Play", exact=True).click()
    expect_dealt_ahead(page)
    page.get_by_text("Settings").click()
    page.get_by_label("Size").select_option("5x5")
    page.reload()
    press(page, "New game")
    expect(page.locator(".playing .die")).to_have_count(25)


def test_a_game_that_ran_out_stays_over(visit, profile):
    page = visit(f"?board={BOARD}&time=2", profile=profile)
    expect(page.get_by_role("heading", level=1)).to_contain_text("Time!")
    address = page.url
    page.context.close()
    page = visit(address, profile=profile)
    expect(page.locator(".table")).to_be_visible()
    assert page.locator(".reviewing").count() == 1


def test_two_tabs_keep_all_that_each_does(visit, host):
    first = visit(f"?board={BOARD}&time=0")
    expect_message(first, "Find words")
    second = first.context.new_page()
    second.goto(first.url)
    lists = {first: "quest late tale site rod later", second: "rise near lean nest real lane"}
    for page, words in lists.items():
        page.get_by_label("Word", exact=True).fill(words)
    for page in lists:
        page.evaluate("""addEventListener('storage', send = () => {
            document.querySelector('.entry button').click()
        }, {once: true})""")
    first.evaluate("send()")  # which stores the words, and so sets the other tab off
    for page in lists:
        expect(page.locator(".my-words .chip:not(.waiting)")).to_have_count(12)
    second.close()
    first.reload()
    expect(first.locator(".my-words .chip:not(.waiting)")).to_have_count(12)


def test_a_full_device_says_so_and_acknowledges_nothing(visit):
    page = visit(f"?board={BOARD}")
    type_words(page, "quest")
    expect_my_words(page, "quest")
    worker_of(page).evaluate("""() => {
        self.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (value, key) {
            if (key === 'store') throw new DOMException('', 'QuotaExceededError');
            return put.call(this, value, key);
        };
    }""")
    type_words(page, "late")
    expect_message(page, "storage is full")
    expect_waiting(page, "late")
    expect_my_words(page, "quest")
    assert stored_words(page) == ["quest"]
    page.evaluate("""() => {
        const { game, sealed } = JSON.parse(localStorage['boggle.ahead.next']);
        localStorage[`boggle.ahead.begun.${game.id}`] = JSON.stringify({ sealed, began: 0, until: 0 });
    }""")  # a game that began before Python did, and cannot be stored
    page.get_by_role("link", name="History").click()
    with page.expect_download():
        page.get_by_role("link", name="Export profile").click()
    page.go_back()
    worker_of(page).evaluate("() => { IDBObjectStore.prototype.put = put }")
    expect_my_words(page, "quest late")
    assert stored_words(page) == ["quest", "late"]


def stored_words(page):
    """As a worker that has just started finds them."""
    script = """() => new Promise(resolve => {
        const worker = new Worker('worker/worker.js', {type: 'module'});
        worker.postMessage({id: 1, method: 'GET', path: location.hash.replace('#/game', '/api/games'), body: ''});
        worker.onmessage = ({data}) => data.reply && resolve(JSON.parse(data.reply.text), worker.terminate());
    })"""
    return [word["word"] for word in page.evaluate(script)["players"][0]["words"]]


def test_a_worker_that_fails_is_replaced(visit):
    page = visit(f"?board={BOARD}")
    type_words(page, "quest")
    expect_my_words(page, "quest")
    worker_of(page).evaluate("() => { IDBDatabase.prototype.transaction = () => { throw new Error('lost') } }")
    type_words(page, "late")
    expect_my_words(page, "quest late")
    expect_all_sent(page)


def test_a_spoilt_snapshot_of_memory_is_taken_again(visit):
    page = visit()
    page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys()).find(name => name.includes('start')));
        const key = (await cache.keys()).find(({url}) => url.endsWith('snapshot'));
        await cache.put(key, new Response('junk'.repeat(99)));
    }""")
    page.reload()
    expect(page.get_by_text("Settings")).to_be_visible(timeout=FIRST_START_MS)


def test_rooms_need_a_server_and_links_are_taken(visit, host, server):
    page = visit("#/room/ABCDE", phone=True)
    expect(page.locator("main")).to_contain_text("A room needs a server")
    assert_accessible(page)
    page.get_by_label("Link").fill("ABCDE")
    press(page, "Open the link")
    expect(page.get_by_role("alert")).to_contain_text("code alone")
    page.get_by_label("Link").fill("Try this: https://elsewhere.example/#/challenge/board=ca/ts&from=Ann&found=Lg !")
    press(page, "Open the link")
    expect(page.get_by_role("heading", level=1)).to_have_text("Ann challenges you")
    page.go_back()
    page.get_by_label("Link").fill(f"127.0.0.1:{server.port}/#/together")
    press(page, "Open the link")
    expect(page.get_by_role("button", name="Open a room")).to_be_visible()
