"""A reply to an opposed call meets the other dice, and the two are a contest from then on.

An opponent's dice came with the call. Between two players, the one who resists makes the contest
once both have rolled, just as if he had answered her roll.
"""

from contextlib import suppress

from unshakable.core.call import Call
from unshakable.core.character import Character
from unshakable.core.copy import Copy
from unshakable.core.errors import Malformed
from unshakable.core.kinds import CALL, ENCOUNTER
from unshakable.core.refusal import Refused
from unshakable.core.roll import Roll
from unshakable.core.seat import Seat
from unshakable.storage.session import Session
from unshakable.table import copies, links, replies, rolls


def follow(session: Session, character: Character, roll: Roll) -> None:
    """For a reply that she still holds, at the end of any step."""
    call = roll.asked and session.find(CALL, roll.asked.id)
    if not (call and roll.has_landed):
        return
    met = _rolled_again(session, call, character, roll)
    if not met and (thrown := call.opposing):
        seat = session.games.load(call.game).seat
        theirs = seat(id=thrown.id, name=thrown.who, side=1, run_by="opponent", rolls=(thrown,))
        met = _meet(session, character, roll, theirs)
    for name, link in session.live.links.items() if session.live else ():
        if not met and name.startswith("roll:"):
            with suppress(Malformed, Refused):
                met = take(session, links.holding(session, link, Seat)[1])
    if met and session.draft.shown_next:
        session.show_next(met)


def _rolled_again(session: Session, call: Call, character: Character, roll: Roll) -> Copy | None:
    """After a void, the new dice go in the same seat against the same dice."""
    for void in call.void:
        for copy in session.anywhere(ENCOUNTER.mentioning(void)):
            for seat in (e for e in copy.encounter.seats if void in e.void and not e.rolls):
                again = seat.but(left=False, rolls=rolls.in_a_seat(session, character, roll).rolls)
                copy = copy.writing(copy.encounter.with_seats(again))
                return _seat_her(session, copy.but(put_away=False), character, roll, seat.id)
    return None


def resisting(session: Session, sent: Seat) -> tuple[Character, Roll] | None:
    """Whoever on this phone was called to resist that roll, if he has rolled, and his dice."""
    theirs = sent.rolls[-1]
    call: Call | None = theirs.asked and session.find(CALL, theirs.asked.id)
    if not (call and call.heard and call.only and call.against and theirs.has_landed):
        return None
    who = session.anyone(call.against.member or "-")
    if not who or call.only.id != sent.id:
        return None
    reply = replies.made(session, who, call.id).get(1)
    return (who, reply) if reply and reply.has_landed and reply.id in who.rolls else None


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
    alone = contest.but(seats=[contest.seat(theirs.id)])
    # Undo takes back her dice, and leaves theirs for the next that she throws.
    copy = copies.begin(session, campaign, alone, True).but(put_away=True)
    session.draft.passed_over[copy.key] = copy
    owned = copy.encounter.with_seats(contest.seat(mine.id).but(owner=copy.phones[0]))
    return _seat_her(session, copy.but(encounter=owned, put_away=False), character, roll, mine.id)


def _seat_her(session: Session, copy: Copy, character: Character, roll: Roll, seat_id: str) -> Copy:
    session.put(character.without_roll(roll.id).but(showing=roll.id, contest=copy.id))
    copy = copy.but(sheets={seat_id: character.id}, has_news=True, is_open=True)
    return copies.save(session, copy)
