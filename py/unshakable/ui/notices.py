"""Warnings that stay at the top until they are dealt with."""

import htpy as h
from htpy import Node

from unshakable.app import characters
from unshakable.app.journal import NEARLY_FULL, PAGE
from unshakable.app.record import AnyRecord
from unshakable.core.words import count
from unshakable.ui.actions import Do, action, show
from unshakable.ui.parts import button, empty, icon
from unshakable.ui.sharing import back_up
from unshakable.ui.tab import Tab


def notices(tab: Tab) -> Node:
    """Only the most pressing, so that the dice keep their room."""
    session, record = tab.session, tab.session.record
    if trouble := session.store.trouble:
        text = f"Not saved. {trouble}, so your changes last only while this page is open."
        return _notice(text, "Back up", back_up())
    hidden = tab.hidden_notices
    if len(tab.unreadable) > session.phone.unreadable_seen:
        text = f"{count(len(tab.unreadable), 'saved record')} cannot be opened. Nothing is erased."
        return _notice(text, "See", show("unreadable"), seen())
    if "trim" not in hidden and session.journal(record.id).pages * PAGE > NEARLY_FULL:
        return _notice("This journal is nearly full.", "Deal with it", show("trim"), hide("trim"))
    in_safari = (tab.device.safari or tab.device.ios) and not tab.device.installed
    if in_safari and "move" not in hidden and not record.is_guest and record.status == "playing":
        return _notice(
            "This browser may erase characters after a week away.",
            "Keep safe",
            show("move"),
            hide("move"),
        )
    return None


def moved(record: AnyRecord) -> Node:
    return empty(
        f"{record.name} has moved",
        "This copy was carried to the installed app. Open Unshakable from your home screen "
        "to play.",
        button("Carry them across again", show("move")),
        button("It did not work: play here", play_here()),
    )


@action
def play_here(tab: Tab) -> None:
    characters.bring_back(tab.session, tab.session.record)


@action
def hide(tab: Tab, notice: str) -> None:
    tab.hidden_notices.add(notice)


@action
def seen(tab: Tab) -> None:
    tab.session.keep(tab.session.phone.but(unreadable_seen=len(tab.unreadable)))


def _notice(text: str, label: str, do: Do, later: Do | None = None) -> Node:
    return h.div(class_=["notice", {"grave": not later}], role="status" if later else "alert")[
        h.p[text],
        button(label, do),
        later and button(icon("close"), later, "quiet", name="Not now"),
    ]
