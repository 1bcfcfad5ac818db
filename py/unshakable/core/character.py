"""A character, in what the games have in common. Each game adds its own sheet."""

import collections
from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping
from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from pydantic import Field, model_validator
from typing_extensions import override

from unshakable.core.account import Account, after_healing
from unshakable.core.card import Card, Note
from unshakable.core.d10 import MOST_NAMED, Modifier
from unshakable.core.frozen import LINE_LIMIT, Count, Frozen, Id, Name, Time
from unshakable.core.kinds import CHARACTER, EXTRA
from unshakable.core.ledger import Blow, Spend
from unshakable.core.marks import tell_marks
from unshakable.core.moment import Moment, Purchase
from unshakable.core.record import InCampaign, Record
from unshakable.core.refusal import Refused
from unshakable.core.roll import Roll
from unshakable.core.setup import PlainDice, Setup
from unshakable.core.telling import Sentence, Summary, Telling
from unshakable.core.weapon import BaseWeapon
from unshakable.core.words import clip, effect

NOTES_LIMIT = 4000
MOST_RECENT = 6
MOST_ON_A_LIST = 20
MOST_ROLLS = 8
MOST_SHARED = 20
MOST_VOIDED = 60
MOST_TAKEN = 2000
MOST_ACCOUNTS = 40
MOST_COUNTED = 10**9

# An extra lasts as long as its encounter. So does someone who only calls their dice aloud.
Role = Literal["player", "opponent", "extra", "called"]
# Once a setup is rolled, the sheet lights none of its traits. Until it is adjusted, it says Again.
Stage = Literal["picking", "rolled", "adjusted"]
PoolName = Literal["attack", "defence"]


class Counter(NamedTuple):
    name: Name
    value: Annotated[int, Field(ge=-MOST_COUNTED, le=MOST_COUNTED)] = 0
    most: Annotated[int, Field(ge=1, le=MOST_COUNTED)] | None = None


class Armed(NamedTuple):
    action: Name
    spend: Name


