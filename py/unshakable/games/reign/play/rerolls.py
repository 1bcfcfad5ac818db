"""What may be done to REIGN dice once they are down: a reroll, a Master Die, a choice of set."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from unshakable.core.frozen import narrow
from unshakable.core.refusal import Refused
from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.play.roll import Paid, ReignRoll
from unshakable.games.reign.rules import roll as rules
from unshakable.games.reign.rules import will, wounds
from unshakable.games.reign.rules.will import PassionKind
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import rolls, throws


def open_roll(session: Session, roll_id: str) -> tuple[rolls.HeldRoll, ReignRoll]:
    """A roll whose dice may still change."""
    held = rolls.held(session, roll_id)
    if not held.roll.has_landed:
        raise Refused("The dice are still with the witness.", "witness")
    if held.copy and held.seat:
        from unshakable.games.reign.play.encounter import ReignEncounter
        from unshakable.games.reign.rules.spoil import must_be_open

        must_be_open(narrow(ReignEncounter, held.copy.encounter).resolved.round, held.seat.id)
    return held, narrow(ReignRoll, held.roll)


def is_old(held: rolls.HeldRoll) -> bool:
    """An earlier evening's roll stands, unless someone else has a part in it."""
    character, roll = held.character, held.roll
    is_private = not held.seat and roll.id not in character.shared
    return is_private and 0 < roll.number <= character.rolled_before


def rerollable(
    session: Session, roll_id: str, slot: str = ""
) -> tuple[rolls.HeldRoll, ReignRoll, str]:
    """All that can refuse a reroll. It also gives the slot that would pay."""
    held, roll = open_roll(session, roll_id)
    character = narrow(ReignCharacter, held.character)
    rules.may_reroll(roll.throws)
    if is_old(held):
        raise Refused("That roll is from an earlier evening.", "reroll")
    if not held.seat:
        wounds.may_act(character.wounds)
    if character.role != "called":
        slot = slot or will.payable(character.passions)[0]
    return held, roll, slot


def did_its_job(held: rolls.HeldRoll) -> bool:
    """Whether a reroll would put something at risk, wherever it is bought."""
    dice = narrow(ReignRoll, held.roll).dice
    if not (held.copy and held.seat):
        return rules.succeeds(dice)
    from unshakable.games.reign.play.encounter import ReignEncounter
    from unshakable.games.reign.rules import reroll as in_a_round

    round, played = narrow(ReignEncounter, held.copy.encounter).resolved
    dice = played.rolls[round.place(held.seat.id)] or dice
    return in_a_round.did_its_job(round, held.seat.id, played) and rules.succeeds(dice)


@step
def reroll(
    session: Session, roll_id: str, slot: str = "", faces: Sequence[int] | None = None
) -> None:
    """The dice come from wherever the first throw's did. With no slot, the first full one pays."""
    held, roll, slot = rerollable(session, roll_id, slot)
    paid = roll.but(paid=(*roll.paid, Paid("reroll", cast(PassionKind, slot))))
    again = throws.throw(session, paid, faces, roll.sources[-1].witness)
    session.name_step(f"The reroll of {roll.what}")
    paying = rolls.replace(session, held, again)
    throws.write_down(session, paying, again, held.opens)
    _follow(session, roll)


@step
def correct(session: Session, roll_id: str, faces: Sequence[int]) -> None:
    """Real dice that were entered wrongly. The journal keeps both."""
    held, roll = open_roll(session, roll_id)
    if roll.sources[-1].kind != "real":
        raise Refused("Only real dice can be entered again.", "sets")
    dice = rules.throw(roll.dice.but(throws=roll.dice.throws[:-1]), tuple(faces))
    session.name_step(f"{roll.who or 'The'} dice")
    character = rolls.replace(session, held, roll.but(dice=dice))
    is_more = roll.aloud and Counter(roll.faces) < Counter(faces)
    what = "Another set called" if is_more else "Dice entered again"
    session.log(character, "note", f"{what}: {roll.but(dice=dice).verdict}")


@step
def place_master(session: Session, roll_id: str, face: int) -> None:
    held, roll = open_roll(session, roll_id)
    placed = roll.but(dice=rules.place_master(roll.dice, face))
    session.name_step("Placing the Master Die")
    character = rolls.replace(session, held, placed)
    session.log(character, "note", f"Master Die placed on {face}: {placed.verdict}")
    session.draft.announced = str(placed.verdict)
    _follow(session, roll)


@step
def choose_set(session: Session, roll_id: str, height: int) -> None:
    held, roll = open_roll(session, roll_id)
    dice = roll.dice
    if held.copy and held.seat:
        from unshakable.games.reign.play.encounter import ReignEncounter

        # The set is picked from the dice as they are shown, with the Master Die as proposed.
        round, played = narrow(ReignEncounter, held.copy.encounter).resolved
        dice = played.rolls[round.place(held.seat.id)] or dice
    session.name_step("The choice of set")
    rolls.replace(session, held, roll.but(dice=rules.choose(dice, height)))
    _follow(session, roll)


def _follow(session: Session, roll: ReignRoll) -> None:
    """What a roll has done follows its final dice."""
    if roll.rest:
        from unshakable.games.reign.play.wounds import follow_rest

        follow_rest(session, roll.id)
