from fractions import Fraction
from typing import get_args

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from unshakable.games.scarterra.rules import armoury, attack
from unshakable.games.scarterra.rules.armoury import FISTS, Weapon
from unshakable.games.scarterra.rules.attack_odds import Chain, best_point, of_levels
from unshakable.games.scarterra.rules.health import Health
from unshakable.games.scarterra.rules.pool import Pool, pool
from unshakable.games.scarterra.rules.result import Result
from unshakable.games.scarterra.rules.state import State
from unshakable.games.scarterra.rules.traits import Traits


def test_a_weapons_base_depends_on_the_target_and_may_add_strength():
    sword, bow = Weapon(name="Sword", soft=3, hard=0), Weapon(name="Bow", soft=4, strength=False)
    hard = [armoury.is_hard(each) for each in armoury.ARMOUR_DICE]
    assert [armoury.base_damage(sword, 2, each) for each in hard] == [5, 5, 2, 2, 2]
    assert (armoury.base_damage(bow, 2, True), armoury.base_damage(FISTS, 2, True)) == (4, 2)


def test_stamina_soaks_only_bashing_and_a_sheet_may_say_otherwise():
    assert [armoury.soak_dice("bashing", 2, each, {}) for each in armoury.ARMOUR_DICE] == [
        2,
        5,
        7,
        8,
        9,
    ]
    assert [armoury.soak_dice("lethal", 2, each, {}) for each in armoury.ARMOUR_DICE] == [
        0,
        3,
        5,
        6,
        7,
    ]
    assert armoury.soak_dice("aggravated", 2, "heavy", {"aggravated": 0, "lethal": 9}) == 0


def test_the_proposed_traits():
    assert armoury.attack_traits(FISTS) == ("Dexterity", "Brawl")
    assert armoury.defence_traits(Traits()) == ("Dexterity", "Melee")
    assert armoury.defence_traits(Traits(abilities={"Athletics": 1})) == ("Dexterity", "Athletics")


def test_damage_dice_need_a_hit_and_stop_at_twenty():
    assert [attack.damage_dice(4, margin) for margin in (0, 1, 3, 30)] == [0, 4, 6, 20]


def test_damage_and_soak_lose_fatigue_dice_only_and_cannot_botch():
    worn = State(rating=3, points=0, fatigue=1, health=Health(lethal=6))
    pools = [
        pool(worn, attack.step_attempt(step, 5, difficulty=8)) for step in get_args(attack.Step)
    ]
    assert [(each.dice, each.difficulty) for each in pools] == [(2, 9), (2, 9), (4, 6), (4, 6)]
    results = [attack.step_result(step, Pool(dice=2), (1, 2)) for step in get_args(attack.Step)]
    assert results == [Result(0, botch=True)] * 2 + [Result(0)] * 2


def die(roll):
    if isinstance(roll, int):
        return icepool.Die([roll])

    def worth(face):
        return (face >= roll.difficulty) + (face == 10 and roll.double_tens) - (face == 1)

    return (roll.dice @ icepool.d10.map(worth)).map(lambda net: max(net, 0) + roll.bought)


def by_icepool(chain):
    def damage(margin):
        if margin < 1:
            return 0
        dice = max(min(chain.base + margin - 1, 20) + chain.damage_change, 0)
        return die(Pool(dice=min(dice, 20), bought=chain.damage_bought))

    dealt = (die(chain.attack) - die(chain.defence)).map(damage)
    dealt = dealt if chain.damage is None else die(chain.damage)
    return (dealt - die(chain.soak)).map(lambda levels: max(levels, 0))


def agree(chain):
    counted, expected = of_levels(chain), by_icepool(chain)
    assert counted.mean == expected.mean()
    for levels in range(23):
        assert counted.of_at_least(levels) == expected.probability(">=", levels)


rolls = st.integers(0, 3) | st.builds(
    Pool,
    dice=st.integers(0, 5),
    difficulty=st.integers(2, 10),
    specialty=st.sampled_from([None, "tens"]),
    bought=st.booleans(),
)
chains = st.builds(
    Chain,
    rolls,
    rolls,
    rolls,
    st.integers(0, 5),
    st.none() | st.none() | st.integers(0, 4),
    st.integers(-3, 1),
    st.booleans(),
)


@given(chains)
def test_the_odds_agree_with_icepool(chain):
    agree(chain)


def test_so_do_those_of_the_largest_pools():
    most = Pool(dice=20, specialty="tens")
    agree(Chain(most, Pool(dice=20), Pool(dice=20), 12, damage_change=-2, damage_bought=True))


def test_one_die_to_hit_one_to_wound_and_one_to_soak():
    assert of_levels(Chain(Pool(dice=1), 0, Pool(dice=1), 1)).mean == Fraction(1, 8)


def uses(chain, attacking, eased=None):
    return [each.use for each in best_point(chain, attacking, eased)]


def test_the_point_goes_on_a_doubtful_attack_but_on_the_damage_of_a_sure_one():
    assert uses(Chain(Pool(dice=3), Pool(dice=5), 0, 8), True) == ["attack", "damage"]
    assert uses(Chain(Pool(dice=10), 0, 0, 3), True) == ["damage", "attack"]


def test_the_point_goes_on_a_defence_that_makes_a_miss_or_else_on_the_soak():
    close = Chain(1, Pool(dice=2), Pool(dice=3), 8)
    assert best_point(close, False)[0] == ("defence", 0, 0)
    assert uses(close._replace(attack=6), False) == ["soak", "defence"]


def test_ignore_pain_is_weighed_with_the_rest():
    hurt = Chain(Pool(dice=1), Pool(dice=4), 0, 4, damage_change=-3)
    assert uses(hurt, True, hurt._replace(attack=Pool(dice=9), damage_change=0))[0] == "pain"


@pytest.mark.parametrize(
    ("chain", "attacker", "defender"),
    [
        (Chain(3, 1, Pool(dice=2), 4), ["damage"], ["soak"]),
        (Chain(3, 1, Pool(dice=2), 4, damage=2), [], ["soak"]),
        (Chain(3, 1, Pool(dice=2, bought=True), 4, damage_bought=True), [], []),
        (Chain(3, 1, Pool(dice=2), 4, damage=0), [], []),
        (Chain(0, Pool(dice=2), Pool(dice=2), 4), [], []),
    ],
)
def test_only_uses_that_are_still_ahead_and_change_something_are_offered(chain, attacker, defender):
    assert (uses(chain, True), uses(chain, False)) == (attacker, defender)


@given(chains)
def test_a_bought_success_always_helps_its_buyer(chain):
    now = of_levels(chain).mean
    assert all(each.mean > now for each in best_point(chain, True))
    assert all(each.mean < now for each in best_point(chain, False))
