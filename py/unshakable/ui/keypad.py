"""Real dice, tapped in or typed."""

import htpy as h
from htpy import Node

from unshakable.core import typed
from unshakable.core.d10 import FACES
from unshakable.core.errors import Malformed
from unshakable.ui import forms
from unshakable.ui.actions import Do, action
from unshakable.ui.dice import die
from unshakable.ui.parts import Dialog, button, hint
from unshakable.ui.tab import Tab


def keypad(tab: Tab, title: str, advice: str, wanted: int, done: Do, extra: Node = None) -> Dialog:
    """`wanted` is how many dice are expected, or 0 if any number will do."""
    faces = _so_far(tab)
    blanks = [h.span(".die.blank")] * (wanted - len(faces))
    body = [
        hint(advice),
        h.div(".dice.tray")[[die(face) for face in faces], blanks],
        h.div(".keys", role="group", aria_label="Faces")[
            [button(str(face), add(face)) for face in FACES]
        ],
        forms.form(done, forms.text(tab, "Or type them", "dice", example="3 3 7 0, or 2x10")),
    ]
    return Dialog(
        title, body, [button("Take one back", take_back()), extra, button("Done", done, "primary")]
    )


def entered(tab: Tab) -> tuple[int, ...]:
    return typed.dice(tab.entered("dice"))


@action
def add(tab: Tab, face: int) -> None:
    tab.drafts["dice"] = f"{tab.entered('dice').rstrip()} {face}".lstrip()
    tab.announcement = f"Die {len(_so_far(tab))} is {face}."


@action
def take_back(tab: Tab) -> None:
    tab.drafts["dice"] = " ".join(tab.entered("dice").split()[:-1])


def _so_far(tab: Tab) -> tuple[int, ...]:
    try:
        return entered(tab)
    except Malformed:
        return ()
