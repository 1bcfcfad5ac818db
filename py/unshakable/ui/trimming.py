"""A journal that is nearly full."""

import htpy as h

from unshakable.app.journal import MOST_ENTRIES, TRIMMED
from unshakable.ui.actions import action
from unshakable.ui.menu import last_backup
from unshakable.ui.parts import Dialog, button
from unshakable.ui.sharing import back_up
from unshakable.ui.tab import Tab


def dialog(tab: Tab) -> Dialog:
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


@action
def trim_now(tab: Tab) -> None:
    tab.session.journal(tab.session.record.id).trim(TRIMMED)
    tab.session.store.flush()
    tab.done()
    tab.say("The journal is trimmed.")
