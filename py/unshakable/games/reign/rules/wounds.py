"""Hit locations, weapons, armour and the wound boxes."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from unshakable.core.frozen import Frozen
from unshakable.core.refusal import Refused
from unshakable.core.weapon import BaseWeapon
from unshakable.core.words import count

Location = Literal["head", "torso", "left arm", "right arm", "left leg", "right leg"]
Condition = Literal["fine", "dazed", "unconscious", "dead"]
MOST_POINTS = 30
MOST_BOXES = 99
Points = Annotated[int, Field(ge=0, le=MOST_POINTS)]
Armour = dict[Location, Points]

BOXES: dict[Location, int] = {
    "head": 4,
    "torso": 10,
    "left arm": 5,
    "right arm": 5,
    "left leg": 5,
    "right leg": 5,
}
HEIGHTS: dict[Location, range] = {
    "head": range(10, 11),
    "torso": range(7, 10),
    "left arm": range(3, 5),
    "right arm": range(5, 7),
    "left leg": range(1, 2),
    "right leg": range(2, 3),
}


class Marks(NamedTuple):
    shock: Annotated[int, Field(ge=0, le=MOST_BOXES)] = 0
    killing: Annotated[int, Field(ge=0, le=MOST_BOXES)] = 0


UNHURT = Marks()


class Wounds(Frozen):
    """`boxes` holds a creature's own numbers, where they differ from a human's."""

    marks: dict[Location, Marks] = {}
    boxes: dict[Location, Annotated[int, Field(ge=1, le=MOST_BOXES)]] = {}

    @model_validator(mode="after")
    def _fit_the_boxes(self) -> Self:
        if any(sum(marks) > self.size(location) for location, marks in self.marks.items()):
            raise ValueError("more marks than boxes")
        return self

    def at(self, location: Location) -> Marks:
        return self.marks.get(location, UNHURT)

    def size(self, location: Location) -> int:
        return self.boxes.get(location) or BOXES[location]


class Damage(NamedTuple):
    """A fixed number, or Width plus a number, which may be negative."""

    plus: Annotated[int, Field(ge=-MOST_POINTS, le=MOST_POINTS)] = 0
    width: bool = False

    def at_width(self, width: int) -> int:
        return max(self.plus + (width if self.width else 0), 0)


class Weapon(BaseWeapon):
    """`piercing` is how many points of armour it ignores."""

    shock: Damage = Damage()
    killing: Damage = Damage()
    piercing: Points = 0


class Strike(NamedTuple):
    """Damage on its way to a location, before armour."""

    height: int
    shock: int
    killing: int
    piercing: int = 0


PUNCH = Weapon(name="Punch", shock=Damage(width=True))
_LOCATIONS = {height: location for location, heights in HEIGHTS.items() for height in heights}


def location_of(height: int) -> Location:
    return _LOCATIONS[height]


def through_armour(blow: Strike, armour: Armour) -> Marks:
    stopped = max(armour.get(location_of(blow.height), 0) - blow.piercing, 0)
    return Marks(max(blow.shock - stopped, 0), max(blow.killing - stopped, 0))


def all_over(armour: Armour, change: int) -> Armour:
    """Thicken or thin every location alike. One with no armour cannot lose any."""
    rated = {place: min(armour.get(place, 0) + change, MOST_POINTS) for place in BOXES}
    return {place: rating for place, rating in rated.items() if rating > 0}


def suffer(wounds: Wounds, blow: Strike, armour: Armour) -> Wounds:
    return wound(wounds, location_of(blow.height), through_armour(blow, armour))


def wound(wounds: Wounds, location: Location, damage: Marks) -> Wounds:
    """Mark damage that is already through armour. What a limb cannot hold passes to the torso."""
    if not any(damage):
        return wounds
    marks = dict(wounds.marks)
    marks[location], beyond = _marked(wounds.at(location), wounds.size(location), damage)
    if any(beyond) and location not in ("head", "torso"):
        marks["torso"], _ = _marked(wounds.at("torso"), wounds.size("torso"), beyond)
    return Wounds(marks=marks, boxes=wounds.boxes)


def _marked(marks: Marks, size: int, damage: Marks) -> tuple[Marks, Marks]:
    """The new marks, and the damage left once every box is Killing. Killing is marked first."""
    empty = size - sum(marks)
    new_killing = min(damage.killing, empty)
    new_shock = min(damage.shock, empty - new_killing)
    shock, killing = marks.shock + new_shock, marks.killing + new_killing
    # With no box empty, a point of either kind turns one Shock into Killing.
    by_killing = min(damage.killing - new_killing, shock)
    by_shock = min(damage.shock - new_shock, shock - by_killing)
    return (
        Marks(shock - by_killing - by_shock, killing + by_killing + by_shock),
        Marks(damage.shock - new_shock - by_shock, damage.killing - new_killing - by_killing),
    )


def set_marks(wounds: Wounds, location: Location, marks: Marks) -> Wounds:
    """Change a location directly, to heal it or to follow a ruling."""
    if min(marks) < 0:
        raise Refused("There is no such mark to heal.", "wounds")
    if sum(marks) > (size := wounds.size(location)):
        raise Refused(f"The {location} has only {count(size, 'box', 'boxes')}.", "wounds")
    changed = {**wounds.marks, location: marks}
    return wounds.but(marks={place: each for place, each in changed.items() if any(each)})


def cycle_box(wounds: Wounds, location: Location, index: int) -> Wounds:
    """Take one box from empty to Shock, to Killing and back. Killing is counted first, from 0.

    Only the first Shock turns to Killing; a later one is cleared. As Killing it would move
    forward, and the next tap on the same box would change a different wound.
    """
    shock, killing = wounds.at(location)
    if index < killing:
        return set_marks(wounds, location, Marks(shock, killing - 1))
    if index < killing + shock:
        return set_marks(wounds, location, Marks(shock - 1, killing + (index == killing)))
    return set_marks(wounds, location, Marks(shock + 1, killing))


def set_boxes(wounds: Wounds, location: Location, boxes: int) -> Wounds:
    if not 1 <= boxes <= MOST_BOXES:
        raise Refused(f"A location has 1 to {MOST_BOXES} boxes.", "wounds")
    if boxes < sum(wounds.at(location)):
        raise Refused(f"The wounds on the {location} would not fit. Heal some first.", "wounds")
    changed = {**wounds.boxes, location: boxes}
    return wounds.but(boxes={place: n for place, n in changed.items() if n != BOXES[place]})


def dazed(wounds: Wounds) -> bool:
    return sum(wounds.at("torso")) == wounds.size("torso")


def condition(wounds: Wounds) -> Condition:
    if not wounds.marks:
        return "fine"
    head, torso = wounds.at("head"), wounds.at("torso")
    if head.killing == wounds.size("head") or torso.killing == wounds.size("torso"):
        return "dead"
    if sum(head) == wounds.size("head"):
        return "unconscious"
    return "dazed" if dazed(wounds) else "fine"


def is_down(wounds: Wounds) -> bool:
    return condition(wounds) in ("unconscious", "dead")


def may_act(wounds: Wounds) -> None:
    if is_down(wounds):
        raise Refused(f"{condition(wounds).title()}, and cannot act.", "wounds")
