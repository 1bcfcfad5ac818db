"""What an encounter records: a small document that any two phones can merge."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from unshakable.core.character import Character
from unshakable.core.d10 import Named
from unshakable.core.frozen import Count, Frozen, Home, Id, as_json
from unshakable.core.ledger import Blow, Ledger, Spend
from unshakable.core.part import Part
from unshakable.core.recall import worked_out_once
from unshakable.core.refusal import Refused
from unshakable.core.roll import Roll
from unshakable.core.seat import MOST_POINTS, Seat
from unshakable.core.setup import Setup

MOST_FIGHTERS = 12
# Those who have left keep their seats, since blows name them.
MOST_SEATS = 200
_NOTHING_YET = Ledger()


class Document(Part):
    """As a part, it is what the host owns: all but the seats and the ledgers.

    One that is not a `fight` is a single contest. Once a round is `closed`, its blows are recorded.
    The GM's `tags` on a seat, such as Prone, change its next throws. Only the live table of its
    `campaign` may hear of it.
    """

    id: Id
    campaign: Home = ""
    seats: tuple[Seat, ...] = ()
    options: Frozen
    fight: bool = False
    round: Count = 1
    closed: bool = False
    ended: bool = False
    order: Annotated[tuple[Id, ...], Field(max_length=MOST_SEATS)] = ()
    tags: Annotated[dict[Id, Named], Field(max_length=MOST_SEATS)] = {}
    ledgers: Annotated[dict[Id, Ledger], Field(max_length=MOST_SEATS)] = {}

    # Where a blow can land.
    PLACES: ClassVar[tuple[str, ...]] = ()
    # Whether any phone records a blow as it is dealt, and not the host as a round closes.
    RECORDS_AT_ONCE: ClassVar[bool] = False

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if not len({seat.id for seat in self.seats}) == len(self.seats) <= MOST_SEATS:
            raise ValueError("a fighter is in it twice, or there are too many")
        for ledger in self.ledgers.values():
            if any(blow.where not in self.PLACES for blow in ledger.blows.values()):
                raise ValueError("a wound is of no known kind")
        return self

    @property
    @abstractmethod
    def awaited(self) -> tuple[str, ...]:
        """The seats that have yet to roll."""

    @abstractmethod
    def targets(self, seat: Seat) -> Iterable[str]:
        """Whom its dice were thrown at."""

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

    @property
    def yet_to_act(self) -> tuple[str, ...]:
        """Those who still may in this round, though nobody has to wait for them."""
        return ()

    @property
    def deciding(self) -> tuple[str, ...]:
        """The players who could still spend on this round, and have not said that they will not."""
        return ()

    def mended(self) -> Self:
        """With whatever is struck out because the dice behind it were voided."""
        return self

    def holds_still(self, seat: Seat) -> bool:
        """Whether this round's dice depend on the seat, so that it must not follow its sheet."""
        return False

    def proposed_setup(self, character: Character) -> Setup:
        """What a seat's roll starts from in each round. The Roll screen has no part in a fight."""
        return character.setup.of({}) if self.fight else character.setup.afresh()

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
        return self.ledgers.get(seat_id) or _NOTHING_YET

    def owed(self, seat_id: str) -> dict[str, Spend]:
        """All of its spends that stand, by id."""
        ledger = self.ledger(seat_id)
        past = {name: each for name, each in ledger.spends.items() if name not in ledger.struck}
        return past | ({} if self.closed else self.spends_now(seat_id))

    def points_of(self, seat_id: str) -> int | None:
        """With any that its player has yet to hear were refunded."""
        seat = self.seat(seat_id)
        if seat.will is None or not seat.paid:
            return seat.will
        return min(seat.will + max(seat.paid - len(self.owed(seat_id)), 0), MOST_POINTS)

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

    def has_newer_than(self, other: "Document") -> bool:
        known = {seat.id: seat.revision for seat in other.seats}
        newer_seats = (seat for seat in self.seats if seat.revision > known.get(seat.id, -1))
        return self.revision > other.revision or any(newer_seats)


def in_order(encounter: Document) -> list[Seat]:
    places = {seat_id: place for place, seat_id in enumerate(encounter.order)}
    return sorted(encounter.seats, key=lambda seat: places.get(seat.id, len(places)))


@worked_out_once
def _present(encounter: Document) -> tuple[Seat, ...]:
    """Someone who has left stays for as long as this round's dice concern them."""
    seats = [encounter.standing(seat.id) for seat in in_order(encounter)]
    targets = {target for seat in seats for target in encounter.targets(seat)}
    return tuple(seat for seat in seats if seat.rolls or seat.id in targets or not seat.left)


@worked_out_once
def _seats_now(encounter: Document) -> dict[str, Seat]:
    """Filled as each is asked for."""
    return {}
