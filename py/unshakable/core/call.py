"""What goes through the chat besides rolls, encounters and characters."""

from abc import abstractmethod
from collections.abc import Collection, Mapping
from typing import Annotated, ClassVar, NamedTuple, Self

from pydantic import Field, model_validator
from typing_extensions import override

from unshakable.core.campaign import MOST_MEMBERS
from unshakable.core.card import Words
from unshakable.core.character import Character
from unshakable.core.frozen import ONE_LINE, Count, Frozen, Home, Id, Line, Name, Time
from unshakable.core.kinds import AWARD, CALL
from unshakable.core.moment import Moment
from unshakable.core.record import InCampaign
from unshakable.core.refusal import Refused
from unshakable.core.roll import Roll
from unshakable.core.seat import MOST_POINTS
from unshakable.core.setup import PlainDice, Setup, Times
from unshakable.core.telling import Sentence, Summary, Telling
from unshakable.core.words import sentence, stopped

MOST_REPLIES = 100
# A reason that starts with one of these reads on from its roll, with no colon.
_RUNS_ON = ("to", "for", "on", "in", "at", "against", "after", "before", "while", "as")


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


class Against(NamedTuple):
    """A `member`, or else an opponent with that many `dice`."""

    name: Name
    member: Id | None = None
    dice: PlainDice = 1


class Outcome(NamedTuple):
    """Of a contest, after that many `changes` to it. It is blank while that is undecided."""

    text: Words
    contest: Id
    changes: Count

    def is_older_than(self, other: "Outcome | None") -> bool:
        return other is not None and self.contest == other.contest and self.changes < other.changes


class Call(Sent):
    """The GM asks for a roll. The GM's phone has everyone's `replies`, and a player's has her own.

    `by` gives the member who made each, and those that are `void` are struck out. Some members
    have `skipped` it. At a live table the GM tells who has `answered`, in case she changes phone.

    One that is `secret` is for the GM's eyes and one player's. In one that is `against` somebody,
    a member rolls what it is `resisted_with`, and an opponent's `opposing` dice are thrown as it
    is made. Each reply then has one of the `outcomes`.
    """

    setup: Setup
    times: Times = 1
    reason: Line = ""
    secret: bool = False
    against: Against | None = None
    resisted_with: Setup | None = None
    opposing: Roll | None = None
    outcomes: dict[Id, Outcome] = {}
    replies: Mapping[Id, Roll] = {}
    by: dict[Id, Id] = {}
    void: tuple[Id, ...] = ()
    skipped: tuple[Id, ...] = ()
    answered: tuple[Id, ...] = ()
    closed: bool = False

    KEPT_BY_UNDO: ClassVar[frozenset[str]] = Sent.KEPT_BY_UNDO | {
        "replies",
        "by",
        "void",
        "outcomes",
    }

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

    def is_for(self, who: str) -> bool:
        return not self.only or who == self.only.id or self.is_resisted_by(who)

    def is_resisted_by(self, who: str) -> bool:
        return bool(self.against and self.against.member == who)

    def as_asked_of(self, who: str) -> Self:
        """Whoever resists it has a roll of her own to make, against its first player."""
        if not (self.is_resisted_by(who) and self.only):
            return self
        return self.but(setup=self.resisted_with or self.setup, against=Against(self.only.name))

    @abstractmethod
    def departures(self, reply: Roll) -> list[str]:
        """A sentence for each way in which it was rolled on other terms."""

    def is_replaced(self, reply: Roll) -> bool:
        """Whether its roller has replied again. With no character, only the numbers can tell."""
        for later in self.replies.values():
            if later.asked == reply.asked and later.number > reply.number:
                is_nameless = not (later.who or reply.who)
                follows_its_void = later.after_void and later.number == reply.number + 1
                if self.by[later.id] == self.by[reply.id] or (is_nameless and follows_its_void):
                    return True
        return False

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

    def with_outcome(self, reply_id: str, outcome: Outcome) -> Self:
        known = self.outcomes.get(reply_id)
        if reply_id not in self.replies or outcome == known or outcome.is_older_than(known):
            return self
        return self.but(outcomes=self.outcomes | {reply_id: outcome})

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
        return self.for_link().but(
            replies={}, by={}, void=(), skipped=(), outcomes={}, closed=False
        )

    @property
    def title(self) -> str:
        joint = " " if self.reason.partition(" ")[0] in _RUNS_ON else ": "
        wanted = f"{self.wanted} against {self.against.name}" if self.against else self.wanted
        return joint.join(filter(None, (wanted, self.reason)))

    def answered_by(self, reply: Roll) -> str:
        """What the reply was for, without the roll's name over again."""
        if reply.what not in self.wanted:
            return stopped(f"For {self.title}")
        purpose = self.title.removeprefix(self.wanted).lstrip(": ")
        return purpose and stopped(sentence(purpose))

    @override
    def undone(self, earlier: Self | None, void: Collection[str]) -> Self | None:
        return earlier or self.but(closed=not self.heard)

    def telling(self) -> Telling:
        line = f"{self.only.name}: roll {self.title}" if self.only else f"Roll {self.title}"
        lines = [stopped(line)]
        if self.secret:
            lines.append("Only the GM is to see it.")
        if self.against and self.against.member:
            lines.append(
                stopped(f"{self.against.name}: roll {self.as_asked_of(self.against.member).title}")
            )
        return Telling(Summary("", "A call for a roll", "", line), tuple(map(Sentence, lines)))


class Award(Sent):
    """Each character takes it once. A live table offers it to those whom it was given `among`."""

    among: Annotated[tuple[Id, ...], Field(max_length=MOST_MEMBERS)] = ()
    reason: Line = ""

    @property
    def key(self) -> str:
        return AWARD.key(self.id)

    @property
    @abstractmethod
    def occasion(self) -> str: ...

    @property
    def title(self) -> str:
        return f"{self.occasion}: {self.reason}" if self.reason else self.occasion

    @property
    def slot(self) -> str:
        return ""

    @property
    def gives_points(self) -> bool:
        return True

    @abstractmethod
    def given(self, character: Character) -> Character: ...

    def telling(self) -> Telling:
        line = f"For {self.only.name}. {self.title}" if self.only else self.title
        lines = (Sentence(stopped(line)), Sentence("Open this to apply it to your character."))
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
    moment: Moment | None = None

    def telling(self) -> Telling:
        line = Sentence(f"{self.who}: {self.deed}")
        return Telling(Summary(self.who, "Earned", "", self.deed), (line,))
