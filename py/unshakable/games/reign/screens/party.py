"""REIGN on the Table screen: its characters at a glance."""

from htpy import Node

from unshakable.core.character import Character
from unshakable.games.reign.rules.will import PASSIONS
from unshakable.shell.actions import action
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.storage.steps import Do
from unshakable.table import calls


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
    here, known = tab.session.anyone(who), tab.session.phone.party.get(who)
    notes = here.card.notes if here else known.card.notes if known else ()
    held = {e: note for note in notes for e in PASSIONS if note.lstrip("◆◇ ").startswith(e.title())}
    passions = {str(kind): kind.title() for kind in held or PASSIONS}
    proposed = min(passions, key=lambda kind: f"◆ {kind.title()}" in " ".join(notes))
    fields = [
        forms.one_of(tab, "Passion", f"passion-{who}", passions, proposed),
        forms.text(tab, "What for", "reason", example="holding the gate"),
    ]
    return fields, _give(who, proposed)


@action
def _give(tab: Tab, who: str, proposed: str) -> Do:
    terms = {"passion": tab.entered(f"passion-{who}", proposed), "reason": tab.entered("reason")}
    return calls.award("reign", terms, who)
