"""A REIGN roll as it is kept and shared."""

from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, Self, final

from pydantic import Field
from typing_extensions import override

from unshakable.core.d10 import MOST_DICE
from unshakable.core.frozen import Id, Name
from unshakable.core.ledger import Spend
from unshakable.core.refusal import why_not
from unshakable.core.roll import Faces, Roll, Source, Verdict
from unshakable.games.reign.play.setup import pool_line, thrown_name
from unshakable.games.reign.rules import roll as rules
from unshakable.games.reign.rules.actions import ActionKind, give
from unshakable.games.reign.rules.options import Ties
from unshakable.games.reign.rules.pool import Attempt, difficulty, pool
from unshakable.games.reign.rules.sets import Measure, Set
from unshakable.games.reign.rules.will import PassionKind
from unshakable.games.reign.rules.wounds import Armour, Location, Weapon

# A mob has one attack for each fighter that it spreads its sets over.
_MOST_AIMS = 24

SPENDS = {"ignore": "Ignore penalties", "reroll": "Reroll", "spoil": "Spoil"}


class Paid(NamedTuple):
    """The slot is blank for a player whose Will is on another phone."""

    what: Literal["ignore", "reroll"]
    slot: PassionKind | Literal[""]


class Gear(NamedTuple):
    """What a fighter holds and wears."""

    weapon: Weapon | None
    armour: Armour


class Rest(NamedTuple):
    """Of a daily roll: the place that it heals `first`, and the Shock that it has `removed`."""

    first: Location | None
    removed: dict[Location, Annotated[int, Field(ge=0, le=MOST_DICE)]]


@final
class ReignRoll(Roll):
    """It keeps all that it was thrown for: the `kinds` of its actions, their `targets`, and its
    roller's `gear`. Plain dice have no kinds, and `wishes` say which set goes to which action.

    Of one called `aloud` only the sets are known, and `called_from` is the pool that made them.
    """

    dice: rules.Roll
    kinds: Annotated[tuple[ActionKind, ...], Field(max_length=_MOST_AIMS)] = ()
    targets: Annotated[tuple[Id | None, ...], Field(max_length=_MOST_AIMS)] = ()
    wishes: Annotated[tuple[Set | None, ...], Field(max_length=_MOST_AIMS)] = ()
    gear: Gear | None = None
    called_from: Attempt | None = None
    paid: Annotated[tuple[Paid, ...], Field(max_length=2)] = ()
    claims: Annotated[tuple[Name, ...], Field(max_length=3)] = ()
    aloud: bool = False
    ties: Ties = "together"
    measure: Measure = "width"
    rest: Rest | None = None

    @property
    def throws(self) -> tuple[Faces, ...]:
        return self.dice.throws

    @property
    def faces(self) -> Faces:
        return rules.faces(self.dice)

    @property
    def dice_to_throw(self) -> int:
        return pool(self.dice.attempt).thrown

    @property
    def spends(self) -> tuple[Spend, ...]:
        return tuple(Spend(*each) for each in self.paid)

    @property
    def verdict(self) -> Verdict:
        return self.unless_opposed(verdict(self.dice))

    @property
    def figures(self) -> frozenset[str]:
        sets = rules.good_sets(self.dice)
        parts = (f"{n}×{each.height}" for each in sets for n in range(2, each.width + 1))
        counts = (rules.actions_done(self.dice), self.dice.attempt.actions)
        return frozenset((*parts, *map(str, counts)))

    @property
    def pool_line(self) -> str:
        highest = ", highest set wins" if self.measure == "height" else ""
        return "" if self.aloud else pool_line(self.dice.attempt) + highest

    @property
    def spent_on(self) -> list[str]:
        return [SPENDS[what] + (f" ({slot.title()})" if slot else "") for what, slot in self.paid]

    @property
    def spent_line(self) -> str:
        return f"Will spent: {', '.join(self.spent_on)}" if self.paid else ""

    @property
    @override
    def claimed(self) -> str:
        return "; ".join(self.claims)

    @property
    @override
    def logged(self) -> tuple[str, str]:
        least = difficulty(self.dice.attempt)
        return self.what + (f", Difficulty {least}" if least > 1 else ""), str(self.verdict)

    def changed_by(self, spend: Spend) -> str:
        first = self.dice.but(throws=self.dice.throws[:1], master=None, chosen=None)
        if spend.what == "reroll":
            return f"{verdict(first).headline} became {self.verdict.headline}"
        if self.aloud and not self.called_from:
            return "no dice were lost"
        lifted = self.called_from or self.dice.attempt
        plain = lifted.but(ignore_penalties=False)
        without = "no roll" if why_not(pool, plain) else thrown_name(plain)
        # More sets may yet be called.
        gave = "" if self.aloud else f" gave {verdict(first)}"
        return f"{thrown_name(lifted)} instead of {without}{gave}"

    @override
    def in_order(self, faces: Faces) -> str:
        """The sets come first."""
        return " ".join(map(str, sorted(faces, key=lambda face: (-faces.count(face), -face))))

    @property
    def is_combat(self) -> bool:
        return set(self.kinds) != {"other"}

    @override
    def aimed_as(self, earlier: Self) -> Self:
        return self.but(kinds=earlier.kinds, targets=earlier.targets, gear=earlier.gear)

    def thrown(self, faces: Faces, source: Source) -> Self:
        dice = rules.throw(self.dice, faces)
        return self.but(dice=dice, sources=(*self.sources, source), waiting_for=None)


@lru_cache(maxsize=16)
def verdict(dice: rules.Roll) -> Verdict:
    actions, done = dice.attempt.actions, rules.actions_done(dice)
    if not done:
        return Verdict("Too low" if rules.all_sets(dice) else "No set", "failure", "bad", "{}, {}")
    sets = rules.good_sets(dice) if dice.attempt.mob else [rules.chosen_set(dice)]
    if actions > 1:
        given, spare = give(rules.good_sets(dice), ["other"] * actions, (), dice.split)
        sets = [*filter(None, given), *spare]
    headline = " ".join(map(str, sets))
    if rules.succeeds(dice):
        return Verdict(headline, "success", "good", "{} {}")
    return Verdict(headline, f"{done} of {actions} actions", "", "{}, {}")
