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


def turns(who: str, state: State) -> list[Markup]:
    return [
        button(
            "Next turn",
            let_pass([who], {"kind": "next_turn"}),
            "snug accent" if state.spent_this_turn else "snug quiet",
        ),
        button("Next scene", let_pass([who], {"kind": "next_scene"}), "snug quiet"),
    ]


@lru_cache(maxsize=8)
def strip_of(who: str, state: State) -> Markup:
    rating, points = state.rating, state.points or 0
    name = "Willpower" if rating is None else f"Willpower {rating} · {RATING_NAMES[rating]}"
    label = h.fragment[
        h.span[h.small[name], marks(points, rating or 0)],
        h.b(".tally", data_testid="will")[tally(state)],
    ]
    running = [h.b(".warning")[each, _UNTIL.get(each)] for each in conditions(state)]
    running += [h.b[each] for each in effects(state).values()]
    now, way_out = clock(state), _way_out(who, state)
    return Markup(
        h.fragment[
            h.div(".strip")[
                button(Markup(label) + unseen("Spend or regain"), show("will"), "willpower")
            ],
            bool(now or running or way_out)
            and h.div(".strip")[
                h.p(".clock")[now and h.span[now], running], way_out or (now and turns(who, state))
            ],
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
