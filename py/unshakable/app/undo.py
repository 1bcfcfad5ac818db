"""Taking a change back."""

from contextlib import suppress

from unshakable.app.games import part
from unshakable.app.history import Step, restore
from unshakable.app.record import AnyRecord, Record
from unshakable.app.session import Note, Session
from unshakable.app.stamp import Stamp
from unshakable.core.refusal import Refused


def last_step(session: Session, anyone: bool = False) -> Step:
    """The latest for the character in play, or for `anyone`. A fresh deletion is everyone's."""
    steps = [step for step in session.history.steps if step.id in session.own_steps]
    key = session.record.key
    for step in reversed(steps):
        if anyone or step.touches(key) or (step is steps[-1] and step.deletes):
            return step
    raise Refused("Nothing to undo.")


def undo(session: Session, anyone: bool = False) -> Step:
    """Undoing a later throw voids the whole roll, and so refunds what the first one cost too."""
    step = last_step(session, anyone)
    voided = [
        roll
        for patch in step.patches
        if (saved := session.at_key(patch.key))
        for roll in map(saved.own_roll, patch.rolls)
        if roll
    ]
    _take_back(session, last := step)
    with suppress(Refused):
        while (earlier := last_step(session, anyone)).about and {*earlier.about} <= {*step.rolls}:
            _take_back(session, earlier)
            last = earlier
    # Other changes lie between this throw and the first, and those stay.
    for roll in () if last.begins else voided:
        for patch in step.patches:
            if roll.id in patch.rolls and isinstance(record := session.at_key(patch.key), Record):
                refunded, notes = refund(record, roll)
                if notes:
                    session.settle(refunded, *notes)
    session.store.flush()
    return step


def refund(record: AnyRecord, roll: Stamp) -> tuple[AnyRecord, list[Note]]:
    """Give back what a voided roll cost."""
    refunded, points = part("app", record.game, "rolling").refund(record, roll)
    return refunded, [Note("gain", f"A point back, since roll {roll.number} is void")] * points


def _take_back(session: Session, step: Step) -> None:
    restored = [restore(session.at_key(patch.key), patch) for patch in step.patches]
    for saved, patch in zip(restored, step.patches, strict=True):
        session.saves.write(saved)
        if isinstance(saved, Record):
            session.journal(saved.id).strike({step.id, *patch.rolls})
            if "status" in patch.fields and saved.status == "playing":
                session.switch(saved.id)
    session.saves.write(session.history.without(step))
