"""Regaining Willpower. Points beyond the rating are dropped."""

from unshakable.core.refusal import Refused
from unshakable.games.scarterra.rules.state import State, must_have_score, one_more
from unshakable.games.scarterra.rules.turns import next_scene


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
