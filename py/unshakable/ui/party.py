"""The Table screen's first page: everyone on this phone at a glance, and the GM's tools."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.app.games import TITLES, part
from unshakable.app.record import AnyRecord
from unshakable.ui.actions import action, show
from unshakable.ui.parts import button, card, empty, hint, links, named, row
from unshakable.ui.tab import Tab


def pages(here: str) -> Node:
    return links("Table", (("Party", "table"), ("REIGN fight", "fight")), here)


def screen(tab: Tab) -> Node:
    games = sorted(TITLES, key=lambda game: game != tab.session.record.game)
    calls = [
        button(TITLES[game], show(f"call-{game}"), name=f"Call for a {TITLES[game]} roll")
        for game in games
    ]
    text = "Characters on this phone show here with their Will and wounds."
    return [
        pages("table"),
        h.div(".columns")[
            not tab.session.playing()
            and empty("An empty table", text, button("Make a character", show("new"), "primary")),
            [part("ui", game, "group").cards(tab) for game in games if tab.session.playing(game)],
            card(
                "Call for a roll",
                hint("Whoever opens your message gets it set up for their own character."),
                row(calls),
            ),
            [
                part("ui", game, "group").cards(tab)
                for game in games
                if not tab.session.playing(game)
            ],
        ],
    ]


def member(record: AnyRecord, will: Node, condition: str) -> Markup:
    label = Markup(h.fragment[named(record.name), h.span(".value")[will]])
    return button(label, play(record.id), "item member", note=condition)


@action
def play(tab: Tab, character_id: str) -> None:
    tab.session.switch(character_id)
    tab.go("roll")
