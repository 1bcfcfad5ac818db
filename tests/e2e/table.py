"""Sitting down at a live table in real browsers."""

from playwright.sync_api import expect

SHEETS = {"REIGN": "Body 3, Fight 2, Sense 2, Sight 1", "Scarterra": "Dexterity 3, Brawl 2"}


def make(player, game, name):
    if game == "REIGN":
        player.make_reign(name, SHEETS[game], ["duty"], duty="The village")
    else:
        player.make_scarterra(name, 5, SHEETS[game])


def start(gm, game="REIGN"):
    gm.visit("Table")
    gm.tap(game, "Start a table")
    shows(gm, "live")
    return gm.page.get_by_test_id("invitation").inner_text()


def sit_down(arrive, game, *inits):
    gm, *party = (arrive(init) for init in inits)
    invitation = start(gm, game)
    for player, name in zip(party, ("Ned", "Bif"), strict=False):
        make(player, game, name)
        player.open(invitation)
        player.tap(f"Join as {name}")
        shows(player, "live")
    return gm, *party


def shows(player, state):
    bar = player.page.locator(".live-bar")
    expect(bar).to_have_attribute("data-state", state, timeout=40_000)


def tap(player, name, faces=""):
    """Once news has brought the button, and the player has had time to see it."""
    expect(player.button(name).first).to_be_visible()
    player.will_throw(faces)
    player.tap(name)


def heard(gm, rolls):
    """The GM's feed has just these sets, newest first."""
    lines = gm.page.get_by_test_id("feed").locator("li.roll")
    expect(lines).to_have_count(len(rolls), timeout=40_000)
    expect(lines).to_contain_text([f"4×{face}" for face in reversed(rolls)])


def throw(player, rolls):
    rolls.append(len(rolls) % 10 + 1)
    tap(player, "Roll", f"{rolls[-1]} " * 4)
