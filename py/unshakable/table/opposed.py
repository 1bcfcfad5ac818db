"""A reply to an opposed call meets the other dice, and the two are a contest from then on.

An opponent's dice came with the call. Between two players, the one who resists makes the contest
once both have rolled, just as if he had answered her roll.
"""

from contextlib import suppress

from unshakable.core.call import Call
from unshakable.core.character import Character
from unshakable.core.copy import Copy
from unshakable.core.errors import Malformed
from unshakable.core.kinds import CALL
from unshakable.core.refusal import Refused
from unshakable.core.roll import Roll
from unshakable.core.seat import Seat
from unshakable.storage.session import Session
from unshakable.table import copies, links, replies, rolls


def follow(session: Session, character: Character, roll: Roll) -> None:
    """For the roll that she has on show, at the end of any step."""
    call = roll.asked and session.find(CALL, roll.asked.id)
    if not (call and roll.has_landed):
        return
    if call.opposing:
        model, thrown = session.games.load(call.game).seat, call.opposing
        theirs = model(id=thrown.id, name=thrown.who, side=1, run_by="opponent", rolls=(thrown,))
        copy = _meet(session, character, roll, theirs)
        if session.draft.shown_next:
            session.show_next(copy)
    elif session.live:
        for link in (each for name, each in session.live.links.items() if name.startswith("roll:")):
            with suppress(Malformed, Refused):
                met = take(session, links.holding(session, link, Seat)[1])
                if met and session.draft.shown_next:
                    session.show_next(met)


def resisting(session: Session, sent: Seat) -> tuple[Character, Roll] | None:
    """Whoever on this phone was called to resist that roll, if he has rolled, and his dice."""
    theirs = sent.rolls[-1]
    call: Call | None = theirs.asked and session.find(CALL, theirs.asked.id)
    if not (call and call.heard and call.only and call.only.id == sent.id and theirs.has_landed):
        return None
    who = session.anyone((call.against and call.against.member) or "-")
    reply = who and replies.made(session, who, call.id).get(1)
    return (who, reply) if who and reply and reply.has_landed and reply.id in who.rolls else None


def take(session: Session, sent: Seat) -> Copy | None:
    if not (found := resisting(session, sent)):
        return None
    theirs = sent.but(rolls=sent.rolls[-1:], owner="", handovers=0, revision=0, side=0, round=1)
    return _meet(session, *found, theirs)


def _meet(session: Session, character: Character, roll: Roll, theirs: Seat) -> Copy:
    campaign = session.campaign_of(character)
    named = campaign.known_as if replies.is_in_the_open(session, character, roll.asked) else ""
    mine = rolls.in_a_seat(session, character, roll).but(side=1 - theirs.side)
    first, second = sorted((mine, theirs), key=lambda seat: seat.side)
    contest = copies.blank(session, character.game, False, named).between(first, second, False)
    copy = copies.begin(session, campaign, contest, True)
    session.put(character.without_roll(roll.id).but(showing=roll.id, contest=copy.id))
    owned = copy.encounter.with_seats(contest.seat(mine.id).but(owner=copy.phones[0]))
    return copies.save(
        session, copy.but(encounter=owned, sheets={mine.id: character.id}, has_news=True)
    )
