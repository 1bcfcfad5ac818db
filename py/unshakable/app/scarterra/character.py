"""A Scarterra character, as stored."""

from typing import Annotated, ClassVar

from pydantic import Field

from unshakable.app.record import MOST_RECENT, MOST_SAVED, MOST_SENT, Record
from unshakable.app.saved import Id
from unshakable.app.scarterra.rolled import Rolled, Shown
from unshakable.app.scarterra.setup import Setup
from unshakable.core.frozen import Name
from unshakable.games.scarterra.rules.state import State
from unshakable.games.scarterra.rules.traits import Traits

MOST_DERANGEMENTS = 12


class Character(Record[Setup, Shown]):
    """`buying` means that the coming roll is to have an automatic success.

    `bought_for` is the roll that this turn's point went on, if it went on one.
    """

    setup: Setup
    recent: Annotated[tuple[Setup, ...], Field(max_length=MOST_RECENT)] = ()
    saved: Annotated[tuple[Setup, ...], Field(max_length=MOST_SAVED)] = ()
    shown: Shown | None = None
    sent: Annotated[tuple[Shown, ...], Field(max_length=MOST_SENT)] = ()
    state: State = Field(default_factory=State)
    traits: Traits = Field(default_factory=Traits)
    derangements: Annotated[tuple[Name, ...], Field(max_length=MOST_DERANGEMENTS)] = ()
    buying: bool = False
    bought_for: Id | None = None
    answering: Rolled | None = None

    LASTING: ClassVar[frozenset[str]] = Record.LASTING | {"buying"}

    @property
    def sheet(self) -> Traits | None:
        return None if self.is_guest else self.traits
