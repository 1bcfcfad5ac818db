"""The Table's first page. A wide screen has the fight beside it."""

import htpy as h
from htpy import Node

from unshakable.shell.actions import go, show
from unshakable.shell.screens import live, party
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button, docked
from unshakable.table import copies


def screen(tab: Tab) -> Node:
    if tab.device.is_wide:
        from unshakable.shell.screens import fight

        return fight.screen(tab)
    running = copies.running(tab.session, tab.character.game)
    on = running and button(running.encounter.title, go("fight"), "accent", note="The fight is on")
    return [
        party.pages(tab, "table"),
        h.div(".columns")[on, party.cards(tab), live.feed_card(tab)],
        not tab.is_a_player and docked(button("Call for a roll", show("call"), "primary")),
    ]
