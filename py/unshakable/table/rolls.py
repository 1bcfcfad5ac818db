"""A roll is held in one place: by its character or, once in an encounter, by its seat.

The first screen asks after its roll, so encounters are imported only where one is met.
"""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from unshakable.core.character import MOST_SHARED, Character
from unshakable.core.kinds import CALL, CHARACTER, ENCOUNTER
from unshakable.core.refusal import Refused
from unshakable.core.roll import Roll
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import replies, throws

if TYPE_CHECKING:
    from unshakable.core.copy import Copy
    from unshakable.core.seat import RunBy, Seat


class HeldRoll(NamedTuple):
    character: Character
    roll: Roll
    copy: "Copy | None" = None
    seat: "Seat | None" = None

    @property
    def opens(self) -> str:
        return self.copy.key if self.copy else ""


def find(session: Session, roll_id: str) -> HeldRoll | None:
    """Among the rolls that this phone answers for."""
    if roll_id in (playing := session.character()).rolls:
        return HeldRoll(playing, playing.rolls[roll_id])
    for each in session.anywhere(CHARACTER.mentioning(roll_id)):
        if roll_id in each.rolls and each.status != "deleted":
            return HeldRoll(each, each.rolls[roll_id])
    from unshakable.table import copies

    found = session.anywhere(ENCOUNTER.mentioning(roll_id))
    # A contest that another has replaced is put away, and still holds the roll as it was.
    for copy in sorted(found, key=lambda each: each.put_away):
        for seat in copy.encounter.present:
            for roll in seat.rolls if seat.id in copy.mine else ():
                if roll.id == roll_id and (
                    character := copies.character_of(session, copy, seat.id)
                ):
                    return HeldRoll(character, roll, copy, seat)
    return None


def held(session: Session, roll_id: str) -> HeldRoll:
    if found := find(session, roll_id):
        return found
    raise Refused("That roll is no longer here.")


def was_voided(session: Session, roll_id: str) -> Character | None:
    owners = session.anywhere(CHARACTER.mentioning(roll_id))
    return next((each for each in owners if roll_id in each.voided), None)


def replace(session: Session, old: HeldRoll, roll: Roll) -> Character:
    """With a newer telling, whose further spends are paid for."""
    roll = roll.after(old.roll)
    session.draft.about.append(roll.id)
    if old.copy and old.seat:
        from unshakable.table import copies

        copies.change_seat(session, old.copy, old.seat.id, lambda seat: seat.holding(roll))
    else:
        throws.pay(session, old.character.id, roll, len(old.roll.spends))
        session.put(session.character(old.character.id).holding(roll))
    return session.character(old.character.id)


def in_a_seat(session: Session, character: Character, roll: Roll) -> "Seat":
    """Only a roll that could lead to blows takes its roller's armour and wounds into the chat."""
    seat = session.games.load(character.game).seat
    run_by: RunBy = "guest" if character.is_guest and roll.who else "player"
    run_by = "opponent" if character.role in ("opponent", "extra") else run_by
    elsewhere = roll.but(prepaid=len(roll.spends), thrown_elsewhere=len(roll.throws))
    seat_id = roll.id if character.is_guest else character.id
    will = character.points if character.has_will and run_by == "player" else None
    is_a_member = run_by == "player" and not character.is_guest
    count = character.count_after(session.stored(character.key)) if is_a_member else 0
    words = character.words_behind(roll.spends)
    bare = seat(id=seat_id, run_by=run_by, will=will, count=count, words=words, rolls=(elsewhere,))
    return (bare.as_on(character) if roll.is_combat else bare).but(name=roll.who)


@step
def share_roll(session: Session, roll_id: str, narration: str = "") -> None:
    """A shared roll is kept for its reply, however many rolls come after it."""
    character, roll, copy, _ = held(session, roll_id)
    is_opposed = copy and (copy.sent or not copy.is_unanswered)
    if copy and is_opposed and not roll.waiting_for:
        from unshakable.table import copies

        copies.share.run(session, copy.id, narration)
        return
    if roll_id not in character.shared:
        session.put(character.but(shared=(*character.shared, roll_id)[-MOST_SHARED:]))
    seat = in_a_seat(session, character, roll)
    if roll.asked and roll.has_landed:
        for each in replies.made(session, character, roll.asked.id).values():
            if each.has_landed and each.number < roll.number:
                seat = seat.holding(each)
        if call := session.find(CALL, roll.asked.id):
            seat = seat.but(void={each: 1 for each in call.void if call.by[each] == character.id})
    session.send(character.game, seat, (), narration)


@step
def reopen(session: Session, roll_id: str) -> None:
    character, _, copy, _ = held(session, roll_id)
    if not copy:
        session.put(character.but(showing=roll_id, contest=None))
        session.pass_over(seal=False)
    session.show_next(copy or character)


@step
def void(session: Session, roll_id: str) -> None:
    """For good, and in plain sight. What it cost comes back."""
    character, roll, copy, seat = held(session, roll_id)
    if copy and seat:
        from unshakable.table import copies

        copies.change_seat(session, copy, seat.id, lambda each: each.voiding([roll_id]))
    for spend in roll.spends[: roll.prepaid if seat else None]:
        with suppress(Refused):
            this_turn = character.paid_this_turn_for(roll)
            refunded = session.character(character.id).refunded(spend, this_turn)
            session.log(refunded, "refund", f"A point back, since roll {roll.number} is void")
    journal = session.journal(character.id)
    session.draft.pages |= journal.amending([roll_id], lambda entry: entry._replace(undone=True))
    session.put(session.character(character.id).voiding((roll_id,)))
    session.pass_over()
    session.name_step(f"{'Cancelling' if roll.waiting_for else 'Voiding'} roll {roll.number}")
    session.draft.final = True
