"""Whether a roll did what it was for in a round, and what a reroll might do instead."""

from collections import Counter
from fractions import Fraction
from functools import partial

from unshakable.games.reign.rules import goals
from unshakable.games.reign.rules.actions import DEFENCES
from unshakable.games.reign.rules.chances import Chances
from unshakable.games.reign.rules.declarations import Round, aimed
from unshakable.games.reign.rules.events import Acted
from unshakable.games.reign.rules.fight import Played, play
from unshakable.games.reign.rules.mobs import fells
from unshakable.games.reign.rules.odds import Goal, of_one_set
from unshakable.games.reign.rules.pool import Attempt, difficulty, pool
from unshakable.games.reign.rules.proposals import awaits_attack


def did_its_job(round: Round, fighter_id: str, played: Played | None = None) -> bool:
    """Every attack hit, nobody they guarded was hit and all else came off; or the race is won."""
    place, now = round.place(fighter_id), played or play(round)
    if not round.fighters[place].rolled:
        return False
    if now.race:
        return now.race.winners == (place,)
    hits, mobs = now.outcome.hits, now.outcome.mobs
    if round.fighters[place].mob:
        return any(hit.attacker == place for hit in hits)
    # Successes by target, each to be claimed by one action. Something else has no target.
    done: Counter[int | None] = Counter(
        hit.target for hit in hits if hit.attacker == place and (hit.felled or not mobs[hit.target])
    )
    done[None] = sum(isinstance(e, Acted) and e.fighter == place for e in now.outcome.events)
    for action in now.combatants[place].actions:
        kind, dice, target = action
        if kind in DEFENCES:
            covered = action.covers(place)
            met = all(hit.target != covered for hit in hits)
            met = met and bool(dice or not awaits_attack(aimed(round), covered))
        elif kind == "spare" or (kind == "attack" and target is None):
            met = kind == "spare" or bool(dice)
        else:
            done[target] -= 1
            mob = None if target is None else mobs[target]
            met = done[target] >= 0 or bool(mob and not mob.count)
        if not met:
            return False
    return True


def reroll_chances(
    round: Round, fighter_id: str, played: Played | None = None, attempt: Attempt | None = None
) -> Chances:
    """The chance that a new throw beats the sets that the others now have on their actions.

    Sets that were called aloud do not show their pool, so for those give its `attempt`.
    """
    place = round.place(fighter_id)
    roll = round.fighters[place].roll
    if roll is None or round.fighters[place].mob:
        return []
    dice, least = pool(attempt or roll.attempt), difficulty(roll.attempt)
    return [
        (label, of_one_set(dice, goals.at_difficulty(goal, least)))
        for label, goal in _goals(round, played or play(round), place).items()
    ]


def _goals(round: Round, now: Played, place: int) -> dict[str, Goal]:
    theirs = [
        (other, action, action.set)
        for other, fighter in enumerate(now.combatants)
        for action in fighter.actions
        if other != place and action.set
    ]
    if measure := round.race:
        rivals = [goals.outruns(dice, measure) for _, _, dice in theirs]
        return {"wins": lambda one: all(goal(one) for goal in rivals)} if rivals else {}
    found: dict[str, Goal] = {}
    for mine in now.combatants[place].actions:
        guarded = mine.covers(place)
        attacks = [dice for _, a, dice in theirs if a.kind == "attack" and a.target == guarded]
        if mine.kind in DEFENCES and attacks:
            found[f"stops {max(attacks)}"] = goals.stops(max(attacks))
        if mine.kind != "attack" or mine.target is None:
            continue
        defences = [
            dice
            for other, a, dice in theirs
            if a.kind in DEFENCES and a.covers(other) == mine.target
        ]
        if defences:
            found[f"gets past {' and '.join(map(str, defences))}"] = goals.gets_past(defences)
        elif attacks:
            first = max(attacks)
            found[f"lands before {first}"] = goals.lands_before(first, round.options.ties)
        if mob := now.combatants[mine.target].mob:
            found[f"reaches Threat {mob.threat}"] = partial(fells, threat=mob.threat)
    return found


def race_chance(round: Round, played: Played, fighter_id: str, attempt: Attempt) -> Fraction:
    """The chance that a throw beats every set that the others now have. A draw is no win."""
    wins = _goals(round, played, round.place(fighter_id)).get("wins", lambda _: True)
    return of_one_set(pool(attempt), goals.at_difficulty(wins, difficulty(attempt)))
