"""The parts of the More dialog that are the same in both games."""

from collections.abc import Callable

from htpy import Node

from unshakable.app import characters
from unshakable.app.setup import BaseSetup
from unshakable.core.d10 import MOST_DICE
from unshakable.ui import forms
from unshakable.ui.actions import Do, action, close, show
from unshakable.ui.parts import Dialog, button, counter, hint, row, titled
from unshakable.ui.tab import Tab

Change = Callable[[str, object], Do]
"""The action that sets one field of a roll's setup."""


def rulings(setup: BaseSetup, change: Change) -> Node:
    return titled(
        "The GM's ruling, in dice",
        row(
            counter("Bonus", setup.bonus, 0, MOST_DICE, lambda n: change("bonus", n)),
            counter("Penalty", setup.penalty, 0, MOST_DICE, lambda n: change("penalty", n)),
        ),
    )


def more_dialog(tab: Tab, controls: Node, pool: str) -> Dialog:
    saving = forms.form(
        save(),
        forms.text(tab, "Keep this roll under a name", "name"),
        submit="Save it",
    )
    return Dialog(
        "The coming roll",
        [
            controls,
            row(
                button("Start afresh", start_afresh(), note="Plain dice"),
                button("Have it witnessed", show("witness"), note="A friend throws"),
            ),
            saving,
        ],
        [hint(pool), button("Done", close(), "primary")],
    )


@action
def start_afresh(tab: Tab) -> None:
    record = tab.session.record
    tab.session.keep(record.but(setup={"dice": record.setup.dice}))


@action
def save(tab: Tab) -> None:
    characters.save_roll(tab.session, tab.entered("name"))
    tab.done()
