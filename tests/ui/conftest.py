from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.browser import PROJECTOR, chromium, find_chromium, serve

PATIENCE = 60_000  # ms; these tests check behaviour, and benchmarks/ checks speed


@pytest.fixture(scope="session")
def browser(missing):
    if not find_chromium():
        missing("Chromium is not on PATH")
    expect.set_options(timeout=PATIENCE)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def app(browser, tmp_path_factory):
    log = tmp_path_factory.mktemp("server") / "log"
    with log.open("w") as errors, serve(cwd=log.parent, stderr=errors) as address:
        yield address
    assert "Traceback" not in log.read_text()


@pytest.fixture
def new_page(browser):
    """A new visitor at each call. No request may leave this machine, and no script may fail."""
    contexts, addresses, errors = [], [], []

    def open_page():
        contexts.append(browser.new_context(viewport=PROJECTOR))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("request", lambda request: addresses.append(request.url))
        page.on("websocket", lambda connection: addresses.append(connection.url))
        page.on("pageerror", lambda error: errors.append(error))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert {urlsplit(address.removeprefix("blob:")).hostname for address in addresses} - {None} == {"127.0.0.1"}
    assert not errors


@pytest.fixture
def page(new_page):
    return new_page()
