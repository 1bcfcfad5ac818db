"""The few lines that open a new evening."""

from datetime import date

import htpy as h
from htpy import Node

from unshakable.core.words import sentence
from unshakable.shell.actions import go
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button, hint
from unshakable.shell.widgets.point import point_and_purchases
from unshakable.storage.journal import day, evening_of
from unshakable.table.points import points

_MOST = 2


def last_time(tab: Tab, evening: date) -> Node:
    character = tab.character
    every = points(character, tab.session.journal(character.id).entries())
    found = [each for each in every if evening_of(each.at) == evening]
    rest = len(found) - _MOST
    tally = character.tally if character.has_will else ""
    return h.section(".stage.last-time", aria_label="Last time")[
        h.h2["Last time ", h.small[day(evening)]],
        [point_and_purchases(each) for each in found[-_MOST:]]
        or hint("No point was earned or spent."),
        h.p[" · ".join(filter(None, (tally, sentence(character.condition))))],
        bool(every)
        and button("See every point", go("will"), "snug", note=f"{rest} more" if rest > 0 else ""),
    ]
