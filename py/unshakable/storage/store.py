"""The browser's storage, made to take several writes as one.

localStorage is atomic one key at a time. So a transaction first notes, under `pending`, what its
keys held. While that note is there every reader believes it, and the transaction has not happened.
Replacing it with the list of keys to remove is the one write that commits.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple, Protocol

from unshakable.core.words import unaccented

PREFIX = "unshakable:"
PENDING = "pending"
# What browsers give one origin, in characters.
TOTAL = 5_000_000

Writes = Mapping[str, str | None]


class NotSaved(Exception):
    """Its message says why storage would not take a write."""


class Storage(Protocol):
    def get(self, key: str, /) -> str | None: ...

    def put(self, key: str, value: str | None) -> None:
        """Write, or with None remove. Raises NotSaved."""

    def names(self) -> list[str]:
        """Every key. Raises NotSaved if storage is blocked."""

    def search(self, start: str, text: str, unaccent: bool) -> list[str]:
        """The keys that begin so and whose value has the text, which is given in lower case."""

    def size(self, start: str) -> int:
        """The characters in the keys that begin so, and in their values."""


class InMemory(dict[str, str]):
    """Storage that lasts no longer than the object."""

    def put(self, key: str, value: str | None) -> None:
        if value is None:
            self.pop(key, None)
        else:
            self[key] = value

    def names(self) -> list[str]:
        return list(self)

    def search(self, start: str, text: str, unaccent: bool) -> list[str]:
        plain = unaccented if unaccent else str.lower
        return [key for key, each in self.items() if key.startswith(start) and text in plain(each)]

    def size(self, start: str) -> int:
        return sum(len(key) + len(each) for key, each in self.items() if key.startswith(start))


class _Unsaved(NamedTuple):
    value: str | None
    replaces: str | None


class Store:
    """Keys are given without the prefix. What storage refuses is held in memory and tried again.

    `upgraded` is the present form of any records in an older one. It goes with the next save.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, _Unsaved] = {}
        self._read: dict[str, str | None] = {}
        self._keys: set[str] | None = None
        self._pending: Writes | None = None
        self.upgraded: Writes = {}
        self.trouble = ""

    def refresh(self) -> None:
        """Forget what was read, since another tab may have written."""
        self._read.clear()
        self._keys = self._pending = None

    def get(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key].value
        return self.upgraded[key] if key in self.upgraded else self._stored(key)

    def keys(self, start: str) -> list[str]:
        if self._keys is None:
            try:
                names = self._storage.names()
            except NotSaved as error:
                names, self.trouble = [], str(error)
            self._keys = {name[len(PREFIX) :] for name in names if name.startswith(PREFIX)}
        doubtful = {*self._unsaved, *self.upgraded, *self._noted()}
        found = (key for key in self._keys | doubtful if key.startswith(start))
        return sorted(key for key in found if key not in doubtful or self.get(key) is not None)

    def mentioning(self, start: str, text: str, unaccent: bool = False) -> list[str]:
        """Those of the keys whose value has the text, in any case, without reading them all."""
        keys, text = self.keys(start), text.lower()
        if not (text and keys):
            return keys
        found = {
            name[len(PREFIX) :] for name in self._storage.search(PREFIX + start, text, unaccent)
        }
        plain = unaccented if unaccent else str.lower
        doubtful = {*self._unsaved, *self.upgraded, *self._noted()}
        return [
            key
            for key in keys
            if (text in plain(self.get(key) or "") if key in doubtful else key in found)
        ]

    def size(self, start: str = "") -> int:
        """In characters, as stored."""
        return self._storage.size(PREFIX + start)

    def save(self, writes: Writes, or_hold: bool = True) -> bool:
        """All of the writes, with any held from before, or none. Says whether they were saved."""
        unsaved = {key: _Unsaved(each, self._stored(key)) for key, each in self.upgraded.items()}
        unsaved |= self._unsaved
        for key, value in writes.items():
            replaces = unsaved[key].replaces if key in unsaved else self._stored(key)
            unsaved[key] = _Unsaved(value, replaces)
        try:
            if any(self._stored(key) != each.replaces for key, each in unsaved.items()):
                raise NotSaved("Another tab has saved since (back up, then reload this one)")
            self._commit({key: new for key, (new, old) in unsaved.items() if new != old})
        except NotSaved as error:
            self.refresh()
            if or_hold:
                self.trouble = str(error)
                if writes:
                    self._unsaved = unsaved
            return False
        if unsaved:
            self._unsaved, self.upgraded, self.trouble = {}, {}, ""
        return True

    def remove(self, keys: list[str]) -> None:
        """Removes keys at once, even while other writes wait for room."""
        stored = [key for key in keys if self._stored(key) is not None]
        try:
            try:
                self._commit(dict.fromkeys(stored))
            except NotSaved:
                # No room even for the note. The keys come in an order that is safe to stop in.
                for key in stored:
                    self._put(key, None)
        finally:
            self.refresh()
        self._unsaved = {key: each for key, each in self._unsaved.items() if key not in keys}
        self.upgraded = {key: each for key, each in self.upgraded.items() if key not in keys}

    def needed(self, writes: Writes) -> int:
        """The room that saving them takes, while storage also holds what they replace."""
        held = {key: each.value for key, each in self._unsaved.items()}
        new = {**self.upgraded, **held, **writes}
        old = {key: self._stored(key) for key in new if new[key] not in (None, self._stored(key))}
        growth = sum(max(_size(key, new[key]) - _size(key, old[key]), 0) for key in old)
        return growth + _size(PENDING, _as_note(old))

    def room(self, wanted: int) -> int:
        """How many more characters storage will take, up to `wanted`. Found by trying writes."""
        with suppress(NotSaved):
            self._tidy()
            fits, step = 0, wanted
            while step > wanted // 200 and fits < wanted:
                with suppress(NotSaved):
                    self._storage.put(PREFIX + PENDING, " " * (fits + step))
                    fits += step
                step //= 2
            self._storage.put(PREFIX + PENDING, None)
            return fits
        return 0

    def _commit(self, writes: Writes) -> None:
        if not writes:
            return
        self._tidy()
        if len(writes) == 1:
            self._put(*next(iter(writes.items())))
            return
        changes = {key: value for key, value in writes.items() if value is not None}
        removals = {key: None for key in writes if key not in changes}
        try:
            if changes:
                self._note({key: self._stored(key) for key in changes})
            for key, value in changes.items():
                self._put(key, value)
            self._note(removals)
        except NotSaved:
            with suppress(NotSaved):
                self._tidy()
            raise
        with suppress(NotSaved):
            self._tidy()

    def _tidy(self) -> None:
        """Writes what the note says. The keys that shrink go first, to make room for the rest."""
        if noted := self._noted():
            sizes = {key: len(self._storage.get(PREFIX + key) or "") for key in noted}
            for key in sorted(noted, key=lambda key: len(noted[key] or "") - sizes[key]):
                self._put(key, noted[key])
            self._note({})

    def _note(self, truth: Writes) -> None:
        self._storage.put(PREFIX + PENDING, _as_note(truth))
        self._pending = truth

    def _noted(self) -> Writes:
        if self._pending is None:
            self._pending = {}
            with suppress(ValueError, AttributeError):
                noted = json.loads(self._storage.get(PREFIX + PENDING) or "{}").items()
                self._pending = {key: each for key, each in noted if isinstance(each, str | None)}
        return self._pending

    def _put(self, key: str, value: str | None) -> None:
        self._storage.put(PREFIX + key, value)
        self._read[key] = value
        if self._keys is not None:
            (self._keys.discard if value is None else self._keys.add)(key)

    def _stored(self, key: str) -> str | None:
        if key in (noted := self._noted()):
            return noted[key]
        if key not in self._read:
            self._read[key] = self._storage.get(PREFIX + key)
        return self._read[key]


def _size(key: str, value: str | None) -> int:
    return 0 if value is None else len(PREFIX + key) + len(value)


def _as_note(truth: Writes) -> str | None:
    return json.dumps(truth, ensure_ascii=False) if truth else None
