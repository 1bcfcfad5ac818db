"""Taking a change back."""

from collections.abc import Iterator

from pydantic import ValidationError

from unshakable.core.character import Character
from unshakable.core.errors import Malformed
from unshakable.core.frozen import as_data
from unshakable.core.kinds import CHARACTER, id_in
from unshakable.core.record import InCampaign, Record
from unshakable.core.refusal import Refused
from unshakable.core.words import count, listed, stopped
from unshakable.storage.history import PastStep, restore
from unshakable.storage.records import to_record
from unshakable.storage.session import Session
from unshakable.storage.steps import step


def last_step(session: Session) -> PastStep:
    """The latest in the campaign, whoever is in play. A deletion counts in every campaign.

    If a later step changed the same fields, that one is offered first.
    """
    steps, key = session.history.steps, session.character().key
    found = None
    for past in reversed(steps):
        wanted = key in past.keys or (past is steps[-1] and deletes(session, past))
        wanted = wanted or _is_of_this_campaign(session, past)
        if wanted and _is_live(session, past):
            found = past
            break
    if found is None:
        raise Refused("Nothing to undo.")
    while later := _built_on(session, found):
        found = later
    return found


def tell(past: PastStep, name_first: bool = False) -> str:
    """What would be taken back, and whose it is."""
    names = [name for name in past.whose if name not in past.label]
    whose = listed(names) if 0 < len(names) < 4 else count(len(names), "character")
    if not names:
        return past.label
    return f"{whose}: {past.label}" if name_first else f"{past.label} ({whose})"


@step
def undo(session: Session, step_id: str) -> None:
    """Undoing a later throw voids the whole roll, and so takes back the first one too."""
    past = next((each for each in session.history.steps if each.id == step_id), None)
    if past is None or _built_on(session, past):
        raise Refused("Something has changed since, so nothing was undone.", "undo")
    if past.final:
        _drop(session, past)
        return
    void = {roll for _, roll in past.threw}
    going = [past]
    for earlier in reversed(session.history.steps[: session.history.steps.index(past)]):
        if earlier.about and void >= {*earlier.about} and not _built_on(session, earlier, going):
            going.append(earlier)
    try:
        _take_back(session, going)
    except (Malformed, ValidationError):
        session.draft.records.clear()
        _drop(session, past)
        return
    for roller, roll in past.threw:
        if character := session.find(CHARACTER, roller):
            session.draft.records[character.key] = character.voiding((roll,))
    tags = [*void, *(each.id for each in going)]
    for key in {key for each in going for key in each.keys if CHARACTER.has(key)}:
        journal = session.journal(id_in(key))
        session.draft.pages |= journal.amending(tags, lambda entry: entry._replace(undone=True))
    session.put(session.history.but(steps=[d for d in session.history.steps if d not in going]))
    session.pass_over(seal=False)
    session.say(stopped(f"Undone: {tell(past)}") + (" The roll is void." if void else ""))
    for change in _changes(session):
        session.say(change)
    if not session.live and any(
        record and record.was_shared for record in session.draft.records.values()
    ):
        session.say("If that was shared, it stands on other phones until you share again.")


def _changes(session: Session) -> Iterator[str]:
    """A step's name need not say that it wounded someone, or spent a point."""
    for key, record in session.draft.records.items():
        before = stored.how_they_stand if (stored := session.stored(key)) else {}
        for name, now in record.how_they_stand.items() if record else ():
            condition, marks, points = zip(before.get(name, now), now, strict=True)
            # A wound need not be enough to change a condition.
            pairs = marks if condition[0] == condition[1] else condition, points
            if changed := [f"{new} (was {old})" for old, new in pairs if old != new]:
                yield f"{name}: {'; '.join(changed)}."


def _drop(session: Session, past: PastStep) -> None:
    """Left in the list, it would bar the way to every earlier step."""
    session.put(session.history.sealing((), [past]))
    session.say(f"{tell(past)} can no longer be taken back. Nothing has changed.", stays=True)


def _take_back(session: Session, steps: list[PastStep]) -> None:
    patches = [patch for past in steps for patch in past.patches]
    void = {roll for past in steps for _, roll in past.threw}
    for each in (session.at(key) for past in steps for key in past.keys):
        void |= set(each.voided) if isinstance(each, Character) else set()
    for key in dict.fromkeys(patch.key for patch in patches):
        now = session.at(key)
        data = as_data(now) if now else None
        for patch in patches:
            data = restore(data, patch) if patch.key == key else data
        earlier: Record | None = to_record(session.games, key, data) if data else None
        session.draft.records[key] = restored = now.undone(earlier, void) if now else earlier
        if _is_deleted(now) and isinstance(restored, Character) and restored.role == "player":
            session.switch(restored.id)


def _built_on(
    session: Session, past: PastStep, going: list[PastStep] | None = None
) -> PastStep | None:
    steps = session.history.steps
    later = (each for each in steps[: steps.index(past) : -1] if each not in (going or ()))
    return next((each for each in later if each.overlaps(past)), None)


def _is_of_this_campaign(session: Session, past: PastStep) -> bool:
    touched = [each for each in map(session.at, past.keys) if isinstance(each, InCampaign)]
    return not touched or any(session.campaign_of(e).id == session.campaign.id for e in touched)


def _is_live(session: Session, past: PastStep) -> bool:
    """False if a record that it changed has since been erased, or is locked as moved."""
    left = (session.at(patch.key) for patch in past.patches if patch.path or not patch.was)
    return all(each and getattr(each, "status", "") != "moved" for each in left)


def deletes(session: Session, past: PastStep) -> bool:
    return any(p.path == ("status",) and _is_deleted(session.at(p.key)) for p in past.patches)


def _is_deleted(record: Record | None) -> bool:
    return isinstance(record, Character) and record.status == "deleted"
