"""The live table in real browsers, against real relays on loopback."""

import base64
import json
import re

import pytest
from nostr_sdk import LocalRelayBuilder, LocalRelayBuilderNip42, LocalRelayBuilderNip42Mode
from playwright.sync_api import expect

from tests.e2e.phones import new_tab, reload
from tests.e2e.player import Player
from tests.e2e.table import SHEETS, heard, make, sit_down, start, tap, throw
from tests.e2e.test_every_screen import faults

CLOCK = "const now = Date.now; Date.now = () => now() + %d * 1000 + (window.later ?? 0);"
OWN = re.compile("character:[0-9A-Z]+$")
WAKE = "document.dispatchEvent(new Event('visibilitychange'))"
# The camera shows a picture, askew.
CAMERA = """async (picture) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
  const context = canvas.getContext("2d");
  context.rotate(0.1);
  setInterval(() => context.drawImage(image, 200, 50), 100);
  navigator.mediaDevices.getUserMedia = async (asked) => {
    Object.assign(window, { asked, stream: canvas.captureStream() });
    return stream;
  };
}"""


@pytest.mark.journey
@pytest.mark.parametrize("game", SHEETS)
def test_three_phones_an_hour_apart_play_a_call_and_three_rounds(arrive, relays, game):
    both_ways = LocalRelayBuilderNip42(mode=LocalRelayBuilderNip42Mode.BOTH)
    relays[1].start(LocalRelayBuilder().nip42(both_ways), gated=False)
    gm, ned, bif = sit_down(arrive, game, "", CLOCK % 3600, CLOCK % -3600)
    gm.tap("The invitation")
    expect(gm.page.get_by_role("list", name="Relays").locator("li")).to_contain_text(
        ["working"] * 2
    )
    gm.tap("Call for a roll", "Call")
    for player in (ned, bif):
        tap(player, "Roll Sense" if game == "REIGN" else "Roll Willpower", "7 7 7 7 7")
    expect(gm.page.locator(".reply")).to_have_count(2)

    gm.visit(f"{game} fight")
    gm.tap("Add fighters")
    gm.add_extras("Guard", "Wolf")
    gm.tap("Done", "Invite the table")
    for player in (ned, bif):
        tap(player, "Join the fight")
    expect(gm.page.locator(".seat")).to_have_count(4)
    for round in (1, 2, 3):
        (reign_round if game == "REIGN" else scarterra_turn)(gm, (ned, bif))
        for player in (ned, bif):
            expect(player.result).to_contain_text(f" {round + 1} · ")
    for player in (ned, bif):
        (sheet,) = (json.loads(e) for key, e in player.stored().items() if OWN.search(key))
        wounds = sheet["wounds"]["marks"] if game == "REIGN" else sheet["state"]["health"]["lethal"]
        assert wounds == ({"torso": [6, 0]} if game == "REIGN" else 3)

    stored = b"".join(
        base64.b64decode(e["content"]) + str(e["tags"]).encode() for e in relays[0].events
    )
    assert not [each for each in (b"Guard", b"village", b'"Ned', b"77777") if each in stored]


def reign_round(gm, party):
    for player in party:
        tap(player, "Declare")
    expect(gm.page.locator(".dock")).to_contain_text("Throw for")
    tap(gm, "Throw for", "7 7 1 2 8 8 1 2")
    for player in party:
        tap(player, "Roll", "1 2 3 4 5")
    for player in party:
        tap(player, "Keep")
    expect(gm.button("Next round")).to_have_text("Next round")
    tap(gm, "Next round")


def scarterra_turn(gm, party):
    for foe in ("Guard", "Wolf"):
        tap(gm, f"{foe}'s attack")
        tap(gm, "Attack", "8 2 2 2 8 2 2 2")
    for player in party:
        tap(player, "Roll defence", "2 2 2 2 2")
        tap(player, "Attack", "2 2 2 2 2")
    expect(gm.button("Next turn")).to_have_text("Next turn")
    tap(gm, "Next turn")


def test_two_tabs_speak_as_one_and_a_phone_returns_after_a_week(arrive, relays):
    (gm, ned), rolls = sit_down(arrive, "REIGN", CLOCK % 0, ""), []
    other_tab, gms_other = Player(new_tab(ned.page)), Player(new_tab(gm.page))
    for player in (ned, other_tab, ned, other_tab):
        throw(player, rolls)
    for each in (gm, gms_other):
        heard(each, rolls)
    gms_other.page.close()

    url = gm.page.url
    gm.page.goto("about:blank")
    throw(ned, rolls)
    gm.page.context.add_init_script("window.later = 7 * 86400_000")
    gm.page.goto(url)
    heard(gm, rolls)


