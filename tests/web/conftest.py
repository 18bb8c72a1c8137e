"""`client_of(site)` gives a test client that passes the forgery check. `url_of(site)` runs a real server,
and `page` or `new_page()` is a tab in Chromium, for tests marked `browser`."""

import re
import shutil
import threading
from contextlib import closing

import pytest

from quizgen.api.sitting import Sitting
from quizgen.web.app import create_app
from quizgen.web.server import Server
from tests.web.sitting_exam import make_exam

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture
def desk(tmp_path):
    """A student who has started the small exam."""
    with closing(Sitting(make_exam(tmp_path))) as sitting:
        sitting.open_now()
        desk = sitting.desk(sitting.standings()[0].seat.token)
        desk.start()
        yield desk


@pytest.fixture
def client_of():
    def make(site):
        client = create_app(site).test_client()
        token = re.search(r'name="csrf-token" content="(.*?)"', client.get("/no-such-page").text)[1]
        client.environ_base["HTTP_X_CSRFTOKEN"] = token
        return client

    return make


@pytest.fixture
def url_of():
    running = []

    def start(site):
        server = Server(site, 0)
        thread = threading.Thread(target=server.run, daemon=True)
        thread.start()
        running.append((server, thread))
        return f"http://127.0.0.1:{server.port}"

    yield start
    for server, thread in running:
        server.stop()
        thread.join(5)


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium") or pytest.fail("The browser tests need `chromium` on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def new_page(browser):
    """Each tab has its own cookies. A script's error or a breach of the content policy fails the test."""
    contexts, faults = [], []

    def make(**options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        return page

    yield make
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def expect():
    from playwright.sync_api import expect

    expect.set_options(timeout=20_000)
    return expect
