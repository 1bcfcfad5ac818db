"""The rest of a REIGN sheet: Passions, weapons and armour."""

import json

import htpy as h
from htpy import Node

from unshakable.app.reign import sheet as edits
from unshakable.app.reign.character import Character
from unshakable.app.session import Edit
from unshakable.games.reign.rules.wounds import Armour
from unshakable.ui import sheet
from unshakable.ui.actions import action, show
from unshakable.ui.parts import button, card, hint, named
from unshakable.ui.reign.weapons import does, weapon_picker
from unshakable.ui.reign.wounds import armour_fields
from unshakable.ui.tab import Tab


def screen(tab: Tab) -> Node:
    character = tab.session.character(Character)
    passions = [h.p[h.b[f"{each.kind.title()}: "], named(each.text)] for each in character.passions]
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
        card("Armour", armour_fields(character.armour, set_armour)),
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
def set_armour(tab: Tab, armour: Armour) -> None:
    tab.session.commit("Armour", Edit(tab.session.character(Character).but(armour=armour)))
