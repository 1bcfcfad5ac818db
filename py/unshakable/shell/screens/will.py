"""A character's points: the page of them all, and the few lines that open a new evening."""

from datetime import date
from itertools import groupby

import htpy as h
from htpy import Node

from unshakable.core.words import count, sentence
from unshakable.shell.actions import enter, go
from unshakable.shell.screens import sheet
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import button, card, empty, hint, named
from unshakable.storage.journal import evening_of
from unshakable.table.points import Point, points

_AT_FIRST = 40
_MOST_LAST_TIME = 2


def screen(tab: Tab) -> Node:
    character = tab.character
    if character.is_guest:
        return sheet.no_character(tab)
    found = points(character, tab.session.journal(character.id).entries())[::-1]
    wanted = forms.entered_number(tab, "points", _AT_FIRST)
    evenings = [
        card(_day(evening), [_point(each) for each in group])
        for evening, group in groupby(
            found[:wanted], lambda each: evening_of((each.earned or each.bought[0]).at)
        )
    ]
    nothing = empty("No point yet", "Every deed will be here, with what its point bought.")
    more = len(found) > wanted and button("Earlier points", enter("points", str(wanted + 100)))
    return sheet.page("will", evenings or nothing, more)


def last_time(tab: Tab, evening: date) -> Node:
    character = tab.character
    every = points(character, tab.session.journal(character.id).entries())
    found = [each for each in every if evening_of(each.at) == evening]
    rest = len(found) - _MOST_LAST_TIME
    tally = character.tally if character.has_will else ""
    return h.section(".stage.last-time", aria_label="Last time")[
        h.h2["Last time ", h.small[_day(evening)]],
        [_point(each) for each in found[-_MOST_LAST_TIME:]]
        or hint("No point was earned or spent."),
        h.p[" · ".join(filter(None, (tally, sentence(character.condition))))],
        bool(every)
        and button("All your Will", go("will"), "snug", note=f"{rest} more" if rest > 0 else ""),
    ]


def _day(evening: date) -> str:
    return f"{evening:%A} {evening.day} {evening:%B %Y}"


def _point(point: Point) -> Node:
    return h.div(".point")[
        h.b[named(point.earned.text) if point.earned else "A point from before"],
        [h.p["→ ", named(each.text)] for each in point.bought],
        point.left > 0 and hint(f"{count(point.left, 'point')} not yet spent"),
    ]
