import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import browser as browsers

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def browser():
    if not browsers.find_browser():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(browsers.HOW_TO_GET_ONE)
    with sync_playwright() as playwright:
        yield browsers.launch(playwright)


@pytest.fixture
def open_lab(browser, server):
    """Opens a page, and fails the test if it logs an error or reaches for another host."""
    errors, contexts = [], []

    def log(message):
        # A test that takes the server away makes the browser report failed connections.
        if message.type == "error" and "net::ERR_" not in message.text:
            errors.append(message.text)

    def check_host(request):
        if not request.url.startswith((f"http://{browsers.HOST}:", "blob:", "file:")):
            errors.append(request.url)

    def open_page(path, device=browsers.DESKTOP, on=server, before=None, **params):
        contexts.append(browser.new_context(**device))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", log)
        page.on("request", check_host)
        if before:
            before(page)
        page.goto(browsers.address(on, path, **params))
        return browsers.LabPage(page)

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
