"""A fight that is over: how everyone stands, and every blow."""

import htpy as h
from htpy import Node

from unshakable.core.copy import Copy
from unshakable.core.seat import Seat
from unshakable.shell.actions import go, show
from unshakable.shell.screens import blows
from unshakable.shell.screens.dock import share_step
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button, card, docked, hint, named, row
from unshakable.table import copies, seats


def aftermath(tab: Tab, copy: Copy) -> Node:
    encounter = copy.encounter
    fighters = [_fighter(tab, copy, seat) for seat in encounter.everyone]
    is_to_share = copy.has_news and copy.sent and not tab.carries(copy)
    mend = copy.hosting and button("Add a blow", show("blow"), "quiet")
    return [
        h.div(".stack.narrow")[
            card("The fight is over", hint(encounter.title), fighters), blows.chronicle(copy), mend
        ],
        docked(
            not tab.has_told_of(copy)
            and button("Share", share_step(copy), "primary" if is_to_share else ""),
            button("Narrate", show("narration")),
            button("Done", go("table")),
        ),
    ]


def _fighter(tab: Tab, copy: Copy, seat: Seat) -> Node:
    name, character = copy.encounter.name(seat.id), copies.character_of(tab.session, copy, seat.id)
    condition = character.condition if character and character.has_sheet else seat.as_seen
    words = h.p(".grows")[h.b[named(name)], h.small[condition, seat.left and " · Left the fight"]]
    if not character:
        return row(words)
    keep = button("Keep", seats.keep_as_opponent(character.id), "snug", name=f"Keep {name}")
    survived = character.role == "extra" and not character.is_down
    return row(
        words, tab.screens_of(copy.game).fight.aftermath(tab, copy, seat.id), survived and keep
    )
