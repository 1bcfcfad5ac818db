"""A walk past every screen and dialog, with awkward names and many dice."""

import json
from pathlib import Path

from tests.e2e.phones import reload

FROZEN = Path(__file__).parents[1] / "formats/1"
LONG = "Wolfeschlegelsteinhausenbergerdorff_the_Exceedingly_Long_III"


def reign(player):
    """Yields a name at each stop."""
    yield "first screen"
    for link in ("Sheet", "Table", "REIGN fight", "Log", "Roll"):
        player.visit(link)
        yield f"empty {link}"
    player.tap("New character")
    yield "new REIGN character"
    player.tap("Close")
    player.make_reign(LONG, full=["duty", "craving"], mission=LONG, duty="Home", craving="Wine")
    player.tap("More", "Master", "Actions: more", "Penalty: more", "Called shot")
    yield "more"
    player.tap("Start afresh", "Master", "Done")
    player.step_to("Dice", 10)
    player.tap("Tap in real dice", "3", "3", "7", "7")
    yield "keypad"
    player.tap("7", "1", "2", "4", "9", "Done")
    yield "result"
    roll = player.share()
    player.tap("Reroll")
    yield "question"
    player.tap("Close", "Contest", "4×", "10")
    yield "contest"
    player.tap("Close")
    yield "result of a contest"
    yield from _dialogs(player, ["Duty"], ["More", "Have it witnessed"], [LONG])
    yield from _odds(player)
    player.button("Ignore penalties").click(force=True)
    player.settle()
    player.tap("Why?")
    yield "refusal"
    player.tap("OK")
    yield from _sheet(player)
    yield from _dialogs(player, ["Add a weapon"], ["Edit Passions"])
    player.visit("Wounds")
    yield from _dialogs(player, ["Torso"])
    player.visit("Table", "REIGN fight")
    player.tap("Add fighters", f"Add {LONG}", "Add the extra")
    yield "joining"
    player.tap("Done", "Add an action for Extra")
    yield "declaring"
    yield from _dialogs(player, [f"Set up {LONG}"], ["Set up Extra"])
    for dice in ("2x7 2x3", "3x9 2x10"):
        player.tap("Real dice")
        player.enter_dice(dice)
    yield "round"
    round = player.share()
    yield from _dialogs(player, ["Spoil…"])
    for message in (roll, round, roll[:-9]):
        player.open(message)
        yield "link"


def scarterra(player):
    player.tap("New character", "Scarterra")
    yield "new Scarterra character"
    player.tap("Close")
    player.make_scarterra(LONG, 10)
    player.tap("Willpower 10", "Keep sanity")
    player.write("The problem (optional)", LONG[:30])
    yield "keep sanity"
    player.tap("Spend a point", "Next turn")
    yield from _sheet(player)
    player.visit("Wounds")
    player.tap("Aggravated: more", "Lethal: more", "Bashing: more", "Bashing: more")
    yield "wounded"
    player.visit("Roll")
    player.step_to("Dice", 20)
    yield "pain"
    yield from _odds(player)
    player.tap("More", "Bonus: more", "Done", "Automatic success", "Roll")
    yield "twenty dice"
    roll = player.share()
    yield from _dialogs(player, ["Willpower 10"], ["More"], ["Resisted"], ["Menu"])
    menu = ["Paste a link", "Table options", "The rules", "Install the app", "About"]
    yield from _dialogs(player, *(["Menu", item] for item in menu))
    player.tap("More", "Have it witnessed")
    player.write("Witness", LONG)
    declaration = player.share("Declare and share")
    yield "waiting"
    player.visit("Log")
    yield "log"
    player.visit("Table")
    player.tap("Villain")
    yield "party"
    yield from _dialogs(player, ["An award"], ["Call for a REIGN roll"])
    call = player.share("Call for a Scarterra roll", "Share")
    player.visit("Sheet", "Details")
    for message in (roll, declaration, call, player.share("Send as a link")):
        player.open(message)
        yield "link"


def troubles(player):
    """On an iPhone: the notices, restoring, and replying to other phones."""
    player.make_reign("Ned", full=["duty"], duty="Home")
    yield "Safari's notice"
    yield from _dialogs(player, ["Keep safe"])
    links = json.loads((FROZEN / "links.json").read_bytes())
    for name, link in links.items():
        player.paste(f"#{link['fragment']}")
        yield name
    player.paste(f"#{links['REIGN roll']['fragment']}")
    player.tap("Answer")
    yield "answering"
    player.paste((FROZEN / "backup.json").read_text(encoding="utf-8"))
    yield "restoring"
    player.tap("Bring them in")
    player.page.evaluate("localStorage['unshakable:character:CUT'] = '{'")
    reload(player.page)
    yield from _dialogs(player, ["See"])


def _dialogs(player, *routes):
    for taps in routes:
        player.tap(*taps)
        yield taps[-1]
        player.tap("Close")


def _odds(player):
    player.odds.click()
    player.settle()
    yield "odds"
    player.tap("Close")


def _sheet(player):
    player.visit("Sheet")
    yield "traits"
    player.tap("Edit traits")
    yield "editing"
    for page in ("Wounds", "Details"):
        player.visit(page)
        yield page
