"""Records in and out of storage. What cannot be read is never written over."""

import re
from contextlib import suppress
from typing import NamedTuple

from pydantic import ValidationError

from unshakable.core import kinds
from unshakable.core.campaign import Campaign
from unshakable.core.errors import Malformed, TooNew, cause
from unshakable.core.game import Games
from unshakable.core.record import Record
from unshakable.formats import upgrades
from unshakable.formats.versions import RECORDS, Data
from unshakable.storage.history import History
from unshakable.storage.phone import Phone
from unshakable.storage.store import Store

_NOT_RECORDS = (kinds.JOURNAL.key(), "screen", "typed", "pending")


class Unreadable(NamedTuple):
    key: str
    raw: str
    reason: str
    newer: bool = False

    @property
    def title(self) -> str:
        """As much as can be made out of what it was."""
        # Format 1 kept its one fight under "table".
        kind = (kinds.TITLES | {"table": kinds.ENCOUNTER.title}).get(
            kinds.kind_in(self.key), "A record"
        )
        name = re.search(r'"name":\s*"([^"\\]{1,60})', self.raw[:2000])
        return f"{kind}: {name[1]}" if name else kind


def to_record(games: Games, key: str, data: Data) -> Record:
    """The live model for a record's data, which must be in the present format."""
    try:
        record = _model(games, key, data).of(data)
    except ValidationError as error:
        raise Malformed(f"it is damaged ({cause(error)})") from None
    other_games = {*games.titles} - {data.get("game")}
    if record.key != key.rstrip("+") or kinds.id_in(record.key) in other_games:
        raise Malformed("it is damaged (it is stored under another's id)")
    return record


def upgraded(games: Games, key: str, data: Data) -> dict[str, Record]:
    """The live models for a record of any version."""
    found = upgrades.records(key, data)
    for at, each in found.items() if data["version"] < 3 else ():
        if kinds.ENCOUNTER.has(at) and each["game"] in games.titles:
            with upgrades.unless_damaged():
                each["encounter"] = games.load(each["game"]).upgraded(each["encounter"])
    return {at: to_record(games, at, each) for at, each in found.items()}


def to_text(record: Record) -> str:
    """Nothing is written that could not be read back. Undo's long list was checked step by step."""
    text = record.model_dump_json()
    if not isinstance(record, History):
        record.model_validate_json(text)
    return upgrades.write_record(text)


def _model(games: Games, key: str, data: Data) -> type[Record]:
    kind = kinds.kind_in(key)
    if kind in (kinds.PHONE, kinds.UNDO):
        return Phone if kind == kinds.PHONE else History
    if not isinstance(name := data.get("game"), str) or name not in games.titles:
        raise Malformed("it names no game that this app plays")
    if kind == kinds.CAMPAIGN.name:
        return Campaign
    if kind == kinds.LIVE.name:
        from unshakable.core.live import LiveTable

        return LiveTable
    game = games.load(name)
    if kind in (kinds.CHARACTER.name, kinds.EXTRA.name):
        return game.character
    if kind in (kinds.ENCOUNTER.name, kinds.CALL.name):
        return game.copy if kind == kinds.ENCOUNTER.name else game.call
    if kind == kinds.AWARD.name:
        return game.award
    raise Malformed("it is of no kind that this app knows")


class Records:
    def __init__(self, store: Store, games: Games) -> None:
        self._store = store
        self._games = games
        self._parsed: dict[str, tuple[str, Record | Unreadable]] = {}

    def read(self, key: str) -> Record | Unreadable | None:
        if (raw := self._store.get(key)) is None:
            return None
        if key not in self._parsed or self._parsed[key][0] != raw:
            self._parsed[key] = raw, self._parse(key, raw)
        return self._parsed[key][1]

    def place(self, key: str) -> str:
        """An unreadable record stays where it is, and play goes on under the next key."""
        while isinstance(self.read(key), Unreadable):
            key += "+"
        return key

    def find(self, key: str) -> Record | None:
        found = self.read(key)
        return self.find(f"{key}+") if isinstance(found, Unreadable) else found

    def writing(self, key: str, record: Record | None) -> dict[str, str | None]:
        key = self.place(key)
        if record is None:
            return {key: None}
        self._parsed[key] = (raw := to_text(record)), record
        return {key: raw}

    def unreadable(self, thoroughly: bool = True) -> list[Unreadable]:
        """Encounters are slow to parse, so unless `thoroughly` only those in use are checked."""
        keys = (key for key in self._keys() if thoroughly or self._is_suspect(key))
        found = (self.read(key) for key in keys)
        return [each for each in found if isinstance(each, Unreadable)]

    def upgrade(self) -> None:
        """Older records are read in the present format, and stored so with the next save."""
        self._store.upgraded = {}
        older: dict[str, Data] = {}
        for key in self._keys():
            if not upgrades.is_present(raw := self._store.get(key) or ""):
                with suppress(Malformed):
                    if (data := upgrades.parse_record(raw))["version"] < RECORDS:
                        older[key] = data
        upgrades.join_up(older)
        writes: dict[str, str | None] = {}
        for key, data in older.items():
            with suppress(Malformed):
                found = upgraded(self._games, key, data)
                # An old tab may write again, long after the rest were upgraded.
                new = (at for at in found if at == key or self._store.get(at) is None)
                writes |= {key: None} | {at: to_text(found[at]) for at in new}
        self._store.upgraded = writes

    def _is_suspect(self, key: str) -> bool:
        raw = self._store.get(key) or ""
        whole = upgrades.is_present(raw) and raw.endswith("}")
        return kinds.CHARACTER.has(key) or key in self._parsed or not whole

    def _keys(self) -> list[str]:
        return [key for key in self._store.keys("") if not key.startswith(_NOT_RECORDS)]

    def _parse(self, key: str, raw: str) -> Record | Unreadable:
        try:
            found = upgraded(self._games, key, data := upgrades.parse_record(raw))
            if data["version"] < RECORDS:
                raise Malformed("an older version has just written it, so reload this page")
            return found[key]
        except Malformed as error:
            return Unreadable(key, raw, str(error), isinstance(error, TooNew))
