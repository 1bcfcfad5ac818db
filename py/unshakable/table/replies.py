"""A player's own replies to a call. They are kept with the call, however many rolls come after."""

from typing import TYPE_CHECKING

from unshakable.core.character import Character
from unshakable.core.kinds import CALL, ENCOUNTER, id_in
from unshakable.core.roll import Roll
from unshakable.core.setup import Asked
from unshakable.core.words import clip, listed
from unshakable.storage.journal import TEXT_LIMIT
from unshakable.storage.session import Session

if TYPE_CHECKING:
    from unshakable.core.call import Outcome
    from unshakable.core.encounter import Encounter


def made(session: Session, character: Character, call_id: str) -> dict[int, Roll]:
    """Those that stand, by check. One may still be with its witness."""
    call = session.find(CALL, call_id)
    found = call.standing(character.id) if call else {}
    found |= {e.asked.nth: e for e in character.rolls.values() if e.asked and e.asked.id == call_id}
    return dict(sorted(found.items()))


def still_due(session: Session, character: Character, asked: Asked) -> list[int]:
    done = made(session, character, asked.id)
    return [nth for nth in range(1, asked.times + 1) if nth not in done]


def is_in_the_open(session: Session, character: Character, asked: Asked | None) -> bool:
    """False if it replies to another group's call, or to a secret one."""
    call = asked and session.find(CALL, asked.id)
    return not asked or bool(call and session.campaign_of(character).owns(call) and not call.secret)


def follow(session: Session) -> None:
    """At the end of any step, the calls that this phone heard have its replies as they now are."""
    for record in [*session.draft.records.values()]:
        if isinstance(record, Character):
            _keep(session, record.id, [*record.rolls.values()])
            stored = session.stored(record.key)
            void = {*record.voided} - {*(stored.voided if isinstance(stored, Character) else ())}
            for call in (each for roll in void for each in session.anywhere(CALL.mentioning(roll))):
                session.put(session.get(CALL, call.id).voiding(void))
        elif record and ENCOUNTER.has(record.key):
            copy = session.get(ENCOUNTER, id_in(record.key))
            for seat_id in (each for each in copy.mine if each in copy.sheets):
                _keep(session, copy.sheets[seat_id], [*copy.encounter.seat(seat_id).rolls])
            keep_outcome(session, copy.encounter)


def keep_outcome(session: Session, contest: "Encounter") -> None:
    """Beside each of its rolls that replies to a call."""
    for roll in () if contest.fight else (roll for seat in contest.seats for roll in seat.rolls):
        call = roll.asked and session.find(CALL, roll.asked.id)
        if call and call.against:
            told = call.with_outcome(roll.id, outcome_of(contest))
            if told is not call:
                session.put(told)


def outcome_of(contest: "Encounter") -> "Outcome":
    """It names any Spoil. A point that was spent on a roll is told with that roll."""
    from unshakable.core.call import Outcome

    spent = [
        f"{contest.name(seat.id)}'s {contest.SPENDS[spend.what]}"
        for seat in contest.present
        for name, spend in contest.spends_now(seat.id).items()
        if name in seat.bought
    ]
    text = contest.headline() + (f", after {listed(spent)}" if spent else "")
    is_decided = len(contest.present) > 1 and not contest.awaited
    changes = contest.revision + sum(seat.revision for seat in contest.seats)
    return Outcome(clip(text, TEXT_LIMIT) if is_decided else "", contest.id, changes)


def _keep(session: Session, who: str, rolls: list[Roll]) -> None:
    for roll in (each for each in rolls if each.has_landed):
        call = roll.asked and session.find(CALL, roll.asked.id)
        if call and call.heard and call.replies.get(roll.id) != roll:
            session.put(call.with_reply(who, roll))
