"""The GM's side of a call: making it, and gathering its replies."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress

from unshakable.core.call import MOST_REPLIES, Against, Call
from unshakable.core.card import Card
from unshakable.core.encounter import Encounter
from unshakable.core.frozen import LINE_LIMIT, narrow
from unshakable.core.kinds import CALL
from unshakable.core.refusal import Refused
from unshakable.core.roll import Roll
from unshakable.core.setup import Asked
from unshakable.readers import typed
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import answering, chronicle, party, replies, rolls, sent, throws

_MOST_RECENT = 4


@step
def call(session: Session, game: str, terms: Mapping[str, object], who: str) -> None:
    """With no `who` it is for everyone. A character on this phone has it set up at once."""
    reason = typed.text(str(terms.get("reason", "")), "The reason", LINE_LIMIT)
    fields = {**terms, **sent.from_the_gm(session, game, who), "reason": reason}
    made = session.games.load(game).call.of(fields)
    if made.against and not made.against.member:
        made = made.but(opposing=_opposing(session, made, made.against))
    if character := party.played_here(session, who):
        answering.set_up(session, made, character)
        session.show_next(character)
    else:
        sent.keep_and_send(session, made, f"Called for {made.title}")
        session.show_next(made)


def _opposing(session: Session, call: Call, against: Against) -> Roll:
    """They are thrown now, so that nobody waits for the GM. She sees them once she has rolled."""
    guest = session.guest(call.game)
    setup = call.setup.of({"dice": against.dice, "asked": Asked(call.id, "", is_opposed=True)})
    common = {"id": session.new_id(), "who": against.name, "what": setup.title}
    declared = guest.but(setup=setup).declare(common, session.options(call.game), "")
    return throws.throw(session, declared, None)


def recent(session: Session) -> list[Call]:
    """The latest few that differ, and whose players are still here."""
    found: dict[object, Call] = {}
    for each in sent.kept(session, CALL):
        named = (each.only and each.only.id, each.against and each.against.member)
        if all(map(session.campaign.has, filter(None, named))):
            found.setdefault((each.title, each.only, each.secret), each)
    return [*found.values()][:_MOST_RECENT]


@step
def call_again(session: Session, call_id: str) -> None:
    old = session.get(CALL, call_id)
    call.run(session, old.game, old.bare.but(answered=()).fields, old.only.id if old.only else "")


def name_in(session: Session, call: Call, reply: Roll) -> str:
    campaign, who = session.campaign_of(call), call.by[reply.id]
    return campaign.name_of(who) if campaign.has(who) else reply.who or "Someone"


def call_answered(session: Session, roll: Roll) -> Call | None:
    """The call from this phone that a roll replies to."""
    call = session.find(CALL, roll.asked.id) if roll.asked and roll.has_landed else None
    return call if call and not call.heard else None


def is_news(session: Session, roll: Roll) -> bool:
    """Whether a call from this phone has yet to get this reply, as it now stands."""
    if not (call := call_answered(session, roll)) or roll.id in call.void:
        return False
    known = call.replies.get(roll.id)
    return not known or (known.revision, len(known.throws)) < (roll.revision, len(roll.throws))


def receive_reply(session: Session, who: str, roll: Roll) -> Call:
    call = narrow(Call, call_answered(session, roll))
    if not is_news(session, roll):
        raise Refused("This reply is already with its call.", "once")
    if call.closed:
        raise Refused("That call is closed. Open it again from the Log to take more replies.")
    if len(call.replies) == MOST_REPLIES and roll.id not in call.replies:
        raise Refused(f"A call holds {MOST_REPLIES} replies.")
    session.put(call := call.with_reply(who, roll))
    campaign = session.campaign_of(call)
    if not rolls.find(session, roll.id):
        name = name_in(session, call, roll)
        asked = call.as_asked_of(who)
        notes = filter(None, (asked.answered_by(roll), roll.aftermath, *asked.departures(roll)))
        more = f". {' '.join(notes)}".strip()
        chronicle.keep_roll(session, campaign, name, roll, call.key, more)
        if call.secret or not chronicle.tells_her_own(session, campaign, who):
            card = party.card_of(session, who) if campaign.has(who) else Card(who, name)
            chronicle.keep_points(session, campaign, name, roll, call.key, card.words)
        if not call.secret:
            party.pass_on(session, campaign, who, roll.id)
    chronicle.strike(
        session, campaign, *(e.id for e in call.replies.values() if call.is_replaced(e))
    )
    return call


def receive_contest(
    session: Session, call: Call, contest: Encounter, news: Iterable[tuple[str, Roll]]
) -> None:
    """Replies to an opposed call come in a contest that this phone has no part in."""
    campaign, outcome = session.campaign_of(call), replies.outcome_of(contest)
    if any(map(outcome.is_older_than, call.outcomes.values())):
        raise Refused("The call already has later news of this contest.", "once")
    for each in news:
        receive_reply(session, *each)
    replies.keep_outcome(session, contest)
    if session.is_hearing:
        return
    tags = chronicle.keep_contest(session, campaign, contest, call.key)
    for seat in (each for each in contest.seats if call.is_for(each.member)):
        party.meet(session, campaign, seat, False)
        for tag in () if call.secret else tags:
            party.pass_on(session, campaign, seat.member, tag)


def receive_void(session: Session, call_id: str, void: Collection[str]) -> None:
    call = session.get(CALL, call_id)
    session.put(call := call.voiding(void))
    chronicle.strike(session, session.campaign_of(call), *call.void)


def receive_part(session: Session, who: str, part: Call) -> None:
    """A player's own copy of a call, as the live table carries it."""
    for reply in part.replies.values():
        with suppress(Refused):
            receive_reply(session, part.by[reply.id], reply)
    receive_void(session, part.id, part.void)
    call = session.get(CALL, part.id)
    for reply_id, outcome in part.outcomes.items():
        call = call.with_outcome(reply_id, outcome)
    session.put(call.skipping(who, who in part.skipped) if who else call)


@step
def close_call(session: Session, call_id: str, closed: bool) -> None:
    session.name_step("Closing the call" if closed else "Opening the call again")
    call = session.get(CALL, call_id)
    session.put(
        call.but(closed=True) if closed else call.but(closed=False, made=int(session.now()))
    )
