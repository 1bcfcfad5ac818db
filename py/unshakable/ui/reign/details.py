"""The rest of a REIGN sheet: Passions, weapons and armour."""

import json
from functools import partial

import htpy as h
from htpy import Node

from unshakable.app.reign import sheet as edits
from unshakable.app.reign.character import Character
from unshakable.app.session import Edit
from unshakable.rules.reign.wounds import BOXES, Location
from unshakable.ui import sheet
from unshakable.ui.actions import action, show
from unshakable.ui.parts import button, card, counter, hint, named
from unshakable.ui.reign.weapons import does, weapon_picker
from unshakable.ui.tab import Tab

MOST_ARMOUR = 10


def screen(tab: Tab) -> Node:
    character = tab.session.character(Character)
    passions = [h.p[h.b[f"{each.kind.title()}: "], named(each.text)] for each in character.passions]
    armour = [
        counter(
            each.capitalize(),
            character.armour.get(each, 0),
            0,
            MOST_ARMOUR,
            partial(set_armour, each),
        )
        for each in BOXES
    ]
    return sheet.details(
        tab,
        card(
            "Passions",
            passions or hint("None yet, so no Will."),
            button("Edit Passions", show("passions")),
            rule="will",
        ),
        card(
            "Weapons",
            weapon_picker("In hand", character.wielded, character.weapons, wield),
            [
                sheet.removable(each.name, remove_weapon(each.name), does(each))
                for each in character.weapons
            ],
            button("Add a weapon", show("weapon")),
        ),
        card("Armour", h.div(".traits")[armour]),
    )


@action
def wield(tab: Tab, weapon: str) -> None:
    tab.session.commit(
        "Weapon in hand", Edit(tab.session.character(Character).but(wielded=json.loads(weapon)))
    )


@action
def remove_weapon(tab: Tab, name: str) -> None:
    edits.remove_weapon(tab.session, name)


@action
def set_armour(tab: Tab, location: Location, points: int) -> None:
    edits.set_armour(tab.session, location, points)
