"""A walk past every screen and dialog, with awkward names and many dice.

Each walk yields a name at each stop.
"""

import json
from pathlib import Path

from tests.e2e.phones import reload

FROZEN = Path(__file__).parents[1] / "formats/1"
LONG = "Wolfeschlegelsteinhausenbergerdorff_the_Exceedingly_Long"


def reign_player(player, name=LONG):
    yield "first screen"
    yield from _pages(player, "Sheet", "Log", "Roll")
    yield from _dialogs(player, ["New character"])
    sheet = "Body 4, Fight 5, Parry 3"
    player.make_reign(name, sheet, ["duty", "craving"], mission=name, duty="Home", craving="Wine")
    player.tap("More", "Master", "Actions: more", "Penalty: more", "Called shot")
    yield "More"
    player.tap("Start afresh", "Master", "Done")
    player.step_to("Dice", 10)
    player.tap("Real dice", "3", "3", "7", "7")
    yield "keypad"
    player.enter_dice("3 3 7 7 7 1 2 4 9")
    yield "result"
    roll = player.share()
    yield from _dialogs(player, ["Reroll"], ["Duty"], ["Duty", "Pay for dice rolled elsewhere"])
    yield from _dialogs(player, ["Chart of the odds"], [name])
    player.tap("Contest")
    yield "contest"
    player.tap("4×", "10")
    yield "contest decided"
    player.visit("Roll")
    player.tap("Mission")
    yield "an empty slot"
    player.tap("Earn the point")
    yield "a point gained"
    yield from _sheet(player)
    yield from _dialogs(player, ["Add a weapon"], ["Edit Passions"], ["Add a counter"])
    yield from _dialogs(player, ["Add a modifier"], ["Armour by location"])
    player.visit("Wounds")
    yield from _dialogs(player, ["Torso"])
    yield from _pages(player, "Log")
    yield from _dialogs(player, ["Add a note"], ["+"])
    for stop, message in (("a roll's link", roll), ("a cut link", roll[:-9])):
        player.open(message)
        yield stop


def reign_table(gm, name=LONG):
    gm.make_reign(name, "Body 4, Fight 3", ["duty"], duty="Home")
    yield from _pages(gm, "Table")
    yield from _dialogs(gm, ["Call for a roll"], ["Call on or award"])
    gm.visit("Opponents")
    gm.tap("New opponent")
    gm.write("Name", "Captain")
    yield "New opponent"
    gm.tap("Save the opponent")
    yield "Opponents"
    yield from _pages(gm, "REIGN fight")
    gm.tap("Add fighters", f"Add {name}", "Add Captain")
    gm.write("Player's character", "Ada")
    gm.tap("Add the player")
    gm.tick("They are a mob")
    gm.add_extras("Thugs")
    yield "Add fighters"
    gm.tap("Done", name, "+ Action")
    yield "declaring"
    gm.tap("Set up")
    yield "Set up"
    gm.tap("Close", "Ada")
    yield "a called set"
    gm.will_throw("7 7 3 4 4 2 9 9 9 4 5 5 8 8")
    gm.tap("3×", "7", "Throw for")
    yield "a round"
    round = gm.share()
    yield from _dialogs(gm, [name], [name, "Spoil…"], ["Thugs"], ["Thugs", "Tag"], ["Narrate"])
    yield from _dialogs(gm, [name, "Change the action", "Void the roll"])
    gm.tap("Mark damage", "Every blow")
    yield "a closed round"
    yield from _dialogs(gm, ["Add a blow"])
    gm.tap("Strike out", "End the fight")
    yield "the fight's end"
    gm.open(round)
    yield "a round's link"


def scarterra_player(player, name=LONG):
    yield from _dialogs(player, ["New character", "Scarterra"])
    player.make_scarterra(name, 10, "Dexterity 4, Melee 3, Strength 3")
    yield "first screen"
    player.tap("Willpower 10")
    yield "Willpower"
    player.tap("Keep sanity")
    player.write("The problem (optional)", name[:30])
    yield "Keep sanity"
    player.tap("Spend a point")
    player.click(player.button("Automatic success"), force=True)
    player.tap("Why?")
    yield "a refusal"
    player.tap("OK", "Next turn")
    yield from _sheet(player)
    yield from _dialogs(player, ["Add a weapon"])
    player.visit("Wounds")
    player.tap("Aggravated: more", "Lethal: more", "Bashing: more", "Bashing: more")
    yield "wounded"
    player.visit("Roll")
    player.step_to("Dice", 20)
    yield from _dialogs(player, ["Chart of the odds"], ["More"])
    player.tap("Automatic success", "Roll")
    yield "twenty dice"
    player.tap("Resisted")
    yield "resisted"
    player.visit("Roll")
    player.tap("More", "Have it witnessed")
    player.write("Witness", name)
    yield "a witness"
    declaration = player.share("Declare and share")
    yield "waiting"
    yield from _pages(player, "Log")
    player.visit("Sheet", "Details")
    for stop, message in (("declaration", declaration), ("sheet", player.share("Send as a link"))):
        player.open(message)
        yield f"a {stop}'s link"


def scarterra_table(gm, name=LONG):
    gm.make_scarterra(name, 7, "Dexterity 4, Melee 3, Strength 3")
    yield from _pages(gm, "Table")
    yield from _dialogs(gm, ["An award"], ["Call for a roll"])
    yield from _pages(gm, "Opponents")
    gm.visit("Scarterra fight")
    gm.tap("Add fighters", f"Add {name}")
    gm.add_extras("Orc", "Orc")
    yield "Add fighters"
    gm.tap("Done")
    yield from _dialogs(gm, [name], [name, "Set up"])
    gm.will_throw("8 8 8 2 2 2 2 2 8 8 8")
    gm.tap(name, "Attack", "Orc 2", "Attack")
    yield "a turn"
    yield from _dialogs(gm, [name])
    turn = gm.share()
    gm.visit("Party")
    call = gm.share("Call for a roll", "Share")
    yield "a call"
    for stop, message in (("a turn's link", turn), ("a call's link", call)):
        gm.open(message)
        yield stop


def keeping(player, name=LONG):
    """The menu, the notices, restoring, and joining what another phone began."""
    player.make_reign(name, full=["duty"], duty="Home")
    yield "Safari's notice"
    yield from _dialogs(player, ["Keep safe"], ["Menu"])
    menu = ["Paste a link", "Storage", "Table options", "The rules", "About"]
    yield from _dialogs(player, *(["Menu", item] for item in menu))
    for title, link in json.loads((FROZEN / "links.json").read_bytes()).items():
        player.open(f"{player.page.url.partition('#')[0]}#{link['fragment']}")
        yield title
    player.paste((FROZEN / "backup.json").read_text(encoding="utf-8"))
    yield "restoring"
    player.tap("Bring them in")
    player.page.evaluate("localStorage['unshakable:character:CUT'] = '{'")
    reload(player.page)
    yield from _dialogs(player, ["See"])


WALKS = (reign_player, reign_table, scarterra_player, scarterra_table, keeping)


def _dialogs(player, *routes):
    for taps in routes:
        player.tap(*taps)
        yield taps[-1]
        while player.dialog.count():
            player.tap("Close")


def _pages(player, *names):
    for name in names:
        player.visit(name)
        yield name


def _sheet(player):
    yield from _pages(player, "Sheet")
    player.tap("Edit traits")
    yield "Edit traits"
    player.visit("Sheet")
    yield from _pages(player, "Wounds", "Details")
