"""All that one phone has to say to its table. Each new bulletin replaces the last.

Rolls, calls, awards and encounters are in it as links, so they go out and come in as links do.
"""

import json
import zlib
from itertools import accumulate
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, ValidationError

from unshakable.core.card import Card
from unshakable.core.d10 import Throw, digits
from unshakable.core.errors import Malformed
from unshakable.core.frozen import Frozen, Id, Name, as_json
from unshakable.formats.packing import MOST_UNPACKED
from unshakable.formats.upgrades import version_of
from unshakable.formats.versions import LINKS
from unshakable.storage.journal import TEXT_LIMIT
from unshakable.table import links

# Relays commonly take 64 KiB, and base 64 adds a third.
MOST_BYTES = 44_000
# What all of its links may expand to.
MOST_IN_ALL = 2 * MOST_UNPACKED
MOST_DEEDS = 30
MOST_LINKS = 40
ROLL = "roll:"


class Deed(NamedTuple):
    """A line of the character's journal."""

    tag: Id
    topic: Literal["roll", "spend", "gain", "refund"]
    text: Annotated[str, Field(max_length=TEXT_LIMIT)]
    faces: Throw
    undone: bool

    @property
    def checksum(self) -> int:
        tag, topic, text, faces, undone = self
        return zlib.crc32(repr((tag, topic, text, digits(faces), undone)).encode())


class Bulletin(Frozen):
    """`links` are named by their records' keys, or `roll:` and an id. `void` are shown rolls that
    have since been voided.
    """

    version: int = LINKS
    is_gm: bool = False
    card: Card | None = None
    deeds: Annotated[tuple[Deed, ...], Field(max_length=MOST_DEEDS)] = ()
    void: Annotated[tuple[Id, ...], Field(max_length=MOST_LINKS)] = ()
    links: Annotated[dict[Name, str], Field(max_length=MOST_LINKS)] = {}

    def written(self) -> str:
        """The first links give way if it would be too long."""
        text = as_json(self)
        if len(text.encode()) <= MOST_BYTES or not self.links:
            return text
        return self.but(links=dict([*self.links.items()][1:])).written()


def read(text: str) -> Bulletin:
    if len(text) > MOST_BYTES:
        raise Malformed("it is too long")
    try:
        version_of(data := json.loads(text), LINKS)
        news = Bulletin.of(data)
    except (json.JSONDecodeError, ValidationError, RecursionError):
        raise Malformed("it is garbled") from None
    if any(size > MOST_IN_ALL for size in accumulate(map(links.size, news.links.values()))):
        raise Malformed("its links hold too much")
    return news
