"""Receiving what another phone sent: merging it, settling the sheets here, and saying what changed.

Receiving shows nothing and is no step. The steps that open a link receive it, and then show it.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from unshakable.core.account import Account
from unshakable.core.call import Call, Gain
from unshakable.core.campaign import Campaign
from unshakable.core.character import Character
from unshakable.core.copy import Copy, must_be_plausible
from unshakable.core.encounter import Encounter
from unshakable.core.errors import Malformed
from unshakable.core.frozen import narrow
from unshakable.core.kinds import CALL, CAMPAIGN, ENCOUNTER, LIVE
from unshakable.core.record import Record
from unshakable.core.refusal import Refused
from unshakable.core.roll import Roll
from unshakable.core.seat import Seat
from unshakable.core.words import count, listed
from unshakable.formats.envelope import unseal
from unshakable.readers.typed import same_name
from unshakable.storage import restore
from unshakable.storage.backup import Backup, Incoming
from unshakable.storage.draft import Sendable
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import (
    calls,
    campaigns,
    chronicle,
    contests,
    copies,
    corrections,
    gains,
    links,
    opposed,
    party,
    rolls,
    seats,
)
from unshakable.table.concerns import is_ours, replies_in, sheets_here, why_read_only, with_newer
from unshakable.table.corrections import crossed, overtaken, too_late, unheard
from unshakable.table.settlement import can_tell

NOTHING_NEW = "Nothing in it is new here"


def receive(session: Session, game: str, thing: Sendable) -> Record | None:
    """Returns the record that it went into, unless that is only the Log."""
    if isinstance(thing, Gain):
        gains.receive(session, game, thing)
        return None
    if isinstance(thing, Seat) and (contest := opposed.take(session, thing)):
        return contest
    seated = thing.seats if isinstance(thing, Encounter) else (narrow(Seat, thing),)
    if isinstance(thing, Seat) and (call := calls.call_answered(session, thing.rolls[-1])):
        if not (call.closed or rolls.find(session, thing.rolls[-1].id)):
            party.meet(session, session.campaign_of(call), thing, thing.rolls[-1].is_combat)
        calls.receive_void(session, call.id, thing.void)
    replies = replies_in(session, seated)
    newer = with_newer(session, thing.rolls[-1]) if isinstance(thing, Seat) else None
    has_a_seat = is_ours(session, game, thing) if isinstance(thing, Encounter) else bool(newer)
    if replies and not has_a_seat:
        return _replies_alone(session, replies, thing)
    if isinstance(thing, Seat) and not newer:
        raise Refused("Nothing on this phone is waiting for that.")
    for each in replies:
        with suppress(Refused):
            calls.receive_reply(session, *each)
    if newer:
        return _settled(session, copies.current(session, newer.id).encounter, newer)
    beaten = contests.beaten_by(session, sent := narrow(Encounter, thing))
    for copy in beaten:
        contests.withdraw(session, copy)
    return beaten[0] if beaten else _receive_encounter(session, game, sent)


def _replies_alone(session: Session, sent: list[tuple[str, Roll]], thing: Sendable) -> Call:
    call = narrow(Call, calls.call_answered(session, sent[-1][1]))
    news = [(who, roll) for who, roll in sent if calls.is_news(session, roll)]
    if isinstance(thing, Encounter) and call.against:
        calls.receive_contest(session, call, thing, news)
    else:
        # With no news, the refusal says why.
        for each in news or sent:
            call = calls.receive_reply(session, *each)
    return session.get(CALL, call.id)


@step
def take(session: Session, pasted: Sequence[str]) -> None:
    """With several links, one that is refused does not keep the others out."""
    for link in pasted:
        game, thing = _read(session, link)
        try:
            if record := receive(session, game, thing):
                session.show_next(record)
        except Refused as refusal:
            if len(pasted) == 1:
                raise
            session.say(refusal.reason, stays=True)
    if isinstance(shown := session.draft.shown_next, Copy) and not shown.encounter.fight:
        for who in (copies.character_of(session, shown, each) for each in shown.mine):
            if who and who.contest == shown.id:
                session.switch(who.id)


@step
def take_replies(session: Session, pasted: Sequence[str]) -> None:
    """They were pasted unseen, so it always says something."""
    take.run(session, pasted)
    if not session.draft.said:
        is_new = any(session.stored(key) != each for key, each in session.draft.records.items())
        session.say(f"{count(len(pasted), 'link')} taken in." if is_new else f"{NOTHING_NEW}.")


@step
def join(session: Session, link: str, character_id: str) -> None:
    copy = _received_for(session, link, character_id)
    character = session.character(character_id)
    copy = seats.seated(session, copy, character, seats.seat_for(session, character))
    session.show_next(copies.save(session, copy))


def claimable(encounter: Encounter, copy: Copy | None, character: Character) -> list[Seat]:
    """The seat that is hers by her id, or else any that has yet to be anyone's."""
    if copy and copy.hosting:
        return []
    unclaimed = (each for each in encounter.seats if not copy or each.id not in copy.sheets)
    free = [each for each in unclaimed if each.run_by == "gm" or each.awaits_a_phone]
    if hers := [each for each in free if each.member == character.id]:
        return hers
    return [each for each in free if (each.is_kept or each.run_by == "gm") and not each.player]


