"""Ready-made storage and links, made by playing."""

import time
from functools import cache

from tests.live.air import Air, invitation
from tests.phone import Phone
from tests.table.players import add_extra
from unshakable.storage.store import PREFIX

PLAYED = 12
PARTY = ("Nui", "Bif", "Ned", "Ada")


def _nui(phone, name="Nui"):
    sheet = "Body 3, Parry 3"
    phone.make_reign(name, sheet, full=["mission"], mission="Find the heir", craving="Wine")
    phone.visit("Sheet")
    phone.tap("Parry 3")
    phone.visit("Roll")
    return phone


@cache
def storage(characters, entries):
    """localStorage for that many characters, each with a journal of that many entries."""
    phone, journals = Phone(seed=1), {}
    for number in range(1, characters + 1):
        _nui(phone, f"Nui {number}" if number > 1 else "Nui")
        if entries:
            phone.tap(*["Roll"] * min(entries - 1, PLAYED if number == characters else 2))
            journal = phone.session.journal(phone.character.id)
            played = journal.entries()
            rolls = [each for each in played if each.topic == "roll"]
            journals |= journal.adding(
                [rolls[n % len(rolls)] for n in range(entries - len(played))]
            )
    return {**phone.storage, **{PREFIX + key: page for key, page in journals.items()}}


def roll_link(seed=3):
    phone = _nui(Phone(seed=seed))
    phone.tap("Roll")
    return "#" + phone.share().rpartition("#")[2]


def big_fight():
    """localStorage for a GM whose REIGN fight has eight seats, one of them a mob of 15."""
    gm = Phone(seed=5)
    for name in PARTY:
        _nui(gm, name)
    gm.visit("Table", "REIGN fight")
    gm.tap("Add fighters", *(f"Add {name}" for name in PARTY))
    gm.write("Name", "Guard")
    gm.tap(*["Add the extra"] * 3)
    gm.tick("They are a mob")
    gm.write("Name", "Thugs")
    gm.step_to("Headcount", 15)
    gm.tap("Add the extra", "Done")
    return dict(gm.storage)


def live_table(players, seed, fight=False):
    """localStorage for a GM and for each player at one REIGN table, perhaps in a fight of seven."""
    air, gm = Air(), Phone(seed=seed)
    party = [_nui(Phone(seed=f"{seed} {name}"), name) for name in PARTY[:players]]
    for phone in (gm, *party):
        phone.clock = int(time.time()) - 3600
    air.connect(gm, *party)
    for phone in party:
        # Armoured, so that the fight goes on.
        phone.open("#/details")
        phone.tap("Full plate")
        phone.open(invitation(gm))
        phone.tap("Join as")
    if fight:
        gm.open("#/fight")
        for _ in range(3):
            add_extra(gm, "Guard")
        gm.tap("Invite the table")
        for phone in party:
            phone.tap("Join the fight")
    return [dict(each.storage) for each in (gm, *party)]
