"""What a step has done so far. None of it is stored until all of it is."""

from typing import NamedTuple, Protocol, runtime_checkable

from unshakable.core.record import Record
from unshakable.core.telling import Sentence, Telling
from unshakable.storage.journal import Entry


@runtime_checkable
class Sendable(Protocol):
    def telling(self) -> Telling: ...


class Outgoing(NamedTuple):
    """Any `lines` are posted in place of the thing's own, and any `narration` above them."""

    game: str
    thing: Sendable
    lines: tuple[Sentence, ...] = ()
    narration: str = ""


class Logged(NamedTuple):
    character_id: str
    entry: Entry


class Draft:
    def __init__(self, step_id: str, trial: bool) -> None:
        self.id = step_id
        self.trial = trial
        self.records: dict[str, Record | None] = {}
        self.pages: dict[str, str | None] = {}
        self.lines: list[Logged] = []
        # Removed for good. If storage is full, they go ahead of everything else.
        self.erased: list[str] = []

        # For Undo. With no label the step cannot be taken back.
        self.label = ""
        self.threw: list[tuple[str, str]] = []
        self.about: list[str] = []
        self.closes = ""
        # It cannot be taken back, and Undo says so before it goes on to earlier steps.
        self.final = False
        # Typing continues the last step.
        self.continues = False
        # Records as they stood after changes that are no part of the step.
        self.passed_over: dict[str, Record | None] = {}
        # The encounters whose sheets have been settled.
        self.settled: set[str] = set()
        # Those that another phone has sent news of.
        self.received: set[str] = set()

        self.is_live_news = False
        # How many seconds ago that news was sent.
        self.age = 0
        # It acts on another group's link, so no live table is told of it.
        self.is_aside = False
        # The tags of what a GM has taken in from the chat, for the live table to hear.
        self.passed_on: set[str] = set()
        # For the screen, once it is saved.
        self.said: list[str] = []
        self.stays = False
        self.announced = ""
        # The lines of points that have just been earned or spent, and any that were taken back.
        self.moments: list[Entry] = []
        self.playing = ""
        self.shown_next: Record | None = None
        self.sends: Outgoing | None = None

        # A step that must fit is refused whole if it does not. Others are held in memory.
        self.must_fit = False
        # Its message is true even if it is not saved, as “Backed up” is.
        self.only_notes = False
        self.saved = True
