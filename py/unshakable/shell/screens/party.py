"""The Table's first page: the game's players on this phone at a glance, and the GM's tools."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.core.character import Character
from unshakable.shell.actions import go, show
from unshakable.shell.screens import live
from unshakable.shell.screens.sheet import removable
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button, card, hint, links, named
from unshakable.table import copies, party
from unshakable.table.characters import play_as
from unshakable.table.settings import include


def pages(tab: Tab, here: str, game: str = "") -> Node:
    title = tab.session.games.titles[game or tab.character.game]
    return links(
        "Table", (("Party", "table"), (f"{title} fight", "fight"), ("Opponents", "opponents")), here
    )


def group(tab: Tab) -> list[Character]:
    """Those who are ticked."""
    left_out = tab.session.phone.left_out
    return [each for each in tab.session.players(tab.character.game) if each.id not in left_out]


def screen(tab: Tab) -> Node:
    game = tab.character.game
    everyone, running = tab.session.players(game), copies.running(tab.session, game)
    nobody = hint("Characters on this phone show here. Players with their own phones need not be.")
    elsewhere = [
        removable(each.card.name, party.forget(each.card.id), "On their own phone")
        for each in party.members(tab.session, game)
    ]
    return [
        pages(tab, "table"),
        h.div(".columns")[
            running
            and button(running.encounter.title, go("fight"), "accent", note="The fight is on"),
            live.table_card(tab),
            card("Party", [_member(tab, each) for each in everyone] + elsewhere or nobody),
            tab.screens.party.tools(tab),
            live.feed_card(tab),
        ],
        h.div(".dock.row")[button("Call for a roll", show("call"), "primary")],
    ]


def member(character: Character, note: str) -> Markup:
    will = character.has_will and h.span(".value")[character.tally]
    label = Markup(h.fragment[named(character.name), will])
    return button(label, play_as(character.id), "item member", note=note)


def _member(tab: Tab, character: Character) -> Node:
    screens = tab.screens.party
    ticked = character.id not in tab.session.phone.left_out
    toggle = include(character.id, not ticked)
    tick = button(
        "✓" if ticked else "", toggle, "check", pressed=ticked, name=f"Include {character.name}"
    )
    return h.div(".row")[
        screens.can_be_left_out() and tick, member(character, screens.member_note(character))
    ]
