"""Taking things in: the paste box, a backup file, a character's link."""

import htpy as h
from htpy import Node

from unshakable.app import backup, carrying
from unshakable.app.backup import Arrival, Backup
from unshakable.app.games import TITLES
from unshakable.app.pasted import find_link
from unshakable.app.record import AnyRecord, Record
from unshakable.core.refusal import Refused
from unshakable.core.words import count
from unshakable.ui import forms
from unshakable.ui.actions import action
from unshakable.ui.opened import held
from unshakable.ui.parts import Dialog, button, card, hint, named
from unshakable.ui.tab import Tab

_CHOICES = {"both": "Keep both", "mine": "Keep only the one here", "theirs": "Replace the one here"}


def paste(tab: Tab) -> Dialog:
    box = forms.long_text(tab, "A link, a whole message, or copied characters", "pasted")
    return Dialog("Paste a link", forms.form(open_pasted(), box, submit="Open"))


def file_button() -> Node:
    chooser = h.input(".unseen", type="file", data_limit=backup.FILE_LIMIT)
    return h.label(".button.item")[h.span["Restore from a backup"], chooser]


def preview(tab: Tab, content: bytes) -> None:
    tab.incoming = backup.read(content)
    tab.done()
    tab.open("import")


def dialog(tab: Tab) -> Dialog:
    if tab.incoming is None:
        raise Refused("No backup is open.")
    return Dialog(
        "Restore", _contents(tab, tab.incoming), button("Bring them in", bring_in(), "primary")
    )


def from_link(tab: Tab, record: AnyRecord) -> Node:
    contents = _contents(tab, Backup((Arrival(record, None),)))
    return card("A character", contents, button("Add to this phone", add_from_link(), "primary"))


@action
def open_pasted(tab: Tab) -> None:
    pasted = tab.entered("pasted")
    if pasted.lstrip("\ufeff \t\r\n").startswith("{") and '"format"' in pasted:
        preview(tab, pasted.encode(errors="replace"))
        return
    fragment = find_link(pasted)
    tab.done()
    tab.go("link", "", fragment)


@action
def bring_in(tab: Tab) -> None:
    if tab.incoming:
        _finish(tab, tab.incoming)
        tab.incoming = None


@action
def add_from_link(tab: Tab) -> None:
    _finish(tab, Backup((Arrival(held(tab, Record), None),)))


def _finish(tab: Tab, incoming: Backup) -> None:
    brought = carrying.bring_in(tab.session, incoming, dict(tab.drafts))
    tab.device.persist()
    tab.done()
    tab.go("roll")
    tab.say(
        f"{count(len(brought), 'character')} ready to play."
        if brought
        else "No character was added."
    )


def _contents(tab: Tab, incoming: Backup) -> Node:
    session = tab.session
    return [
        [_arrival(tab, each) for each in incoming.arrivals],
        carrying.brings_table(session, incoming) and hint("The fight in progress comes too."),
        carrying.brings_options(session, incoming) and hint("The table options come too."),
        [h.p(".warning")[f"{reason} It stays in the file."] for reason in incoming.left_out],
    ]


def _arrival(tab: Tab, arrival: Arrival) -> Node:
    record, journal = arrival
    standing = carrying.standing(tab.session, arrival)
    if record.is_guest and standing != "new":
        return None
    entries = (
        "A link carries no journal"
        if journal is None
        else count(len(journal), "journal entry", "journal entries")
    )
    fate = {
        "new": "Will be added" + ", among the deleted" * (record.status == "deleted"),
        "same": "Already here, and the same",
        "different": "Already here, but different",
    }[standing]
    return h.div(".entry")[
        h.b[named(record.title)],
        hint(f"{TITLES[record.game]} · {entries} · {fate}"),
        standing == "different"
        and forms.one_of(tab, f"What to do with {record.name}", record.id, _CHOICES, "both"),
    ]
