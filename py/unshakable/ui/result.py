"""The card that shows a roll, in either game."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.app import replies
from unshakable.app.record import AnyRecord, Prompt
from unshakable.app.stamp import Stamp
from unshakable.ui.actions import action
from unshakable.ui.parts import button, empty, hint, named, row
from unshakable.ui.sharing import share_roll
from unshakable.ui.tab import Tab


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
    facts.append("a roll before it was voided" * roll.after_void)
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


def replying(prompt: Prompt) -> Node:
    """In place of the last result, whose buttons would act on the wrong roll."""
    return empty(prompt.text, "Check your pool below, and roll.")
