"""Each character's journal, kept in pages so that a tap rewrites only the last."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, TypeAdapter, ValidationError

from unshakable.app.saved import Id, Number, Time
from unshakable.app.saves import Unreadable
from unshakable.app.store import Store
from unshakable.core.d10 import Throw

PAGE = 50
MOST_ENTRIES = 5000
NEARLY_FULL = 4000
TRIMMED = 500
TEXT_LIMIT = 300

Kind = Literal["roll", "spend", "gain", "wound", "note"]


class Entry(NamedTuple):
    """`tag` is the id of its roll, or else of the change that wrote it."""

    at: Time
    kind: Kind
    text: Annotated[str, Field(max_length=TEXT_LIMIT)]
    tag: Id
    number: Number
    faces: Throw
    undone: bool


@cache
def _pages() -> TypeAdapter[list[Entry]]:
    return TypeAdapter(list[Entry])


def as_json(entries: list[Entry]) -> list[object]:
    data: list[object] = _pages().dump_python(entries, mode="json")
    return data


def sound_entries(data: Sequence[object]) -> list[Entry]:
    """Entries from outside, without any that are damaged."""
    try:
        return _pages().validate_python(data)
    except ValidationError as error:
        damaged = {each["loc"][0] for each in error.errors()}
        return sound_entries([each for place, each in enumerate(data) if place not in damaged])


class Journal:
    def __init__(self, store: Store, character_id: str) -> None:
        self._store = store
        self._start = f"journal:{character_id}:"

    def __len__(self) -> int:
        """Read from the last page alone, since the others are full."""
        keys = self._keys()
        return PAGE * (len(keys) - 1) + len(self._page(keys[-1]) or ()) if keys else 0

    @property
    def pages(self) -> int:
        return len(self._keys())

    def entries(self, latest: int = MOST_ENTRIES) -> list[Entry]:
        """Oldest first."""
        return [entry for key in self._last_keys(latest) for entry in self._page(key) or ()][
            -latest:
        ]

    def add(self, entries: Sequence[Entry]) -> None:
        keys = self._keys()
        number = int(keys[-1].removeprefix(self._start)) if keys else 0
        page = self._page(keys[-1]) if keys else []
        if page is None:
            number, page = number + 1, []
        page += entries
        for start in range(0, len(page), PAGE):
            self._write(f"{self._start}{number + start // PAGE:06}", page[start : start + PAGE])
        if len(keys) >= MOST_ENTRIES // PAGE:
            self.trim(MOST_ENTRIES - PAGE)

    def strike(self, tags: Collection[str]) -> None:
        for key in self._keys():
            raw = self._store.get(key) or ""
            if any(tag in raw for tag in tags) and (page := self._page(key)):
                struck = [each._replace(undone=each.undone or each.tag in tags) for each in page]
                self._write(key, struck)

    def trim(self, keep: int) -> None:
        """Drop whole pages of the oldest entries, leaving at least `keep`."""
        for key in self._keys()[: -(keep // PAGE + 1)]:
            if self._page(key) is not None:
                self._store.put(key, None)

    def erase(self) -> None:
        for key in self._keys():
            if self._page(key) is not None:
                self._store.put(key, None)

    def unreadable(self, latest: int = MOST_ENTRIES) -> list[Unreadable]:
        return [
            Unreadable(key, self._store.get(key) or "", "this page of a journal is damaged")
            for key in self._last_keys(latest)
            if self._page(key) is None
        ]

    def _keys(self) -> list[str]:
        return [key for key in self._store.keys(self._start) if key[len(self._start) :].isdecimal()]

    def _last_keys(self, entries: int) -> list[str]:
        return self._keys()[-(entries // PAGE + 2) :]

    def _page(self, key: str) -> list[Entry] | None:
        try:
            return _pages().validate_json(self._store.get(key) or "")
        except ValidationError:
            return None

    def _write(self, key: str, page: list[Entry]) -> None:
        self._store.put(key, _pages().dump_json(page).decode())