def is_likely(seat: Seat, character: Character) -> bool:
    """A name only decides which seat is offered first. It takes a tap to make it hers."""
    names = (character.name, *character.name.split()[:1])
    return seat.member == character.id or any(same_name(seat.name, each) for each in names)


@step
def claim(session: Session, link: str, seat_id: str, character_id: str) -> None:
    copy = _received_for(session, link, character_id)
    character = session.character(character_id)
    if seat_id not in [each.id for each in claimable(copy.encounter, copy, character)]:
        raise Refused("That fighter is not yours to settle.", "seats")
    is_kept = not copy.encounter.seat(seat_id).owner
    session.name_step(f"{character.name} {'joining' if is_kept else 'settling'}")
    home = copy.home if copy.sheets else character.home
    copy = copy.but(sheets={**copy.sheets, seat_id: character.id}, put_away=False, home=home)
    copy = _seating_our_players(session, copy)
    session.show_next(copies.save(session, copy))


@step
def keep_in_the_log(session: Session, link: str) -> None:
    """For a roll that this phone has no part in."""
    game, seat = links.holding(session, link, Seat)
    campaign = party.campaign_with(session, game, seat.id)
    if party.welcomes(session, campaign, seat.id):
        party.meet(session, campaign, seat, seat.rolls[-1].is_combat)
    for roll in seat.rolls:
        chronicle.keep_roll(session, campaign, roll.who or "Someone", roll, "")
        chronicle.keep_points(session, campaign, roll.who or "Someone", roll, "", seat.words)
        # A link of an older format has no count, and a call that is not ours is another group's.
        if seat.count and not roll.asked:
            party.pass_on(session, campaign, seat.id, roll.id)
    session.say("It is in the Log, under Everyone.")


@step
def add_character(session: Session, link: str, choices: Mapping[str, str]) -> None:
    game, character = links.holding(session, link, Character)
    arrival = Incoming(character.but(home=session.campaign_for(game).home), None)
    restore.bring_in(session, Backup((arrival,)), choices)


def _read(session: Session, link: str) -> tuple[str, Sendable]:
    """Before format 3, what was taken back left no trace, so a stale link would bring it back."""
    game, thing, _ = links.open_link(session.games, link)
    if isinstance(thing, Encounter) and unseal(link).version < 3:
        copy = session.find(ENCOUNTER, thing.id)
        if copy and copy.game == game and not thing.has_newer_than(copy.encounter):
            return game, copy.outgoing
    return game, thing


def _received_for(session: Session, link: str, character_id: str) -> Copy:
    """What the link brings stays, even if the player undoes what they go on to do with it."""
    game, thing = _read(session, link)
    session.switch(character_id)
    copy = _receive_encounter(session, game, narrow(Encounter, thing), session.campaign)
    character = session.character(character_id)
    if not can_tell(character, copy.id):
        raise Refused(
            f"{character.name} settled this long ago, so its link can only be read.", "once"
        )
    if not character.is_guest and copy.id not in character.accounts:
        account = Account(round=copy.encounter.round)
        session.put(character.keeping(character.accounts | {copy.id: account}))
    session.pass_over()
    return copy


