from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import factorial, prod

import icepool
import pytest

from unshakable.core.d10 import FACES
from unshakable.games.reign.rules import odds, roll
from unshakable.games.reign.rules.pool import Attempt, Pool, pool
from unshakable.games.reign.rules.sets import sets_in


def chance(thrown, happens):
    """Over every unordered throw, weighted by the orders that it can come in."""
    ways = sum(
        factorial(thrown) // prod(map(factorial, Counter(faces).values()))
        for faces in combinations_with_replacement(FACES, thrown)
        if happens(faces)
    )
    return Fraction(ways, 10**thrown)


WILL = {"ignore_penalties": True}


@pytest.mark.parametrize(
    ("terms", "split"),
    [
        ({"dice": 2}, False),
        ({"dice": 4, "difficulty": 7}, False),
        ({"dice": 2, "special": "master", "difficulty": 10}, False),
        ({"dice": 4, "special": "master", "difficulty": 6}, True),
        ({"dice": 4, "special": "master", "called_shot": True, "face": 2, "difficulty": 5}, False),
        ({"dice": 4, "special": "expert", "face": 8, "difficulty": 5}, False),
        ({"dice": 4, "special": "expert", "face": 3, "difficulty": 5}, False),
        ({"dice": 5, "called_shot": True, "face": 7, "difficulty": 7}, False),
        ({"dice": 4, "actions": 2}, True),
        *product(
            [
                {"dice": 6, "actions": 2, "difficulty": 3},
                {"dice": 5, "actions": 2, "special": "master", "difficulty": 4, **WILL},
                {"dice": 5, "actions": 2, "special": "master", "called_shot": True, **WILL},
                {"dice": 5, "actions": 2, "special": "expert", "face": 2, "difficulty": 4, **WILL},
                {"dice": 7, "actions": 2, "called_shot": True, "difficulty": 4},
                {"dice": 6, "actions": 3, "special": "master", "difficulty": 2, **WILL},
            ],
            [False, True],
        ),
    ],
    ids=str,
)
def test_the_chance_of_success_is_what_the_rules_give_over_every_throw(terms, split):
    attempt = Attempt(**terms)
    dice, declared = pool(attempt), roll.Roll(attempt=attempt, split=split)
    played = chance(dice.thrown, lambda faces: roll.succeeds(roll.throw(declared, faces)))
    assert odds.of_success(dice, attempt.difficulty, attempt.actions, split) == played


@pytest.mark.parametrize(("width", "height"), [(2, 9), (3, 1), (3, 6), (5, 2), (6, 1)])
def test_the_chance_of_a_wide_or_high_set_places_the_master_die_for_it(width, height):
    goal = odds.AtLeast(width, height)
    played = chance(4, lambda faces: any(goal(s) for m in FACES for s in sets_in((*faces, m))))
    dice = Pool(4, "master", None, False)
    assert odds.of_one_set(dice, goal) == odds.by_sets(dice, height, width)[1] == played


class CountSets(icepool.MultisetEvaluator):
    def __init__(self, dice, height, width, split):
        self.dice, self.height, self.width, self.split = dice, height, width, split

    def sets(self, face, count):
        fit = count // self.width if face >= self.height else 0
        return fit if self.split else min(fit, 1)

    def extra_outcomes(self, outcomes):
        return FACES

    def next_state(self, state, order, face, count):
        plain, helped = state or (0, 0)
        here = self.sets(face, count + (self.dice.fixed == face))
        placed_here = self.sets(face, count + 1) if self.dice.kept == "master" else 0
        return plain + here, max(helped + here, plain + placed_here)


@pytest.mark.parametrize(
    "dice",
    [
        Pool(7, None, None, False),
        Pool(10, None, None, False),
        Pool(9, "master", None, False),
        Pool(9, "expert", 10, False),
        Pool(8, "called", 2, False),
    ],
    ids=str,
)
@pytest.mark.parametrize("split", [False, True])
def test_big_pools_agree_with_icepool(dice, split):
    for height, width in [(1, 2), (4, 2), (10, 2), (1, 3), (6, 4)]:
        counted = CountSets(dice, height, width, split).evaluate(icepool.d10.pool(dice.thrown))
        expected = [counted.marginals[1].probability(">=", sets) for sets in range(6)]
        assert odds.by_sets(dice, height, width, split) == expected
        assert odds.of_one_set(dice, odds.AtLeast(width, height)) == expected[1]


@pytest.mark.parametrize("thrown", range(2, 11))
def test_widths_agree_with_icepools_own_largest_set(thrown):
    widest = icepool.d10.pool(thrown).largest_count()
    for width in range(2, 11):
        found = odds.of_one_set(Pool(thrown, None, None, False), odds.AtLeast(width, 1))
        assert found == widest.probability(">=", width)


def test_a_reroll_is_counted_for_a_miss_only():
    declared = roll.Roll(attempt=Attempt(dice=2))
    throws = list(product(FACES, repeat=2))
    firsts = [roll.throw(declared, faces) for faces in throws]
    wins = sum(
        roll.succeeds(first) or roll.succeeds(roll.throw(first, faces))
        for first, faces in product(firsts, throws)
    )
    assert odds.with_reroll(Fraction(1, 10)) == Fraction(wins, 10**4)
