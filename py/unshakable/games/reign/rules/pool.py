"""From what a character attempts to the dice that are thrown."""

from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from unshakable.core.d10 import Face, Modifier, Named, added_difficulty, total
from unshakable.core.frozen import Frozen
from unshakable.core.refusal import Refused

CAP = 10
MOB_CAP = 15
MOST_IN_A_MOB = 99
MOST_ACTIONS = CAP // 2

Special = Literal["expert", "master"]
Kept = Literal["expert", "master", "called"]
Dice = Annotated[int, Field(ge=0, le=30)]


class Attempt(Frozen):
    """`dice` includes the special die. `face` is that of an Expert Die or a called shot.

    For a `mob`, `dice` is its headcount, and only bonuses, penalties and Difficulty apply.
    """

    dice: Annotated[int, Field(ge=0, le=MOST_IN_A_MOB)]
    special: Special | None = None
    bonus: Dice = 0
    penalty: Dice = 0
    passions: Annotated[int, Field(ge=-3, le=3)] = 0
    dazed: bool = False
    actions: Annotated[int, Field(ge=1, le=CAP)] = 1
    called_shot: bool = False
    face: Face = 10
    difficulty: Face = 1
    ignore_penalties: bool = False
    named: Named = ()
    mob: bool = False


class Pool(NamedTuple):
    thrown: int
    kept: Kept | None
    fixed: int | None
    too_few_for_every_action: bool

    @property
    def size(self) -> int:
        return self.thrown + (self.kept is not None)


def modifiers(attempt: Attempt) -> tuple[Modifier, ...]:
    """Every die gained or lost before the cap, and every named change of Difficulty."""
    lines = _lines(attempt)
    if attempt.called_shot and not attempt.mob and not _keeps_special(attempt):
        lines.append(Modifier("called shot", -1))
    ignoring = attempt.ignore_penalties and not attempt.mob
    return tuple(
        Modifier(label, dice, ignoring and dice < 0, harder) for label, dice, _, harder in lines
    )


def difficulty(attempt: Attempt) -> int:
    """The Height that a set must reach, named modifiers included."""
    return min(max(attempt.difficulty + added_difficulty(attempt.named), 1), 10)


# Reading one roll asks for its pool dozens of times.
@lru_cache(maxsize=64)
def pool(attempt: Attempt) -> Pool:
    size = attempt.dice + total(modifiers(attempt))
    if attempt.mob:
        if min(attempt.dice, size) < 1:
            raise Refused("This mob has no dice left.", "mobs")
        return Pool(min(size, MOB_CAP), None, None, False)
    most_actions = min(_with_bonus(attempt), CAP) // 2
    if attempt.actions > max(most_actions, 1):
        allowed = "one action" if most_actions <= 1 else f"{most_actions} actions"
        raise Refused(f"This pool can make sets for {allowed} at most.", "actions")
    if size < 2:
        raise Refused("Fewer than two dice can make no set.", "pool")
    size = min(size, CAP)
    kept: Kept | None = None
    if _keeps_special(attempt):
        kept = attempt.special
    elif attempt.called_shot:
        kept = "called"
    fixed = attempt.face if kept in ("expert", "called") else None
    return Pool(size - (kept is not None), kept, fixed, size < 2 * attempt.actions)


def ignoring_penalties(attempt: Attempt) -> Attempt:
    """The attempt with Ignore penalties bought, unless the point would buy nothing."""
    if attempt.mob:
        raise Refused("A mob has no Will.", "mobs")
    lifted = attempt.but(ignore_penalties=True)
    if not any(line.lifted for line in modifiers(lifted)):
        raise Refused("No penalty to ignore.", "ignore-penalties")
    plain = attempt.but(ignore_penalties=False)
    if attempt.dice + total(modifiers(plain)) >= CAP and pool(plain) == pool(lifted):
        raise Refused("Dice above ten absorb the penalty.", "ignore-penalties")
    pool(lifted)
    return lifted


def as_called(attempt: Attempt, size: int) -> Attempt:
    """For sets called aloud: that many plain dice, for the same actions and Difficulty."""
    actions = attempt.actions
    return Attempt(
        dice=CAP + actions - 1, penalty=CAP - size, actions=actions, difficulty=difficulty(attempt)
    )


def _lines(attempt: Attempt) -> list[Modifier]:
    """All but the called shot, whose cost depends on these."""
    dice = {
        "bonus": attempt.bonus,
        "for Passions": attempt.passions,
        "penalty": -attempt.penalty,
        "dazed": -1 if attempt.dazed else 0,
        "for more actions": 1 - attempt.actions,
    }
    labels = ("bonus", "penalty") if attempt.mob else dice
    return [
        *(line for line in attempt.named if line.dice or line.difficulty),
        *(Modifier(label, dice[label]) for label in labels if dice[label]),
    ]


def _with_bonus(attempt: Attempt) -> int:
    return attempt.dice + sum(line.dice for line in _lines(attempt) if line.dice > 0)


def _keeps_special(attempt: Attempt) -> bool:
    """Penalties take the dice above ten first, and then the special die."""
    if attempt.special is None:
        return False
    lost = -sum(line.dice for line in _lines(attempt) if line.dice < 0)
    return attempt.ignore_penalties or lost <= max(_with_bonus(attempt) - CAP, 0)
