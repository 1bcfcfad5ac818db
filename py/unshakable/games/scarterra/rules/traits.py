"""Attributes and Abilities."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from unshakable.core.frozen import Frozen, Name

Attribute = Literal[
    "Strength",
    "Dexterity",
    "Stamina",
    "Appearance",
    "Charisma",
    "Manipulation",
    "Intelligence",
    "Perception",
    "Wits",
]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
ABILITIES = (
    "Alertness",
    "Animal Ken",
    "Archery",
    "Athletics",
    "Brawl",
    "Crafts",
    "Enigmas",
    "Hearth Wisdom",
    "Medicine",
    "Melee",
    "Performance",
    "Ride",
    "Spellcraft",
    "Stealth",
    "Survival",
    "Theology",
)
WITH_WILLPOWER: tuple[Attribute, ...] = ("Wits", "Stamina")
FOR_FATIGUE: Attribute = "Stamina"
USUAL_DOTS = 5
MOST_DOTS = 10
MOST_OWN = 40
USUAL_ATTRIBUTE = 2

Own = Literal["ability", "school"]


class Traits(Frozen):
    """Attributes only normally stop at 5, so a giant may have more."""

    attributes: dict[Attribute, Annotated[int, Field(ge=0, le=MOST_DOTS)]] = Field(
        default_factory=dict
    )
    abilities: dict[Name, Annotated[int, Field(ge=0, le=USUAL_DOTS)]] = Field(
        default_factory=dict, max_length=100
    )
    own: dict[Name, Own] = Field(default_factory=dict, max_length=MOST_OWN)
    specialties: dict[Name, Name] = Field(default_factory=dict, max_length=100)

    def attribute(self, name: Attribute) -> int:
        return self.attributes.get(name, USUAL_ATTRIBUTE)

    def ability(self, name: str) -> int:
        return self.abilities.get(name, 0)

    def added(self, kind: Own) -> tuple[str, ...]:
        return tuple(name for name, each in self.own.items() if each == kind)

    def pool(self, attribute: Attribute | None, ability: str) -> int:
        return (self.attribute(attribute) if attribute else 0) + self.ability(ability)
