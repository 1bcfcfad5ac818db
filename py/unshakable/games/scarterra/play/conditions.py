"""How a Scarterra character stands, in words."""

from collections.abc import Mapping
from typing import cast

from unshakable.core.ledger import Blow
from unshakable.core.words import count
from unshakable.games.scarterra.rules.health import WORST_FIRST, Damage, Health, suffer
from unshakable.games.scarterra.rules.state import State


def tally(state: State) -> str:
    return "No score" if state.rating is None else f"{state.points}/{state.rating} points"


def hurt_by(health: Health, blow: Blow) -> Health:
    """In a Blow, `where` is the kind of damage and `light` the levels lost."""
    return health if health.dead else suffer(health, cast(Damage, blow.where), blow.light)


def boxes_of(health: Health) -> dict[str, int]:
    return {"dead": health.dead, **{kind: getattr(health, kind) for kind in WORST_FIRST}}


def with_boxes(health: Health, boxes: Mapping[str, int], in_coma: bool = False) -> Health:
    """Only a coma kills someone whose track is not full."""
    room, marks = health.boxes, dict[str, int]()
    for kind in WORST_FIRST:
        marks[kind] = min(boxes.get(kind, 0), room)
        room -= marks[kind]
    return health.but(**marks, dead=bool(boxes.get("dead")) and (in_coma or not room))


def health_in_short(health: Health) -> str:
    if health.dead or health.incapacitated:
        return "Dead" if health.dead else "Incapacitated"
    if health.dice_lost:
        return f"Wounds −{health.dice_lost}d"
    return "Hurt" if health.marks else ""


def conditions(state: State) -> list[str]:
    """What weighs on the character."""
    if state.health.dead:
        return ["Dead"]
    found = {
        health_in_short(state.health): state.health.marks,
        f"Coma, day {state.coma_days + 1}": state.in_coma,
        "Unconscious": state.down == "Unconscious",
        "Listless": state.listless,
        f"Fatigue −{state.fatigue}d": state.fatigue and not state.down,
    }
    return [words for words, holds in found.items() if holds]


def effects(state: State) -> dict[str, str]:
    """Each running effect: what it is called, and how it now stands."""
    found = {"Ignore pain": "Ignoring pain"} if state.pain_ignored else {}
    if state.wounds_ignored:
        found["Ignoring wounds"] = "Wounds ignored this scene"
    for problem in state.suppressed:
        found[f"Holding off {problem or 'a problem'}"] = f"{problem or 'A problem'} held off"
    for impulse, turns in state.restrained:
        name = f"Restraining {impulse or 'an impulse'}"
        found[name] = f"{name}, {count(turns, 'turn')}"
    return found


def ended(before: State, after: State) -> list[str]:
    return [f"{each} has ended." for each in effects(before) if each not in effects(after)]
