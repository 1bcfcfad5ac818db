"""One character's place in an encounter: what they intend, and what they have thrown."""

from abc import abstractmethod
from collections.abc import Collection, Mapping
from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from pydantic import Field, field_validator

from unshakable.core.character import Character
from unshakable.core.frozen import Count, Id, Line, Name, as_json
from unshakable.core.ledger import MOST_ENTRIES, Blow, Ledger, Spend, union
from unshakable.core.marks import Marked
from unshakable.core.part import Part
from unshakable.core.roll import Roll
from unshakable.core.telling import LONG_MESSAGE, Sentence, Telling
from unshakable.core.words import stopped

MOST_SIDES = 4
MOST_POINTS = 10
MOST_THROWS = 200

RunBy = Literal["player", "gm", "opponent", "guest"]


class Bought(NamedTuple):
    """A spend that is part of no roll. `dice` names the dice that it was made against."""

    what: Name
    slot: Name = ""
    against: Name = ""
    dice: Name = ""
    prepaid: bool = False
    void: bool = False


class Seat(Part):
    """Each game adds its intents: weapon, armour, wounds and actions. A seat that is `run_by` the
    GM stands for a player, who may settle from it. An opponent's points and boxes are seen by
    the players only if they are `shown`. `will` is what is left after `paid` spends here.
    `words` are its player's own for each slot that has paid for one in this round.

    One that has an id of its own names its `player` once that is known, and until then it may be
    one that `is_kept` under a name. `count` is her sheet's, as of its Will and wounds.

    Its wounds are its sheet's, as last told: `Document.hurt` says what they have become. They
    include the blows in `marked`, each with None if it marked just what it says. `rolls`, `bought`
    and `passed` belong to `round` alone. `void` has the round of each roll that was voided.
    """

    id: Id
    name: Name = ""
    player: Id | None = None
    is_kept: bool = False
    count: Count = 0
    side: Annotated[int, Field(ge=0, lt=MOST_SIDES)] = 0
    run_by: RunBy = "player"
    left: bool = False
    shown: bool = False
    will: Annotated[int, Field(ge=0, le=MOST_POINTS)] | None = None
    paid: Count = 0
    words: Annotated[dict[Name, Line], Field(max_length=MOST_POINTS)] = {}
    marked: Annotated[dict[Id, Marked | None], Field(max_length=MOST_ENTRIES)] = {}
    round: Count = 1
    passed: bool = False
    rolls: tuple[Roll, ...] = ()
    bought: Annotated[dict[Id, Bought], Field(max_length=MOST_THROWS)] = {}
    void: Annotated[dict[Id, Count], Field(max_length=MOST_THROWS)] = {}

    # What follows the sheet is not put back by Undo. It follows the sheet again.
    KEPT_BY_UNDO: ClassVar[frozenset[str]] = Part.KEPT_BY_UNDO | {
        "name",
        "count",
        "will",
        "paid",
        "words",
        "marked",
    }

    # The fields that hold what it attacks with, and what it wears.
    ARMS: ClassVar[tuple[str, ...]] = ()
    ARMOUR: ClassVar[tuple[str, ...]] = ()

    @field_validator("rolls")
    @classmethod
    def _in_order(cls, rolls: tuple[Roll, ...]) -> tuple[Roll, ...]:
        if len(rolls) > MOST_THROWS or len({roll.id for roll in rolls}) < len(rolls):
            raise ValueError("a roll is there twice, or there are too many")
        return tuple(sorted(rolls, key=lambda roll: (roll.number, roll.id)))

    @abstractmethod
    def as_on(self, character: Character) -> Self:
        """With the name, weapon, armour and wounds that are on this sheet."""

    @property
    @abstractmethod
    def sheet(self) -> dict[str, object]:
        """The reverse: as much of a character as the seat knows."""

    @property
    @abstractmethod
    def boxes(self) -> dict[str, int]:
        """As on a sheet."""

    @abstractmethod
    def with_boxes(self, boxes: Mapping[str, int]) -> Self: ...

    @abstractmethod
    def wounded(self, blow: Blow) -> Self: ...

    @abstractmethod
    def boxes_for(self, blow: Blow) -> dict[str, int]:
        """What it marks where there is room for all of it."""

    def marks(self, ledger: Ledger) -> dict[str, Marked]:
        """`marked`, in full."""
        known = ((name, each) for name, each in self.marked.items() if name in ledger.blows)
        return {name: each or self._plainly(ledger.blows[name]) for name, each in known}

    def marking(self, marks: Mapping[str, Marked], ledger: Ledger) -> Self:
        """The reverse. Most marks are plain, and take next to no room in a link."""
        fell = {*ledger.standing, *ledger.struck_after} & ledger.blows.keys()
        kept = {name: each for name, each in marks.items() if name in fell}
        plain = {name for name, each in kept.items() if each == self._plainly(ledger.blows[name])}
        return self.but(marked={name: None if name in plain else e for name, e in kept.items()})

    def _plainly(self, blow: Blow) -> Marked:
        boxes = {box: each for box, each in self.boxes_for(blow).items() if each}
        return Marked(boxes, boxes)

    @property
    @abstractmethod
    def is_down(self) -> bool: ...

    @property
    @abstractmethod
    def is_dead(self) -> bool: ...

    @property
    @abstractmethod
    def condition(self) -> str: ...

    @property
    @abstractmethod
    def looks(self) -> str:
        """How hurt it is, to the eye."""

    @property
    def member(self) -> str:
        """The id of the character whom it stands for."""
        return self.player or self.id

    @property
    def is_plural(self) -> bool:
        return False

    @property
    def is_veiled(self) -> bool:
        return self.run_by == "opponent" and not self.shown

    @property
    def as_seen(self) -> str:
        """Its condition, as the players know it."""
        return self.looks if self.is_veiled else self.condition

    @property
    @abstractmethod
    def protection(self) -> str:
        """Its armour, in words."""

    @property
    @abstractmethod
    def places(self) -> tuple[str, ...]:
        """Where a blow can land on it."""

    @property
    def phone(self) -> str:
        """Which one throws for it. A guest who rolls under a name may be the GM or a player."""
        if self.run_by == "guest":
            return "the roller's phone"
        return "the player's phone" if self.run_by == "player" else "the GM's phone"

    @property
    def spends(self) -> dict[str, Spend]:
        """By id, whether or not they stand."""
        on_rolls = {
            name: spend._replace(round=self.round)
            for roll in self.rolls
            for name, spend in [*roll.spends_by_id.items()][roll.prepaid :]
        }
        bought = self.bought.items()
        return on_rolls | {n: Spend(e.what, e.slot, self.round) for n, e in bought if not e.prepaid}

    @property
    def played(self) -> set[str]:
        """The ids of its rolls, and of what it has bought."""
        return {*(each.id for each in self.rolls), *self.bought}

    @property
    def awaits_a_phone(self) -> bool:
        return not self.owner and not self.left

    def claimed_by(self, who: str) -> Self:
        return (
            self.but(is_kept=False, player=None if who == self.id else who)
            if self.is_kept
            else self
        )

    def holding(self, roll: Roll) -> Self:
        """With a new roll, or a newer version of one that it has."""
        return self.but(rolls=(*(each for each in self.rolls if each.id != roll.id), roll))

    def cleared(self, round: int) -> Self:
        """As it starts another round, with the same intentions."""
        return self.but(round=round, rolls=(), bought={}, passed=False, words={})

    def in_round(self, round: int) -> Self:
        return self if self.round == round else self.cleared(round)

    def voiding(self, ids: Collection[str]) -> Self:
        void = {each.id: self.round for each in self.rolls if each.id in ids}
        return self.but(rolls=[e for e in self.rolls if e.id not in ids], void=self.void | void)

    def merged(self, other: Self) -> Self:
        """The newer intents, and all the dice of the later round: no phone can lose a throw."""
        if self == other:
            return self
        both = [each.in_round(max(self.round, other.round)) for each in (self, other)]
        if self.rank == other.rank:
            both.sort(key=lambda each: as_json(each.but(rolls=(), bought={}, void={})))
        older, newer = sorted(both, key=lambda each: each.rank)
        void = dict(sorted((*self.void.items(), *other.void.items())))
        thrown = sorted((*older.rolls, *newer.rolls), key=lambda e: (e.revision, as_json(e)))
        rolls = {each.id: each for each in thrown if each.id not in void}
        return newer.but(
            rolls=[*rolls.values()], bought=union(older.bought, newer.bought), void=void
        )

    def telling(self) -> Telling:
        """A roll is shared in a seat, so that whoever answers it can tell the whole story.

        Several are the replies to one call.
        """
        *earlier, last = self.rolls
        if not (earlier and last.asked):
            return last.telling()
        made = f"{len(self.rolls)} of " if len(self.rolls) < last.asked.times else ""
        lines = [
            Sentence(
                f"{last.who or 'Someone'} rolled {made}{stopped(last.asked.text)} {last.aftermath}"
            )
        ]
        for roll in self.rolls:
            notes = "".join(f"; {each}" for each in (*roll.spent_on, *roll.doubts))
            lines.append(Sentence(f"{roll.verdict}{notes}: {roll.in_order(roll.faces)}", "blow"))
        return last.telling()._replace(lines=tuple(lines), limit=LONG_MESSAGE)
