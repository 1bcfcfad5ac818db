"""Real dice, tapped in or typed."""

import json

import htpy as h
from htpy import Node

from unshakable.core.d10 import FACES, MOST_DICE
from unshakable.core.errors import Malformed
from unshakable.readers import typed
from unshakable.shell.actions import action, finish
from unshakable.shell.game import Dialog
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.dice import die
from unshakable.shell.widgets.parts import button, hint
from unshakable.storage.steps import Do

ENTERED = [0]
"""Stands in a step for the faces that will have been entered. No die has this one."""


def keypad(
    tab: Tab,
    title: str,
    advice: str,
    wanted: int,
    step: Do,
    spends: str = "",
    cast: Do | None = None,
) -> Dialog:
    """`spends` says what Done will cost. `cast` takes the same dice as a spell."""
    faces = _so_far(tab)
    blanks = [h.span(".die.blank")] * (wanted - len(faces))
    done = finish(_enter(step, not wanted))
    body: Node = [
        hint(advice),
        h.div(".dice.tray")[[die(face) for face in faces], blanks],
        h.div(".keys", role="group", aria_label="Faces")[
            [button(str(face), add(face), "quick") for face in FACES]
        ],
        forms.form(done, forms.text(tab, "Or type them", "dice", "", "3 3 7 0", forms.REDRAW)),
    ]
    kind = "primary spends" if spends else "primary"
    footer = [
        button("Take one back", take_back(), "quick"),
        cast
        and button("Cast", finish(_enter(cast, not wanted)), "accent", name="Cast", note=spends),
        button("Done", done, kind, name="Done", note=spends),
    ]
    return Dialog(title, body, footer)


@action
def _enter(tab: Tab, step: Do, may_be_none: bool) -> Do:
    text = tab.entered("dice")
    faces = [] if may_be_none and not text.strip() else typed.dice(text)
    return Do(json.dumps([faces if each == ENTERED else each for each in json.loads(step)]))


@action
def add(tab: Tab, face: int) -> None:
    if len(faces := (*_entered(tab), face)) > MOST_DICE:
        raise Malformed(f"No pool has more than {MOST_DICE} dice.")
    _write(tab, faces)
    tab.announcement = f"Die {len(faces)} is {face}."


@action
def take_back(tab: Tab) -> None:
    try:
        _write(tab, _entered(tab)[:-1])
    except Malformed:
        tab.drafts["dice"] = " ".join(tab.entered("dice").replace(",", " ").split()[:-1])


def _write(tab: Tab, faces: tuple[int, ...]) -> None:
    tab.drafts["dice"] = " ".join(map(str, faces))


def _entered(tab: Tab) -> tuple[int, ...]:
    return typed.dice(text) if (text := tab.entered("dice")).strip() else ()


def _so_far(tab: Tab) -> tuple[int, ...]:
    try:
        return _entered(tab)
    except Malformed:
        return ()
