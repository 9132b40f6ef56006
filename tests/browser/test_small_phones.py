"""Every language's wording fits the smallest phone, and what is in the board's language is marked as such."""

import json

import pytest
from playwright.sync_api import expect

from boggle.lexicon.packs import packs
from boggle.web.page_files import PAGE
from tests.browser.support import BOARD, SMALLEST_PHONE, type_words

SCREENS = "calendar settings custom together referee history more about words solver make make/book learn game/none"

# What scrolls sideways, and each button or tab that is off the screen, is too small for its text, or breaks a word.
MISFITS = r"""async () => {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    const shown = selector => [...document.querySelectorAll(selector)].filter(each => each.checkVisibility());
    const misfits = shown('html, main, dialog').filter(each => each.scrollWidth > each.clientWidth)
        .map(each => `${each.localName} scrolls sideways`);
    for (const control of shown('.button:not(.chip, .found > *), nav a, .segments a, .segments span, .step')) {
        const box = control.getBoundingClientRect();
        const fits = ({left, right, top, bottom}) =>
            left >= box.left - 0.5 && right <= box.right + 0.5 && top >= box.top - 2 && bottom <= box.bottom + 2;
        if (box.left < 0 || box.right > innerWidth) misfits.push(`${control.textContent} is off the screen`);
        const texts = document.createTreeWalker(control, NodeFilter.SHOW_TEXT);
        while (texts.nextNode()) {
            if (texts.currentNode.parentElement.closest('.unseen')) continue;
            for (const word of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
                const range = new Range();
                range.setStart(texts.currentNode, word.index);
                range.setEnd(texts.currentNode, word.index + word[0].length);
                const pieces = [...range.getClientRects()];
                if (pieces.length > 1 || !pieces.every(fits)) misfits.push(`${word[0]} does not fit`);
            }
        }
    }
    return misfits;
}"""


@pytest.mark.slow
@pytest.mark.parametrize("language", [pack.language.code for pack in packs()])
def test_the_main_screens_fit_the_smallest_phone(visit, host, language):
    catalogue = PAGE / f"strings/{language}.json"
    strings = json.loads(catalogue.read_text("utf-8"))["strings"] if catalogue.exists() else {}
    page = visit(phone=True, viewport=SMALLEST_PHONE, locale=language)
    misfits = {}

    def said(english):
        return strings.get(english, [english])[0]

    def use(english):
        page.locator(".button:visible").filter(has_text=said(english)).last.click()

    def look(name, once_there="h1"):
        page.locator(once_there).first.wait_for()
        expect(page.locator(".spinner")).to_have_count(0)
        page.locator("details").evaluate_all("folds => folds.forEach(fold => fold.open = true)")
        misfits[name] = page.evaluate(MISFITS)

    look("home", ".menu")
    expect(page.locator("html")).to_have_attribute("lang", language)
    page.locator(".daily-board").first.click()
    use("Give up")
    use("End the game")
    look("daily card", ".ending")
    page.goto(f"{host.url}#/")
    look("home with a result", ".daily-board.done")
    page.locator(".language-button").click()
    look("languages", "dialog")

    # Each kind of game has its own tools, and the Hint button has a new name at each step.
    for game, ending in ("mode=find-all", "Give up"), ("rules=lab&time=600", "Hand over"), ("time=600", "Finish"):
        page.goto(f"{host.url}?board={BOARD}&language={language}&opponent=casual&{game}")
        steps = "Hint", "Meaning", "Letters", "Reveal"
        for step in steps:
            look(f"{game}: {step}", f".tool:has-text('{said(step)}')")
            if step == "Meaning" and ending != "Give up":
                use("Pause")
                look(f"{game}: paused", ".paused")
                use("Resume")
            if step != steps[-1]:
                use(step)
        use(ending)
        look(f"{game}: question", "dialog")
        use("End the game")
        look(f"{game}: card", ".ending")
        for part, once_there in ("Keep looking", ".playing"), ("Review", ".reviewing"):
            use(part)
            look(f"{game}: {part}", once_there)

    for address in SCREENS.split():
        page.goto(f"{host.url}#/{address}")
        page.reload()
        look(address)

    page.goto(f"{host.url}#/together")
    page.get_by_label(said("Your name")).fill("Ann")
    use("Open a room")
    look("lobby", ".seats")
    use("Start")
    look("round", ".playing .tools")
    use("End the round")
    use("End it for everyone")
    look("results", ".reveal")
    assert {name: found for name, found in misfits.items() if found} == {}


def language_of(part):
    return part.first.evaluate("part => part.closest('[lang]').lang")


def test_a_screen_reader_is_told_which_words_are_the_boards(visit, host):
    page = visit("?board=ro/te&language=de&time=0&opponent=none")
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Hint: Meaning").click()
    quoted = page.locator(".message [lang=de]")
    expect(quoted).to_have_text(page.locator(".standing-hint > span > [lang=de]").inner_text())
    expect(page.locator(".message")).to_have_text(f"Its meaning: {quoted.inner_text()}")

    type_words(page, "rr")
    expect(page.locator(".word-verdict .note")).to_contain_text("too short")
    assert [language_of(page.locator(f".word-verdict {part}")) for part in (".plate > span", ".note")] == ["de", "en"]

    for board in "ro/te", "or/te":
        page.goto(f"{host.url}?board={board}&language=de&time=0&opponent=none")
        type_words(page, "rot ")
        expect(page.locator(".best-word b")).to_have_text("rot")
    size = "part => getComputedStyle(part).fontSize"
    assert page.locator(".best-word b").evaluate(size) == page.locator(".best-word [lang=de]").evaluate(size)

    page.goto(f"{host.url}#/coach")
    assert [language_of(page.locator(f".coach {part}")) for part in ("tbody b", ".chip span", "th")] == [
        "de",
        "de",
        "en",
    ]


def test_a_long_opening_message_leaves_the_clock_and_the_way_back_in_sight(visit, host):
    board = "h a ? s/t:3w e i n/r ch e l/u|m de- -er s:2l"
    address = f"?board={board}&rules=tiles&language=de&opponent=none&time=0"
    page = visit(address, phone=True, viewport=SMALLEST_PHONE, locale="de")
    message = page.locator(".word-stage > .message")
    expect(message).to_contain_text("? steht für jeden Buchstaben.")
    back = page.locator(".table-head .button").first.bounding_box()
    assert message.bounding_box()["y"] >= back["y"] + back["height"] - 1


def test_the_number_of_words_fits_beside_a_score_and_a_clock(visit, host):
    address = "?board=laho/steu/attb/getc&language=de&opponent=casual&time=600"
    page = visit(address, phone=True, viewport=SMALLEST_PHONE, locale="de")
    page.locator(".entry input").fill("tastete tastet taste stets satt statt last lastet lastete hat alt alte")
    page.keyboard.press("Enter")
    count = page.locator(".score.mine .soft")
    expect(count).to_have_text("11 Wörter")
    assert count.evaluate("part => part.scrollWidth <= part.clientWidth")
