"""Willpower and the turn, always in view."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.app.scarterra import occasions
from unshakable.app.scarterra.character import Character
from unshakable.app.scarterra.occasions import Kind, Occasion
from unshakable.core.words import count
from unshakable.games.scarterra.rules.state import RATING_NAMES, State
from unshakable.ui.actions import Do, action, show
from unshakable.ui.parts import button, marks, unseen
from unshakable.ui.tab import Tab


def strip(tab: Tab) -> Node:
    return _strip(tab.session.character(Character).state)


def tally(state: State) -> str:
    return "No score" if state.rating is None else f"{state.points}/{state.rating} points"


def conditions(state: State) -> list[str]:
    """What weighs on the character, worst first."""
    marked = len(state.health.marks)
    found = {
        "Dead": state.health.dead,
        f"Coma, day {state.coma_days + 1}": state.in_coma,
        state.down or "": state.down and not state.health.dead,
        "Listless": state.listless,
        f"Wounds −{lost}d" if (lost := state.health.dice_lost) else "Hurt": marked
        and not state.health.incapacitated,
        f"Fatigue −{state.fatigue}d": state.fatigue and not state.down,
    }
    return [words for words, holds in found.items() if holds]


def effects(state: State) -> list[str]:
    return [
        *["Ignoring pain"] * state.pain_ignored,
        *(f"{each or 'A problem'} held off" for each in state.suppressed),
        *(
            f"Restraining {each.impulse or 'an impulse'}, {count(each.turns, 'turn')}"
            for each in state.restrained
        ),
    ]


@lru_cache(maxsize=8)
def _strip(state: State) -> Markup:
    rating, points = state.rating, state.points or 0
    name = "Willpower" if rating is None else f"Willpower {rating} · {RATING_NAMES[rating]}"
    label = h.fragment[
        h.span[h.small[name], marks(rating or 0, rating or 0)],
        h.span(data_testid="will")[h.small[tally(state)], marks(points, rating or 0, "box")],
    ]
    clock = f"Scene {state.scene} · Turn {state.turn}" + " · spent" * state.spent_this_turn
    running = [h.b(".warning")[each] for each in conditions(state)] + [
        h.b[each] for each in effects(state)
    ]
    return Markup(
        h.fragment[
            h.div(".strip")[
                button(Markup(label) + unseen("Spend or regain"), show("will"), "willpower")
            ],
            h.div(".strip")[
                h.p(".clock")[h.span[clock], running],
                button(
                    "Next turn", next_turn(), "snug accent" if state.spent_this_turn else "snug"
                ),
                button("Next scene", let_pass("next_scene"), "snug"),
            ],
        ]
    )


def next_turn() -> Do:
    return let_pass("next_turn")


@action
def let_pass(tab: Tab, kind: Kind) -> None:
    running = effects(tab.session.character(Character).state)
    occasions.apply(tab.session, Occasion(kind=kind), [tab.session.character(Character)])
    state = tab.session.character(Character).state
    tab.announcement = f"Scene {state.scene}, turn {state.turn}."
    if kind == "next_scene":
        tab.say(f"Scene {state.scene}." + " Every effect has ended." * bool(running))
