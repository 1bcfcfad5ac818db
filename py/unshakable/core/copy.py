"""One phone's copy of an encounter: what it may write, what it takes in, and what it sends."""

import zlib
from collections.abc import Collection
from typing import Annotated, ClassVar, Self, TypeVar

from pydantic import Field, model_validator
from typing_extensions import override

from unshakable.core.document import MOST_FIGHTERS
from unshakable.core.encounter import Encounter
from unshakable.core.errors import Malformed
from unshakable.core.frozen import Count, Id, Time
from unshakable.core.kinds import ENCOUNTER
from unshakable.core.ledger import Blow
from unshakable.core.marks import tell_marks
from unshakable.core.part import Part
from unshakable.core.record import InCampaign
from unshakable.core.refusal import Refused
from unshakable.core.roll import Roll
from unshakable.core.seat import Seat

# No play gets a copy this far ahead of another, and a counter set far higher would stop links.
_FURTHEST_AHEAD = 2**36

PartT = TypeVar("PartT", bound=Part)


class Copy(InCampaign):
    """`phones` has this phone's name in the encounter, and then those of any phones whose backups
    it came from. `sheets` gives the character here who pays and bleeds for a seat.

    `sent` has the id of everything that has left this phone, and `posted` of what went to the
    chat. While it `is_open`, a change to a sheet may change it. It `waits_for` the members who
    have yet to say, at the live table, that they have it. The blows in `unsent` were recorded here.
    `threw_at` is the revision at which each of this phone's seats last threw.
    """

    encounter: Encounter
    made: Time = 0
    phones: Annotated[tuple[Id, ...], Field(min_length=1)]
    sheets: dict[Id, Id] = {}
    sent: tuple[Id, ...] = ()
    posted: tuple[Id, ...] = ()
    unsent: tuple[Id, ...] = ()
    threw_at: dict[Id, Count] = {}
    has_news: bool = False
    is_open: bool = True
    put_away: bool = False
    waits_for: tuple[Id, ...] = ()

    KEPT_BY_UNDO: ClassVar[frozenset[str]] = frozenset(
        {"home", "sent", "posted", "unsent", "threw_at", "has_news", "is_open", "waits_for"}
    )

    @model_validator(mode="after")
    def _its_seats_are_there(self) -> Self:
        if not self.sheets.keys() <= {seat.id for seat in self.encounter.seats}:
            raise ValueError("it names a seat that is not there")
        return self

    @property
    def id(self) -> str:
        return self.encounter.id

    @property
    def key(self) -> str:
        return ENCOUNTER.key(self.id)

    @property
    def hosting(self) -> bool:
        return self.encounter.owner in self.phones

    @property
    @override
    def named_campaign(self) -> str:
        return self.encounter.campaign

    @property
    def is_borrowed(self) -> bool:
        """Of a fight from the GM's backup: the phone that made that may still be running it."""
        return self.encounter.fight and self.encounter.owner in self.phones[1:]

    @property
    def mine(self) -> list[str]:
        """The seats that this phone acts for."""
        return [seat.id for seat in self.encounter.seats if seat.owner in self.phones]

    @property
    def with_a_witness(self) -> list[Roll]:
        own = (seat for seat in self.encounter.present if seat.owner in self.phones)
        return [roll for seat in own for roll in seat.rolls if roll.waiting_for]

    @property
    def is_running(self) -> bool:
        return self.encounter.fight and not (self.encounter.ended or self.put_away)

    @property
    @override
    def was_shared(self) -> bool:
        return bool(self.sent)

    @property
    def is_unanswered(self) -> bool:
        """Whether it is a contest with no other side: none has been tapped in, or one withdrew."""
        seats = self.encounter.present
        tapped_in = all(seat.id in self.mine for seat in self.encounter.seats)
        theirs = (seat for seat in seats if seat.side and (seat.rolls or not tapped_in))
        return not (self.encounter.fight or any(theirs))

    def holds_still(self, seat: Seat) -> bool:
        """Whatever a contest's dice were thrown with is fixed once they have left the phone."""
        is_out = not self.encounter.fight and not seat.played.isdisjoint(self.sent)
        return is_out or self.encounter.holds_still(seat)

    def writing(self, changed: Encounter) -> Self:
        """With this phone's changes. Each part that differs ranks above its earlier version."""
        if changed == (was := self.encounter):
            return self
        before = {seat.id: seat for seat in was.seats}
        seats = [self._written(seat, before.get(seat.id, seat)) for seat in changed.seats]
        host_part = self._written(changed.host_part, was.host_part)
        encounter = host_part.but(seats=seats, ledgers=changed.ledgers)
        new = [name for at, name, _ in changed.blows if name not in was.ledger(at).blows]
        threw_at = self.threw_at | {
            e.id: e.revision
            for e in seats
            if _last_roll(e) not in ("", _last_roll(before.get(e.id)))
        }
        unsent = (*self.unsent, *new)
        return self.but(encounter=encounter, unsent=unsent, threw_at=threw_at, has_news=True)

    @property
    def blows_that_the_gm_lacks(self) -> list[tuple[str, str, Blow]]:
        """A player's own, from a turn that has since passed."""
        encounter = self.encounter
        return [
            (at, name, blow)
            for at, name, blow in (encounter.blows if self.unsent and not self.hosting else ())
            if name in self.unsent and name in encounter.ledger(at).standing
            if encounter.fight and encounter.is_over(blow.round)
        ]

    def _written(self, part: PartT, before: PartT) -> PartT:
        """A part that came in a backup becomes this phone's own when it is first written."""
        if part is before or part == before:
            return part
        return (part.but(owner=self.phones[0]) if part.owner in self.phones else part).after(before)

    @property
    def outgoing(self) -> Encounter:
        """All that other phones are told: no opponent's points, and nobody whom they never met."""
        encounter = self.encounter
        met = {*self.sent, *encounter.ledgers, *(seat.id for seat in encounter.present)}
        met |= {blow.by for each in encounter.ledgers.values() for blow in each.blows.values()}
        seats = [
            encounter.now(e.id) for e in encounter.seats if e.id in met or e.run_by != "opponent"
        ]
        hidden = [seat.but(will=None) if seat.is_veiled else seat for seat in seats]
        return encounter.but(seats=hidden)

    def sending(self, to_the_chat: bool) -> Self:
        out, ids = self.outgoing, set(self.sent)
        for seat in out.seats:
            ledger = out.ledger(seat.id)
            ids |= {seat.id, *seat.played, *seat.spends, *ledger.blows, *ledger.spends}
            ids |= {*map(_strike, ledger.struck)}
        sent = sorted({self.id, *ids})
        gone = self.but(sent=sent, unsent=())
        return gone.but(posted=sent, has_news=False) if to_the_chat else gone

    def has_yet_to_tell_of_striking(self, seat_id: str, blow_id: str) -> bool:
        is_struck = blow_id in self.encounter.ledger(seat_id).struck
        # Another phone records a blow on its own fighter, and so knows of it untold.
        is_theirs = self.encounter.RECORDS_AT_ONCE and seat_id not in self.mine
        is_known = is_theirs or blow_id in self.posted
        return is_struck and is_known and _strike(blow_id) not in self.posted

    def receiving(self, sent: Encounter, may_take_over: bool) -> tuple[Self, list[str]]:
        """With a message merged in, but for this phone's own parts. Names any it meddled with."""
        # A copy or a link of an older format does not know its campaign.
        campaign = self.encounter.campaign or sent.campaign
        ours, sent = (e if e.campaign else e.but(campaign=campaign) for e in (self.encounter, sent))
        phone = self.phones[0]
        is_taken_over = may_take_over and ours.fight and sent.rank[:2] > ours.rank[:2]
        is_host = ours.owner == phone and not is_taken_over
        is_gm = ours.fight and is_host
        allowed = self._for_the_gm(sent) if is_gm else sent
        merged = ours.merged(allowed)
        meddled = ["the fighters"] if allowed.seats != sent.seats else []
        if any(e.blows.keys() - merged.ledger(at).blows.keys() for at, e in sent.ledgers.items()):
            meddled.append("the blows")
        if is_host and sent.rank >= ours.rank and sent.host_part != ours.host_part:
            merged = ours.after(sent).but(seats=merged.seats, ledgers=merged.ledgers)
            meddled.append("the fight" if ours.fight else "the contest")
        versions = {seat.id: seat for seat in sent.seats}
        for own in (seat for seat in ours.seats if seat.owner == phone and seat.id in versions):
            theirs = versions[own.id]
            handed_over = theirs.owner != phone and theirs.rank > own.rank and not is_gm
            if not handed_over:
                kept, was_meddled = _defended(own, theirs, merged.round)
                merged = merged.with_seats(kept)
                if was_meddled:
                    meddled.append(ours.name(own.id))
        ahead = [merged.now(seat.id) for seat in merged.seats if seat.round > merged.round]
        merged = merged.with_seats(*ahead)
        # The host of a fight passes on all that it hears.
        news = self.has_news or bool(meddled) or (self.hosting and ours.fight and merged != ours)
        phones = (phone,) if is_taken_over and self.hosting else self.phones
        return self.but(encounter=merged, has_news=news, phones=phones), meddled

    def _for_the_gm(self, sent: Encounter) -> Encounter:
        """Without what only the GM may add: opponents, and the blows of a round that closes."""
        known = {seat.id for seat in self.encounter.seats}
        new = [seat for seat in sent.seats if seat.id not in known]
        players = [e for e in new if e.run_by == "player" and e.owner not in self.phones]
        if players and len(self.encounter.present) + len(players) > MOST_FIGHTERS:
            raise Refused(
                f"That link seats more than the {MOST_FIGHTERS} that a fight holds.", "seats"
            )
        known |= {seat.id for seat in players}
        # A copy from a backup may lack blows that the GM's earlier phone recorded.
        is_trusted = sent.RECORDS_AT_ONCE or len(self.phones) > 1 or self.encounter.handovers
        ledgers = {e: sent.ledgers[e] for e in sent.ledgers if e in known and is_trusted}
        return sent.but(seats=[seat for seat in sent.seats if seat.id in known], ledgers=ledgers)

    @property
    @override
    def how_they_stand(self) -> dict[str, tuple[str, ...]]:
        """Those with a sheet here speak for themselves."""
        others = (e for e in self.encounter.everyone if e.id not in self.sheets)
        return {
            self.encounter.name(seat.id): (seat.condition, tell_marks(seat.boxes), "")
            for seat in others
        }

    @override
    def undone(self, earlier: Self | None, void: Collection[str]) -> Self | None:
        """What has left the phone cannot vanish, so it is voided or struck out in plain sight."""
        now = self.encounter
        if earlier is None and not self.sent:
            return None
        kept = earlier or self.but(sheets={}, put_away=True)
        was = kept.encounter if earlier else now.host_part.but(ended=now.fight)
        before = {seat.id: seat for seat in was.seats}
        for seat in now.seats:
            if seat.id in before or seat.id in self.sent:
                old = before.get(seat.id) or seat.cleared(seat.round).but(left=True)
                was = was.with_seats(self._taken_back(seat, old, void))
                ledger, old_ledger = now.ledger(seat.id), was.ledger(seat.id)
                gone = {*ledger.blows, *ledger.spends} - {*old_ledger.blows, *old_ledger.spends}
                struck = map(_strike, {*ledger.struck} - {*old_ledger.struck})
                if {*gone, *struck} & {*self.sent}:
                    was = was.with_ledger(seat.id, ledger.striking(gone))
        return (
            self.but(sheets={})
            .writing(was)
            .but(sheets=kept.sheets, put_away=kept.put_away, is_open=True)
        )

    def _taken_back(self, seat: Seat, old: Seat, void: Collection[str]) -> Seat:
        if old.round != seat.round and seat.played.isdisjoint(self.sent):
            return old
        old, held = old.in_round(seat.round), {each.id: each for each in seat.rolls}
        rolls = {each.id: each.after(held.get(each.id, each)) for each in old.rolls}
        gone = {n: e._replace(void=True) for n, e in seat.bought.items() if n in self.sent}
        both = old.but(rolls=[*(held | rolls).values()], bought=gone | old.bought, void=seat.void)
        voided = both.voiding({*void, *seat.void, *(held.keys() - rolls.keys())})
        return voided if self.sent else voided.but(void=seat.void)


