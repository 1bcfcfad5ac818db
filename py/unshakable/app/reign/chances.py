"""Which exact chances matter to the choice in front of the player."""

from fractions import Fraction

from unshakable.app.reign.fight import Round, given
from unshakable.games.reign.rules import goals, odds
from unshakable.games.reign.rules.giving import DEFENCES
from unshakable.games.reign.rules.odds import Goal, at_least
from unshakable.games.reign.rules.pool import CAP, Attempt, pool
from unshakable.games.reign.rules.roll import Roll, chosen_set

Chances = list[tuple[str, Fraction]]


def of_success(attempt: Attempt, split: bool) -> Fraction:
    return odds.of_success(pool(attempt), attempt.difficulty, attempt.actions, split)


def of_reroll(roll: Roll) -> Chances:
    dice, difficulty = pool(roll.attempt), roll.attempt.difficulty
    chances = [("succeeds", of_success(roll.attempt, roll.split))]
    if chosen := chosen_set(roll):
        chances.append(
            (
                f"wider than {chosen.width}",
                odds.of_one_set(dice, at_least(chosen.width + 1, difficulty)),
            )
        )
        chances.append(
            (f"higher than {chosen.height}", odds.of_one_set(dice, at_least(2, chosen.height + 1)))
        )
    return chances


def against(round: Round, fighter_id: str) -> Chances:
    """What a reroll might do about the sets that the others have given to their actions."""
    me = round.fighter(fighter_id)
    if me.rolled is None:
        return []
    attempt = me.rolled.roll.attempt
    return [
        (label, odds.of_one_set(pool(attempt), goals.at_difficulty(goal, attempt.difficulty)))
        for label, goal in _goals(round, fighter_id).items()
    ]


def chart(attempt: Attempt, split: bool) -> dict[str, Chances]:
    dice, least = pool(attempt), attempt.difficulty
    sets = odds.by_sets(dice, least, split=split and attempt.actions > 1)
    return {
        "Width": [(f"{n}+", odds.of_one_set(dice, at_least(n, least))) for n in range(2, CAP + 1)],
        "Height": [(f"{n}+", odds.of_one_set(dice, at_least(2, n))) for n in range(least, 11)],
        "Sets": [(f"{n}+", chance) for n, chance in enumerate(sets) if n],
    }


def of_called_shot(attempt: Attempt) -> Fraction:
    goal = goals.at_difficulty(lambda one: one.height == attempt.face, attempt.difficulty)
    return odds.of_one_set(pool(attempt), goal)


def _goals(round: Round, fighter_id: str) -> dict[str, Goal]:
    others = [each for each in round.fighters if each.id != fighter_id]
    if measure := round.race:
        rivals = [goals.outruns(s, measure) for each in others if each.dice for s in each.dice.sets]
        return {"wins": lambda one: all(goal(one) for goal in rivals)} if rivals else {}
    theirs = [
        (other, action, dice)
        for other in others
        for action, dice in zip(other.declared, given(round, other)[0], strict=True)
        if dice
    ]
    found: dict[str, Goal] = {}
    for mine in round.fighter(fighter_id).declared:
        guarded = (mine.target if mine.kind == "parry" else None) or fighter_id
        attacks = [
            dice
            for _, action, dice in theirs
            if action.kind == "attack" and action.target == guarded
        ]
        defences = [
            dice
            for other, action, dice in theirs
            if action.kind in DEFENCES and (action.target or other.id) == mine.target
        ]
        if mine.kind in DEFENCES and attacks:
            found[f"stops {max(attacks)}"] = goals.stops(max(attacks))
        elif mine.kind == "attack" and defences:
            found[f"gets past {' and '.join(map(str, defences))}"] = goals.gets_past(defences)
        elif mine.kind == "attack" and attacks:
            found[f"lands before {max(attacks)}"] = goals.lands_before(max(attacks), round.ties)
    return found
