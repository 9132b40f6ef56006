"""The search on the screen."""

from playwright.sync_api import expect

from tests.browser.support import assert_accessible, press
from tests.support import boggle


def test_the_learn_page(visit):
    page = visit("#/solver/board=ca/ts&words=common", phone=True)
    page.get_by_role("link", name="Watch the search").click()
    said = page.locator(".said")
    press(page, "Step")
    expect(said).to_have_text("Enter C: some word starts that way.")
    press(page, "Next word")
    expect(said).to_have_text("Word: CAT.")
    expect(page.locator(".calls li")).to_have_text(["visit(r2c1) CAT", "visit(r1c2) CA", "visit(r1c1) C", "search()"])
    expect(page.locator(".trie .taken")).to_have_text(["t", "a", "c"])
    expect(page.locator(".counts-panel tr").nth(3)).to_have_text("Without6407")
    assert_accessible(page)
    press(page, "Back")
    expect(said).to_contain_text("Enter CAT")
    page.get_by_label("Search", exact=True).select_option("stops-at-word")
    expect(page.locator(".counts-panel")).to_contain_text("it misses 2 (acts, cats)")
    page.reload()
    page.get_by_label("Speed").fill("8")
    press(page, "Run")
    expect(said).to_contain_text("The search is over.")
    expect(page.locator(".counts-panel .chip")).to_have_count(5)


def test_the_file_plays_with_no_network(browser, tmp_path):
    boggle("trace", "tea/rsn/oid", "--words", "common", "--html", tmp_path / "lesson.html", "--no-pruning")
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((tmp_path / "lesson.html").as_uri())
        expect(page.locator(".counts-panel")).to_contain_text("10,305")
        for _ in range(7):
            page.keyboard.press("PageDown")
        expect(page.locator(".said")).to_contain_text("though no word starts that way")
        page.get_by_label("Search", exact=True).select_option("wraps-edges")
        expect(page.locator(".counts-panel")).to_contain_text("wrongly gives")


def test_each_step_says_what_really_happened(visit):
    page = visit("#/learn/board=ca/ts&words=common&run=no-diagonals")
    said = page.locator(".said")

    def step_to(start):
        for _ in range(60):
            if not said.inner_text().startswith(start):
                page.keyboard.press("ArrowRight")

    menu = page.get_by_label("Search", exact=True)
    expect(said).to_be_visible()
    menu.focus()
    step_to("Back up from C:")
    expect(said).to_have_text("Back up from C: it has not tried 1 free neighbour.")
    expect(menu).to_have_value("no-diagonals")
    page.goto(page.url.partition("#")[0] + "#/learn/board=anti qu/e x&words=common&run=stops-at-word")
    expect(page.locator(".counts-panel")).to_contain_text("antique")
    step_to("Prune ANTIQU")
    expect(said).to_contain_text("it gives up, though words start that way")


def test_it_says_why_it_counts_fewer_words_than_the_solver(visit):
    page = visit("#/learn/board=sh/it")
    expect(page.get_by_role("note")).to_contain_text("family filter leaves out 1 word")
