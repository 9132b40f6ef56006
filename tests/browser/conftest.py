import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import Server

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 720}}

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = os.environ.get("BOGGLE_CHROMIUM") or shutil.which("chromium")
        yield playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("games"))
    yield running
    running.kill()


@pytest.fixture
def visit(browser, server):
    """Opens an address in a new browser profile. Script errors, and requests to any other server, fail the test."""
    contexts, problems = [], []

    def open_page(address="", phone=False, **options):
        contexts.append(browser.new_context(reduced_motion="reduce", **(PHONE if phone else LAPTOP) | options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: "Security Policy" in message.text and problems.append(message.text))
        page.on("request", lambda request: request.url.startswith(server.url) or problems.append(request.url))
        page.goto(address if address.startswith("http") else server.url + address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []
