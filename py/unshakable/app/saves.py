"""The one way in and out of storage for records. What cannot be read is never written over."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from unshakable.app.games import TITLES, Game, part
from unshakable.app.record import AnyRecord
from unshakable.app.saved import VERSION, Saved
from unshakable.app.store import Store
from unshakable.core.errors import Malformed, TooNew, cause

SavedT = TypeVar("SavedT", bound=Saved)


class Unreadable(NamedTuple):
    key: str
    raw: str
    reason: str


def read_record(data: object, model: type[SavedT] | None = None) -> Any:
    """A record from parsed JSON: of the given model, or else a character of either game."""
    if not isinstance(data, dict):
        raise Malformed("it is not a record")
    if isinstance(version := data.get("version"), int) and version > VERSION:
        raise TooNew("it was saved by a newer version of Unshakable")
    if model is None:
        if (game := data.get("game")) not in tuple(TITLES):
            raise Malformed("it names no game that this app plays")
        model = character_model(game)  # type: ignore[assignment]
    assert model is not None
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise Malformed(f"it is damaged ({cause(error)})") from None


def character_model(game: Game) -> type[AnyRecord]:
    model: type[AnyRecord] = part("app", game, "character").Character
    return model


def blank_character(game: Game, character_id: str) -> AnyRecord:
    fields = {"version": VERSION, "game": game, "id": character_id}
    return character_model(game).model_validate({**fields, "setup": {}})


class Saves:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._parsed: dict[str, tuple[str, Saved | Unreadable]] = {}

    def character(self, character_id: str) -> AnyRecord | None:
        if character_id in TITLES:
            found = self._find(f"character:{character_id}", None)[1]
            return found or blank_character(character_id, character_id)
        found = self._read(f"character:{character_id}", None)
        return None if isinstance(found, Unreadable) else found

    def characters(self) -> list[AnyRecord]:
        """By name, whatever their status. Guests are not characters."""
        found = (self._read(key, None) for key in self.store.keys("character:"))
        records = [each for each in found if not isinstance(each, Unreadable) and not each.is_guest]
        return sorted(records, key=lambda record: (record.name.casefold(), record.id))

    def single(self, key: str, model: type[SavedT]) -> SavedT:
        """The one record of its kind, or a blank one."""
        found: SavedT | None = self._find(key, model)[1]
        return found or model(version=VERSION)

    def stored(self, saved: SavedT) -> SavedT | None:
        """What storage now holds in this record's place."""
        found: SavedT | None = self._find(saved.key, self._model_of(saved))[1]
        return found

    def write(self, saved: Saved) -> None:
        key = self._find(saved.key, self._model_of(saved))[0]
        raw = saved.model_dump_json(exclude_defaults=True)
        self.store.put(key, raw)
        self._parsed[key] = raw, saved

    def unreadable(self) -> list[Unreadable]:
        """Every such character, and any other such record that has been met."""
        self.characters()
        return [
            found
            for key, (raw, found) in sorted(self._parsed.items())
            if isinstance(found, Unreadable) and self.store.get(key) == raw
        ]

    @staticmethod
    def _model_of(saved: Saved) -> type[Saved] | None:
        return None if saved.key.startswith("character:") else type(saved)

    def _find(self, key: str, model: type[Saved] | None) -> tuple[str, Any]:
        """An unreadable record stays where it is, and play goes on under the next key."""
        while isinstance(found := self._read(key, model), Unreadable):
            key += "+"
        return key, found

    def _read(self, key: str, model: type[Saved] | None) -> Any:
        if (raw := self.store.get(key)) is None:
            return None
        if key not in self._parsed or self._parsed[key][0] != raw:
            self._parsed[key] = raw, _parse(key, raw, lambda data: read_record(data, model))
        return self._parsed[key][1]


def _parse(key: str, raw: str, read: Callable[[object], Saved]) -> Saved | Unreadable:
    try:
        saved = read(json.loads(raw))
    except Malformed as error:
        return Unreadable(key, raw, str(error))
    except (ValueError, RecursionError):
        return Unreadable(key, raw, "it is damaged (its text is cut or garbled)")
    if saved.key != key.rstrip("+"):
        return Unreadable(key, raw, "it is damaged (it is stored under another's id)")
    return saved
