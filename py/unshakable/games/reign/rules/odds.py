"""Exact chances, counted face by face rather than throw by throw."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from math import comb, factorial

from unshakable.core.d10 import FACES
from unshakable.games.reign.rules.pool import CAP, MOST_ACTIONS, Pool
from unshakable.games.reign.rules.sets import Set, actions_served

Goal = Callable[[Set], bool]
"""Which sets will do. If one does, so must a wider one of the same Height."""

_NEVER = 2 * CAP
_BITS = (10**CAP).bit_length()
_CHOOSE = [[comb(dice, some) for some in range(dice + 1)] for dice in range(CAP + 1)]

# A face that shows fewer than k times is the polynomial 1 + x + x²/2! + … of k terms. In the
# product over all faces, n! times the term in xⁿ counts the throws of n dice. Scaling x makes each
# term whole, so that one integer can hold a polynomial, _TERM bits to a term.
_SCALE = 2 * 3 * 5 * 7
_TERM = ((10 * _SCALE) ** CAP // factorial(CAP)).bit_length()
_TERMS = 2 ** ((CAP + 1) * _TERM) - 1
_FEWER_THAN = [
    sum(_SCALE**n // factorial(n) << n * _TERM for n in range(k)) for k in range(CAP + 2)
]


def at_least(width: int, height: int) -> Goal:
    return lambda one: one.width >= width and one.height >= height


def of_one_set(pool: Pool, goal: Goal) -> Fraction:
    """The chance of a set that meets the goal, with a Master Die placed as well as it can be."""
    helped = pool.kept == "master"
    misses = 1
    for face in FACES:
        enough = _width(goal, face) - helped - (pool.fixed == face)
        misses = misses * _FEWER_THAN[min(enough, CAP + 1)] & _TERMS
    term = (misses >> pool.thrown * _TERM) % 2**_TERM
    return 1 - Fraction(term * factorial(pool.thrown), (10 * _SCALE) ** pool.thrown)


def by_sets(pool: Pool, height: int, width: int = 2, split: bool = False) -> list[Fraction]:
    """For 0 to 5, the chance of at least that many sets, each at least so high and wide."""
    master = pool.kept == "master"

    def served(dice: int) -> int:
        # Each part of a split set must be wide enough by itself.
        return min(actions_served(dice, split), dice // width)

    # The ways to reach each (dice placed, a Master Die would make one more set). One integer holds
    # them for every number of sets, _BITS to each, so that making a set is a shift.
    ways = {(0, False): 1}
    for face in range(height, 11):
        held = int(pool.fixed == face)
        gains = [
            (served(dice) * _BITS, master and served(dice + 1) > served(dice))
            for dice in range(held, held + pool.thrown + 1)
        ]
        after: dict[tuple[int, bool], int] = defaultdict(int)
        for (placed, near), counts in ways.items():
            for some, orders in enumerate(_CHOOSE[pool.thrown - placed]):
                gain, nearly = gains[some]
                after[placed + some, near or nearly] += counts * orders << gain
        ways = after
    total = sum(
        counts * (height - 1) ** (pool.thrown - placed) << near * _BITS
        for (placed, near), counts in ways.items()
    )
    exactly = [(total >> sets * _BITS) % 2**_BITS for sets in range(MOST_ACTIONS + 1)]
    return [Fraction(sum(exactly[sets:]), 10**pool.thrown) for sets in range(len(exactly))]


def of_success(pool: Pool, difficulty: int, actions: int, split: bool) -> Fraction:
    """The chance of a set for every action."""
    if actions == 1:
        return of_one_set(pool, at_least(2, difficulty))
    return by_sets(pool, difficulty, split=split)[actions]


def with_reroll(chance: Fraction) -> Fraction:
    """The chance over two throws, for a player who rerolls only a miss."""
    return 1 - (1 - chance) ** 2


def _width(goal: Goal, face: int) -> int:
    """That of the narrowest set of this face that meets the goal."""
    if not goal(Set(CAP, face)):
        return _NEVER
    return bisect_left(range(CAP), True, 2, key=lambda width: goal(Set(width, face)))
