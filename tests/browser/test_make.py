import re

from playwright.sync_api import expect

from tests.browser.hosts import on_both_hosts
from tests.browser.support import assert_accessible, expect_my_words, press, type_words
from tests.text.workbooks import workbook
from tests.workshop.printed import Printed


@on_both_hosts
def test_making_printing_and_playing_a_puzzle(visit):
    page = visit("#/make")
    page.get_by_label("Words to include").fill("planet, R2D2")
    press(page, "Make a board")
    expect(page.get_by_role("alert")).to_contain_text("'R2D2' is not a word")
    page.get_by_label("Words to include").fill("Saturn, orbit comet")
    page.get_by_label("Most words").fill("250")  # a tight order would make this a timed test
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
    type_words(page, "orbit saturn")
    expect_my_words(page, "orbit saturn")


def test_a_booklet_outlasts_bad_rows_a_reload_and_a_lost_server(visit, write):
    page = visit("#/make", phone=True)
    page.get_by_role("link", name="A booklet").click()
    page.get_by_label("Table of themes").fill("title,words\nRobots,R2D2\nFarm,ox")
    press(page, "Make the booklet")
    expect(page.get_by_role("alert").locator("li")).to_contain_text(["'R2D2'", "'ox'"])

    by_columns = write(workbook([["Farm", "Sea"], ["goat", "crab"], ["barn", "tide"]]), "themes.xlsx")
    page.get_by_label("an Excel workbook").set_input_files(by_columns)
    expect(page.get_by_label("Table of themes")).to_have_value("Farm,Sea\ngoat,crab\nbarn,tide\n")

    themes = write("title;words;size\nSpace;Saturn, comet;\nTight;elephant;2x2\nNoël;Santa;\n", "themes.csv")
    page.get_by_label("Or load a CSV file").set_input_files(themes)
    expect(page.get_by_label("Table of themes")).to_have_value(re.compile("Noël"))
    page.get_by_label("Puzzles a page").select_option("2")
    page.reload()
    page.route("**/api/book", lambda route: route.abort(), times=1)
    press(page, "Make the booklet")
    expect(page.get_by_role("alert")).to_have_text("The server is not answering.")
    press(page, "Make the booklet")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the PDF").click()
    expect(page.get_by_role("alert")).to_contain_text("Row 3 ('Tight') was not made")
    assert re.search(r"1\. Space.*2\. Noël", Printed(download.value.path()).texts[1])
    assert_accessible(page)

    page.get_by_label("Paper").select_option("letter")
    expect(page.get_by_role("link", name="Download the PDF")).to_have_count(0)
    page.route("**/api/book", lambda route: None)
    press(page, "Make the booklet")
    expect(page.get_by_role("status")).to_have_text("Laying out the pages")
    press(page, "Stop")
    expect(page.get_by_role("button", name="Make the booklet")).to_be_enabled()
