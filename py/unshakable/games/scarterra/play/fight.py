"""What a seat does in a Scarterra encounter: an attack and its chain, or resisting a roll."""

from collections.abc import Sequence

from unshakable.core.encounter import Encounter
from unshakable.core.frozen import narrow
from unshakable.core.ledger import BOUGHT_ID_LENGTH
from unshakable.core.refusal import Refused, why_not
from unshakable.core.roll import REAL
from unshakable.core.seat import Bought
from unshakable.games.scarterra.play.attacks import Attack
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.play.encounter import ScarterraCopy
from unshakable.games.scarterra.play.fighter import (
    OwnSeat,
    cannot_roll,
    cannot_spend,
    damage_ahead,
    own_seat,
    plan_name,
    plan_of,
    pool_for,
    setup_for,
    spend_of,
)
from unshakable.games.scarterra.play.roll import ScarterraRoll
from unshakable.games.scarterra.play.seat import MOST_ROLLS_IN_A_TURN, ScarterraSeat
from unshakable.games.scarterra.play.setup import ScarterraSetup, dice_name
from unshakable.games.scarterra.rules.attack import REFLEXIVE_STEPS, Step
from unshakable.games.scarterra.rules.pool import Pool
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import copies, throws

Dice = Sequence[int] | int | None
"""The faces of real dice, or a number of successes called aloud, or None for the app to throw."""


@step
def attack(
    session: Session,
    encounter_id: str,
    seat_id: str,
    target: str,
    dice: Dice,
    through: bool,
    damage: Sequence[int] | None = None,
) -> None:
    """The chain is rolled on as far as this phone may. Without `through` it waits for a spend.
    `damage` is real dice that were thrown ahead.
    """
    now = own_seat(session, encounter_id, seat_id)
    if not now.encounter.is_present(target) or now.encounter.at_end(target).is_dead:
        raise Refused("They are no longer there to attack.", "attack")
    session.name_step(f"{now.encounter.name(seat_id)}'s attack")
    thrown = _thrown(session, now, "attack", None, dice)
    thrown = thrown.but(against=target, blow=now.harm_to(target))
    is_ahead = through and dice is None and target not in now.copy.mine
    if thrown.result.successes and (is_ahead or damage is not None):
        wanted = damage_ahead(now, target, thrown.result.successes)
        faces = session.throw(wanted) if damage is None else _shuffled(session, damage, wanted)
        thrown = thrown.but(ahead=tuple(faces))
    _write_down(session, now, thrown)
    _go_on(session, encounter_id, thrown.id, seat_id, through, dice)


@step
def roll_step(
    session: Session,
    encounter_id: str,
    attack_id: str,
    what: Step,
    dice: Dice,
    through: bool,
) -> None:
    found = _due(session, encounter_id, attack_id, what)
    now = own_seat(session, encounter_id, found.next_to_roll.id)
    session.name_step(f"{now.encounter.name(now.seat.id)}'s {what}")
    _roll(session, now, what, found, dice)
    _go_on(session, encounter_id, attack_id, now.seat.id, through, dice)


@step
def decline(session: Session, encounter_id: str, attack_id: str, what: Step) -> None:
    """A defence may be left out. Any other roll only if the character cannot make it."""
    found = _due(session, encounter_id, attack_id, what)
    now = own_seat(session, encounter_id, found.next_to_roll.id)
    if what != "defence" and not cannot_roll(session, now, found):
        raise Refused(f"The {what} has to be rolled.", "attack")
    session.name_step(f"No {what} from {now.encounter.name(now.seat.id)}")
    _pass(session, now, found)
    _go_on(session, encounter_id, attack_id, now.seat.id, False, None)


