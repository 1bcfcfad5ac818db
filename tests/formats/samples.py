"""An evening's play that leaves one of everything that is stored or sent."""

from tests.live.air import Air, invitation, seated
from tests.monkey import player
from tests.phone import Phone
from tests.table.players import add_extra


def play():
    """The GM's phone, and each message that was sent, by name."""
    gm, sent = Phone(seed=1), {}
    gm.tap("Roll")
    for part in (_reign, _scarterra):
        sent |= part(gm)
    return gm, sent | _live(gm)


def bulletins():
    """What a GM and a player have said to a live table, in the middle of a fight."""
    air, gm, ned = seated("REIGN", "Ned")
    gm.tap("Call for a roll", "Call")
    ned.tap("Roll Sense", "Duty", "Earn the point")
    gm.open("#/fight")
    add_extra(gm, "Guard")
    gm.tap("Invite the table")
    ned.tap("Join the fight", "Declare")
    gm.tap("Throw for")
    ned.tap("Roll")
    (voices,) = air.latest.values()
    return {voice: text for voice, _, text in voices.values()}


def _live(gm):
    air, ada = Air(), player("scarterra", "Tam", seed=5)
    link = invitation(gm)
    ada.open(link)
    ada.tap("Join as", "Roll")
    air.speak(ada)
    air.hear(gm)
    return {"Scarterra invitation": link, "REIGN invitation": invitation(Phone(seed=6))}


def _reign(gm):
    sheet = "Body 3, Coordination 3, Fight 2, Parry 2+MD, Sailing 1"
    gm.make_reign("Nui 🎲", sheet, full=["duty"], duty="Home", mission="Find the heir")
    bif, sent = player("reign", "Bif", seed=2), {}
    gm.open("#/details")
    gm.pick("Weapon", "Broadsword")
    gm.tap("Chain shirt")
    sent |= _sheet(gm)
    gm.will_throw("1 2 3 4 7 7 7 2")
    gm.tap("Roll", "Reroll")
    sent["roll"] = gm.share()
    bif.open(sent["roll"])
    bif.will_throw("3 3 1 2 9")
    bif.tap("Answer", "Roll")
    sent["contest"] = bif.share()
    gm.open(sent["contest"])
    gm.tap("Take it in")
    gm.open("#/roll")
    sent["gain"] = gm.share("Mission", "Earn the point", "Say what for", "Share")
    sent |= _call(gm, bif)
    gm.open("#/table")
    gm.tap("Bif", "Call for a roll")
    gm.pick("Against", "An opponent")
    gm.tick("Only the GM sees")
    sent["opposed call"] = gm.share()
    bif.open(sent["opposed call"])
    sent["opposed reply"] = bif.share("Roll", "Share")
    gm.open(sent["opposed reply"])
    gm.tap("Take it in")
    gm.open("#/table")
    sent["award"] = gm.share("Bif", "Share")
    sent |= _fight(gm, bif)
    gm.tap("Throw for", "Next round")
    gm.tap(*["Go on anyway"] * bool(gm.tab.question), "Throw for")
    sent["fight"] = gm.share()
    sent |= _witness(gm)
    return {f"REIGN {name}": message for name, message in sent.items()}


def _scarterra(gm):
    gm.make_scarterra("Scout", 6, "Dexterity 4, Strength 3, Melee 3, Archery 3 (Longbow)")
    ada = player("scarterra", "Ada", seed=3)
    sent = _sheet(gm)
    gm.tap("Automatic success", "Roll")
    sent["roll"] = gm.share()
    ada.open(sent["roll"])
    ada.tap("Answer", "Roll")
    sent["contest"] = ada.share()
    gm.open("#/roll")
    sent["gain"] = gm.share("Willpower", "True to nature", "Say what for", "Share")
    gm.open("#/table")
    sent["award"] = gm.share("An award", "Share")
    sent |= _call(gm, ada) | _fight(gm, ada)
    gm.tap("Scout", "Guard")
    gm.will_throw("7 7 8 2 3 4 5 7 8 2 3 4 5 2 3")
    gm.tap("Attack")
    gm.open("#/fight")
    sent["fight"] = gm.share()
    sent |= _witness(gm)
    return {f"Scarterra {name}": message for name, message in sent.items()}


def _sheet(gm):
    gm.open("#/details")
    gm.write("Notes", "Owes Bif\nthree coins")
    gm.tap("Add a counter")
    gm.write("Its name", "Experience")
    gm.write("Amount", "12")
    gm.tap("Add it", "Add a modifier")
    gm.write("Its name", "One Eye")
    gm.tap("Dice: less", "Add it")
    message = gm.share("Send as a link", "With the notes")
    gm.open("#/roll")
    return {"character": message}


def _call(gm, other):
    gm.open("#/table")
    call = gm.share("Call for a roll", "Share")
    other.open(call)
    other.tap("Roll")
    gm.open(reply := other.share())
    gm.tap("Take it in")
    return {"call": call, "reply": reply}


def _fight(gm, other):
    gm.open("#/fight")
    gm.tap("Add fighters", f"Add {gm.character.name}")
    gm.write("Name", "Guard")
    gm.tap("Add the extra")
    if gm.character.game == "reign":
        gm.tick("They are a mob")
        gm.write("Name", "Thugs")
        gm.tap("Add the extra")
    other.open(gm.share("Done", "Share"))
    other.tap(f"Join as {other.character.name}")
    if gm.character.game == "reign":
        other.tap("Roll")
    gm.open(joined := other.share())
    gm.tap("Take it in")
    return {"joining": joined}


def _witness(gm):
    """The answer is not taken in, so that the roll is left waiting."""
    gm.open("#/roll")
    gm.tap("More", "Have it witnessed")
    gm.write("Witness", "Ned")
    ned = Phone(seed=4)
    ned.open(declared := gm.share("Declare and share"))
    ned.press(next(e for e in ned.page.front.all("button") if "primary" in e["class"]))
    return {
        "declaration": declared,
        "witnessed roll": ned.device.sent[-1] if ned.device.sent else ned.share(),
    }
