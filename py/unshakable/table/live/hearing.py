"""Taking in another phone's bulletin. Its links go through the same receiving as any other."""

from contextlib import suppress

from unshakable.core.call import Award, Call
from unshakable.core.campaign import THE_GM
from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.errors import Malformed
from unshakable.core.frozen import as_json
from unshakable.core.kinds import CALL, ENCOUNTER, OPEN_CALLS, journal_of
from unshakable.core.live import MOST_VOICES, LiveTable, Voice
from unshakable.core.refusal import Refused
from unshakable.core.seat import Seat
from unshakable.storage.journal import TOLD
from unshakable.storage.session import Session
from unshakable.table import calls, chronicle, concerns, inbox, links, rolls, witnesses
from unshakable.table.live import bulletin, members, notices, speaking
from unshakable.table.live.bulletin import REPLY, ROLL, Bulletin, Seals, Told, checksum
from unshakable.table.live.members import Clock
from unshakable.table.live.membership import table_of
from unshakable.table.sent import keep

# So that no member can fill this phone. An evening's play adds about a tenth of this.
MOST_A_DAY = 400_000
# After this a call is old, and so is a fight that nobody has touched.
EVENING = 12 * 3600
_LARGEST_ENCOUNTER = 150_000
_DAY = 24 * 3600
# News that is no older is logged as it comes, so that the feed keeps the order in which it came.
_JUST_NOW = 300


def hear(
    session: Session, voice: str, revision: int, text: str, age: int, *, seals: Seals, room: int
) -> None:
    """It was sent `age` seconds ago. `room` is what storage can be counted on to hold."""
    table = table_of(session)
    known = table.voices.get(voice)
    if known and revision <= known.revision:
        return
    news = bulletin.read(text, seals, table.voice, table.private or "")
    if news.has_moved and news.is_gm:
        notices.follow_the_table(session, voice, news)
        return
    _must_have_room(session, table, room)
    now = int(session.now())
    session.draft.is_live_news, session.draft.age = True, age if age > _JUST_NOW else 0

    def clock(at: int) -> int:
        return max(now - age - max(news.now - at, 0), 0)

    members.hear(session, voice, news, clock)
    if known and known.is_gm and not news.is_gm:
        session.draft.announced = "A phone of the GM's has left the table."
    if news.version < 4:
        news = news.but(links={n: _as_ours(session, e, news) for n, e in news.links.items()})
    lines = tuple(map(checksum, (*news.lines, *news.passed_on)))
    has_spoken = (known and not known.is_silent) or lines or news.links or news.whispers
    said = Voice(
        revision, clock(news.now), news.is_gm, news.key, lines, news.links, (), not has_spoken
    )
    _put_voice(session, voice, said)
    _write_down(session, news, known.lines if known else (), clock)
    pending = []
    for name, link in news.links.items():
        if not known or known.links.get(name) != link:
            is_logged = any(name == ROLL + each.tag for each in news.lines)
            pending += [] if _take(session, voice, name, link, clock, is_logged) else [name]
        elif name in known.pending:
            pending.append(name)
    _put_voice(session, voice, said._replace(pending=tuple(pending)))
    _take_receipts(session, voice, news)
    notices.has_followed(session, voice)


def take_pending(session: Session) -> None:
    """Takes what was said before this phone had a part in it, or while its call was closed."""
    table = table_of(session)
    for voice, each in table.voices.items():
        names = [name for name in each.pending if table.is_claiming or _has_a_place(session, name)]
        session.draft.is_live_news = True
        taken = [
            e
            for e in names
            if _take(session, voice, e, each.links[e], lambda _: int(session.now()))
        ]
        if taken:
            rest = tuple(name for name in each.pending if name not in taken)
            _put_voice(session, voice, each._replace(pending=rest))


def catch_up(session: Session) -> None:
    """Once all has been heard, a claim is settled, and the GM's phone closes its old calls."""
    table, campaign = table_of(session), session.campaign
    if table.is_claiming:
        session.put(table.but(is_claiming=False))
    for call in session.every(OPEN_CALLS):
        # A reply through the chat can take days.
        is_awaited = any(not e.is_live and call.due_from(e.id) for e in campaign.playing)
        if session.now() - call.made > EVENING and not is_awaited:
            session.put(call.but(closed=True))


def _has_a_place(session: Session, name: str) -> bool:
    if name.startswith(REPLY):
        call = session.find(CALL, name.removeprefix(REPLY))
        return bool(call and not (call.heard or call.closed))
    return session.at(name) is not None


