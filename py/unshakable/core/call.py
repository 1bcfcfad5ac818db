"""What goes through the chat besides rolls, encounters and characters."""

from abc import abstractmethod
from collections.abc import Collection, Mapping
from typing import Annotated, ClassVar, NamedTuple, Self

from pydantic import Field, model_validator
from typing_extensions import override

from unshakable.core.campaign import MOST_MEMBERS
from unshakable.core.character import Character
from unshakable.core.frozen import ONE_LINE, Count, Frozen, Home, Id, Line, Name, Time
from unshakable.core.kinds import AWARD, CALL
from unshakable.core.record import InCampaign
from unshakable.core.refusal import Refused
from unshakable.core.roll import Roll
from unshakable.core.seat import MOST_POINTS
from unshakable.core.setup import Setup, Times
from unshakable.core.telling import Sentence, Summary, Telling

MOST_REPLIES = 100


class Addressee(NamedTuple):
    id: Id
    name: Name


def must_be_for(only: Addressee | None, character: Character) -> None:
    if only and only.id != character.id:
        raise Refused(f"This is only for {only.name}.")


class Sent(InCampaign):
    """What a GM sends, to everyone or `only` to one. A player's phone keeps those that it `heard`.

    It `waits_for` those who have yet to say, at the live table, that they have it.
    """

    id: Id
    campaign: Home = ""
    only: Addressee | None = None
    made: Time = 0
    heard: bool = False
    waits_for: tuple[Id, ...] = ()

    KEPT_BY_UNDO: ClassVar[frozenset[str]] = frozenset({"waits_for"})

    @property
    @override
    def named_campaign(self) -> str:
        return self.campaign

    def for_link(self) -> Self:
        return self.but(home="", heard=False, waits_for=())


class Call(Sent):
    """The GM asks for a roll. The GM's phone has everyone's `replies`, and a player's has her own.

    `by` gives the member who made each, and those that are `void` are struck out. Some members
    have `skipped` it. At a live table the GM tells who has `answered`, in case she changes phone.
    """

    setup: Setup
    times: Times = 1
    reason: Line = ""
    replies: Mapping[Id, Roll] = {}
    by: dict[Id, Id] = {}
    void: tuple[Id, ...] = ()
    skipped: tuple[Id, ...] = ()
    answered: tuple[Id, ...] = ()
    closed: bool = False

    KEPT_BY_UNDO: ClassVar[frozenset[str]] = Sent.KEPT_BY_UNDO | {"replies", "by", "void"}

    @model_validator(mode="after")
    def _each_reply_is_someones(self) -> Self:
        if self.by.keys() != self.replies.keys():
            raise ValueError("a reply is nobody's")
        return self

    @property
    def key(self) -> str:
        return CALL.key(self.id)

    @property
    @abstractmethod
    def wanted(self) -> str:
        """The roll, in the game's words."""

    @abstractmethod
    def departures(self, reply: Roll) -> list[str]:
        """A sentence for each way in which it was rolled on other terms."""

    def is_replaced(self, reply: Roll) -> bool:
        """Whether its roller has replied again. With no character, only the numbers can tell."""
        return any(
            each.asked == reply.asked
            and each.number > reply.number
            and (
                self.by[each.id] == self.by[reply.id]
                or (
                    not each.who
                    and not reply.who
                    and each.after_void
                    and each.number == reply.number + 1
                )
            )
            for each in self.replies.values()
        )

    def standing(self, who: str) -> dict[int, Roll]:
        """A member's replies that count, by check."""
        own = (each for each in self.replies.values() if self.by[each.id] == who)
        in_order = sorted(own, key=lambda each: each.number)
        latest = {each.asked.nth: each for each in in_order if each.asked}
        return {nth: each for nth, each in sorted(latest.items()) if each.id not in self.void}

    def due_from(self, who: str) -> list[int]:
        """The checks that a member has yet to roll."""
        made = self.standing(who)
        return [nth for nth in range(1, self.times + 1) if nth not in made]

    def with_reply(self, who: str, reply: Roll) -> Self:
        return self.but(
            replies={**self.replies, reply.id: reply},
            by={**self.by, reply.id: who},
            skipped=[each for each in self.skipped if each != who],
        )

    def voiding(self, rolls: Collection[str]) -> Self:
        void = [each for each in self.replies if each in rolls or each in self.void]
        return self if len(void) == len(self.void) else self.but(void=void)

    def skipping(self, who: str, skips: bool) -> Self:
        others = [each for each in self.skipped if each != who]
        return self.but(skipped=sorted([*others, who]) if skips else others)

    @property
    def is_unanswered(self) -> bool:
        return not (self.heard or self.closed or self.replies or self.skipped)

    @property
    def bare(self) -> Self:
        """As it is asked, with nobody's replies."""
        return self.for_link().but(replies={}, by={}, void=(), skipped=(), closed=False)

    @property
    def title(self) -> str:
        joint = ": " if self.reason[:1].isupper() else " "
        return joint.join(filter(None, (self.wanted, self.reason)))

    @override
    def undone(self, earlier: Self | None, void: Collection[str]) -> Self | None:
        return earlier or self.but(closed=not self.heard)

    def telling(self) -> Telling:
        line = f"{self.only.name}: roll {self.title}" if self.only else f"Roll {self.title}"
        return Telling(Summary("", "A call for a roll", "", line), (Sentence(f"{line}."),))


class Award(Sent):
    """Each character takes it once. A live table offers it to those whom it was given `among`."""

    among: Annotated[tuple[Id, ...], Field(max_length=MOST_MEMBERS)] = ()

    @property
    def key(self) -> str:
        return AWARD.key(self.id)

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def given(self, character: Character) -> Character: ...

    def telling(self) -> Telling:
        line = f"For {self.only.name}. {self.title}" if self.only else self.title
        lines = (Sentence(f"{line}."), Sentence("Open this to apply it to your character."))
        return Telling(Summary("", "From the GM", "", line), lines)


class Gain(Frozen):
    """A point earned, as news for the table. Its `id` is the tag of its line in the Log.

    The `member` who earned it had that much `will`, as of her sheet's `count`.
    """

    id: Id
    who: Name
    member: Id | None = None
    count: Count = 0
    will: Annotated[int, Field(ge=0, le=MOST_POINTS)] | None = None
    deed: Annotated[str, Field(max_length=300, pattern=ONE_LINE)]

    def telling(self) -> Telling:
        line = Sentence(f"{self.who}: {self.deed}")
        return Telling(Summary(self.who, "Earned", "", self.deed), (line,))
