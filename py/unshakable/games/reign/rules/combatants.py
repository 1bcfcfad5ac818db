"""A fighter whose sets have been given to actions, and what Spoil does to those sets."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from unshakable.core.refusal import Refused
from unshakable.games.reign.rules.actions import ActionKind
from unshakable.games.reign.rules.mobs import Mob
from unshakable.games.reign.rules.sets import Set
from unshakable.games.reign.rules.wounds import Armour, Weapon, Wounds, is_down


class Action(NamedTuple):
    """`target` is the place of the fighter who is attacked, or whom a parry covers."""

    kind: ActionKind | Literal["spare"]
    set: Set | None
    target: int | None = None

    def covers(self, owner: int) -> int:
        """Whom a defence protects. A parry may cover someone else; a dodge may not."""
        return self.target if self.kind == "parry" and self.target is not None else owner


class Combatant(NamedTuple):
    id: str
    name: str
    actions: tuple[Action, ...]
    weapon: Weapon
    armour: Armour
    wounds: Wounds
    mob: Mob | None = None
    was_up: bool = False

    @property
    def down(self) -> bool:
        return not self.mob.count if self.mob else is_down(self.wounds) and not self.was_up


def spoil(fighters: Sequence[Combatant], spender: int, opponent: int) -> tuple[Combatant, ...]:
    """Every set of the two loses a die, spare sets included."""
    if spender == opponent:
        raise Refused("Spoil needs an opponent.", "spoil")
    return tuple(
        _narrowed(fighter) if place in (spender, opponent) else fighter
        for place, fighter in enumerate(fighters)
    )


def _narrowed(fighter: Combatant) -> Combatant:
    actions = (
        Action(kind, dice.less(1) if dice else None, target)
        for kind, dice, target in fighter.actions
    )
    return fighter._replace(actions=tuple(actions))
