"""What this phone tells its table. It is read off what is stored, so no step has to remember to."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from unshakable.core import kinds
from unshakable.core.call import Award, Call
from unshakable.core.campaign import THE_GM, Campaign, Member
from unshakable.core.character import Character
from unshakable.core.copy import Copy
from unshakable.core.errors import Malformed
from unshakable.core.frozen import as_json
from unshakable.core.live import LiveTable
from unshakable.core.roll import Roll
from unshakable.storage.journal import Entry
from unshakable.storage.session import Session
from unshakable.table import copies, links, rolls
from unshakable.table.live.bulletin import (
    MOST_LINES,
    MOST_RECEIPTS,
    REPLY,
    ROLL,
    Bulletin,
    Seals,
    Told,
    checksum,
    whisper,
)
from unshakable.table.live.marking import own_parts
from unshakable.table.live.membership import joined, table_of
from unshakable.table.party import as_she_stands

_MOST_ANSWERABLE = 3
# The rest follow as these are taken, so that a bulletin stays within its limits.
_MOST_CALLS = 12
_MOST_OWED = 16
# Making a link is slow, and a roll's stays good until the roll changes.
_roll_links: dict[str, str] = {}

Offer = Copy | Call | Award


class Shared(NamedTuple):
    """The records behind a bulletin. What is `in_play` is offered to all, and the `owed` wait for
    someone who is live.
    """

    character: Character | None
    lines: list[Told]
    passed_on: list[Told]
    party: list[Member]
    rolls: list[Roll]
    in_play: list[Copy | Call]
    owed: list[Offer]
    void: list[str]
    receipts: dict[int, bool]

    def checksums(self, campaign: Campaign, table: LiveTable) -> set[int]:
        """One for each thing that is worth sending. That a thing has gone is seldom news."""
        calls = [each for each in self.in_play if isinstance(each, Call)]
        # A call is told again to a new phone, since it may have been answered from the old one.
        voices = [(each.id, each.claim) for each in campaign.playing if each.claim] if calls else []
        facts = [
            _own(table, self.character),
            [each.id for each in self.in_play],
            *self.lines,
            *self.passed_on,
            *self.party,
            *((each.id, each.revision) for each in self.rolls),
            *table.shown.items(),
            *self.void,
            *voices,
            *(each for each, is_pressing in self.receipts.items() if is_pressing),
            *map(_fact, (*self.in_play, *self.owed)),
            *filter(None, (_whispered_to(campaign, table, e) for e in (*calls, *self.owed))),
        ]
        return {*map(checksum, facts)}


def shared(session: Session, table: LiveTable) -> Shared:
    campaign = session.campaign
    character, is_gm = None if table.is_quiet else joined(session, table), campaign.role == "gm"
    lines = _as_told(session, told(session, character.id)) if character else []
    made = sorted(character.rolls.values(), key=lambda each: each.number) if character else []
    tags = {each.tag for each in lines}
    answerable = [each for each in made if each.id in tags]
    fights = session.anywhere(kinds.RUNNING_FIGHTS)
    calls = sorted(session.every(kinds.OPEN_CALLS) if is_gm else [], key=lambda each: each.made)
    in_play: list[Copy | Call] = [
        *(each for each in fights if _may_be_said(campaign, table, each)),
        *[each for each in calls if campaign.owns(each)][-_MOST_CALLS:],
    ]
    owed = [
        each
        for each in waiting(session)
        if _may_be_said(campaign, table, each) and not (isinstance(each, Copy) and each.is_running)
    ]
    return Shared(
        character,
        lines,
        _as_told(session, told(session, campaign.id)) if is_gm else [],
        [as_she_stands(session, e) for e in campaign.party.values() if is_gm and not e.is_live],
        [e for e in answerable if e in answerable[-_MOST_ANSWERABLE:] or _is_opposed(e)],
        in_play,
        _by_turns(campaign, table, owed)[:_MOST_OWED],
        [e for e in map(kinds.id_in, table.shown) if rolls.was_voided(session, e)],
        _receipts(session, table),
    )


def _is_opposed(roll: Roll) -> bool:
    """Whoever resists it may roll much later."""
    return bool(roll.asked and roll.asked.is_opposed)


def waiting(session: Session) -> list[Offer]:
    """All that some member has yet to say that she has, oldest first."""
    found: list[Offer] = [
        *session.anywhere(kinds.OWED_ENCOUNTERS),
        *session.anywhere(kinds.OWED_REPLIES),
        *session.anywhere(kinds.OWED_AWARDS),
    ]
    return sorted(filter(session.campaign.owns, found), key=lambda each: each.made)


def _may_be_said(campaign: Campaign, table: LiveTable, record: Offer) -> bool:
    """A GM's fight is private until it first leaves the phone, and an answer until it is thrown."""
    is_gm = campaign.role == "gm"
    if not campaign.owns(record) or (table.is_quiet and not is_gm):
        return False
    if not isinstance(record, Copy):
        return is_gm or record.heard
    if record.encounter.fight:
        return record.was_shared and is_gm if record.hosting else not is_gm and bool(record.mine)
    has_thrown = any(record.encounter.seat(each).rolls for each in record.mine)
    return record.was_shared or has_thrown or not record.hosting


