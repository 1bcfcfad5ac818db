"""What a seat does in a Scarterra encounter: an attack and its chain, or resisting a roll."""

from collections.abc import Sequence
from typing import NamedTuple

from unshakable.core.frozen import narrow
from unshakable.core.refusal import Refused, why_not
from unshakable.core.roll import REAL
from unshakable.core.seat import Bought
from unshakable.games.scarterra.play.attacks import Attack
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.play.encounter import ScarterraCopy, ScarterraEncounter
from unshakable.games.scarterra.play.roll import ScarterraRoll
from unshakable.games.scarterra.play.seat import MOST_ROLLS_IN_A_TURN, ScarterraSeat
from unshakable.games.scarterra.play.setup import ScarterraSetup
from unshakable.games.scarterra.rules import spending
from unshakable.games.scarterra.rules.arms import FISTS, attack_traits, defence_traits
from unshakable.games.scarterra.rules.attack import Step
from unshakable.games.scarterra.rules.pool import Pool, pool
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import copies, rolling, seats

Dice = Sequence[int] | int | None
"""The faces of real dice, or a number of successes called aloud, or None for the app to throw."""


ACTIONS: tuple[Step, ...] = ("attack", "defence")


class Acting(NamedTuple):
    copy: ScarterraCopy
    seat: ScarterraSeat
    character: ScarterraCharacter

    @property
    def encounter(self) -> ScarterraEncounter:
        return self.copy.encounter


def acting(session: Session, encounter_id: str, seat_id: str) -> Acting:
    copy = narrow(ScarterraCopy, copies.current(session, encounter_id))
    character = narrow(ScarterraCharacter, copies.fighter(session, copy, seat_id))
    if not copy.encounter.is_present(seat_id):
        raise Refused(f"{copy.encounter.name(seat_id)} has left the fight.")
    return Acting(copy, narrow(ScarterraSeat, copy.encounter.at_start(seat_id)), character)


def setup_for(now: Acting, what: Step | None, attack: Attack | None = None) -> ScarterraSetup:
    """`what` is None for a resisted roll. Damage and soak need their `attack`."""
    character = now.character
    if attack and what in ("damage", "soak"):
        dice = attack.damage_dice if what == "damage" else now.seat.soak_against(attack.blow.damage)
        # A pool of none is written as one die less one.
        plain = ScarterraSetup(kind="reflexive", dice=min(max(dice, 1), 20), penalty=int(not dice))
        return plain.but(name=str(what).title())
    plan = narrow(ScarterraSetup, seats.plan_of(character, now.copy, now.seat.id))
    if what is None or not character.has_sheet:
        return plan
    if plain_pool := character.pools.get("attack" if what == "attack" else "defence"):
        return plan.but(name=what.title(), dice=plain_pool)
    if what == "attack":
        attribute, ability = character.attacks_with or attack_traits(character.wielded or FISTS)
    else:
        attribute, ability = character.defends_with or defence_traits(character.traits)
    return plan.but(attribute=attribute, ability=ability)


def pool_for(
    session: Session, now: Acting, what: Step | None, attack: Attack | None = None
) -> Pool:
    attempt = now.character.attempt(setup_for(now, what, attack), session.options(now.copy.game))
    return pool(now.character.state, attempt)


@step
def attack(
    session: Session,
    encounter_id: str,
    seat_id: str,
    target: str,
    spend: str,
    dice: Dice,
    through: bool,
) -> None:
    """With `through`, the rest of the chain is rolled too, as far as this phone may."""
    now = acting(session, encounter_id, seat_id)
    if not now.encounter.is_present(target) or now.encounter.at_end(target).condition == "Dead":
        raise Refused("They are no longer there to attack.", "attack")
    session.name_deed(f"{now.encounter.name(seat_id)}'s attack")
    blow = now.encounter.blow(now.seat.but(weapon=now.character.wielded), target)
    thrown = _roll(session, now, "attack", None, spend, dice, against=target, blow=blow)
    _go_on(session, encounter_id, thrown.id, seat_id, through)


@step
def roll_step(
    session: Session,
    encounter_id: str,
    attack_id: str,
    what: Step,
    spend: str,
    dice: Dice,
    through: bool,
) -> None:
    found = _awaiting(session, encounter_id, attack_id)
    if found is None or found.awaits != what:
        raise Refused(f"That {what} has been rolled already.", "attack")
    now = acting(session, encounter_id, found.next_to_roll.id)
    session.name_deed(f"{now.encounter.name(now.seat.id)}'s {what}")
    _roll(session, now, what, found, spend, dice, against=found.last.id)
    _go_on(session, encounter_id, attack_id, now.seat.id, through)


