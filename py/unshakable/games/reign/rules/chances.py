"""The exact chances that matter to one roll, whoever else is rolling."""

from fractions import Fraction

from unshakable.games.reign.rules import odds
from unshakable.games.reign.rules.odds import AtLeast
from unshakable.games.reign.rules.pool import CAP, Attempt, difficulty, pool
from unshakable.games.reign.rules.roll import Roll, chosen_set

Chances = list[tuple[str, Fraction]]


def of_success(attempt: Attempt, split: bool) -> Fraction:
    actions = 1 if attempt.mob else attempt.actions
    return odds.of_success(pool(attempt), difficulty(attempt), actions, split)


def of_called_shot(attempt: Attempt) -> Fraction:
    least = difficulty(attempt)
    return odds.of_one_set(pool(attempt), lambda one: least <= one.height == attempt.face)


def of_reroll(roll: Roll, called_from: Attempt | None = None) -> Chances:
    """What the new throw alone may do, set against the throw that it would replace."""
    attempt = called_from or roll.attempt
    chances = [("succeeds", of_success(attempt, roll.split))]
    if not attempt.mob and (chosen := chosen_set(roll)):
        dice = pool(attempt)
        wider = odds.of_one_set(dice, AtLeast(chosen.width + 1, difficulty(attempt)))
        higher = odds.of_one_set(dice, AtLeast(2, chosen.height + 1))
        chances += [(f"wider than {chosen.width}", wider), (f"higher than {chosen.height}", higher)]
    return chances


def chart(attempt: Attempt, split: bool) -> dict[str, Chances]:
    dice, least = pool(attempt), difficulty(attempt)
    heights = [(f"{n}+", odds.of_one_set(dice, AtLeast(2, n))) for n in range(least, 11)]
    if attempt.mob:
        # A mob's dice are split into narrow sets, so the other two rows would not be true of it.
        return {"Height": heights}
    sets = odds.by_sets(dice, least, split=split and attempt.actions > 1)
    return {
        "Width": [(f"{n}+", odds.of_one_set(dice, AtLeast(n, least))) for n in range(2, CAP + 1)],
        "Height": heights,
        "Sets": [(f"{n}+", chance) for n, chance in enumerate(sets) if n],
    }
