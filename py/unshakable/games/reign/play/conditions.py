"""Wounds, in words and as an encounter charges them."""

from collections.abc import Mapping
from typing import cast

from unshakable.core.ledger import Blow
from unshakable.core.words import listed
from unshakable.games.reign.rules import wounds as rules
from unshakable.games.reign.rules.mobs import Mob
from unshakable.games.reign.rules.wounds import BOXES, MOST_BOXES, Location, Marks, Weapon, Wounds

# In a Blow, `light` is Shock and `heavy` is Killing. For a mob, `light` counts the fallen, and
# `heavy` is 1 if they fled from dice that were already down.
MOB = "mob"


def hurt_by(wounds: Wounds, blow: Blow) -> Wounds:
    damage = Marks(min(blow.light, MOST_BOXES), min(blow.heavy, MOST_BOXES))
    return rules.wound(wounds, cast(Location, blow.where), damage)


def boxes_of(wounds: Wounds) -> dict[str, int]:
    marks = wounds.marks.items()
    return {f"{at} {kind}": n for at, each in marks for kind, n in each._asdict().items()}


def with_boxes(wounds: Wounds, boxes: Mapping[str, int]) -> Wounds:
    marks = {}
    for at in BOXES:
        killing = min(boxes.get(f"{at} killing", 0), wounds.size(at))
        shock = min(boxes.get(f"{at} shock", 0), wounds.size(at) - killing)
        if shock or killing:
            marks[at] = Marks(shock, killing)
    return wounds.but(marks=marks)


def harm(damage: Marks) -> str:
    kinds = ((damage.killing, "Killing"), (damage.shock, "Shock"))
    return listed(f"{n} {kind}" for n, kind in kinds if n) or "no damage"


def in_short(wounds: Wounds, mob: Mob | None = None) -> str:
    if mob:
        return f"{mob.count} left, Threat {mob.threat}" if mob.count else "Nobody left"
    condition = rules.condition(wounds)
    places = [f"{place} {harm(wounds.at(place))}" for place in BOXES if any(wounds.at(place))]
    return ", ".join(([condition.title()] if condition != "fine" else []) + places) or "Unhurt"


def does(weapon: Weapon) -> str:
    def amount(plus: int, width: bool) -> str:
        return ("Width" + (f"{plus:+}".replace("-", "−") if plus else "")) if width else str(plus)

    kinds = ((weapon.killing, "Killing"), (weapon.shock, "Shock"))
    damage = listed(f"{amount(*each)} {kind}" for each, kind in kinds if any(each))
    return damage + (f", pierces {weapon.piercing}" if weapon.piercing else "")
