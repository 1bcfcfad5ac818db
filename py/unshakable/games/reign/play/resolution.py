"""A REIGN encounter's throws, put to the rules: who is awaited, and what the round comes to."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import islice, zip_longest
from typing import TYPE_CHECKING, NamedTuple

from unshakable.core.ledger import Blow, named
from unshakable.core.recall import worked_out_once
from unshakable.core.seat import Seat
from unshakable.games.reign.play.conditions import MOB
from unshakable.games.reign.play.seat import ReignSeat
from unshakable.games.reign.rules.declarations import Declared, Fighter, Round, aimed
from unshakable.games.reign.rules.fight import Played, play
from unshakable.games.reign.rules.pool import MOST_IN_A_MOB
from unshakable.games.reign.rules.spoil import is_needless
from unshakable.games.reign.rules.wounds import PUNCH, location_of

if TYPE_CHECKING:
    from unshakable.games.reign.play.encounter import ReignEncounter


class Resolved(NamedTuple):
    round: Round
    played: Played


@worked_out_once
def awaited(encounter: "ReignEncounter") -> tuple[str, ...]:
    if encounter.is_over(encounter.round):
        return ()
    acting = (seat for seat in encounter.fighters if not (seat.is_down or seat.passed or seat.left))
    return tuple(seat.id for seat in acting if not seat.roll)


@worked_out_once
def spoils(encounter: "ReignEncounter") -> dict[str, tuple[str, str]]:
    rolls = {seat.id: seat.roll.dice for seat in encounter.fighters if seat.roll}
    current = {
        name: (seat.id, each.against)
        for seat in encounter.fighters
        for name, each in sorted(seat.bought.items())
        if not each.void and rolls.keys() >= {seat.id, each.against}
        if each.dice == encounter.dice_named(seat.id, each.against)
        if not encounter.closed or each.prepaid or name in encounter.ledger(seat.id).spends
    }
    return {
        name: (spender, against)
        for name, (spender, against) in current.items()
        if not is_needless(
            spender, rolls[against], [e for e, at in current.values() if at == against]
        )
    }


@worked_out_once
def resolved(encounter: "ReignEncounter") -> Resolved:
    seats = encounter.fighters
    # A choice's key starts with its letter and the id of the seat that is attacked.
    choices = {k: v for s in seats for k, v in s.choices.items() if k[1:].startswith(f"{s.id}.")}
    fighters = tuple(_fighter(encounter, seat) for seat in seats)
    spoiled = tuple(encounter.spoils.values())
    round = aimed(Round(fighters, encounter.options, spoiled, choices, encounter.race))
    return Resolved(round, play(round))


def _fighter(encounter: "ReignEncounter", seat: ReignSeat) -> Fighter:
    """Once it has thrown, all that counts of a seat is in its roll, but for its wounds."""
    actions, roll, gear = seat.actions, seat.roll, seat.gear
    if roll:
        kinds = roll.kinds or [each.kind for each in actions]
        targets = roll.targets if encounter.fight else _facing(encounter, seat, kinds)
        said = zip_longest(kinds, targets, roll.wishes)
        actions = tuple(Declared(*each) for each in islice(said, len(kinds)))
        gear = roll.gear or gear
    # Those who flee from dice that are down were still there to throw, and to be hit.
    blows = encounter.ledger(seat.id).standing.values() if seat.mob else ()
    late = sum(each.light for each in blows if each.heavy and each.round == encounter.round)
    mob = seat.mob and seat.mob.but(count=min(seat.mob.count + late, MOST_IN_A_MOB))
    name, dice = encounter.name(seat.id), roll and roll.dice
    body = gear.weapon or PUNCH, gear.armour, seat.wounds, mob
    # A contest's answer may come hours later, when its roll is long made.
    was_up = bool(roll) and not encounter.fight
    return Fighter(seat.id, name, seat.side, actions, dice, *body, bool(roll), seat.left, was_up)


def _facing(contest: "ReignEncounter", seat: Seat, kinds: Iterable[str]) -> list[str | None]:
    other = next((each.id for each in contest.present if each.side != seat.side), None)
    return [other if kind == "attack" else None for kind in kinds]


@worked_out_once
def hits(encounter: "ReignEncounter") -> dict[str, dict[str, Blow]]:
    seats, round, found = encounter.fighters, encounter.round, defaultdict(list)
    landed = encounter.resolved.played.outcome.hits if any(seat.roll for seat in seats) else ()
    for place, hit in enumerate(landed, 1):
        by, target = seats[hit.attacker].id, seats[hit.target].id
        if hit.felled:
            found[target].append(Blow(round, by, MOB, 1, 0, place, ends="fells"))
        elif any(hit.damage):
            found[target].append(Blow(round, by, location_of(hit.set.height), *hit.damage, place))
    return {at: named(blows, encounter.ledger(at).struck) for at, blows in found.items()}
