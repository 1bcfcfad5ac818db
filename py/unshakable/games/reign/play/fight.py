"""What a seat does in a REIGN round: rolling, choosing and spoiling."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from unshakable.core.frozen import narrow
from unshakable.core.ledger import BOUGHT_ID_LENGTH
from unshakable.core.refusal import Refused
from unshakable.core.roll import Roll
from unshakable.core.seat import Bought, Seat
from unshakable.games.reign.play import rerolls, wounds
from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.play.conditions import MOB
from unshakable.games.reign.play.encounter import ReignCopy
from unshakable.games.reign.play.fighter import (
    OwnSeat,
    has_traits_to_pick,
    own_seat,
    own_seat_in,
    setup_of,
    spend_of,
)
from unshakable.games.reign.play.roll import Paid, ReignRoll
from unshakable.games.reign.play.seat import ReignSeat
from unshakable.games.reign.rules import mobs, recovery, will
from unshakable.games.reign.rules.pool import CAP, as_called, pool
from unshakable.games.reign.rules.spoil import spoiling
from unshakable.games.reign.rules.wounds import BOXES
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import copies, host, throws
from unshakable.table.settlement import account_of


@step
def overrule(session: Session, encounter_id: str, seat_id: str, choice: str, option: str) -> None:
    now = own_seat(session, encounter_id, seat_id)
    session.name_step(f"{now.encounter.name(seat_id)}'s choice")
    choices = {**now.seat.choices, choice: option}
    copies.change_seat(
        session, now.copy, seat_id, lambda seat: narrow(ReignSeat, seat).but(choices=choices)
    )


@step
def roll(
    session: Session, encounter_id: str, seat_id: str, faces: Sequence[int] | None = None
) -> None:
    now = own_seat(session, encounter_id, seat_id)
    _seat_roll(session, now, throws.throw(session, _declare(session, now), faces))


@step
def call_sets(
    session: Session, encounter_id: str, seat_id: str, sets: Sequence[Sequence[int]]
) -> None:
    """Sets called aloud, as they lie: any special die is already in them."""
    now = own_seat(session, encounter_id, seat_id)
    faces = [height for width, height in sets for _ in range(width)]
    if now.seat.roll:
        rerolls.correct.run(session, now.seat.roll.id, faces)
        return
    declared = _declare(session, now)
    tried = declared.dice.attempt
    known = now.character.role == "player" and bool(now.character.traits.skills)
    plain = as_called(tried, pool(tried).size if known else CAP)
    what = declared.what if now.character.has_sheet else "Dice called aloud"
    aloud = declared.but(dice=declared.dice.but(attempt=plain), aloud=True, what=what)
    if now.character.has_sheet:
        aloud = aloud.but(called_from=tried)
    elif not now.encounter.fight:
        aloud = aloud.but(kinds=(), gear=None)
    _seat_roll(session, now, throws.throw(session, aloud, faces))


def yet_to_throw(session: Session, copy: ReignCopy) -> list[str]:
    """This phone's seats that the app can throw for."""
    mine = (each for each in copy.encounter.awaited if each in copy.mine)
    found = ((each, copies.character_of(session, copy, each)) for each in mine)
    return [s for s, c in found if c and c.role != "called" and not copy.encounter.now(s).rolls]


@step
def throw_for_all(session: Session, encounter_id: str) -> None:
    """Anyone whose pool is too small sits the round out, and the screen says so."""
    copy, changed = narrow(ReignCopy, copies.current(session, encounter_id)), []
    session.name_step("The dice for the round")
    for seat_id in yet_to_throw(session, copy):
        now, seat = own_seat_in(session, copy, seat_id), copy.encounter.now(seat_id)
        try:
            thrown = throws.throw(session, _declare(session, now), None)
        except Refused as refusal:
            session.say(f"{now.seat.name} cannot roll. {refusal.reason}", stays=True)
            changed.append(seat.but(passed=True))
            continue
        changed.append(_holding(now, thrown, seat))
        throws.write_down(session, session.character(now.character.id), thrown, copy.key)
    copy = copy.writing(copy.encounter.with_seats(*changed))
    session.draft.announced = copies.save(session, copy).encounter.headline()


