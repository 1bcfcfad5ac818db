"""Campaigns in real browsers: whispers, a new invitation, two tables, and taking over."""

from playwright.sync_api import expect

from tests.e2e.phones import wait_until_ready
from tests.e2e.table import heard, make, shows, sit_down, tap, throw
from tests.e2e.test_every_screen import faults


def test_a_whisper_reaches_one_phone_and_a_sleeper_follows_a_new_invitation(arrive, relays):
    gm, ned, bif = sit_down(arrive, "REIGN", "", "", "")
    tap(gm, "Ned")
    gm.tap("Call for a roll")
    gm.write("What for", "to spot the traitor")
    gm.tick("Only the GM sees")
    gm.tap("Call")
    tap(ned, "Roll Sense", "9 9 9")
    expect(gm.page.locator(".reply")).to_contain_text("Ned: 3×9")
    assert "traitor" not in str(bif.stored()) and not bif.button("Roll Sense").count()

    url = ned.page.url
    ned.page.goto("about:blank")
    gm.tap("Done")
    gm.tap(*["The invitation"] * (not gm.button("New invitation").count()), "New invitation")
    gm.tick("Bif")
    found = [*faults(gm.page)]
    gm.tap("Make a new one")
    expect(bif.page.locator(".live-bar")).to_contain_text("No longer at the table")
    found += faults(bif.page)

    old = {(e["pubkey"], e["id"]) for each in relays for e in each.events}
    ned.page.goto(url)
    wait_until_ready(ned.page)
    tap(ned, "Roll", "7 7 7 7")
    expect(gm.page.get_by_test_id("feed")).to_contain_text("4×7")
    table = relays[0].events[0]["pubkey"]
    later = (e for each in relays for e in each.events if (e["pubkey"], e["id"]) not in old)
    assert not [
        e for e in later if e["pubkey"] == table and e["tags"] != relays[0].events[0]["tags"]
    ]
    assert not found, "\n".join(found)


def test_a_gm_and_a_player_move_between_two_tables(arrive):
    (gm, ned), first, second = sit_down(arrive, "REIGN", "", ""), [], []
    throw(ned, first)
    heard(gm, first)
    gm.switch_to("Run another group")
    gm.write("Its name", "Thursdays")
    found = [*faults(gm.page)]
    gm.tap("Start it", "Start a table")
    shows(gm, "live")
    make(ned, "REIGN", "Tam")
    expect(ned.page.locator(".live-bar")).to_contain_text("Tam is not at the live table")
    ned.open(gm.page.get_by_test_id("invitation").inner_text())
    tap(ned, "Join as Tam")
    shows(ned, "live")
    for _ in range(2):
        throw(ned, second)
    ned.click(ned.page.locator(".who"))
    found += faults(ned.page)
    ned.tap("Ned")
    throw(ned, first)
    heard(gm, second)
    gm.click(gm.page.locator(".who"))
    gm.tap("GM of REIGN")
    heard(gm, first)
    ned.visit("Table")
    ned.tap("The invitation", "Leave the table", "Leave")
    expect(gm.page.locator(".member")).to_contain_text("Has left the table")
    assert not found, "\n".join(found)


def test_the_gms_backup_takes_a_fight_over_and_the_original_takes_it_back(arrive):
    gm, ned = sit_down(arrive, "Scarterra", "", "")
    gm.visit("Scarterra fight")
    gm.tap("Add fighters")
    gm.add_extras("Guard")
    gm.tap("Done", "Invite the table")
    tap(ned, "Join the fight")
    backup = gm.download("Menu", "Back up everything")
    gm.tap("OK", "Close")
    second = arrive()
    second.restore(backup)
    second.tap("Bring them in")
    shows(second, "live")
    second.visit("Table", "Scarterra fight")
    tap(second, "Next turn")
    expect(ned.result).to_contain_text("Turn 2")
    expect(gm.button("Play here")).to_contain_text("run on another phone")
    tap(gm, "Play here")
    tap(gm, "Next turn")
    expect(ned.result).to_contain_text("Turn 3")
    expect(second.button("Play here")).to_be_visible()
