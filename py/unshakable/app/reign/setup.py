"""A roll as the player sets it up."""

from typing import Annotated, Self

from pydantic import Field

from unshakable.app.saved import Id
from unshakable.app.setup import BaseSetup, PlainDice
from unshakable.core.d10 import Face
from unshakable.core.frozen import LINE_LIMIT, Frozen, Line, Name
from unshakable.core.words import clip, sums
from unshakable.games.reign.rules.pool import MOST_ACTIONS, Attempt, Special, modifiers, pool
from unshakable.games.reign.rules.traits import Stat, Traits, smallest
from unshakable.games.reign.rules.will import KINDS, Kind

Kinds = Annotated[tuple[Kind, ...], Field(max_length=3)]
SPECIAL_SIGNS = {None: "", "expert": "+ED", "master": "+MD"}


class Setup(BaseSetup):
    """`special` goes with `dice`, and is one more.

    `others` are the Skills of the actions after the first, where those differ from it.
    """

    stat: Stat | None = None
    skill: Name = ""
    dice: PlainDice = 4
    special: Special | None = None
    serves: Kinds = ()
    against: Kinds = ()
    actions: Annotated[int, Field(ge=1, le=MOST_ACTIONS)] = 1
    others: Annotated[tuple[Name, ...], Field(max_length=MOST_ACTIONS - 1)] = ()
    called_shot: bool = False
    face: Face = 10
    difficulty: Face = 1

    @property
    def by_traits(self) -> bool:
        return bool(self.stat or self.skill)

    def changing(self, field: str, value: object) -> Self:
        """A Passion is a field too: 1 if the action serves it, and -1 if it goes against it."""
        if field not in KINDS:
            return super().changing(field, value)
        serves, against = ({*side} - {field} for side in (self.serves, self.against))
        changed = super().changing("serves", sorted(serves | {field} if value == 1 else serves))
        return changed.but(against=sorted(against | {field} if value == -1 else against))

    @property
    def title(self) -> str:
        traits = " + ".join(filter(None, (self.stat, self.skill)))
        others = dict.fromkeys(each for each in self.others[: self.actions - 1] if each)
        traits = (
            " and ".join([traits, *(each for each in others if each != self.skill)])
            if traits
            else ""
        )
        return clip(self.name or traits or pool_name(*base_pool(self, None)), LINE_LIMIT)


class Call(Frozen):
    """The GM asks for a roll."""

    id: Id
    setup: Setup
    reason: Line = ""


def base_pool(setup: Setup, traits: Traits | None) -> tuple[int, Special | None]:
    if traits is None:
        return setup.dice + bool(setup.special), setup.special
    first = traits.pool(setup.stat, setup.skill) if setup.by_traits else base_pool(setup, None)
    others = [skill for skill in setup.others[: setup.actions - 1] if skill]
    return smallest([first, *(traits.pool(traits.home(skill), skill) for skill in others)])


def attempt(setup: Setup, traits: Traits | None, dazed: bool) -> Attempt:
    dice, special = base_pool(setup, traits)
    return Attempt(
        dice=dice,
        special=special,
        bonus=setup.bonus,
        penalty=setup.penalty,
        passions=len(setup.serves) - len(setup.against),
        dazed=dazed,
        actions=setup.actions,
        called_shot=setup.called_shot,
        face=setup.face,
        difficulty=setup.difficulty,
    )


def pool_name(dice: int, special: Special | None) -> str:
    return f"{dice - bool(special)}d{SPECIAL_SIGNS[special]}"


def thrown_name(attempt: Attempt) -> str:
    dice = pool(attempt)
    return pool_name(dice.size, dice.kept if dice.kept != "called" else None)


def pool_line(attempt: Attempt) -> str:
    start = pool_name(attempt.dice, attempt.special)
    end = thrown_name(attempt)
    changes = sums(modifiers(attempt))
    line = f"{start}{changes} = {end}" if changes or start != end else start
    return line + (f", Difficulty {attempt.difficulty}" if attempt.difficulty > 1 else "")
