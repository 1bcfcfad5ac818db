"""The health track and the fatigue steps."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.app.scarterra import standing
from unshakable.app.scarterra.character import Character
from unshakable.app.scarterra.setup import Setup
from unshakable.core.refusal import why_not
from unshakable.core.words import count
from unshakable.games.scarterra.rules import fatigue
from unshakable.games.scarterra.rules.health import DICE_LOST, WORST_FIRST, Damage, Health, Track
from unshakable.games.scarterra.rules.state import DROPPED, State
from unshakable.ui import sheet
from unshakable.ui.actions import action
from unshakable.ui.parts import button, card, choice, hint, row, stepper
from unshakable.ui.scarterra.will import take
from unshakable.ui.tab import Tab

_NEXT: dict[Damage | None, Damage | None] = {
    None: "bashing",
    "bashing": "lethal",
    "lethal": "aggravated",
    "aggravated": None,
}


def screen(tab: Tab) -> Node:
    state = tab.session.character(Character).state
    return sheet.page("wounds", _health(state.health), _fatigue(state))


def _health(health: Health) -> Node:
    costs = [f"−{lost}" if lost else "0" for lost in DICE_LOST[health.track]] + ["out"]
    marks: list[Damage | None] = [*health.marks, *[None] * health.boxes]
    boxes = [
        button(
            Markup(h.span(class_=["box", mark])),
            change_box(mark, _NEXT[mark]),
            name=f"Box {n}, {cost}: {mark or 'empty'}",
            note=cost,
        )
        for n, (mark, cost) in enumerate(zip(marks, costs, strict=False), 1)
    ]
    kinds = [
        stepper(kind.title(), getattr(health, kind), change_box(kind, None), suffer(kind))
        for kind in WORST_FIRST[::-1]
    ]
    tracks = ((track.title(), change_track(track), track == health.track) for track in DICE_LOST)
    title = (
        "Dead"
        if health.dead
        else "Incapacitated"
        if health.incapacitated
        else f"Health: −{count(health.dice_lost, 'die', 'dice')}"
        if health.dice_lost
        else "Health"
    )
    return card(
        title,
        h.div(".keys", role="group", aria_label="Health track")[boxes],
        hint("Add damage or heal it below, or tap a box to change it."),
        h.div(".traits")[kinds],
        choice("Kind of character", tracks),
        rule="health",
    )


def _fatigue(state: State) -> Node:
    names = ["Fresh", *(f"−{n}" for n in range(1, DROPPED)), "Out"]
    steps = ((name, set_fatigue(n), n == state.fatigue) for n, name in enumerate(names))
    return card(
        "Fatigue",
        choice("Fatigue", steps, "keys"),
        row(
            button(
                "Fatigue check",
                set_up_check(),
                "accent",
                note=f"Difficulty {fatigue.check_difficulty(state)}",
            ),
            button(
                "Rest",
                take("rest", True, ""),
                refusal=why_not(fatigue.rest, state),
                note="Clears fatigue",
            ),
        ),
        rule="fatigue",
    )


@action
def suffer(tab: Tab, damage: Damage) -> None:
    standing.suffer(tab.session, damage)


@action
def change_box(tab: Tab, old: Damage | None, new: Damage | None) -> None:
    standing.change_box(tab.session, old, new)


@action
def change_track(tab: Tab, track: Track) -> None:
    standing.change_track(tab.session, track)


@action
def set_fatigue(tab: Tab, failures: int) -> None:
    standing.set_fatigue(tab.session, failures)


@action
def set_up_check(tab: Tab) -> None:
    tab.session.keep(tab.session.character(Character).but(setup=Setup(kind="fatigue")))
    tab.go("roll")
