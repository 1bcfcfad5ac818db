"""Working with no network, installing, and updating."""

import pytest
from playwright.sync_api import expect

from tests import seed
from tests.e2e.phones import axe_violations, new_tab, reload, wait_until_ready
from tests.e2e.player import Player
from tests.variants import build_variant

NEWER = """
import js
from unshakable.browser import start
from unshakable.extra import VERSION
js.document.documentElement.dataset.version = VERSION
start()
"""


@pytest.fixture(scope="module")
def newer(tmp_path_factory):
    return build_variant(tmp_path_factory.mktemp("newer"), main=NEWER, module="VERSION = 'newer'")


@pytest.fixture
def server(host):
    return host()


@pytest.fixture
def phone(new_phone, server):
    """A phone after its first visit."""
    page = new_phone(server.url, service_workers="allow")
    expect_offline(page, "ready")
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    return page


def expect_offline(page, state):
    expect(page.locator("html")).to_have_attribute("data-offline", state, timeout=60_000)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def roll(page):
    button(page, "Roll").click()
    expect(page.get_by_test_id("result")).to_be_visible()


def version(page):
    return page.get_attribute("html", "data-version") or "older"


def come_back_to(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def take_update(page):
    with page.expect_navigation():
        button(page, "Update").click()
    wait_until_ready(page)


def cut_off(page, server):
    """No network, no server, and no help from the HTTP cache."""
    server.swaps = {"": None}
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def eventually(page, script, expected):
    for _ in range(150):
        if page.evaluate(script) == expected:
            break
        page.wait_for_timeout(100)
    assert page.evaluate(script) == expected


def assert_each_large_file_came_once(server):
    large = [path.split("/")[-1] for path in server.downloads if path.endswith((".wasm", ".pyz"))]
    assert sorted(large) == [
        "app.pyz",
        "games.pyz",
        "libraries.pyz",
        "pydantic_core.wasm",
        "pyodide.asm.wasm",
        "rules.pyz",
    ]


def test_after_one_visit_the_app_and_links_work_with_no_network(phone, server, expect_error):
    expect_error("favicon.ico")  # The browser asks for one on behalf of NOTICES.txt.
    assert_each_large_file_came_once(server)
    cut_off(phone, server)
    reload(phone)
    roll(phone)
    opened = new_tab(phone, f"{server.url}?fbclid=x#{seed.roll_link().removeprefix('#')}")
    expect(opened.get_by_test_id("result").locator("[data-face]").first).to_be_visible()
    expect(opened.locator(".boot-note")).to_have_count(0)
    expect(button(phone, "Update")).to_be_hidden()
    expect_offline(opened, "ready")
    opened.goto(server.url + "NOTICES.txt")
    expect(opened.locator("body")).to_contain_text("Mozilla Public License")


NOTE_STATES = """
    globalThis.states = [];
    const state = () => document.documentElement.dataset.offline;
    addEventListener("unshakable:offline", () => states.push(state()));"""
# Holds back the timers of the retries, which are the only ones of 2, 4, 8… seconds.
HOLD_RETRIES = """
    globalThis.held = [];
    const wait = setTimeout;
    const isRetry = (ms) => [2000, 4000, 8000, 16000].includes(ms);
    setTimeout = (job, ms, ...a) => (isRetry(ms) ? held.push([ms, job]) : wait(job, ms, ...a));"""


def test_a_failed_set_up_is_published_and_tried_again(new_phone, server, expect_error):
    expect_error("404|integrity|fetching the script")
    server.swaps = {"sw.js": None}
    page = new_phone(server.url, service_workers="allow", init=NOTE_STATES + HOLD_RETRIES)
    eventually(page, "held.length", 1)
    page.evaluate("held[0][1]()")
    eventually(page, "held.length", 2)
    # Now the worker arrives, but cannot install.
    server.swaps = {"NOTICES.txt": None}
    come_back_to(page)
    eventually(page, "held.map(([ms]) => ms)", [2000, 4000, 8000])
    server.swaps = {}
    page.evaluate("dispatchEvent(new Event('online'))")
    expect_offline(page, "ready")
    assert page.evaluate("states") == ["preparing", "failed"] * 3 + ["preparing", "ready"]
    assert_each_large_file_came_once(server)
    cut_off(page, server)
    reload(page)


def test_a_browser_with_no_service_worker_says_so(new_phone):
    expect_offline(new_phone(init="delete Navigator.prototype.serviceWorker"), "unavailable")


def test_it_is_not_ready_while_a_file_is_missing(phone, server, expect_error):
    expect_error("404|integrity")
    server.swaps = {"NOTICES.txt": None}
    phone.context.new_cdp_session(phone).send("Network.clearBrowserCache")
    phone.evaluate(
        "async () => caches.delete((await caches.keys()).find((n) => /notices/.test(n)))"
    )
    reload(phone)
    expect_offline(phone, "failed")
    server.swaps = {}
    expect_offline(phone, "ready")


def test_the_browser_finds_it_fit_to_install(phone):
    devtools = phone.context.new_cdp_session(phone)
    answer = devtools.send("Page.getAppManifest")
    assert answer["errors"] == []
    assert '"focus-existing"' in answer["data"]
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # Playwright's contexts are private windows.
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_an_update_fetches_only_what_changed_and_waits_for_its_button(phone, server, newer):
    roll(phone)
    result = phone.get_by_test_id("result").inner_text()
    place = button(phone, "Roll").bounding_box()
    server.root, server.downloads = newer, []
    come_back_to(phone)
    expect(button(phone, "Update")).to_be_visible()
    assert {path.partition("-")[0] for path in server.downloads} == {"sw.js", "index.html", "app"}
    assert phone.get_by_test_id("result").inner_text() == result
    assert button(phone, "Roll").bounding_box() == place
    assert axe_violations(phone) == []

    button(phone, "Later").click()
    expect(button(phone, "Update")).to_be_hidden()
    reload(phone)
    assert version(phone) == "older"

    cut_off(phone, server)
    take_update(phone)
    assert version(phone) == "newer"
    expect(button(phone, "Update")).to_be_hidden()


COVERED = """() => {
    const bar = document.getElementById("update").getBoundingClientRect();
    return [...app.querySelectorAll("a, button, input, select")]
        .filter((control) => control.checkVisibility())
        .filter((control) => control.getBoundingClientRect().top < bar.bottom)
        .map((control) => control.outerHTML);
}"""


def test_an_update_says_what_would_be_lost_and_covers_no_control(phone, server, newer):
    player = Player(phone)
    phone.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('') } }")
    player.tap("Roll")
    place = button(phone, "Roll").bounding_box()
    server.root = newer
    come_back_to(phone)
    expect(button(phone, "Update")).to_be_enabled()
    assert phone.evaluate(COVERED) == []
    # A double tap is one tap.
    phone.locator("#update-now").evaluate("(button) => { button.click(); button.click() }")
    expect(phone.locator("#update")).to_contain_text("Your latest play is not saved")
    expect(button(phone, "Update anyway")).to_be_enabled()
    assert version(phone) == "older"
    assert button(phone, "Roll").bounding_box() == place
    assert axe_violations(phone) == []
    button(phone, "Menu").click()
    expect(phone.get_by_role("dialog")).to_be_visible()
    assert phone.evaluate(COVERED) == []
    player.settle()
    player.tap("Close")
    with phone.expect_navigation():
        button(phone, "Update anyway").click()
    wait_until_ready(phone)
    assert version(phone) == "newer"


