"""Spending Willpower: one point a turn, over all uses."""

from unshakable.core.refusal import Refused
from unshakable.games.scarterra.rules import ONE_A_TURN
from unshakable.games.scarterra.rules.state import MOST_EFFECTS, Restraint, State, must_have_score

RESTRAINT_TURNS = 3


def pay(state: State) -> State:
    must_have_score(state)
    if state.down:
        raise Refused(f"{state.down}, and cannot spend.", "health")
    return take_point(state)


def take_point(state: State) -> State:
    """The limit of one a turn is checked last, so that it is named only when it alone blocks."""
    _, points = must_have_score(state)
    if not points:
        raise Refused("No points left.", "listless")
    if state.spent_this_turn:
        raise Refused("One point a turn.", ONE_A_TURN)
    return state.then(points=points - 1, spent_this_turn=True)


def unpay(state: State, this_turn: bool) -> State:
    """Take back a point spent on a roll that never counted."""
    rating, points = must_have_score(state)
    if points == rating:
        raise Refused("The points are already full.", "points")
    return state.but(points=points + 1, spent_this_turn=state.spent_this_turn and not this_turn)


def ignore_pain(state: State) -> State:
    return pay(state).then(pain_ignored=True)


def keep_sanity(state: State, problem: str = "") -> State:
    if problem and problem in state.suppressed:
        raise Refused("Already suppressed this scene.", "keep-sanity")
    suppressed = tuple(dict.fromkeys((*state.suppressed, problem)))
    return pay(state).then(suppressed=suppressed[-MOST_EFFECTS:])


def restrain_impulse(state: State, impulse: str = "") -> State:
    return pay(state).then(restrained=(*state.restrained, Restraint(impulse, RESTRAINT_TURNS)))
