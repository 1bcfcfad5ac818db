"""The one way in for outside data: whatever its version, it leaves here in the present one."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Literal, get_args

from unshakable.core.errors import Malformed, TooNew
from unshakable.formats.packing import MOST_UNPACKED, Layout, TooMuch, pack, unpack
from unshakable.formats.versions import BACKUPS, LINKS, RECORDS, Data

LinkKind = Literal["roll", "encounter", "call", "character", "award", "gain", "invitation"]
LINK_KINDS: dict[int, LinkKind] = dict(enumerate(get_args(LinkKind), 1))

NEWER = "it was saved by a newer version of Unshakable, so update the app"

_PRESENT = f'{{"version":{RECORDS},'


def write_record(fields: str) -> str:
    """`fields` is a JSON object. All are written, so that no default is part of the format."""
    return _PRESENT + fields[1:]


def is_present(raw: str) -> bool:
    """Known without parsing, since every start asks it of every record."""
    return raw.startswith(_PRESENT)


def heading(raw: str) -> Data:
    """A stored character's game, id, name, role and status, without the cost of the rest."""
    try:
        return dict(json.loads(raw[: raw.index(',"changed":')] + "}"))
    except ValueError:
        return {}


def parse_record(raw: str) -> Data:
    try:
        data = json.loads(raw)
    except (ValueError, RecursionError):
        raise Malformed("it is damaged (its text is cut or garbled)") from None
    version_of(data, RECORDS)
    return dict(data)


def version_of(data: object, present: int) -> int:
    version = data.get("version") if isinstance(data, dict) else None
    if not isinstance(version, int) or version < 1:
        raise Malformed("it is damaged (it has no version)")
    if version > present:
        raise TooNew(NEWER)
    return version


def records(key: str, data: Data) -> dict[str, Data]:
    """What a record has become, by key. One may become several, or none.

    An encounter from before format 3 also needs its game's `upgraded`.
    """
    version = version_of(data, RECORDS)
    found = {key: {name: value for name, value in data.items() if name != "version"}}
    with unless_damaged():
        if version == 1:
            from unshakable.formats.v1.records import upgrade as from_1

            found = from_1(key, data)
        if version <= 2:
            from unshakable.formats.v2.records import upgrade as from_2

            found = {at: new for old in found.items() for at, new in from_2(*old).items()}
        if version <= 3:
            from unshakable.formats.v3.records import upgrade as from_3

            found = {at: new for old in found.items() for at, new in from_3(*old).items()}
    return found


def join_up(older: dict[str, Data]) -> None:
    """Readies one phone's older records, by key, to be upgraded one at a time."""
    if first := {key: each for key, each in older.items() if each["version"] == 1}:
        from unshakable.formats.v1.records import join_up

        join_up(first)
    if older:
        _tie_up(older)
    if third := {key: each for key, each in older.items() if each["version"] == 3}:
        from unshakable.formats.v3.records import join_up as join_up_3

        # A damaged one is met when it is upgraded.
        with suppress(Malformed), unless_damaged():
            join_up_3(third)


def _tie_up(older: dict[str, Data]) -> None:
    """A sheet from format 2 needs the encounters that it was in, and they need its name."""
    from unshakable.formats.v2.records import name_the_seats
    from unshakable.formats.v2.records import upgrade as from_2
    from unshakable.formats.v3.records import tie_up

    kept = {key: each for key, each in older.items() if each.get("version") in (2, 3)}
    sheets = {
        e.get("id", ""): e for key, e in kept.items() if key.startswith(("character:", "extra:"))
    }
    for key, copy in (each for each in kept.items() if each[0].startswith("encounter:")):
        # A damaged one is met when it is upgraded.
        with suppress(Malformed), unless_damaged():
            if copy["version"] == 2:
                name_the_seats(sheets, copy)
            tie_up(sheets, from_2(key, copy)[key] if copy["version"] == 2 else copy)


def backup(data: Data) -> Data:
    """Its records keep their own versions."""
    version = version_of(data, BACKUPS)
    with unless_damaged():
        if version == 1:
            from unshakable.formats.v1.records import upgrade_backup

            data = upgrade_backup(data)
        if version <= 3:
            from unshakable.formats.v3.records import backup as from_3

            # A damaged record is named later, and keeps no other out.
            with suppress(Malformed), unless_damaged():
                sheets = {f"character:{n}": e["record"] for n, e in enumerate(data["characters"])}
                _tie_up(sheets | data["table"])
            data = from_3(data)
    return data


def bulletin(data: Data) -> Data:
    if version_of(data, LINKS) <= 3:
        from unshakable.formats.v3.records import bulletin as from_3

        with unless_damaged():
            return from_3(data)
    return data


def link(version: int, code: int, body: bytes) -> tuple[LinkKind | None, Any]:
    """The kind is None if this release knows no such code."""
    data: Any
    with unless_damaged():
        if version == 1:
            from unshakable.formats.v1.links import upgrade as from_1

            code, data = from_1(code, body)
        if not (kind := LINK_KINDS.get(code & 15)):
            return None, None
        if version > 1:
            data = unpack(body, layout(version))[0]
        if version <= 2:
            from unshakable.formats.v2.records import link as from_2

            data = from_2(kind, data)
        if version <= 3:
            from unshakable.formats.v3.records import link as from_3

            data = from_3(kind, data)
    return kind, data


def link_size(version: int, body: bytes) -> int:
    """What it expands to. One that cannot be counted is taken to be as large as any may be."""
    with suppress(Malformed):
        if version > 1:
            return unpack(body, layout(version))[1]
    return MOST_UNPACKED


def link_body(data: Data) -> bytes:
    return pack(data, layout())


def layout(version: int = LINKS) -> Layout:
    from unshakable.formats.v2.vocabulary import KNOWN

    if version == 2:
        from unshakable.formats.v2.shapes import SHAPES
    elif version == 3:
        from unshakable.formats.v3.shapes import SHAPES
    else:
        from unshakable.formats.v4.shapes import SHAPES
    return Layout(SHAPES, KNOWN)


@contextmanager
def unless_damaged() -> Iterator[None]:
    try:
        yield
    except TooMuch:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError):
        raise Malformed("it is damaged (a part is missing, or of the wrong kind)") from None
