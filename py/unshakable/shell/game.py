"""All that the shell knows of a game's screens. Its play is in core/game.py."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, NewType, Protocol, TypeVar

import htpy as h
from htpy import Node

from unshakable.core.character import Character, Role
from unshakable.core.roll import Roll
from unshakable.storage.journal import Entry
from unshakable.storage.steps import Do

if TYPE_CHECKING:
    from unshakable.core.copy import Copy
    from unshakable.core.encounter import Encounter
    from unshakable.core.seat import Seat
    from unshakable.readers.sheets.blank import BlankSheet
    from unshakable.readers.sheets.block import StatBlock
    from unshakable.shell.widgets.form import Form, Start

# The tab, which in turn holds these screens.
T = TypeVar("T", contravariant=True)


SheetPage = Literal["sheet", "edit", "wounds", "details"]
ScreenName = (
    Literal["roll", "table", "fight", "opponents", "call", "log", "link", "will"] | SheetPage
)

# The shell draws the first of these, every game the second, and one game alone the third.
SharedDialog = Literal[
    "menu", "options", "about", "rules", "storage", "unreadable", "characters", "new", "opponent",
    "join", "paste", "import", "move", "witness", "seat", "entry", "note", "modifier", "counter",
    "blow", "narration", "scan", "member", "tag", "weapon", "campaign", "anew", "code",
]  # fmt: skip
GameDialog = Literal["more", "odds", "dice", "will", "call", "setup"]
OwnDialog = NewType("OwnDialog", str)
DialogName = SharedDialog | GameDialog | OwnDialog


TO_ROLL = h.small["to roll"]


class Dialog(NamedTuple):
    """`leave` is what closing it does, if that is more than closing it."""

    title: str
    body: Node
    footer: Node = None
    leave: Do | None = None


class Rule(NamedTuple):
    title: str
    text: str


class Option(NamedTuple):
    question: str
    answers: Mapping[str | bool, str]


class ComingRoll(NamedTuple):
    """The roll that is set up. `spend` is what is armed for it, and `spend_note` says so."""

    pool: str
    size: str
    spend: str = ""
    spend_note: str = ""


class SeatControls(NamedTuple):
    """What one seat can do now. `buttons` go under the thumb, and `main` says one leads on."""

    body: Node
    buttons: Node = None
    main: bool = False


class SeatRow(NamedTuple):
    """A seat in one row."""

    wounds: Node
    action: str
    dice: Node


class RuleNotes(Protocol):
    RULES: dict[str, Rule]
    OPTIONS: dict[str, Option]


class RollScreens(Protocol[T]):
    def strip(self, tab: T) -> Node:
        """The points in hand, always in view."""

    def coming(self, tab: T) -> ComingRoll: ...

    def spend_button(self, tab: T) -> Node:
        """What arms a spend on the coming roll."""

    def controls(self, tab: T) -> Node: ...

    def toggles(self, tab: T) -> Mapping[str, Node]:
        """The game's own chips for the coming roll, each under the field that it sets."""

    def dice(self, roll: Roll) -> Node: ...

    def own_result(self, tab: T, roll: Roll) -> tuple[Node, Node]:
        """The dice of the roll on show, and the buttons that can follow it."""


class FightScreens(Protocol[T]):
    def seats(self, encounter: "Encounter") -> "list[Seat]":
        """In the order that they are listed."""

    def row_of(self, encounter: "Encounter", seat: "Seat", is_own: bool) -> SeatRow:
        """What is only proposed for a seat shows on its own phone alone."""

    def planned(self, tab: T, copy: "Copy", seat_id: str) -> str:
        """What one of this phone's seats is about to throw and to spend, for its row."""

    def story(self, encounter: "Encounter", you: str, copy: "Copy | None") -> Node: ...

    def dice_of(self, encounter: "Encounter", seat: "Seat") -> Node: ...

    def controls(self, tab: T, copy: "Copy", seat_id: str) -> SeatControls: ...

    def next_step(self, tab: T, copy: "Copy") -> Node:
        """What the GM rolls next, if anything."""

    def by_itself(self, copy: "Copy") -> Do | None:
        """The step that throws what is due from opponents who have nothing to decide."""

    def kind_of_fight(self, tab: T, copy: "Copy") -> Node:
        """Whatever else can be settled as fighters are added."""

    def host_tools(self, tab: T, copy: "Copy") -> Node: ...

    def order_tools(self, copy: "Copy", seat_id: str) -> Node:
        """For a game whose host sets the order of the fighters."""

    def aftermath(self, tab: T, copy: "Copy", seat_id: str) -> Node: ...

    def answer_hint(self, roll: Roll) -> str:
        """What an answer to this roll can do. Empty if it has none."""

    def attacks(self, roll: Roll) -> bool:
        """Whether it needs a target, to come into a fight."""


class SheetScreens(Protocol[T]):
    @property
    def SHEET(self) -> "BlankSheet": ...

    @property
    def FORMS(self) -> "Mapping[str, Callable[[Form, Start], Any]]":
        """For each kind of item of the game's own that a leftover line can be made."""

    def write(self, character: Character) -> str: ...

    def fields(self, tab: T, block: "StatBlock", role: Role) -> Node:
        """What a new character needs, starting from any pasted sheet."""

    def written(self, tab: T, block: "StatBlock", role: Role) -> dict[str, object]: ...

    def caller_fields(self, tab: T) -> Node:
        """What a fight must know of a player who calls their dice."""

    def caller(self, tab: T) -> dict[str, object]: ...


class PartyScreens(Protocol[T]):
    def tools(self, tab: T) -> Node: ...

    def quick_opponents(self, tab: T) -> Node: ...

    def award(self, tab: T, who: str) -> tuple[Node, Do]:
        """The fields of a point for one player, and what gives it."""

    def clock_of(self, character: Character) -> str: ...

    def can_be_left_out(self) -> bool: ...


class Screens(Protocol[T]):
    """Each part is a module, imported when it is first asked for."""

    @property
    def intro(self) -> str: ...

    @property
    def credit(self) -> str: ...

    @property
    def rule_notes(self) -> RuleNotes: ...

    @property
    def roll(self) -> RollScreens[T]: ...

    @property
    def fight(self) -> FightScreens[T]: ...

    @property
    def sheets(self) -> SheetScreens[T]: ...

    @property
    def party(self) -> PartyScreens[T]: ...

    def page(self, name: SheetPage) -> Callable[[T], Node]: ...

    def dialog(self, name: GameDialog | OwnDialog) -> Callable[[T], Dialog] | None: ...

    def follow_up(self, entries: Sequence[Entry]) -> Sequence[tuple[str, Do]]:
        """Buttons to offer once these lines have gone in the journal."""

    def way_out(self, tab: T, rule: str, refused: Do | None) -> tuple[str, Do] | None:
        """A button that lifts a refusal under this rule, and may go on to what was `refused`."""
