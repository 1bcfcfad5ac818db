"""Choosing and writing weapons, and putting on armour."""

from functools import partial

import htpy as h
from htpy import Node

from unshakable.core.frozen import as_data
from unshakable.games.reign.play import sheet
from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.play.conditions import does
from unshakable.games.reign.play.sheet import take_off
from unshakable.games.reign.rules.armoury import ARMOURS, WEAPONS, pieces_of
from unshakable.games.reign.rules.wounds import BOXES, MOST_POINTS, PUNCH, Location
from unshakable.shell.actions import show
from unshakable.shell.widgets.form import Form, Start
from unshakable.shell.widgets.parts import button, picker, stepper, titled
from unshakable.table.sheet import wield


def weapon_picker(character: ReignCharacter, seat_id: str = "", label: str = "Weapon") -> Node:
    held = character.wielded or PUNCH
    options = (
        (
            f"{each.name}: {does(each)}",
            wield(character.id, as_data(each)),
            each == held,
        )
        for each in dict.fromkeys((*character.weapons, *WEAPONS, held))
    )
    add = button("Add a weapon", show("weapon", f"{character.id}.{seat_id}"), "snug")
    return h.div(".row.ends")[picker(label, options), add]


def armour_picker(character: ReignCharacter) -> Node:
    who, worn = character.id, character.armour
    on = pieces_of(worn)
    pieces = (
        button(name, (take_off if name in on else sheet.wear)(who, name), pressed=name in on)
        for name in ARMOURS
    )
    return titled(
        "Armour",
        h.div(".choice")[button("None", sheet.wear(who, None), pressed=not worn), list(pieces)],
    )


def armour_by_location(character: ReignCharacter) -> Node:
    worn = character.armour

    def field(label: str, at: Location | None, reading: str | int, some: bool) -> Node:
        step = partial(sheet.step_armour, character.id, at)
        return stepper(label, reading, step(-1) if some else None, step(1))

    least, most = (pick(worn.get(at, 0) for at in BOXES) for pick in (min, max))
    return [
        field("All over", None, least if least == most else f"{least}–{most}", most > 0),
        h.div(".traits")[[field(at.capitalize(), at, worn.get(at, 0), at in worn) for at in BOXES]],
    ]


def weapon_form(form: Form, start: Start) -> dict[str, object]:
    was = start.value or {"shock": (0, False), "killing": (0, True), "piercing": 0}
    name = form.name("Weapon's name", "weapon", was.get("name", start.name), "Club")
    weapon: dict[str, object] = {"name": name}
    for kind in ("Shock", "Killing"):
        plus, by_width = was[kind.lower()]
        by_width = form.tick(f"Width in {kind}", f"{kind}-width", by_width)
        weapon[kind.lower()] = form.number(f"{kind} +", kind, plus, -9, MOST_POINTS), by_width
    piercing = form.number("Armour pierced", "piercing", was["piercing"], 0, MOST_POINTS)
    return weapon | {"piercing": piercing}


def armour_form(form: Form, start: Start) -> dict[Location, int]:
    was = start.value or dict.fromkeys(BOXES, start.number or 1)
    return {at: form.number(at.capitalize(), at, was.get(at, 0), 0, MOST_POINTS) for at in BOXES}