@step
def resist(
    session: Session, encounter_id: str, seat_id: str, dice: Dice, cast: bool = False
) -> None:
    now = own_seat(session, encounter_id, seat_id)
    if now.seat.rolls and not (isinstance(dice, int) and now.seat.rolls[0].said is not None):
        raise Refused("These dice are already thrown.", "resisted")
    session.name_step(f"{now.encounter.name(seat_id)}'s roll")
    if said := [roll.id for roll in now.seat.rolls]:
        copies.change_seat(session, now.copy, seat_id, lambda seat: seat.voiding(said))
    _roll(session, own_seat(session, encounter_id, seat_id), None, None, dice, cast)
    session.draft.announced = copies.current(session, encounter_id).encounter.headline(seat_id)


@step
def act(session: Session, encounter_id: str, seat_id: str, dice: Dice, cast: bool = False) -> None:
    """A spell, a Willpower roll or any other action in a fight. The GM says what comes of it."""
    now = own_seat(session, encounter_id, seat_id)
    session.name_step(f"{now.encounter.name(seat_id)}'s action")
    _roll(session, now, None, None, dice, cast)


@step
def ignore_pain(session: Session, encounter_id: str, seat_id: str) -> None:
    now = own_seat(session, encounter_id, seat_id)
    if refusal := cannot_spend(now):
        raise Refused(refusal.reason, refusal.rule)
    session.name_step("Ignore pain")
    bought = now.seat.bought | {session.new_id(BOUGHT_ID_LENGTH): Bought("pain")}
    copies.change_seat(session, now.copy, seat_id, lambda seat: seat.but(bought=bought))


@step
def defend_unasked(session: Session, encounter_id: str) -> None:
    """An opponent with no point to spend leaves the GM nothing to decide, unless she has been
    throwing real dice for it.
    """
    for found in narrow(ScarterraCopy, copies.current(session, encounter_id)).encounter.attacks:
        target = found.target
        if found.awaits not in ("defence", "soak") or target.run_by != "opponent":
            continue
        by_hand = any(REAL in each.sources and not each.declined for each in target.rolls)
        if not by_hand and not why_not(own_seat, session, encounter_id, target.id):
            now = own_seat(session, encounter_id, target.id)
            if found.attacker.id not in now.copy.mine and cannot_spend(now):
                _go_on(session, encounter_id, found.id, target.id, True, None)


def _awaiting(session: Session, encounter_id: str, attack_id: str) -> Attack | None:
    encounter = narrow(ScarterraCopy, copies.current(session, encounter_id)).encounter
    return next((each for each in encounter.attacks if each.id == attack_id and each.awaits), None)


def _due(session: Session, encounter_id: str, attack_id: str, what: Step) -> Attack:
    found = _awaiting(session, encounter_id, attack_id)
    if found is None or found.awaits != what:
        raise Refused(f"That {what} has been rolled already.", "attack")
    return found


def _go_on(
    session: Session, encounter_id: str, attack_id: str, asker: str, through: bool, dice: Dice
) -> None:
    """Where real dice were just thrown, the next roll may be real too."""
    if not (through or isinstance(dice, Sequence)):
        copy = copies.current(session, encounter_id)
        copies.change_seat(
            session, copy, asker, lambda seat: narrow(ScarterraSeat, seat).but(stops_in=attack_id)
        )
    while not session.draft.trial and (found := _awaiting(session, encounter_id, attack_id)):
        if why_not(own_seat, session, encounter_id, found.next_to_roll.id):
            break
        now, what = own_seat(session, encounter_id, found.next_to_roll.id), found.awaits
        fallen = what == "defence" and now.encounter.at_end(now.seat.id).is_down
        if fallen or cannot_roll(session, now, found):
            _pass(session, now, found)
        elif isinstance(dice, Sequence) or _waits(now, found, asker, through):
            break
        elif why_not(pool_for, session, now, what, found):
            _pass(session, now, found)
        else:
            _roll(session, now, what, found, None)
    encounter = narrow(ScarterraCopy, copies.current(session, encounter_id)).encounter
    parts = [encounter.tell_attack(each) for each in encounter.attacks if each.id == attack_id]
    session.draft.announced = "".join(parts)


