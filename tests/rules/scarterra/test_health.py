import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from unshakable.core.refusal import why_not
from unshakable.games.scarterra.rules.health import (
    WORST_FIRST,
    Health,
    change_box,
    change_track,
    suffer,
)
from unshakable.games.scarterra.rules.pool import Attempt, pool
from unshakable.games.scarterra.rules.state import State

DEAD = Health(lethal=10, dead=True)


@pytest.mark.parametrize(
    ("track", "lost"),
    [("important", [0, 0, 0, 0, 1, 1, 2, 2, 3, 5]), ("expendable", [0, 0, 1, 1, 3])],
)
def test_only_the_worst_box_counts_and_the_last_incapacitates(track, lost):
    hurt = [Health(track=track, bashing=marked) for marked in range(len(lost) + 1)]
    assert [each.dice_lost for each in hurt[:-1]] == lost
    assert [each.incapacitated for each in hurt] == [False] * len(lost) + [True]


def test_marks_are_kept_worst_first():
    hurt = suffer(suffer(suffer(Health(), "bashing"), "aggravated"), "lethal", 2)
    assert hurt.marks == ("aggravated", "lethal", "lethal", "bashing")


@pytest.mark.parametrize(
    ("damage", "points", "after"),
    [
        ("bashing", 1, Health(lethal=9, bashing=1)),
        ("lethal", 2, Health(lethal=10)),
        ("aggravated", 1, Health(aggravated=1, lethal=8, bashing=1)),
        ("bashing", 3, DEAD),
    ],
)
def test_a_point_that_does_not_fit_worsens_a_bashing_mark_or_kills(damage, points, after):
    assert suffer(Health(lethal=8, bashing=2), damage, points) == after


def test_the_incapacitated_roll_only_reflexively_and_the_dead_not_at_all():
    down = State(health=Health(lethal=10))
    assert pool(down, Attempt("reflexive", 3)).dice == 3
    assert why_not(pool, down, Attempt("action", 9)).reason.startswith("Incapacitated")
    assert why_not(pool, State(health=DEAD), Attempt("reflexive", 3)).reason == "Dead."
    assert why_not(suffer, DEAD, "lethal").reason == "Already dead."


@pytest.mark.parametrize(("new", "dead"), [(None, False), ("bashing", False), ("aggravated", True)])
def test_healing_a_box_even_in_part_takes_back_a_death(new, dead):
    assert change_box(DEAD, "lethal", new).dead == dead


def test_changes_that_do_not_fit_the_track_are_refused():
    assert why_not(change_box, Health(lethal=1), "bashing", None)
    assert why_not(change_box, Health(lethal=10), None, "bashing")
    assert why_not(change_track, Health(lethal=6), "expendable")
    assert change_track(Health(lethal=5), "expendable").incapacitated
    with pytest.raises(ValidationError):
        Health(lethal=6, bashing=5)


@given(
    st.lists(st.sampled_from(WORST_FIRST), max_size=25),
    st.sampled_from(["important", "expendable"]),
)
def test_every_point_of_damage_does_something(points, track):
    health = Health(track=track)
    for taken, damage in enumerate(points, 1):
        before, health = health, suffer(health, damage)
        assert health != before
        assert len(health.marks) == min(taken, health.boxes)
        assert health.dead == (before.incapacitated and not before.bashing)
        if health.dead:
            break


def test_a_sheet_may_have_a_track_of_its_own():
    giant = change_track(Health(lethal=3), "own", [0] * 28 + [4])
    assert (giant.boxes, giant.dice_lost, suffer(giant, "lethal", 26).dice_lost) == (30, 0, 4)
    assert suffer(giant, "lethal", 27).incapacitated
    assert change_track(giant, "important", giant.own) == Health(lethal=3)


@pytest.mark.parametrize("own", [(0,), (0,) * 30, (0, 0, -1), (0, 0, 21)])
def test_an_own_track_must_hold_the_wounds_and_stay_in_bounds(own):
    assert why_not(change_track, Health(lethal=3), "own", own).rule == "health"


def test_changing_a_box_touches_one_mark():
    hurt = change_box(Health(lethal=2), None, "aggravated")
    assert change_box(hurt, "aggravated", None) == Health(lethal=2)
