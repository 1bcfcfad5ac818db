"""Handing things to the outside: a message for the chat, a backup."""

from datetime import datetime

from unshakable.core.telling import LONG_MESSAGE
from unshakable.core.words import count
from unshakable.shell.actions import action
from unshakable.shell.tab import Tab
from unshakable.storage import backup
from unshakable.storage.draft import Outgoing
from unshakable.table import links
from unshakable.table.messages import length
from unshakable.table.settings import backed_up


def send(tab: Tab, outgoing: Outgoing) -> None:
    text = links.message(tab.session.games, outgoing, tab.device.address)
    if length(text) >= LONG_MESSAGE:
        too_long = "This message is too long for some chat apps. Mail or a notes app will take it."
        tab.say(too_long, stays=True)
    elif outgoing.narration and length(text) > outgoing.thing.telling().limit:
        tab.say("With your line, Signal will fold this message behind “Read more”.", stays=True)
    tab.after_sending = None
    tab.device.share(text)


def last_backup(tab: Tab) -> str:
    if not (at := tab.session.phone.backed_up):
        return "Last backup: never"
    today, then = datetime.fromtimestamp(tab.session.now()), datetime.fromtimestamp(at)
    days = (today.date() - then.date()).days
    return "Last backup: " + (f"{count(days, 'day')} ago" if days > 0 else f"today, {then:%H:%M}")


@action
def back_up(tab: Tab) -> None:
    name = f"unshakable-{datetime.fromtimestamp(tab.session.now()):%Y-%m-%d}.json"
    tab.after_sending = backed_up()
    tab.device.save_file(name, backup.write(tab.session))


@action
def copy_backup(tab: Tab) -> None:
    tab.after_sending = _ask_if_kept()
    tab.device.copy(backup.write(tab.session))


@action
def _ask_if_kept(tab: Tab) -> None:
    text = "Copied. Paste it into a note or a mail to yourself. Paste a link will read it back."
    tab.say(text, stays=True, offers=[("I have pasted it", backed_up())])
