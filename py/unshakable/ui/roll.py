"""The Roll screen's controls, where they are the same in both games."""

from collections.abc import Callable
from typing import Any

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.app.games import part
from unshakable.app.record import AnyRecord
from unshakable.core.refusal import Refused
from unshakable.ui.actions import action, go, show
from unshakable.ui.parts import button, icon, named, stepper
from unshakable.ui.tab import Tab

_TURNOVER = {"revision", "rolls", "shown"}


def throw(tab: Tab, setup: Any = None, faces: tuple[int, ...] | None = None) -> None:
    game = tab.session.record.game
    part("app", game, "rolling").roll(tab.session, setup, faces)
    announce(tab)
    tab.done()
    tab.go("roll")


def announce(tab: Tab) -> None:
    record = tab.session.record
    tab.announcement = part("ui", record.game, "result").said(record)
    tab.to_top = True


@action
def roll(tab: Tab) -> None:
    throw(tab)


@action
def repeat(tab: Tab, setup_json: str) -> None:
    throw(tab, type(tab.session.record.setup).model_validate_json(setup_json))


@action
def set_up(tab: Tab, field: str, value: object) -> None:
    record = tab.session.record
    tab.session.keep(record.but(setup=record.setup.changing(field, value)))


@action
def step_dice(tab: Tab, change: int) -> None:
    record = tab.session.record
    tab.session.keep(record.but(setup=record.setup.stepped(change, not record.is_guest)))


@action
def leave_prompt(tab: Tab) -> None:
    tab.session.keep(tab.session.record.but(prompt=None, answering=None))


def play(tab: Tab, result: Node, controls: Callable[[], Node]) -> Node:
    """Rolling again changes only the result, so the controls are kept until their basis does."""
    fields = tab.session.record.__dict__
    basis = [tab.session.phone.options, *(fields[name] for name in fields if name not in _TURNOVER)]
    if tab.controls[0] != basis:
        tab.controls = basis, Markup(h.div(".controls")[controls()])
    return h.div(".play")[result, tab.controls[1]]


def shortcuts(record: AnyRecord, first: Node, label: Callable[[Any], tuple[str, str]]) -> Node:
    """Saved and recent rolls. `label` gives a name, and the pool as the sheet now has it."""
    chips = []
    for setup in (*record.saved, *record.recent):
        name, pool = label(setup)
        do = repeat(setup.model_dump_json(exclude_defaults=True))
        chips.append(button(f"{'★' if setup.name else '↻'} {name}", do, "chip", note=pool))
    traits = not record.is_guest and button("Traits", go("sheet"), "chip accent")
    none = not chips and h.small(".hint")["Recent rolls appear here."]
    return h.div(".shortcuts")[
        first, h.div(".chips", role="group", aria_label="Shortcuts")[traits, chips, none]
    ]


def prompt(record: AnyRecord, *controls: Node) -> Node:
    return (
        record.prompt
        and h.div(".prompt")[
            h.p["Your reply"],
            controls,
            button(icon("close"), leave_prompt(), "quiet", name="Do not reply"),
        ]
    )


def steppers(dice: str | int, difficulty: Node) -> Node:
    more = button(icon("more") + Markup(h.small["More"]), show("more"), "captioned")
    return h.div(".steppers")[stepper("Dice", dice, step_dice(-1), step_dice(1)), difficulty, more]


def launch(spend: Node, refusal: Refused | None, thrown: str) -> Node:
    """The row under the thumb."""
    real = button(
        icon("keypad") + Markup(h.small["Real dice"]),
        show("dice"),
        "quiet framed captioned",
        refusal=refusal,
        name="Tap in real dice",
    )
    return h.div(".launch")[spend, real, roll_button(refusal, thrown)]


def roll_button(refusal: Refused | None, thrown: str = "") -> Markup:
    return button("Roll", roll(), "primary big", refusal=refusal, name="Roll", note=thrown)


def odds_line(content: Node, spend: Node = None) -> Node:
    """The whole line takes a tap, and its button is the way in for the keyboard."""
    chart = button(icon("chart"), show("odds"), "quiet", name="Chart of the odds")
    return h.div(".odds", data_do=show("odds"))[h.div[content], h.p[chart, spend]]


def pool_words(name: str, pool: str) -> Node:
    return h.p(".pool")[name and [named(name), ": "], pool]
