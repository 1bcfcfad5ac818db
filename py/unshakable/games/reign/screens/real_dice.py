"""The keypad for REIGN's real dice: on the Roll screen, in a seat, or for a reroll."""

from unshakable.core.frozen import narrow
from unshakable.games.reign.play import fight, fighter, rerolls
from unshakable.games.reign.play.roll import ReignRoll
from unshakable.games.reign.rules.pool import Attempt, pool
from unshakable.games.reign.screens.roll import coming, coming_of, playing
from unshakable.shell.game import Dialog
from unshakable.shell.screens.seat import shown
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.keypad import ENTERED, keypad
from unshakable.storage.steps import Do
from unshakable.table import rolls, throws

_KEPT = {"expert": "Expert Die", "master": "Master Die", "called": "die of the called shot"}


def dialog(tab: Tab) -> Dialog:
    """The route gives a seat, or else what is done to which roll, and the slot that pays."""
    what, roll_id, slot = [*tab.route.detail.split("."), "", ""][:3]
    if roll_id:
        roll = narrow(ReignRoll, rolls.held(tab.session, roll_id).roll)
        if what == "correct":
            do = rerolls.correct(roll_id, ENTERED)
            return _keypad(tab, "Enter the dice again", roll.dice.attempt, do, "", roll.aloud)
        do = rerolls.reroll(roll_id, slot, ENTERED)
        spends = f"spends {slot.title() or 'a point'}"
        return _keypad(tab, "Reroll with real dice", roll.dice.attempt, do, spends, roll.aloud)
    if what:
        seat = fighter.own_seat(tab.session, shown(tab).id, what)
        character, setup = seat.character, fighter.setup_of(seat)
        now = coming_of(character, setup, fighter.spend_of(seat))
        do = fight.roll(seat.copy.id, what, ENTERED)
    else:
        character, setup, now = playing(tab), playing(tab).setup, coming(tab)
        do = throws.roll(now.spend, ENTERED)
    return _keypad(tab, "Real dice", character.attempt(setup, bool(now.spend)), do, now.spend_note)


def _keypad(
    tab: Tab, title: str, attempt: Attempt, do: Do, spends: str, aloud: bool = False
) -> Dialog:
    if aloud:
        return keypad(tab, title, "Tap the dice of each set, or none for no set.", 0, do, spends)
    dice = pool(attempt)
    aside = f" Leave out the {_KEPT[dice.kept]}." if dice.kept else ""
    if dice.kept == "master":
        aside += " With no set, enter one die for it to pair with."
    advice = (
        f"Throw {dice.thrown} and tap their faces. The sets alone are enough, as in 2x10.{aside}"
    )
    return keypad(tab, title, advice, dice.thrown, do, spends)
