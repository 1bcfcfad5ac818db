"""A fight that is over: how everyone stands, and every blow."""

import htpy as h
from htpy import Node

from unshakable.core.copy import Copy
from unshakable.shell.actions import go, show
from unshakable.shell.screens import blows
from unshakable.shell.screens.dock import share_step
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button, card, hint, named, row
from unshakable.table import copies, seats


def aftermath(tab: Tab, copy: Copy) -> Node:
    encounter, screens = copy.encounter, tab.screens_of(copy.game).fight
    fighters = []
    for seat in screens.seats(encounter):
        character = copies.character_of(tab.session, copy, seat.id)
        keep = character and character.role == "extra" and not character.is_down
        fighters.append(
            row(
                h.p(".grows")[
                    h.b[named(encounter.name(seat.id))],
                    h.small[
                        character.condition if character and character.has_sheet else seat.as_seen
                    ],
                ],
                character and screens.aftermath(tab, copy, seat.id),
                character
                and keep
                and button(
                    "Keep",
                    seats.keep_as_opponent(character.id),
                    "snug",
                    name=f"Keep {character.name}",
                ),
            )
        )
    mend = copy.hosting and button("Add a blow", show("blow"), "quiet")
    return [
        h.div(".stack.narrow")[
            card("The fight is over", hint(encounter.title), fighters), blows.chronicle(copy), mend
        ],
        h.div(".dock.row")[
            button(
                "Share",
                share_step(copy),
                "primary" if copy.has_news and bool(copy.sent) and not tab.carries(copy) else "",
            ),
            button("Narrate", show("narration")),
            button("Done", go("table")),
        ],
    ]