def _receive_encounter(
    session: Session, game: str, sent: Encounter, home: Campaign | None = None
) -> Copy:
    if reason := why_read_only(session, game, sent):
        raise Refused(reason, "once")
    if (before := session.find(ENCOUNTER, sent.id)) and before.game != game:
        raise Refused("This link has the id of an encounter in the other game.")
    try:
        must_be_plausible(sent, before.encounter if before else None)
    except Malformed as error:
        raise Refused(f"This link was altered: {error}.") from None
    if before:
        copy, meddled = before.receiving(sent, _has_a_table(session, before))
        if meddled:
            text = f"That link tried to change {listed(meddled)}, which this phone runs."
            session.say(f"{text} That part of it is ignored.", stays=True)
        # At a live table, whatever a sender lacks is already on its way.
        lacking = () if session.draft.is_live_news else unheard(sent, before)
        for line in too_late(sent, before) if before.hosting else lacking:
            session.say(line, stays=before.hosting)
        for line in () if before.hosting else overtaken(sent, before):
            session.say(line, stays=True)
        for line in crossed(sent, before, copy):
            session.say(line, stays=True)
            copy = copy.but(has_news=True)
    else:
        copy = copies.begin(session, home or _home_for(session, game, sent), sent, False).but(
            put_away=True
        )
    if not sent.fight:
        copy = contests.taking_the_answer(session, copy)
    if not (copy.hosting and sent.fight):
        copy = _seating_our_players(session, copy)
    if copy.sheets != (before.sheets if before else {}) or copy.mine != (before or copy).mine:
        copy = copy.but(put_away=False)
    return _settled(session, before.encounter if before else sent, copy)


def _has_a_table(session: Session, copy: Copy) -> bool:
    """There, another of the GM's phones may take a fight over."""
    campaign = session.campaign_of(copy)
    return campaign.owns(copy) and session.find(LIVE, campaign.id) is not None


def _home_for(session: Session, game: str, sent: Encounter) -> Campaign:
    """That of whoever here is in it, or else the one that it names."""
    held = (rolls.find(session, roll.id) for seat in sent.seats for roll in seat.rolls)
    for who in (*sheets_here(session, game, sent).values(), *(e.character for e in held if e)):
        return session.campaign_of(who)
    return campaigns.known_as(session, game, sent.campaign) or session.campaign_for(game)


def _seating_our_players(session: Session, copy: Copy) -> Copy:
    """Their sheets settle here from now on, and a seat that was handed back is theirs to play."""
    found = sheets_here(session, copy.game, copy.encounter)
    here = {
        seat: who for seat, who in copy.sheets.items() if copies.character_of(session, copy, seat)
    }
    sheets = copy.sheets | {e: c.id for e, c in found.items() if can_tell(c, copy.id)} | here
    seats = (each for each in copy.encounter.seats if each.id in sheets)
    # In a contest there is no Join to tap, so taking the link resumes the seat.
    moved = () if copy.encounter.fight else sheets.keys() - copy.sheets.keys()
    taken = (each for each in seats if not each.owner or each.id in moved)
    free = [each.claimed_by(sheets[each.id]).but(owner=copy.phones[0]) for each in taken]
    return copy.writing(copy.encounter.with_seats(*free)).but(sheets=sheets)


def _settled(session: Session, was: Encounter, copy: Copy) -> Copy:
    now, before = copy.encounter, session.find(ENCOUNTER, copy.id)
    with_sheets = [seat for seat, who in copy.sheets.items() if not session.find(CAMPAIGN, who)]
    correction = corrections.between(was, now, with_sheets)
    correction.opening = "" if session.draft.is_live_news else "This link changes the story: "
    if before and (now.is_over(was.round) != was.is_over(was.round) or copy.mine != before.mine):
        copies.make_final(session, copy, session.history.steps)
    if not copy.hosting and now.ledgers != was.ledgers:
        # Saying who they are is final once more has been settled on the strength of it.
        claims = (
            e for e in session.history.steps if any(p.path[:1] == ("sheets",) for p in e.patches)
        )
        copies.make_final(session, copy, [*claims])
    if before and before.encounter == now and not session.draft.said:
        session.draft.announced = NOTHING_NEW
    session.draft.received.add(copy.id)
    # Someone with a point has yet to have the chance to spend it.
    own = (copies.character_of(session, copy, each) for each in copy.mine)
    return copies.save(session, copy, "", not any(who and who.points for who in own), correction)
