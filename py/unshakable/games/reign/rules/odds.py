"""Exact chances, counted face by face rather than throw by throw."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import accumulate, pairwise
from math import comb, factorial, prod

from unshakable.core.d10 import FACES
from unshakable.games.reign.rules.pool import CAP, MOST_ACTIONS, Pool
from unshakable.games.reign.rules.sets import Set, actions_served

Goal = Callable[[Set], bool]
"""Which sets will do. If one does, so must a wider one of the same Height."""

_NEVER = 99


class AtLeast:
    """The commonest goal, whose Width for each face needs no search."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height

    def __call__(self, one: Set) -> bool:
        return one.width >= self.width and one.height >= self.height


def of_one_set(pool: Pool, goal: Goal) -> Fraction:
    """The chance of a set that meets the goal, with a Master Die placed as well as it can be.

    A face that shows fewer than k times is the polynomial 1 + x + x²/2! + … of k terms. In the
    product over all faces, n! times the term in xⁿ counts the throws of n dice that miss.
    """
    dice, helped = pool.thrown, pool.kept == "master"
    scale, bits, fewer_than = _polynomials(dice)
    terms = (1 << (dice + 1) * bits) - 1
    misses = 1
    for face in FACES:
        enough = _width(goal, face) - helped - (pool.fixed == face)
        misses = misses * fewer_than[min(enough, dice + 1)] & terms
    return 1 - Fraction((misses >> dice * bits) * factorial(dice), (10 * scale) ** dice)


def by_count(pool: Pool, height: int, sets: Callable[[int, int], int]) -> list[Fraction]:
    """From 0 up, the chance of at least that many sets of this Height or more.

    `sets(face, dice)` says how many sets that many equal dice count for.
    """
    master, bits = pool.kept == "master", (10**pool.thrown).bit_length()
    choose = _binomials(pool.thrown)
    # The ways to reach each (dice placed, a Master Die would make one more set). One integer holds
    # them for every number of sets, `bits` to each, so that making a set is a shift.
    ways = {(0, False): 1}
    for face in range(height, 11):
        held = int(pool.fixed == face)
        made = [sets(face, dice) for dice in range(held, held + pool.thrown + 2)]
        gains = [(now * bits, master and more > now) for now, more in pairwise(made)]
        after: dict[tuple[int, bool], int] = defaultdict(int)
        for (placed, near), counts in ways.items():
            for some, orders in enumerate(choose[pool.thrown - placed]):
                gain, nearly = gains[some]
                after[placed + some, near or nearly] += counts * orders << gain
        ways = after
    total = sum(
        counts * (height - 1) ** (pool.thrown - placed) << (bits if near else 0)
        for (placed, near), counts in ways.items()
    )
    most = max(MOST_ACTIONS, pool.size // 2)
    exactly = [(total >> count * bits) % 2**bits for count in range(most + 1)]
    return [Fraction(sum(exactly[count:]), 10**pool.thrown) for count in range(most + 1)]


def by_sets(pool: Pool, height: int, width: int = 2, split: bool = False) -> list[Fraction]:
    """For 0 to 5, the chance of at least that many sets, each at least so high and wide."""
    # Each part of a split set must be wide enough by itself.
    return by_count(pool, height, lambda _, dice: min(actions_served(dice, split), dice // width))


def of_success(pool: Pool, difficulty: int, actions: int, split: bool) -> Fraction:
    """The chance of a set for every action."""
    if actions == 1:
        return of_one_set(pool, AtLeast(2, difficulty))
    return by_sets(pool, difficulty, split=split)[actions]


def with_reroll(chance: Fraction) -> Fraction:
    """The chance over two throws, for a player who rerolls only a miss."""
    return 1 - (1 - chance) ** 2


def _width(goal: Goal, face: int) -> int:
    """The least Width at which a set of this face meets the goal."""
    if isinstance(goal, AtLeast):
        return max(goal.width, 2) if face >= goal.height and goal.width <= CAP else _NEVER
    if not goal(Set(CAP, face)):
        return _NEVER
    return bisect_left(range(CAP), True, 2, key=lambda width: goal(Set(width, face)))


@cache
def _polynomials(dice: int) -> tuple[int, int, list[int]]:
    """A scale for x, the bits for one term, and the polynomial of each length.

    The scale makes every term whole, so that one integer can hold a polynomial and multiplying
    two of them is a single fast step.
    """
    scale = prod(prime for prime in (2, 3, 5, 7, 11, 13) if prime <= dice)
    bits = ((10 * scale) ** dice // factorial(dice)).bit_length()
    terms = (scale**n // factorial(n) << n * bits for n in range(dice + 1))
    return scale, bits, list(accumulate(terms, initial=0))


@cache
def _binomials(most: int) -> list[list[int]]:
    return [[comb(dice, some) for some in range(dice + 1)] for dice in range(most + 1)]
