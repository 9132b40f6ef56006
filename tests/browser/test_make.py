import pytest
from playwright.sync_api import expect

from tests.browser.support import assert_accessible, expect_my_words, press, type_words


# Python is slower in the app, so a tight order there would make this a timed test.
@pytest.mark.parametrize(("host", "most_words"), [("server", "150"), ("app", "250")], indirect=["host"])
def test_making_printing_and_playing_a_puzzle(visit, most_words):
    page = visit("#/make")
    page.get_by_label("Words to include").fill("planet, xyzzyx")
    press(page, "Make a board")
    expect(page.get_by_role("alert")).to_contain_text("'xyzzyx' is not in the word list")
    page.get_by_label("Words to include").fill("planet, orbit comet")
    page.get_by_label("Most words").fill(most_words)
    press(page, "Make a board")
    expect(page.locator("[data-word=comet]")).to_be_attached()
    assert_accessible(page)

    with page.expect_popup() as popup:
        page.get_by_role("link", name="Sheet to print").click()
    sheet = popup.value
    expect(sheet.locator(".key b")).to_have_count(3)
    expect(sheet.locator(".key")).to_have_css("break-before", "page")
    for paper in "A4", "Letter":
        assert sheet.pdf(format=paper).count(b"/Type /Page\n") == 2

    page.get_by_role("link", name="Play this board").click()
    type_words(page, "orbit")
    expect_my_words(page, "orbit")
