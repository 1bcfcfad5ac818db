"""What the page does before Python is up, and when it cannot start."""

import json
import string
import zlib

import pytest
from playwright.sync_api import expect

from tests.e2e.phones import axe_violations, reload, wait_until_ready
from tests.e2e.player import Player
from tests.variants import build_variant
from unshakable.formats.versions import LINKS

DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase


def link(*summary, version=1):
    """A fragment made from the format's description, apart from the app's own encoder."""
    data = bytes([version, 1]) + "\n".join(summary).encode() + b"\0body"
    number, digits = int.from_bytes(data + zlib.crc32(data).to_bytes(4)), ""
    while number:
        number, digit = divmod(number, 62)
        digits = DIGITS[digit] + digits
    return f"#u{digits[:20]}-{digits[20:]}"


@pytest.fixture
def server(host):
    return host()


@pytest.fixture
def waiting(new_phone, server):
    """Opens the app with Pyodide's download held back. Gives the page, and a way to let it go."""

    def open_phone(fragment="", **options):
        server.flowing.clear()
        page = new_phone(server.url + fragment, wait=False, **options)

        def let_go():
            server.flowing.set()
            wait_until_ready(page)

        return page, let_go

    return open_phone


def roll(page):
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.get_by_test_id("result")).to_be_visible()


def faces(dice):
    return dice.locator("[data-face]").evaluate_all("dice => dice.map(die => die.dataset.face)")


def test_a_first_visit_shows_progress_until_python_is_up(waiting):
    page, let_go = waiting()
    expect(page.get_by_role("heading", name="Unshakable")).to_be_visible()
    page.wait_for_function("() => document.querySelector('progress').value > 0.3")
    assert page.get_by_role("progressbar").evaluate("bar => bar.value") < 0.9
    assert axe_violations(page) == []
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0
    let_go()
    expect(page.locator("#boot")).to_have_count(0)


def test_a_return_visit_shows_the_last_screen(new_phone, server, waiting):
    phone = new_phone(server.url)
    Player(phone).make_reign("Nui")
    roll(phone)
    phone.wait_for_function("() => localStorage['unshakable:screen']?.includes('data-face')")
    page, let_go = waiting(storage_state=phone.context.storage_state())
    assert faces(page.get_by_test_id("result")) == faces(phone.get_by_test_id("result"))
    expect(page.locator("#app button").last).to_have_css("opacity", "1")
    line = page.get_by_role("progressbar").bounding_box()
    assert line["y"] + line["height"] <= 4
    let_go()
    roll(page)


def test_an_early_roll_is_made_once_and_not_at_all_if_the_character_has_changed(
    new_player, server, waiting
):
    nui = new_player(server.url)
    nui.make_reign("Nui", craving="Wine")
    nui.page.wait_for_function("() => localStorage['unshakable:screen']?.includes('Craving')")
    screen, untouched = nui.stored()["unshakable:screen"], nui.page.context.storage_state()
    nui.tap("Craving", "Earn the point")
    changed = nui.page.context.storage_state()

    def roll_early(storage):
        init = f"if (location.host) localStorage['unshakable:screen'] = {json.dumps(screen)}"
        page, let_go = waiting(storage_state=storage, init=init)
        for _ in range(2):
            page.get_by_role("button", name="Roll", exact=True).tap()
        expect(page.get_by_role("img", name="Rolling")).to_be_visible()
        let_go()
        return Player(page)

    early = roll_early(untouched)
    expect(early.result.locator("[data-face]")).to_have_count(4)
    expect(early.button("Undo")).to_have_accessible_description("Roll 1")

    late = roll_early(changed)
    expect(late.toast).to_contain_text("your tap did nothing")
    expect(late.result).to_have_count(0)


ROLL = '<button class="button" data-do="roll 1" data-early="roll">Roll</button>'
KEPT = f"""<div class="frame" data-who="nui"><main><h1>Kept</h1>
    <section class="card" data-testid="result"><p>2×3</p><p data-face="3">3</p></section>
    <button class="button" data-do="more" data-early>More dice</button>
    <button class="button" data-do="spend">Spend</button>
    <form><input aria-label="Name"><button class="button">Save</button></form>
    <a href="#/sheet">Edit</a>{ROLL}</main>
    <nav class="tabs"><a href="#/roll" aria-current="page">Here</a><a href="#/log">Log</a></nav>
</div>"""


@pytest.fixture
def kept(waiting):
    """A return visit to a hand-made screen, with Python held back."""

    def open_phone(html=KEPT, **options):
        init = f"if (location.host) localStorage['unshakable:screen'] = {json.dumps(html)}"
        return waiting(init=init, **options)

    return open_phone


