"""A Scarterra fighter's seat."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Self, final

from pydantic import Field
from typing_extensions import override

from unshakable.core.character import Character
from unshakable.core.d10 import MOST_DICE
from unshakable.core.frozen import Id, narrow
from unshakable.core.ledger import Blow
from unshakable.core.seat import Seat
from unshakable.core.words import count
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.play.conditions import (
    boxes_of,
    health_in_short,
    hurt_by,
    with_boxes,
)
from unshakable.games.scarterra.play.roll import ScarterraRoll
from unshakable.games.scarterra.rules import fatigue
from unshakable.games.scarterra.rules.armoury import Weapon, defence_traits, is_hard, soak_dice
from unshakable.games.scarterra.rules.health import WORST_FIRST, Damage, Health
from unshakable.games.scarterra.rules.state import DROPPED, State
from unshakable.games.scarterra.rules.traits import MOST_DOTS, USUAL_ATTRIBUTE

MOST_ROLLS_IN_A_TURN = 60

_Dice = Annotated[int, Field(ge=0, le=2 * MOST_DICE)]


@final
class ScarterraSeat(Seat):
    """`soak` is against each kind of damage, worst first. Someone `out` is unconscious or in a
    coma. The other side's odds need `defence`, the dice lost to fatigue (`tired`), and whether
    wounds cost none (`numb`). `stops_in` is the attack in which it has asked to stop and spend.
    """

    rolls: tuple[ScarterraRoll, ...] = ()
    health: Health = Health()
    weapon: Weapon | None = None
    strength: Annotated[int, Field(ge=0, le=MOST_DOTS)] = USUAL_ATTRIBUTE
    defence: _Dice = 0
    soak: tuple[_Dice, _Dice, _Dice] = (0, 0, 0)
    hard: bool = False
    out: bool = False
    in_coma: bool = False
    tired: Annotated[int, Field(ge=0, lt=DROPPED)] = 0
    numb: bool = False
    stops_in: Id | None = None

    ARMOUR: ClassVar[tuple[str, ...]] = ("soak", "hard")
    KEPT_BY_UNDO: ClassVar[frozenset[str]] = Seat.KEPT_BY_UNDO | frozenset(
        {"health", "weapon", "strength", "defence", "soak", "hard", "out", "tired", "numb"}
    )

    @property
    def ignores_pain(self) -> bool:
        return any(not each.void for each in self.bought.values())

    @property
    def places(self) -> tuple[str, ...]:
        return WORST_FIRST[::-1]

    @property
    def protection(self) -> str:
        dice = self.soak_against("lethal")
        return f"{count(dice, 'die', 'dice')} of armour" if dice else "no armour"

    @property
    def is_down(self) -> bool:
        return self.out or self.health.incapacitated

    @property
    def is_dead(self) -> bool:
        return self.health.dead

    @property
    def condition(self) -> str:
        if self.is_down:
            is_wounded = self.health.dead or self.health.incapacitated
            return (
                health_in_short(self.health)
                if is_wounded
                else "Coma"
                if self.in_coma
                else "Unconscious"
            )
        tired = f"Fatigue −{self.tired}d" if self.tired else ""
        ills = (health_in_short(self.health), "Listless" if self.will == 0 else "", tired)
        return ", ".join(filter(None, ills)) or "Unhurt"

    @property
    def looks(self) -> str:
        if self.is_down:
            return self.condition
        marks = len(self.health.marks)
        return "Badly hurt" if 2 * marks > self.health.boxes else "Hurt" if marks else "Unhurt"

    @property
    def sheet(self) -> dict[str, object]:
        return {
            "wielded": self.weapon,
            "state": {"health": self.health},
            "traits": {"attributes": {"Strength": self.strength}},
            "soak": {kind: min(self.soak_against(kind), MOST_DICE) for kind in WORST_FIRST},
            "armour": "medium" if self.hard else "none",
            "pools": {"defence": min(self.defence, MOST_DICE)} if self.defence else {},
        }

    @property
    def state(self) -> State:
        """As much of it as changes a pool."""
        return State(
            rating=None if self.will is None else 10,
            points=self.will,
            health=self.health,
            fatigue=self.tired,
            pain_ignored=self.ignores_pain,
            wounds_ignored=self.numb,
        )

    def soak_against(self, damage: Damage) -> int:
        return self.soak[WORST_FIRST.index(damage)]

    def can_soak(self, damage: Damage) -> bool:
        return bool(self.soak_against(damage)) and not self.health.dead

    def as_on(self, character: Character) -> Self:
        sheet = narrow(ScarterraCharacter, character)
        state, traits = sheet.state, sheet.traits
        pool = sheet.pools.get("defence") or traits.pool(
            *sheet.defends_with or defence_traits(traits)
        )
        stamina = traits.attribute("Stamina")
        return self.but(
            name=sheet.name,
            health=state.health,
            weapon=sheet.wielded,
            strength=traits.attribute("Strength"),
            defence=pool,
            soak=[soak_dice(kind, stamina, sheet.armour, sheet.soak) for kind in WORST_FIRST],
            hard=is_hard(sheet.armour),
            out=state.in_coma or state.down == "Unconscious",
            in_coma=state.in_coma,
            tired=0 if state.pain_ignored else fatigue.dice_lost(state),
            numb=state.wounds_lifted,
        )

    @override
    def cleared(self, round: int) -> Self:
        return super().cleared(round).but(stops_in=None)

    @property
    def boxes(self) -> dict[str, int]:
        return boxes_of(self.health)

    def with_boxes(self, boxes: Mapping[str, int]) -> Self:
        return self.but(health=with_boxes(self.health, boxes))

    def wounded(self, blow: Blow) -> Self:
        return self.but(health=hurt_by(self.health, blow))

    def boxes_for(self, blow: Blow) -> dict[str, int]:
        return {blow.where: blow.light}
