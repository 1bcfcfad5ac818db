"""Willpower and the turn, always in view."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from unshakable.games.scarterra.play.clock import let_pass
from unshakable.games.scarterra.play.conditions import conditions, effects, tally
from unshakable.games.scarterra.rules.state import RATING_NAMES, State
from unshakable.shell.actions import go, show
from unshakable.shell.widgets.parts import button, marks, unseen

_UNTIL = {"Listless": " until a point is regained"}


def clock(state: State) -> str:
    """Blank unless something lasts until the next turn or scene."""
    if not (state.spent_this_turn or effects(state)):
        return ""
    spent = " · point spent" if state.spent_this_turn else ""
    return f"Scene {state.scene} · Turn {state.turn}{spent}"


def next_turn(who: str, state: State) -> Markup:
    kind = "snug accent" if state.spent_this_turn else "snug quiet"
    return button("Next turn", let_pass([who], {"kind": "next_turn"}), kind)


def next_scene(who: str) -> Markup:
    return button("Next scene", let_pass([who], {"kind": "next_scene"}), "snug quiet")


@lru_cache(maxsize=8)
def strip_of(who: str, state: State) -> Markup:
    """One row. The turn takes the place of the rating's name, beside what would end it."""
    rating, points = state.rating, state.points or 0
    name = "Willpower" if rating is None else f"Willpower {rating} · {RATING_NAMES[rating]}"
    running = [h.b(".warning")[each, _UNTIL.get(each)] for each in conditions(state)]
    running += [h.b[each] for each in effects(state).values()]
    now = clock(state)
    label = h.fragment[
        unseen(name) if now else h.small[name],
        bool(now or running) and h.small(".clock")[now and h.span[now], running],
        h.span[marks(points, rating or 0), h.b(".tally", data_testid="will")[tally(state)]],
    ]
    is_of_the_turn = state.spent_this_turn or state.pain_ignored or state.restrained
    onward = now and (next_turn(who, state) if is_of_the_turn else next_scene(who))
    return Markup(
        h.div(".strip.willing")[
            button(Markup(label) + unseen("Spend or regain"), show("will"), "willpower"),
            _way_out(who, state) or onward,
        ]
    )


def _way_out(who: str, state: State) -> Markup | None:
    """Someone who cannot act is shown what would change that, in place of the turns."""
    if state.in_coma and not state.health.dead:
        return button("Wake or die", show("will"), "snug accent")
    if state.down == "Unconscious":
        return button("Rest to wake", let_pass([who], {"kind": "rest"}), "snug accent")
    if state.health.incapacitated and not state.spent_this_turn:
        return button("Heal a box", go("wounds"), "snug accent")
    return None
