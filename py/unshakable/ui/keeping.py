"""Keeping characters safe: moving to the installed app, unreadable records, a full journal."""

import htpy as h

from unshakable.app import backup, characters
from unshakable.app.journal import MOST_ENTRIES, TRIMMED
from unshakable.ui.actions import action, at_once
from unshakable.ui.menu import last_backup
from unshakable.ui.parts import Dialog, button, hint
from unshakable.ui.sharing import back_up, backup_text
from unshakable.ui.tab import Tab


def move(tab: Tab) -> Dialog:
    if not (tab.device.safari or tab.device.ios):
        text = (
            "In your browser's menu, choose Install app, or Add to Home screen. Your characters "
            "come with it, and it works with no signal."
        )
        return Dialog("Install the app", h.p[text])
    steps = [
        [
            "Copy your characters, journals and all. The ones here are then marked as moved.",
            button("Copy my characters", carry(), "primary"),
        ],
        "Tap the browser's Share button, then Add to Home Screen (on a Mac, Add to Dock).",
        "Open Unshakable from there. In its menu choose Paste a link, and paste.",
    ]
    return Dialog(
        "Keep your characters safe",
        [
            h.p[
                "Safari may erase a site's data after seven days without a visit. It leaves "
                "an installed app alone, but that app starts out empty."
            ],
            h.ol(".steps")[[h.li[step] for step in steps]],
            button("Download a backup too", back_up(), note=last_backup(tab)),
        ],
    )


def unreadable(tab: Tab) -> Dialog:
    records = [
        h.div(".entry")[
            h.b[each.key],
            hint(f"Cannot be opened: {each.reason}."),
            button("Download", download(each.key), name=f"Download {each.key}"),
        ]
        for each in backup.unreadable(tab.session)
    ]
    text = (
        "These are kept exactly as they are. One from a newer version opens once the app is "
        "updated; a damaged one can be mended in a text editor and restored."
    )
    return Dialog("Records that cannot be opened", [hint(text), records])


def trim(tab: Tab) -> Dialog:
    held = len(tab.session.journal(tab.session.record.id))
    text = (
        f"This journal has {held:,} entries. Past {MOST_ENTRIES:,}, the oldest are dropped to "
        "make room. A backup keeps them all."
    )
    return Dialog(
        "The journal is nearly full",
        [
            h.p[text],
            button("Back up everything", back_up(), "primary", note=last_backup(tab)),
            button(f"Keep only the latest {TRIMMED} or so", trim_now(), "danger"),
        ],
    )


@at_once
def carry(tab: Tab) -> None:
    tab.once_copied = lambda: characters.mark_moved(tab.session)
    tab.device.copy(backup_text(tab))


@at_once
def download(tab: Tab, key: str) -> None:
    tab.device.download(
        f"unshakable-{key.replace(':', '-')}.json", tab.session.store.get(key) or ""
    )


@action
def trim_now(tab: Tab) -> None:
    tab.session.journal(tab.session.record.id).trim(TRIMMED)
    tab.session.store.flush()
    tab.done()
    tab.say("The journal is trimmed.")
