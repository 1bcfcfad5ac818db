"""A REIGN roll as the player sets it up."""

from itertools import zip_longest
from typing import Annotated, ClassVar, Self, final

from pydantic import Field
from typing_extensions import override

from unshakable.core.d10 import Face
from unshakable.core.frozen import LINE_LIMIT, Name
from unshakable.core.setup import PlainDice, Setup
from unshakable.core.words import clip, harder, sums
from unshakable.games.reign.rules.actions import ActionKind
from unshakable.games.reign.rules.pool import (
    MOST_ACTIONS,
    Attempt,
    Special,
    difficulty,
    modifiers,
    pool,
)
from unshakable.games.reign.rules.sets import Measure
from unshakable.games.reign.rules.traits import Stat, Traits, action_of, smallest
from unshakable.games.reign.rules.will import PASSIONS, PassionKind

SPECIAL_SIGNS = {None: "", "expert": "+ED", "master": "+MD"}

_Passions = Annotated[tuple[PassionKind, ...], Field(max_length=3)]


@final
class ReignSetup(Setup):
    """`special` goes with `dice`, and is one more. `others` are the Skills of the actions after
    the first, each with its own Stat unless `other_stats` gives one. `meant_as` is what the player
    said the roll is, in place of its Skill's usual use. `measure` decides any race that it starts.
    """

    dice: PlainDice = 4
    stat: Stat | None = None
    skill: Name = ""
    special: Special | None = None
    serves: _Passions = ()
    against: _Passions = ()
    actions: Annotated[int, Field(ge=1, le=MOST_ACTIONS)] = 1
    others: Annotated[tuple[Name, ...], Field(max_length=MOST_ACTIONS - 1)] = ()
    other_stats: Annotated[tuple[Stat | None, ...], Field(max_length=MOST_ACTIONS - 1)] = ()
    called_shot: bool = False
    face: Face = 10
    difficulty: Face = 1
    meant_as: ActionKind | None = None
    measure: Measure = "width"

    LIT: ClassVar[tuple[str, ...]] = ("stat", "skill")

    @property
    def traits(self) -> tuple[str, ...]:
        first = tuple(filter(None, (self.stat, self.skill)))
        return first and (*first, *filter(None, self.others[: self.actions - 1]))

    @property
    def kinds(self) -> tuple[ActionKind, ...]:
        """What each action is. Nothing is known of plain dice, unless the player says."""
        first = self.meant_as or (action_of(self.skill) if self.traits else None)
        others = [*self.others, *[""] * MOST_ACTIONS][: self.actions - 1]
        return (first, *(action_of(each) if each else first for each in others)) if first else ()

    @property
    def title(self) -> str:
        first = " + ".join(filter(None, (self.stat, self.skill)))
        others = (each for each in self.others[: self.actions - 1] if each and each != self.skill)
        traits = first and " and ".join([first, *dict.fromkeys(others)])
        return clip(self.name or traits or pool_name(*base_pool(self, None)), LINE_LIMIT)

    @property
    @override
    def set_apart(self) -> dict[str, str]:
        found: dict[str, str] = {kind: f"for {kind}" for kind in self.serves}
        found |= {kind: f"against {kind}" for kind in self.against}
        found |= {
            "difficulty": f"Difficulty {self.difficulty}" if self.difficulty > 1 else "",
            "actions": f"{self.actions} actions" if self.actions > 1 else "",
            "called_shot": f"called {self.face}" if self.called_shot else "",
            "meant_as": self.meant_as or "",
            "measure": "highest wins" if self.measure == "height" else "",
        }
        return super().set_apart | {field: words for field, words in found.items() if words}

    @property
    @override
    def shortcut_key(self) -> tuple[object, ...]:
        return *super().shortcut_key, self.face

    @override
    def changing(self, field: str, value: object) -> Self:
        """A Passion is a field too: 1 if the action serves it, and -1 if it goes against it."""
        if field == "actions":
            changed = super().changing(field, value)
            return changed.but(others=changed.others[: changed.actions - 1])
        if field not in PASSIONS:
            return super().changing(field, value)
        serves, against = ({*side} - {field} for side in (self.serves, self.against))
        changed = super().changing("serves", sorted(serves | {field} if value == 1 else serves))
        return changed.but(against=sorted(against | {field} if value == -1 else against))


def base_pool(setup: ReignSetup, traits: Traits | None) -> tuple[int, Special | None]:
    if traits is None or not setup.traits:
        return setup.dice + bool(setup.special), setup.special
    others = zip_longest(setup.others[: setup.actions - 1], setup.other_stats)
    pools = [traits.pool(stat or traits.home(skill), skill) for skill, stat in others if skill]
    return smallest([traits.pool(setup.stat, setup.skill), *pools])


def pool_name(dice: int, special: Special | None) -> str:
    return f"{dice - bool(special)}d{SPECIAL_SIGNS[special]}"


def thrown_name(attempt: Attempt) -> str:
    dice = pool(attempt)
    return pool_name(dice.size, dice.kept if dice.kept != "called" else None)


def pool_line(attempt: Attempt) -> str:
    start = pool_name(attempt.dice, attempt.special)
    end = thrown_name(attempt)
    lines = modifiers(attempt)
    line = f"{start}{sums(lines)} = {end}" if sums(lines) or start != end else start
    hard = difficulty(attempt) > 1 or harder(lines)
    return line + (f", Difficulty {difficulty(attempt)}{harder(lines)}" if hard else "")
