"""The browser's storage, made safe to lean on when it is full or blocked."""

from typing import NamedTuple, Protocol

PREFIX = "unshakable:"


class NotSaved(Exception):
    """Its message says why storage would not take a write."""


class Storage(Protocol):
    def get(self, key: str, /) -> str | None: ...

    def put(self, key: str, value: str | None) -> None:
        """Write, or with None remove. Raises NotSaved."""

    def names(self) -> list[str]:
        """Every key. Raises NotSaved if storage is blocked."""


class InMemory(dict[str, str]):
    """Storage that lasts no longer than the object."""

    def put(self, key: str, value: str | None) -> None:
        if value is None:
            self.pop(key, None)
        else:
            self[key] = value

    def names(self) -> list[str]:
        return list(self)


class _Unsaved(NamedTuple):
    value: str | None
    replaces: str | None


class Store:
    """Keys are given without the prefix. A write that fails is held in memory and tried again."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, _Unsaved] = {}
        self._held: dict[str, _Unsaved] = {}
        self._read: dict[str, str | None] = {}
        self._keys: set[str] | None = None
        self.trouble = ""

    def refresh(self) -> None:
        """Forget what was read, since another tab may have written."""
        self._read.clear()
        self._keys = None

    def get(self, key: str) -> str | None:
        return self._unsaved[key].value if key in self._unsaved else self._stored(key)

    def keys(self, start: str) -> list[str]:
        if self._keys is None:
            try:
                names = self._storage.names()
            except NotSaved as error:
                names, self.trouble = [], str(error)
            self._keys = {name[len(PREFIX) :] for name in names if name.startswith(PREFIX)}
        gone = {key for key, write in self._unsaved.items() if write.value is None}
        return sorted(key for key in {*self._keys, *self._unsaved} - gone if key.startswith(start))

    def put(self, key: str, value: str | None) -> None:
        held = self._unsaved.get(key)
        self._unsaved[key] = _Unsaved(value, held.replaces if held else self._stored(key))

    def flush(self) -> None:
        """Removals go first, to make room. Then characters, which matter most."""
        if not self._unsaved:
            return
        self.trouble = ""
        for key, write in sorted(self._unsaved.items(), key=_urgency):
            try:
                if self._stored(key) != write.replaces:
                    raise NotSaved("Another tab has saved since (back up, then reload this one)")
                self._storage.put(PREFIX + key, write.value)
            except NotSaved as error:
                self.trouble = str(error)
            else:
                self._read[key] = self._unsaved.pop(key).value
        self._held = dict(self._unsaved)
        self._keys = None

    def discard(self) -> None:
        """Drop the writes of a change that failed halfway."""
        self._unsaved = dict(self._held)

    def _stored(self, key: str) -> str | None:
        if key not in self._read:
            self._read[key] = self._storage.get(PREFIX + key)
        return self._read[key]


def _urgency(item: tuple[str, _Unsaved]) -> tuple[bool, bool]:
    return item[1].value is not None, not item[0].startswith("character:")
