import pytest

from unshakable.core.refusal import why_not
from unshakable.games.reign.rules import recovery
from unshakable.games.reign.rules.wounds import Wounds

HURT = Wounds(marks={"head": (3, 1), "torso": (7, 3), "left arm": (5, 0)})
DEAD = Wounds(marks={"head": (0, 4), "torso": (4, 0)})


def test_half_of_the_fights_shock_goes_rounded_up_and_older_shock_stays():
    after = recovery.after_fight(HURT, {"torso": 3, "left arm": 5})
    assert after.marks == {"head": (3, 1), "torso": (5, 3), "left arm": (2, 0)}


def test_no_more_shock_goes_than_is_there():
    assert recovery.after_fight(Wounds(marks={"head": (1, 0)}), {"head": 4, "torso": 2}) == Wounds()


@pytest.mark.parametrize(
    ("width", "removed"),
    [
        (1, {"head": 1}),
        (2, {"head": 1, "torso": 1}),
        (11, {"head": 3, "torso": 7, "left arm": 1}),
        (20, {"head": 3, "torso": 7, "left arm": 5}),
    ],
)
def test_rest_is_proposed_to_wake_then_to_steady_and_last_for_the_limbs(width, removed):
    assert recovery.proposed_rest(HURT, width) == removed
    rested = recovery.rested(HURT, removed)
    for place, (shock, killing) in HURT.marks.items():
        assert rested.at(place) == (shock - removed.get(place, 0), killing)


def test_rest_removes_only_shock_and_first_aid_turns_killing_to_shock():
    assert recovery.rest(HURT, "head").at("head") == (2, 1)
    assert recovery.first_aid(HURT, "head").at("head") == (4, 0)
    assert why_not(recovery.rest, HURT, "left leg")
    assert why_not(recovery.first_aid, HURT, "left arm")


def test_the_dead_do_not_recover():
    assert why_not(recovery.first_aid, DEAD, "head") and why_not(recovery.rest, DEAD, "torso")
    assert (recovery.after_fight(DEAD, {"torso": 4}), recovery.proposed_rest(DEAD, 3)) == (DEAD, {})
