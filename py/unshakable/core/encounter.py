"""An encounter: a small document that any two phones can merge."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import wraps
from typing import Annotated, ClassVar, Self, TypeVar

from msgspec import Meta

from unshakable.core.character import Character
from unshakable.core.d10 import Named
from unshakable.core.frozen import Count, Frozen, Id, as_json
from unshakable.core.ledger import Blow, Ledger, Spend
from unshakable.core.part import Part
from unshakable.core.refusal import Refused
from unshakable.core.roll import Roll
from unshakable.core.seat import Seat
from unshakable.core.setup import Setup
from unshakable.core.telling import LONG_MESSAGE, SHORT_MESSAGE, Facts, Sentence, Summary, Telling
from unshakable.core.words import clip, count, effect, listed

MOST_FIGHTERS = 12
# Those who have left keep their seats, since blows name them.
MOST_SEATS = 200

T = TypeVar("T")
FrozenT = TypeVar("FrozenT", bound=Frozen)


def worked_out_once(work: Callable[[FrozenT], T]) -> Callable[[FrozenT], T]:
    """A screen asks the same document for its story many times. Documents cannot be hashed."""
    known: dict[int, tuple[FrozenT, T]] = {}

    @wraps(work)
    def recall(document: FrozenT) -> T:
        if id(document) not in known:
            if len(known) > 16:
                del known[next(iter(known))]
            known[id(document)] = document, work(document)
        return known[id(document)][1]

    return recall


class Encounter(Part):
    """As a part, it is what the host owns: all but the seats and the ledgers.

    One that is not a `fight` is a single contest. Once a round is `closed`, its blows are recorded.
    The GM's `tags` on a seat, such as Prone, change its next throws.
    """

    id: Id
    seats: tuple[Seat, ...] = ()
    options: Frozen
    fight: bool = False
    round: Count = 1
    closed: bool = False
    ended: bool = False
    order: Annotated[tuple[Id, ...], Meta(max_length=MOST_SEATS)] = ()
    tags: Annotated[dict[Id, Named], Meta(max_length=MOST_SEATS)] = {}
    ledgers: Annotated[dict[Id, Ledger], Meta(max_length=MOST_SEATS)] = {}

    ROUND: ClassVar[str] = "round"
    SPENDS: ClassVar[Mapping[str, str]] = {}
    # Where a blow can land, and what its amounts are called.
    PLACES: ClassVar[tuple[str, ...]] = ()
    AMOUNTS: ClassVar[tuple[str, ...]] = ()
    # Whether any phone records a blow as it is dealt, and not the host as a round closes.
    RECORDS_AT_ONCE: ClassVar[bool] = False

    def __post_init__(self) -> None:
        if not len({seat.id for seat in self.seats}) == len(self.seats) <= MOST_SEATS:
            raise ValueError("a fighter is in it twice, or there are too many")
        for ledger in self.ledgers.values():
            if any(blow.where not in self.PLACES for blow in ledger.blows.values()):
                raise ValueError("a wound is of no known kind")

    @property
    @abstractmethod
    def awaited(self) -> tuple[str, ...]:
        """The seats that have yet to roll."""

    @abstractmethod
    def targets(self, seat: Seat) -> Iterable[str]:
        """Whom its dice were thrown at."""

    @abstractmethod
    def headline(self, you: str = "") -> str:
        """The round in a sentence. `you` is the reader's seat."""

    @property
    @abstractmethod
    def figures(self) -> frozenset[str]: ...

    @abstractmethod
    def sentences(self, you: str = "") -> list[Sentence]:
        """This round's story so far."""

    @abstractmethod
    def tell_wound(self, blow: Blow) -> str: ...

    @abstractmethod
    def between(self, rolled: Seat, other: Seat, by_link: bool) -> Self:
        """This blank encounter as a contest: a roll, and whoever is about to meet it."""

    @abstractmethod
    def aimed(self, seat: Seat, roll: Roll, target: str) -> Roll:
        """A roll that came in a link, aimed into this fight. Refused if it has no place here."""

    @abstractmethod
    def spends_now(self, seat_id: str) -> dict[str, Spend]:
        """Those of the present round that stand, by id."""

    def hits(self, seat_id: str) -> dict[str, Blow]:
        """The blows that this round's dice would deal if it closed now, by id."""
        return {}

    def thrown(self, seat: Seat) -> list[Roll]:
        """The dice that anyone may see."""
        return [roll for roll in seat.rolls if roll.has_landed and roll.is_a_throw]

    def attempts(self) -> list[Sentence]:
        """What each fighter is trying to do, where the `sentences` tell only of what lands."""
        return []

    @property
    def yet_to_act(self) -> tuple[str, ...]:
        """Those who still may in this round, though nobody has to wait for them."""
        return ()

    @property
    def deciding(self) -> tuple[str, ...]:
        """The players who could still spend on this round, and have not said that they will not."""
        return ()

    def due_from(self, seat_id: str) -> str:
        """What an awaited seat is to do."""
        return "roll"

    def as_logged(self, roll: Roll) -> Roll:
        """Named so that it makes sense away from its seat."""
        return roll

    def changed_by(self, seat_id: str, spend_id: str) -> str:
        """What a point of this round did. Empty if its dice are no longer here."""
        for roll in self.now(seat_id).rolls:
            if spend := roll.spends_by_id.get(spend_id):
                return self.as_logged(roll).purchase(spend)
        return ""

    def mended(self) -> Self:
        """With whatever is struck out because the dice behind it were voided."""
        return self

    def holds_still(self, seat: Seat) -> bool:
        """Whether this round's dice depend on the seat, so that it must not follow its sheet."""
        return False

    def proposed_setup(self, character: Character, seat_id: str) -> Setup:
        """What a seat's roll starts from in each round."""
        return character.setup.afresh()

    def seat(self, seat_id: str) -> Seat:
        """As its owner wrote it."""
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise Refused("That fighter is no longer here.")

    def now(self, seat_id: str) -> Seat:
        """Without the dice of any other round, or any that came after the end."""
        if seat_id not in (known := _seats_now(self)):
            seat = self.seat(seat_id)
            known[seat_id] = seat.cleared(self.round) if self.ended else seat.in_round(self.round)
        return known[seat_id]

    def standing(self, seat_id: str) -> Seat:
        """With the blows that its owner has yet to hear of, short of this round's `hits`."""
        later = self.blows_of_the_round(seat_id)
        seat, blows = self.now(seat_id), self.ledger(seat_id).standing.items()
        unheard = [e for name, e in blows if e.place > seat.blows_taken and name not in later]
        return seat.wounded(unheard) if unheard else seat

    def at_end(self, seat_id: str) -> Seat:
        blows = self.blows_of_the_round(seat_id) if self.closed else self.hits(seat_id)
        return self.standing(seat_id).wounded(blows.values()) if blows else self.standing(seat_id)

    def so_far(self, seat_id: str) -> Seat:
        """As its row shows it: without hits that dice still to come could stop."""
        return self.standing(seat_id) if self.awaited else self.at_end(seat_id)

    def blows_of_the_round(self, seat_id: str) -> dict[str, Blow]:
        """The `hits` that have been recorded."""
        blows = {} if self.RECORDS_AT_ONCE else self.ledger(seat_id).standing
        return {name: e for name, e in blows.items() if e.round == self.round and e.by != seat_id}

    @property
    def present(self) -> tuple[Seat, ...]:
        """Everyone in this round, in the host's order. Any who have joined since come last."""
        return _present(self)

    def is_present(self, seat_id: str) -> bool:
        return any(seat.id == seat_id for seat in self.present)

    def is_over(self, round: int) -> bool:
        return self.ended or round < self.round or (round == self.round and self.closed)

    def ledger(self, seat_id: str) -> Ledger:
        return self.ledgers.get(seat_id) or Ledger()

    def has_lapsed(self, seat_id: str, spend_id: str, round: int) -> bool:
        """Of a spend that does not stand: whether this copy knows why, or merely lacks it."""
        seat = self.now(seat_id)
        known = spend_id in seat.spends or spend_id in self.ledger(seat_id).struck
        return known or spend_id[:-1] in seat.void or self.is_over(round)

    def with_seats(self, *changed: Seat) -> Self:
        """Seats are kept in order of id, so that every phone reads them alike."""
        seats = {seat.id: seat for seat in (*self.seats, *changed)}
        return self.but(seats=tuple(seats[key] for key in sorted(seats)))

    def with_ledger(self, seat_id: str, ledger: Ledger) -> Self:
        same = ledger == self.ledger(seat_id)
        return self if same else self.but(ledgers=self.ledgers | {seat_id: ledger})

    def dealing(self, seat_id: str, blows: Mapping[str, Blow]) -> Self:
        """With these blows in its ledger, each saying whether it was the one that felled."""
        if not blows:
            return self
        seat, dealt = self.at_end(seat_id) if self.closed else self.standing(seat_id), {}
        for name, blow in blows.items():
            before, seat = seat, seat.wounded([blow])
            if seat.is_dead and not before.is_dead:
                blow = blow._replace(ends="kills")
            elif seat.is_down and not before.is_down:
                blow = blow._replace(ends="fells")
            dealt[name] = blow
        return self.with_ledger(seat_id, self.ledger(seat_id).adding(dealt))

    def keeping_spends(self, seat_id: str, spends: dict[str, Spend]) -> Self:
        ledger = self.ledger(seat_id)
        return self.with_ledger(seat_id, ledger.but(spends=spends | ledger.spends))

    def closing(self, spared: Collection[str] = ()) -> Self:
        """With this round's hits and spends in the ledgers. The `spared` take no blow from it."""
        closed = self
        for seat in () if self.closed else self.present:
            hits = {} if seat.id in spared else self.hits(seat.id)
            closed = closed.dealing(seat.id, hits)
            closed = closed.keeping_spends(seat.id, self.spends_now(seat.id))
        return closed.but(closed=True)

    def next_round(self, spared: Collection[str] = ()) -> Self:
        return self.closing(spared).but(round=self.round + 1, closed=False)

    @property
    def host_part(self) -> Self:
        return self.but(seats=(), ledgers={})

    def merged(self, other: Self) -> Self:
        """The newer of each part, and both ledgers. Order and repetition make no difference."""
        seats, ledgers = {seat.id: seat for seat in self.seats}, dict(self.ledgers)
        for seat in other.seats:
            seats[seat.id] = seat.merged(seats.get(seat.id, seat))
        for seat_id, ledger in other.ledgers.items():
            ledgers[seat_id] = ledger.merged(self.ledger(seat_id))
        newer = max(self.host_part, other.host_part, key=lambda e: (e.rank, as_json(e)))
        return newer.but(seats=[seats[key] for key in sorted(seats)], ledgers=ledgers)

    def has_newer_than(self, other: "Encounter") -> bool:
        known = {seat.id: seat.revision for seat in other.seats}
        newer_seats = (seat for seat in self.seats if seat.revision > known.get(seat.id, -1))
        return self.revision > other.revision or any(newer_seats)

    def name(self, seat_id: str) -> str:
        return _names(self).get(seat_id, "?")

    def names(self, seat_ids: Iterable[str]) -> str:
        return listed(map(self.name, seat_ids))

    def tell_tags(self, seat_id: str) -> str:
        return ", ".join(f"{e.label} {effect(e)}".strip() for e in self.tags.get(seat_id, ()))

    def tell_blow(self, seat_id: str, blow: Blow) -> str:
        """A wound, with who dealt it."""
        return self.tell_wound(blow) + ("" if blow.by == seat_id else f" from {self.name(blow.by)}")

    def blow_sentence(self, seat_id: str, blow: Blow) -> str:
        """It names both fighters, so that it can stand alone in the Log or the chat."""
        victim, wound = self.name(seat_id), self.tell_wound(blow)
        if blow.by == seat_id:
            ending = {"": "", "fells": ", and falls", "kills": ", and dies"}[blow.ends]
            return f"{victim} takes {wound} by a ruling{ending}."
        verb: str = blow.ends or "hits"
        if any(each.id == blow.by and each.is_plural for each in self.seats):
            verb = verb.removesuffix("s")
        return f"{self.name(blow.by)} {verb} {victim}, {'with' if blow.ends else 'for'} {wound}."

    @property
    def voided(self) -> list[Sentence]:
        """A line for this round's story, if any roll in it was voided."""
        seats = tuple(seat.id for seat in self.present if self.round in seat.void.values())
        line = Sentence(f"Voided: an earlier roll by {self.names(seats)}.", "spent", seats)
        return [line] if seats else []

    def trust(self, seat: Seat, roll: Roll) -> str:
        """All that is known of where a seat's dice came from, and what was spent on them."""
        phone = "the GM's phone" if self.fight and seat.owner == self.owner else seat.phone
        sources = (
            each.in_words()
            if self.fight and throw < roll.thrown_elsewhere
            else each.in_words(phone)
            for throw, each in enumerate(roll.sources)
        )
        origin = "; reroll: ".join(dict.fromkeys(sources))
        voided = "a roll before it was voided" if roll.after_void else ""
        return "; ".join(filter(None, (origin, roll.spent_line, voided)))

    @property
    def title(self) -> str:
        ids = [seat.id for seat in self.present]
        who = self.names(ids) if 0 < len(ids) < 3 else count(len(ids), "fighter")
        if self.ended:
            return f"A fight of {count(self.round - 1, self.ROUND)}: {who}"
        return f"{self.ROUND.title()} {self.round}: {who}" if self.fight else f"Contest: {who}"

    def telling(self) -> Telling:
        """Its message depends on who sends it, and is in table/posts.py."""
        verdict, few = "The fight is over" if self.ended else self.headline(), len(self.present) < 3
        summary = Summary("", self.title.partition(":")[0], "", clip(verdict, 48 if few else 90))
        facts = Facts(self.figures, tuple(self.name(seat.id) for seat in self.seats))
        limit = SHORT_MESSAGE if few else LONG_MESSAGE
        return Telling(summary, (Sentence(f"{verdict}."),), facts, limit)


def _in_order(encounter: Encounter) -> list[Seat]:
    places = {seat_id: place for place, seat_id in enumerate(encounter.order)}
    return sorted(encounter.seats, key=lambda seat: places.get(seat.id, len(places)))


@worked_out_once
def _present(encounter: Encounter) -> tuple[Seat, ...]:
    """Someone who has left stays for as long as this round's dice concern them."""
    seats = [encounter.standing(seat.id) for seat in _in_order(encounter)]
    targets = {target for seat in seats for target in encounter.targets(seat)}
    return tuple(seat for seat in seats if seat.rolls or seat.id in targets or not seat.left)


@worked_out_once
def _seats_now(encounter: Encounter) -> dict[str, Seat]:
    """Filled as each is asked for."""
    return {}


@worked_out_once
def _names(encounter: Encounter) -> dict[str, str]:
    """A second fighter of the same name is told apart."""
    names: dict[str, str] = {}
    for seat in sorted(_in_order(encounter), key=lambda seat: seat.left):
        name = seat.name or ("Second player" if seat.side else "First player")
        numbered = (name, *(f"{name} ({n})" for n in range(2, len(names) + 2)))
        names[seat.id] = next(each for each in numbered if each not in names.values())
    return names
