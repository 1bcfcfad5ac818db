"""What goes through the chat besides rolls, encounters and characters."""

from abc import abstractmethod
from collections.abc import Collection, Mapping
from typing import Annotated, NamedTuple, Self

from pydantic import Field
from typing_extensions import override

from unshakable.core.character import Character
from unshakable.core.frozen import ONE_LINE, Frozen, Id, Line, Name, Time
from unshakable.core.kinds import AWARD, CALL
from unshakable.core.record import Record
from unshakable.core.refusal import Refused
from unshakable.core.roll import Roll
from unshakable.core.setup import Setup, Times
from unshakable.core.telling import Sentence, Summary, Telling

MOST_REPLIES = 100


class Addressee(NamedTuple):
    id: Id
    name: Name


def must_be_for(only: Addressee | None, character: Character) -> None:
    if only and only.id != character.id:
        raise Refused(f"This is only for {only.name}.")


class Call(Record):
    """The GM asks everyone for a roll, or `only` one. The replies stay on the GM's phone."""

    game: Id
    id: Id
    setup: Setup
    times: Times = 1
    only: Addressee | None = None
    reason: Line = ""
    made: Time = 0
    replies: Mapping[Id, Roll] = {}
    closed: bool = False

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
        """Whether its roller has replied again. With no name, only the numbers can tell."""
        same = (e for e in self.replies.values() if (e.who, e.asked) == (reply.who, reply.asked))
        later = (each for each in same if each.number > reply.number)
        return any(e.who or (e.after_void and e.number == reply.number + 1) for e in later)

    @property
    def title(self) -> str:
        joint = ": " if self.reason[:1].isupper() else " "
        return joint.join(filter(None, (self.wanted, self.reason)))

    @override
    def undone(self, earlier: Self | None, void: Collection[str]) -> Self | None:
        return earlier or self.but(closed=True)

    def telling(self) -> Telling:
        line = f"{self.only.name}: roll {self.title}" if self.only else f"Roll {self.title}"
        return Telling(Summary("", "A call for a roll", "", line), (Sentence(f"{line}."),))


class Award(Record):
    """Something that the GM gives to everyone, and that each character takes once.

    It may be `only` for one of them. At a live table it waits for those it was given `among`.
    """

    game: Id
    id: Id
    only: Addressee | None = None
    among: Annotated[tuple[Id, ...], Field(max_length=40)] = ()
    made: Time = 0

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
    """A point earned, as news for the table. Its `id` is the tag of its line in the Log."""

    id: Id
    who: Name
    deed: Annotated[str, Field(max_length=300, pattern=ONE_LINE)]

    def telling(self) -> Telling:
        line = Sentence(f"{self.who}: {self.deed}")
        return Telling(Summary(self.who, "Earned", "", self.deed), (line,))
