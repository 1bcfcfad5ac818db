"""A whole round, from what was declared and rolled to what happened."""

from collections.abc import Sequence
from typing import NamedTuple

from unshakable.games.reign.rules.combatants import Action, Combatant, spoil
from unshakable.games.reign.rules.declarations import Fighter, Round, aimed
from unshakable.games.reign.rules.proposals import Proposal, propose
from unshakable.games.reign.rules.race import Race, race
from unshakable.games.reign.rules.roll import Roll
from unshakable.games.reign.rules.round import Outcome, resolve
from unshakable.games.reign.rules.sets import Set


class Played(NamedTuple):
    """Each tuple has an entry for every fighter, in the round's order.

    `rolls` have the Master Die and the chosen set as they stand. `given` has a set or None for
    each declared action, but for a mob it is all its sets. `given` and `spare` are from before
    any Spoil. `combatants` have the sets after it, each with its target.
    """

    rolls: tuple[Roll | None, ...]
    given: tuple[tuple[Set | None, ...], ...]
    spare: tuple[tuple[Set, ...], ...]
    outcome: Outcome
    race: Race | None
    combatants: tuple[Combatant, ...]


def play(round: Round) -> Played:
    """Whoever has not rolled has no sets, so the result is provisional until all have."""
    proposals = propose(aimed(round))
    pairs = list(zip(round.fighters, proposals, strict=True))
    combatants = tuple(_combatant(*pair) for pair in pairs)
    places = {fighter.id: place for place, fighter in enumerate(round.fighters)}
    for spender, opponent in round.spoils:
        if spender != opponent and spender in places and opponent in places:
            combatants = spoil(combatants, places[spender], places[opponent])
    return Played(
        tuple(_roll(round, *pair) for pair in pairs),
        tuple(tuple(action.set for action in each.actions) for each in proposals),
        tuple(each.spare for each in proposals),
        *decide(round, combatants),
        combatants,
    )


def decide(round: Round, combatants: Sequence[Combatant]) -> tuple[Outcome, Race | None]:
    if not round.race:
        return resolve(combatants, round.options.ties, round.choices), None
    # Nobody is hurt in a race.
    wounds, mobs = (each.wounds for each in combatants), (each.mob for each in combatants)
    return Outcome((), tuple(wounds), tuple(mobs)), race(combatants, round.race)


def _combatant(fighter: Fighter, proposal: Proposal) -> Combatant:
    actions = (*proposal.actions, *(Action("spare", dice) for dice in proposal.spare))
    gear = fighter.weapon, fighter.armour, fighter.wounds, fighter.mob, fighter.was_up
    return Combatant(fighter.id, fighter.name, actions, *gear)


def _roll(round: Round, fighter: Fighter, proposal: Proposal) -> Roll | None:
    roll = fighter.roll
    if roll is None or not roll.throws or fighter.mob or fighter.down:
        return roll
    chosen = roll.chosen
    if proposal.actions and (round.race or len(proposal.actions) == 1):
        chosen = dice.height if (dice := proposal.actions[0].set) else None
    return roll.but(master=proposal.master, chosen=chosen, split=round.options.split)
