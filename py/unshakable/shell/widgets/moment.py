"""The card of a point that was earned or spent."""

import zlib

import htpy as h
from htpy import Node

from unshakable.core.moment import Moment
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import PIP, named


def moment_card(moment: Moment) -> h.Element:
    source, _, words = moment.words.partition(": ")
    verb, kind = ("earns", "earned") if moment.is_earned else ("spends", "paid")
    # What people remember of a gain is the deed, and of a spend what it changed.
    lead = (moment.deed or moment.title) if moment.is_earned else moment.change
    rest = (each for each in (moment.title, moment.deed, moment.change) if each and each != lead)
    return h.div(class_=f"moment {kind}", data_testid="moment")[
        h.p(".whose")[PIP, " ", named(moment.who), f" {verb} a point"],
        h.p(class_=["gist", {"lengthy": len(lead) > 32}])[named(lead)],
        h.p(".facts")[named(" · ".join(rest))],
        words and h.p(".own-words")[h.small[source], " ", named(words)],
    ]


def passing(tab: Tab) -> Node:
    """It lies over the screen for a while, and takes no tap. A new id starts that afresh."""
    if not (line := tab.moment) or not line.moment:
        return None
    name = zlib.crc32(f"{line.tag}{line.moment}".encode())
    return h.div(".passing", id=f"moment-{name}")[moment_card(line.moment)]