def tap(page, text):
    page.locator("#app").get_by_text(text, exact=True).tap()


def moving(page):
    return page.evaluate("app.getAnimations({ subtree: true }).length")


def test_an_early_roll_tumbles_in_place_and_is_the_only_tap_kept(kept):
    page, let_go = kept()
    place = page.locator("[data-early=roll]").bounding_box()
    for text in ("Roll", "Roll", "More dice", "Log"):
        tap(page, text)
    assert page.evaluate("earlyTap") == {"do": "roll 1", "html": ROLL, "who": "nui"}
    result = page.get_by_test_id("result")
    expect(result.get_by_role("img", name="Rolling")).to_be_visible()
    assert (result.inner_text().strip(), faces(result)) == ("", [])
    assert page.locator("[data-early=roll]").bounding_box() == place
    assert page.locator("[data-waiting]").all_inner_texts() == ["Roll"]
    assert page.evaluate("location.hash") == ""
    assert moving(page) > 1
    let_go()
    expect(page.locator(".tumbling, [data-waiting], #app input[inert]")).to_have_count(0)


def test_with_no_result_the_dice_are_on_the_stage_and_still_if_motion_is_reduced(kept):
    stage = KEPT.replace('class="card" data-testid="result"', 'class="stage"')
    page, _ = kept(stage, reduced_motion="reduce")
    tap(page, "Roll")
    expect(page.locator(".stage use[href='#d10']").first).to_be_visible()
    assert moving(page) == 0


def test_another_early_button_shows_as_waiting(kept):
    page, _ = kept()
    tap(page, "More dice")
    assert page.evaluate("earlyTap.do") == "more"
    expect(page.locator("[data-do=more]")).to_have_css("outline-style", "solid")
    assert faces(page.get_by_test_id("result")) == ["3"]


def test_an_early_tap_on_a_tab_decides_where_python_starts(kept):
    page, let_go = kept()
    tap(page, "Log")
    tap(page, "Roll")
    assert page.locator("[data-waiting]").all_inner_texts() == ["Log"]
    assert page.evaluate("globalThis.earlyTap") is None
    let_go()
    assert page.evaluate("location.hash") == "#/log"


def test_nothing_else_answers_before_python_or_uses_up_the_tap(kept):
    page, _ = kept()
    before = page.url, page.inner_html("#app")
    for text in ("Spend", "Save", "Edit", "Here"):
        tap(page, text)
    page.locator("#app input").tap(force=True)
    page.keyboard.type("Nui")
    assert page.input_value("#app input") == ""
    assert (page.url, page.inner_html("#app")) == before
    tap(page, "Roll")
    assert page.evaluate("earlyTap.do") == "roll 1"


def test_a_failed_start_stops_the_dice(kept, server, expect_error):
    expect_error("console|uncaught")
    page, _ = kept()
    tap(page, "Roll")
    server.swaps = {"pyodide.asm.wasm": None}
    server.flowing.set()
    expect(page.get_by_role("alert")).to_contain_text("could not start")
    assert moving(page) == 0
    page.get_by_role("button", name="Try again").tap(trial=True)


@pytest.mark.parametrize(
    ("fragment", "shown"), [("#/log", "this tab's"), ("#/roll", "the Roll screen"), ("#/sheet", "")]
)
def test_a_kept_screen_stands_in_only_for_its_own_address(waiting, fragment, shown):
    kept = json.dumps({"hash": "#/log", "html": "this tab's"})
    init = f"""if (location.host) {{
        sessionStorage["unshakable:screen"] = {kept!r};
        localStorage["unshakable:screen"] = "the Roll screen" }}"""
    page, _ = waiting(fragment, init=init)
    assert page.text_content("#app") == shown


def test_a_link_shows_its_summary_as_text_before_python(waiting):
    page, _ = waiting(
        "?fbclid=x" + link("<i>Нуи</i> 🎲", "Parry", "123 3307", "2×3 success") + ")."
    )
    result = page.get_by_test_id("result")
    expect(result.locator(".caption")).to_have_text("<i>Нуи</i> 🎲 · Parry")
    expect(result.locator(".verdict")).to_have_text("2×3 success")
    assert faces(result.locator(".earlier")) == ["1", "2", "3"]
    assert faces(result.locator(".dice:not(.earlier)")) == ["3", "3", "10", "7"]
    expect(result).to_contain_text("being checked")
    assert axe_violations(page) == []


WHOLE = link("Nui", "Parry", "3307", "2×3 success")


