import pytest
from pydantic import ValidationError

from unshakable.core.d10 import Modifier
from unshakable.core.frozen import as_data
from unshakable.core.refusal import Refused, why_not
from unshakable.games.reign.rules import roll
from unshakable.games.reign.rules.pool import Attempt
from unshakable.games.reign.rules.roll import Roll
from unshakable.games.reign.rules.sets import Set


def rolled(*faces, split=False, **attempt):
    attempt = {"dice": len(faces) + ("special" in attempt), **attempt}
    return roll.throw(Roll(attempt=Attempt(**attempt), split=split), faces)


def test_the_widest_set_is_proposed_and_the_player_may_choose_another():
    result = rolled(3, 3, 3, 9, 9)
    assert roll.chosen_set(result) == Set(3, 3)
    assert roll.chosen_set(roll.choose(result, 9)) == Set(2, 9)


def test_a_choice_that_is_refused_says_what_is_wrong_with_it():
    result = rolled(3, 3, 9, 9, 8, difficulty=4)
    assert why_not(roll.choose, result, 3).reason == "That set is below Difficulty 4."
    assert why_not(roll.choose, result, 8).reason == "There is no set of 8s."


def test_a_reroll_stands_even_if_worse_and_comes_once():
    again = roll.throw(rolled(7, 7, 1), (1, 2, 3))
    assert again.throws == ((7, 7, 1), (1, 2, 3))
    assert not roll.succeeds(again)
    with pytest.raises(Refused, match="Already rerolled"):
        roll.throw(again, (4, 4, 4))


@pytest.mark.parametrize("kept", [{"special": "expert"}, {"dice": 4, "called_shot": True}])
def test_a_reroll_keeps_a_fixed_face(kept):
    assert roll.faces(roll.throw(rolled(1, 2, face=7, **kept), (7, 3))) == (7, 3, 7)


def test_a_master_die_is_chosen_afresh_after_a_reroll():
    placed = roll.place_master(rolled(2, 9, special="master"), 2)
    assert roll.chosen_set(placed) == Set(2, 2)
    assert roll.chosen_set(roll.throw(placed, (2, 5))) == Set(2, 5)


@pytest.mark.parametrize(
    ("faces", "attempt", "face"),
    [
        ((2, 5, 9), {}, 9),
        ((2, 2, 9), {}, 2),
        ((2, 2, 9), {"difficulty": 3}, 9),
        ((2, 2, 9), {"actions": 2, "ignore_penalties": True}, 9),
        ((2, 2, 9), {"called_shot": True, "face": 9}, 9),
        ((2, 2, 2, 9, 9), {"called_shot": True, "face": 9}, 9),
        ((2, 2, 9), {"called_shot": True, "face": 10}, 2),
    ],
)
def test_the_proposed_master_die(faces, attempt, face):
    assert roll.kept_face(rolled(*faces, special="master", **attempt)) == face


def test_the_called_set_is_proposed_even_when_the_master_die_is_wasted():
    result = rolled(2, 2, 2, 9, 9, special="master", called_shot=True, face=9)
    assert roll.chosen_set(roll.place_master(result, 5)) == Set(2, 9)


def test_only_a_thrown_pool_with_a_master_die_can_place_one():
    assert why_not(roll.place_master, rolled(1, 2, special="expert"), 1).rule == "special"
    assert why_not(roll.place_master, Roll(attempt=Attempt(dice=3, special="master")), 1)


def test_each_action_needs_its_own_set():
    assert roll.succeeds(rolled(4, 4, 6, 6, dice=5, actions=2))
    wide = rolled(4, 4, 4, 4, dice=5, actions=2)
    assert (roll.actions_done(wide), roll.succeeds(wide)) == (1, False)


def test_by_the_table_option_a_wide_set_serves_two_actions():
    assert roll.succeeds(rolled(4, 4, 4, 4, dice=5, actions=2, split=True))
    assert not roll.succeeds(rolled(4, 4, 4, 5, dice=5, actions=2, split=True))


def test_a_throw_must_fit_the_pool():
    with pytest.raises(Refused, match="throws 4 dice, not 2"):
        rolled(1, 2, dice=4)
    with pytest.raises(ValidationError, match="throws 4 dice"):
        Roll(attempt=Attempt(dice=4), throws=("12",))
    with pytest.raises(ValidationError, match="less than or equal to 10"):
        rolled(1, 11)


def test_a_throw_is_stored_as_the_digits_on_the_dice():
    result = rolled(10, 10, 3)
    assert as_data(result)["throws"] == ["003"]
    assert Roll.of(as_data(result)) == result


@pytest.mark.parametrize(("faces", "sets"), [((3, 3), (Set(2, 3),)), ((), ())])
def test_real_dice_may_be_the_sets_alone(faces, sets):
    result = rolled(*faces, dice=5)
    assert (roll.good_sets(result), result.throws) == (sets, (faces,))
    assert Roll.of(as_data(result)) == result


def test_a_single_face_may_be_given_only_to_pair_with_a_kept_die():
    assert roll.chosen_set(rolled(7, dice=5, special="expert", face=7)) == Set(2, 7)
    assert roll.chosen_set(rolled(7, dice=5, special="master")) == Set(2, 7)
    assert "only the sets" in why_not(rolled, 3, 3, 7, dice=5).reason


def test_more_dice_than_the_pool_are_refused():
    assert why_not(rolled, *[1] * 10, dice=2).reason == "This pool throws 2 dice, not 10."
    assert "Leave out the Expert Die" in why_not(rolled, 1, 1, 1, dice=3, special="expert").reason


def test_a_named_difficulty_counts_in_reading_the_dice():
    result = rolled(2, 2, 5, special="master", named=(Modifier("One Eye", 0, difficulty=2),))
    assert roll.good_sets(result) == (Set(2, 5),)
    assert why_not(roll.choose, result, 2).reason == "That set is below Difficulty 3."
