"""Installing the app, and moving characters into it where it starts out empty."""

import htpy as h

from unshakable.shell.actions import action, ask
from unshakable.shell.game import Dialog
from unshakable.shell.outbox import back_up, last_backup
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button
from unshakable.storage import backup
from unshakable.table.characters import mark_moved


def move(tab: Tab) -> Dialog:
    device = tab.device
    browser = "Safari" if device.ios or device.safari else "Chrome"
    also = button("Back up everything", back_up(), note=last_backup(tab))
    paste = "In its menu choose Paste a link, and paste."
    if device.in_app:
        text = (
            "This is a chat app's own browser. It cannot install Unshakable, and no other "
            "browser can see the characters in it."
        )
        steps = [
            f"Choose Open in {browser} from this browser's menu, and see that the page opens.",
            ["Come back here.", button("Copy my characters", carry(), "primary")],
            f"Go to Unshakable in {browser}. {paste}",
        ]
        title = f"Open this page in {browser}"
    elif device.ios or device.safari:
        text = (
            "Safari may erase a site's data after seven days without a visit. It leaves an "
            "installed app alone, but that app starts out empty. If you came here from inside "
            "a chat app, open this page in Safari first."
        )
        steps = [
            "Tap Safari's Share button, then Add to Home Screen (on a Mac, Add to Dock).",
            [
                "Copy your characters, journals and all.",
                button("Copy my characters", carry(), "primary"),
            ],
            f"Open Unshakable from your home screen. {paste}",
        ]
        title = "Keep your characters safe"
    else:
        text = (
            "In your browser's menu, choose Install app, or Add to Home screen. Your characters "
            "come with it, and it works with no signal."
        )
        other = "To play in another browser, copy them, and there choose Paste a link in the menu."
        return Dialog(
            "Install the app", [h.p[text], h.p[other], button("Copy my characters", carry()), also]
        )
    return Dialog(title, [h.p[text], h.ol(".steps")[[h.li[step] for step in steps]], also])


@action
def carry(tab: Tab) -> None:
    """In Safari the copies left behind are locked at once. Elsewhere the player is asked first,
    since there may be no app to move to.
    """
    text = "Once they are in the other browser, lock these, so that nobody plays on two copies."
    sure = ask("Copied", text, [("They have arrived: lock these", mark_moved())])
    device = tab.device
    is_safari = device.ios or device.safari
    tab.after_sending = mark_moved() if is_safari and not device.in_app else sure
    device.copy(backup.write(tab.session))
