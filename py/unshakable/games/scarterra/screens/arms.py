"""Weapons, armour and soak."""

from functools import partial

import htpy as h
from htpy import Node

from unshakable.core.d10 import MOST_DICE
from unshakable.core.frozen import as_data
from unshakable.games.scarterra.play import sheet
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.rules.armoury import (
    ARMOUR_DICE,
    ATTACK_ABILITIES,
    FISTS,
    Weapon,
    ability_for,
    soak_dice,
)
from unshakable.games.scarterra.rules.health import WORST_FIRST
from unshakable.shell.actions import show
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.form import Form, Start
from unshakable.shell.widgets.parts import button, counter, folded, picker, row, titled_choice
from unshakable.table.sheet import wield


def does(weapon: Weapon) -> str:
    def dice(base: int) -> str:
        return "Strength" + (f" + {base}" if base else "") if weapon.strength else str(base)

    hard = "" if weapon.hard is None else f", {dice(weapon.hard)} on hard targets"
    return f"{dice(weapon.soft)} {weapon.damage}{hard}"


def arms(tab: Tab, character: ScarterraCharacter, seat_id: str = "") -> Node:
    who, held = character.id, character.wielded or FISTS
    weapons = (
        (f"{each.name}: {does(each)}", wield(who, as_data(each)), each == held)
        for each in dict.fromkeys((*character.weapons, FISTS, held))
    )
    armours = (
        (each.capitalize(), sheet.wear(who, each), each == character.armour) for each in ARMOUR_DICE
    )
    stamina = character.traits.attribute("Stamina")
    soaks = [
        row(
            counter(
                f"{kind.title()} soak",
                soak_dice(kind, stamina, character.armour, character.soak),
                0,
                MOST_DICE,
                partial(sheet.set_soak, who, kind),
            ),
            kind in character.soak
            and button(
                "As the armour",
                sheet.set_soak(who, kind, None),
                "snug",
                name=f"As the armour: {kind}",
            ),
        )
        for kind in WORST_FIRST[::-1]
    ]
    return [
        h.div(".row.ends")[
            picker("Weapon", weapons),
            button("Add a weapon", show("weapon", f"{who}.{seat_id}"), "snug"),
        ],
        titled_choice("Armour", armours),
        folded(tab, "Soak of their own", soaks),
    ]


def weapon_form(form: Form, start: Start) -> dict[str, object]:
    was = Weapon.of(
        start.value or {"name": start.name, "soft": 2, "ability": ability_for(start.name)}
    )
    name = form.name("Weapon's name", "weapon", was.name, "Longsword")
    base = was.soft if start.value or start.number is None else start.number
    soft = form.number("Base dice", "soft", base, 0, MOST_DICE)
    strength = form.tick("Add Strength", "strength", was.strength)
    hard = None
    if form.tick("Other dice on hard targets", "differs", was.hard is not None):
        hard = form.number("On hard targets", "hard", was.hard or was.soft, 0, MOST_DICE)
    damages: dict[str, str] = {kind: kind.title() for kind in WORST_FIRST[::-1]}
    damage = form.one_of("Damage", "damage", damages, was.damage)
    abilities = {each: each for each in (*ATTACK_ABILITIES, was.ability)}
    ability = form.one_of("Used with", "ability", abilities, was.ability)
    dice = {"soft": soft, "hard": hard, "strength": strength}
    return {"name": name, **dice, "damage": damage, "ability": ability}
