"""Writing a character's Passions."""

import htpy as h
from htpy import Node

from unshakable.app.reign import sheet
from unshakable.app.reign.character import Character
from unshakable.core.errors import Malformed
from unshakable.games.reign.rules.will import KINDS, Kind, Passions, full_slots
from unshakable.ui import forms
from unshakable.ui.actions import action
from unshakable.ui.parts import Dialog, hint, unseen
from unshakable.ui.tab import Tab

_EXAMPLES: dict[Kind, str] = {
    "mission": "A goal to accomplish",
    "duty": "Something to sacrifice for",
    "craving": "A desire to deny",
}


def fields(tab: Tab, held: Passions) -> Node:
    texts = {each.kind: each.text for each in held}
    return [
        hint("Each Passion that you write holds one point of Will. Leave the others blank."),
        [
            h.div(".row.ends")[
                forms.text(tab, kind.title(), kind, texts.get(kind, ""), _EXAMPLES[kind]),
                forms.tick(
                    tab,
                    [unseen(f"{kind.title()} is "), "full"],
                    f"{kind}-full",
                    kind in full_slots(held),
                ),
            ]
            for kind in KINDS
        ],
    ]


def written(tab: Tab, held: Passions) -> Passions:
    texts = {each.kind: each.text for each in held}
    found = {}
    for kind in KINDS:
        full = forms.is_ticked(tab, f"{kind}-full", kind in full_slots(held))
        if (text := tab.entered(kind, texts.get(kind, ""))).strip():
            found[kind] = text, full
        elif full and kind not in texts:
            raise Malformed(f"The {kind.title()} is marked full, but is not written.")
    return sheet.passions(found)


def dialog(tab: Tab) -> Dialog:
    held = tab.session.character(Character).passions
    return Dialog("Passions", forms.form(save(), fields(tab, held), submit="Save"))


@action
def save(tab: Tab) -> None:
    sheet.set_passions(tab.session, written(tab, tab.session.character(Character).passions))
    tab.done()
