"""Whether a roll did what it was for in a round, and what a reroll might do instead."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial

from unshakable.games.reign.rules import goals
from unshakable.games.reign.rules.actions import DEFENCES
from unshakable.games.reign.rules.chances import Chances
from unshakable.games.reign.rules.combatants import Action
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
    if round.fighters[place].mob:
        return any(hit.attacker == place for hit in now.outcome.hits)
    return not _unmet(round, now, place)


def _unmet(round: Round, now: Played, place: int) -> list[Action]:
    hits, mobs, unmet = now.outcome.hits, now.outcome.mobs, []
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
            unmet.append(action)
    return unmet


def reroll_chances(
    round: Round, fighter_id: str, played: Played | None = None, attempt: Attempt | None = None
) -> Chances:
    """The chance that a new throw beats the others' sets, for the actions that came to nothing.

    Sets that were called aloud do not show their pool, so for those give its `attempt`.
    """
    place = round.place(fighter_id)
    roll = round.fighters[place].roll
    if roll is None or round.fighters[place].mob:
        return []
    dice, least = pool(attempt or roll.attempt), difficulty(roll.attempt)
    now = played or play(round)
    actions = _unmet(round, now, place) or now.combatants[place].actions
    return [
        (
            f"{verb}{'es' if verb == 'reach' else 's'} {what}".strip(),
            of_one_set(dice, goals.at_difficulty(goal, least)),
        )
        for (verb, what), goal in _goals(round, now, place, actions).items()
    ]


def _goals(
    round: Round, now: Played, place: int, actions: Sequence[Action]
) -> dict[tuple[str, str], Goal]:
    """What a set must be for each of these actions, by a verb and what follows it."""
    theirs = [
        (other, action, action.set)
        for other, fighter in enumerate(now.combatants)
        for action in fighter.actions
        if other != place and action.set
    ]
    if measure := round.race:
        rivals = [goals.outruns(dice, measure) for _, _, dice in theirs]
        return {("win", ""): lambda one: all(goal(one) for goal in rivals)} if rivals else {}
    found: dict[tuple[str, str], Goal] = {}
    for mine in actions:
        guarded = mine.covers(place)
        attacks = [dice for _, a, dice in theirs if a.kind == "attack" and a.target == guarded]
        if mine.kind in DEFENCES and attacks:
            found["stop", str(max(attacks))] = goals.stops(max(attacks))
        if mine.kind != "attack" or mine.target is None:
            continue
        defences = [
            dice
            for other, a, dice in theirs
            if a.kind in DEFENCES and a.covers(other) == mine.target
        ]
        if defences:
            found["get", f"past {' and '.join(map(str, defences))}"] = goals.gets_past(defences)
        elif attacks:
            first = max(attacks)
            found["land", f"before {first}"] = goals.lands_before(first, round.options.ties)
        if mob := now.combatants[mine.target].mob:
            found["reach", f"Threat {mob.threat}"] = partial(fells, threat=mob.threat)
    return found


def first_goal(
    round: Round, played: Played, fighter_id: str
) -> tuple[str, Callable[[Attempt], Fraction]] | None:
    """What a fighter who has yet to throw must do about the dice that are down, and its chance."""
    place = round.place(fighter_id)
    found = _goals(round, played, place, played.combatants[place].actions)
    if not found or round.fighters[place].mob:
        return None
    words, goal = next(iter(found.items()))
    return " ".join(words).strip(), lambda attempt: of_one_set(
        pool(attempt), goals.at_difficulty(goal, difficulty(attempt))
    )
