"""Party: everyone whom this phone knows, the live table, and the GM's tools."""

import htpy as h
from htpy import Node

from unshakable.core.character import Character
from unshakable.shell.actions import show
from unshakable.shell.screens import live
from unshakable.shell.screens.member import how_fresh, member_row
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.calling import recent_calls
from unshakable.shell.widgets.parts import button, card, folded, hint, icon_button, links
from unshakable.table import party
from unshakable.table.characters import play_as
from unshakable.table.settings import include


def pages(tab: Tab, here: str, game: str = "") -> Node:
    title = tab.session.games.titles[game or tab.character.game]
    every = (("Party", "table"), (f"{title} fight", "fight"), ("Opponents", "opponents"))
    return links("Table", every[:2] if tab.is_a_player else every, here)


def group(tab: Tab) -> list[Character]:
    """Those who are ticked. Players are until they are unticked, and opponents are not."""
    session, game = tab.session, tab.character.game
    return [
        *(each for each in _played_here(tab) if each.id not in session.phone.left_out),
        *(each for each in session.players(game, "opponent") if each.id in session.phone.ticked),
    ]


def _played_here(tab: Tab) -> list[Character]:
    return [each for each in tab.session.players() if party.played_here(tab.session, each.id)]


def desk(tab: Tab, fight: Node) -> Node:
    """With room for it, the party, the fight and the feed stand side by side."""
    call = not tab.is_a_player and button("Call for a roll", show("call"), "accent")
    return [
        pages(tab, tab.route.screen),
        h.div(".desk")[
            h.section(".stack", aria_label="The party")[cards(tab), call],
            h.section(".stack.fight", aria_label="The fight")[fight],
            live.feed_card(tab),
        ],
    ]


def cards(tab: Tab) -> Node:
    session, game, screens = tab.session, tab.character.game, tab.screens.party
    rows: list[Node] = [_row(tab, each) for each in _played_here(tab)]
    rows += [
        member_row(party.card_of(session, each.id), show("member", each.id), how_fresh(tab, each))
        for each in session.campaign.members
    ]
    nobody = hint("Players appear here when they join your live table, or you take in their link.")
    opponents = session.players(game, "opponent") if screens.can_be_left_out() else []
    is_any_ticked = any(each.id in session.phone.ticked for each in opponents)
    return [
        live.table_card(tab),
        card("Party", rows or nobody),
        not tab.is_a_player and recent_calls(tab),
        not tab.is_a_player and screens.tools(tab),
        bool(opponents)
        and folded(
            tab, "Include opponents", [_row(tab, each) for each in opponents], is_any_ticked
        ),
    ]


def _row(tab: Tab, character: Character) -> Node:
    ticked, name = character in group(tab), character.name
    toggle = include(character.id, not ticked)
    tick = button("✓" if ticked else "", toggle, "check", pressed=ticked, name=f"Include {name}")
    has_a_namesake = any(each.card.name == name for each in tab.session.campaign.members)
    note = "On this phone" if has_a_namesake else tab.screens.party.clock_of(character)
    return h.div(".row.single")[
        tab.screens.party.can_be_left_out() and not tab.is_a_player and tick,
        member_row(character.card, play_as(character.id), note),
        character.role == "player"
        and not tab.is_a_player
        and icon_button("menu", f"Call on or award {name}", show("member", character.id)),
    ]
