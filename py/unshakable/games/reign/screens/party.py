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
    passions = {str(kind): kind.title() for kind in PASSIONS}
    fields = [
        forms.one_of(tab, "For living up to the", "passion", passions, "duty"),
        forms.text(tab, "What for", "reason", example="holding the gate"),
    ]
    return fields, _give(who)


@action
def _give(tab: Tab, who: str) -> Do:
    terms = {"passion": tab.entered("passion", "duty"), "reason": tab.entered("reason")}
    return calls.award("reign", terms, who)