class Character(InCampaign):
    """Rolls with no character are kept on a guest, whose id is its campaign's.

    `count` rises whenever her card changes, so that other phones can tell which news is newer.
    `evening` is the day's number of the last that was begun, or 0 if that is when she `changed`.
    She had `rolled_before` it that many times.
    A restore that keeps both versions of her names the `original` on the copy.
    `pools` are used in place of an opponent's traits. `stage` is that of `setup`.

    `plans` are her setups for the one round of an encounter that `plan_for` names, by action, and
    `armed` is the spend that she has switched on for one of them. `showing` is the roll on the Roll
    screen, and `contest` the contest that it has gone into, if any. `taken` are the ids of links
    that count only once, such as awards, and of encounters whose `accounts` are no longer kept.
    """

    id: Id
    name: Name = ""
    role: Role = "player"
    status: Literal["playing", "deleted", "moved"] = "playing"
    changed: Time = 0
    evening: Count = 0
    rolled_before: Count = 0
    original: Id | None = None
    count: Count = 0
    notes: Annotated[str, Field(max_length=NOTES_LIMIT)] = ""
    modifiers: Annotated[tuple[Modifier, ...], Field(max_length=MOST_ON_A_LIST)] = ()
    counters: Annotated[tuple[Counter, ...], Field(max_length=MOST_ON_A_LIST)] = ()
    pools: dict[PoolName, PlainDice] = {}
    traits: Frozen
    weapons: tuple[BaseWeapon, ...] = ()
    wielded: BaseWeapon | None = None
    setup: Setup
    stage: Stage = "picking"
    recent: tuple[Setup, ...] = ()
    saved: tuple[Setup, ...] = ()
    plans: Mapping[Name, Setup] = {}
    plan_for: Name = ""
    armed: Armed | None = None
    rolls: Mapping[Id, Roll] = {}
    showing: Id | None = None
    contest: Id | None = None
    shared: Annotated[tuple[Id, ...], Field(max_length=MOST_SHARED)] = ()
    last_number: Count = 0
    after_void: bool = False
    voided: Annotated[tuple[Id, ...], Field(max_length=MOST_VOIDED)] = ()
    taken: Annotated[tuple[Id, ...], Field(max_length=MOST_TAKEN)] = ()
    accounts: dict[Id, Account] = {}

    KEPT_BY_UNDO: ClassVar[frozenset[str]] = frozenset(
        {"changed", "setup", "stage", "recent", "plans", "plan_for", "armed", "shared"}
        | {"last_number", "rolled_before", "after_void", "voided", "home", "count"}
    )

    BARE_HANDS: ClassVar[BaseWeapon]
    # What players call each field, where that is not its own name.
    WORDS: ClassVar[dict[str, str]] = {
        "saved": "saved rolls",
        "role": "being an opponent",
        "wielded": "weapons",
        "attacks_with": "fighting traits",
    }

    @model_validator(mode="after")
    def _rolls_are_under_their_own_ids(self) -> Self:
        for roll_id, roll in self.rolls.items():
            if roll.id != roll_id or not (roll.throws or roll.waiting_for):
                raise ValueError("a roll is misplaced, or has no dice")
        return self

    @classmethod
    def blank(cls, game: str, id: str, /, **sheet: object) -> Self:
        return cls.of({"setup": {}, **sheet, "game": game, "id": id})

    @property
    @abstractmethod
    def points(self) -> int:
        """In hand, to spend."""

    @property
    @abstractmethod
    def has_will(self) -> bool:
        """Whether there are points to have at all."""

    @property
    @abstractmethod
    def tally(self) -> str:
        """The points in hand, in the game's words."""

    @property
    @abstractmethod
    def condition(self) -> str: ...

    @property
    @abstractmethod
    def card_notes(self) -> list[Note]:
        """What else a GM needs to see at a glance."""

    @property
    @abstractmethod
    def is_down(self) -> bool: ...

    @property
    @abstractmethod
    def boxes(self) -> dict[str, int]:
        """How many marks of each kind the sheet has."""

    @abstractmethod
    def with_boxes(self, boxes: Mapping[str, int]) -> Self:
        """With those marks, as nearly as the sheet can hold them."""

    @abstractmethod
    def wielding(self, weapon: BaseWeapon | None) -> Self:
        """With it in hand, and attacking with whatever traits suit it."""

    def as_new(self) -> Self:
        """Unhurt and rested, as a copy of a saved opponent comes."""
        return self.with_boxes({})

    @abstractmethod
    def wounded(self, blow: Blow) -> Self: ...

    @abstractmethod
    def paying(self, spend: Spend, now: bool = True) -> tuple[Self, Spend]:
        """Also returns the spend with its slot filled in. If not `now`, it belongs to an earlier
        turn, so it costs the point and has no other effect.
        """

    @abstractmethod
    def refunded(self, spend: Spend, now: bool = True) -> Self: ...

    @abstractmethod
    def tell_spend(self, spend: Spend) -> str: ...

    @abstractmethod
    def words_for(self, slot: str) -> str:
        """The Passion or the Nature behind a point, with its name. Blank if none is written."""

    def slot_in(self, line: str) -> str:
        """The slot that a line of her journal tells of."""
        return ""

    def earns(self, title: str, deed: str, slot: str = "") -> Moment:
        """Once she has the point."""
        return Moment(self.name, True, title, self.words_for(slot), deed, self.tally)

    def spends(self, spend: Spend, bought: Purchase) -> Moment:
        title = self.tell_spend(spend._replace(slot=""))
        return Moment.spent(self.name, title, self.words_for(spend.slot), bought)

    def words_behind(self, spends: Iterable[Spend]) -> dict[str, str]:
        """By slot, for a link. An opponent's are the GM's secret."""
        found = {each.slot: self.words_for(each.slot) for each in spends if self.role == "player"}
        return {slot: clip(words, LINE_LIMIT) for slot, words in found.items() if words}

    @abstractmethod
    def declare(self, common: Mapping[str, object], options: Frozen, spend: str) -> Roll:
        """The roll that `setup` makes, unthrown and as yet unpaid for."""

    def spend_before(self, setup: Setup) -> tuple[str, str] | None:
        """The words for a spend that could go with its roll, and that `spend` to declare."""
        return None

    def fitting(self, setup: Setup) -> Setup:
        """As the kind of roll that its traits make it."""
        return setup

    def as_a_spell(self, setup: Setup, in_a_seat: bool = False) -> Setup | None:
        """What Cast rolls, if it is offered beside Roll."""
        return None

    def written_down(self, roll: Roll) -> Self:
        """The character after this roll. A Fatigue check, for one, can tire them."""
        return self

    def paid_this_turn_for(self, roll: Roll) -> bool:
        return False

    def in_turn(self, number: int, passed: int) -> Self:
        """In this turn of a fight, after that many more have passed."""
        return self

    def in_a_new_turn(self) -> Self:
        """Outside a fight nobody counts turns, so whatever starts afresh begins one."""
        return self

    def about_to_roll(self, setup: Setup) -> Self:
        """As she will be when she rolls it, outside a fight."""
        return self

    @abstractmethod
    def called_for(self, setup: Setup) -> tuple[Setup, tuple[str, ...]]:
        """A called roll in this sheet's own spelling, and the traits that the sheet lacks."""

    @property
    def key(self) -> str:
        return (EXTRA if self.is_temporary else CHARACTER).key(self.id)

    @property
    @override
    def owner(self) -> str:
        return "" if self.is_temporary else self.name

    @property
    @override
    def how_they_stand(self) -> dict[str, tuple[str, ...]]:
        is_shown = self.has_sheet and self.status == "playing"
        return {self.name: (self.condition, tell_marks(self.boxes), self.tally)} if is_shown else {}

    @property
    def is_guest(self) -> bool:
        return self.id in (self.game, self.home)

    @property
    def is_temporary(self) -> bool:
        return self.role in ("extra", "called")

    @property
    def has_sheet(self) -> bool:
        return not self.is_guest and self.role != "called"

    @property
    def with_a_witness(self) -> list[Roll]:
        return [roll for roll in self.rolls.values() if roll.waiting_for]

    @property
    def title(self) -> str:
        return self.name or "No character"

    @property
    def card(self) -> Card:
        notes = tuple(self.card_notes[:6])
        tally = self.tally if self.has_will else ""
        card = Card(self.id, self.name, tally, notes=notes, nature=self.words_for(""))
        return card.hurt(self.condition, self.boxes)

    def count_after(self, stored: Record | None) -> int:
        """Its `count` once it is saved in place of that."""
        if not isinstance(stored, Character):
            return max(self.count, 1)
        return max(self.count, stored.count + (stored is not self and stored.card != self.card))

    def in_words(self, path: str) -> str:
        """For a field, or a part of one after a dot."""
        field = path.partition(".")[0]
        return self.WORDS.get(path) or self.WORDS.get(field, field)

    def modifiers_of(self, setup: Setup) -> tuple[Modifier, ...]:
        own = (each for each in self.modifiers if each.label in setup.modifiers)
        return (*filter(effect, setup.tags), *own)[:MOST_NAMED]

    def holding(self, roll: Roll) -> Self:
        """The oldest rolls make room, but not one that was shared or is with its witness."""
        rolls = {**self.rolls, roll.id: roll}
        spare = [
            each.id
            for each in sorted(rolls.values(), key=lambda each: each.number)
            if not (each.waiting_for or each.id in (*self.shared, roll.id))
        ]
        for roll_id in spare[: 1 - MOST_ROLLS]:
            del rolls[roll_id]
        return self.but(rolls=rolls)

    def without_roll(self, roll_id: str) -> Self:
        return self.but(rolls={key: roll for key, roll in self.rolls.items() if key != roll_id})

    def taking(self, link_id: str) -> Self:
        """Remembers having acted on a link, which is done once only."""
        if link_id in self.taken:
            raise Refused(f"{self.name or 'This phone'} has already acted on this.", "once")
        return self.but(taken=(*self.taken, link_id)[-MOST_TAKEN:])

    def keeping(self, accounts: Mapping[str, Account], most: int = MOST_ACCOUNTS) -> Self:
        """With the latest accounts, and as many again of fights that are still running."""
        running = [name for name, each in accounts.items() if each.stage in ("running", "left")]
        kept = {*[*accounts][-most:], *running[-most:]}
        used = (name for name, e in accounts.items() if e.blows or e.spends or e.stage != "contest")
        taken = dict.fromkeys((*self.taken, *(name for name in used if name not in kept)))
        accounts = {name: each for name, each in accounts.items() if name in kept}
        return self.but(accounts=accounts, taken=[*taken][-MOST_TAKEN:])

    def healed_from(self, before: "Character") -> Self:
        """After wounds were changed by hand. What was healed is no blow's to give back."""
        healed = collections.Counter(before.boxes) - collections.Counter(self.boxes)
        return self.but(accounts=after_healing(self.accounts, healed)) if healed else self

    def voiding(self, rolls: Collection[str]) -> Self:
        voided = tuple(dict.fromkeys((*self.voided, *rolls)))[-MOST_VOIDED:]
        return self.but(
            voided=voided,
            after_void=self.after_void or voided != self.voided,
            rolls={key: roll for key, roll in self.rolls.items() if key not in voided},
            showing=None if self.showing in voided else self.showing,
        )

    @override
    def undone(self, earlier: Self | None, void: Collection[str]) -> Self | None:
        if earlier is None and self.is_temporary:
            # Its seat may have been shared, and then stays in the encounter.
            return self.but(status="deleted")
        restored = earlier or self.but(status="deleted")
        rolls = {key: e.after(self.rolls.get(key, e)) for key, e in restored.rolls.items()}
        return restored.but(rolls=rolls).voiding(())

    def for_link(self, notes: bool) -> Self:
        """Without rolls and setups, which would only lengthen a link."""
        blank = self.blank(self.game, self.id)
        play = ("setup", "stage", "recent", "plans", "plan_for", "armed", "rolls", "showing")
        here = (
            "evening",
            "rolled_before",
            "original",
            "contest",
            "shared",
            "status",
            "voided",
            "after_void",
            "home",
        )
        bare = self.but(**{name: getattr(blank, name) for name in (*play, *here)})
        bare = bare.but(notes=self.notes if notes else "")
        return bare.keeping(self.accounts, 3)

    def telling(self) -> Telling:
        left_out = "the journal" if self.notes else "the journal or the notes"
        line = f"{self.name}, a character, without {left_out}. Open it to add or restore them."
        return Telling(Summary(self.name, "a character", "", "Ready to add"), (Sentence(line),))
