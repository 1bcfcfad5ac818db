"""Witnessed rolls: declared and paid for on one phone, and thrown on another."""

import zlib

from unshakable.core.frozen import NAME_LIMIT, narrow
from unshakable.core.refusal import Refused
from unshakable.core.roll import Faces, Roll, Source
from unshakable.core.seat import Seat
from unshakable.readers import typed
from unshakable.storage.phone import MOST_WITNESSED
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import links, rolls, throws


@step
def declare(session: Session, spend: str, witness: str, cast: bool = False) -> None:
    witness = typed.text(witness, "The witness's name", NAME_LIMIT, required=True)
    throws.roll.run(session, spend, None, witness, cast)
    session.put(session.phone.but(witness=witness))
    rolls.share_roll.run(session, session.character().showing or "")


def thrown_here(session: Session, declared: Roll) -> Roll | None:
    """The result, if this phone has already thrown for this declaration."""
    faces = session.phone.witnessed.get(_throw_id(declared)) if declared.waiting_for else None
    if faces is None or len(faces) != declared.dice_to_throw:
        return None
    return _landed(declared, faces)


@step
def throw(session: Session, link: str) -> None:
    declared = links.holding(session, link, Seat)[1].rolls[-1]
    if rolls.find(session, declared.id):
        raise Refused(f"This roll is yours. {declared.waiting_for} must throw it.", "witness")
    if not thrown_here(session, declared):
        thrown = [*session.phone.witnessed.items()]
        thrown.append((_throw_id(declared), session.throw(declared.dice_to_throw)))
        session.put(session.phone.but(witnessed=dict(thrown[-MOST_WITNESSED:])))
    session.draft.announced = (thrown_here(session, declared) or declared).log_line


@step
def send_result(session: Session, link: str) -> None:
    throw.run(session, link)
    game, seat = links.holding(session, link, Seat)
    session.send(game, seat.but(rolls=(narrow(Roll, thrown_here(session, seat.rolls[-1])),)))


@step
def take_result(session: Session, link: str) -> None:
    result = links.holding(session, link, Seat)[1].rolls[-1]
    if not (held := rolls.find(session, result.id)):
        raise Refused("That roll was cancelled or voided, so no reply to it counts.", "once")
    session.name_step(f"Roll {held.roll.number}")
    land(session, held, result)
    session.show_next(held.copy or session.character(held.character.id))


def is_result_for(declared: Roll, result: Roll) -> bool:
    return bool(declared.waiting_for) and len(result.throws) == len(declared.throws) + 1


def land(session: Session, held: rolls.HeldRoll, result: Roll) -> None:
    """The witness's dice, whether they come in its own link or inside someone's answer."""
    if not is_result_for(held.roll, result):
        raise Refused("Already taken: the first reply is the one that counts.", "once")
    landed = _landed(held.roll, result.throws[-1])
    if landed != result.but(
        revision=landed.revision, prepaid=landed.prepaid, thrown_elsewhere=landed.thrown_elsewhere
    ):
        raise Refused("This result is not for the roll as it was declared.", "witness")
    character = rolls.replace(session, held, landed)
    throws.write_down(session, character, landed, held.opens)


@step
def cancel(session: Session, roll_id: str) -> None:
    if not rolls.held(session, roll_id).roll.waiting_for:
        raise Refused("Its dice are already thrown.", "witness")
    rolls.void.run(session, roll_id)
    session.say("Cancelled. A reply to it will no longer count.")


def _landed(declared: Roll, faces: Faces) -> Roll:
    """Every phone gives the result the same revision, one above the declaration's."""
    thrown = declared.thrown(faces, Source("witness", declared.waiting_for or ""))
    return thrown.after(declared)


def _throw_id(declared: Roll) -> str:
    """Which throw of which roll, and of how many dice."""
    return f"{zlib.crc32(declared.id.encode()):08x}{len(declared.throws)}{declared.dice_to_throw}"