def _waits(now: OwnSeat, found: Attack, asker: str, through: bool) -> bool:
    """A player or a villain is never rolled past a chance to spend, unless they asked for it."""
    character = now.character
    if character.role == "called" or found.by_hand(now.seat.id):
        return True
    if now.seat.stops_in == found.id or now.seat.id == asker:
        return now.seat.stops_in == found.id
    is_attacked = found.target.id == now.seat.id
    major = (is_attacked or not through) and character.state.health.track != "expendable"
    return (character.role == "player" or major) and not cannot_spend(now)


def _pass(session: Session, now: OwnSeat, found: Attack) -> None:
    """No dice: by choice, or because the character has none to throw."""
    none = ScarterraRoll(id=session.new_id(4), pool=Pool(dice=0), step=found.awaits, declined=True)
    _hold(session, now, none.but(against=found.last.id).thrown((), REAL))


def _hold(session: Session, now: OwnSeat, roll: ScarterraRoll) -> Encounter:
    """The phone that makes an attack's last roll records its blow."""
    roll = roll.but(number=roll.number or 1 + max((e.number for e in now.seat.rolls), default=0))
    found = next((each for each in now.encounter.attacks if each.id == roll.against), None)
    if (
        found
        and roll.step == "defence"
        and now.seat.can_soak(found.blow.damage) != found.blow.soaked
    ):
        roll = roll.but(soaks=not found.blow.soaked)
    held = copies.change_seat(session, now.copy, now.seat.id, lambda e: e.holding(roll))
    copy = narrow(ScarterraCopy, held)
    for each in copy.encounter.attacks:
        if each.last.id.endswith(roll.id) and each.levels:
            copies.save(session, copy.writing(copy.encounter.recording(each)))
    return copy.encounter


def _roll(
    session: Session,
    now: OwnSeat,
    what: Step | None,
    found: Attack | None,
    dice: Dice,
    cast: bool = False,
) -> None:
    _write_down(session, now, _thrown(session, now, what, found, dice, cast))


def _thrown(
    session: Session,
    now: OwnSeat,
    what: Step | None,
    found: Attack | None,
    dice: Dice,
    cast: bool = False,
) -> ScarterraRoll:
    if len(now.seat.rolls) >= MOST_ROLLS_IN_A_TURN - (20 if what == "attack" else 0):
        raise Refused("That is all the rolls that one turn holds. Start the next.", "attack")
    spend = spend_of(session, now, what, found)
    if isinstance(dice, int) and not now.character.has_sheet:
        aloud = Pool(dice=0, bought=bool(spend))
        roll = ScarterraRoll(id=session.new_id(), what="Called aloud", pool=aloud, said=dice)
    else:
        setup = setup_for(now, what, found)
        setup = narrow(ScarterraSetup, now.character.as_a_spell(setup, True)) if cast else setup
        roll = narrow(ScarterraRoll, throws.declare(session, now.character, setup, spend))
    # The seat already says who rolled, and with what.
    bare = roll.but(step=what, against=found.last.id if found else None, who="", attacks=False)
    return narrow(ScarterraRoll, throws.throw(session, bare, () if isinstance(dice, int) else dice))


def _write_down(session: Session, now: OwnSeat, thrown: ScarterraRoll) -> None:
    """Its terms were for this roll alone."""
    character = narrow(ScarterraCharacter, session.character(now.character.id))
    is_planned = thrown.step not in REFLEXIVE_STEPS and plan_name(thrown.step) in character.plans
    plain = {plan_name(thrown.step): ScarterraSetup(dice=plan_of(now, thrown.step).dice)}
    session.put(
        character.but(
            plans=character.plans | plain if is_planned else character.plans,
            armed=None if thrown.pool.bought else character.armed,
        )
    )
    logged = _hold(session, now, thrown).as_logged(thrown)
    throws.write_down(session, session.character(now.character.id), logged, now.copy.key)


def _shuffled(session: Session, faces: Sequence[int], wanted: int) -> list[int]:
    """People read dice out from the best, and a defence takes the last ones away."""
    if len(faces) != wanted:
        raise Refused(f"Its damage is {dice_name(wanted)}, not {len(faces)}.", "attack")
    return sorted(faces, key=lambda _: session.draw(2**30))
