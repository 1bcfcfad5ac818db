"""Handing things to the outside: a message for the chat, a backup file."""

from datetime import datetime
from importlib import import_module

from unshakable.app.games import Game, part
from unshakable.app.messages import MESSAGE_LIMIT, length
from unshakable.app.record import AnyRecord
from unshakable.core.frozen import Frozen
from unshakable.core.refusal import Refused
from unshakable.ui.actions import at_once
from unshakable.ui.tab import Tab


def share(tab: Tab, game: Game, thing: Frozen) -> None:
    links = import_module("unshakable.app.links")
    text = links.message(game, thing, tab.device.address)
    if length(text) >= MESSAGE_LIMIT:
        tab.say(
            "This message is too long for some chat apps. Mail or a notes app will take it.", True
        )
    tab.device.share(text)


def share_own(tab: Tab, record: AnyRecord, roll_id: str) -> None:
    """A shared roll is kept for its reply, however many rolls come after it."""
    if (roll := record.own_roll(roll_id)) is None:
        raise Refused("That roll is no longer here.")
    links = part("app", record.game, "links")
    share(tab, record.game, links.shareable(record, roll, tab.session.now()))
    if (sent := record.sending(roll)) != record:
        tab.session.keep(sent)


@at_once
def share_roll(tab: Tab, character_id: str, roll_id: str) -> None:
    if (record := tab.session.saves.character(character_id)) is None:
        raise Refused("That character is no longer here.")
    share_own(tab, record, roll_id)


def backup_text(tab: Tab) -> str:
    text: str = import_module("unshakable.app.backup").write(tab.session)
    return text


@at_once
def back_up(tab: Tab) -> None:
    session = tab.session
    name = f"unshakable-{datetime.fromtimestamp(session.now()):%Y-%m-%d}.json"
    tab.device.download(name, backup_text(tab))
    session.keep(session.phone.but(backed_up=int(session.now())))
    tab.say(f"Downloading {name}. Keep it somewhere off this phone too.")
