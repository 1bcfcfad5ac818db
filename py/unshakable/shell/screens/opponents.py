"""The GM's saved opponents."""

import htpy as h
from htpy import Node

from unshakable.core.character import Character
from unshakable.shell.actions import ask, go, show
from unshakable.shell.screens import party
from unshakable.shell.screens.member import member_row
from unshakable.shell.screens.seat import open_sheet
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button, card, docked, hint, icon_button, row
from unshakable.table import characters, copies, seats
from unshakable.table.characters import play_as


def screen(tab: Tab) -> Node:
    game = tab.character.game
    if tab.is_a_player:
        return [party.pages(tab, ""), hint("At a live table, the GM runs the opponents.")]
    saved = [_opponent(each) for each in tab.session.players(game, "opponent")]
    advice = "Tap one to roll as them." if saved else "None yet."
    running = copies.running(tab.session, game)
    return [
        party.pages(tab, "opponents"),
        h.div(".columns")[
            card("Opponents", hint(f"{advice} They keep their wounds from fight to fight."), saved),
            tab.screens.party.quick_opponents(tab),
        ],
        # In the dock, so that the list does not move when the first of them opens a fight.
        docked(
            button("New opponent", show("opponent"), "" if running else "primary"),
            running and button("Open the fight", go("fight"), "primary"),
        ),
    ]


def _opponent(character: Character) -> Node:
    who, name = character.id, character.name
    pools = [f"{use} {dice}d" for use, dice in character.pools.items()]
    add = button("To the fight", seats.send_to_fight(who), "snug", name=f"Add {name} to the fight")
    changes = [
        ("Open the sheet", open_sheet(who)),
        ("Restore to full strength", characters.restore(who)),
        ("Delete", characters.delete(who)),
    ]
    return row(
        member_row(character.card, play_as(who), " · ".join(pools)),
        add,
        icon_button("menu", f"Change {name}", ask(name, character.condition, changes)),
    )
