"""Who is in a round, what they declare, and whom their attacks are aimed at."""

from collections import Counter
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from unshakable.core.frozen import Name
from unshakable.core.refusal import Refused
from unshakable.games.reign.rules.actions import ActionKind
from unshakable.games.reign.rules.mobs import Mob
from unshakable.games.reign.rules.options import Options
from unshakable.games.reign.rules.pool import MOST_ACTIONS
from unshakable.games.reign.rules.roll import Roll
from unshakable.games.reign.rules.sets import Measure, Set
from unshakable.games.reign.rules.traits import USUAL_STAT
from unshakable.games.reign.rules.wounds import Armour, Weapon, Wounds, is_down


class Declared(NamedTuple):
    """`target` is the id of the fighter who is attacked, or whom a parry covers.

    `wish` is the set that the player gave to one of several actions, in place of the proposal.
    For a single action that pick is the roll's `chosen`.
    """

    kind: ActionKind
    target: Name | None = None
    wish: Set | None = None


class Fighter(NamedTuple):
    """`wounds` and `mob` are as they stood when the round began.

    Targets are `fixed` by a throw. Someone who has `left` is the target of nothing new. The dice
    of one who `was_up` to throw them count, whatever has felled her since.
    """

    id: str
    name: str
    side: int
    actions: tuple[Declared, ...]
    roll: Roll | None
    weapon: Weapon
    armour: Armour
    wounds: Wounds
    mob: Mob | None = None
    fixed: bool = False
    left: bool = False
    was_up: bool = False

    @property
    def rolled(self) -> bool:
        return bool(self.roll and self.roll.throws)

    @property
    def down(self) -> bool:
        return not self.mob.count if self.mob else is_down(self.wounds) and not self.was_up


class Round(NamedTuple):
    """Each of `spoils` is the ids of a spender and their opponent."""

    fighters: tuple[Fighter, ...]
    options: Options
    spoils: tuple[tuple[str, str], ...] = ()
    choices: Mapping[str, str] = MappingProxyType({})
    race: Measure | None = None

    def place(self, fighter_id: str) -> int:
        for place, fighter in enumerate(self.fighters):
            if fighter.id == fighter_id:
                return place
        raise Refused("That fighter has left the round.", "round")


def declaring(
    actions: Sequence[Declared], index: int, action: Declared | None
) -> tuple[Declared, ...]:
    """Change an action, add one past the last, or with None remove it."""
    declared = [*actions]
    declared[index : index + 1] = [action] if action else []
    if not 1 <= len(declared) <= MOST_ACTIONS:
        raise Refused(f"A fighter declares one to {MOST_ACTIONS} actions.", "actions")
    return tuple(declared)


def wishing(actions: Sequence[Declared], index: int, wish: Set) -> tuple[Set | None, ...]:
    """The set asked for each action. The latest wish wins a set that two actions ask for."""
    others = (None if each.wish == wish else each.wish for each in actions)
    return tuple(wish if place == index else each for place, each in enumerate(others))


def declaring_order(sense: int | None, name: str = "") -> tuple[int, str]:
    """A sort key. The lowest Sense declares first, so the alert know what they face."""
    return USUAL_STAT if sense is None else sense, name.casefold()


def aimed(round: Round) -> Round:
    """The round with each attack that is not fixed aimed at someone who is standing, if any is.

    An attack with no such target goes to the foe who is attacked least. A mob is left with one
    attack for each fighter that its sets are dealt over. Aims never depend on the dice.
    """
    present = {fighter.id for fighter in round.fighters}
    standing = {each.id: each.side for each in round.fighters if not (each.down or each.left)}

    def named(fighter: Fighter) -> list[str]:
        attacked = (each.target for each in fighter.actions if each.kind == "attack")
        return [target for target in attacked if target in standing and target != fighter.id]

    attacks = Counter(t for each in round.fighters if each.id in standing for t in named(each))

    def least_attacked_first(fighter: Fighter) -> list[str]:
        foes = [foe for foe, side in standing.items() if side != fighter.side]
        foes.sort(key=attacks.__getitem__)
        if foes and fighter.id in standing:
            attacks[foes[0]] += 1
        return foes

    def aim(fighter: Fighter, action: Declared) -> Declared:
        kind, target, wish = action
        if kind == "attack":
            if target not in standing or target == fighter.id:
                target = next(iter(least_attacked_first(fighter)), None)
        elif kind != "parry" or target not in present or target == fighter.id:
            target = None
        return Declared(kind, target, wish)

    def actions(fighter: Fighter) -> tuple[Declared, ...]:
        if fighter.fixed:
            return fighter.actions
        if not fighter.mob:
            return tuple(aim(fighter, action) for action in fighter.actions)
        targets = named(fighter) or least_attacked_first(fighter)
        return tuple(Declared("attack", target) for target in targets) or (Declared("attack"),)

    return round._replace(
        fighters=tuple(each._replace(actions=actions(each)) for each in round.fighters)
    )
