"""From what a character attempts to the dice that are thrown."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from unshakable.core.d10 import MOST_DICE, Modifier, Named, added_difficulty, total
from unshakable.core.frozen import Frozen
from unshakable.core.refusal import Refused
from unshakable.games.scarterra.rules.fatigue import check_difficulty, dice_lost
from unshakable.games.scarterra.rules.options import Specialty
from unshakable.games.scarterra.rules.state import MERITS, State, must_be_present, must_have_score

RollKind = Literal["action", "spell", "reflexive", "willpower", "fatigue"]
Difficulty = Annotated[int, Field(ge=2, le=10)]

USUAL_DIFFICULTY = 6
# An action or a spell can be left undone. The other kinds are forced on the character.
CHOSEN = ("action", "spell")


class Attempt(NamedTuple):
    """For a Willpower roll, `dice` is the paired trait's. `specialty` is set if one applies.

    `keeping_code` marks a Willpower roll made to keep a Code of Honor.
    """

    kind: RollKind
    dice: int
    difficulty: int = USUAL_DIFFICULTY
    bonus: int = 0
    penalty: int = 0
    specialty: Specialty | None = None
    lengthy: bool = False
    named: Named = ()
    keeping_code: bool = False


class Pool(Frozen):
    """All that is settled before the throw."""

    kind: RollKind = "action"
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
    code = attempt.keeping_code and attempt.kind == "willpower" and "code of honor" in state.merits
    lines = (
        *(line._replace(lifted=False) for line in attempt.named),
        Modifier(MERITS["code of honor"], 0, difficulty=-code),
        Modifier("specialty", int(attempt.specialty == "die")),
        Modifier("bonus", attempt.bonus),
        Modifier("penalty", -attempt.penalty),
        Modifier("wounds", -wounds, state.wounds_lifted),
        Modifier("fatigue", -fatigue, state.pain_ignored),
    )
    return tuple(line for line in lines if line.dice or line.difficulty)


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
    lines = modifiers(state, attempt)
    dice = base_dice(state, attempt) + total(lines)
    if dice < 1 and attempt.kind in CHOSEN:
        raise Refused("No dice left.", "no-dice")
    difficulty = check_difficulty(state) if attempt.kind == "fatigue" else attempt.difficulty
    difficulty += added_difficulty(lines) + harder_for_listless(state, attempt)
    return Pool(
        kind=attempt.kind,
        dice=min(max(dice, 0), MOST_DICE),
        difficulty=min(max(difficulty, 2), 10),
        specialty=attempt.specialty,
    )
