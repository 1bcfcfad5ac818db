"""The backup file, as plain data."""

import json
import re

from unshakable.core.errors import Malformed, TooNew
from unshakable.formats import upgrades
from unshakable.formats.versions import BACKUPS, Data

FILE_LIMIT = 20_000_000
FORMAT = "unshakable-backup"

_START = re.compile(rb'\{\s*"format":\s*"%s"' % FORMAT.encode())
_OTHER_FILES = {
    b"PK\x03\x04": "a zip archive or an office document",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "rich text; save it as plain text",
    b"<": "a web page",
}


def write(contents: Data) -> str:
    whole = {"format": FORMAT, "version": BACKUPS, **contents}
    return json.dumps(whole, ensure_ascii=False, separators=(",", ":"))


def read(content: bytes) -> Data:
    """Its contents, in the present format."""
    if len(content) > FILE_LIMIT:
        raise Malformed(f"That file is too big for a backup. The most is {FILE_LIMIT // 10**6} MB.")
    data = _parse(content)
    if isinstance(data, dict) and "format" not in data and "game" in data and "id" in data:
        # A stored character, as downloaded when it could not be opened.
        return {"made": 0, "characters": [{"record": data}]}
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Malformed("That file is JSON, but it is not an Unshakable backup.")
    try:
        data = upgrades.backup(data)
    except TooNew:
        newer = "That backup was made by a newer version of Unshakable. Update the app."
        raise TooNew(newer) from None
    except Malformed as error:
        raise Malformed(f"That backup cannot be opened: {error}.") from None
    return {key: each for key, each in data.items() if key not in ("format", "version")}


def is_in(pasted: str) -> bool:
    """Whether pasted text is meant as a backup or a stored character, and not as links."""
    return f'"{FORMAT}"' in pasted or pasted.lstrip("\ufeff \t\r\n").startswith('{"version":')


def _parse(content: bytes) -> object:
    # One that was copied as text may come back inside a mail or a chat's code block.
    if found := _START.search(content):
        content = content[found.start() :]
    try:
        return json.JSONDecoder().raw_decode(content.decode())[0] if found else json.loads(content)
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
        what = "not UTF-8 text" if isinstance(error, UnicodeError) else "some other text"
        raise Malformed(f"That file is not an Unshakable backup: it is {what}.") from None
