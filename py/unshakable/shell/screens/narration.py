"""A line of the sender's own, above the message."""

from functools import partial

from unshakable.shell.actions import finish
from unshakable.shell.game import Dialog
from unshakable.shell.screens.dock import share_step
from unshakable.shell.screens.seat import shown
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import button, hint
from unshakable.table import rolls


def narration(tab: Tab) -> Dialog:
    """The route gives a roll, or else it is about the encounter in view."""
    share = (
        partial(rolls.share_roll, tab.route.detail)
        if tab.route.detail
        else partial(share_step, shown(tab))
    )
    do = finish(forms.taking(share, "narration"))
    field = forms.text(tab, "Your line", "narration", example="She ducks under the blade")
    body = forms.form(do, field, hint("It goes at the top of the message."))
    return Dialog("Narrate", body, button("Share", do, "primary"))
