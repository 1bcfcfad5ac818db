"""The health track."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from unshakable.core.d10 import MOST_DICE
from unshakable.core.frozen import Frozen
from unshakable.core.refusal import Refused

Track = Literal["important", "expendable", "own"]
Damage = Literal["bashing", "lethal", "aggravated"]
MOST_BOXES = 30
Count = Annotated[int, Field(ge=0, le=MOST_BOXES)]
Cost = Annotated[int, Field(ge=0, le=MOST_DICE)]

WORST_FIRST: tuple[Damage, ...] = ("aggravated", "lethal", "bashing")
# Dice lost at each box. One more box follows, which incapacitates.
DICE_LOST: dict[Track, tuple[int, ...]] = {
    "important": (0, 0, 0, 1, 1, 2, 2, 3, 5),
    "expendable": (0, 1, 1, 3),
}


class Health(Frozen):
    """`own` is the dice lost at each box of a track of the sheet's own."""

    track: Track = "important"
    bashing: Count = 0
    lethal: Count = 0
    aggravated: Count = 0
    dead: bool = False
    own: Annotated[tuple[Cost, ...], Field(max_length=MOST_BOXES - 1)] = ()

    @model_validator(mode="after")
    def _fits_the_track(self) -> Self:
        if len(self.marks) > self.boxes:
            raise ValueError("more marks than boxes")
        return self

    @property
    def costs(self) -> tuple[int, ...]:
        """The dice lost at each box but the last, which incapacitates."""
        return DICE_LOST.get(self.track, self.own)

    @property
    def boxes(self) -> int:
        return len(self.costs) + 1

    @property
    def marks(self) -> tuple[Damage, ...]:
        return tuple(kind for kind in WORST_FIRST for _ in range(getattr(self, kind)))

    @property
    def incapacitated(self) -> bool:
        return len(self.marks) == self.boxes

    @property
    def dice_lost(self) -> int:
        """Only the worst marked box counts."""
        return max(self.costs[: len(self.marks)], default=0)


def suffer(health: Health, damage: Damage, points: int = 1) -> Health:
    if health.dead:
        raise Refused("Already dead.", "health")
    for _ in range(points):
        if not health.incapacitated:
            health = change_box(health, None, damage)
        elif health.bashing:
            health = change_box(health, "bashing", "lethal" if damage == "bashing" else damage)
        else:
            health = health.but(dead=True)
    return health


def change_box(health: Health, old: Damage | None, new: Damage | None) -> Health:
    """Change one mark and no other. Healing one, even in part, also takes back a death."""
    if old and old not in health.marks:
        raise Refused(f"No {old} damage to heal.", "health")
    if not old and health.incapacitated:
        raise Refused("Every box is marked.", "health")
    counts: dict[str, int] = {
        kind: getattr(health, kind) - (kind == old) + (kind == new) for kind in WORST_FIRST
    }
    milder = (*WORST_FIRST, None)
    healed = milder.index(new) > milder.index(old)
    return health.but(**counts, dead=health.dead and not healed)


def change_track(health: Health, track: Track, own: Sequence[int] = ()) -> Health:
    own = tuple(own) if track == "own" else ()
    if len(own) >= MOST_BOXES:
        raise Refused(f"A track has {MOST_BOXES} boxes at most.", "health")
    if not all(0 <= cost <= MOST_DICE for cost in own):
        raise Refused(f"A box costs 0 to {MOST_DICE} dice.", "health")
    if len(health.marks) > len(DICE_LOST.get(track, own)) + 1:
        name = "that" if track == "own" else f"the {track}"
        raise Refused(f"These wounds do not fit {name} track. Heal some first.", "health")
    return health.but(track=track, own=own)
