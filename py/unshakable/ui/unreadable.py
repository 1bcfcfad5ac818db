"""Records that cannot be opened."""

import htpy as h

from unshakable.app import backup
from unshakable.ui.actions import at_once
from unshakable.ui.parts import Dialog, button, hint
from unshakable.ui.tab import Tab


def dialog(tab: Tab) -> Dialog:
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


@at_once
def download(tab: Tab, key: str) -> None:
    tab.device.download(
        f"unshakable-{key.replace(':', '-')}.json", tab.session.store.get(key) or ""
    )