def _by_turns(campaign: Campaign, table: LiveTable, owed: list[Offer]) -> list[Offer]:
    """Each member's oldest comes first, so that one who is long away crowds out nobody else's."""
    live = {e.id for e in campaign.playing if e.is_live}
    live |= {THE_GM} if table.hears_a_gm else set()
    turns, places = Counter[str](), {}
    for each in owed:
        if waiters := live.intersection(each.waits_for):
            places[each.key] = min(turns[who] for who in waiters)
            turns.update(waiters)
    return sorted((e for e in owed if e.key in places), key=lambda each: places[each.key])


def told(session: Session, who: str) -> list[Entry]:
    """The latest lines of a journal that are this table's to hear, oldest first."""
    table = session.campaign.known_as
    return [each for each in session.journal(who).latest() if each.told == table]


def _as_told(session: Session, lines: Iterable[Entry]) -> list[Told]:
    """A roll in a fight travels with that, and a reroll's line replaces the first."""

    def is_in_a_fight(line: Entry) -> bool:
        opened = line.topic == "roll" and line.opens and session.at(line.opens)
        return isinstance(opened, Copy) and opened.encounter.fight

    latest = {(e.tag, e.topic): e for e in lines if not is_in_a_fight(e)}.values()
    told = [
        Told(e.told_as or e.tag, e.topic, e.text, e.faces, e.undone, e.at, e.moment) for e in latest
    ]
    return told[-MOST_LINES:]


def _fact(offer: Offer) -> object:
    if isinstance(offer, Copy):
        return offer.encounter
    return offer.for_link() if offer.heard else (offer.id, offer.made)


def speak_up(session: Session) -> None:
    """Raises the revision if there is anything new to say. That has then left the phone."""
    table = table_of(session)
    now = shared(session, table)
    said = now.checksums(session.campaign, table)
    farewells = [each for each in table.notices if each.secret == table.secret]
    if said.issubset(table.said) and not farewells:
        return
    for copy in (each for each in (*now.in_play, *now.owed) if isinstance(each, Copy)):
        copies.let_go(session, copy, to_the_chat=False)
    session.put(
        table.but(
            said=sorted(said),
            # The clock makes up for any revisions that storage failed to keep.
            revision=max(table.revision + 1, int(session.now())),
            notices=[each for each in table.notices if each not in farewells],
        )
    )


def absorb(session: Session) -> None:
    """News is not told again, unless merging it changed something of this phone's own."""
    table = table_of(session)
    said = {*table.said}
    for copy in (each for each in session.draft.records.values() if isinstance(each, Copy)):
        was = session.stored(copy.key)
        is_same = isinstance(was, Copy) and own_parts(was) == own_parts(copy)
        if isinstance(was, Copy) and is_same and (old := checksum(was.encounter)) in said:
            said = said - {old} | {checksum(copy.encounter)}
    if (who := joined(session, table)) and _is_in_a_fight(session, who):
        # Every phone works her wounds out from the fight, so her card can wait for other news.
        before = session.stored(who.key)
        if isinstance(before, Character) and (old := checksum(_own(table, before))) in said:
            is_only_hurt = before.card.hurt("", {}) == who.card.hurt("", {})
            said = said - {old} | {checksum(_own(table, who))} if is_only_hurt else said
    if said != {*table.said}:
        session.put(table.but(said=sorted(said)))


