"""Exact chances, counted face by face rather than throw by throw."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from math import comb

from unshakable.rules.d10 import FACES
from unshakable.rules.reign.pool import CAP, MOST_ACTIONS, Pool
from unshakable.rules.reign.sets import Set, actions_served

Goal = Callable[[Set], bool]
"""Which sets will do. If one does, so must a wider one of the same Height."""

_NEVER = CAP + 2
_CHOOSE = [[comb(dice, some) for some in range(dice + 1)] for dice in range(CAP + 1)]


def at_least(width: int, height: int) -> Goal:
    return lambda one: one.width >= width and one.height >= height


def of_one_set(pool: Pool, goal: Goal) -> Fraction:
    """The chance of a set that meets the goal, with a Master Die placed as well as it can be."""
    # misses[n]: the ways for n dice to show only the faces so far, and make no such set.
    misses = [1] + [0] * pool.thrown
    for face, width in zip(FACES, _widths(goal), strict=True):
        enough = width - (pool.kept == "master") - (pool.fixed == face)
        misses = [
            sum([misses[dice - some] * ways for some, ways in enumerate(_CHOOSE[dice][:enough])])
            for dice in range(pool.thrown + 1)
        ]
    return 1 - Fraction(misses[-1], 10**pool.thrown)


def by_sets(pool: Pool, height: int, width: int = 2, split: bool = False) -> list[Fraction]:
    """For 0 to 5, the chance of at least that many sets, each at least so high and wide."""
    master = pool.kept == "master"

    def served(dice: int) -> int:
        # Each part of a split set must be wide enough by itself.
        return min(actions_served(dice, split), dice // width)

    # The ways to reach each (dice placed, sets made, a Master Die would make one more).
    ways = {(0, 0, False): 1}
    for face in range(height, 11):
        held = int(pool.fixed == face)
        gains = [
            (served(dice), master and served(dice + 1) > served(dice))
            for dice in range(held, held + pool.thrown + 1)
        ]
        after: dict[tuple[int, int, bool], int] = defaultdict(int)
        for (placed, sets, near), count in ways.items():
            for some, orders in enumerate(_CHOOSE[pool.thrown - placed]):
                gain, nearly = gains[some]
                after[placed + some, sets + gain, near or nearly] += count * orders
        ways = after
    exactly = [0] * (MOST_ACTIONS + 1)
    for (placed, sets, near), count in ways.items():
        exactly[sets + near] += count * (height - 1) ** (pool.thrown - placed)
    return [Fraction(sum(exactly[sets:]), 10**pool.thrown) for sets in range(len(exactly))]


def of_success(pool: Pool, difficulty: int, actions: int, split: bool) -> Fraction:
    """The chance of a set for every action."""
    if actions == 1:
        return of_one_set(pool, at_least(2, difficulty))
    return by_sets(pool, difficulty, split=split)[actions]


def with_reroll(chance: Fraction) -> Fraction:
    """The chance over two throws, for a player who rerolls only a miss."""
    return 1 - (1 - chance) ** 2


def _widths(goal: Goal) -> list[int]:
    """For each face, the narrowest set that meets the goal."""
    return [
        next((width for width in range(2, CAP + 1) if goal(Set(width, face))), _NEVER)
        for face in FACES
    ]