def _defended(own: Seat, theirs: Seat, round: int) -> tuple[Seat, bool]:
    """This phone's seat after a message, and whether the message tried to change it.

    A player's seat that has changed hands accepts the dice that its earlier owners threw. If it
    has since played the round without knowing of them, they are void.
    """
    own = own.in_round(max(own.round, min(theirs.round, round)))
    merged = own.merged(heard := theirs.in_round(own.round))
    if own.handovers and own.run_by != "opponent":
        late = merged.played - own.played if own.played - heard.played else set()
        bought = {n: e._replace(void=e.void or n in late) for n, e in merged.bought.items()}
        merged = merged.but(bought=bought).voiding(late)
        own = own.but(rolls=merged.rolls, bought=merged.bought, void=merged.void)
    if theirs.rank > own.rank:
        # With this owner and more handovers, the GM only took the seat over and undid that.
        return own.after(theirs), theirs.handovers == own.handovers or theirs.owner != own.owner
    return own, (merged.rolls, merged.bought) != (own.rolls, own.bought)


def _last_roll(seat: Seat | None) -> str:
    return seat.rolls[-1].id if seat and seat.rolls else ""


def _strike(name: str) -> str:
    """An id for the striking out of a blow or a spend."""
    return f"S{zlib.crc32(name.encode()):08X}"


def must_be_plausible(sent: Encounter, known: Encounter | None) -> None:
    if _highest(sent) > _FURTHEST_AHEAD + (_highest(known) if known else 100 * _FURTHEST_AHEAD):
        raise Malformed("it counts more changes than any fight has")


def _highest(encounter: Encounter) -> int:
    parts: tuple[Encounter | Seat, ...] = (encounter, *encounter.seats)
    counts = [n for each in parts for n in (each.handovers, each.revision, each.round)]
    counts += [roll.revision for seat in encounter.seats for roll in seat.rolls]
    return max(*counts, encounter.last_place)
