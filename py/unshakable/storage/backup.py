"""A backup: everything on this phone, out to a file and back."""

import json
from typing import Annotated, Any, NamedTuple

from pydantic import Field, ValidationError

from unshakable.core import kinds
from unshakable.core.character import Character
from unshakable.core.copy import Copy, must_be_plausible
from unshakable.core.errors import Malformed, cause
from unshakable.core.frozen import NAME_LIMIT, Frozen, Id, Name, Time, narrow
from unshakable.core.game import Games
from unshakable.core.live import LiveTable
from unshakable.core.record import Record
from unshakable.core.words import clip, count
from unshakable.formats import backup_file
from unshakable.formats.versions import Data
from unshakable.storage.damage import unreadable
from unshakable.storage.journal import Entry, sound_entries, written
from unshakable.storage.records import to_text, upgraded
from unshakable.storage.session import Session

_AT_THE_TABLE: tuple[kinds.Kind[Any], ...] = (
    kinds.CAMPAIGN,
    kinds.ENCOUNTER,
    kinds.EXTRA,
    kinds.CALL,
    kinds.AWARD,
    kinds.LIVE,
)


class _Carried(Frozen):
    record: dict[str, Any]
    journal: tuple[Any, ...] = ()


class Contents(Frozen):
    """`table` holds the campaigns, with their encounters, extras, calls, awards and live tables, by
    key. `playing` is the character who was in play, or the campaign's guest.
    """

    made: Time
    characters: Annotated[tuple[_Carried, ...], Field(max_length=1000)]
    table: Annotated[dict[Name, dict[str, Any]], Field(max_length=2000)] = {}
    playing: Id | None = None
    unreadable: dict[str, str] = {}


class Incoming(NamedTuple):
    """A character on its way in. One that came by link has no journal."""

    character: Character
    journal: tuple[Entry, ...] | None


class Backup(NamedTuple):
    """`left_out` says, for each record in the file that cannot be opened, why not.

    `text` is the file again, to hand to the step that restores it.
    """

    arrivals: tuple[Incoming, ...]
    table: tuple[Record, ...] = ()
    playing: str | None = None
    left_out: tuple[str, ...] = ()
    text: str = ""


def write(session: Session) -> str:
    characters: list[Data] = [
        {
            "record": json.loads(to_text(each)),
            "journal": json.loads(written(session.journal(each.id).entries())),
        }
        for each in session.anywhere(kinds.CHARACTER)
    ]
    table = [each for kind in _AT_THE_TABLE for each in session.anywhere(kind)]
    table = [each.for_backup() if isinstance(each, LiveTable) else each for each in table]
    stranded = [each.key for each in unreadable(session)]
    carried = tuple(kinds.journal_of(each["record"]["id"]) for each in characters)
    stranded += [
        key for key in session.store.keys(kinds.JOURNAL.key()) if not key.startswith(carried)
    ]
    return backup_file.write(
        {
            "made": int(session.now()),
            "characters": characters,
            "table": {each.key: json.loads(to_text(each)) for each in table},
            "playing": session.character().id,
            "unreadable": {key: ascii(session.store.get(key)) for key in stranded},
        }
    )


def read(games: Games, content: bytes) -> Backup:
    try:
        file = Contents.of(data := backup_file.read(content))
    except ValidationError as error:
        raise Malformed(f"That backup is damaged ({cause(error)}).") from None
    arrivals: dict[str, Incoming] = {}
    table: list[Record] = []
    left_out = ["Something was already unreadable when it was made."] if file.unreadable else []
    for place, carried in enumerate(file.characters, 1):
        key = kinds.CHARACTER.key(str(carried.record.get("id")))
        try:
            found = upgraded(games, key, carried.record)
            character = narrow(Character, found.pop(key))
            journal = tuple(sound_entries(carried.journal))
            if arrivals.setdefault(key, Incoming(character, journal)).character != character:
                raise Malformed("it has the id of another")
        except Malformed as error:
            name = carried.record.get("name")
            who = clip(name, NAME_LIMIT) if name and isinstance(name, str) else f"Character {place}"
            left_out.append(f"{who} cannot be opened: {error}.")
            continue
        table += found.values()
        if damaged := len(carried.journal) - len(journal):
            left_out.append(f"{character.title}'s journal is damaged in {count(damaged, 'place')}.")
    for key, record in file.table.items():
        try:
            found = upgraded(games, key, record)
            for copy in (each for each in found.values() if isinstance(each, Copy)):
                must_be_plausible(copy.encounter, None)
            table += [e for e in found.values() if any(kind.has(e.key) for kind in _AT_THE_TABLE)]
        except Malformed as error:
            left_out.append(f"A fight or a call cannot be opened: {error}.")
    if not arrivals and not table:
        raise Malformed(left_out[-1] if left_out else "That backup holds no characters.")
    text = backup_file.write(data)
    return Backup(tuple(arrivals.values()), tuple(table), file.playing, tuple(left_out), text)
