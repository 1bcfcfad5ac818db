"""REIGN on the Table screen: its characters at a glance."""

import htpy as h
from htpy import Node

from unshakable.core.character import Character
from unshakable.games.reign.rules.will import PASSIONS
from unshakable.shell.actions import action
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.storage.steps import Do
from unshakable.table import awards, party


def tools(tab: Tab) -> Node:
    """REIGN has nothing that passes for a whole party at once."""
    return None


def quick_opponents(tab: Tab) -> Node:
    return None


def clock_of(character: Character) -> str:
    return ""


def can_be_left_out() -> bool:
    return False


def award(tab: Tab, who: str) -> tuple[Node, Do]:
    """Of the Passions that the player is known to hold, one with room is proposed."""
    slots = party.card_of(tab.session, who).slots
    full = {kind for kind, note in slots.items() if note.full}
    passions = {str(kind): kind.title() for kind in PASSIONS if kind in slots}
    passions = passions or {kind: kind.title() for kind in PASSIONS}
    proposed = min(passions, key=lambda kind: kind in full)
    is_full = tab.entered(f"passion-{who}", proposed) in full
    fields = [
        forms.one_of(tab, "Passion", f"passion-{who}", passions, proposed),
        is_full and h.p(".warning")["That Passion already holds its point, so this gives none."],
        forms.text(tab, "What for", "reason", example="holding the gate"),
    ]
    return fields, _give(who, proposed)


@action
def _give(tab: Tab, who: str, proposed: str) -> Do:
    terms = {"passion": tab.entered(f"passion-{who}", proposed), "reason": tab.entered("reason")}
    return awards.award("reign", terms, who)
