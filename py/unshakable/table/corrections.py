"""A link may add to the story without a word, but must not quietly change it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator

from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.seat import Seat
from unshakable.core.words import count


class Correction:
    """All that one change does to the story and to the sheets here, to be said as one sentence.

    The wounds that are `gone` and `new` are by seat. Those told twice are counted once.
    """

    def __init__(self) -> None:
        self.opening = ""
        self.clauses: list[str] = []
        self.gone = defaultdict[str, Counter[str]](Counter)
        self.new = defaultdict[str, Counter[str]](Counter)
        self.has_new_hits = False

    @property
    def changes_the_story(self) -> bool:
        lost = any(wounds - self.new[seat] for seat, wounds in self.gone.items())
        return bool(self.clauses) or lost or self.has_new_hits

    def in_words(self, encounter: Encounter) -> str:
        clauses = [*self.clauses]
        for seat in dict.fromkeys((*self.gone, *self.new)):
            name, takes = encounter.name(seat), "take" if encounter.is_plural(seat) else "takes"
            gone = _some(self.gone[seat] - self.new[seat])
            new = _some(self.new[seat] - self.gone[seat])
            if gone and new:
                clauses.append(f"{name} now {takes} {new} instead of {gone}")
            elif gone:
                clauses.append(f"{name} no longer {takes} {gone}")
            elif new:
                clauses.append(f"{name} {takes} {new}")
        opening = self.opening if self.changes_the_story else ""
        return f"{opening}{'; '.join(clauses)}." if clauses else ""


def between(was: Encounter, now: Encounter, settled_here: Collection[str]) -> Correction:
    """Settling speaks for the points of the seats that are `settled_here`."""
    found = Correction()
    same_round = now.round == was.round and not now.ended
    for seat in was.present if same_round else ():
        found.clauses += _dice_changed(was, now, seat)
        lapsed = (
            was.spends_now(seat.id).keys() & seat.bought.keys() - now.spends_now(seat.id).keys()
        )
        if lapsed and seat.id not in settled_here:
            found.clauses.append(f"{now.name(seat.id)}'s point no longer counts, and is refunded")
    # Hits that were shown while someone had yet to roll were only ever provisional.
    threw = {seat.id for seat in was.present if seat.rolls and not was.awaited}
    for seat in was.seats:
        before, after = (_wounds(each, seat.id, was.round, threw) for each in (was, now))
        ledger = was.ledger(seat.id)
        struck = (e for name, e in ledger.standing.items() if name in now.ledger(seat.id).struck)
        found.gone[seat.id] = before - after | Counter(was.tell_blow(seat.id, e) for e in struck)
        found.new[seat.id] = after - before
        found.has_new_hits |= bool(after - before)
    was_a_decided_contest = same_round and not now.fight and not was.awaited
    if was_a_decided_contest and not found.changes_the_story and was.headline() != now.headline():
        found.clauses.append(f"it was “{was.headline()}”")
    return found


def too_late(sent: Encounter, copy: Copy) -> Iterator[str]:
    """Dice that only now arrive for a round that is over."""
    ours, known = copy.encounter, {seat.id: seat for seat in copy.encounter.seats}
    newer = (e for e in sent.present if e.id not in known or e.rank > known[e.id].rank)
    if not ((late := [each.id for each in newer if each.rolls]) and ours.is_over(sent.round)):
        return
    over = f"{sent.ROUND.title()} {sent.round} is over"
    # A blow that was dealt on another phone counts, whenever it arrives.
    dealt = [
        sent.blow_sentence(seat_id, blow)
        for seat_id, ledger in sent.ledgers.items()
        for name, blow in ledger.standing.items()
        if name not in ours.ledger(seat_id).blows
    ]
    if not dealt:
        yield f"{over}, so this comes too late for {sent.names(late)}."
    elif sent.RECORDS_AT_ONCE:
        yield f"{over}, but this was already rolled, and stands. {' '.join(dealt)}"


def overtaken(sent: Encounter, copy: Copy) -> Iterator[str]:
    """The same, as their own phone finds it out. A blow that it has dealt stands."""
    was, theirs = copy.encounter, {seat.id: seat.revision for seat in sent.seats}
    has_dealt = any(name in copy.unsent for _, name, _ in was.blows)
    has_just_ended = sent.is_over(was.round) and not was.is_over(was.round)
    if was.fight and has_just_ended and not has_dealt:
        for seat in (each for each in was.present if each.id in copy.mine and each.rolls):
            if theirs.get(seat.id, 0) < copy.threw_at.get(seat.id, 0):
                over = f"{was.ROUND.title()} {was.round} ended"
                yield f"{over} before the GM had {seat.name}'s roll."


def crossed(sent: Encounter, was: Copy, now: Copy) -> Iterator[str]:
    """What a seat's earlier phone played, after this one had played in its place."""
    for seat in (each for each in sent.seats if each.id in was.mine):
        own = now.encounter.seat(seat.id)
        void = {*own.void, *(name for name, each in own.bought.items() if each.void)}
        before = was.encounter.seat(seat.id)
        if (seat.played - before.played - before.void.keys()) & void:
            yield f"{seat.name} has played on this phone, so what crossed with that is void."


def unheard(sent: Encounter, copy: Copy) -> Iterator[str]:
    """A message may have gone astray, and then the other phones tell the round without it."""
    was, theirs = copy.encounter, {seat.id: seat for seat in sent.seats}
    for at, name, blow in was.blows if sent.fight else ():
        if name in copy.unsent and name not in sent.ledger(at).blows and sent.is_over(blow.round):
            yield f"The GM does not have {was.name(at)}'s {was.tell_blow(at, blow)}. Tap Share."
    for seat in was.present if sent.fight and sent.round == was.round and not sent.ended else ():
        known = theirs.get(seat.id)
        lacking = not known or (known.rolls, known.bought) != (seat.rolls, seat.bought)
        if seat.id in copy.mine and seat.rolls and lacking:
            yield f"Its sender did not yet have {was.name(seat.id)}'s latest roll or spend."


def _dice_changed(was: Encounter, now: Encounter, seat: Seat) -> list[str]:
    throws = {roll.id: roll.throws for roll in now.now(seat.id).rolls}
    shown = [roll for roll in seat.rolls if roll.has_landed]
    if any(roll.id not in throws for roll in shown):
        return [f"{was.name(seat.id)}'s roll was taken back"]
    changed = any(throws[roll.id] != roll.throws for roll in shown)
    return [f"{was.name(seat.id)}'s dice have changed"] if changed else []


def _wounds(encounter: Encounter, seat_id: str, round: int, by: Collection[str]) -> Counter[str]:
    """What some fighters' dice do to a seat, where that is decided for a whole round at once."""
    if encounter.RECORDS_AT_ONCE:
        return Counter()
    is_over = encounter.is_over(round)
    blows = encounter.ledger(seat_id).standing if is_over else encounter.hits(seat_id)
    dealt = (e for e in blows.values() if e.round == round and e.by in by and e.by != seat_id)
    return Counter(encounter.tell_blow(seat_id, blow) for blow in dealt)


def _some(wounds: Counter[str]) -> str:
    return " and ".join(wounds.elements()) if wounds.total() < 3 else count(wounds.total(), "hit")
