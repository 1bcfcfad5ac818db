"""Spending Willpower: one point a turn, over all uses."""

from unshakable.core.refusal import Refused
from unshakable.core.words import plain_name
from unshakable.games.scarterra.rules import ONE_A_TURN
from unshakable.games.scarterra.rules.state import (
    DROPPED,
    MOST_EFFECTS,
    RESTRAINT_TURNS,
    Restraint,
    State,
    must_have_score,
)


def pay(state: State) -> State:
    must_have_score(state)
    if state.down:
        raise Refused(f"{state.down}, and cannot spend.", "health")
    return take_point(state)


def take_point(state: State) -> State:
    """“One point a turn” is checked last, so it is the reason only when waiting would help."""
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
    """With Pain Tolerance the wound dice stay lifted for the scene."""
    tolerant = state.wounds_ignored or "pain tolerance" in state.merits
    return pay(state).then(pain_ignored=True, pain_used=False, wounds_ignored=tolerant)


def pain_weighs(state: State, reflexive: bool = False) -> bool:
    """Whether wounds or fatigue now cost any dice, which Ignore pain would give back."""
    wounded = state.health.dice_lost > 0 and not (state.wounds_lifted or reflexive)
    return wounded or (state.fatigue > 0 and not state.pain_ignored)


def keep_sanity(state: State, problem: str = "") -> State:
    """A problem with no name is taken to be a different one each time."""
    if problem.strip() and any(
        plain_name(problem) == plain_name(each) for each in state.suppressed
    ):
        raise Refused("Already suppressed this scene.", "keep-sanity")
    suppressed = tuple(dict.fromkeys((*state.suppressed, problem.strip())))
    return pay(state).then(suppressed=suppressed[-MOST_EFFECTS:])


def restrain_impulse(state: State, impulse: str = "") -> State:
    restrained = (*state.restrained, Restraint(impulse, RESTRAINT_TURNS))
    return pay(state).then(restrained=restrained[-RESTRAINT_TURNS:])


def speak(state: State) -> State:
    """An incapacitated character can still speak, for a point."""
    must_have_score(state)
    if state.fatigue == DROPPED:
        raise Refused("Unconscious, and cannot speak.", "health")
    if not state.health.incapacitated:
        raise Refused("Only the incapacitated need a point to speak.", "health")
    return take_point(state)
