"""Spoil: when it may be bought, what it locks, and against whom it is worth the point."""

from collections import Counter
from collections.abc import Collection, Hashable, Sequence
from typing import NamedTuple

from unshakable.core.refusal import Refused, why_not
from unshakable.games.reign.rules.combatants import Combatant, spoil
from unshakable.games.reign.rules.declarations import Round
from unshakable.games.reign.rules.events import Acted, Event, Hit, WipedOut, Worsened
from unshakable.games.reign.rules.fight import Played, decide, play
from unshakable.games.reign.rules.race import Race
from unshakable.games.reign.rules.roll import Roll, good_sets
from unshakable.games.reign.rules.round import Outcome
from unshakable.games.reign.rules.wounds import Condition, condition, may_act

# Rough weights, in points of Shock. They only put the choices in order.
_KILLING, _FELLED, _ACTED = 2, 4, 3
_CONDITIONS: dict[Condition, int] = {"fine": 0, "dazed": 3, "unconscious": 15, "dead": 25}


class Spoiling(NamedTuple):
    """What one more Spoil would change. A `gain` above 0 helps the spender's side.

    `gone` and `new` are Hit, Acted, Worsened and WipedOut events. A race has none of those, and
    `race` is how it would end.
    """

    against: str
    gain: int
    gone: tuple[Event, ...]
    new: tuple[Event, ...]
    race: Race | None = None
    # The harm that it keeps from the spender herself.
    saves: int = 0


def spoiling(round: Round, spender_id: str, against_id: str) -> Round:
    _must_allow(round, play(round).combatants, round.place(spender_id), round.place(against_id))
    return round._replace(spoils=(*round.spoils, (spender_id, against_id)))


def is_needless(spender: str, opponent: Roll, spenders: Sequence[str]) -> bool:
    """Players' Spoils against one opponent can cross in the chat. `spenders` has an id for each,
    in order, and one is not paid for if those of the players before it leave no set.
    """
    earlier = spenders.index(spender)
    return earlier > 0 and all(each.width - earlier < 2 for each in good_sets(opponent))


def must_be_open(round: Round, fighter_id: str) -> None:
    """Spoil comes after rerolls, Master Dice and the giving of sets, for the two it touches."""
    present = {fighter.id for fighter in round.fighters}
    if any(fighter_id in pair and present.issuperset(pair) for pair in round.spoils):
        raise Refused("Too late: Spoil has been bought.", "spoil")


def useful_spoils(round: Round, spender_id: str, played: Played | None = None) -> list[Spoiling]:
    """Those that change a hit, another action or a race's winner. Whatever saves the spender
    comes first, and then the best for her side.

    A caller who already has `play(round)` can pass it, to save working it out again.
    """
    spender, now = round.place(spender_id), played or play(round)
    friends = _friends(round, now.combatants, spender)
    worth_now = _worth(now.outcome, now.race, spender, friends)
    found = []
    for place, opponent in enumerate(round.fighters):
        # In a race, runners of one side are still each other's rivals.
        if place in friends and not round.race:
            continue
        if why_not(_must_allow, round, now.combatants, spender, place):
            continue
        outcome, race = decide(round, spoil(now.combatants, spender, place))
        gone, new = _only_in(now.outcome, outcome), _only_in(outcome, now.outcome)
        if gone or new or (race and now.race and race.winners != now.race.winners):
            gain = _worth(outcome, race, spender, friends) - worth_now
            saves = _suffered(now.outcome, spender) - _suffered(outcome, spender)
            found.append(Spoiling(opponent.id, gain, gone, new, race, saves))
    return sorted(found, key=lambda each: (-max(each.saves, 0), -each.gain))


def _must_allow(round: Round, sides: Sequence[Combatant], spender: int, opponent: int) -> None:
    if round.fighters[spender].mob:
        raise Refused("A mob has no Will.", "mobs")
    if spender == opponent:
        raise Refused("Spoil needs an opponent.", "spoil")
    if not (round.fighters[spender].rolled and round.fighters[opponent].rolled):
        raise Refused("Both sides must have rolled.", "spoil")
    may_act(round.fighters[spender].wounds)
    if not any(action.set for place in (spender, opponent) for action in sides[place].actions):
        raise Refused("Neither side has a set left.", "spoil")


def _friends(round: Round, sides: Sequence[Combatant], spender: int) -> set[int]:
    """The spender's side, less anyone who is trading blows with the spender."""
    attacks = {
        (place, action.target)
        for place, fighter in enumerate(sides)
        for action in fighter.actions
        if action.kind == "attack"
    }
    return {
        place
        for place, fighter in enumerate(round.fighters)
        if fighter.side == round.fighters[spender].side
        and attacks.isdisjoint({(place, spender), (spender, place)})
    }


def _worth(outcome: Outcome, race: Race | None, spender: int, friends: Collection[int]) -> int:
    if race:
        return _placing(race, friends) + _placing(race, {spender})
    harm = [_CONDITIONS[condition(wounds)] for wounds in outcome.wounds]
    for event in outcome.events:
        if isinstance(event, Hit):
            shock, killing = event.damage
            harm[event.target] += 1 + (_FELLED if event.felled else shock + _KILLING * killing)
        elif isinstance(event, Acted):
            harm[event.fighter] -= _ACTED + event.set.width
    return sum(-each if place in friends else each for place, each in enumerate(harm))


def _suffered(outcome: Outcome, place: int) -> int:
    hits = (each.damage for each in outcome.hits if each.target == place)
    return sum(shock + _KILLING * killing for shock, killing in hits)


def _placing(race: Race, runners: Collection[int]) -> int:
    """2 for a win, 0 for a loss, and 1 for a draw or a race that nobody wins."""
    won = [winner in runners for winner in race.winners]
    return any(won) + all(won)


def _only_in(one: Outcome, other: Outcome) -> tuple[Event, ...]:
    unmatched = Counter(map(_gist, other.events))
    found = []
    for event in one.events:
        if (gist := _gist(event)) is not None:
            unmatched[gist] -= 1
            if unmatched[gist] < 0:
                found.append(event)
    return tuple(found)


def _gist(event: Event) -> Hashable:
    """What a player would notice of an event. None for a mere step, such as a parry."""
    if isinstance(event, Worsened):
        return event.fighter, event.condition
    if isinstance(event, WipedOut):
        return event.fighter, "wiped out"
    return event if isinstance(event, Hit | Acted) else None
