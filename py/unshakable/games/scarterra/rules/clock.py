"""Turns, scenes, nights and stories, and the Willpower that comes back with them."""

from unshakable.core.refusal import Refused
from unshakable.games.scarterra.rules.state import State, must_have_score, one_more


def award(state: State, points: int) -> State:
    rating, held = must_have_score(state)
    if points < 1:
        raise Refused("An award is one point or more.", "regaining")
    return state.then(points=min(held + points, rating))


def story_end(state: State, goals_met: bool) -> State:
    """All the points if some goal was met. Either way a new scene begins."""
    rating, held = must_have_score(state)
    return next_scene(state).then(points=rating if goals_met else held)


def night(state: State) -> State:
    """A point, no fatigue and a new scene. In a coma it counts a day instead of the point."""
    if state.health.dead:
        raise Refused("Dead.", "health")
    rested = next_scene(state).then(fatigue=0, checks=0)
    if state.in_coma:
        return rested.then(coma_days=one_more(state.coma_days))
    return rested if state.rating is None else award(rested, 1)


def next_turn(state: State) -> State:
    return state.then(
        turn=one_more(state.turn),
        spent_this_turn=False,
        pain_ignored=False,
        pain_used=False,
        restrained=tuple(
            each._replace(turns=each.turns - 1) for each in state.restrained if each.turns > 1
        ),
    )


def begin_turn(state: State) -> State:
    """One that begins by itself, and so must not waste an Ignore pain that is yet to be used."""
    return next_turn(state).then(pain_ignored=state.pain_ignored and not state.pain_used)


def next_scene(state: State) -> State:
    return next_turn(state).then(
        scene=one_more(state.scene), turn=1, wounds_ignored=False, suppressed=(), restrained=()
    )
