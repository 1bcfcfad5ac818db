"""REIGN fighters, made through the screens."""

from tests.games.arena import add, fill_in, to_the_fight
from tests.phone import Phone

BIF = "Body 3, Fight 3, Parry 2, Vigor 2, Sense 3, Knowledge 2, Healing 2"


def bif():
    return Phone().make_reign("Bif", BIF, full=["craving"], craving="Wine")


def fill_in_foe(phone, name, weapon="Punch", armour="None", **steppers):
    if ("checked" in phone.field("They are a mob")) != ("headcount" in steppers):
        phone.tick("They are a mob")
    fill_in(phone, name, steppers)
    phone.pick("Weapon", weapon)
    if "headcount" not in steppers:
        phone.pick("Armour", armour)


def add_extra(phone, name, **details):
    to_the_fight(phone).tap("Add fighters")
    fill_in_foe(phone, name, **details)
    phone.tap("Add the extra", "Done")


def save_opponent(phone, name, **details):
    phone.open("#/opponents")
    phone.tap("New opponent")
    fill_in_foe(phone, name, **details)
    phone.tap("Save the opponent")


def bif_against(name, **details):
    gm = bif()
    add(gm, "Bif")
    add_extra(gm, name, **details)
    return gm


def roll(phone, name, faces, *first):
    """From the list of fighters, and back to it."""
    phone.tap(name, *first)
    phone.will_throw(faces)
    phone.tap("Roll")
    assert not phone.loaded_dice, "fewer dice were thrown"
    if phone.page.dialog:
        phone.tap("Close")


def mark(phone, location, shock=0, killing=0):
    phone.open("#/wounds")
    phone.tap(location)
    phone.step_to("Killing", killing)
    phone.step_to("Shock", shock)
    phone.tap("Done")