def test_a_browsers_own_reader_is_used_on_a_sharp_picture(arrive):
    gm, ned = arrive(), arrive()
    reader = f"""window.BarcodeDetector = class {{
      detect = async () => [{{ rawValue: {json.dumps(start(gm))} }}];
    }}"""
    ned.page.evaluate(f"() => {{ {reader} }}")
    ned.page.evaluate(CAMERA, base64.b64encode(gm.page.locator(".who").screenshot()).decode())
    ned.visit("Table")
    ned.tap("Scan an invitation")
    expect(ned.button("Join and make a character")).to_be_visible()
    assert ned.page.evaluate("asked.video.height.ideal") >= 1080


def test_an_invitation_is_scanned_and_only_a_phone_at_the_table_contacts_a_relay(arrive, relays):
    gm, ned = (
        arrive(reduced_motion="reduce"),
        arrive(service_workers="allow", reduced_motion="reduce"),
    )
    fetched = []
    ned.page.context.on("request", lambda request: fetched.append(request.url))
    make(ned, "REIGN", "Ned")
    ned.visit("Table")
    expect(ned.page.locator("html")).to_have_attribute("data-offline", "ready")
    assert not [url for url in fetched if "/live-" in url]

    start(gm)
    found = [f"invitation: {each}" for each in faults(gm.page)]
    ned.page.evaluate(CAMERA, base64.b64encode(gm.page.locator("qr-code").screenshot()).decode())
    ned.tap("Scan an invitation")
    expect(ned.button("Join as Ned")).to_be_visible()
    assert not ned.page.evaluate("stream.active")
    found += [f"joining: {each}" for each in faults(ned.page)]
    assert [each.connections for each in relays] == [1, 1]

    tap(ned, "Join as Ned")
    expect(gm.button("Ned")).to_be_visible()
    gm.tap("Call for a roll", "Call")
    expect(ned.button("Roll Sense")).to_be_visible()
    found += [f"called: {each}" for each in faults(ned.page)]
    assert not found, "\n".join(found)

    ned.visit("Table")
    ned.tap("The invitation", "Leave the table", "Leave")
    # The sockets close just after the tap is painted.
    for _ in range(100):
        if any(len(each.phones) > 1 for each in relays):
            ned.page.wait_for_timeout(50)
    ned.page.evaluate(WAKE)
    reload(ned.page)
    ned.settle()
    assert [(each.connections, len(each.phones)) for each in relays] == [(2, 1)] * 2


def one_call_after_another(arrive):
    gm, ned = sit_down(arrive, "REIGN", "", "")
    gm.tap("Call for a roll", "Call")
    expect(ned.button("Roll Sense")).to_be_visible()
    ned.settle()
    gm.tap("Done", "Call for a roll")
    gm.pick("Skill", "Climb")
    gm.tap("Call")
    return gm, ned


def test_news_takes_no_tap_that_was_meant_for_something_else_and_leaves_typing_alone(arrive):
    gm, ned = one_call_after_another(arrive)
    # The page's clock stands still, so this tap comes just as the newer call takes the place.
    ned.button("Roll Coordination").click()
    ned.settle()
    expect(ned.result).to_have_count(0)

    ned.tap("More")
    field = ned.front().get_by_role("textbox")
    field.press_sequentially("Axe blow")
    field.evaluate("field => field.setSelectionRange(3, 3)")
    gm.tap("Close the call")
    expect(ned.page.locator(".live-bar")).to_contain_text("Roll Sense")
    ned.page.keyboard.type("s")
    expect(field).to_have_value("Axes blow")


def test_steady_news_does_not_drop_a_tap_on_a_button_that_has_stayed_put(arrive):
    gm, ned = one_call_after_another(arrive)
    expect(ned.button("Roll Coordination")).to_be_visible()
    ned.settle(300)
    gm.visit("Roll")
    gm.tap("Roll", "Show the table")
    expect(ned.page.locator("#live")).to_contain_text("The GM")
    ned.settle(200)
    ned.tap("Roll Coordination")
    expect(ned.result).to_contain_text("For the call")


def test_starting_a_table_says_plainly_when_no_relay_works(arrive, relays):
    relays[0].stop()
    relays[1].start(LocalRelayBuilder().min_pow(30))
    gm = arrive()
    gm.visit("Table")
    gm.tap("Start a table")
    expect(gm.page.locator("main")).to_contain_text("No relay works")
    expect(gm.page.get_by_role("list", name="Relays").locator("li")).to_contain_text(
        ["unreachable", "refusingpow"]
    )
