"""A roll as the player sets it up."""

from typing import Annotated

from pydantic import Field

from unshakable.app.saved import Id
from unshakable.app.setup import BaseSetup, PlainDice
from unshakable.core.d10 import MOST_DICE
from unshakable.core.frozen import LINE_LIMIT, Frozen, Line, Name
from unshakable.core.words import clip, count, sums
from unshakable.games.scarterra.rules.pool import (
    USUAL_DIFFICULTY,
    Attempt,
    Difficulty,
    Kind,
    Specialty,
    base_dice,
    harder_for_listless,
    modifiers,
    pool,
)
from unshakable.games.scarterra.rules.result import COMPLETE
from unshakable.games.scarterra.rules.state import State
from unshakable.games.scarterra.rules.traits import FOR_FATIGUE, Attribute, Traits

KINDS: dict[Kind, str] = {
    "action": "Action",
    "spell": "Spell",
    "reflexive": "Reflexive",
    "willpower": "Willpower",
    "fatigue": "Fatigue check",
}


class Setup(BaseSetup):
    """`needed` is only for the odds."""

    kind: Kind = "action"
    attribute: Attribute | None = None
    ability: Name = ""
    dice: PlainDice = 5
    difficulty: Difficulty = USUAL_DIFFICULTY
    specialty: bool = False
    lengthy: bool = False
    needed: Annotated[int, Field(ge=1, le=MOST_DICE)] = COMPLETE

    @property
    def by_traits(self) -> bool:
        return bool(self.attribute or self.ability or self.kind in ("willpower", "fatigue"))

    @property
    def title(self) -> str:
        lead = KINDS[self.kind] if self.kind in ("willpower", "fatigue") else ""
        traits = " + ".join(filter(None, (lead, self.attribute, self.ability)))
        name = traits or count(self.dice, "die", "dice")
        if self.kind in ("spell", "reflexive"):
            name = f"{name} ({self.kind})"
        return clip(self.name or name, LINE_LIMIT)


class Call(Frozen):
    """The GM asks for a roll."""

    id: Id
    setup: Setup
    reason: Line = ""


def attempt(setup: Setup, traits: Traits | None, specialty: Specialty) -> Attempt:
    """With no sheet there is no rating or fatigue to go by, so the player gives the dice."""
    kind, dice = setup.kind, setup.dice
    if traits is None:
        kind = "reflexive" if kind in ("willpower", "fatigue") else kind
    elif kind == "fatigue":
        dice = traits.attribute(FOR_FATIGUE)
    elif setup.by_traits:
        dice = traits.pool(setup.attribute, setup.ability)
    applies = specialty if setup.specialty else None
    return Attempt(kind, dice, setup.difficulty, setup.bonus, setup.penalty, applies, setup.lengthy)


def with_kind(setup: Setup, kind: Kind) -> Setup:
    """Willpower and Fatigue checks bring their own dice, so other traits are let go."""
    if kind in ("willpower", "fatigue") or setup.kind in ("willpower", "fatigue"):
        return Setup(kind=kind, dice=setup.dice, difficulty=setup.difficulty)
    return setup.changing("kind", kind)


def pool_line(state: State, attempt: Attempt) -> str:
    """Where the dice come from, with every modifier named."""
    dice, start = pool(state, attempt), base_dice(state, attempt)
    line = count(dice.dice, "die", "dice")
    if (changes := modifiers(state, attempt)) or start != dice.dice:
        line = f"{start}{sums(changes)} = {line}"
    listless = " (+1, listless)" * harder_for_listless(state, attempt)
    return f"{line} at {dice.difficulty}{listless}{', tens twice' * dice.double_tens}"
