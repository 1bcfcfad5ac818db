"""From what a character attempts to the dice that are thrown."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from unshakable.core.d10 import MOST_DICE, Modifier, total
from unshakable.core.frozen import Frozen
from unshakable.core.refusal import Refused
from unshakable.games.scarterra.rules.fatigue import check_difficulty, dice_lost
from unshakable.games.scarterra.rules.state import State, must_be_present, must_have_score

Kind = Literal["action", "spell", "reflexive", "willpower", "fatigue"]
Specialty = Literal["die", "tens"]
Difficulty = Annotated[int, Field(ge=2, le=10)]

USUAL_DIFFICULTY = 6
# An action or a spell can be left undone. The other kinds are forced on the character.
CHOSEN = ("action", "spell")


class Attempt(NamedTuple):
    """For a Willpower roll, `dice` is the paired trait's. `specialty` is set if one applies."""

    kind: Kind
    dice: int
    difficulty: int = USUAL_DIFFICULTY
    bonus: int = 0
    penalty: int = 0
    specialty: Specialty | None = None
    lengthy: bool = False


class Pool(Frozen):
    """All that is settled before the throw."""

    kind: Kind = "action"
    dice: Annotated[int, Field(ge=0, le=MOST_DICE)]
    difficulty: Difficulty = USUAL_DIFFICULTY
    specialty: Specialty | None = None
    bought: bool = False

    @property
    def double_tens(self) -> bool:
        return self.specialty == "tens"


def base_dice(state: State, attempt: Attempt) -> int:
    """Willpower rolls the full rating, however few points are left."""
    return attempt.dice + ((state.rating or 0) if attempt.kind == "willpower" else 0)


def modifiers(state: State, attempt: Attempt) -> tuple[Modifier, ...]:
    wounds = state.health.dice_lost if attempt.kind in CHOSEN else 0
    fatigue = dice_lost(state) if attempt.kind != "willpower" else 0
    lines = (
        Modifier("specialty", int(attempt.specialty == "die")),
        Modifier("bonus", attempt.bonus),
        Modifier("penalty", -attempt.penalty),
        Modifier("wounds", -wounds, state.pain_ignored),
        Modifier("fatigue", -fatigue, state.pain_ignored),
    )
    return tuple(line for line in lines if line.dice)


def harder_for_listless(state: State, attempt: Attempt) -> bool:
    return state.listless and attempt.kind == "action"


def pool(state: State, attempt: Attempt) -> Pool:
    must_be_present(state)
    if state.down and attempt.kind != "reflexive":
        raise Refused(f"{state.down}: reflexive rolls only.", "health")
    if attempt.kind == "willpower":
        must_have_score(state)
    if attempt.kind == "spell" and state.listless:
        raise Refused("Listless: no spell can be cast.", "listless")
    dice = base_dice(state, attempt) + total(modifiers(state, attempt))
    if dice < 1 and attempt.kind in CHOSEN:
        raise Refused("No dice left.", "no-dice")
    difficulty = check_difficulty(state) if attempt.kind == "fatigue" else attempt.difficulty
    return Pool(
        kind=attempt.kind,
        dice=min(max(dice, 0), MOST_DICE),
        difficulty=min(max(difficulty + harder_for_listless(state, attempt), 2), 10),
        specialty=attempt.specialty,
    )
