"""An attack: the attack against the defence, then the damage against the soak."""

from collections.abc import Mapping, Sequence
from typing import Literal

from unshakable.core.d10 import MOST_DICE
from unshakable.games.scarterra.rules.pool import USUAL_DIFFICULTY, Attempt, Pool
from unshakable.games.scarterra.rules.result import Result, resisted
from unshakable.games.scarterra.rules.roll import read

Step = Literal["attack", "defence", "damage", "soak"]
ATTACKER_STEPS: tuple[Step, ...] = ("attack", "damage")
REFLEXIVE_STEPS: tuple[Step, ...] = ("damage", "soak")


def margin(attack: Result, defence: Result) -> int:
    """The attacker's successes that the defence leaves. With none it is a miss."""
    return resisted(attack, defence.successes).successes


def damage_dice(base: int, margin: int) -> int:
    """The first success is the hit itself, and each further one adds a die."""
    return min(base + margin - 1, MOST_DICE) if margin > 0 else 0


def levels(damage: Result, soak: Result) -> int:
    """The health levels lost."""
    return resisted(damage, soak.successes).successes


def next_step(results: Mapping[Step, Result], defends: bool, soaks: bool) -> Step | None:
    """The roll that is due after these, if the attack is not over."""
    if not results["attack"].successes:
        return None
    if defends and "defence" not in results:
        return "defence"
    if "damage" not in results:
        return "damage" if margin(results["attack"], results.get("defence", Result(0))) else None
    return "soak" if soaks and results["damage"].successes and "soak" not in results else None


def step_attempt(step: Step, dice: int, difficulty: int = USUAL_DIFFICULTY) -> Attempt:
    """Damage and soak are reflexive, so wounds cost them no dice, and always at difficulty 6."""
    if step in REFLEXIVE_STEPS:
        return Attempt("reflexive", dice)
    return Attempt("action", dice, difficulty)


def step_result(step: Step, pool: Pool, faces: Sequence[int]) -> Result:
    """Damage and soak cannot botch."""
    result = read(pool, faces)
    return Result(result.successes) if step in REFLEXIVE_STEPS else result


def damage_due(ahead: Sequence[int], base: int, attack: Result, defence: Result) -> Sequence[int]:
    """Of dice thrown ahead for an undefended hit, the first ones that the defence leaves."""
    lost = damage_dice(base, attack.successes) - damage_dice(base, margin(attack, defence))
    return ahead[: max(len(ahead) - lost, 0)]
