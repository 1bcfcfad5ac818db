"""Mobs, which the game calls unworthy opponents: a headcount and a Threat, with no wounds."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from unshakable.core.frozen import Frozen
from unshakable.games.reign.rules.odds import by_count
from unshakable.games.reign.rules.pool import MOST_IN_A_MOB, Attempt, difficulty, pool
from unshakable.games.reign.rules.sets import Set, actions_served, sets_in

MOST_THREAT = 4


class Mob(Frozen):
    count: Annotated[int, Field(ge=0, le=MOST_IN_A_MOB)]
    threat: Annotated[int, Field(ge=1, le=MOST_THREAT)]


def mob_sets(faces: Iterable[int]) -> tuple[Set, ...]:
    """Widest first, then highest. None is wider than 3."""
    found = (Set(width, height) for alike, height in sets_in(faces) for width in _widths(alike))
    return tuple(sorted(found, reverse=True))


def fells(hit: Set, threat: int) -> bool:
    return hit.width >= threat or hit.height >= threat


def struck(mob: Mob, hit: Set) -> Mob:
    return mob.but(count=mob.count - 1) if mob.count and fells(hit, mob.threat) else mob


def morale_attack(mob: Mob, strength: int) -> Mob:
    """That many flee if it is greater than the Threat, and otherwise nobody."""
    return mob.but(count=max(mob.count - strength, 0)) if strength > mob.threat else mob


def expected_felled(
    attempt: Attempt, threat: int, split: bool, attacks: int | None = None
) -> Fraction:
    """How many members this roll fells on average, if nothing interrupts it.

    Give `attacks` when only some actions attack the mob, or it has fewer members than that.
    """

    def felled(face: int, alike: int) -> int:
        if attempt.mob:
            return sum(fells(Set(width, face), threat) for width in _widths(alike))
        wide_enough = 2 if face >= threat else max(threat, 2)
        return min(actions_served(alike, split and attempt.actions > 1), alike // wide_enough)

    if attacks is None and not attempt.mob:
        attacks = attempt.actions
    return sum(by_count(pool(attempt), difficulty(attempt), felled)[1:][:attacks], Fraction())


def _widths(alike: int) -> list[int]:
    """Equal dice make as few sets as they can, each of 2 or 3."""
    if alike < 2:
        return []
    pairs = -alike % 3
    return [3] * ((alike - 2 * pairs) // 3) + [2] * pairs