@step
def spoil(session: Session, encounter_id: str, seat_id: str, against: str, slot: str = "") -> None:
    now = own_seat(session, encounter_id, seat_id)
    encounter = now.encounter
    spoiling(encounter.resolved.round, seat_id, against)
    if now.character.role != "called":
        slot = slot or will.payable(now.character.passions)[0]
    spoil = Bought("spoil", slot, against, encounter.dice_named(seat_id, against))
    bought = now.seat.bought | {session.new_id(BOUGHT_ID_LENGTH): spoil}
    session.name_step(f"Spoil against {encounter.name(against)}")
    session.draft.about += [each.id for each in now.seat.rolls]
    copy = copies.change_seat(session, now.copy, seat_id, lambda s: s.but(bought=bought))
    session.draft.announced = copy.encounter.headline(seat_id)


@step
def keep_the_dice(session: Session, encounter_id: str, seat_id: str, dice: str) -> None:
    """`dice` names them as the player saw them."""
    now = own_seat(session, encounter_id, seat_id)
    session.name_step("Keeping the dice")
    copies.change_seat(session, now.copy, seat_id, lambda e: narrow(ReignSeat, e).but(kept=dice))


@step
def morale_attack(session: Session, encounter_id: str, seat_id: str, strength: int) -> None:
    now = own_seat(session, encounter_id, seat_id)
    # Dice that are down stay down, so those whom they fell are not there to flee.
    mob = narrow(mobs.Mob, narrow(ReignSeat, now.encounter.so_far(seat_id)).mob)
    if not (fled := mob.count - mobs.morale_attack(mob, strength).count):
        why = f"it must be greater than Threat {mob.threat}" if mob.count else "all have fallen"
        raise Refused(f"Nobody flees: {why}.", "mobs")
    session.name_step("The Morale Attack")
    host.add_blow.run(session, encounter_id, seat_id, MOB, fled)
    session.say(f"{fled} of {now.seat.name} flee.")


@step
def recover(session: Session, encounter_id: str, seat_id: str) -> None:
    """Half of the Shock taken in a fight goes when it ends."""
    copy = copies.current(session, encounter_id)
    character = narrow(ReignCharacter, copies.character_of(session, copy, seat_id))
    boxes: Counter[str] = Counter()
    for marked in account_of(character, copy.encounter, [seat_id]).blows.values():
        boxes.update(marked.boxes)
    healed = recovery.after_fight(character.wounds, {at: boxes[f"{at} shock"] for at in BOXES})
    if healed == character.wounds or not copy.encounter.ended:
        raise Refused("There is no Shock from this fight to shake off.", "recovery")
    once = character.taking(f"{encounter_id[:11]}R")
    wounds.change(session, once, healed, "Shakes off half of the fight's Shock")
    copies.save(session, copies.retold(session, copy))
    session.say(f"{character.name}: {once.but(wounds=healed).condition}.")


def _declare(session: Session, now: OwnSeat) -> ReignRoll:
    if now.seat.rolls:
        raise Refused(f"{now.encounter.name(now.seat.id)} has already rolled.", "reroll")
    if has_traits_to_pick(now):
        raise Refused("Pick a Skill first.")
    spend = spend_of(now)
    session.put(session.character(now.character.id).but(armed=None))
    # Whoever calls their dice has their penalties and their slots on their own phone.
    is_called = now.character.role == "called"
    numbered = throws.declare(session, now.character, setup_of(now), "" if is_called else spend)
    declared = narrow(ReignRoll, numbered)
    # The throw fixes the targets that were only proposed, whoever joins or leaves afterwards.
    kinds, targets, _ = zip(*now.actions, strict=True)
    return declared.but(
        paid=[Paid("ignore", "")] if is_called and spend else declared.paid,
        kinds=kinds,
        targets=targets if now.encounter.fight else (),
        gear=now.seat.gear,
        ties="together",
        dice=declared.dice.but(split=now.encounter.options.split),
    )


def _seat_roll(session: Session, now: OwnSeat, thrown: Roll) -> None:
    session.name_step(f"{now.encounter.name(now.seat.id)}'s roll")
    copy = copies.change_seat(session, now.copy, now.seat.id, partial(_holding, now, thrown))
    throws.write_down(session, session.character(now.character.id), thrown, copy.key)


def _holding(now: OwnSeat, thrown: Roll, seat: Seat) -> Seat:
    """The same actions are proposed in the next round."""
    actions = now.actions if now.encounter.fight and not now.seat.mob else now.seat.actions
    return (
        narrow(ReignSeat, seat).holding(thrown).but(passed=False, actions=actions, declared=False)
    )
