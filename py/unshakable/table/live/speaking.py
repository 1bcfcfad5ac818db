"""What this phone tells its table. It is read off what is stored, so no step has to remember to."""

import zlib
from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple, cast

from pydantic_core import to_json

from unshakable.core.call import Award, Call
from unshakable.core.character import MOST_SHARED, Character
from unshakable.core.copy import Copy
from unshakable.core.errors import Malformed
from unshakable.core.frozen import narrow
from unshakable.core.kinds import CALL, CHARACTER, LIVE_KEY, id_in
from unshakable.core.live import LiveTable
from unshakable.core.roll import Roll
from unshakable.storage.journal import Entry
from unshakable.storage.session import Session
from unshakable.table import copies, links, rolls
from unshakable.table.live.bulletin import MOST_DEEDS, ROLL, Bulletin, Deed
from unshakable.table.live.membership import table_of
from unshakable.table.rolls import was_voided

_MOST_ANSWERABLE = 3
# Making a link is slow, and a roll's stays good until the roll changes.
_roll_links: dict[tuple[str, int], str] = {}


class Shared(NamedTuple):
    """The records behind a bulletin."""

    character: Character | None
    deeds: list[Deed]
    rolls: list[Roll]
    sent: list[Call | Award]
    encounters: list[Copy]
    void: list[str]

    def checksum(self, table: LiveTable, only_its_own: bool = False) -> int:
        """With `only_its_own`, what other phones have added to an encounter makes no difference."""
        parts = [
            table.secret,
            self.character and self.character.card,
            self.deeds,
            [(each.id, each.revision) for each in self.rolls],
            [each.id for each in self.sent],
            table.posted,
            self.void,
            [_own_parts(each) if only_its_own else each.encounter for each in self.encounters],
        ]
        return zlib.crc32(to_json(parts))


def shared(session: Session, table: LiveTable) -> Shared:
    character = joined(session, table)
    deeds, rolls = own_deeds(session, table), []
    if character:
        tags = {each.tag for each in deeds}
        made = sorted(character.rolls.values(), key=lambda each: each.number)
        latest = [each for each in made if each.id in tags][-_MOST_ANSWERABLE:]
        calls = table.links
        rolls = [e for e in made if e in latest or (e.asked and CALL.key(e.asked.id) in calls)]
    records = [e for e in map(session.at, table.keys) if getattr(e, "game", "") == table.game]
    sent = [e for e in records if isinstance(e, Award) or (isinstance(e, Call) and not e.closed)]
    encounters = [each for each in records if isinstance(each, Copy) and _has_begun(each)]
    posted = (id_in(name) for name in table.posted)
    void = [each for each in posted if was_voided(session, each)]
    return Shared(character, deeds, rolls[-16:], sent, encounters, void)


def joined(session: Session, table: LiveTable) -> Character | None:
    found = session.find(CHARACTER, table.who) if table.who else None
    return found if found and (found.status, found.game) == ("playing", table.game) else None


def own_lines(session: Session, table: LiveTable) -> list[Entry]:
    """Those written since she joined, oldest first."""
    entries = session.journal(table.who).latest() if table.who and joined(session, table) else []
    since = takewhile(lambda each: f"{each.at} {each.tag}" != table.since, reversed(entries))
    return [each for each in since if each.topic in ("roll", "spend", "gain", "refund")][::-1]


def own_deeds(session: Session, table: LiveTable) -> list[Deed]:
    """A roll in a fight travels with that, and a reroll's line replaces the first."""
    contests = {
        e.key for e in map(session.at, table.keys) if isinstance(e, Copy) and not e.encounter.fight
    }
    lines = (
        e for e in own_lines(session, table) if e.topic != "roll" or e.opens in ("", *contests)
    )
    latest = {(e.tag, e.topic): e for e in lines}.values()
    return [Deed(e.tag, cast(Any, e.topic), e.text, e.faces, e.undone) for e in latest][
        -MOST_DEEDS:
    ]


def speak_up(session: Session) -> None:
    """Raises the revision if there is anything new to say. That has then left the phone."""
    table = table_of(session)
    now = shared(session, table)
    if (said := now.checksum(table)) == table.said:
        return
    for copy in now.encounters:
        copies.let_go(session, copy, to_the_chat=False)
    if character := now.character:
        # A reply is kept for as long as the GM may yet wake and take it.
        replies = [e.id for e in now.rolls if e.asked and e.id not in character.shared]
        if replies:
            session.put(character.but(shared=(*character.shared, *replies)[-MOST_SHARED:]))
    # The clock makes up for any revisions that storage failed to keep.
    session.put(table.but(said=said, revision=max(table.revision + 1, int(session.now()))))


def absorb(session: Session) -> None:
    """News is not told again, unless merging it changed something of this phone's own."""
    table, stored = table_of(session), narrow(LiveTable, session.stored(LIVE_KEY))
    now = shared(session, table)
    with session.as_stored():
        before = shared(session, stored)
    is_same = now.checksum(table, only_its_own=True) == before.checksum(stored, only_its_own=True)
    if is_same and before.checksum(stored) == stored.said:
        session.put(table.but(said=now.checksum(table)))


def bulletin(session: Session, table: LiveTable) -> str:
    now = shared(session, table)
    found = {name: each for name, each in table.posted.items() if id_in(name) not in now.void}
    link = partial(links.fragment, session.games, table.game)
    for roll in now.rolls if now.character else ():
        if (known := (roll.id, roll.revision)) not in _roll_links and now.character:
            if len(_roll_links) > 50:
                _roll_links.clear()
            _roll_links[known] = link(rolls.in_a_seat(session, now.character, roll))
        found[ROLL + roll.id] = _roll_links[known]
    for each in now.sent:
        found[each.key] = link(each.but(replies={}) if isinstance(each, Call) else each)
    for copy in sorted(now.encounters, key=lambda each: each.is_running):
        with suppress(Malformed):
            found[copy.key] = link(copy.outgoing)
    card = now.character.card if now.character else None
    return Bulletin(
        is_gm=table.is_gm, card=card, deeds=tuple(now.deeds), void=tuple(now.void), links=found
    ).written()


def _has_begun(copy: Copy) -> bool:
    """Tapping a roll by mistake tells nobody."""
    own = (copy.encounter.seat(each) for each in copy.mine)
    has_thrown = any(seat.rolls for seat in own)
    return copy.encounter.fight or copy.was_shared or has_thrown or not copy.hosting


def _own_parts(copy: Copy) -> list[object]:
    encounter = copy.encounter
    return [
        copy.hosting and encounter.rank,
        [encounter.seat(each).rank for each in copy.mine],
        [encounter.ledger(each) for each in copy.mine if not encounter.fight],
    ]
