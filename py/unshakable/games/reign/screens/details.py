"""The rest of a REIGN sheet: Passions, weapons and armour."""

import htpy as h
from htpy import Node

from unshakable.games.reign.play.conditions import does
from unshakable.games.reign.screens import EDIT_PASSIONS
from unshakable.games.reign.screens.arms import armour_by_location, armour_picker, weapon_picker
from unshakable.games.reign.screens.roll import playing
from unshakable.shell.actions import show
from unshakable.shell.screens import sheet
from unshakable.shell.screens.details import details
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button, card, folded, hint, named
from unshakable.table.sheet import remove_weapon


def screen(tab: Tab) -> Node:
    character = playing(tab)
    passions = [h.p[h.b[f"{each.kind.title()}: "], named(each.text)] for each in character.passions]
    weapons = [
        sheet.removable(e.name, remove_weapon(character.id, e.name), does(e))
        for e in character.weapons
    ]
    edit = button("Edit Passions", show(EDIT_PASSIONS))
    return details(
        tab,
        not character.mob
        and card("Passions", passions or hint("None yet, so no Will."), edit, rule="will"),
        card(
            "Arms",
            weapon_picker(character),
            weapons,
            not character.mob
            and [
                armour_picker(character),
                folded(tab, "Armour by location", armour_by_location(character)),
            ],
        ),
    )
