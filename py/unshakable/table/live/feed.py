"""The table's latest deeds: this phone's own, and what it has heard."""

from unshakable.storage.journal import Entry
from unshakable.storage.session import Session
from unshakable.table.live.bulletin import ROLL
from unshakable.table.live.speaking import joined, own_lines

_MOST = 15


def feed(session: Session, game: str) -> list[Entry]:
    """Newest first, each naming whose it is."""
    table, own = session.live, []
    if table and (character := joined(session, table)):
        own = [e._replace(text=f"{character.name}: {e.text}") for e in own_lines(session, table)]
    # A numbered roll in the table's journal is the GM's own, and is private until it is shown.
    heard = [
        each
        for each in session.journal(game).latest()
        if not each.number or each.opens or (table and ROLL + each.tag in table.posted)
    ]
    return sorted([*heard, *own], key=lambda each: each.at)[: -_MOST - 1 : -1]