@pytest.mark.parametrize("version", range(2, LINKS + 1))
def test_of_several_links_of_any_later_format_the_first_is_shown(waiting, version):
    page, _ = waiting(link("Bif", "Dodge", "55", "2×5", version=version) + "," + WHOLE[1:])
    expect(page.get_by_test_id("result").locator(".caption")).to_have_text("Bif · Dodge")


@pytest.mark.parametrize(
    "fragment",
    [
        WHOLE[:-3],
        WHOLE[:30] + WHOLE[30:].swapcase(),
        link("a", "b", "1", "c", version=LINKS + 1),
        "#u",
    ],
    ids=["cut", "altered", "newer", "empty"],
)
def test_a_doubtful_link_is_left_for_python_to_explain(waiting, fragment):
    page, _ = waiting(fragment)
    assert page.inner_html("#app") == ""
    expect(page.get_by_role("heading", name="Unshakable")).to_be_visible()


def test_the_loss_of_any_file_is_reported(new_phone, server, built, expect_error):
    expect_error("console|uncaught")
    page = new_phone("about:blank", wait=False)
    # The live table's files are fetched only by a phone that sits down at one.
    for file in {*built.glob("*-*/**/*.*")} - {*built.glob("live-*/*")}:
        server.swaps = {file.relative_to(built).as_posix(): None}
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto(server.url)
        expect(page.get_by_role("alert"), file.name).to_contain_text("could not start")
        # A browser names the script that was asked for, rather than the one that it imports.
        cause = "js" if file.suffix in (".js", ".mjs") else f"{file.name}: the server answered 404"
        expect(page.get_by_role("alert"), file.name).to_contain_text(cause)


def test_a_damaged_download_is_named_and_can_be_tried_again(new_phone, server, built, expect_error):
    expect_error("console|uncaught")
    server.swaps = {"libraries.pyz": built / "NOTICES.txt"}
    page = new_phone(server.url, wait=False)
    expect(page.get_by_role("alert")).to_contain_text("libraries.pyz: it arrived damaged")
    assert axe_violations(page) == []
    server.swaps = {}
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    wait_until_ready(page)
    roll(page)


def test_a_stalled_download_offers_a_retry_and_may_still_finish(waiting):
    hasten = "const wait = setTimeout; setTimeout = (f, ms, ...a) => wait(f, ms / 100, ...a)"
    page, let_go = waiting(init=hasten)
    expect(page.get_by_role("alert")).to_contain_text("taking long")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    let_go()
    expect(page.locator("#boot")).to_have_count(0)


def test_a_browser_without_webassembly_is_told_so(new_phone):
    page = new_phone(wait=False, init="delete globalThis.WebAssembly")
    expect(page.get_by_role("alert")).to_contain_text("no WebAssembly")


def test_a_lack_of_memory_is_reported(new_phone, expect_error):
    expect_error("Out of memory")
    init = "WebAssembly.instantiate = async () => { throw new RangeError('Out of memory') }"
    expect(new_phone(wait=False, init=init).get_by_role("alert")).to_contain_text("Out of memory")


def test_an_exception_at_the_start_is_shown(new_phone, host, tmp_path, expect_error):
    expect_error("no dice")
    server = host(build_variant(tmp_path, main="raise ValueError('no dice')"))
    page = new_phone(server.url, wait=False)
    expect(page.get_by_role("alert")).to_contain_text("ValueError: no dice", timeout=60_000)


def test_it_starts_with_every_kind_of_storage_blocked(new_phone):
    init = """
        const get = () => { throw new DOMException("Access is denied.", "SecurityError") };
        for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
            Object.defineProperty(window, name, { get, configurable: true });
        Object.defineProperty(navigator, "serviceWorker", { get });"""
    roll(new_phone(init=init))


def test_it_starts_over_plain_http(new_phone, site):
    # The browser takes this for another computer, but each request is answered from loopback.
    elsewhere = "http://laptop.test/"
    page = new_phone("about:blank", wait=False)
    page.route(
        elsewhere + "**",
        lambda route: route.fulfill(
            response=route.fetch(url=route.request.url.replace(elsewhere, site))
        ),
    )
    page.goto(elsewhere)
    wait_until_ready(page)
    assert not page.evaluate("isSecureContext")
    roll(page)
    reload(page)


def test_the_page_may_reach_no_other_origin(phone, host, expect_error):
    expect_error("Content Security Policy|another origin")
    other = host()
    outcomes = phone.evaluate(
        """async (url) => (await Promise.allSettled([
            fetch(url, { mode: "no-cors" }),
            import(url + "sw.js"),
            Object.assign(new Image(), { src: url + "icons/192.png" }).decode(),
        ])).map((attempt) => attempt.status)""",
        other.url,
    )
    assert outcomes == ["rejected"] * 3
    assert other.downloads == []
