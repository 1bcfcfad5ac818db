"""Wounds marked and healed by hand, and recovery. `who` is a character's id."""

from unshakable.core.frozen import narrow
from unshakable.core.refusal import Refused
from unshakable.core.words import listed
from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.play.conditions import harm
from unshakable.games.reign.play.roll import ReignRoll, Rest
from unshakable.games.reign.play.setup import ReignSetup
from unshakable.games.reign.play.sheet import sheet_of
from unshakable.games.reign.rules import recovery, wounds
from unshakable.games.reign.rules import roll as rules
from unshakable.games.reign.rules.wounds import Location, Marks, Strike, Wounds
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import rolls, setups, throws
from unshakable.table.sheet import edit


def change(session: Session, character: ReignCharacter, hurt: Wounds, text: str) -> None:
    session.name_step(text)
    session.log(character.but(wounds=hurt).healed_from(character), "wound", text)
    session.draft.announced = text


@step
def take_hit(session: Session, who: str, location: Location, shock: int, killing: int) -> None:
    character, blow = sheet_of(session, who), Strike(wounds.HEIGHTS[location][0], shock, killing)
    damage = harm(wounds.through_armour(blow, character.armour))
    hurt = wounds.suffer(character.wounds, blow, character.armour)
    change(session, character, hurt, f"Takes {damage} to the {location}")


@step
def set_marks(session: Session, who: str, location: Location, shock: int, killing: int) -> None:
    character = sheet_of(session, who)
    hurt = wounds.set_marks(character.wounds, location, Marks(shock, killing))
    _set(session, character, location, hurt)


@step
def tap_box(session: Session, who: str, location: Location, index: int) -> None:
    character = sheet_of(session, who)
    _set(session, character, location, wounds.cycle_box(character.wounds, location, index))


@step
def set_boxes(session: Session, who: str, location: Location, boxes: int) -> None:
    character = sheet_of(session, who)
    hurt = wounds.set_boxes(character.wounds, location, boxes)
    edit(session, f"The size of the {location}", character.but(wounds=hurt))


def resting(character: ReignCharacter) -> ReignCharacter:
    """Set up for the daily roll. The unconscious make it too, or they would never wake."""
    stat, skill = recovery.REST_ROLL
    awake = character.but(wounds=Wounds()) if character.is_down else character
    return awake.but(setup=ReignSetup(stat=stat, skill=skill))


@step
def roll_to_rest(session: Session, first: Location | None, spend: str = "") -> None:
    character = sheet_of(session)
    if not recovery.proposed_rest(character.wounds, 1):
        raise Refused("There is no Shock that rest could remove.", "recovery")
    if spend:
        wounds.may_act(character.wounds)
    declared = throws.declare(session, resting(character), resting(character).setup, spend)
    roll = narrow(ReignRoll, throws.throw(session, declared, None)).but(rest=Rest(first, {}))
    session.name_step("The daily roll")
    throws.pay(session, character.id, roll)
    throws.write_down(session, session.character().holding(roll), roll)
    follow_rest(session, roll.id)
    session.show_next(character)


def follow_rest(session: Session, roll_id: str) -> None:
    """A daily roll removes the Width of its final dice, however they have changed."""
    held = rolls.held(session, roll_id)
    roll, character = narrow(ReignRoll, held.roll), narrow(ReignCharacter, held.character)
    if not roll.rest:
        return
    (first, before), best = roll.rest, rules.chosen_set(roll.dice)
    hurt = recovery.unrested(character.wounds, before)
    removed = recovery.proposed_rest(hurt, best.width if best else 0, first)
    if sum(removed.values()) != sum(before.values()):
        rolls.replace(session, held, roll.but(rest=Rest(first, removed)))
        _rest(session, sheet_of(session, character.id), hurt, removed)


@step
def rest(session: Session, who: str, width: int, first: Location | None) -> None:
    character = sheet_of(session, who)
    if not (removed := recovery.proposed_rest(character.wounds, width, first)):
        raise Refused("There is no Shock that rest could remove.", "recovery")
    _rest(session, character, character.wounds, removed)


@step
def first_aid(session: Session, who: str, location: Location) -> None:
    character = sheet_of(session, who)
    text = f"First aid turns a Killing to Shock on the {location}"
    change(session, character, recovery.first_aid(character.wounds, location), text)
    session.say(f"{text}.")


@step
def set_up_first_aid(session: Session) -> None:
    character = sheet_of(session)
    stat, skill = recovery.FIRST_AID_ROLL
    setups.change_setup(session, character.setup.afresh().but(stat=stat, skill=skill))
    session.show_next(character)


def _set(session: Session, character: ReignCharacter, location: Location, hurt: Wounds) -> None:
    change(session, character, hurt, f"The {location} is set to {harm(hurt.at(location))}")


def _rest(
    session: Session, character: ReignCharacter, hurt: Wounds, removed: dict[Location, int]
) -> None:
    places = listed(f"{n} from the {at}" for at, n in removed.items())
    text = f"Rest removes Shock: {places}" if removed else "Rest removes no Shock after all"
    change(session, character, recovery.rested(hurt, removed), text)
    session.say(f"{text}.")
