import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from unshakable.core.refusal import why_not
from unshakable.games.reign.rules import wounds
from unshakable.games.reign.rules.wounds import BOXES, COMMON_WEAPONS, Blow, Damage, Marks, Wounds


def test_height_names_the_location():
    limbs = ["left leg", "right leg", "left arm", "left arm", "right arm", "right arm"]
    assert [wounds.location_of(n) for n in range(1, 11)] == [*limbs, *["torso"] * 3, "head"]
    assert [BOXES[wounds.location_of(n)] for n in range(1, 11)] == [5] * 6 + [10] * 3 + [4]


def test_damage_is_a_fixed_number_or_width_plus_one():
    done = [(each.shock.at_width(3), each.killing.at_width(3)) for each in COMMON_WEAPONS]
    assert done == [(3, 0), (0, 3), (0, 4)]
    assert Damage(plus=2).at_width(5) == 2


@pytest.mark.parametrize(
    ("before", "blow", "after"),
    [
        ({}, Blow(1, 4, 3), {"left leg": (0, 5)}),
        ({}, Blow(1, 2, 6), {"left leg": (0, 5), "torso": (2, 1)}),
        ({"left leg": (5, 0)}, Blow(1, 0, 2), {"left leg": (3, 2)}),
        ({"left leg": (1, 4)}, Blow(1, 1, 1), {"left leg": (0, 5), "torso": (1, 0)}),
        ({}, Blow(10, 0, 9), {"head": (0, 4)}),
        ({}, Blow(8, 5, 12), {"torso": (0, 10)}),
    ],
)
def test_killing_is_marked_first_and_only_a_limb_passes_damage_on(before, blow, after):
    assert wounds.suffer(Wounds(marks=before), blow, {}).marks == after


def test_only_the_armour_where_the_blow_lands_counts():
    hurt = wounds.suffer(Wounds(), Blow(1, 0, 8), {"left leg": 1, "torso": 5})
    assert hurt.marks == {"left leg": (0, 5), "torso": (0, 2)}


@pytest.mark.parametrize(
    ("marks", "state", "acts"),
    [
        ({"torso": (9, 0), "head": (3, 0), "left arm": (0, 5)}, "fine", True),
        ({"torso": (1, 9)}, "dazed", True),
        ({"torso": (10, 0), "head": (1, 3)}, "unconscious", False),
        ({"torso": (0, 10), "head": (4, 0)}, "dead", False),
        ({"head": (0, 4)}, "dead", False),
    ],
)
def test_the_worst_state_holds(marks, state, acts):
    hurt = Wounds(marks=marks)
    assert (wounds.state(hurt), why_not(wounds.may_act, hurt) is None) == (state, acts)


def test_boxes_can_be_changed_directly_within_the_location():
    dead = Wounds(marks={"head": (0, 4)})
    assert wounds.set_marks(dead, "head", Marks()) == Wounds()
    assert "only 4 boxes" in why_not(wounds.set_marks, dead, "head", Marks(1, 4)).reason
    assert why_not(wounds.set_marks, dead, "head", Marks(-1, 4))
    with pytest.raises(ValidationError):
        Wounds(marks={"head": (1, 4)})


points = st.integers(0, 8)


@given(st.lists(st.builds(Blow, st.integers(1, 10), points, points), max_size=12))
def test_wounds_only_worsen_and_no_point_is_lost_on_the_living(blows):
    order = ["fine", "dazed", "unconscious", "dead"]
    before = Wounds()
    for blow in blows:
        after = wounds.suffer(before, blow, {})
        assert order.index(wounds.state(after)) >= order.index(wounds.state(before))
        assert all(after.at(each).killing >= before.at(each).killing for each in BOXES)
        # A point fills a box or worsens one. Killing in an empty box does both.
        filled = sum(sum(after.at(each)) - sum(before.at(each)) for each in BOXES)
        worsened = sum(after.at(each).killing - before.at(each).killing for each in BOXES)
        if wounds.state(after) != "dead":
            assert 0 <= filled + worsened - blow.shock - blow.killing <= blow.killing
        before = after
