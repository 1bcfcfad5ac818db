"""Dice for the fighters on the Table screen."""

from unshakable.app.reign import rolling, table
from unshakable.app.reign.character import Character
from unshakable.app.reign.fight import Fighter, Round, must_be_open, must_be_unmarked
from unshakable.app.reign.rolled import Paid, Rolled, Typed
from unshakable.app.reign.rolling import Coming, Faces
from unshakable.app.reign.rounds import running, save
from unshakable.app.reign.setup import Setup
from unshakable.app.reign.spending import pay
from unshakable.app.saved import VERSION
from unshakable.app.session import Edit, Note, Session
from unshakable.app.stamp import APP, REAL
from unshakable.core.refusal import Refused, why_not
from unshakable.games.reign.rules import roll as rules
from unshakable.games.reign.rules import will, wounds
from unshakable.games.reign.rules.will import Kind


def roller(session: Session, fighter: Fighter) -> Character:
    """The fighter's character. An extra rolls as a guest with its wounds, who is never saved."""
    return table.character_of(session, fighter) or Character(
        version=VERSION,
        game="reign",
        id="reign",
        name=fighter.name,
        setup=Setup(),
        wounds=fighter.wounds,
    )


def setup_of(session: Session, fighter: Fighter) -> Setup:
    """A character's Skills follow the declared actions, unless one was picked for the first."""
    setup = (fighter.setup or Setup()).but(actions=len(fighter.declared))
    if (character := table.character_of(session, fighter)) is None:
        return setup
    traits, armed = character.traits, bool(character.wielded)
    first, *others = (traits.for_action(each.kind, armed) for each in fighter.declared)
    skill = setup.skill or first
    return setup.but(stat=setup.stat or traits.home(skill), skill=skill, others=others)


def coming(session: Session, fighter: Fighter) -> Coming:
    return rolling.coming(roller(session, fighter), setup_of(session, fighter), fighter.ignoring)


def may_throw(session: Session, round: Round, fighter: Fighter) -> None:
    must_be_unmarked(round)
    if fighter.dice:
        raise Refused(f"{fighter.name} has already rolled.", "reroll")
    rolling.may_roll(roller(session, fighter), coming(session, fighter).attempt)


def yet_to_throw(session: Session, round: Round) -> list[Fighter]:
    return [each for each in round.fighters if not why_not(may_throw, session, round, each)]


def throw(session: Session, fighter_ids: list[str], faces: Faces | None = None) -> None:
    """By the app's dice, or for one fighter by real `faces`."""
    round, edits, thrown = running(session, "table"), [], []
    for fighter in map(round.fighter, fighter_ids):
        if faces is not None and fighter.typed and not fighter.stored:
            # An extra's real dice may simply be entered again.
            must_be_open(round)
        else:
            may_throw(session, round, fighter)
        character, rolled, notes = rolling.begin(
            session, roller(session, fighter), setup_of(session, fighter), fighter.ignoring
        )
        dice: Rolled | Typed = rolled.but(
            weapon=None, ties="together", number=rolled.number * (not character.is_guest)
        )
        if faces is not None:
            stamp = {
                name: getattr(dice, name)
                for name in ("id", "number", "who", "what", "paid", "after_void")
            }
            dice = Typed(**stamp, difficulty=rolled.roll.attempt.difficulty)
        round, note = _land(
            session, round.changing(fighter.id, ignoring=None), fighter, dice, faces
        )
        thrown.append(note)
        if not character.is_guest:
            edits.append(Edit(character, (*notes, note)))
    save(session, "table", "Dice for the round", round, *edits, thrown=tuple(thrown))


def may_reroll(session: Session, round: Round, fighter: Fighter) -> None:
    must_be_open(round)
    if not fighter.dice:
        raise Refused("No dice have been thrown yet.", "reroll")
    rules.may_reroll(fighter.dice.throws)
    wounds.may_act(fighter.wounds)
    will.payable(roller(session, fighter).passions)


def reroll(session: Session, fighter_id: str, slot: Kind, faces: Faces | None = None) -> None:
    round = running(session, "table")
    fighter = round.fighter(fighter_id)
    may_reroll(session, round, fighter)
    assert fighter.dice is not None
    character, paid = pay(
        roller(session, fighter), slot, "reroll", f" of roll {fighter.dice.number}"
    )
    dice = fighter.dice.but(paid=(*fighter.dice.paid, Paid("reroll", slot)))
    round, note = _land(session, round, fighter, dice, faces)
    save(session, "table", f"{fighter.name}'s reroll", round, Edit(character, (paid, note)))


def placing_master(round: Round, fighter_id: str, face: int) -> Round:
    must_be_open(round)
    rolled = round.fighter(fighter_id).rolled
    if rolled is None:
        raise Refused("No dice have been thrown yet.", "special")
    return round.changing(fighter_id, rolled=rolled.but(roll=rules.place_master(rolled.roll, face)))


def _land(
    session: Session, round: Round, fighter: Fighter, dice: Rolled | Typed, faces: Faces | None
) -> tuple[Round, Note]:
    if isinstance(dice, Rolled):
        rolled = dice.thrown(session.throw(dice.dice_to_throw), APP)
        return round.changing(fighter.id, rolled=rolled), rolling.note_of(rolled)
    typed = dice.thrown(faces or (), REAL)
    sets = " ".join(map(str, typed.sets)) or "no set"
    note = Note("roll", f"{typed.what}: {sets} (real dice)", typed, typed.faces[-1])
    return round.changing(fighter.id, typed=typed), note
