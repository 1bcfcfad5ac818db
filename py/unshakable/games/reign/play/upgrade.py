"""The part of upgrading an older encounter that needs the rules. The rest is in formats/."""

import zlib

from pydantic_core import to_json

from unshakable.core.frozen import narrow
from unshakable.formats.versions import Data
from unshakable.games.reign.play.encounter import ReignEncounter
from unshakable.games.reign.play.seat import ReignSeat
from unshakable.games.reign.rules import roll as rules
from unshakable.games.reign.rules.actions import give


def upgraded(data: Data) -> ReignEncounter:
    """Each roll is given what format 2 worked out afresh: its actions, targets and gear."""
    was_plain = data.pop("plain_proposals", False)
    old = ReignEncounter.of(data)
    unthrown = old.with_seats(*(seat.but(rolls=()) for seat in old.seats))
    aims = {each.id: each.actions for each in unthrown.resolved.round.fighters}
    encounter = old
    for seat in (each for each in old.fighters if each.rolls):
        roll, actions = seat.rolls[0], aims.get(seat.id, seat.actions)
        kinds, targets, wishes = zip(*actions, strict=True)
        if was_plain and roll.has_landed:
            # Format 1 used the widest sets, whatever the others had rolled.
            chosen = rules.chosen_set(roll.dice)
            given, _ = give(rules.good_sets(roll.dice), kinds, wishes, old.options.split)
            dice = roll.dice.but(master=rules.kept_face(roll.dice), chosen=chosen and chosen.height)
            roll, wishes = roll.but(dice=dice), given if len(kinds) > 1 else ()
        roll = roll.but(kinds=kinds, targets=targets if old.fight else (), gear=seat.gear)
        bought = {
            name: each._replace(dice=old.dice_named(seat.id, each.against))
            for name, each in seat.bought.items()
            if each.against in aims and each.dice in ("", _old_name(old, seat.id, each.against))
        }
        own = narrow(ReignSeat, old.seat(seat.id)).holding(roll.but(wishes=wishes))
        actions = tuple(each._replace(wish=None) for each in own.actions)
        encounter = encounter.with_seats(own.but(bought=bought, actions=actions))
    return encounter


def _old_name(encounter: ReignEncounter, *seat_ids: str) -> str:
    """How format 2 named the dice that a Spoil was made against."""
    facts = [
        (roll and (roll.id, roll.throws, roll.dice.master, roll.dice.chosen), seat.actions)
        for seat in (narrow(ReignSeat, encounter.now(each)) for each in seat_ids)
        for roll in [seat.roll]
    ]
    return f"{zlib.crc32(to_json(facts)) % 10**4:04}"
