"""A Scarterra fighter's seat."""

from typing import Annotated, Self

from pydantic import Field

from unshakable.core.account import Wound
from unshakable.core.character import Character
from unshakable.core.d10 import MOST_DICE
from unshakable.core.frozen import narrow
from unshakable.core.seat import Seat
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.play.conditions import health_in_short, hurt_by
from unshakable.games.scarterra.play.roll import ScarterraRoll
from unshakable.games.scarterra.rules import fatigue
from unshakable.games.scarterra.rules.arms import Weapon, defence_traits, is_hard, soak_dice
from unshakable.games.scarterra.rules.health import WORST_FIRST, Damage, Health
from unshakable.games.scarterra.rules.traits import MOST_DOTS, USUAL_ATTRIBUTE

MOST_ROLLS_IN_A_TURN = 60

_Dice = Annotated[int, Field(ge=0, le=2 * MOST_DICE)]


class ScarterraSeat(Seat):
    """`defence` is there for an attacker's odds. `soak` is against each kind of damage, worst
    first. Someone `out` is unconscious or in a coma.
    """

    rolls: Annotated[tuple[ScarterraRoll, ...], Field(max_length=MOST_ROLLS_IN_A_TURN)] = ()
    health: Health = Field(default_factory=Health)
    weapon: Weapon | None = None
    strength: Annotated[int, Field(ge=0, le=MOST_DOTS)] = USUAL_ATTRIBUTE
    defence: _Dice = 0
    soak: tuple[_Dice, _Dice, _Dice] = (0, 0, 0)
    hard: bool = False
    out: bool = False

    @property
    def is_down(self) -> bool:
        return self.out or self.health.incapacitated

    @property
    def condition(self) -> str:
        return "Unconscious" if self.out else health_in_short(self.health) or "Unhurt"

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

    def soak_against(self, damage: Damage) -> int:
        return self.soak[WORST_FIRST.index(damage)]

    def dressed(self, character: Character) -> Self:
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
            defence=max(pool - fatigue.dice_lost(state), 0),
            soak=[soak_dice(kind, stamina, sheet.armour, sheet.soak) for kind in WORST_FIRST],
            hard=is_hard(sheet.armour),
            out=state.in_coma or state.down == "Unconscious",
        )

    def suffering(self, wounds: tuple[Wound, ...]) -> Self:
        health = self.health
        for wound in wounds:
            health = hurt_by(health, wound)
        return self.but(health=health)
