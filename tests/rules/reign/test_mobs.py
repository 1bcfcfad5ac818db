from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod

import pytest

from tests.rules.reign.table import act, dice, fighter, round_of, seat
from unshakable.core.d10 import FACES
from unshakable.core.refusal import why_not
from unshakable.games.reign.rules import chances, roll
from unshakable.games.reign.rules.events import WipedOut
from unshakable.games.reign.rules.fight import play
from unshakable.games.reign.rules.mobs import (
    Mob,
    expected_felled,
    fells,
    mob_sets,
    morale_attack,
    struck,
)
from unshakable.games.reign.rules.pool import Attempt, ignoring_penalties, pool
from unshakable.games.reign.rules.round import resolve


def test_equal_dice_make_as_few_sets_as_they_can_of_two_or_three():
    for alike in range(2, 16):
        widths = [each.width for each in mob_sets([4] * alike)]
        assert set(widths) <= {2, 3} and (sum(widths), len(widths)) == (alike, -(-alike // 3))


def test_a_mob_throws_a_die_for_each_member_from_one_to_fifteen():
    assert [pool(Attempt(dice=n, mob=True)).thrown for n in (1, 11, 99)] == [1, 11, 15]
    assert why_not(pool, Attempt(dice=0, bonus=2, mob=True)).rule == "mobs"


def test_a_mob_has_penalties_but_no_tricks_and_no_will():
    attempt = Attempt(dice=5, mob=True, penalty=1, actions=4, called_shot=True, special="master")
    assert pool(attempt) == (4, None, None, False)
    assert roll.succeeds(roll.Roll(attempt=attempt, throws=("1123",)))
    assert why_not(ignoring_penalties, attempt).rule == "mobs"


def test_a_headcount_never_falls_below_nobody():
    last = Mob(count=1, threat=2)
    assert struck(struck(last, dice("2x1")), dice("2x1")).count == morale_attack(last, 9).count == 0


def guards(count):
    sets = act("attack", "2x9", 0), act("attack", "2x8", 0), act("attack", "2x7", 0)
    return fighter("Guards", *sets, mob=Mob(count=count, threat=4), armour={"torso": 9})


def test_any_hit_costs_a_mob_a_die_and_one_that_reaches_the_threat_a_member():
    bif = fighter("Bif", act("attack", "3x7", 1), act("attack", "3x1", 1))
    outcome = resolve([bif, guards(6)], "together", {})
    told = [(str(hit.set), hit.felled) for hit in outcome.hits]
    assert told == [("3×7", True), ("3×1", False), ("2×9", False)]
    assert (outcome.mobs, outcome.wounds[1].marks) == ((None, Mob(count=5, threat=4)), {})


def test_a_mob_with_nobody_left_loses_all_its_sets():
    bif = fighter("Bif", act("attack", "3x7", 1), act("attack", "3x6", 1))
    outcome = resolve([bif, guards(1)], "together", {})
    assert [hit.felled for hit in outcome.hits] == [True, False]
    assert outcome.events[-1] == WipedOut(1, (dice("2x9"), dice("2x8")))


def throws(count):
    """Each different handful of dice, with its chance."""
    for faces in combinations_with_replacement(FACES, count):
        orders = factorial(count) // prod(map(factorial, Counter(faces).values()))
        yield faces, Fraction(orders, 10**count)


@pytest.mark.parametrize(
    ("threat", "split", "terms"),
    [
        (1, False, {"dice": 4}),
        (3, True, {"dice": 4, "difficulty": 2}),
        (4, False, {"dice": 5, "special": "expert", "face": 2}),
        (3, True, {"dice": 5, "special": "master"}),
    ],
)
def test_the_expected_felled_is_what_the_round_gives_over_every_throw(threat, split, terms):
    attempt = Attempt(actions=2, ignore_penalties=True, **terms)
    mob = seat("Mob", 1, "", mob=Mob(count=9, threat=threat))

    def felled(faces):
        flurry = round_of(seat("Bif", 0, "attack,attack", faces, **terms), mob, split=split)
        return 9 - play(flurry).outcome.mobs[1].count

    mean = sum(felled(faces) * chance for faces, chance in throws(pool(attempt).thrown))
    assert expected_felled(attempt, threat, split) == mean


def test_fewer_attacks_fell_fewer():
    flurry = Attempt(dice=10, actions=5, ignore_penalties=True)
    assert expected_felled(flurry, 1, False, attacks=0) == 0
    assert expected_felled(flurry, 1, False, attacks=1) == 1 - Fraction(factorial(10), 10**10)


def test_a_mobs_own_odds():
    mean = sum(sum(fells(s, 3) for s in mob_sets(faces)) * chance for faces, chance in throws(6))
    assert expected_felled(Attempt(dice=6, mob=True), 3, False) == mean
    assert [chances.of_success(Attempt(dice=n, mob=True), False) for n in (1, 11)] == [0, 1]
    two_tens = 1 - Fraction(9**15 + 15 * 9**14, 10**15)
    assert chances.chart(Attempt(dice=40, mob=True), False)["Height"][-1] == ("10+", two_tens)
