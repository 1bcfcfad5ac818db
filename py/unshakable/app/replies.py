"""Rolls in flight: sent to the chat, thrown by a witness, taken back in or cancelled."""

import zlib
from typing import TypeVar

from unshakable.app.games import part
from unshakable.app.phone import MOST_WITNESSED
from unshakable.app.record import AnyRecord
from unshakable.app.session import Note, Session
from unshakable.app.stamp import Source, Stamp
from unshakable.app.undo import refund
from unshakable.core.refusal import Refused

RecordT = TypeVar("RecordT", bound=AnyRecord)
StampT = TypeVar("StampT", bound=Stamp)


def everyone(session: Session) -> list[AnyRecord]:
    """All who may have rolled on this phone."""
    guests = (
        session.saves.character(game) for game in ("reign", "scarterra") if _played(session, game)
    )
    return [*session.playing(), *filter(None, guests)]


def owner(session: Session, roll_id: str) -> AnyRecord | None:
    def owns(record: AnyRecord) -> bool:
        return bool(record.own_roll(roll_id)) or roll_id in record.voided

    return next(filter(owns, everyone(session)), None)


def in_flight(record: AnyRecord) -> list[Stamp]:
    """Newest first, and those with a witness before those that are only open to an answer."""
    rolls = [each for each in reversed(record.sent) if each.waiting_for or not each.answered]
    return sorted(rolls, key=lambda each: not each.waiting_for)


def live_roll(record: AnyRecord, roll_id: str) -> Stamp:
    """A roll that was sent, and is still open to a reply."""
    roll: Stamp | None = next((each for each in record.sent if each.id == roll_id), None)
    if roll is None:
        raise Refused("That roll was cancelled or voided, so no reply to it counts.", "once")
    return roll


def witnessed(session: Session, declared: StampT) -> StampT | None:
    """The result, if this phone has already thrown for this declaration."""
    faces = session.phone.witnessed.get(_throw_id(declared))
    return (
        None if faces is None else declared.thrown(faces, Source("witness", declared.waiting_for))
    )


def witness(session: Session, declared: StampT) -> StampT:
    if owner(session, declared.id):
        raise Refused(f"This roll is yours. {declared.waiting_for} must throw it.", "witness")
    if result := witnessed(session, declared):
        return result
    thrown = [*session.phone.witnessed.items()]
    thrown.append((_throw_id(declared), session.throw(declared.dice_to_throw)))
    session.keep(session.phone.but(witnessed=dict(thrown[-MOST_WITNESSED:])))
    return witness(session, declared)


def check_witnessed(record: AnyRecord, result: Stamp) -> Stamp:
    """The roll that is waiting for exactly this result."""
    mine = live_roll(record, result.id)
    if not mine.waiting_for or len(result.throws) != len(mine.throws) + 1:
        raise Refused("Already taken: the first reply is the one that counts.", "once")
    expected = mine.thrown(result.throws[-1], Source("witness", mine.waiting_for))
    if expected.alone != result.alone:
        raise Refused("This result is not for the roll as it was declared.", "witness")
    return mine


def take_witnessed(session: Session, record: AnyRecord, result: Stamp) -> None:
    mine = check_witnessed(record, result)
    record = bring_up(session, record, mine.id)
    rolling = part("app", record.game, "rolling")
    edit = rolling.land(record, mine, result.throws[-1], result.sources[-1])
    session.commit(f"Roll {mine.number}", edit)


def cancel(session: Session, record: AnyRecord, roll_id: str) -> None:
    """A declaration is voided and refunded. Any other roll only stops waiting for an answer."""
    roll = live_roll(record, roll_id)
    if not roll.waiting_for:
        session.keep(record.but(sent=[each for each in record.sent if each.id != roll_id]))
        return
    refunded, notes = refund(record, roll)
    session.journal(record.id).strike({roll_id})
    session.settle(
        refunded.voiding((roll_id,)), Note("note", f"Roll {roll.number} cancelled"), *notes
    )


def bring_up(session: Session, record: RecordT, roll_id: str) -> RecordT:
    """Put a roll that was sent back on show, so that undoing its reply leaves it as it was."""
    record = record.but(shown=live_roll(record, roll_id), prompt=None, answering=None)
    session.keep(record)
    session.switch(record.id)
    return record


def _played(session: Session, game: str) -> bool:
    return bool(session.store.keys(f"character:{game}"))


def _throw_id(declared: Stamp) -> str:
    """Which throw of which roll, and of how many dice."""
    return f"{zlib.crc32(declared.id.encode()):08x}{len(declared.throws)}{declared.dice_to_throw}"
