"""Attributes and Abilities."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from unshakable.core.frozen import MOST_OWN, Frozen, Name
from unshakable.core.refusal import Refused
from unshakable.core.words import plain_name
from unshakable.games.scarterra.rules.pool import RollKind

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
# Those with which a spell may be cast, besides the schools and any of the player's own.
_MAGICAL = ("Enigmas", "Hearth Wisdom", "Performance", "Spellcraft", "Theology")
WITH_WILLPOWER: tuple[Attribute, ...] = ("Wits", "Stamina")
FOR_FATIGUE: Attribute = "Stamina"
USUAL_DOTS = 5
MOST_DOTS = 10
MOST_SPECIALTIES = 5
USUAL_ATTRIBUTE = 2

Own = Literal["ability", "school"]
Specialties = Annotated[tuple[Name, ...], Field(max_length=MOST_SPECIALTIES)]


class Traits(Frozen):
    """Attributes only normally stop at 5, so a giant may have more."""

    attributes: dict[Attribute, Annotated[int, Field(ge=0, le=MOST_DOTS)]] = {}
    abilities: Annotated[
        dict[Name, Annotated[int, Field(ge=0, le=USUAL_DOTS)]], Field(max_length=100)
    ] = {}
    own: Annotated[dict[Name, Own], Field(max_length=MOST_OWN)] = {}
    specialties: Annotated[dict[Name, Specialties], Field(max_length=100)] = {}

    def attribute(self, name: Attribute) -> int:
        return self.attributes.get(name, USUAL_ATTRIBUTE)

    def ability(self, name: str) -> int:
        return self.abilities.get(name, 0)

    def find(self, name: str) -> str | None:
        """The sheet's own spelling of a trait, whatever the case and spacing."""
        known = (*ATTRIBUTES, *ABILITIES, *self.own, *self.abilities)
        return next((each for each in known if plain_name(each) == plain_name(name)), None)

    def added(self, kind: Own) -> tuple[str, ...]:
        return tuple(name for name, each in self.own.items() if each == kind)

    def pool(self, attribute: Attribute | None, ability: str) -> int:
        return (self.attribute(attribute) if attribute else 0) + self.ability(ability)


def pairing(
    kind: RollKind, attribute: Attribute | None, ability: str
) -> tuple[Attribute | None, str]:
    """Those of the picked traits that this kind of roll can use."""
    if kind == "willpower":
        return attribute if attribute in WITH_WILLPOWER else None, ""
    return (FOR_FATIGUE, "") if kind == "fatigue" else (attribute, ability)


def kind_of(traits: Traits, wanted: RollKind, ability: str) -> RollKind:
    """A school always makes a spell."""
    is_a_school = traits.own.get(ability) == "school"
    return "spell" if is_a_school and wanted not in ("willpower", "fatigue") else wanted


def can_cast(ability: str) -> bool:
    """Any of the player's own may. A mundane one casts only when the GM calls for it."""
    return ability in _MAGICAL or ability not in ABILITIES


def add_specialty(traits: Traits, trait: str, specialty: str) -> Traits:
    held = traits.specialties.get(trait, ())
    if any(plain_name(specialty) == plain_name(each) for each in held):
        raise Refused(f"{trait} already has that specialty.", "specialty")
    if len(held) == MOST_SPECIALTIES:
        raise Refused(f"A trait has {MOST_SPECIALTIES} specialties at most.", "specialty")
    return traits.but(specialties={**traits.specialties, trait: (*held, specialty)})


def remove_specialty(traits: Traits, trait: str, specialty: str) -> Traits:
    kept = tuple(each for each in traits.specialties.get(trait, ()) if each != specialty)
    changed = {**traits.specialties, trait: kept}
    return traits.but(specialties={name: held for name, held in changed.items() if held})
