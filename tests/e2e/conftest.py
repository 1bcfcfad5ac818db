from contextlib import ExitStack
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.e2e.hosts import Host
from tests.e2e.phones import PHONE, Watch, wait_until_ready
from tests.e2e.player import LOADED_DICE, Player
from tests.e2e.relays import Relay
from tools.browsers import ENGINE, launch
from unshakable.site.build import build

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


@pytest.fixture
def watch():
    """Fails the test on any console error, uncaught exception or request to another origin."""
    watch = Watch()
    yield watch
    watch.check()


@pytest.fixture
def expect_error(watch):
    """`expect_error(pattern)` lets through the errors that match a regular expression."""
    return watch.expected.append


@pytest.fixture
def servers():
    """Whatever a page may ask for is stopped through this, which outlasts every phone."""
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def new_phone(browser, site, servers, watch):
    """Opens the app in a browser of its own, which has never seen it.

    `url` is a whole URL, or what follows the site's, such as `#/log`. `init` is JavaScript to run
    before each page's own. Other options go to Playwright's `new_context`: pass
    `service_workers="allow"` to work offline.
    """
    contexts = []

    def open_phone(url=None, wait=True, init=None, **options):
        url = urljoin(site, url or "")
        context = browser.new_context(**{**PHONE, "service_workers": "block", **options})
        contexts.append(context)
        if ENGINE == "chromium":
            context.grant_permissions(["clipboard-read", "clipboard-write"])
        if init:
            context.add_init_script(init)
        watch.follow(context)
        page = context.new_page()
        page.goto(url, wait_until="domcontentloaded")
        if wait:
            wait_until_ready(page)
        return page

    yield open_phone
    for context in contexts:
        context.close()


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def new_player(new_phone):
    """As `new_phone`, with dice that fall the same way on every run."""

    def start(url=None, init="", **options):
        return Player(new_phone(url, init=f"if (location.host) {{{LOADED_DICE}{init}}}", **options))

    return start


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def host(built, servers):
    """`host(folder)` serves a build, the current one by default, for this test alone."""

    def serve(folder=built):
        server = Host(folder)
        servers.enter_context(server.running())
        servers.callback(server.flowing.set)
        return server

    return serve


@pytest.fixture
def relays(expect_error, servers):
    expect_error("WebSocket connection")
    both = Relay(), Relay()
    for each in both:
        each.start()
        servers.callback(each.stop)
    return both


@pytest.fixture
def arrive(new_player, host, relays, tmp_path):
    build(tmp_path, relays=[each.url for each in relays])
    url = host(tmp_path).url
    return lambda init="", **options: new_player(url, init, **options)
