"""One character, as stored. Each game adds its own sheet."""

from typing import Annotated, Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from pydantic import Field, model_validator

from unshakable.app.games import TITLES, Game
from unshakable.app.saved import Id, Number, Saved
from unshakable.app.setup import BaseSetup
from unshakable.app.stamp import Stamp
from unshakable.core.frozen import LINE_LIMIT, Line, Name
from unshakable.core.refusal import Refused
from unshakable.core.words import clip

NOTES_LIMIT = 4000
MOST_RECENT = 6
MOST_SAVED = 20
MOST_SENT = 20
MOST_TAKEN = 500


class Prompt(NamedTuple):
    """The link that the coming roll replies to."""

    id: Id
    text: Line


SetupT = TypeVar("SetupT", bound=BaseSetup)
ShownT = TypeVar("ShownT", bound=Stamp)


class Record(Saved, Generic[SetupT, ShownT]):
    """Rolls with no character are kept in a guest record, whose id is its game."""

    game: Game
    id: Id
    name: Name = ""
    notes: Annotated[str, Field(max_length=NOTES_LIMIT)] = ""
    status: Literal["playing", "deleted", "moved"] = "playing"
    setup: SetupT
    recent: tuple[SetupT, ...] = ()
    saved: tuple[SetupT, ...] = ()
    prompt: Prompt | None = None
    rolls: Number = 0
    after_void: bool = False
    shown: ShownT | None = None
    sent: tuple[ShownT, ...] = ()
    taken: Annotated[tuple[Id, ...], Field(max_length=MOST_TAKEN)] = ()

    LASTING: ClassVar[frozenset[str]] = Saved.LASTING | {
        "setup",
        "recent",
        "rolls",
        "after_void",
        "sent",
    }

    def __class_getitem__(cls, types: Any) -> Any:
        """The types are for mypy, and each game restates the fields that hold them.

        pydantic's own generics would compile this class too, at every start.
        """
        return cls

    @model_validator(mode="after")
    def _leaves_the_other_guest_alone(self) -> Self:
        if self.id in TITLES and self.id != self.game:
            raise ValueError("its id is reserved")
        return self

    @property
    def key(self) -> str:
        return f"character:{self.id}"

    @property
    def is_guest(self) -> bool:
        return self.id == self.game

    @property
    def sheet(self) -> Any:
        """The game's traits, which a guest does not have."""
        raise NotImplementedError

    @property
    def title(self) -> str:
        return self.name or f"No character ({TITLES[self.game]})"

    def stamp(self, roll_id: str, what: str) -> tuple[Self, dict[str, Any]]:
        """The record with its next number used up, and the fields that mark a roll with it."""
        number = self.rolls + 1
        fields = {"id": roll_id, "number": number, "who": self.name, "what": what}
        return self.but(rolls=number, after_void=False), fields | {"after_void": self.after_void}

    def having_rolled(self, setup: SetupT) -> Self:
        """A roll that is already listed keeps its place, so that nothing moves under a thumb."""
        listed = setup in self.recent or setup in self.saved
        recent = self.recent if listed else (setup, *self.recent)[:MOST_RECENT]
        record = self.taking(self.prompt.id) if self.prompt else self
        # With no sheet, a link's traits were only a label for the one roll.
        coming = {"dice": setup.dice} if self.prompt and self.is_guest else setup
        return record.but(setup=coming, recent=recent, prompt=None, answering=None)

    def prompted(self, link_id: str, text: str, setup: SetupT, answering: object = None) -> Self:
        """With the roll set up that replies to a link."""
        self.taking(link_id)
        if self.own_roll(link_id):
            raise Refused("This is your own roll.")
        prompt = Prompt(link_id, clip(text, LINE_LIMIT))
        return self.but(setup=setup, prompt=prompt, answering=answering)

    def showing(self, shown: ShownT) -> Self:
        sent = tuple(shown if each.id == shown.id else each for each in self.sent)
        record = self.but(shown=shown, sent=sent)
        return record.sending(shown) if shown.waiting_for else record

    def sending(self, shown: ShownT) -> Self:
        """Keep a roll for its reply. The oldest makes room, but never one with a witness."""
        if any(each.id == shown.id for each in self.sent):
            return self
        sent = list(self.sent)
        if len(sent) == MOST_SENT:
            oldest = next((each for each in sent if not each.waiting_for), None)
            if oldest is None and not shown.waiting_for:
                return self
            if oldest is None:
                raise Refused(f"{MOST_SENT} rolls are waiting already. Cancel one first.")
            sent.remove(oldest)
        return self.but(sent=(*sent, shown))

    def own_roll(self, roll_id: str) -> ShownT | None:
        rolls = (self.shown, *self.sent)
        return next((each for each in rolls if each and each.id == roll_id), None)

    def taking(self, link_id: str) -> Self:
        """Remember having acted on a link, which is done once only."""
        if link_id in self.taken:
            raise Refused(f"{self.name or 'This phone'} has already acted on this.", "once")
        return self.but(taken=(*self.taken, link_id)[-MOST_TAKEN:])

    def voiding(self, rolls: tuple[str, ...]) -> Self:
        record = (
            super()
            .voiding(rolls)
            .but(after_void=self.after_void or not set(rolls) <= set(self.voided))
        )
        record = record.but(sent=tuple(each for each in self.sent if each.id not in record.voided))
        if self.shown is None or self.shown.id in record.voided:
            return record.but(shown=None)
        return record.showing(self.shown)


AnyRecord = Record[Any, Any]
