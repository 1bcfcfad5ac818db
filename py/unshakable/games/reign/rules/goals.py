"""What a set must be to win against an opponent's, as the round and the race decide it."""

from collections.abc import Sequence

from unshakable.games.reign.rules.odds import AtLeast, Goal
from unshakable.games.reign.rules.options import Ties
from unshakable.games.reign.rules.sets import Measure, Set, rank


def gets_past(defences: Sequence[Set]) -> Goal:
    """A defence as wide and as high as the attack always has the dice to stop it."""
    return lambda one: all(one.width > each.width or one.height > each.height for each in defences)


def stops(attack: Set) -> Goal:
    return AtLeast(attack.width, attack.height)


def lands_before(attack: Set, ties: Ties) -> Goal:
    return lambda one: one > attack if ties == "height" else one.width > attack.width


def outruns(rival: Set, measure: Measure) -> Goal:
    return lambda one: rank(one, measure) > rank(rival, measure)


def at_difficulty(goal: Goal, difficulty: int) -> Goal:
    return lambda one: one.height >= difficulty and goal(one)
