"""What each side brings to a contest, and what Spoil does to it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from unshakable.core.refusal import Refused
from unshakable.games.reign.rules.giving import Kind
from unshakable.games.reign.rules.sets import Set
from unshakable.games.reign.rules.wounds import Armour, Weapon, Wounds


class Action(NamedTuple):
    """`target` is the place of the fighter who is attacked, or whom a parry covers."""

    kind: Kind | Literal["spare"]
    set: Set | None
    target: int | None = None


class Combatant(NamedTuple):
    name: str
    actions: tuple[Action, ...]
    weapon: Weapon
    armour: Armour
    wounds: Wounds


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
        action._replace(set=action.set.less(1) if action.set else None)
        for action in fighter.actions
    )
    return fighter._replace(actions=tuple(actions))
