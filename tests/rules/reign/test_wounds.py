import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from unshakable.core.frozen import as_data
from unshakable.core.refusal import why_not
from unshakable.games.reign.rules import wounds
from unshakable.games.reign.rules.armoury import ARMOURS, WEAPONS, wearing
from unshakable.games.reign.rules.wounds import BOXES, Damage, Marks, Strike, Wounds


def test_height_names_the_location():
    limbs = ["left leg", "right leg", "left arm", "left arm", "right arm", "right arm"]
    assert [wounds.location_of(n) for n in range(1, 11)] == [*limbs, *["torso"] * 3, "head"]
    assert [BOXES[wounds.location_of(n)] for n in range(1, 11)] == [5] * 6 + [10] * 3 + [4]


def test_damage_is_a_fixed_number_or_width_plus_a_number():
    done = [(each.shock.at_width(3), each.killing.at_width(3)) for each in WEAPONS]
    assert done == [(3, 0), (0, 3), (0, 4), (4, 1), (1, 4), (3, 4), (3, 1), (0, 4)]
    assert Damage(plus=2).at_width(5) == 2
    assert [Damage(-3, width=True).at_width(width) for width in (2, 3, 4)] == [0, 0, 1]


@pytest.mark.parametrize(
    ("before", "blow", "after"),
    [
        ({}, Strike(1, 4, 3), {"left leg": (0, 5)}),
        ({}, Strike(1, 2, 6), {"left leg": (0, 5), "torso": (2, 1)}),
        ({"left leg": (5, 0)}, Strike(1, 0, 2), {"left leg": (3, 2)}),
        ({"left leg": (1, 4)}, Strike(1, 1, 1), {"left leg": (0, 5), "torso": (1, 0)}),
        ({}, Strike(10, 0, 9), {"head": (0, 4)}),
        ({}, Strike(8, 5, 12), {"torso": (0, 10)}),
    ],
)
def test_killing_is_marked_first_and_only_a_limb_passes_damage_on(before, blow, after):
    assert wounds.suffer(Wounds(marks=before), blow, {}).marks == after


def test_only_the_armour_where_the_blow_lands_counts():
    hurt = wounds.suffer(Wounds(), Strike(1, 0, 8), {"left leg": 1, "torso": 5})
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
    assert (wounds.condition(hurt), why_not(wounds.may_act, hurt) is None) == (state, acts)


def test_boxes_can_be_changed_directly_within_the_location():
    dead = Wounds(marks={"head": (0, 4)})
    assert wounds.set_marks(dead, "head", Marks()) == Wounds()
    assert "only 4 boxes" in why_not(wounds.set_marks, dead, "head", Marks(1, 4)).reason
    assert why_not(wounds.set_marks, dead, "head", Marks(-1, 4))
    with pytest.raises(ValidationError):
        Wounds(marks={"head": (1, 4)})


points = st.integers(0, 8)


@given(st.lists(st.builds(Strike, st.integers(1, 10), points, points, points), max_size=12))
def test_wounds_only_worsen_and_no_point_is_lost_on_the_living(blows):
    order = ["fine", "dazed", "unconscious", "dead"]
    before = Wounds()
    for blow in blows:
        after = wounds.suffer(before, blow, {})
        assert order.index(wounds.condition(after)) >= order.index(wounds.condition(before))
        assert all(after.at(each).killing >= before.at(each).killing for each in BOXES)
        # A point fills a box or worsens one. Killing in an empty box does both.
        filled = sum(sum(after.at(each)) - sum(before.at(each)) for each in BOXES)
        worsened = sum(after.at(each).killing - before.at(each).killing for each in BOXES)
        if wounds.condition(after) != "dead":
            assert 0 <= filled + worsened - blow.shock - blow.killing <= blow.killing
        before = after


def point_by_point(hurt, location, damage):
    marks = {place: list(hurt.at(place)) for place in BOXES}
    for kind in [1] * damage.killing + [0] * damage.shock:
        ruined = marks[location][1] == hurt.size(location) and location != "head"
        place = "torso" if ruined else location
        if sum(marks[place]) < hurt.size(place):
            marks[place][kind] += 1
        elif marks[place][0]:
            marks[place] = [marks[place][0] - 1, marks[place][1] + 1]
    return {place: tuple(each) for place, each in marks.items() if any(each)}


locations = st.sampled_from(list(BOXES))


@given(
    st.dictionaries(locations, st.integers(1, 12)),
    st.lists(st.tuples(locations, st.builds(Marks, points, points)), min_size=4, max_size=10),
)
def test_damage_is_marked_as_it_would_be_point_by_point(boxes, hits):
    hurt = Wounds(boxes=boxes)
    for location, damage in hits:
        expected, hurt = (
            point_by_point(hurt, location, damage),
            wounds.wound(hurt, location, damage),
        )
        assert (hurt.marks, hurt.boxes) == (expected, boxes)


def test_an_elephant_survives_what_would_kill_a_man():
    elephant, blow = wounds.set_boxes(Wounds(), "torso", 40), Strike(8, 0, 12)
    after = [wounds.condition(wounds.suffer(each, blow, {})) for each in (elephant, Wounds())]
    assert after == ["fine", "dead"]


def test_boxes_must_hold_the_wounds_and_a_human_number_is_not_kept():
    wolf = Wounds(marks={"head": (2, 1)}, boxes={"head": 3})
    assert wounds.condition(wolf) == "unconscious"
    assert all(why_not(wounds.set_boxes, wolf, "head", boxes) for boxes in (0, 2, 100))
    assert wounds.set_boxes(wolf, "head", 4) == Wounds(marks=wolf.marks)
    assert wounds.set_marks(wolf, "head", Marks()) == Wounds(boxes={"head": 3})


@pytest.mark.parametrize(("piercing", "through"), [(0, (1, 2)), (1, (2, 3)), (5, (3, 4))])
def test_piercing_ignores_armour_but_adds_no_damage(piercing, through):
    assert wounds.through_armour(Strike(8, 3, 4, piercing), {"torso": 2}) == through


def test_armour_all_over_keeps_its_differences():
    worn = {"head": 2, "torso": 3}
    thicker = wounds.all_over(worn, 1)
    assert thicker == {**dict.fromkeys(BOXES, 1), "head": 3, "torso": 4}
    assert wounds.all_over(thicker, -1) == worn
    assert wounds.all_over(worn, -1) == {"head": 1, "torso": 2}


def test_the_better_layer_of_armour_counts():
    worn = wearing(wearing({}, ARMOURS["Breastplate"]), ARMOURS["Chain shirt"])
    assert worn == {"torso": 3, "left arm": 2, "right arm": 2}


def test_the_listed_weapons_are_valid_though_built_unchecked():
    for each in WEAPONS:
        assert wounds.Weapon.of(as_data(each)) == each


@pytest.mark.parametrize(
    ("start", "seen"),
    [
        ((0, 2), [(1, 2), (0, 3), (0, 2)]),
        ((2, 0), [(3, 0), (2, 0)]),
        ((1, 1), [(2, 1), (1, 1)]),
    ],
)
def test_tapping_a_third_box_until_it_clears_leaves_the_two_real_wounds(start, seen):
    hurt = Wounds(marks={"torso": start})
    for expected in seen:
        hurt = wounds.cycle_box(hurt, "torso", 2)
        assert hurt.at("torso") == expected
