"""How full storage is, how to make room, and the records that cannot be opened."""

import htpy as h
from htpy import Node

from unshakable.core.character import Character
from unshakable.core.kinds import CHARACTER, journal_of
from unshakable.shell.actions import action, ask, show
from unshakable.shell.game import Dialog
from unshakable.shell.outbox import back_up, copy_backup, last_backup
from unshakable.shell.screens.characters import deleted_row
from unshakable.shell.screens.imports import file_button
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button, hint, named, row
from unshakable.storage import damage
from unshakable.storage.records import Unreadable
from unshakable.table import settings

_ROOM = "Other sites at this address share the same room. No sheet or journal is ever cut unasked."
_TRIMS = {1000: "1,000 or so", 200: "200 or so", 0: "few"}


def storage(tab: Tab) -> Dialog:
    session = tab.session
    used = session.store.size()
    everyone = session.anywhere(CHARACTER)
    long = [each for each in everyone if session.journal(each.id).oldest_pages(0)]
    deleted = [deleted_row(each) for each in everyone if each.status == "deleted"]
    return Dialog(
        "Storage",
        [
            h.progress(value=used, max=tab.room, aria_label="Storage used"),
            h.p[f"{used:,} of about {tab.room:,} characters are used."],
            hint(_ROOM),
            button("Back up everything", back_up(), "primary", note=last_backup(tab)),
            file_button(),
            button("Copy the backup as text", copy_backup(), "item"),
            [_journal(tab, each) for each in long] or hint("No journal is long enough to trim."),
            deleted and [h.h2["Deleted"], deleted],
            button("Look for damaged records", show("unreadable")),
        ],
    )


def unreadable(tab: Tab) -> Dialog:
    text = (
        "These are kept exactly as they are. One from a newer version opens once the app is "
        "updated. A damaged character can be mended in a text editor and restored."
    )
    records = [_record(each) for each in damage.unreadable(tab.session)]
    return Dialog("Records that cannot be opened", [hint(text), records or hint("There are none.")])


@action
def download(tab: Tab, key: str) -> None:
    tab.after_sending = None
    name = f"unshakable-{key.replace(':', '-')}.json"
    tab.device.save_file(name, tab.session.store.get(key) or "")


def _journal(tab: Tab, character: Character) -> Node:
    size = tab.session.store.size(journal_of(character.id))
    trims = [
        (f"Keep only the latest {words}", settings.trim(character.id, keep))
        for keep, words in _TRIMS.items()
        if tab.session.journal(character.id).oldest_pages(keep)
    ]
    sure = ask(
        f"Trim the journal of {character.title}?",
        f"Older entries go, and only a backup can bring them back. {last_backup(tab)}.",
        [("Back up first", back_up()), *trims],
    )
    return row(
        h.p(".grows")[named(character.title), h.small[f"Journal: {size:,} characters"]],
        button("Trim", sure, "snug danger", name=f"Trim the journal of {character.title}"),
    )


def _record(record: Unreadable) -> Node:
    text = "It goes for good, with any journal of its own. Download it first to keep a copy."
    sure = ask(
        "Remove this record?", text, [("Remove for good", damage.remove_unreadable(record.key))]
    )
    return h.div(".entry")[
        h.b[named(record.title)],
        hint(f"Cannot be opened: {record.reason}. Stored as {record.key}."),
        row(
            button("Download", download(record.key), name=f"Download {record.key}"),
            not record.newer and button("Remove", sure, "danger", name=f"Remove {record.key}"),
        ),
    ]
