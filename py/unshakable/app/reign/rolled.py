"""A REIGN roll as it is kept and shared."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field

from unshakable.app.stamp import Source, Stamp
from unshakable.core.d10 import Face, Throw
from unshakable.core.refusal import Refused
from unshakable.games.reign.rules import roll as rules
from unshakable.games.reign.rules.giving import give
from unshakable.games.reign.rules.pool import CAP, pool
from unshakable.games.reign.rules.round import Ties
from unshakable.games.reign.rules.sets import Set, passing, sets_in
from unshakable.games.reign.rules.will import Kind
from unshakable.games.reign.rules.wounds import Weapon

Spend = Literal["ignore", "reroll", "spoil"]
SPENDS: dict[Spend, str] = {"ignore": "Ignore penalties", "reroll": "Reroll", "spoil": "Spoil"}
KEPT = {"expert": "Expert Die", "master": "Master Die", "called": "called shot"}


class Paid(NamedTuple):
    spend: Spend
    passion: Kind

    def __str__(self) -> str:
        return f"{SPENDS[self.spend]} ({self.passion.title()})"


Payments = Annotated[tuple[Paid, ...], Field(max_length=2)]


class Rolled(Stamp):
    """The weapon and the table options travel with the roll, for whoever answers it."""

    roll: rules.Roll
    paid: Payments = ()
    weapon: Weapon | None = None
    ties: Ties = "together"

    @property
    def throws(self) -> tuple[tuple[int, ...], ...]:
        return self.roll.throws

    @property
    def dice_to_throw(self) -> int:
        return pool(self.roll.attempt).thrown

    @property
    def sets(self) -> tuple[Set, ...]:
        return rules.good_sets(self.roll)

    def thrown(self, faces: tuple[int, ...], source: Source) -> Self:
        roll = rules.throw(self.roll, faces)
        return self.but(roll=roll, sources=(*self.sources, source), waiting_for="")


class Typed(Stamp):
    """Real dice in a fight, as they lie, special die included. Waste dice may be left out."""

    faces: Annotated[tuple[Throw, ...], Field(max_length=2)] = ()
    difficulty: Face = 1
    paid: Payments = ()

    @property
    def throws(self) -> tuple[tuple[int, ...], ...]:
        return self.faces

    @property
    def sets(self) -> tuple[Set, ...]:
        return passing(sets_in(self.faces[-1]), self.difficulty) if self.faces else ()

    def thrown(self, faces: tuple[int, ...], source: Source) -> Self:
        if len(faces) > CAP:
            raise Refused(f"A pool has {CAP} dice at most.", "pool")
        return self.but(faces=(*self.faces, faces), sources=(*self.sources, source))


def verdict_parts(roll: rules.Roll) -> tuple[str, str]:
    """The headline and its gloss."""
    actions, done = roll.attempt.actions, rules.actions_done(roll)
    if not done:
        return "Too low" if sets_in(rules.faces(roll)) else "No set", "failure"
    sets = [rules.chosen_set(roll)]
    if actions > 1:
        given, spare = give(rules.good_sets(roll), ["other"] * actions, (), roll.split)
        sets = [*filter(None, given), *spare]
    return " ".join(
        map(str, sets)
    ), "success" if done == actions else f"{done} of {actions} actions"


def verdict(roll: rules.Roll) -> str:
    """Frozen in links, which are checked against it: reword it only with a new version."""
    return (" " if rules.succeeds(roll) else ", ").join(verdict_parts(roll))
