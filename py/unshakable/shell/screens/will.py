"""The page of a character's points, across the campaign."""

from itertools import groupby

from htpy import Node

from unshakable.shell.actions import enter
from unshakable.shell.screens import sheet
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import button, card, empty
from unshakable.shell.widgets.point import point_and_purchases
from unshakable.storage.journal import day, evening_of
from unshakable.table.points import points

_AT_FIRST = 40


def screen(tab: Tab) -> Node:
    character = tab.character
    if character.is_guest:
        return sheet.no_character(tab)
    found = points(character, tab.session.journal(character.id).entries())[::-1]
    wanted = forms.entered_number(tab, "points", _AT_FIRST)
    evenings = [
        card(day(evening), [point_and_purchases(each) for each in group])
        for evening, group in groupby(
            found[:wanted], lambda each: evening_of((each.earned or each.bought[0]).at)
        )
    ]
    nothing = empty("No point yet", "Every deed will be here, with what its point bought.")
    more = len(found) > wanted and button("Earlier points", enter("points", str(wanted + 100)))
    return sheet.page("will", evenings or nothing, more)
