"""Adding fighters: those on this phone, and players whose own phones have yet to join."""

from functools import partial

import htpy as h

from unshakable.core.kinds import ENCOUNTER
from unshakable.shell.game import Dialog
from unshakable.shell.screens.new_character import join
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import button, hint
from unshakable.table import copies, party, seats


def add_fighters(tab: Tab) -> Dialog:
    title, body, footer = join(tab)
    game = (tab.session.find(ENCOUNTER, tab.route.subject) or tab.character).game
    copy = copies.running(tab.session, game)
    if copy and not copy.hosting:
        return Dialog(title, body, footer)
    seated = (
        {name for seat in copy.encounter.seats for name in (seat.id, seat.name)} if copy else set()
    )
    known = [
        button(f"Add {name}", seats.keep_a_seat(game, who, name), "item", note="On their own phone")
        for _, _, (who, name, *_) in party.members(tab.session, game)
        if seated.isdisjoint({who, name})
    ]
    by_name = forms.form(
        forms.taking(partial(seats.keep_a_seat, game, ""), "awaited"),
        hint("Foes can aim at them at once. They take the seat from the link that you share."),
        forms.text(tab, "Their character", "awaited"),
        submit="Keep a seat",
    )
    players = h.h2["A player on their own phone"]
    return Dialog(title, [known and h.div(".list")[known], body, players, by_name], footer)
