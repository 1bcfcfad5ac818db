"""From a step's draft to one transaction: its records, its journal lines and its way back."""

from collections.abc import Callable
from itertools import groupby

from unshakable.core.character import Character
from unshakable.core.frozen import LINE_LIMIT
from unshakable.core.kinds import CAMPAIGN, LIVE, PHONE, UNDO
from unshakable.core.record import Record
from unshakable.core.refusal import Refused
from unshakable.core.words import clip
from unshakable.storage.draft import Draft
from unshakable.storage.history import History, PastStep, Patch, patches
from unshakable.storage.journal import Amended, Journal
from unshakable.storage.records import Records
from unshakable.storage.store import NotSaved, Store, Writes

_NEVER_UNDONE = (UNDO, PHONE, CAMPAIGN.key(), LIVE.key())


def changes_in(draft: Draft, stored: Callable[[str], Record | None]) -> list[Patch]:
    before = draft.passed_over
    return [
        patch
        for key, after in draft.records.items()
        if not key.startswith(_NEVER_UNDONE)
        for patch in patches(key, before[key] if key in before else stored(key), after)
    ]


def commit(draft: Draft, store: Store, records: Records, changes: list[Patch], now: int) -> None:
    # A restore proposes the copy that was played last, so deleting or moving one does not count.
    played = {*draft.passed_over, *(e.key for e in changes if e.path != ("status",))}
    for key, after in draft.records.items():
        if isinstance(after, Character):
            changed = now if key in played and not draft.must_fit else after.changed
            count = after.count_after(records.find(key))
            if (changed, count) != (after.changed, after.count):
                draft.records[key] = after.but(changed=changed, count=count)
    _remember(draft, records, changes)
    writes = dict(draft.pages)
    for key, record in draft.records.items():
        writes |= records.writing(key, record)
    for owner, lines in groupby(sorted(draft.lines, key=lambda line: line[0]), lambda x: x[0]):
        journal, entries = Journal(Amended(store, draft.pages), owner), [e.entry for e in lines]
        writes |= journal.inserting(entries) if draft.is_live_news else journal.adding(entries)
    whole = writes | dict.fromkeys(draft.erased)
    if store.save(whole, or_hold=not (draft.must_fit or draft.erased)):
        return
    if draft.must_fit:
        raise Refused(_too_big(store, whole), "storage")
    if not draft.erased:
        draft.saved = draft.only_notes
        return
    # An erase must work with storage full, so it goes first and the other writes may wait.
    try:
        store.remove(draft.erased)
    except NotSaved as error:
        raise Refused(f"{error}, so that could not be removed.") from None
    store.save(writes)


def _remember(draft: Draft, records: Records, changes: list[Patch]) -> None:
    stored = draft.records.get(UNDO) or records.find(UNDO)
    history = stored if isinstance(stored, History) else History()
    if draft.final:
        history, changes = history.sealing(changes), []
    if draft.label and (changes or draft.lines or draft.threw or draft.final):
        whose = dict.fromkeys(each.owner for each in draft.records.values() if each and each.owner)
        keys = tuple(key for key in draft.records if not key.startswith(_NEVER_UNDONE))
        label = clip(draft.label, LINE_LIMIT)
        about = (*draft.about, *(roll for _, roll in draft.threw))
        past = PastStep(
            id=draft.id,
            label=label,
            whose=tuple(whose),
            keys=keys,
            patches=tuple(changes),
            threw=tuple(draft.threw),
            about=about,
            closes=draft.closes,
            final=draft.final,
        )
        last = history.steps[-1] if history.steps else None
        if not (draft.continues and last and (last.label, last.keys) == (label, keys)):
            draft.records[UNDO] = history.adding(past)
        elif last.whose != past.whose:
            # What is being typed is her name.
            draft.records[UNDO] = history.but(
                steps=(*history.steps[:-1], last.but(whose=past.whose))
            )
    elif changes:
        # This step cannot be undone, so neither can earlier ones that changed the same fields.
        kept = history.sealing(changes)
        if len(kept.steps) < len(history.steps):
            draft.records[UNDO] = kept


def _too_big(store: Store, writes: Writes) -> str:
    needed = store.needed(writes)
    if (room := store.room(needed)) >= needed:
        return f"Nothing was changed. {store.trouble or 'Storage would not take it'}."
    return (
        f"Nothing was changed. This needs room for {needed:,} characters, and storage has room "
        f"for about {room:,}. Make room under Menu → Storage, and try again."
    )
