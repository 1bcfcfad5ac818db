"""What belongs to the phone that opened a fight: its rounds, its order, its blows and its end."""

from unshakable.core.copy import Copy
from unshakable.core.d10 import Modifier
from unshakable.core.encounter import Encounter
from unshakable.core.errors import Malformed
from unshakable.core.frozen import NAME_LIMIT
from unshakable.core.ledger import Blow
from unshakable.core.refusal import Refused
from unshakable.readers import typed
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import copies

MOST_TAGS = 4


@step
def mark_damage(session: Session, encounter_id: str) -> None:
    """In a fight this closes the round. In a contest it marks this phone's own sheet."""
    copy = copies.current(session, encounter_id)
    if awaited := copy.encounter.awaited:
        raise Refused(f"Waiting for {copy.encounter.names(awaited)} to roll.", "seats")
    if not copies.has_hits_to_mark(session, copy):
        raise Refused("There is no damage left to mark on this phone.", "once")
    session.name_step("Marking damage")
    if copy.encounter.fight:
        _close(session, copy, copy.encounter.closing())
    else:
        copies.save(session, copy, mark=True)
    if not session.draft.said:
        session.say("The damage is marked.")


@step
def next_round(session: Session, encounter_id: str) -> None:
    """Anyone who has not rolled took no action."""
    copy = hosted(session, encounter_id)
    encounter = copy.encounter
    session.name_step(f"The next {encounter.ROUND}")
    _close(session, copy, encounter.next_round().but(options=session.options(copy.game)))
    session.draft.announced = f"{encounter.ROUND.title()} {encounter.round + 1}."


@step
def end_fight(session: Session, encounter_id: str) -> None:
    """Nobody is marked with a hit that they had yet to roll against."""
    copy = hosted(session, encounter_id)
    encounter = copy.encounter
    session.name_step("The end of the fight")
    dealt = (blow.round for each in encounter.ledgers.values() for blow in each.standing.values())
    if encounter.round in dealt or any(seat.rolls or seat.bought for seat in encounter.present):
        encounter = encounter.next_round(spared=encounter.awaited)
    session.show_next(_close(session, copy, encounter.but(ended=True)))


@step
def strike_out(session: Session, encounter_id: str, seat_id: str, blow_id: str) -> None:
    copy = hosted(session, encounter_id, after_the_end=True)
    encounter, ledger = copy.encounter, copy.encounter.ledger(seat_id)
    if blow_id not in ledger.standing:
        raise Refused("That blow is already struck out.", "once")
    session.name_step(f"Striking out a blow on {encounter.name(seat_id)}")
    if blow_id in copy.sent and ledger.last_place > ledger.blows[blow_id].place:
        ledger = ledger.but(struck_after=ledger.struck_after | {blow_id: encounter.last_place})
    _close(session, copy, encounter.with_ledger(seat_id, ledger.striking([blow_id])))


@step
def add_blow(
    session: Session, encounter_id: str, seat_id: str, where: str, light: int, heavy: int = 0
) -> None:
    """By a ruling, so armour is not taken off it."""
    copy = hosted(session, encounter_id, after_the_end=True)
    encounter = copy.encounter
    if not (light or heavy):
        raise Malformed("A blow does some damage. Give it an amount.")
    session.name_step(f"A blow on {encounter.name(seat_id)}")
    round = max(encounter.round - 1, 1) if encounter.ended else encounter.round
    blows = {session.new_id(): Blow(round, seat_id, where, light, heavy)}
    copies.save(session, copy.writing(encounter.dealing(seat_id, blows)))


@step
def tag(session: Session, encounter_id: str, seat_id: str, label: str, dice: int | None) -> None:
    """With None for its dice, the tag comes off."""
    copy = hosted(session, encounter_id)
    encounter, label = copy.encounter, typed.text(label, "The tag", NAME_LIMIT, required=True)
    tags = [e for e in encounter.tags.get(seat_id, ()) if not typed.same_name(e.label, label)]
    tags += [] if dice is None else [Modifier(label, dice)]
    if len(tags) > MOST_TAGS:
        raise Refused(f"A fighter takes {MOST_TAGS} tags. Remove one first.")
    session.name_step(f"{encounter.name(seat_id)}'s tag")
    changed = {at: each for at, each in {**encounter.tags, seat_id: tuple(tags)}.items() if each}
    copies.save(session, copy.writing(encounter.but(tags=changed)))


@step
def put_away(session: Session, encounter_id: str, by_link: bool) -> None:
    """For a contest that nobody answered, or a fight, whose GM is then told not to wait."""
    session.name_step("No longer following it")
    copy = copies.current(session, encounter_id)
    own = [copy.encounter.seat(each) for each in copy.mine if copy.is_running]
    leaving = [seat.but(left=True) for seat in own if not seat.left]
    copy = copy.writing(copy.encounter.with_seats(*leaving)).but(put_away=True)
    copies.save(session, copy, mark=True)
    if leaving and by_link:
        copies.share.run(session, encounter_id)
    session.show_next(session.character())


@step
def move(session: Session, encounter_id: str, seat_id: str, places: int) -> None:
    copy = hosted(session, encounter_id)
    order = [seat.id for seat in copy.encounter.present]
    if seat_id not in order or not 0 <= (place := order.index(seat_id) + places) < len(order):
        raise Refused("They can move no further.")
    order.remove(seat_id)
    order.insert(place, seat_id)
    session.name_step("The order of fighters")
    copies.save(session, copy.writing(copy.encounter.but(order=order)))


def hosted(session: Session, encounter_id: str, after_the_end: bool = False) -> Copy:
    copy = copies.current(session, encounter_id)
    if not copy.hosting:
        raise Refused("That is for the phone that opened this.", "seats")
    if copy.encounter.ended and not after_the_end:
        raise Refused("The fight is over.")
    return copy


def _close(session: Session, copy: Copy, changed: Encounter) -> Copy:
    session.draft.closes = copy.key
    return copies.save(session, copy.writing(changed))
