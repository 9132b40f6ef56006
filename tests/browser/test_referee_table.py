"""The referee at a real table: old notebooks, a crowd on a small phone, the alarm, and things that go wrong."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.support import assert_accessible, offline, press
from tests.browser.test_referee import board_field, fill_lists, load_table, tap, totals
from tests.support import CASES

# What the page of each of these commits kept after three rounds, and what it showed.
KEPT = json.loads((CASES / "referee-notebooks.json").read_text(encoding="utf-8"))
NAMES = ["W" * 40, *(f"Zoë Example-Examplesdóttir, number {number}" for number in range(2, 9))]

# A phone that is muted, and that gives a wake lock only during a gesture if `isWebKit`.
PHONE = """
window.felt = {tones: [], locks: 0};
navigator.audioSession = {type: "auto"};
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
    felt.tones.push(navigator.audioSession.type);
    start.call(this, when);
};
async function request() {
    if (window.isWebKit && !window.event?.type.match(/pointerup|click|keydown/)) throw new Error("not allowed");
    felt.locks += 1;
    return {released: false, release() { felt.locks -= !this.released; this.released = true }};
}
Object.defineProperty(navigator, "wakeLock", {value: {request}});
"""


def keeping(text):
    return f"if (location.host) localStorage['boggle.referee'] ??= {json.dumps(text)};"


def crowd(visit, width, height):
    """Eight players with long names, in their tenth round."""
    players = [{"id": str(place), "name": name} for place, name in enumerate(NAMES)]
    empty = {"board": "", "players": players, "accepted": [], "fileNotes": []}
    earlier = [empty | {"points": {str(place): 100 + place for place in range(8)}}] * 9
    lists = [player | {"words": "plates pleatin pest tin"} for player in players]
    notebook = {"round": empty | {"board": "pers latg sine ters", "players": lists}, "earlier": earlier}
    viewport = {"width": width, "height": height}
    return visit("#/referee", phone=True, before=keeping(json.dumps(notebook)), viewport=viewport)


def cells(page):
    return totals(page).evaluate_all("rows => rows.map(row => [...row.cells].map(cell => cell.textContent))")


@pytest.mark.parametrize("commit", KEPT)
def test_a_notebook_that_an_earlier_page_kept_opens_whole(visit, commit):
    then = KEPT[commit]
    page = visit("#/referee", before=keeping(then["kept"]))
    expect(page.locator(".verdict")).to_have_text(then["verdict"])
    assert cells(page) == then["totals"]
    press(page, "Correct the round")
    expect(page.get_by_role("timer")).to_have_text("2:00")
    expect(page.get_by_role("note")).to_contain_text("Ignored the column 'Notes'")
    assert json.loads(page.evaluate("localStorage['boggle.referee']")) == json.loads(then["kept"]) | {"isScored": False}

    press(page, "Back to round 2")
    press(page, "Drop it")
    expect(page.locator(".verdict")).to_have_text("Zoë Example wins round 2")
    assert sorted(row[2:] for row in cells(page)) == sorted(row[2:4] for row in then["totals"])


@pytest.mark.parametrize("width", [320, 390])
def test_no_total_is_cut_off_on_a_phone(visit, width):
    page = crowd(visit, width, 568)
    expect(totals(page)).to_have_count(8)
    assert_accessible(page)
    press(page, "Score the game")
    expect(page.locator(".verdict")).to_contain_text("tie for round 10")
    assert cells(page)[0] == [NAMES[7], "963", *["107"] * 9, "0"]
    cut_off = """table => [...table.querySelectorAll("th, td")].filter(cell => {
        const [box, card] = [cell, table].map(each => each.getBoundingClientRect());
        return box.left < card.left || box.right > Math.min(card.right, innerWidth)
            || cell.scrollWidth > cell.clientWidth;
    }).map(cell => cell.textContent)"""
    assert page.locator(".totals-table").evaluate(cut_off) == []
    lefts = "rows => rows.map(row => [...row.cells].map(cell => cell.getBoundingClientRect().left).join())"
    assert len(set(page.locator(".totals-table tr").evaluate_all(lefts))) == 1
    assert_accessible(page)


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_the_readers_name_stays_in_sight(visit, size):
    page = crowd(visit, *size)
    page.get_by_role("button", name="Tap words in").last.click()
    reader = page.get_by_label("Who is reading")
    tap(page, "S")
    page.locator(".offers .chip").last.scroll_into_view_if_needed()
    press(page, "Enter “s” anyway")
    tap(page, "T")
    expect(reader).to_be_in_viewport(ratio=1)
    expect(reader.locator(":checked")).to_have_text(f"{NAMES[7]}: 5 words")
    assert_accessible(page)
    press(page, "Next reader")
    page.keyboard.type("ing\n")
    expect(reader.locator(":checked")).to_have_text(f"{NAMES[0]}: 5 words")
    press(page, "Done")
    expect(page.get_by_role("textbox", name="Words").first).to_have_value("plates pleatin pest tin ting")


def test_tapping_reads_a_list_as_the_scoring_does(visit):
    page = visit("#/referee", phone=True)
    fill_lists(page, "pers/latg/sine/ters", Ann="Ann's list\n1. lane(s)\n2. tin(x)\n3. rat/rats", Bo="")
    page.get_by_role("button", name="Tap words in").last.click()
    readers = page.get_by_label("Who is reading").locator("option")
    expect(readers).to_have_text(["Ann: 4 words", "Bo: 0 words"])
    ann = page.locator(".offers").get_by_role("button", name="Ann")
    for word, has_it in ("lane", "true"), ("tin", "false"), ("rat", "true"):
        page.keyboard.type(f"{word}\n")
        expect(ann).to_have_attribute("aria-pressed", has_it)
        ann.click()
    expect(readers).to_have_text(["Ann: 3 words", "Bo: 3 words"])
    press(page, "Done")
    lists = page.get_by_role("textbox", name="Words")
    expect(lists.first).to_have_value("Ann's list\n1. lanes\n2. ~~tin~~\n3. rats\ntin")
    expect(lists.last).to_have_value("lane tin rat")


def test_a_message_goes_with_its_cause(visit, write):
    page = visit("#/referee", phone=True)
    alert = page.get_by_role("alert")
    for action in "Tap words in", "Score the game":
        board_field(page).fill("")
        press(page, action)
        expect(alert).to_contain_text("Give the board first")
        expect(alert).to_be_in_viewport(ratio=1)
        board_field(page).fill("ca ts")
        expect(alert).to_have_count(0)

    load_table(page, write("", "empty.csv"))
    expect(alert).to_be_visible()
    fill_lists(page, "ca ts", Zoë="cat", zoë="")
    expect(alert).to_have_count(0)
    press(page, "Score the game")
    expect(alert).to_contain_text("oë")
    press(page, "Remove the player zoë")
    expect(alert).to_have_count(0)


def test_a_ruling_that_gets_no_answer_is_kept_and_leaves_no_old_result(visit):
    page = visit("#/referee", phone=True)
    fill_lists(page, "ca ts", A="tsc", B="act")
    press(page, "Score the game")
    expect(page.locator(".verdict")).to_have_text("B wins")
    with offline(page):
        press(page, "Accept tsc")
        expect(page.get_by_role("alert")).to_contain_text("not answering")
        expect(page.locator(".verdict")).to_have_count(0)
    press(page, "Try again")
    expect(page.locator(".verdict")).to_have_text("A and B tie")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_result_that_comes_after_a_change_is_not_shown(visit):
    page = visit("#/referee")
    fill_lists(page, "ca ts", A="cat", B="")
    held = []
    page.route("**/api/referee", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/referee"):
        press(page, "Score the game")
    fill_lists(page, "ca ts", A="cat", B="cats act")
    held[0].continue_()
    press(page, "Score the game")
    expect(page.locator(".verdict")).to_have_text("B wins")


def test_a_full_storage_is_told(visit):
    page = visit("#/referee", before="Storage.prototype.setItem = () => { throw new Error('full') }")
    fill_lists(page, "ca ts", A="cat", B="")
    expect(page.get_by_text("storage is full")).to_be_visible()
    press(page, "Score the game")
    expect(page.locator(".verdict")).to_have_text("A wins")


def test_the_alarm_rings_on_a_muted_iphone_and_gives_the_sound_back(visit):
    page = visit("#/referee", phone=True, before=PHONE)
    page.clock.set_fixed_time(1000)
    press(page, "Start")
    page.wait_for_function("() => felt.tones.length > 0")
    assert set(page.evaluate("felt.tones.splice(0)")) == {"auto"}
    page.clock.set_fixed_time(1180)
    page.wait_for_function("() => felt.tones.length > 0")
    assert set(page.evaluate("felt.tones")) == {"playback"}
    page.wait_for_function("() => navigator.audioSession.type === 'auto'")
    press(page, "Reset")
    expect(page.get_by_text("Pencils down")).to_have_count(0)


def test_the_alarm_rings_on_another_screen(visit):
    page = visit("#/referee", phone=True, before=PHONE)
    page.clock.install()
    press(page, "Start")
    page.wait_for_function("() => felt.tones.splice(0).length > 0")
    page.get_by_role("link", name="More").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("More")
    page.clock.fast_forward(180_000)
    page.wait_for_function("() => felt.tones.includes('playback')")


@pytest.mark.parametrize("is_webkit", [False, True])
def test_the_screen_stays_on_while_the_timer_runs_and_after_a_reload(visit, is_webkit):
    page = visit("#/referee", phone=True, before=f"{PHONE} window.isWebKit = {json.dumps(is_webkit)};")

    def expect_locks(count):
        page.wait_for_function("count => felt.locks === count", arg=count)

    page.clock.set_fixed_time(1000)
    press(page, "Start")
    expect_locks(1)
    page.reload()
    expect(page.get_by_text("needs a tap")).to_be_visible()
    expect_locks(0 if is_webkit else 1)
    press(page, "Turn the alarm on")
    expect(page.get_by_text("needs a tap")).to_have_count(0)
    expect_locks(1)
    press(page, "Pause")
    expect_locks(0)
    press(page, "Resume")
    expect_locks(1)
    page.clock.set_fixed_time(1180)
    expect_locks(0)
