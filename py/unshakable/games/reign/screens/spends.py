"""Buttons that spend Will, and ask which slot pays if more than one could."""

from collections.abc import Callable
from functools import partial

import htpy as h
from htpy import Node

from unshakable.core.frozen import narrow
from unshakable.core.refusal import why_not
from unshakable.games.reign.play import rerolls
from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.play.roll import ReignRoll
from unshakable.games.reign.rules import will
from unshakable.games.reign.rules.pool import Attempt, ignoring_penalties
from unshakable.shell.actions import ask, show
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import PIP, button
from unshakable.storage.steps import Do
from unshakable.table.rolls import HeldRoll

REROLL_WARNING = (
    "This roll did its job. The second result will stand even if it is worse, and Undo cannot "
    "bring the first one back."
)


def from_a_slot(
    character: ReignCharacter, spend: str, do: Callable[[str], Do], warning: str = ""
) -> Do:
    """With several full slots, or a `warning` to read first, the player is asked."""
    slots = will.full_slots(character.passions)
    if len(slots) < 2 and not (warning and slots):
        return do(slots[0] if slots else "")
    answers = [(f"Pay from {slot.title()}", do(slot)) for slot in slots]
    return ask(spend, warning or "Which slot pays?", answers)


def offer(effect: Node, spend: Node) -> Node:
    """Each spend in a round has this one form: what it would do, and its button."""
    return h.div(".row.offer")[h.p(".preview")[effect, "."], spend]


def reroll_from(roll: ReignRoll, slot: str) -> Do:
    """The dice come from wherever the first throw's did."""
    if roll.sources[-1].kind == "real":
        return show("dice", f"reroll.{roll.id}.{slot}")
    return rerolls.reroll(roll.id, slot)


def reroll_button(tab: Tab, held: HeldRoll) -> Node:
    character, roll = narrow(ReignCharacter, held.character), narrow(ReignRoll, held.roll)
    has_will = character.passions or character.role == "called"
    if not has_will or rerolls.is_old(held):
        return None
    refusal, worked = why_not(rerolls.rerollable, tab.session, roll.id), rerolls.did_its_job(held)
    warning = REROLL_WARNING if worked else ""
    do = from_a_slot(character, "Reroll", partial(reroll_from, roll), warning)
    return button(PIP + "Reroll", do, "spend calm" if worked else "spend", refusal=refusal)


def ignore_button(
    character: ReignCharacter, attempt: Attempt, slot: str, arm: Callable[[str], Do]
) -> Node:
    """Absent unless there is a penalty to ignore. `slot` is the one that is to pay, if any."""
    if not character.passions or why_not(ignoring_penalties, attempt):
        return None
    do = arm("") if slot else from_a_slot(character, "Ignore penalties", arm)
    refusal = character.cannot_ignore(attempt)
    return button(PIP + "Ignore penalties", do, "spend", refusal=refusal, pressed=bool(slot))
