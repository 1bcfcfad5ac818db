"""Taking in another phone's bulletin. Its links go through the same receiving as any other."""

from contextlib import suppress

from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.errors import Malformed
from unshakable.core.frozen import as_json
from unshakable.core.kinds import CALL
from unshakable.core.live import MOST_VOICES, LiveTable, Voice
from unshakable.core.refusal import Refused
from unshakable.core.seat import Seat
from unshakable.storage.session import Session
from unshakable.table import chronicle, inbox, links, party, rolls, ties, witnesses
from unshakable.table.live import bulletin
from unshakable.table.live.bulletin import ROLL
from unshakable.table.live.membership import share_record, table_of

# So that no member can fill this phone. An evening's play adds about a tenth of this.
MOST_A_DAY = 400_000
_LARGEST_ENCOUNTER = 150_000
_DAY = 24 * 3600


def hear(session: Session, voice: str, revision: int, text: str, room: int) -> None:
    """`room` is what storage can be counted on to hold."""
    table = table_of(session)
    known = table.voices.get(voice)
    if known and revision <= known.revision:
        return
    news = bulletin.read(text)
    _must_have_room(session, table, room)
    session.draft.is_live_news = True
    who = news.card.id if news.card else None
    deeds = tuple(each.checksum for each in news.deeds)
    now = Voice(revision, int(session.now()), news.is_gm, who, deeds, news.links, ())
    _put_voice(session, voice, now)
    if news.card and not session.anyone(news.card.id):
        if who not in table.players:
            session.draft.announced = f"{news.card.name} is at the table."
        party.note(session, table.game, news.card)
        for deed in (e for e in news.deeds if not (known and e.checksum in known.deeds)):
            _write_down(session, table.game, news.card.name, deed)
    for tag in news.void:
        chronicle.strike(session, table.game, tag)
    unheeded = []
    for name, link in news.links.items():
        if not known or known.links.get(name) != link:
            is_logged = any(name == ROLL + each.tag for each in news.deeds)
            unheeded += [] if _take(session, link, is_logged) else [name]
        elif name in known.unheeded:
            unheeded.append(name)
    _put_voice(session, voice, now._replace(unheeded=tuple(unheeded)))


def heed(session: Session) -> None:
    """Takes what was said of an encounter before this phone had a part in it."""
    for voice, each in table_of(session).voices.items():
        if names := [name for name in each.unheeded if session.at(name)]:
            session.draft.is_live_news = True
            for name in names:
                _take(session, each.links[name])
            rest = tuple(name for name in each.unheeded if name not in names)
            _put_voice(session, voice, each._replace(unheeded=rest))


def _must_have_room(session: Session, table: LiveTable, room: int) -> None:
    day, size = int(session.now()) // _DAY, session.store.size()
    if size > 0.8 * room:
        raise Refused("Storage is nearly full, so no news is taken in.", "storage")
    if day != table.day:
        session.put(table.but(day=day, size=size))
    elif size - table.size > MOST_A_DAY:
        raise Refused("The table has sent far more than an evening's play, so no more is taken in.")


def _put_voice(session: Session, name: str, voice: Voice) -> None:
    """The one that has been silent longest makes room."""
    table = table_of(session)
    others = [each for each in table.voices.items() if each[0] != name]
    session.put(table.but(voices=dict([*others, (name, voice)][-MOST_VOICES:])))


def _write_down(session: Session, game: str, who: str, deed: bulletin.Deed) -> None:
    text = f"{who}: {deed.text}"
    chronicle.keep(session, game, deed.topic, text, deed.tag, "", deed.faces, deed.undone)
    session.draft.announced = f"Taken back: {text}" if deed.undone else text
    for call in session.every(CALL.mentioning(deed.tag)) if deed.undone else ():
        session.put(call.but(replies={e: r for e, r in call.replies.items() if e != deed.tag}))


def _take(session: Session, link: str, is_logged: bool = False) -> bool:
    """False for an encounter that this phone has no part in. A link that is refused keeps no other
    out, and a call or an award waits for a tap.
    """
    with suppress(Malformed, Refused):
        game, thing, _ = links.open_link(session.games, link)
        if game != table_of(session).game:
            return True
        if isinstance(thing, Seat):
            _take_a_roll(session, game, thing, is_logged)
        elif isinstance(thing, Encounter) and len(as_json(thing)) < _LARGEST_ENCOUNTER:
            if not ties.concerns_us(session, game, thing):
                return False
            if isinstance(record := inbox.receive(session, game, thing), Copy):
                share_record(session, record.key)
    return True


def _take_a_roll(session: Session, game: str, seat: Seat, is_logged: bool) -> None:
    roll = seat.rolls[-1]
    if held := rolls.find(session, roll.id):
        if witnesses.is_result_for(held.roll, roll):
            witnesses.land(session, held, roll)
        return
    # Only the roller can say which witness's dice count.
    if not (is_logged or any(source.witness for source in roll.sources)):
        chronicle.keep_roll(session, game, roll.who or "The GM", roll, "")
    if ties.concerns_us(session, game, seat):
        inbox.receive(session, game, seat)
