"""Hit locations, weapons, armour and the wound boxes."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from unshakable.core.frozen import Frozen, Name
from unshakable.core.refusal import Refused

Location = Literal["head", "torso", "left arm", "right arm", "left leg", "right leg"]
State = Literal["fine", "dazed", "unconscious", "dead"]
MOST_POINTS = 30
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
    shock: Points = 0
    killing: Points = 0


class Wounds(Frozen):
    marks: dict[Location, Marks] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _fit_the_boxes(self) -> Self:
        if any(sum(marks) > BOXES[location] for location, marks in self.marks.items()):
            raise ValueError("more marks than boxes")
        return self

    def at(self, location: Location) -> Marks:
        return self.marks.get(location, Marks())


class Damage(NamedTuple):
    """A fixed number, or Width plus a number."""

    plus: Points = 0
    width: bool = False

    def at_width(self, width: int) -> int:
        return self.plus + width * self.width


class Weapon(Frozen):
    name: Name
    shock: Damage = Damage()
    killing: Damage = Damage()


class Blow(NamedTuple):
    """Damage on its way to a location, before armour."""

    height: int
    shock: int
    killing: int


PUNCH = Weapon.model_construct(name="Punch", shock=Damage(width=True))
COMMON_WEAPONS = (
    PUNCH,
    Weapon.model_construct(name="Dagger", killing=Damage(width=True)),
    Weapon.model_construct(name="Broadsword", killing=Damage(1, width=True)),
)


def location_of(height: int) -> Location:
    return next(location for location, heights in HEIGHTS.items() if height in heights)


def through_armour(blow: Blow, armour: Armour) -> Marks:
    stopped = armour.get(location_of(blow.height), 0)
    return Marks(max(blow.shock - stopped, 0), max(blow.killing - stopped, 0))


def suffer(wounds: Wounds, blow: Blow, armour: Armour) -> Wounds:
    """Killing is marked first, then Shock."""
    location, damage = location_of(blow.height), through_armour(blow, armour)
    marks = dict(wounds.marks)
    for point in [Marks(killing=1)] * damage.killing + [Marks(shock=1)] * damage.shock:
        ruined = marks.get(location, Marks()).killing == BOXES[location]
        place: Location = "torso" if ruined and location != "head" else location
        shock, killing = marks.get(place, Marks())
        if shock + killing < BOXES[place]:
            marks[place] = Marks(shock + point.shock, killing + point.killing)
        elif shock:
            marks[place] = Marks(shock - 1, killing + 1)
    return Wounds(marks=marks)


def set_marks(wounds: Wounds, location: Location, marks: Marks) -> Wounds:
    """Change a location directly, to heal it or to follow a ruling."""
    if min(marks) < 0:
        raise Refused("There is no such mark to heal.", "wounds")
    if sum(marks) > BOXES[location]:
        raise Refused(f"The {location} has only {BOXES[location]} boxes.", "wounds")
    changed = {**wounds.marks, location: marks}
    return Wounds(marks={place: each for place, each in changed.items() if any(each)})


def dazed(wounds: Wounds) -> bool:
    return sum(wounds.at("torso")) == BOXES["torso"]


def state(wounds: Wounds) -> State:
    head, torso = wounds.at("head"), wounds.at("torso")
    if head.killing == BOXES["head"] or torso.killing == BOXES["torso"]:
        return "dead"
    if sum(head) == BOXES["head"]:
        return "unconscious"
    return "dazed" if dazed(wounds) else "fine"


def is_down(wounds: Wounds) -> bool:
    return state(wounds) in ("unconscious", "dead")


def may_act(wounds: Wounds) -> None:
    if is_down(wounds):
        raise Refused(f"{state(wounds).title()}, and cannot act.", "wounds")
