"""The Log screen: rolls in flight, and the journal."""

from datetime import datetime
from functools import lru_cache
from itertools import groupby

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.app import replies
from unshakable.app.journal import PAGE, Entry
from unshakable.app.record import AnyRecord
from unshakable.app.stamp import Stamp
from unshakable.ui import forms
from unshakable.ui.actions import enter, show
from unshakable.ui.parts import button, card, empty, hint, named, row
from unshakable.ui.result import cancel
from unshakable.ui.sharing import share_roll
from unshakable.ui.tab import Tab

_SIGNS = {"spend": "−", "gain": "+", "wound": "✕", "note": "·"}
_FIRST_FEW = 3


def screen(tab: Tab) -> Node:
    journal = tab.session.journal(tab.session.record.id)
    wanted = forms.entered_number(tab, "entries", PAGE)
    entries = journal.entries(wanted)[::-1]
    days = [
        card(f"{day:%A} {day.day} {day:%B %Y}", h.ol(".journal")[[_entry(each) for each in group]])
        for day, group in groupby(entries, lambda each: datetime.fromtimestamp(each.at).date())
    ]
    return h.div(".stack.narrow")[
        _in_flight(tab),
        days
        or empty(
            "Nothing yet", "Every roll, spend and gain will be written here, with its reason."
        ),
        journal.unreadable(wanted)
        and button("Part of this journal cannot be opened", show("unreadable"), "danger"),
        len(journal) > wanted
        and button("Earlier entries", enter("entries", str(wanted + 2 * PAGE))),
    ]


def _in_flight(tab: Tab) -> Node:
    rolls = [
        (record, roll)
        for record in replies.everyone(tab.session)
        for roll in replies.in_flight(record)
    ]
    rolls.sort(key=lambda each: (not each[1].waiting_for, each[0].id != tab.session.record.id))
    shown = len(rolls) if tab.entered("all") else _FIRST_FEW
    return rolls and card(
        "Waiting for a reply",
        [_waiting(*each) for each in rolls[:shown]],
        row(
            len(rolls) > shown and button(f"All {len(rolls)}", enter("all", "on")),
            button("Paste a reply", show("paste")),
        ),
    )


def _waiting(record: AnyRecord, roll: Stamp) -> Node:
    wait = f"with {roll.waiting_for}, as witness" if roll.waiting_for else "open to an answer"
    return h.div(".entry")[
        h.b[roll.who and [named(roll.who), " · "], named(roll.what)],
        hint(f"No. {roll.number} · id {roll.id} · {wait}"),
        row(
            button("Cancel", cancel(record.id, roll.id), name=f"Cancel {roll.id}"),
            button("Share again", share_roll(record.id, roll.id), name=f"Share again: {roll.id}"),
        ),
    ]


@lru_cache(maxsize=2 * PAGE)
def _entry(entry: Entry) -> Markup:
    sign = entry.number if entry.kind == "roll" else _SIGNS[entry.kind]
    words = [named(entry.text), bool(entry.faces) and h.small[" ".join(map(str, entry.faces))]]
    at = datetime.fromtimestamp(entry.at)
    return Markup(
        h.li(class_=entry.kind)[
            h.span(".sign")[sign],
            h.p[[h.s[words], h.small["undone"]] if entry.undone else words],
            h.time(datetime=at.isoformat())[f"{at:%H:%M}"],
        ]
    )
