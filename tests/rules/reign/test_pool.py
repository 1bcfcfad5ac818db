from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from unshakable.core.d10 import Modifier
from unshakable.core.refusal import Refused, why_not
from unshakable.games.reign.rules.pool import (
    Attempt,
    difficulty,
    ignoring_penalties,
    modifiers,
    pool,
)


@pytest.mark.parametrize(
    ("attempt", "thrown", "kept"),
    [
        ({"dice": 6, "special": "master", "penalty": 1}, 5, None),
        ({"dice": 11, "special": "master", "penalty": 1}, 9, "master"),
        ({"dice": 11, "special": "master", "penalty": 2}, 9, None),
        ({"dice": 12, "penalty": 3}, 9, None),
        ({"dice": 6, "special": "expert", "bonus": 1, "penalty": 1}, 6, None),
        ({"dice": 10, "special": "expert", "passions": 1, "dazed": True}, 9, "expert"),
        ({"dice": 5, "passions": 2}, 7, None),
        ({"dice": 5, "special": "expert", "passions": -1}, 4, None),
        ({"dice": 5, "dazed": True}, 4, None),
        ({"dice": 6, "special": "master", "actions": 2}, 5, None),
        ({"dice": 6, "special": "master", "called_shot": True}, 5, "master"),
        ({"dice": 6, "special": "master", "called_shot": True, "penalty": 1}, 3, "called"),
        ({"dice": 11, "called_shot": True}, 9, "called"),
        ({"dice": 14, "penalty": 9, "ignore_penalties": True}, 10, None),
    ],
)
def test_the_dice_thrown(attempt, thrown, kept):
    assert pool(Attempt(**attempt))[:2] == (thrown, kept)


def test_only_an_expert_die_or_a_called_shot_has_its_face_fixed():
    assert pool(Attempt(dice=4, special="expert", face=7)).fixed == 7
    assert pool(Attempt(dice=4, called_shot=True, face=7)).fixed == 7
    assert pool(Attempt(dice=4, special="master", called_shot=True, face=7)).fixed is None
    assert pool(Attempt(dice=4, special="expert", penalty=1, face=7)).fixed is None


def test_actions_are_limited_to_half_the_pool_with_its_bonus_dice():
    assert why_not(pool, Attempt(dice=7, actions=4)).rule == "actions"
    assert pool(Attempt(dice=7, passions=1, actions=4)).thrown == 5
    assert why_not(pool, Attempt(dice=20, actions=6, ignore_penalties=True)).rule == "actions"


def test_too_few_dice_for_every_action_is_a_warning():
    assert pool(Attempt(dice=4, actions=2)).too_few_for_every_action
    assert not pool(Attempt(dice=5, actions=2)).too_few_for_every_action


@pytest.mark.parametrize("attempt", [{"dice": 0}, {"dice": 1}, {"dice": 2, "called_shot": True}])
def test_fewer_than_two_dice_are_refused(attempt):
    with pytest.raises(Refused, match="Fewer than two dice"):
        pool(Attempt(**attempt))


def test_ignored_penalties_stay_on_show_and_bonuses_still_count():
    attempt = ignoring_penalties(Attempt(dice=5, bonus=1, dazed=True, difficulty=7))
    assert modifiers(attempt) == (Modifier("bonus", 1), Modifier("dazed", -1, lifted=True))
    assert (pool(attempt).thrown, attempt.difficulty) == (6, 7)


def test_ignore_penalties_is_refused_when_it_would_buy_nothing():
    assert why_not(ignoring_penalties, Attempt(dice=5)).reason == "No penalty to ignore."
    assert "absorb" in why_not(ignoring_penalties, Attempt(dice=12, penalty=2)).reason


def die_by_die(dice, special, bonus, penalty, actions, called_shot, will):
    """The five steps, done as a player would with the dice in hand."""
    if actions > min(dice + bonus, 10) // 2:
        return None

    def hand_after(lost):
        hand = ["plain"] * (dice + bonus - bool(special)) + [special] * bool(special)
        for _ in range(0 if will else min(lost, len(hand))):
            hand.pop(0 if len(hand) > 10 else -1)
        return hand[-10:]

    hand = hand_after(penalty + actions - 1)
    if called_shot and special not in hand:
        hand = hand_after(penalty + actions)
        hand[:1] = ["called"]
    kept = next((die for die in hand if die != "plain"), None)
    return (hand.count("plain"), kept) if len(hand) >= 2 else None


def test_every_pool_matches_the_five_steps_done_by_hand():
    both = (False, True)
    fields = ("dice", "special", "bonus", "penalty", "actions", "called_shot", "ignore_penalties")
    for values in product(
        range(1, 14), (None, "expert", "master"), (0, 2), range(5), range(1, 7), both, both
    ):
        attempt = Attempt(**dict(zip(fields, values, strict=True)))
        found = None if why_not(pool, attempt) else pool(attempt)[:2]
        assert found == die_by_die(*values), attempt


@given(
    st.builds(
        Attempt,
        dice=st.integers(0, 14),
        special=st.sampled_from([None, "expert", "master"]),
        penalty=st.integers(0, 5),
        passions=st.integers(-3, 3),
        dazed=st.booleans(),
        actions=st.integers(1, 4),
        called_shot=st.booleans(),
    )
)
def test_ignore_penalties_is_sold_exactly_when_it_changes_the_pool(attempt):
    plain, lifted = (
        None if why_not(pool, each) else pool(each)
        for each in (attempt, attempt.but(ignore_penalties=True))
    )
    assert (why_not(ignoring_penalties, attempt) is None) == (plain != lifted)
    assert plain is None or 2 <= plain.size <= lifted.size <= 10


ONE_EYE, LIMP = Modifier("One Eye", 0, difficulty=2), Modifier("Limp", -1, difficulty=1)


def test_named_modifiers_are_lines_and_only_their_lost_dice_are_lifted():
    attempt = Attempt(dice=6, special="master", difficulty=3, named=(ONE_EYE, LIMP))
    assert (modifiers(attempt), pool(attempt)[:2]) == ((ONE_EYE, LIMP), (5, None))
    paid = ignoring_penalties(attempt)
    assert modifiers(paid) == (ONE_EYE, LIMP._replace(lifted=True))
    assert (pool(paid)[:2], difficulty(attempt), difficulty(paid)) == ((5, "master"), 6, 6)
    assert why_not(ignoring_penalties, Attempt(dice=6, named=(ONE_EYE,)))


def test_named_dice_count_as_a_bonus_and_cannot_arrive_lifted():
    assert pool(Attempt(dice=3, actions=2, named=(Modifier("Gifted", 1),))).thrown == 3
    assert pool(Attempt(dice=5, named=(Modifier("Limp", -1, lifted=True),))).thrown == 4


@pytest.mark.parametrize(("change", "least"), [(-9, 1), (9, 10)])
def test_difficulty_stays_on_the_die(change, least):
    assert difficulty(Attempt(dice=4, difficulty=5, named=[("Odd", 0, False, change)])) == least


@pytest.mark.parametrize(
    "named", [[ONE_EYE] * 9, [("Big", 21)], [("Hard", 0, False, 10)], [("x" * 61, 1)]]
)
def test_named_modifiers_are_bounded(named):
    with pytest.raises(ValidationError):
        Attempt(dice=4, named=named)
