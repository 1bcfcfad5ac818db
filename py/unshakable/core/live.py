"""A live table as one phone knows it, and the invitation that leads to one."""

from typing import Annotated, NamedTuple, Self

from pydantic import Field

from unshakable.core.frozen import Count, Frozen, Id, Name, Time
from unshakable.core.kinds import LIVE_KEY
from unshakable.core.record import Record
from unshakable.core.telling import Sentence, Summary, Telling

SECRET_LENGTH = 26
VOICE_LENGTH = 12
MOST_VOICES = 16

Secret = Annotated[str, Field(pattern=rf"^[0-9A-Z]{{{SECRET_LENGTH}}}$")]


class Invitation(Frozen):
    """It names no relay, so no link can make a phone contact anybody new."""

    game: Id
    secret: Secret

    def telling(self) -> Telling:
        line = "Join the live table. Anyone who has this link can."
        return Telling(Summary("", "An invitation", "", "Join the live table"), (Sentence(line),))


class Voice(NamedTuple):
    """Another phone's latest bulletin. `who` is its character, and `deeds` has a checksum of each.

    Of its `links`, by name, the `unheeded` are encounters in which this phone had no part.
    """

    revision: Count
    heard: Time
    is_gm: bool
    who: Id | None
    deeds: tuple[int, ...]
    links: dict[Name, str]
    unheeded: tuple[Name, ...]


class LiveTable(Record):
    """`voice` names this phone at the table, and `who` is the character that it joined as.

    What goes to the table is her journal after the line `since`, the records named in `keys`, and
    the links that were `posted`. `said` is a checksum of all that, as of its `revision`.
    `passed` are the calls, awards and fights that the player has waved away. `size` is what
    storage held when the `day` began, since other phones may add only so much.
    """

    game: Id
    secret: Secret
    voice: Id = "0"
    is_gm: bool = False
    who: Id | None = None
    since: Name = ""
    keys: tuple[Name, ...] = ()
    posted: dict[Name, str] = {}
    said: Count = 0
    revision: Count = 0
    voices: Annotated[dict[Id, Voice], Field(max_length=MOST_VOICES)] = {}
    passed: tuple[Name, ...] = ()
    day: Count = 0
    size: Count = 0

    @property
    def key(self) -> str:
        return LIVE_KEY

    @property
    def invitation(self) -> Invitation:
        return Invitation(game=self.game, secret=self.secret)

    @property
    def links(self) -> dict[str, str]:
        """All that the others now offer. Where several tell of one thing, it is the GM's."""
        voices = sorted(self.voices.values(), key=lambda each: (each.is_gm, each.heard))
        return {name: link for voice in voices for name, link in voice.links.items()}

    @property
    def players(self) -> set[str]:
        return {each.who for each in self.voices.values() if each.who}

    def for_backup(self) -> Self:
        """Two phones must never speak with one voice."""
        return self.but(voice="0", said=0, revision=0, voices={}, day=0, size=0)
