"""A campaign's live table as one phone knows it, and the invitation that leads to one."""

from typing import Annotated, NamedTuple, Self

from pydantic import Field

from unshakable.core.frozen import Count, Frozen, Id, Name, Time
from unshakable.core.kinds import LIVE
from unshakable.core.record import InCampaign
from unshakable.core.telling import Sentence, Summary, Telling

SECRET_LENGTH = 26
VOICE_LENGTH = 12
MOST_VOICES = 16

Secret = Annotated[str, Field(pattern=rf"^[0-9A-Z]{{{SECRET_LENGTH}}}$")]
PublicKey = Annotated[str, Field(pattern=r"^([0-9a-f]{64})?$")]


class Invitation(Frozen):
    """Each that a campaign has is `number`ed above the last. It names no relay, so no link can
    make a phone contact anybody new.
    """

    game: Id
    campaign: Id
    name: Name = ""
    number: Count = 0
    secret: Secret

    def telling(self) -> Telling:
        line = "Join the live table. Anyone who has this link can."
        return Telling(Summary("", "An invitation", "", "Join the live table"), (Sentence(line),))


class Voice(NamedTuple):
    """Another phone's latest bulletin, which it sent `at` that time by this phone's clock.

    `lines` has a checksum of each. Its `links`, by name, include any that it whispered to this
    phone. The `pending` could not be taken in then, and will be when they can. It `is_silent`
    if it has told of nothing since it joined.
    """

    revision: Count
    at: Time
    is_gm: bool
    key: PublicKey
    lines: tuple[int, ...]
    links: dict[Name, str]
    pending: tuple[Name, ...]
    is_silent: bool = False


class Notice(NamedTuple):
    """This phone's last word at a table where it no longer sits. It is a farewell, unless the table
    `has_moved`. Then it is kept until each voice that `stays` has followed.
    """

    secret: Secret
    revision: Count
    has_moved: bool = False
    stays: dict[Id, PublicKey] = {}
    is_delivered: bool = False


class LiveTable(InCampaign):
    """It outlasts leaving, which only forgets the `secret`, so that a phone keeps its `voice` and
    the `private` half of that voice's key.

    `who` is the character that it plays, and the highest `claim` to her wins. A phone that
    `is_claiming` her has yet to hear who else does, and one that lost `is_quiet`.

    `shown` are the rolls that the GM has shown. `said` has a checksum of each thing in its
    bulletin of that `revision`. `passed` are the fights that the player has waved away. Other
    phones have `added` that much to storage on this `day`.
    """

    secret: Secret | None = None
    number: Count = 0
    is_shut_out: bool = False
    voice: Id = "0"
    private: Secret | None = None
    who: Id | None = None
    claim: Count = 0
    is_claiming: bool = False
    is_quiet: bool = False
    shown: dict[Name, str] = {}
    said: tuple[int, ...] = ()
    revision: Count = 0
    voices: Annotated[dict[Id, Voice], Field(max_length=MOST_VOICES)] = {}
    notices: tuple[Notice, ...] = ()
    passed: tuple[Name, ...] = ()
    day: Count = 0
    added: Count = 0

    @property
    def key(self) -> str:
        return LIVE.key(self.home or self.game)

    @property
    def links(self) -> dict[str, str]:
        """All that the others now offer. Where several tell of one thing, it is the GM's."""
        voices = sorted(self.voices.values(), key=lambda each: (each.is_gm, each.at))
        return {name: link for voice in voices for name, link in voice.links.items()}

    @property
    def hears_a_gm(self) -> bool:
        return any(each.is_gm for each in self.voices.values())

    def with_a_farewell(self) -> Self:
        """Its character is no longer played here, which the table must hear even if this phone
        never comes back.
        """
        last_word = [Notice(self.secret, self.revision + 1)] if self.secret else []
        others = (each for each in self.notices if each.secret != self.secret)
        return self.but(
            notices=(*others, *last_word), revision=self.revision + 1, who=None, is_quiet=False
        )

    def for_backup(self) -> Self:
        """Two phones must never speak with one voice. Of the others it keeps just their keys."""
        voices = {n: Voice(0, e.at, e.is_gm, e.key, (), {}, ()) for n, e in self.voices.items()}
        kept = ("game", "home", "secret", "number", "who", "claim", "shown", "passed")
        return type(self)(**{name: getattr(self, name) for name in kept}, voices=voices)
