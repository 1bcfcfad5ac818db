"""What an encounter records: a small document that any two phones can merge."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from unshakable.core.character import Character
from unshakable.core.d10 import Named
from unshakable.core.frozen import Count, Frozen, Home, Id, as_json
from unshakable.core.ledger import Blow, Ledger, Spend, SpendId
from unshakable.core.marks import settled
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
        """Whether this round's dice depend on its weapon and armour, which then stay."""
        return False

    def is_thrown_at(self, seat_id: str) -> bool:
        """If so, its armour stays as it is."""
        return not self.closed and any(seat_id in self.targets(each) for each in self.present)

    @property
    def can_wound(self) -> bool:
        """If not, nobody's wounds or armour need be told."""
        return self.fight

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

    def hurt(self, seat_id: str, without: Collection[str] = ()) -> Seat:
        """How hurt a fighter is: as their sheet will be once its phone has heard everything.

        Nothing else answers that. It is as if the blows `without` had been struck out.
        """
        known, key = _hurt(self), (seat_id, *without)
        if key not in known:
            seat, ledger = self.now(seat_id), self.ledger(seat_id)
            body, marks = settled(seat, seat.marks(ledger), ledger.course(without))
            known[key] = seat if body is seat else body.marking(marks, ledger)
        return known[key]

    def standing(self, seat_id: str) -> Seat:
        """Before this round's `hits`."""
        return self.hurt(seat_id, self.blows_of_the_round(seat_id))

    def at_end(self, seat_id: str) -> Seat:
        """After them, whether or not they are recorded yet."""
        if self.closed:
            return self.hurt(seat_id)
        hits, recorded = self.hits(seat_id), self.blows_of_the_round(seat_id)
        seat = self.hurt(seat_id, [name for name in recorded if name not in hits])
        for blow in (each for name, each in hits.items() if name not in recorded):
            seat = seat.wounded(blow)
        return seat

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

    @property
    def last_place(self) -> int:
        return max((each.last_place for each in self.ledgers.values()), default=0)

    @property
    def blows(self) -> list[tuple[str, str, Blow]]:
        """Each as it fell, struck out or not, after its victim's id and its own."""
        every = (
            (at, *each) for at, ledger in self.ledgers.items() for each in ledger.blows.items()
        )
        return sorted(every, key=lambda each: (each[2].round, each[2].place, each[:2]))

    @property
    def everyone(self) -> list[Seat]:
        """As they stand, with any player who has left. Her wounds are still hers."""
        seats = (e for e in in_order(self) if self.is_present(e.id) or e.run_by != "opponent")
        return [self.hurt(seat.id) for seat in seats]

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
        return known or any(map(SpendId(spend_id).is_on, seat.void)) or self.is_over(round)

    def with_seats(self, *changed: Seat) -> Self:
        """Seats are kept in order of id, so that every phone reads them alike."""
        seats = {seat.id: seat for seat in (*self.seats, *changed)}
        return self.but(seats=tuple(seats[key] for key in sorted(seats)))

    def with_ledger(self, seat_id: str, ledger: Ledger) -> Self:
        same = ledger == self.ledger(seat_id)
        return self if same else self.but(ledgers=self.ledgers | {seat_id: ledger})

    def dealing(self, seat_id: str, blows: Mapping[str, Blow], after: int | None = None) -> Self:
        """With these blows in its ledger, each saying whether it was the one that felled."""
        if not blows:
            return self
        seat, dealt = self.hurt(seat_id, blows), {}
        for name, blow in blows.items():
            before, seat = seat, seat.wounded(blow)
            if seat.is_dead and not before.is_dead:
                blow = blow._replace(ends="kills")
            elif seat.is_down and not before.is_down:
                blow = blow._replace(ends="fells")
            dealt[name] = blow
        after = self.last_place if after is None else after
        return self.with_ledger(seat_id, self.ledger(seat_id).adding(dealt, after))

    def keeping_spends(self, seat_id: str, spends: dict[str, Spend]) -> Self:
        ledger = self.ledger(seat_id)
        return self.with_ledger(seat_id, ledger.but(spends=spends | ledger.spends))

    def closing(self, spared: Collection[str] = ()) -> Self:
        """With this round's hits and spends in the ledgers. The `spared` take no blow from it."""
        closed = self
        for seat in () if self.closed else self.present:
            hits = {} if seat.id in spared else self.hits(seat.id)
            closed = closed.dealing(seat.id, hits, self.last_place)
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


@worked_out_once
def _hurt(encounter: Document) -> dict[tuple[str, ...], Seat]:
    """Filled as each is asked for."""
    return {}
