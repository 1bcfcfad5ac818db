"""The part of upgrading an older encounter that needs the rules. The rest is in formats/."""

from unshakable.core.frozen import narrow
from unshakable.core.ledger import Blow, named
from unshakable.formats.versions import Data
from unshakable.games.scarterra.play.encounter import ScarterraEncounter
from unshakable.games.scarterra.play.seat import ScarterraSeat


def upgraded(data: Data) -> ScarterraEncounter:
    """What format 2 worked out afresh is written down: each attack's course, and its blow."""
    old = encounter = ScarterraEncounter.of(data)
    for seat in old.fighters:
        for roll in seat.rolls:
            if roll.blow and roll.against and old.is_present(roll.against):
                target = narrow(ScarterraSeat, old.standing(roll.against))
                soaks = target.can_soak(roll.blow.damage)
                harm = roll.blow._replace(defended=not target.is_down, soaked=soaks)
                encounter = encounter.with_seats(
                    encounter.seat(seat.id).holding(roll.but(blow=harm))
                )
    for seat in old.fighters:
        hits = (each for each in encounter.attacks if each.target.id == seat.id and each.levels)
        blows = named([Blow(old.round, e.attacker.id, e.blow.damage, e.levels) for e in hits])
        encounter = encounter.with_ledger(
            seat.id, encounter.ledger(seat.id).adding(blows, encounter.last_place)
        )
    return encounter
