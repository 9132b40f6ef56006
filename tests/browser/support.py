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
    expect(page.locator(".my-words .chip")).to_contain_text(words.split()[::-1])
    expect(page.locator(".my-words .chip")).to_have_count(len(words.split()))


def expect_message(page, text):
    expect(page.locator(".message")).to_contain_text(text)


def assert_accessible(page):
    found = Axe().run(page).response["violations"]
    assert [(rule["id"], rule["nodes"][0]["html"]) for rule in found if rule["impact"] in ("serious", "critical")] == []
    assert page.evaluate("document.querySelector('main').scrollWidth <= innerWidth")
