"""The GM's saved opponents."""

import htpy as h
from htpy import Node

from unshakable.core.character import Character
from unshakable.shell import party
from unshakable.shell.actions import show
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import button, card, hint, row
from unshakable.table import seats


def screen(tab: Tab) -> Node:
    saved = [_opponent(each) for each in tab.session.players(tab.character.game, "opponent")]
    advice = "Tap one to roll as them or to open their sheet." if saved else "None yet."
    return [
        party.pages(tab, "opponents"),
        h.div(".columns")[
            card("Opponents", hint(f"{advice} They keep their wounds from fight to fight."), saved),
            tab.screens.party.quick_opponents(tab),
        ],
        h.div(".dock.row")[button("New opponent", show("opponent"), "primary")],
    ]


def _opponent(character: Character) -> Node:
    pools = [f"{name} {dice}d" for name, dice in character.pools.items()]
    add = button(
        "To the fight",
        seats.send_to_fight(character.id),
        "snug",
        name=f"Add {character.name} to the fight",
    )
    return row(party.member(character, " · ".join([character.condition, *pools])), add)
