"""The exact chances of a whole attack, and where in it a point of Willpower does most."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from unshakable.core.d10 import MOST_DICE
from unshakable.games.scarterra.rules.attack import Step, damage_dice
from unshakable.games.scarterra.rules.health import Health
from unshakable.games.scarterra.rules.odds import Odds, ways
from unshakable.games.scarterra.rules.pool import USUAL_DIFFICULTY, Pool

Use = Step | Literal["pain"]


class Chain(NamedTuple):
    """An attack at any point. A Pool is still to be thrown; a number is the successes thrown.

    No defence is 0. `base` is the weapon's damage dice, and `damage` its successes once thrown.
    `damage_change` is added to the damage dice, so it is negative for fatigue.
    """

    attack: Pool | int
    defence: Pool | int
    soak: Pool | int
    base: int
    damage: int | None = None
    damage_change: int = 0
    damage_bought: bool = False


class PointUse(NamedTuple):
    """The health levels lost on average, and the chance of any, with the point spent so."""

    use: Use
    mean: Fraction
    chance_of_a_wound: Fraction


class Advice(NamedTuple):
    """The levels lost with no point spent, and the uses of one, best first."""

    plain: Odds
    uses: list[PointUse]

    @property
    def is_worth_a_point(self) -> bool:
        """Points are scarce, so the best use must be worth half a level."""
        return bool(self.uses) and abs(self.uses[0].mean - self.plain.mean) >= Fraction(1, 2)

    def may_fell(self, health: Health) -> bool:
        return self.plain.of_at_least(health.boxes - len(health.marks)) >= Fraction(1, 4)


def of_levels(chain: Chain) -> Odds:
    """The health levels lost. A miss loses none."""
    damage = _damage(chain) if chain.damage is None else _ways(chain.damage)
    return Odds(tuple(_less(damage, _ways(chain.soak))), Fraction())


def best_point(chain: Chain, attacking: bool, eased: Chain | None = None) -> list[PointUse]:
    """The uses still ahead that would change anything, best first for this side.

    `eased` is the chain with Ignore pain bought, or None if that would change nothing.
    """
    now = of_levels(chain).mean
    uses = dict(_bought(chain, attacking))
    if eased is not None:
        uses["pain"] = eased
    odds = {use: of_levels(each) for use, each in uses.items()}
    found = [PointUse(use, each.mean, each.of_at_least(1)) for use, each in odds.items()]
    return sorted(
        (each for each in found if each.mean != now),
        key=lambda each: (each.mean, each.chance_of_a_wound),
        reverse=attacking,
    )


def _bought(chain: Chain, attacking: bool) -> Iterator[tuple[Use, Chain]]:
    """The later roll comes first, to win a tie: after a miss that point is never spent."""
    if attacking:
        if chain.damage is None:
            yield "damage", chain._replace(damage_bought=True)
        if isinstance(chain.attack, Pool):
            yield "attack", chain._replace(attack=chain.attack.but(bought=True))
    else:
        if isinstance(chain.soak, Pool):
            yield "soak", chain._replace(soak=chain.soak.but(bought=True))
        if isinstance(chain.defence, Pool):
            yield "defence", chain._replace(defence=chain.defence.but(bought=True))


def _ways(roll: Pool | int) -> Sequence[int]:
    if isinstance(roll, int):
        return (0,) * roll + (1,)
    return ways(roll.dice, roll.difficulty, roll.double_tens, roll.bought)


def _less(mine: Sequence[int], theirs: Sequence[int]) -> list[int]:
    """The ways to have each number of successes left, once theirs are taken off."""
    left = [0] * len(mine)
    for taken, count in enumerate(theirs):
        if count:
            for net, own in enumerate(mine[taken + 1 :], 1):
                left[net] += own * count
    left[0] = sum(mine) * sum(theirs) - sum(left)
    return left


def _damage(chain: Chain) -> list[int]:
    """The ways to each number of damage successes, over every margin that the attack can have."""
    misses, *margins = _less(_ways(chain.attack), _ways(chain.defence))
    pools: dict[int, int] = {}
    for margin, count in enumerate(margins, 1):
        if count:
            dice = min(max(damage_dice(chain.base, margin) + chain.damage_change, 0), MOST_DICE)
            pools[dice] = pools.get(dice, 0) + count
    # Smaller pools are scaled up to the largest, so that all the counts stay whole numbers.
    most = max(pools, default=0)
    scores = [misses * 10**most] + [0] * (most + chain.damage_bought)
    for dice, count in pools.items():
        weight = count * 10 ** (most - dice)
        for score, each in enumerate(ways(dice, USUAL_DIFFICULTY, False, chain.damage_bought)):
            scores[score] += each * weight
    return scores
