"""Taking a change back."""

from collections.abc import Iterator

from pydantic import ValidationError

from unshakable.core.character import Character
from unshakable.core.errors import Malformed
from unshakable.core.frozen import as_data
from unshakable.core.kinds import CHARACTER, id_in
from unshakable.core.record import InCampaign, Record
from unshakable.core.refusal import Refused
from unshakable.core.words import count, listed
from unshakable.storage.history import Deed, restore
from unshakable.storage.records import to_record
from unshakable.storage.session import Session
from unshakable.storage.steps import step


def last_deed(session: Session) -> Deed:
    """The latest in the campaign, whoever is in play. A deletion counts in every campaign.

    If a later deed changed the same fields, that one is offered first.
    """
    deeds, key = session.history.deeds, session.character().key
    found = None
    for deed in reversed(deeds):
        wanted = key in deed.keys or (deed is deeds[-1] and deletes(session, deed))
        wanted = wanted or _is_of_this_campaign(session, deed)
        if wanted and _is_live(session, deed):
            found = deed
            break
    if found is None:
        raise Refused("Nothing to undo.")
    while later := _built_on(session, found):
        found = later
    return found


def tell(deed: Deed, name_first: bool = False) -> str:
    """What would be taken back, and whose it is."""
    names = [name for name in deed.whose if name not in deed.label]
    whose = listed(names) if 0 < len(names) < 4 else count(len(names), "character")
    if not names:
        return deed.label
    return f"{whose}: {deed.label}" if name_first else f"{deed.label} ({whose})"


@step
def undo(session: Session, deed_id: str) -> None:
    """Undoing a later throw voids the whole roll, and so takes back the first one too."""
    deed = next((each for each in session.history.deeds if each.id == deed_id), None)
    if deed is None or _built_on(session, deed):
        raise Refused("Something has changed since, so nothing was undone.", "undo")
    if deed.final:
        _drop(session, deed)
        return
    void = {roll for _, roll in deed.threw}
    going = [deed]
    for earlier in reversed(session.history.deeds[: session.history.deeds.index(deed)]):
        if earlier.about and void >= {*earlier.about} and not _built_on(session, earlier, going):
            going.append(earlier)
    try:
        _take_back(session, going)
    except (Malformed, ValidationError):
        session.draft.records.clear()
        _drop(session, deed)
        return
    for roller, roll in deed.threw:
        if character := session.find(CHARACTER, roller):
            session.draft.records[character.key] = character.voiding((roll,))
    tags = [*void, *(each.id for each in going)]
    for key in {key for each in going for key in each.keys if CHARACTER.has(key)}:
        journal = session.journal(id_in(key))
        session.draft.pages |= journal.amending(tags, lambda entry: entry._replace(undone=True))
    session.put(session.history.but(deeds=[d for d in session.history.deeds if d not in going]))
    session.pass_over(seal=False)
    session.say(f"Undone: {tell(deed)}." + (" The roll is void." if void else ""))
    for change in _changes(session):
        session.say(change)
    if not session.live and any(
        record and record.was_shared for record in session.draft.records.values()
    ):
        session.say("If that was shared, it stands on other phones until you share again.")


def _changes(session: Session) -> Iterator[str]:
    """A deed's name need not say that it wounded someone, or spent a point."""
    for key, record in session.draft.records.items():
        before = stored.how_they_stand if (stored := session.stored(key)) else {}
        for name, now in record.how_they_stand.items() if record else ():
            condition, marks, points = zip(before.get(name, now), now, strict=True)
            # A wound need not be enough to change a condition.
            pairs = marks if condition[0] == condition[1] else condition, points
            if changed := [f"{new} (was {old})" for old, new in pairs if old != new]:
                yield f"{name}: {'; '.join(changed)}."


def _drop(session: Session, deed: Deed) -> None:
    """Left in the list, it would bar the way to every earlier deed."""
    session.put(session.history.sealing((), [deed]))
    session.say(f"{tell(deed)} can no longer be taken back. Nothing has changed.", stays=True)


def _take_back(session: Session, deeds: list[Deed]) -> None:
    patches = [patch for deed in deeds for patch in deed.patches]
    void = {roll for deed in deeds for _, roll in deed.threw}
    for each in (session.at(key) for deed in deeds for key in deed.keys):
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


def _built_on(session: Session, deed: Deed, going: list[Deed] | None = None) -> Deed | None:
    deeds = session.history.deeds
    later = (each for each in deeds[: deeds.index(deed) : -1] if each not in (going or ()))
    return next((each for each in later if each.overlaps(deed)), None)


def _is_of_this_campaign(session: Session, deed: Deed) -> bool:
    touched = [each for each in map(session.at, deed.keys) if isinstance(each, InCampaign)]
    return not touched or any(session.campaign_of(e).id == session.campaign.id for e in touched)


def _is_live(session: Session, deed: Deed) -> bool:
    """False if a record that it changed has since been erased, or is locked as moved."""
    left = (session.at(patch.key) for patch in deed.patches if patch.path or not patch.was)
    return all(each and getattr(each, "status", "") != "moved" for each in left)


def deletes(session: Session, deed: Deed) -> bool:
    return any(p.path == ("status",) and _is_deleted(session.at(p.key)) for p in deed.patches)


def _is_deleted(record: Record | None) -> bool:
    return isinstance(record, Character) and record.status == "deleted"
