"""The backup file: everything on this phone, as JSON."""

import json
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, ValidationError

from unshakable.app.characters import MOST_CHARACTERS
from unshakable.app.games import TITLES
from unshakable.app.journal import MOST_ENTRIES, Entry, as_json, sound_entries
from unshakable.app.phone import Options
from unshakable.app.record import AnyRecord
from unshakable.app.reign.table import Table
from unshakable.app.saved import VERSION, Time
from unshakable.app.saves import Unreadable, read_record
from unshakable.app.session import Session
from unshakable.core.errors import Malformed, TooNew, cause
from unshakable.core.frozen import Frozen
from unshakable.core.words import count

FILE_LIMIT = 20_000_000
FORMAT: Literal["unshakable-backup"] = "unshakable-backup"
_OTHER_FILES = {
    b"PK\x03\x04": "a zip archive or an office document",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "rich text; save it as plain text",
    b"<": "a web page",
}


class _Carried(Frozen):
    record: dict[str, Any]
    journal: Annotated[tuple[Any, ...], Field(max_length=MOST_ENTRIES)] = ()


class _File(Frozen):
    format: Literal["unshakable-backup"]
    version: Literal[1]
    made: Time
    options: Options = Field(default_factory=Options)
    table: dict[str, Any] | None = None
    characters: Annotated[tuple[_Carried, ...], Field(max_length=MOST_CHARACTERS + len(TITLES))]
    unreadable: dict[str, str] = Field(default_factory=dict)


class Arrival(NamedTuple):
    """A character on its way in. One that came by link has no journal."""

    record: AnyRecord
    journal: tuple[Entry, ...] | None


class Backup(NamedTuple):
    """`left_out` says, for each record in the file that cannot be opened, why not."""

    arrivals: tuple[Arrival, ...]
    options: Options | None = None
    table: Table | None = None
    left_out: tuple[str, ...] = ()


def unreadable(session: Session) -> list[Unreadable]:
    session.saves.single("table", Table)
    owners = sorted({key.split(":")[1] for key in session.store.keys("journal:")})
    pages = [page for owner in owners for page in session.journal(owner).unreadable()]
    return session.saves.unreadable() + pages


def write(session: Session) -> str:
    guests = [session.saves.character(game) for game in TITLES]
    records = session.saves.characters() + [each for each in guests if each and each.revision]
    table = session.saves.single("table", Table)
    characters = [
        _Carried(
            record=record.model_dump(mode="json", exclude_defaults=True),
            journal=tuple(as_json(session.journal(record.id).entries())),
        )
        for record in records
    ]
    file = _File(
        format=FORMAT,
        version=VERSION,
        made=int(session.now()),
        options=session.phone.options,
        table=table.model_dump(mode="json", exclude_defaults=True) if table.round else None,
        characters=tuple(characters),
        unreadable={key: ascii(session.store.get(key)) for key in _stranded(session)},
    )
    return file.model_dump_json(exclude_defaults=True)


def _stranded(session: Session) -> list[str]:
    """The keys of what cannot be read, and of the journals that belong to it."""
    keys = [each.key for each in unreadable(session)]
    owners = [key.removeprefix("character:") for key in keys if key.startswith("character:")]
    return keys + [page for each in owners for page in session.store.keys(f"journal:{each}:")]


def check_size(size: int) -> None:
    if size > FILE_LIMIT:
        raise Malformed(f"That file is too big for a backup. The most is {FILE_LIMIT // 10**6} MB.")


def read(content: bytes) -> Backup:
    check_size(len(content))
    data = _parse(content)
    if isinstance(data, dict) and "format" not in data and "game" in data and "id" in data:
        # A stored record, as downloaded when it could not be opened.
        data = {"format": FORMAT, "version": VERSION, "made": 0, "characters": [{"record": data}]}
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Malformed("That file is JSON, but it is not an Unshakable backup.")
    if isinstance(version := data.get("version"), int) and version > VERSION:
        raise TooNew("That backup was made by a newer version of Unshakable. Update the app.")
    try:
        file = _File.model_validate(data)
    except ValidationError as error:
        raise Malformed(f"That backup is damaged ({cause(error)}).") from None
    arrivals: dict[str, Arrival] = {}
    left_out = ["Something was already unreadable when it was made."] * bool(file.unreadable)
    for place, carried in enumerate(file.characters, 1):
        try:
            record = read_record(carried.record)
            journal = tuple(sound_entries(carried.journal))
            if arrivals.setdefault(record.id, Arrival(record, journal)).record != record:
                raise Malformed("it has the id of another")
        except Malformed as error:
            left_out.append(f"Character {place} cannot be opened: {error}.")
            continue
        if damaged := len(carried.journal) - len(journal):
            left_out.append(f"{record.title}'s journal is damaged in {count(damaged, 'place')}.")
    try:
        table = read_record(file.table, Table) if file.table else None
    except Malformed as error:
        table = None
        left_out.append(f"The fight cannot be opened: {error}.")
    if not arrivals and not table:
        raise Malformed(left_out[-1] if left_out else "That backup holds no characters.")
    return Backup(tuple(arrivals.values()), file.options, table, tuple(left_out))


def _parse(content: bytes) -> object:
    try:
        return json.loads(content)
    except (ValueError, RecursionError) as error:
        start = content[:200].lstrip(b"\xef\xbb\xbf \t\r\n")
        if not content.strip():
            raise Malformed("That file is empty.") from None
        for sign, kind in _OTHER_FILES.items():
            if start.startswith(sign):
                raise Malformed(f"That file is not a backup: it is {kind}.") from None
        if isinstance(error, json.JSONDecodeError) and start.startswith(b"{"):
            where = f"line {error.lineno}, column {error.colno}"
            raise Malformed(f"That file is cut short or damaged, at {where}.") from None
        what = "not UTF-8 text" if isinstance(error, UnicodeError) else "not JSON"
        raise Malformed(f"That file is not an Unshakable backup: it is {what}.") from None
