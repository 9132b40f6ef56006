import signal
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

BOARD = "qest/nita/orel/sdan"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def field(page):
    return page.get_by_label("Word", exact=True)


def type_words(page, words):
    field(page).focus()
    page.keyboard.type(words.replace(" ", "\n") + "\n")


def expect_my_words(page, words):
    """In the order entered."""
    judged = page.locator(".my-words .chip:not(.waiting)")
    expect(judged).to_contain_text(words.split()[::-1])
    expect(judged).to_have_count(len(words.split()))


def expect_waiting(page, words):
    expect(page.locator(".my-words .waiting")).to_contain_text(words.split()[::-1])


def expect_all_sent(page):
    page.wait_for_function("() => !Object.keys(localStorage).some(key => key.includes('outbox'))")


def hand_over(page):
    """In a game with a clock."""
    press(page, "Hand over")
    press(page, "End the game")
    expect(page.locator(".reviewing")).to_be_visible()


def fits_without_scrolling(page):
    return page.evaluate("(main => main.scrollHeight <= main.clientHeight)(document.querySelector('main'))")


def expect_message(page, text):
    expect(page.locator(".message")).to_contain_text(text)


def assert_accessible(page):
    found = Axe().run(page).response["violations"]
    assert [(rule["id"], rule["nodes"][0]["html"]) for rule in found if rule["impact"] in ("serious", "critical")] == []
    assert page.evaluate("document.querySelector('main').scrollWidth <= innerWidth")


@contextmanager
def offline(page):
    page.context.set_offline(True)
    yield
    page.context.set_offline(False)


@contextmanager
def stopped(server):
    server.kill()
    try:
        yield
    finally:
        server.start()


@contextmanager
def stalled(server):
    """Its connections stay open, and nothing comes back."""
    server.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        server.process.send_signal(signal.SIGCONT)
