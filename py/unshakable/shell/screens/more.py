"""The parts of the More dialog that are the same in both games."""

from functools import partial

from htpy import Node

from unshakable.core.d10 import MOST_DICE
from unshakable.core.setup import Setup
from unshakable.shell.actions import close, finish, show
from unshakable.shell.game import Dialog
from unshakable.shell.screens.roll import Change
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import button, counter, hint, row, titled
from unshakable.table import setups
from unshakable.table.sheet import rename


def rulings(setup: Setup, change: Change) -> Node:
    return titled(
        "The GM's ruling, in dice",
        row(
            counter("Bonus", setup.bonus, 0, MOST_DICE, partial(change, "bonus")),
            counter("Penalty", setup.penalty, 0, MOST_DICE, partial(change, "penalty")),
        ),
    )


def more_dialog(tab: Tab, controls: Node) -> Dialog:
    character = tab.character
    save, save_spell = (
        finish(forms.taking(partial(setups.save_roll, cast), "name")) for cast in (False, True)
    )
    live = forms.saving(partial(rename, character.id), "as")
    return Dialog(
        "The coming roll",
        [
            controls,
            row(
                button("Start afresh", setups.start_afresh(), note="Plain dice"),
                button("Have it witnessed", show("witness"), note="A friend throws"),
            ),
            character.is_guest
            and forms.text(tab, "Roll as", "as", character.name, "Captain", live),
            forms.form(
                save, forms.text(tab, "Keep this roll under a name", "name"), submit="Save it"
            ),
            character.as_a_spell(character.setup) and button("Save it as a spell", save_spell),
        ],
        [hint(tab.screens.roll.coming(tab).pool), button("Done", close(), "primary")],
    )
