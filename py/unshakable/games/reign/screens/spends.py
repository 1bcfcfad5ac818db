"""Buttons that spend Will, and ask which slot pays if more than one could."""

from collections.abc import Callable

from htpy import Node

from unshakable.core.refusal import Refused, why_not
from unshakable.games.reign.play import rerolls
from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.play.roll import ReignRoll
from unshakable.games.reign.rules import will
from unshakable.games.reign.rules.pool import Attempt, ignoring_penalties
from unshakable.shell.actions import arm, ask, show
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import PIP, button
from unshakable.storage.steps import Do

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


def reroll_from(roll: ReignRoll, slot: str) -> Do:
    """The dice come from wherever the first throw's did."""
    if roll.sources[-1].kind == "real":
        return show("dice", f"reroll.{roll.id}.{slot}")
    return rerolls.reroll(roll.id, slot)


def reroll_button(
    tab: Tab, character: ReignCharacter, roll: ReignRoll, did_its_job: bool, note: str = ""
) -> Node:
    if not (character.passions or character.role == "called"):
        return None
    refusal = why_not(rerolls.rerollable, tab.session, roll.id)
    do = from_a_slot(
        character,
        "Reroll",
        lambda slot: reroll_from(roll, slot),
        REROLL_WARNING if did_its_job else "",
    )
    return button(
        PIP + "Reroll", do, "spend" + (" calm" if did_its_job else ""), refusal=refusal, note=note
    )


def cannot_ignore(character: ReignCharacter, attempt: Attempt) -> Refused | None:
    return why_not(ignoring_penalties, attempt) or why_not(will.payable, character.passions)


def armed_slot(tab: Tab, character: ReignCharacter, attempt: Attempt, seat_id: str = "") -> str:
    """The slot that will pay for Ignore penalties, while it is full and would buy something."""
    slot = tab.spend(seat_id)
    payable = slot in will.full_slots(character.passions)
    return slot if payable and not cannot_ignore(character, attempt) else ""


def ignore_button(tab: Tab, character: ReignCharacter, attempt: Attempt, seat_id: str = "") -> Node:
    """Absent unless there is a penalty to ignore."""
    if not character.passions or why_not(ignoring_penalties, attempt):
        return None
    slot = armed_slot(tab, character, attempt, seat_id)
    do = (
        arm("", seat_id)
        if slot
        else from_a_slot(character, "Ignore penalties", lambda each: arm(each, seat_id))
    )
    refusal = cannot_ignore(character, attempt)
    return button(PIP + "Ignore penalties", do, "spend", refusal=refusal, pressed=bool(slot))
