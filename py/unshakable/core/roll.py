"""What is known about a roll in either game: whose it is, and where its dice came from."""

from abc import abstractmethod
from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from unshakable.core.d10 import digits
from unshakable.core.frozen import Count, Frozen, Id, Line, Name
from unshakable.core.ledger import Spend, SpendId
from unshakable.core.moment import Purchase
from unshakable.core.setup import Asked
from unshakable.core.telling import SHORT_MESSAGE, Facts, Sentence, Summary, Telling
from unshakable.core.words import sentence, stopped

Faces = tuple[int, ...]


class Source(NamedTuple):
    kind: Literal["app", "real", "witness"]
    witness: Name = ""

    def in_words(self, phone: str = "the player's phone") -> str:
        if self.kind == "witness":
            return f"thrown by {self.witness}, as witness"
        return "real dice" if self.kind == "real" else f"thrown by {phone}"


AFTER_A_VOID = "a roll before it was voided"
APP, REAL = Source("app"), Source("real")


class Verdict(NamedTuple):
    headline: str
    gloss: str = ""
    mood: Literal["good", "bad", ""] = ""
    joined: str = "{} ({})"

    def __str__(self) -> str:
        return self.joined.format(self.headline, self.gloss) if self.gloss else self.headline


class Roll(Frozen):
    """There is one source for each throw. `waiting_for` names the witness of the next throw.

    `revision` rises with each change, so that of two copies the newer is known. Before it came
    into an encounter, `prepaid` of its spends were paid for and `thrown_elsewhere` throws made.
    """

    id: Id
    number: Count = 0
    who: Name = ""
    what: Line = ""
    sources: Annotated[tuple[Source, ...], Field(max_length=2)] = ()
    revision: Count = 0
    waiting_for: Name | None = None
    after_void: bool = False
    asked: Asked | None = None
    prepaid: Count = 0
    thrown_elsewhere: Count = 0

    KEPT_BY_UNDO: ClassVar[frozenset[str]] = frozenset({"revision"})

    @model_validator(mode="after")
    def _each_throw_has_a_source(self) -> Self:
        if len(self.sources) != len(self.throws) or (self.waiting_for and len(self.throws) == 2):
            raise ValueError("its throws do not match their sources")
        return self

    @property
    @abstractmethod
    def throws(self) -> tuple[Faces, ...]: ...

    @property
    @abstractmethod
    def faces(self) -> Faces:
        """The dice that stand."""

    @property
    @abstractmethod
    def dice_to_throw(self) -> int: ...

    @property
    @abstractmethod
    def spends(self) -> tuple[Spend, ...]: ...

    @property
    @abstractmethod
    def verdict(self) -> Verdict: ...

    @property
    @abstractmethod
    def figures(self) -> frozenset[str]:
        """The sets and numbers that its verdict may quote."""

    @property
    @abstractmethod
    def pool_line(self) -> str:
        """Where its dice came from, with every modifier named."""

    @property
    @abstractmethod
    def spent_on(self) -> list[str]:
        """The name of each of its spends."""

    @property
    @abstractmethod
    def spent_line(self) -> str: ...

    @property
    def claimed(self) -> str:
        """What its roller says that it was for or against, which is for the table to judge."""
        return ""

    @property
    def logged(self) -> tuple[str, str]:
        """What was rolled and how it went. It says more than the card, which has the dice too."""
        return self.what, str(self.verdict)

    @abstractmethod
    def changed_by(self, spend: Spend) -> str:
        """What one of its points did to it."""

    @property
    @abstractmethod
    def is_combat(self) -> bool:
        """Whether an answer to it could need its roller's weapon, armour and wounds."""

    @abstractmethod
    def thrown(self, faces: Faces, source: Source) -> Self: ...

    def after(self, earlier: "Roll") -> Self:
        """This version, ranked above that one if they differ."""
        same = self.but(revision=earlier.revision)
        return same if same == earlier else same.but(revision=earlier.revision + 1)

    def aimed_as(self, earlier: Self) -> Self:
        """A newer version from its roller, with the targets that the GM gave the earlier one."""
        return self

    @property
    def is_a_throw(self) -> bool:
        """False for what only records that a roll was passed up."""
        return True

    @property
    def has_landed(self) -> bool:
        return bool(self.throws) and not self.waiting_for

    def origin(self, phone: str = "the player's phone") -> str:
        return "; reroll: ".join(dict.fromkeys(source.in_words(phone) for source in self.sources))

    @property
    def upshot(self) -> str:
        """What it did to its roller, to follow their name."""
        return ""

    @property
    def aftermath(self) -> str:
        return self.upshot and f"{self.who or 'The roller'} {self.upshot}."

    def in_order(self, faces: Faces) -> str:
        return " ".join(map(str, sorted(faces, reverse=True)))

    @property
    def doubts(self) -> list[str]:
        """All that a reader should know of dice that were not simply thrown by the app."""
        found = dict.fromkeys(source.in_words() for source in self.sources if source != APP)
        return [*found, *([AFTER_A_VOID] if self.after_void else [])]

    @property
    def log_line(self) -> str:
        if self.waiting_for:
            again = ", reroll" if self.throws else ""
            return f"{self.what}{again}: declared, with {self.waiting_for} as witness"
        (what, verdict), source = self.logged, self.sources[-1]
        again = ", rerolled" if len(self.throws) == 2 else ""
        line = f"{what}{again}: {verdict}" + (f", {source.in_words()}" if source != APP else "")
        return f"{line}, {self.claimed}" if self.claimed else line

    @property
    def spends_by_id(self) -> dict[str, Spend]:
        return {SpendId.of(self.id, nth): each for nth, each in enumerate(self.spends)}

    def unless_opposed(self, verdict: Verdict) -> Verdict:
        """Against other dice, a good roll is no success in itself."""
        is_opposed = self.asked and self.asked.is_opposed
        return Verdict(verdict.headline) if is_opposed and verdict.mood == "good" else verdict

    def purchase(self, spend: Spend) -> Purchase:
        if not self.has_landed:
            return Purchase(self.log_line)
        return Purchase(self.changed_by(spend), f"on {self.what}")

    def telling(self) -> Telling:
        who = self.who or "Someone"
        if self.waiting_for:
            verdict = f"Waiting for {self.waiting_for} to throw"
            again = "a reroll of " if self.throws else ""
            headline = f"{who} declares {again}{self.what}."
        else:
            verdict = str(self.verdict)
            headline = f"{who} rolled {self.what}: {verdict}. {self.aftermath}".strip()
        throws = (*self.throws[:-1], self.faces) if self.throws else ()
        dice = ", rerolled to ".join(map(self.in_order, throws))
        lines = (
            Sentence(headline),
            Sentence(f"{verdict}: please open this." if self.waiting_for else ""),
            Sentence(stopped(f"For the call: {self.asked.text}") if self.asked else "", "blow"),
            Sentence(self.spent_line, "spent"),
            Sentence(sentence(self.claimed), "spent"),
            Sentence(sentence("; ".join(self.doubts)) + "." if self.doubts else "", "origin"),
            # Until it is thrown, the pool is what the witness vouches for.
            Sentence(
                ": ".join(filter(None, (self.pool_line, dice))),
                "spent" if self.waiting_for else "dice",
            ),
        )
        summary = Summary(self.who, self.what, " ".join(map(digits, throws)), verdict)
        return Telling(
            summary, lines, Facts(self.figures, (self.waiting_for or "",)), SHORT_MESSAGE
        )
