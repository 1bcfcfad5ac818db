"""Writing a character's Passions."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from unshakable.core.errors import Malformed
from unshakable.games.reign.play import sheet
from unshakable.games.reign.rules.will import PASSIONS, PassionKind, full_slots
from unshakable.games.reign.screens.roll import playing
from unshakable.shell.actions import action, finish
from unshakable.shell.game import Dialog
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import hint, unseen
from unshakable.storage.steps import Do

_EXAMPLES: dict[PassionKind, str] = {
    "mission": "A goal to accomplish",
    "duty": "Something to sacrifice for",
    "craving": "A desire to deny",
}

Held = Mapping[PassionKind, tuple[str, bool]]


def fields(tab: Tab, held: Held) -> Node:
    def field(kind: PassionKind) -> Node:
        text, full = held.get(kind, ("", False))
        return h.div(".row.ends")[
            forms.text(tab, kind.title(), kind, text, _EXAMPLES[kind]),
            forms.tick(tab, [unseen(f"{kind.title()} "), "has a point"], f"{kind}-full", full),
        ]

    advice = "Each Passion that you write holds one point of Will. Leave the others blank."
    return [hint(advice), [field(kind) for kind in PASSIONS]]


def written(tab: Tab, held: Held) -> sheet.Written:
    found = []
    for kind in PASSIONS:
        text, full = held.get(kind, ("", False))
        text, full = tab.entered(kind, text), forms.is_ticked(tab, f"{kind}-full", full)
        if text.strip():
            found.append((kind, text, full))
        elif full and kind not in held:
            raise Malformed(f"The {kind.title()} has a point, but is not written.")
    return found


def dialog(tab: Tab) -> Dialog:
    if tab.route.detail == "mission":
        field = forms.text(tab, "The next Mission", "next", example=_EXAMPLES["mission"])
        body = [hint("The point that you earned stays."), field]
        return Dialog("The next Mission", forms.form(finish(_next_mission()), body, submit="Save"))
    return Dialog("Passions", forms.form(finish(_save()), fields(tab, _held(tab)), submit="Save"))


@action
def _save(tab: Tab) -> Do:
    return sheet.set_passions(tab.character.id, written(tab, _held(tab)))


@action
def _next_mission(tab: Tab) -> Do:
    if not (text := tab.entered("next")).strip():
        raise Malformed("The Mission is missing.")
    held = [
        (kind, text if kind == "mission" else was, full) for kind, (was, full) in _held(tab).items()
    ]
    return sheet.set_passions(tab.character.id, held)


def _held(tab: Tab) -> Held:
    passions = playing(tab).passions
    return {each.kind: (each.text, each.kind in full_slots(passions)) for each in passions}
