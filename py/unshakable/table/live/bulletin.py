"""All that one phone has to say to its table. Each new bulletin replaces the last.

Rolls, calls, awards and encounters are in it as links, so they go out and come in as links do.
"""

import json
import zlib
from collections.abc import Mapping
from contextlib import suppress
from itertools import accumulate
from typing import Annotated, NamedTuple, Protocol

from pydantic import Field, ValidationError

from unshakable.core.campaign import MOST_MEMBERS, Member
from unshakable.core.card import Card
from unshakable.core.d10 import Throw
from unshakable.core.errors import Malformed
from unshakable.core.frozen import Count, Frozen, Id, Name, Time, as_json
from unshakable.core.live import MOST_VOICES, PublicKey
from unshakable.core.moment import Moment
from unshakable.formats import upgrades
from unshakable.formats.packing import MOST_UNPACKED
from unshakable.formats.versions import LINKS
from unshakable.storage.journal import TEXT_LIMIT, Topic
from unshakable.table import links

# Relays commonly take 64 KiB, and base 64 adds a third.
MOST_BYTES = 44_000
# What all of its links may expand to.
MOST_IN_ALL = 2 * MOST_UNPACKED
MOST_LINES = 30
MOST_LINKS = 40
MOST_RECEIPTS = 200
ROLL, REPLY, INVITATION = "roll:", "reply:", "invitation"


class Seals(Protocol):
    """NIP-44, between the key of this phone's voice and another's. Keys are given as text."""

    def public(self, private: str, /) -> str: ...

    def seal(self, private: str, peer: str, text: str, /) -> str:
        """Blank if the peer's is no key."""

    def open(self, private: str, peer: str, sealed: str, /) -> str:
        """Blank if it was not sealed between these two."""


class Told(NamedTuple):
    """A line of a journal."""

    tag: Id
    topic: Topic
    text: Annotated[str, Field(max_length=TEXT_LIMIT)]
    faces: Throw
    undone: bool
    at: Time
    moment: Moment | None = None


def checksum(thing: object) -> int:
    return zlib.crc32(as_json(thing).encode())


class Bulletin(Frozen):
    """Its times are all by its sender's clock, and only their distance from `now` is used.

    `card` is of the character that it has that `claim` to, as she was at that `count` when she last
    `changed`. With none, it plays nobody: a farewell is just an empty bulletin.

    `links` are named by their records' keys, or `roll:` or `reply:` and an id. `whispers` are more
    of them, each sealed for one voice. `has` are the checksums of others' links that it has taken.
    `void` are shown rolls that have since been voided.

    A GM's also has the `party` who are not live, and the lines that are `passed_on` from them. One
    that `has_moved` whispers a new invitation to those who stay.
    """

    version: int = LINKS
    now: Time = 0
    key: PublicKey = ""
    is_gm: bool = False
    has_moved: bool = False
    card: Card | None = None
    claim: Count = 0
    count: Count = 0
    changed: Time = 0
    lines: Annotated[tuple[Told, ...], Field(max_length=MOST_LINES)] = ()
    passed_on: Annotated[tuple[Told, ...], Field(max_length=MOST_LINES)] = ()
    party: Annotated[tuple[Member, ...], Field(max_length=MOST_MEMBERS)] = ()
    void: Annotated[tuple[Id, ...], Field(max_length=MOST_LINKS)] = ()
    has: Annotated[tuple[int, ...], Field(max_length=MOST_RECEIPTS)] = ()
    links: Annotated[dict[Name, str], Field(max_length=MOST_LINKS)] = {}
    whispers: Annotated[dict[Id, str], Field(max_length=MOST_VOICES)] = {}

    def written(self) -> str:
        """If it would be too long, the oldest lines give way first, and then the last links."""
        text = as_json(self)
        if len(text.encode()) <= MOST_BYTES:
            return text
        for name in ("passed_on", "lines", "party"):
            if len(as_json(listed := getattr(self, name)).encode()) > MOST_BYTES // 8:
                return self.but(**{name: listed[1:]}).written()
        name = "links" if self.links else "whispers"
        return self.but(**{name: dict([*getattr(self, name).items()][:-1])}).written()


def whisper(seals: Seals, private: str, peer: str, named: Mapping[str, str]) -> str:
    return seals.seal(private, peer, as_json(named))


def read(text: str, seals: Seals, voice: str, private: str) -> Bulletin:
    """What it whispers to this `voice` is then among its links."""
    if len(text) > MOST_BYTES:
        raise Malformed("it is too long")
    try:
        news = Bulletin.of(upgrades.bulletin(json.loads(text)))
    except (json.JSONDecodeError, ValidationError, RecursionError):
        raise Malformed("it is garbled") from None
    if voice in news.whispers:
        with suppress(ValueError, TypeError, RecursionError):
            whispered = json.loads(seals.open(private, news.key, news.whispers[voice]))
            news = news.but(links=news.links | whispered)
    if any(size > MOST_IN_ALL for size in accumulate(map(links.size, news.links.values()))):
        raise Malformed("its links hold too much")
    return news
