"""Exact chances, counted die by die."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from unshakable.core.d10 import FACES
from unshakable.games.scarterra.rules.pool import Pool
from unshakable.games.scarterra.rules.result import worth


class Odds(NamedTuple):
    """`ways[n]` counts the throws that score exactly n. Botches are among those that score 0."""

    ways: tuple[int, ...]
    botch: Fraction

    def of_at_least(self, successes: int) -> Fraction:
        return Fraction(sum(self.ways[successes:]), sum(self.ways))


def odds(pool: Pool) -> Odds:
    die = Counter(worth(face, pool.difficulty, pool.double_tens) for face in FACES)
    sums = {0: 1}
    for _ in range(pool.dice):
        after: dict[int, int] = {}
        for hits, faces in die.items():
            for net, count in sums.items():
                after[net + hits] = after.get(net + hits, 0) + count * faces
        sums = after
    ways = [0] * (max(sums) + pool.bought + 1)
    for net, count in sums.items():
        ways[max(net, 0) + pool.bought] += count
    botches = 0 if pool.bought else (die[0] + 1) ** pool.dice - die[0] ** pool.dice
    return Odds(tuple(ways), Fraction(botches, 10**pool.dice))
