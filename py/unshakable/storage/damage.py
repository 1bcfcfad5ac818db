"""What is stored and cannot be opened. It is listed, and kept until the player removes it."""

from unshakable.core.kinds import CAMPAIGN, CHARACTER, JOURNAL, id_in
from unshakable.core.refusal import Refused
from unshakable.formats.upgrades import NEWER
from unshakable.storage.records import Unreadable
from unshakable.storage.session import Session
from unshakable.storage.steps import step


def unreadable(session: Session) -> list[Unreadable]:
    """It reads every journal, and so is slow."""
    found, store = session.records.unreadable(), session.store
    newer = {each.key for each in found if each.newer}
    for owner in sorted(set(map(id_in, store.keys(JOURNAL.key())))):
        journal = session.journal(owner)
        if not has_owner(session, owner):
            reason = "its character has been erased, so the whole journal can go"
            found += [Unreadable(key, store.get(key) or "", reason) for key in journal.keys()[:1]]
        else:
            later = CHARACTER.key(owner) in newer
            found += [_page(key, store.get(key) or "", later) for key in journal.damaged()]
    return found


def has_owner(session: Session, character_id: str, besides: str = "") -> bool:
    """Whether a journal belongs to any record, readable or not."""
    key = CHARACTER.key(character_id)
    others = (each for each in session.store.keys(key) if each != besides)
    is_a_guest = session.find(CAMPAIGN, character_id) is not None
    return is_a_guest or any(each.rstrip("+") == key for each in others)


def _page(key: str, raw: str, later: bool) -> Unreadable:
    """A page has no version of its own, so it is taken to have its character's."""
    if later:
        return Unreadable(key, raw, NEWER, newer=True)
    return Unreadable(key, raw, "it is damaged")


@step
def remove_unreadable(session: Session, key: str) -> None:
    """A journal goes too, if that leaves it with no owner."""
    store, draft = session.store, session.draft
    if all(each.key != key or each.newer for each in unreadable(session)):
        raise Refused("That record is no longer damaged, or no longer here.")
    owner = id_in(key)
    if (CHARACTER.has(key) or JOURNAL.has(key)) and not has_owner(session, owner, besides=key):
        pages = session.journal(owner).keys()
        draft.erased += [each for each in pages if each != key]
    # Whatever was played on beside it moves up into its place.
    while (beside := store.get(f"{key}+")) is not None:
        draft.pages[key], key = beside, f"{key}+"
    draft.erased.append(key)
    draft.must_fit = bool(draft.pages)
    session.say("Removed.")
