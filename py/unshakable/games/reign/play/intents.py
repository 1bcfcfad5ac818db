"""What a seat means to do in a REIGN round, and what kind of contest it is."""

from collections.abc import Callable, Sequence

from unshakable.core.frozen import narrow
from unshakable.core.refusal import Refused
from unshakable.core.seat import Seat
from unshakable.games.reign.play.encounter import ReignCopy, unsaid
from unshakable.games.reign.play.fighter import OwnSeat, own_seat, own_seat_in
from unshakable.games.reign.play.roll import ReignRoll
from unshakable.games.reign.play.seat import ReignSeat
from unshakable.games.reign.rules.actions import ActionKind
from unshakable.games.reign.rules.declarations import Declared, declaring, wishing
from unshakable.games.reign.rules.sets import Measure, Set
from unshakable.games.reign.rules.spoil import must_be_open
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import copies, host


@step
def declare(
    session: Session,
    encounter_id: str,
    seat_id: str,
    index: int,
    kind: ActionKind | None,
    target: str | None,
) -> None:
    """Changes an action, adds one past the last, or with no kind removes it."""
    now = own_seat(session, encounter_id, seat_id)
    if not may_declare(now.copy, now.seat):
        raise Refused("The dice are thrown. To do something else, void the roll.", "throws")
    actions = declaring(now.seat.actions, index, kind and Declared(kind, target))
    _change(session, now, "action", lambda s: s.but(actions=actions, passed=False, declared=True))


@step
def announce(session: Session, encounter_id: str, seat_ids: Sequence[str]) -> None:
    """What was only proposed for these seats becomes what they declare."""
    copy = narrow(ReignCopy, copies.current(session, encounter_id))
    session.name_step(f"Declaring for {copy.encounter.names(seat_ids)}")
    changed = []
    for now in (own_seat_in(session, copy, each) for each in seat_ids):
        # A mob that spreads its sets goes on doing so, whoever joins.
        actions = now.seat.actions if now.seat.mob else now.actions
        seat = narrow(ReignSeat, copy.encounter.now(now.seat.id))
        changed += [] if seat.rolls else [seat.but(actions=actions, declared=True, ready=True)]
    copies.save(session, copy.writing(copy.encounter.with_seats(*changed)))


def may_declare(copy: ReignCopy, seat: ReignSeat) -> bool:
    """Until the throw. Plain dice say nothing of themselves, so in a contest that no other phone
    has seen, its host says what they are.
    """
    is_unseen = copy.hosting and not copy.sent
    return not seat.rolls or (is_unseen and not seat.rolls[0].kinds)


@step
def aim_mob(session: Session, encounter_id: str, seat_id: str, targets: Sequence[str]) -> None:
    now = own_seat(session, encounter_id, seat_id)
    if not may_declare(now.copy, now.seat):
        raise Refused("The dice are thrown. To do something else, void the roll.", "throws")
    actions = [Declared("attack", each) for each in targets] or [Declared("attack")]
    _change(session, now, "targets", lambda seat: seat.but(actions=actions, declared=True))


@step
def give_set(
    session: Session, encounter_id: str, seat_id: str, index: int, width: int, height: int
) -> None:
    now = own_seat(session, encounter_id, seat_id)
    wished = narrow(ReignRoll, now.seat.roll).but(
        wishes=wishing(now.actions, index, Set(width, height))
    )
    _change(session, now, "sets", lambda seat: seat.holding(wished.after(seat.rolls[0])))


@step
def set_race(session: Session, encounter_id: str, measure: Measure | None) -> None:
    copy = narrow(ReignCopy, host.hosted(session, encounter_id))
    if measure not in kinds_of_contest(copy):
        raise Refused("The dice are thrown, so it is too late to change that.", "throws")
    for seat in copy.encounter.present:
        must_be_open(copy.encounter.resolved.round, seat.id)
    session.name_step("The kind of contest")
    copies.save(session, copy.writing(copy.encounter.but(race=measure)))


def kinds_of_contest(copy: ReignCopy) -> tuple[Measure | None, ...]:
    """Those that it can still be made, where None is a fight. Another phone's roll has already
    named its measure. A contest that is all this phone's own is free until it is shared.
    """
    seats = copy.encounter.fighters
    thrown = {seat.id: seat.rolls[0] for seat in seats if seat.rolls}
    is_private = not (copy.encounter.fight or copy.sent) and {e.id for e in seats} <= {*copy.mine}
    if is_private or not thrown:
        return None, "width", "height"
    if copy.encounter.fight or thrown.keys() & {*copy.mine}:
        return ()
    theirs = next(iter(thrown.values()))
    return (None, theirs.measure) if theirs.is_combat else ()


@step
def face_off(
    session: Session, encounter_id: str, seat_id: str, mine: ActionKind, theirs: ActionKind
) -> None:
    """Both sides' first actions, as far as the dice have not already said what they are."""
    if own_seat(session, encounter_id, seat_id).encounter.race:
        set_race.run(session, encounter_id, None)
    if own_seat(session, encounter_id, seat_id).actions[0].kind != mine:
        declare.run(session, encounter_id, seat_id, 0, mine, None)
    copy = narrow(ReignCopy, copies.current(session, encounter_id))
    session.name_step("The kind of contest")
    for other in copy.encounter.fighters:
        if other.id != seat_id and may_declare(copy, other):
            kinds = unsaid(len(other.actions), theirs)
            read = narrow(ReignSeat, copy.encounter.seat(other.id)).but(
                actions=[*map(Declared, kinds)]
            )
            copies.save(session, copy.writing(copy.encounter.with_seats(read)))


def _change(session: Session, now: OwnSeat, what: str, change: Callable[[ReignSeat], Seat]) -> None:
    must_be_open(now.encounter.resolved.round, now.seat.id)
    session.name_step(f"{now.encounter.name(now.seat.id)}'s {what}")
    copies.change_seat(session, now.copy, now.seat.id, lambda s: change(narrow(ReignSeat, s)))