@step
def decline(session: Session, encounter_id: str, attack_id: str, through: bool) -> None:
    found = _awaiting(session, encounter_id, attack_id)
    if found is None or found.awaits != "defence":
        raise Refused("That defence has been rolled already.", "attack")
    now = acting(session, encounter_id, found.target.id)
    session.name_deed(f"{now.encounter.name(now.seat.id)} not defending")
    _pass(session, now, found)
    _go_on(session, encounter_id, attack_id, now.seat.id, through)


@step
def resist(session: Session, encounter_id: str, seat_id: str, spend: str, dice: Dice) -> None:
    now = acting(session, encounter_id, seat_id)
    if now.seat.rolls and not (isinstance(dice, int) and now.seat.rolls[0].said is not None):
        raise Refused("These dice are already thrown.", "resisted")
    session.name_deed(f"{now.encounter.name(seat_id)}'s roll")
    cleared = copies.revised(now.copy, seat_id, lambda seat: seat.but(rolls=()))
    _roll(session, now._replace(copy=cleared) if now.seat.rolls else now, None, None, spend, dice)
    session.draft.announced = copies.current(session, encounter_id).encounter.headline(seat_id)


@step
def ignore_pain(session: Session, encounter_id: str, seat_id: str) -> None:
    now = acting(session, encounter_id, seat_id)
    if now.character.has_sheet:
        spending.ignore_pain(now.character.state)
    elif now.seat.bought or now.seat.spends_on(now.seat.rolls):
        raise Refused("One point a turn.")
    session.name_deed("Ignore pain")
    bought = (*now.seat.bought[-1:], Bought("pain"))
    copies.change_seat(session, now.copy, seat_id, lambda seat: seat.but(bought=bought))


def _awaiting(session: Session, encounter_id: str, attack_id: str) -> Attack | None:
    encounter = narrow(ScarterraCopy, copies.current(session, encounter_id)).encounter
    return next((each for each in encounter.attacks if each.id == attack_id and each.awaits), None)


def _go_on(session: Session, encounter_id: str, attack_id: str, asker: str, through: bool) -> None:
    """It stops before any roll of another player's on which they could spend."""
    while not session.draft.trial and (found := _awaiting(session, encounter_id, attack_id)):
        if why_not(acting, session, encounter_id, found.next_to_roll.id):
            break
        now = acting(session, encounter_id, found.next_to_roll.id)
        character, what = now.character, found.awaits
        if character.role == "called":
            break
        if why_not(pool_for, session, now, what, found):
            _pass(session, now, found)
            continue
        could_spend = character.role == "player" and not why_not(spending.pay, character.state)
        if not through or (could_spend and now.seat.id != asker):
            break
        _roll(session, now, what, found, "", None, against=found.last.id)
    encounter = narrow(ScarterraCopy, copies.current(session, encounter_id)).encounter
    told = [encounter.tell_attack(each) for each in encounter.attacks if each.id == attack_id]
    session.draft.announced = "".join(told)


def _pass(session: Session, now: Acting, found: Attack) -> None:
    """No dice: by choice, or because the character has none to throw."""
    none = ScarterraRoll(id=session.new_id(4), pool=Pool(dice=0), step=found.awaits, declined=True)
    passed = none.but(against=found.last.id).thrown((), REAL)
    copies.change_seat(session, now.copy, now.seat.id, lambda seat: seat.holding(passed))


def _roll(
    session: Session,
    now: Acting,
    what: Step | None,
    found: Attack | None,
    spend: str,
    dice: Dice,
    **chain: object,
) -> ScarterraRoll:
    if len(now.seat.rolls) >= MOST_ROLLS_IN_A_TURN - 20 * (what == "attack"):
        raise Refused("That is all the rolls that one turn holds. Start the next.", "attack")
    if isinstance(dice, int) and not now.character.has_sheet:
        if spend and (now.seat.bought or now.seat.spends_on(now.seat.rolls)):
            raise Refused("One point a turn.")
        aloud = Pool(dice=0, bought=bool(spend))
        roll = ScarterraRoll(id=session.new_id(), what="Called aloud", pool=aloud, said=dice)
    else:
        setup = setup_for(now, what, found)
        roll = narrow(ScarterraRoll, rolling.declare(session, now.character, setup, spend))
    faces = () if isinstance(dice, int) else dice
    # The seat already says who rolled, and with what.
    bare = roll.but(step=what, who="", attacks=False, **chain)
    thrown = narrow(ScarterraRoll, rolling.throw(session, bare, faces))
    session.put(session.character(now.character.id).but(plan=None))
    outcome = rolling.tell(thrown)
    copies.change_seat(session, now.copy, now.seat.id, lambda seat: seat.holding(thrown), outcome)
    rolling.write_down(session, session.character(now.character.id), thrown, now.copy.key)
    return thrown