def test_an_update_taken_in_one_tab_does_not_interrupt_another(phone, server, newer):
    other = new_tab(phone)
    server.root = newer
    come_back_to(phone)
    take_update(phone)
    assert (version(phone), version(other)) == ("newer", "older")
    roll(other)
    # Had it still been loading, its own version's files would be there for it.
    archive = other.evaluate("Object.keys(JSON.parse(files.text)).find(f => f.endsWith('app.pyz'))")
    assert other.evaluate("async (path) => (await fetch(path)).ok", archive)
    take_update(other)
    assert version(other) == "newer"


def test_a_half_deployed_update_is_not_taken(phone, server, built, newer, expect_error):
    expect_error("integrity")
    server.root, server.swaps = newer, {r"/index\.html$": built / "index.html"}
    outcome = phone.evaluate(
        """async () => {
            const worker = (await (await navigator.serviceWorker.ready).update()).installing;
            await new Promise((resolve) => worker.addEventListener("statechange", resolve));
            return worker.state;
        }"""
    )
    assert outcome == "redundant"
    reload(phone)
    assert version(phone) == "older"

    server.swaps = {}
    come_back_to(phone)
    take_update(phone)
    assert version(phone) == "newer"


def test_old_versions_are_dropped_and_other_sites_caches_are_not(phone, server, newer):
    ours = phone.evaluate("caches.keys()")
    groups = sorted(name.split(":")[-1].partition("-")[0] for name in ours)
    assert groups == ["app", "games", "libraries", "notices", "rules", "runtime", "shell"]
    assert all(name.startswith("unshakable:/unshakable/:") for name in ours)
    others = ["blog", "unshakable:/another-copy/:app-0123456789ab"]
    phone.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", others)
    server.root = newer
    come_back_to(phone)
    take_update(phone)
    eventually(phone, "async () => (await caches.keys()).length", len(ours) + len(others))
    shared = [name for name in ours if ":app-" not in name and ":shell-" not in name]
    assert set(phone.evaluate("caches.keys()")) & {*ours, *others} == {*shared, *others}


def test_caches_that_another_site_cleared_are_filled_again(phone, server):
    count = """async () => {
        const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        return (await Promise.all(all.map((cache) => cache.keys()))).flat().length }"""
    files = phone.evaluate(count)
    phone.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    reload(phone)
    eventually(phone, count, files)
    cut_off(phone, server)
    reload(phone)


def test_a_version_that_cannot_start_is_still_offered_its_cure(
    phone, server, newer, tmp_path, expect_error
):
    expect_error("no dice")
    server.root = build_variant(tmp_path, main="raise ValueError('no dice')")
    come_back_to(phone)
    expect(button(phone, "Update")).to_be_visible()
    server.root = newer
    button(phone, "Update").click()
    expect(phone.get_by_role("alert")).to_contain_text("no dice", timeout=60_000)
    take_update(phone)
    assert version(phone) == "newer"
