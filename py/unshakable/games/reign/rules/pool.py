"""From what a character attempts to the dice that are thrown."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from unshakable.core.d10 import Face, Modifier, total
from unshakable.core.frozen import Frozen
from unshakable.core.refusal import Refused

CAP = 10
MOST_ACTIONS = CAP // 2

Special = Literal["expert", "master"]
Kept = Literal["expert", "master", "called"]
Dice = Annotated[int, Field(ge=0, le=30)]


class Attempt(Frozen):
    """`dice` includes the special die. `face` is that of an Expert Die or a called shot."""

    dice: Dice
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


class Pool(NamedTuple):
    thrown: int
    kept: Kept | None
    fixed: int | None
    too_few_for_every_action: bool

    @property
    def size(self) -> int:
        return self.thrown + (self.kept is not None)


def modifiers(attempt: Attempt) -> tuple[Modifier, ...]:
    """Every die gained or lost before the cap of ten."""
    lines = [
        Modifier("bonus", attempt.bonus),
        Modifier("for Passions", attempt.passions),
        Modifier("penalty", -attempt.penalty),
        Modifier("dazed", -attempt.dazed),
        Modifier("for more actions", 1 - attempt.actions),
    ]
    if attempt.called_shot and not _keeps_special(attempt):
        lines.append(Modifier("called shot", -1))
    return tuple(
        line._replace(lifted=attempt.ignore_penalties and line.dice < 0)
        for line in lines
        if line.dice
    )


def pool(attempt: Attempt) -> Pool:
    most_actions = min(_with_bonus(attempt), CAP) // 2
    if attempt.actions > max(most_actions, 1):
        allowed = "one action" if most_actions <= 1 else f"{most_actions} actions"
        raise Refused(f"This pool can make sets for {allowed} at most.", "actions")
    size = min(attempt.dice + total(modifiers(attempt)), CAP)
    if size < 2:
        raise Refused("Fewer than two dice can make no set.", "pool")
    kept: Kept | None = None
    if _keeps_special(attempt):
        kept = attempt.special
    elif attempt.called_shot:
        kept = "called"
    fixed = attempt.face if kept in ("expert", "called") else None
    return Pool(size - (kept is not None), kept, fixed, size < 2 * attempt.actions)


def ignoring_penalties(attempt: Attempt) -> Attempt:
    """The attempt with Ignore penalties bought, unless the point would buy nothing."""
    lifted = attempt.but(ignore_penalties=True)
    if not any(line.lifted for line in modifiers(lifted)):
        raise Refused("No penalty to ignore.", "ignore-penalties")
    plain = attempt.but(ignore_penalties=False)
    if attempt.dice + total(modifiers(plain)) >= CAP and pool(plain) == pool(lifted):
        raise Refused("Dice above ten absorb the penalty.", "ignore-penalties")
    pool(lifted)
    return lifted


def _with_bonus(attempt: Attempt) -> int:
    return attempt.dice + attempt.bonus + max(attempt.passions, 0)


def _keeps_special(attempt: Attempt) -> bool:
    """Penalties take the dice above ten first, and then the special die."""
    lost = attempt.penalty + max(-attempt.passions, 0) + attempt.dazed + attempt.actions - 1
    shielded = attempt.ignore_penalties or lost <= max(_with_bonus(attempt) - CAP, 0)
    return attempt.special is not None and shielded
