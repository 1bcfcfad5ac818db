"""The parts of the Roll screen that are the same in both games."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.app import replies
from unshakable.app.games import part
from unshakable.app.record import AnyRecord
from unshakable.app.stamp import Stamp
from unshakable.rules.refusal import Refused
from unshakable.ui.actions import action, go, show
from unshakable.ui.parts import button, empty, hint, icon, named, row, stepper
from unshakable.ui.sharing import share_roll
from unshakable.ui.tab import Tab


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
    setup = part("app", record.game, "setup").with_dice(record.setup, record.sheet, change)
    tab.session.keep(record.but(setup=setup))


@action
def leave_prompt(tab: Tab) -> None:
    tab.session.keep(tab.session.record.but(prompt=None, answering=None))


@action
def cancel(tab: Tab, character_id: str, roll_id: str) -> None:
    if record := tab.session.saves.character(character_id):
        replies.cancel(tab.session, record, roll_id)
        tab.say("Cancelled. A reply to it will no longer count.")


def result_card(roll: Stamp, mine: bool, *content: Node) -> h.Element:
    """`mine` is False for a roll that came in a link."""
    who: Node = not mine and [h.b[named(roll.who or "Someone")], " · "]
    facts = [f"No. {roll.number}"]
    if not mine or roll.waiting_for or any(source.witness for source in roll.sources):
        facts.append(f"id {roll.id}")
    facts.append(roll.origin("this phone" if mine else "the player's phone"))
    facts.append("the roll before was voided" * roll.after_void)
    return h.section(
        ".card.result",
        data_testid="result",
        data_roll=f"{roll.id}.{len(roll.throws)}",
        aria_label="Result",
    )[
        h.p(".caption")[who, named(roll.what), h.small[" · ".join(filter(None, facts))]],
        content,
    ]


def verdict_line(headline: str, gloss: str, mood: str) -> h.Element:
    return h.p(
        class_=["verdict", mood, "long" if len(headline) > 14 else "wordy" * (len(headline) > 7)]
    )[h.span[headline], gloss and [" ", h.small[gloss]]]


def waiting(record: AnyRecord, roll: Stamp, details: str) -> Node:
    return result_card(
        roll,
        True,
        verdict_line(f"Waiting for {roll.waiting_for}", "", ""),
        hint(details),
        hint("Open their reply, or paste it under Menu, to take the dice."),
        row(button("Cancel", cancel(record.id, roll.id)), share_button(record, roll, "accent")),
    )


def share_button(record: AnyRecord, roll: Stamp, kind: str = "") -> Markup:
    return button("Share", share_roll(record.id, roll.id), kind)


@lru_cache(maxsize=4)
def nothing_yet(text: str) -> Markup:
    return Markup(empty("Ready when you are", text))


def shortcuts(record: AnyRecord, first: Node, label: Callable[[Any], tuple[str, str]]) -> Node:
    """Saved and recent rolls. `label` gives a name, and the pool as the sheet now has it."""
    chips = []
    for setup in (*record.saved, *record.recent):
        name, pool = label(setup)
        do = repeat(setup.model_dump_json(exclude_defaults=True))
        chips.append(button(f"{'★' if setup.name else '↻'} {name}", do, "chip", note=pool))
    traits = not record.is_guest and button("Traits", go("sheet"), "chip accent")
    none = not chips and h.small(".hint")["Recent rolls will wait here."]
    return h.div(".chips", role="group", aria_label="Shortcuts")[first, traits, chips, none]


def prompt(record: AnyRecord, *controls: Node) -> Node:
    return (
        record.prompt
        and h.div(".prompt")[
            h.p[record.prompt.text],
            controls,
            button(icon("close"), leave_prompt(), "quiet", name="Do not reply"),
        ]
    )


def steppers(dice: str | int, difficulty: Node) -> Node:
    more = button(icon("more"), show("more"), name="More")
    return h.div(".steppers")[stepper("Dice", dice, step_dice(-1), step_dice(1)), difficulty, more]


def launch(spend: Node, refusal: Refused | None) -> Node:
    """The row under the thumb."""
    real = button(
        icon("keypad"), show("dice"), "quiet framed", refusal=refusal, name="Tap in real dice"
    )
    return h.div(".launch")[spend, real, roll_button(refusal)]


def roll_button(refusal: Refused | None) -> Markup:
    return button("Roll", roll(), "primary big", refusal=refusal, name="Roll")


def odds_line(content: Node) -> Node:
    """The whole line takes a tap, and its button is the way in for the keyboard."""
    chart = button(icon("chart"), show("odds"), "quiet", name="Chart of the odds")
    return h.div(".odds", data_do=show("odds"))[h.div[content], chart]


def pool_words(name: str, pool: str) -> Node:
    return h.p(".pool")[name and [named(name), ": "], pool]