def _must_have_room(session: Session, table: LiveTable, room: int) -> None:
    if session.store.size() > 0.8 * room:
        raise Refused("Storage is nearly full, so news waits until you make room.", "storage")
    if (day := int(session.now()) // _DAY) != table.day:
        session.put(table.but(day=day, added=0))
    elif table.added > MOST_A_DAY:
        raise Refused("The table has sent far more than an evening's play, so no more is taken in.")


def _put_voice(session: Session, name: str, voice: Voice) -> None:
    """Those that play nobody make room first, and then the one that has been silent longest."""
    table, playing = table_of(session), {each.voice for each in session.campaign.playing}
    others = [each for each in table.voices.items() if each[0] != name]
    others.sort(key=lambda each: (each[1].is_gm or each[0] in playing, each[1].at))
    session.put(table.but(voices=dict([*others, (name, voice)][-MOST_VOICES:])))


def _as_ours(session: Session, link: str, news: Bulletin) -> str:
    """Before format 4 a link named no campaign, and a player's fight might be any group's."""
    with suppress(Malformed):
        game, thing, _ = links.open_link(session.games, link)
        if isinstance(thing, Call | Award | Encounter) and news.is_gm:
            return links.fragment(
                session.games, game, thing.but(campaign=session.campaign.known_as)
            )
    return link


def _write_down(session: Session, news: Bulletin, known: tuple[int, ...], clock: Clock) -> None:
    campaign = session.campaign
    who = news.card and campaign.has(news.card.id) and campaign.name_of(news.card.id)
    told: list[tuple[Told, str]] = [(e, f"{who}: {e.text}") for e in news.lines if who]
    told += [(e, e.text) for e in news.passed_on if news.is_gm and not _is_her_own(session, e)]
    for line, text in (
        each for each in told if each[0].topic in TOLD and checksum(each[0]) not in known
    ):
        age = int(session.now()) - clock(line.at)
        age = age if age > _JUST_NOW else 0
        facts = line.faces, line.undone, age, line.moment
        chronicle.keep(session, campaign, line.topic, text, line.tag, "", *facts)
        session.draft.announced = f"Taken back: {text}" if line.undone else text
    chronicle.strike(session, campaign, *news.void)


def _is_her_own(session: Session, line: Told) -> bool:
    """The GM passes on what a player sent by chat, and she may since have come to the table."""
    who = table_of(session).who
    return bool(who and session.store.mentioning(journal_of(who), f'"{line.tag}"'))


def _player(session: Session, voice: str) -> str:
    return next((each.id for each in session.campaign.playing if each.voice == voice), "")


def _take_receipts(session: Session, voice: str, news: Bulletin) -> None:
    """Only the phone that plays a member can say what she has."""
    senders = {_player(session, voice), THE_GM if news.is_gm else ""}
    for offer in speaking.waiting(session) if news.has else ():
        if senders.intersection(offer.waits_for) and not (
            isinstance(offer, Copy) and offer.is_running
        ):
            with suppress(Malformed):
                if checksum(speaking.link_to(session, offer)[1]) in news.has:
                    rest = [each for each in offer.waits_for if each not in senders]
                    session.put(offer.but(waits_for=rest))


def _take(
    session: Session, voice: str, name: str, link: str, clock: Clock, is_logged: bool = False
) -> bool:
    """False if this phone has no part in it as yet. A link that is refused keeps no other out."""
    campaign = session.campaign
    with suppress(Malformed, Refused):
        game, thing, _ = links.open_link(session.games, link)
        if game != campaign.game:
            return True
        if isinstance(thing, Seat):
            _take_a_roll(session, game, thing, is_logged)
        elif isinstance(thing, Encounter) and len(as_json(thing)) < _LARGEST_ENCOUNTER:
            return _take_an_encounter(session, game, thing)
        elif isinstance(thing, Call) and name.startswith(REPLY):
            if not _has_a_place(session, REPLY + thing.id):
                return False
            calls.receive_part(session, _player(session, voice), thing)
        elif isinstance(thing, Call | Award) and campaign.owns(thing):
            return _keep(session, thing, clock(thing.made))
    return True


def _keep(session: Session, sent: Call | Award, made: int) -> bool:
    """It waits on this phone for a tap."""
    who, known = table_of(session).who, session.at(sent.key)
    if not who or (isinstance(sent, Award) and who not in sent.among):
        return bool(who)
    if isinstance(known, Call) and known.heard:
        session.put(known.but(made=made, campaign=sent.campaign))
    elif known is None:
        bare = sent.bare.but(answered=()) if isinstance(sent, Call) else sent.for_link()
        keep(session, bare.but(home=session.campaign.home, heard=True, made=made))
    return True


def _take_an_encounter(session: Session, game: str, sent: Encounter) -> bool:
    """Each of the GM's phones follows the fight, though only one hosts it."""
    campaign, known = session.campaign, session.find(ENCOUNTER, sent.id)
    if not (sent.campaign == campaign.known_as or campaign.owns(known)):
        return True
    if not (sent.fight or concerns.is_ours(session, game, sent)):
        sent = _as_both_have_it(session, sent)
        chronicle.keep_contest(session, campaign, sent)
    is_watched = campaign.role == "gm" and sent.fight and not sent.ended
    if not (is_watched or concerns.concerns_us(session, game, sent)):
        return bool(concerns.why_read_only(session, game, sent))
    copy = inbox.receive(session, game, sent)
    if isinstance(copy, Copy) and is_watched and not known:
        session.put(copy.but(put_away=False))
    elif isinstance(copy, Copy) and copy.hosting and copy.encounter.ended and not sent.ended:
        # Whoever still takes it to be running has come from an old backup.
        behind = (each.member for each in sent.seats if campaign.has(each.member))
        session.put(copy.but(waits_for=sorted({*copy.waits_for, *behind})))
    return True


def _as_both_have_it(session: Session, contest: Encounter) -> Encounter:
    """Each side offers its own copy, and the older may be heard last."""
    for voice in table_of(session).voices.values():
        if link := voice.links.get(ENCOUNTER.key(contest.id)):
            contest = contest.merged(links.holding(session, link, type(contest))[1])
    return contest


def _take_a_roll(session: Session, game: str, seat: Seat, is_logged: bool) -> None:
    roll = seat.rolls[-1]
    if held := rolls.find(session, roll.id):
        if witnesses.is_result_for(held.roll, roll):
            witnesses.land(session, held, roll)
        return
    # Only the roller can say which witness's dice count.
    if not (is_logged or any(source.witness for source in roll.sources)):
        chronicle.keep_roll(session, session.campaign, roll.who or "The GM", roll, "")
    if concerns.concerns_us(session, game, seat):
        inbox.receive(session, game, seat)