def _own(table: LiveTable, character: Character | None) -> object:
    return table.secret, table.claim, character and character.card


def _is_in_a_fight(session: Session, who: Character) -> bool:
    fights = filter(session.campaign.owns, session.every(kinds.RUNNING_FIGHTS))
    return any(who.id in each.mine and each.encounter.is_present(who.id) for each in fights)


def link_to(session: Session, offer: Offer) -> tuple[str, str]:
    """Its name in a bulletin, and its link. Raises Malformed if it is too much for one."""
    link = partial(links.fragment, session.games, offer.game)
    if isinstance(offer, Copy):
        return offer.key, link(offer.outgoing)
    if isinstance(offer, Award):
        return offer.key, link(offer.for_link())
    if offer.heard:
        return REPLY + offer.id, link(offer.for_link().but(made=0))
    answered = sorted(who for who in {*offer.by.values()} if not offer.due_from(who))
    return offer.key, link(offer.bare.but(answered=answered))


def _whispered_to(campaign: Campaign, table: LiveTable, offer: Offer) -> dict[str, str] | None:
    """The key of each voice that may read it, or None if the whole table may."""
    if not (isinstance(offer, Call) and offer.only and offer.secret):
        return None
    if offer.heard:
        readers = [name for name, each in table.voices.items() if offer.key in each.links]
    else:
        readers = [e.voice for e in campaign.playing if e.id == offer.only.id]
    return {name: each.key for name, each in table.voices.items() if name in readers and each.key}


def bulletin(session: Session, table: LiveTable, seals: Seals) -> str:
    now, campaign, private = shared(session, table), session.campaign, table.private or ""
    found, whispered = {}, defaultdict[tuple[str, str], dict[str, str]](dict)
    for offer in (*now.in_play, *now.owed):
        with suppress(Malformed):
            name, link = link_to(session, offer)
            if (readers := _whispered_to(campaign, table, offer)) is None:
                found[name] = link
            for reader in (readers or {}).items():
                whispered[reader][name] = link
    shown = {name: each for name, each in table.shown.items() if kinds.id_in(name) not in now.void}
    if who := now.character:
        shown |= {ROLL + each.id: _roll_link(session, who, each) for each in now.rolls}
    news = Bulletin(
        now=int(session.now()),
        key=seals.public(private),
        is_gm=campaign.role == "gm",
        lines=tuple(now.lines),
        passed_on=tuple(now.passed_on),
        party=tuple(now.party),
        void=tuple(now.void),
        has=tuple(now.receipts)[:MOST_RECEIPTS],
        links=found | shown,
        whispers={
            voice: whisper(seals, private, key, named) for (voice, key), named in whispered.items()
        },
    )
    if who:
        news = news.but(card=who.card, claim=table.claim, count=who.count, changed=who.changed)
    return news.written()


def _roll_link(session: Session, character: Character, roll: Roll) -> str:
    if (known := character.id + as_json(roll)) not in _roll_links:
        if len(_roll_links) > 50:
            _roll_links.clear()
        seat = rolls.in_a_seat(session, character, roll)
        _roll_links[known] = links.fragment(session.games, character.game, seat)
    return _roll_links[known]


def _receipts(session: Session, table: LiveTable) -> dict[int, bool]:
    """The checksum of each link that this phone has taken, and whether that is worth a bulletin.

    It is for an award or a finished fight, since more may wait behind it. The rest go with
    whatever is next said.
    """
    who, found = joined(session, table), {}
    for voice in table.voices.values():
        for name, link in voice.links.items():
            if kinds.AWARD.has(name) and who and kinds.id_in(name) in who.taken:
                found[checksum(link)] = True
            elif name.startswith((kinds.ENCOUNTER.key(), REPLY)) and (
                name not in voice.pending or name in table.passed
            ):
                copy = session.at(name) if who and voice.is_gm else None
                found[checksum(link)] = isinstance(copy, Copy) and copy.encounter.ended
    return found
