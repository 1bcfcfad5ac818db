"""Installing the app, and moving characters into it where it starts out empty."""

import htpy as h

from unshakable.app import characters
from unshakable.ui.actions import at_once
from unshakable.ui.menu import last_backup
from unshakable.ui.parts import Dialog, button
from unshakable.ui.sharing import back_up, backup_text
from unshakable.ui.tab import Tab


def dialog(tab: Tab) -> Dialog:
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


@at_once
def carry(tab: Tab) -> None:
    tab.once_copied = lambda: characters.mark_moved(tab.session)
    tab.device.copy(backup_text(tab))
