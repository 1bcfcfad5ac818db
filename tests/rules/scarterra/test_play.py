"""Whatever is done in whatever order, Willpower keeps its rules."""

from functools import partial

from hypothesis import given
from hypothesis import strategies as st

from unshakable.core.frozen import as_data
from unshakable.core.refusal import Refused
from unshakable.games.scarterra.rules import clock, fatigue, roll, spends
from unshakable.games.scarterra.rules.health import Health
from unshakable.games.scarterra.rules.pool import Attempt
from unshakable.games.scarterra.rules.state import State, set_rating


def throw(state, kind, dice, face, spend):
    state, pool = roll.declare(state, Attempt(kind, dice), spend)
    state, result = roll.land(state, pool, [face] * pool.dice)
    assert result.successes >= spend
    return state


def step(function, **fields):
    return st.builds(partial, st.just(function), **fields)


NEW_TURN = (clock.next_turn, clock.next_scene, clock.night, clock.story_end)
SPENDS = (
    spends.ignore_pain,
    spends.keep_sanity,
    spends.restrain_impulse,
    fatigue.rescue,
    spends.speak,
)
ratings = st.none() | st.integers(0, 10)
faces = st.sampled_from([1, 2, 10])
kinds = st.sampled_from(["action", "spell", "reflexive", "willpower", "fatigue"])
steps = st.one_of(
    *map(step, (clock.next_turn, clock.next_scene, clock.night, *SPENDS, fatigue.rest)),
    step(throw, kind=kinds, dice=st.integers(0, 25), face=faces, spend=st.booleans()),
    step(throw, kind=st.just("fatigue"), dice=st.just(4), face=faces, spend=st.just(False)),
    step(clock.award, points=st.integers(1, 3)),
    step(clock.story_end, goals_met=st.booleans()),
    step(set_rating, rating=ratings),
)


@given(ratings, st.integers(0, 10), st.lists(steps, min_size=10, max_size=40))
def test_points_are_spent_singly_once_a_turn_and_gained_only_by_regaining(rating, wounds, steps):
    state, spent = State(rating=rating, points=rating, health=Health(lethal=wounds)), 0
    for each in steps:
        try:
            before, state = state, each(state)
        except Refused as refusal:
            assert refusal.reason and refusal.rule
            continue
        gained = (state.points or 0) - (before.points or 0)
        paid = each.func in SPENDS or each.keywords.get("spend", False)
        spent = 0 if each.func in NEW_TURN else spent + paid
        assert spent == state.spent_this_turn
        if each.func in (clock.award, clock.story_end, clock.night):
            assert gained >= 0
        elif each.func is not set_rating:
            assert gained == -paid
        assert not (paid and before.down) or each.func in (fatigue.rescue, spends.speak)
        assert State.of(as_data(state)) == state
