"""The table's latest deeds: this phone's own, and what it has heard."""

from unshakable.core.live import LiveTable
from unshakable.storage.journal import Entry
from unshakable.storage.session import Session
from unshakable.table.live.bulletin import ROLL
from unshakable.table.live.speaking import joined, own_lines

_MOST = 15


def feed(session: Session, table: LiveTable) -> list[Entry]:
    """Newest first, each naming whose it is."""
    character = joined(session, table)
    own = [
        each._replace(text=f"{character.name}: {each.text}")
        for each in own_lines(session, table)
        if character
    ]
    # A numbered roll in the table's journal is the GM's own, and is private until it is shown.
    heard = [
        each
        for each in session.journal(table.game).latest()
        if not each.number or each.opens or ROLL + each.tag in table.posted
    ]
    return sorted([*heard, *own], key=lambda each: each.at)[: -_MOST - 1 : -1]
