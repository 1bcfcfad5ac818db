"""Weapons and armour, and the dice that they give."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from unshakable.core.d10 import MOST_DICE
from unshakable.core.frozen import Name
from unshakable.core.weapon import BaseWeapon
from unshakable.games.scarterra.rules.health import Damage
from unshakable.games.scarterra.rules.traits import Attribute, Traits

Armour = Literal["none", "light", "medium", "heavy", "full plate"]
Rating = Annotated[int, Field(ge=0, le=MOST_DICE)]

ARMOUR_DICE: dict[Armour, int] = {"none": 0, "light": 3, "medium": 5, "heavy": 6, "full plate": 7}
FIGHTING_ATTRIBUTE: Attribute = "Dexterity"
ATTACK_ABILITIES = ("Melee", "Brawl", "Archery")
DEFENCE_ABILITIES = ("Melee", "Athletics")


class Weapon(BaseWeapon):
    """Its base dice against `soft` targets and, if they differ, against `hard` ones.

    `strength` says whether the wielder's Strength is added to them.
    """

    soft: Rating
    hard: Rating | None = None
    strength: bool = True
    damage: Damage = "lethal"
    ability: Name = "Melee"


FISTS = Weapon(name="Fists", soft=0, damage="bashing", ability="Brawl")


def ability_for(name: str) -> str:
    """What a weapon of this name is likely to be used with."""
    if re.search(r"(?i)(?<!el)bows?\b|\bsling|\barrow|\barbalest", name):
        return "Archery"
    natural = r"(?i)\b(?:fist|punch|kick|bite|claw|fang|talon|horn|tusk|hoove|unarmed)s?\b"
    return "Brawl" if re.search(natural, name) else "Melee"


def is_hard(armour: Armour) -> bool:
    return armour not in ("none", "light")


def base_damage(weapon: Weapon, strength: int, hard: bool) -> int:
    rating = weapon.hard if hard and weapon.hard is not None else weapon.soft
    return rating + (strength if weapon.strength else 0)


def soak_dice(damage: Damage, stamina: int, armour: Armour, own: Mapping[Damage, int]) -> int:
    """Stamina helps only against bashing. A sheet's `own` number replaces the whole sum."""
    return own.get(damage, ARMOUR_DICE[armour] + (stamina if damage == "bashing" else 0))


def attack_traits(weapon: Weapon) -> tuple[Attribute, str]:
    """A proposal, which the player may change."""
    return FIGHTING_ATTRIBUTE, weapon.ability


def defence_traits(traits: Traits) -> tuple[Attribute, str]:
    """A proposal: parrying or dodging, whichever the character is better at."""
    return FIGHTING_ATTRIBUTE, max(DEFENCE_ABILITIES, key=traits.ability)
