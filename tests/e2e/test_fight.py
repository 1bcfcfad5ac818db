"""Whole fights, through the screens."""

import re

import pytest
from playwright.sync_api import expect

from tests import seed
from tests.e2e.phones import PHONE, reload
from tests.e2e.test_every_screen import faults


@pytest.mark.journey
def test_three_rounds_of_reign_over_three_phones(new_player):
    gm, bif, ned = new_player(), new_player(), new_player()
    bif.make_reign("Bif", "Body 2, Fight 2")
    ned.make_reign("Ned", "Body 2, Fight 2", full=["duty"], duty="Home")
    gm.visit("Table", "REIGN fight")
    gm.tap("Add fighters")
    gm.add_extras("Guard")
    gm.tap("Done")
    invitation = gm.share()
    for player, name in ((bif, "Bif"), (ned, "Ned")):
        player.open(invitation)
        player.tap(f"Join as {name}")

    def roll(player, faces):
        player.will_throw(faces)
        player.tap("Roll")
        return player.share()

    def guard_attacks(name, faces):
        gm.will_throw(faces)
        gm.tap("Guard", name, "Roll", "Close")
        return gm.share()

    # Both replies are pasted at once. Ned is hit.
    gm.tap("Paste replies")
    gm.front().get_by_role("textbox").fill(f"{roll(bif, '1 1 3 4')}\n{roll(ned, '1 2 3 4')}")
    gm.tap("Open")
    ned.take(guard_attacks("Ned", "8 8 1 2"))
    expect(ned.story).to_contain_text("Guard hits your torso")
    expect(ned.button("Spoil")).to_be_in_viewport(ratio=1)

    # Ned spoils a blow to the head.
    second = gm.share("Next round", "Share")
    for player in (bif, ned):
        player.take(second)
        gm.take(roll(player, "1 2 3 4"))
    ned.take(guard_attacks("Ned", "10 10 1 2"))
    ned.tap("Spoil")
    gm.take(ned.share())
    expect(gm.story).not_to_contain_text("hits")

    # Bif is hit, and learns of it only from the last link.
    third = gm.share("Next round", "Share")
    reload(gm.page)
    for player in (bif, ned):
        player.take(third)
        gm.take(roll(player, "1 2 3 4"))
    guard_attacks("Bif", "5 5 5 1")
    gm.tap("End the fight")
    last = gm.share()
    for player in (bif, ned):
        player.take(last)
        player.visit("Sheet", "Wounds")
    expect(bif.button("Right arm")).to_contain_text("3 Shock")
    expect(ned.button("Torso")).to_contain_text("2 Shock")
    expect(ned.button("Head")).not_to_contain_text("Shock")
    expect(ned.will).to_contain_text("0/1")


def test_three_turns_of_scarterra_end_in_marked_health(player):
    player.make_scarterra("Scout", 5, "Dexterity 2, Brawl 2, Strength 2, Stamina 2")
    player.visit("Table", "Scarterra fight")
    player.tap("Add fighters", "Add Scout")
    player.add_extras("Orc")
    player.tap("Done")
    misses = "2 " * 20

    player.will_throw(f"8 8 2 2  2 2 2 2  8 8 {misses}")
    player.tap("Scout", "Attack")
    expect(player.story).to_contain_text("Scout hits Orc for 2")

    # A player's character is not rolled for: they may want to spend.
    player.will_throw(f"8 8 2 2  2 2 2 2  8 8 8 {misses}")
    player.tap("Next turn", "Orc", "Attack", "Spend first", "Roll defence")
    expect(player.story).to_contain_text("Orc hits Scout")

    player.will_throw(misses)
    player.tap("Next turn", "Scout", "Automatic success", "Attack")
    expect(player.story).to_contain_text("(a point)")
    player.tap("End the fight")
    player.visit("Sheet", "Wounds")
    expect(player.will).to_contain_text("4/5")
    expect(player.button("Box 1")).to_have_accessible_name(re.compile("bashing|lethal"))


def test_eight_seats_fit_one_phone_screen_and_lie_beside_the_feed_on_a_desktop(player):
    player.page.evaluate("stored => Object.assign(localStorage, stored)", seed.big_fight())
    reload(player.page)
    player.visit("Table", "REIGN fight")
    player.tap("Throw for everyone")
    seats = player.page.get_by_role("group", name="Fighters").get_by_role("button")
    expect(seats).to_have_count(8)
    player.scroll_to_top()
    first, last = seats.first.bounding_box(), seats.last.bounding_box()
    assert first["y"] >= player.page.locator("main").bounding_box()["y"]
    assert last["y"] + last["height"] <= player.page.locator(".dock").bounding_box()["y"]

    player.page.set_viewport_size({"width": 1280, "height": 800})
    expect(seats.last).to_be_in_viewport(ratio=1)
    expect(player.story).to_be_in_viewport()
    seat = seats.first.bounding_box()
    assert player.page.get_by_test_id("feed").bounding_box()["x"] > seat["x"] + seat["width"]


def test_a_scarterra_attack_with_real_dice_takes_two_messages(new_player):
    gm, ned = new_player(), new_player()
    ned.make_scarterra("Ned", 5, "Strength 3, Dexterity 3, Brawl 2")
    gm.tap("Scarterra", "I am the GM")
    gm.visit("Scarterra fight")
    gm.tap("Add fighters")
    gm.add_extras("Orc")
    gm.tap("Done")
    ned.open(gm.share())
    ned.tap("Join as Ned", "Real dice")
    ned.enter_dice("7 8 2 3 4")
    reload(ned.page)
    expect(ned.dialog).to_contain_text("Throw 4 dice for its damage")
    assert [*faults(ned.page)] == []
    ned.page.set_viewport_size(PHONE["viewport"])
    ned.tap("9", "9", "9", "9", "Done")
    gm.take(ned.share())
    gm.tap("Orc's defence", "Real dice")
    gm.enter_dice("6 2 2 2")
    gm.tap("Orc's soak", "Real dice")
    gm.enter_dice("6 2")
    ned.take(gm.share())
    expect(ned.story).to_contain_text("You hit Orc for 2 bashing")
