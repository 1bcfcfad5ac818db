"""Rolling and rerolling on the Roll screen."""

from functools import reduce
from typing import NamedTuple

from unshakable.app.reign import contest
from unshakable.app.reign.character import Character, Shown
from unshakable.app.reign.fight import must_be_open
from unshakable.app.reign.rolled import Paid, Rolled, Typed, verdict
from unshakable.app.reign.setup import Setup, attempt
from unshakable.app.reign.spending import pay
from unshakable.app.reign.story import Story, headline
from unshakable.app.session import Edit, Note, Session
from unshakable.app.stamp import APP, REAL, Source
from unshakable.core.refusal import Refused, why_not
from unshakable.games.reign.rules import roll as rules
from unshakable.games.reign.rules import will, wounds
from unshakable.games.reign.rules.pool import Attempt, ignoring_penalties, pool
from unshakable.games.reign.rules.will import Kind

Faces = tuple[int, ...]


class Coming(NamedTuple):
    """A roll before the throw. `slot` pays for Ignore penalties."""

    attempt: Attempt
    slot: Kind | None


def coming(character: Character, setup: Setup, slot: Kind | None) -> Coming:
    """A slot that is empty by now, or whose point would buy nothing, is not charged."""
    kinds = {passion.kind for passion in character.passions}
    serves, against = ([k for k in side if k in kinds] for side in (setup.serves, setup.against))
    held = setup.but(serves=serves, against=against)
    plain = attempt(held, character.sheet, wounds.dazed(character.wounds))
    if slot not in will.full_slots(character.passions) or why_not(ignoring_penalties, plain):
        return Coming(plain, None)
    return Coming(ignoring_penalties(plain), slot)


def may_roll(character: Character, attempt: Attempt) -> None:
    wounds.may_act(character.wounds)
    pool(attempt)


def may_ignore(character: Character, attempt: Attempt) -> None:
    ignoring_penalties(attempt)
    wounds.may_act(character.wounds)
    will.payable(character.passions)


def begin(
    session: Session, character: Character, setup: Setup, slot: Kind | None
) -> tuple[Character, Rolled, tuple[Note, ...]]:
    """Number a roll and pay for it. No die is thrown yet."""
    attempt, slot = coming(character, setup, slot)
    may_roll(character, attempt)
    character, stamp = character.stamp(session.new_id(), setup.title)
    options = session.phone.options
    roll = rules.Roll(attempt=attempt, split=options.split)
    rolled = Rolled(**stamp, roll=roll, weapon=character.wielded, ties=options.ties)
    if slot is None:
        return character, rolled, ()
    character, note = pay(character, slot, "ignore", f" on roll {rolled.number}")
    return character, rolled.but(paid=(Paid("ignore", slot),)), (note,)


def roll(
    session: Session, setup: Setup | None = None, faces: Faces | None = None, witness: str = ""
) -> None:
    """By the app's dice, by real `faces`, or as a declaration to a `witness`."""
    character = session.character(Character)
    setup = setup or character.setup
    character, rolled, notes = begin(session, character, setup, character.ignoring)
    shown = Shown(**rolled.__dict__)
    if answering := character.answering:
        shown = shown.but(contest=contest.answer(shown, answering, setup))
    character = character.having_rolled(setup).but(ignoring=None)
    edit = _throw(session, character, shown, faces, witness)
    session.commit(f"Roll {shown.number}", Edit(edit.saved, notes + edit.notes), begins=True)


def open_roll(character: Character) -> Shown:
    """The roll on show, while its dice may still change."""
    shown = character.shown
    if shown is None or shown.waiting_for:
        raise Refused("No dice have been thrown yet.", "reroll")
    if shown.contest:
        must_be_open(shown.contest)
    return shown


def may_reroll(character: Character) -> None:
    rules.may_reroll(open_roll(character).throws)
    wounds.may_act(character.wounds)
    will.payable(character.passions)


def reroll(session: Session, slot: Kind, faces: Faces | None = None, witness: str = "") -> None:
    character = session.character(Character)
    may_reroll(character)
    shown = open_roll(character)
    character, note = pay(character, slot, "reroll", f" of roll {shown.number}")
    shown = shown.but(paid=(*shown.paid, Paid("reroll", slot)))
    edit = _throw(session, character, shown, faces, witness)
    session.commit(f"Reroll of roll {shown.number}", Edit(edit.saved, (note, *edit.notes)))


def land(character: Character, shown: Shown, faces: Faces, source: Source) -> Edit:
    shown = shown.thrown(faces, source)
    character, note = character.showing(shown), note_of(shown)
    if shown.answered:
        note = note._replace(text=f"{note.text}. {headline(Story(contest.current(character)))}")
    return Edit(character, (note,))


def note_of(rolled: Rolled) -> Note:
    source = rolled.sources[-1]
    again = ", rerolled" if len(rolled.throws) == 2 else ""
    where = "" if source == APP else f" ({source.told()})"
    text = f"{rolled.what}{again}: {verdict(rolled.roll)}{where}"
    return Note("roll", text, rolled, rules.faces(rolled.roll))


def refund(character: Character, voided: Rolled | Typed) -> tuple[Character, int]:
    """Refill the slots that paid for a roll, and say how many had room."""
    empty = {
        paid.passion
        for paid in voided.paid
        if not why_not(will.fill, character.passions, paid.passion)
    }
    return character.but(passions=reduce(will.fill, empty, character.passions)), len(empty)


def place_master(session: Session, face: int) -> None:
    character = session.character(Character)
    shown = open_roll(character)
    shown = shown.but(roll=rules.place_master(shown.roll, face))
    note = Note("note", f"Master Die placed on {face}: {verdict(shown.roll)}")
    session.commit("Master Die", Edit(character.showing(shown), (note,)), about=(shown.id,))


def choose_set(session: Session, height: int) -> None:
    character = session.character(Character)
    shown = open_roll(character)
    chosen = character.showing(shown.but(roll=rules.choose(shown.roll, height)))
    session.commit("Choice of set", Edit(chosen), about=(shown.id,))


def _throw(
    session: Session, character: Character, shown: Shown, faces: Faces | None, witness: str
) -> Edit:
    if witness:
        shown = shown.but(waiting_for=witness)
        again = ", reroll" if shown.throws else ""
        note = Note("roll", f"{shown.what}{again}: declared, with {witness} as witness", shown)
        return Edit(character.showing(shown), (note,))
    if faces is None:
        return land(character, shown, session.throw(shown.dice_to_throw), APP)
    return land(character, shown, faces, REAL)
