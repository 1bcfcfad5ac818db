"""The keypad for Scarterra's real dice: on the Roll screen, or for any roll of a seat."""

from unshakable.core.refusal import Refused
from unshakable.games.scarterra.play.fighter import own_seat, setup_for, spend_of
from unshakable.games.scarterra.rules.pool import pool
from unshakable.games.scarterra.screens import seat
from unshakable.games.scarterra.screens.roll import attempt_of, coming, coming_of, playing
from unshakable.shell.game import Dialog
from unshakable.shell.screens.seat import shown
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.keypad import ENTERED, keypad
from unshakable.table import throws


def dialog(tab: Tab) -> Dialog:
    title = "Real dice"
    if seat_id := tab.route.detail:
        now = own_seat(tab.session, shown(tab).id, seat_id)
        if (due := seat.due(tab, now)) is None:
            raise Refused("No roll is due.")
        character, setup = now.character, setup_for(now, due.step, due.attack)
        roll = coming_of(tab, character, setup, spend_of(tab.session, now, due.step, due.attack))
        do, cast = due.roll(ENTERED, False), due.cast and due.cast(ENTERED)
        title += f": {due.step}" if due.step else ""
    else:
        character, setup, roll = playing(tab), playing(tab).setup, coming(tab)
        do = throws.roll(roll.spend, ENTERED)
        cast = throws.roll(roll.spend, ENTERED, "", True) if character.as_a_spell(setup) else None
    dice = pool(character.state, attempt_of(tab, character, setup)).dice
    advice = f"Throw {dice} and tap their faces." if dice else "No dice are left to throw."
    return keypad(tab, title, advice, dice, do, roll.spend_note, cast)
