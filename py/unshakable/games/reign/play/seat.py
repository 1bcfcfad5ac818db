"""A REIGN fighter's seat."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Self, final

from pydantic import Field
from typing_extensions import override

from unshakable.core.character import Character
from unshakable.core.frozen import Name, narrow
from unshakable.core.ledger import Blow
from unshakable.core.seat import Seat
from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.play.conditions import MOB, boxes_of, hurt_by, in_short, with_boxes
from unshakable.games.reign.play.roll import Gear, ReignRoll
from unshakable.games.reign.rules.declarations import Declared
from unshakable.games.reign.rules.mobs import Mob
from unshakable.games.reign.rules.pool import MOST_ACTIONS, MOST_IN_A_MOB
from unshakable.games.reign.rules.traits import MOST_STAT, USUAL_STAT
from unshakable.games.reign.rules.wounds import BOXES, Armour, Weapon, Wounds, condition, is_down


@final
class ReignSeat(Seat):
    """`actions` are what it means to do, or did last: they are `declared` only once it says so,
    and it is `ready` once that is its last word.

    `choices` overrule the proposals about hits on this seat. `kept` names the dice of the round as
    they lay when its player chose to spend nothing on them.
    """

    rolls: tuple[ReignRoll, ...] = ()
    declared: bool = False
    ready: bool = False
    actions: Annotated[tuple[Declared, ...], Field(min_length=1, max_length=MOST_ACTIONS)] = (
        Declared("attack"),
    )
    weapon: Weapon | None = None
    armour: Armour = {}
    wounds: Wounds = Wounds()
    sense: Annotated[int, Field(ge=1, le=MOST_STAT)] = USUAL_STAT
    mob: Mob | None = None
    kept: Name = ""
    choices: Annotated[dict[Name, Name], Field(max_length=200)] = {}

    ARMS: ClassVar[tuple[str, ...]] = ("weapon", "sense")
    ARMOUR: ClassVar[tuple[str, ...]] = ("armour",)
    KEPT_BY_UNDO: ClassVar[frozenset[str]] = Seat.KEPT_BY_UNDO | {*ARMS, *ARMOUR, "wounds", "mob"}

    @property
    def roll(self) -> ReignRoll | None:
        """Once its dice are down. If two phones threw for it, the first roll counts."""
        return self.rolls[0] if self.rolls and self.rolls[0].has_landed else None

    @property
    def gear(self) -> Gear:
        return Gear(self.weapon, self.armour)

    @property
    def is_down(self) -> bool:
        return not self.mob.count if self.mob else is_down(self.wounds)

    @property
    def is_dead(self) -> bool:
        return condition(self.wounds) == "dead"

    @property
    def condition(self) -> str:
        return in_short(self.wounds, self.mob)

    @property
    @override
    def is_plural(self) -> bool:
        return bool(self.mob)

    @property
    def looks(self) -> str:
        if self.mob or not self.wounds.marks:
            return self.condition
        if (state := condition(self.wounds)) != "fine":
            return state.title()
        half_gone = any(2 * sum(self.wounds.at(at)) > self.wounds.size(at) for at in BOXES)
        return "Badly hurt" if half_gone else "Hurt"

    @property
    def places(self) -> tuple[str, ...]:
        return (MOB,) if self.mob else tuple(BOXES)

    @property
    def protection(self) -> str:
        ratings = ", ".join(f"{at} {self.armour[at]}" for at in BOXES if self.armour.get(at))
        return f"armour of {ratings}" if ratings else "no armour"

    @property
    def sheet(self) -> dict[str, object]:
        return {"wielded": self.weapon, "armour": self.armour, "wounds": self.wounds}

    def as_on(self, character: Character) -> Self:
        sheet = narrow(ReignCharacter, character)
        return self.but(
            name=sheet.name,
            weapon=sheet.wielded,
            armour=sheet.armour,
            wounds=sheet.wounds,
            mob=sheet.standing,
            sense=sheet.traits.stat("Sense"),
        )

    @property
    def boxes(self) -> dict[str, int]:
        """A seat does not know a mob's full strength, so it counts down from the largest."""
        return boxes_of(self.wounds) | ({MOB: MOST_IN_A_MOB - self.mob.count} if self.mob else {})

    def with_boxes(self, boxes: Mapping[str, int]) -> Self:
        mob = self.mob and self.mob.but(count=max(MOST_IN_A_MOB - boxes.get(MOB, 0), 0))
        return self.but(wounds=with_boxes(self.wounds, boxes), mob=mob)

    def wounded(self, blow: Blow) -> Self:
        if blow.where != MOB:
            return self.but(wounds=hurt_by(self.wounds, blow))
        return self.but(mob=self.mob and self.mob.but(count=max(self.mob.count - blow.light, 0)))

    def boxes_for(self, blow: Blow) -> dict[str, int]:
        if blow.where == MOB:
            return {MOB: blow.light}
        return {f"{blow.where} shock": blow.light, f"{blow.where} killing": blow.heavy}

    @override
    def cleared(self, round: int) -> Self:
        return super().cleared(round).but(choices={}, declared=False, ready=False, kept="")
