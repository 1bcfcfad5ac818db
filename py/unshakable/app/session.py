"""One open tab: who is playing, and the one door for every change."""

import secrets
import time
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from unshakable.app.games import Game, part
from unshakable.app.history import History, Step, patch
from unshakable.app.journal import TEXT_LIMIT, Entry, Journal, Kind
from unshakable.app.phone import Phone
from unshakable.app.record import AnyRecord, Record
from unshakable.app.saved import Saved
from unshakable.app.saves import Saves
from unshakable.app.stamp import Stamp
from unshakable.app.store import Storage, Store
from unshakable.core.frozen import LINE_LIMIT
from unshakable.core.refusal import Refused
from unshakable.core.words import clip

# No I, L, O or U, since a roll's id is read aloud and compared by eye.
_ID_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
RecordT = TypeVar("RecordT", bound=Saved)


class Note(NamedTuple):
    """A line for the journal. Undoing a change that noted a roll voids that roll."""

    kind: Kind
    text: str
    roll: Stamp | None = None
    faces: tuple[int, ...] = ()


class Edit(NamedTuple):
    saved: Saved
    notes: tuple[Note, ...] = ()


class Session:
    def __init__(
        self,
        storage: Storage,
        draw: Callable[[int], int] = secrets.randbelow,
        now: Callable[[], float] = time.time,
        id_sign: Callable[[str], str] = secrets.choice,
    ) -> None:
        self.store = Store(storage)
        self.saves = Saves(self.store)
        self.draw = draw
        self.now = now
        self._id_sign = id_sign
        self._current = self.phone.current
        # Steps that another tab makes from now on are that tab's to undo.
        self.own_steps = {step.id for step in self.history.steps}

    def throw(self, dice: int) -> tuple[int, ...]:
        return tuple(self.draw(10) + 1 for _ in range(dice))

    def new_id(self, length: int = 6) -> str:
        return "".join(self._id_sign(_ID_SIGNS) for _ in range(length))

    @property
    def phone(self) -> Phone:
        return self.saves.single("phone", Phone)

    @property
    def record(self) -> AnyRecord:
        """Whoever is playing in this tab."""
        record = self.saves.character(self._current)
        if record is None or record.status == "deleted":
            self._current = next((each.id for each in self.playing()), "reign")
            return self.record
        return record

    def character(self, model: type[RecordT], character_id: str = "") -> RecordT:
        """A character of the given game: the one playing, unless another is named."""
        record = self.saves.character(character_id) if character_id else self.record
        if not isinstance(record, model):
            raise Refused("That character is no longer here.")
        return record

    def playing(self, game: Game | None = None) -> list[AnyRecord]:
        everyone = self.saves.characters()
        return [each for each in everyone if each.status == "playing" and game in (None, each.game)]

    def journal(self, character_id: str) -> Journal:
        return Journal(self.store, character_id)

    def switch(self, character_id: str) -> None:
        self._current = character_id
        self.keep(self.phone.but(current=character_id))

    def keep(self, saved: Saved, *notes: Note) -> None:
        """Save a change that is not for Undo, such as a pool being set up."""
        self._write(Edit(saved, notes), self.new_id())
        self.store.flush()

    def commit(
        self, label: str, *edits: Edit, about: tuple[str, ...] = (), begins: bool = False
    ) -> None:
        """Save changes to any number of records as one step for Undo."""
        step_id, patches, revised = self.new_id(), [], []
        thrown = tuple(dict.fromkeys(roll for edit in edits for roll in _rolls(edit)))
        for edit in edits:
            before = self.saves.stored(edit.saved) or self._blank(edit.saved)
            if isinstance(before, Record) and isinstance(edit.saved, Record):
                if before.status == edit.saved.status == "moved":
                    raise Refused(f"{before.name} has moved to the installed app.", "moved")
                rolls = _rolls(edit)
            else:
                rolls = thrown
            after = edit.saved.but(revision=before.revision + 1)
            patches.append(patch(before, after, rolls))
            revised.append(Edit(after, edit.notes))
        label = clip(label, LINE_LIMIT)
        step = Step(
            id=step_id, label=label, patches=tuple(patches), about=about + thrown, begins=begins
        )
        history = self.history.adding(step)
        for edit in revised:
            self._write(edit, step_id)
        self.saves.write(history)
        self.own_steps = {each.id for each in history.steps if each.id in self.own_steps} | {
            step_id
        }
        self.store.flush()

    def settle(self, saved: Saved, *notes: Note) -> None:
        """Save a change that cannot be taken back, nor can any before it to the same record."""
        self.forget(saved.key)
        self.keep(saved.but(revision=saved.revision + 1), *notes)

    def forget(self, key: str) -> None:
        steps = [step for step in self.history.steps if not step.touches(key)]
        self.saves.write(self.history.but(steps=steps))

    @property
    def history(self) -> History:
        return self.saves.single("undo", History)

    def at_key(self, key: str) -> Saved | None:
        if key == "table":
            table: Saved = self.saves.single(key, part("app", "reign", "table").Table)
            return table
        return self.saves.character(key.removeprefix("character:"))

    def _blank(self, saved: Saved) -> Saved:
        """What came before a record's first change. Undoing a new character deletes it."""
        return self.at_key(saved.key) or saved.but(status="deleted")

    def _write(self, edit: Edit, step_id: str) -> None:
        self.saves.write(edit.saved)
        if edit.notes and isinstance(edit.saved, Record):
            at = int(self.now())
            self.journal(edit.saved.id).add([_entry(note, at, step_id) for note in edit.notes])


def _rolls(edit: Edit) -> tuple[str, ...]:
    return tuple(note.roll.id for note in edit.notes if note.roll)


def _entry(note: Note, at: int, step_id: str) -> Entry:
    tag, number = (note.roll.id, note.roll.number) if note.roll else (step_id, 0)
    text = clip(note.text, TEXT_LIMIT)
    return Entry(at, note.kind, text, tag, number, note.faces, False)
