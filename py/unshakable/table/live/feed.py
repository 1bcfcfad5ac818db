"""The table's latest lines: this phone's own, and what it has heard."""

from unshakable.storage.journal import Entry
from unshakable.storage.session import Session
from unshakable.table import copies
from unshakable.table.live.bulletin import ROLL
from unshakable.table.live.speaking import told

_MOST = 15


def feed(session: Session, game: str) -> list[tuple[Entry, list[Entry]]]:
    """Newest first, each naming whose it is, and with the rolls that it covers."""
    table, fight = session.live, copies.running(session, game)
    lines = {table.who: told(session, table.who)} if table and table.who else {}
    # A fighter whose sheet is on this phone has their dice in their own journal.
    if fight:
        for who in (each for each in fight.sheets.values() if each != session.campaign.id):
            journal = session.journal(who).latest()
            lines.setdefault(who, [e for e in journal if (e.topic, e.opens) == ("roll", fight.key)])
    own = [
        each._replace(text=f"{session.character(who).name}: {each.text}")
        for who, entries in lines.items()
        for each in entries
    ]
    # A numbered roll in the table's journal is the GM's own, and is private until it is shown.
    heard = [
        each
        for each in session.journal(session.campaign.id).latest()
        if not each.number or each.opens or (table and ROLL + each.tag in table.shown)
    ]
    every = sorted([*heard, *own], key=lambda each: each.at)
    covered = {tag for each in heard for tag in each.covers}
    rolls = {each.tag: each for each in every if each.topic == "roll"}
    shown = [e for e in every if e.tag not in covered or e.topic not in ("roll", "blow")]
    return [(e, [rolls[tag] for tag in e.covers if tag in rolls]) for e in shown[: -_MOST - 1 : -1]]
