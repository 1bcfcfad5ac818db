"""Real damage dice, thrown along with an attack on another phone so that it need not come back."""

from collections.abc import Sequence

from unshakable.core.refusal import Refused
from unshakable.core.words import count
from unshakable.games.scarterra.play import fight
from unshakable.games.scarterra.play.fighter import (
    OwnSeat,
    damage_ahead,
    own_seat,
    pool_for,
    spend_of,
)
from unshakable.games.scarterra.rules.attack import step_result
from unshakable.games.scarterra.screens import DAMAGE
from unshakable.shell.actions import action, finish
from unshakable.shell.game import Dialog
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.keypad import ENTERED, keypad
from unshakable.shell.widgets.parts import button
from unshakable.storage.steps import Do, refusal_of


def attack(now: OwnSeat, target: str, dice: fight.Dice, through: bool) -> Do:
    if dice is None:
        return fight.attack(now.copy.id, now.seat.id, target, dice, through)
    return _by_hand(now.copy.id, now.seat.id, target, dice)


@action
def _by_hand(
    tab: Tab, encounter_id: str, seat_id: str, target: str, dice: Sequence[int] | int
) -> Do | None:
    """Nothing is saved until the damage is in too, so the two can only leave together."""
    now = own_seat(tab.session, encounter_id, seat_id)
    spend = spend_of(tab.session, now, "attack", None)
    alone = fight.attack(encounter_id, seat_id, target, dice, isinstance(dice, int))
    if isinstance(dice, int):
        successes = dice
    else:
        pool = pool_for(tab.session, now, "attack").but(bought=bool(spend))
        successes = step_result("attack", pool, dice).successes
    is_in_the_chat = target not in now.copy.mine and not tab.carries(now.copy)
    if not (successes and is_in_the_chat and now.harm_to(target).defended):
        return alone
    both = fight.attack(encounter_id, seat_id, target, dice, True, ENTERED)
    wanted = damage_ahead(now, target, successes)
    tab.done()
    tab.open(DAMAGE)
    tab.drafts.update(dice="", alone=alone, both=both, wanted=str(wanted), spend=spend)
    tab.typed_in.add("alone")  # So that it outlasts a reload.
    return None


def dialog(tab: Tab) -> Dialog:
    if not tab.entered("both"):
        raise Refused("No attack has been entered.")
    wanted = forms.entered_number(tab, "wanted", 0)
    advice = (
        f"Throw {count(wanted, 'die', 'dice')} for its damage now, to save two messages. "
        "Each success of the defence will take one of them away, at random."
    )
    spends = "spends a point" if tab.entered("spend") else ""
    both, alone = Do(tab.entered("both")), Do(tab.entered("alone"))
    dice = keypad(tab, "Real dice: damage", advice, wanted, both, spends)
    note = "Enter the attack alone" + (f", which {spends}" if spends else "")
    wait = button("Wait for the defence", finish(alone), note=note)
    # The attack's dice have landed, so closing this does not take them back.
    leave = None if refusal_of(tab.session, alone) else finish(alone)
    return dice._replace(body=[dice.body, wait], leave=leave)
