"""A Scarterra roll as it is kept and shared."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from unshakable.app.stamp import Source, Stamp
from unshakable.core.d10 import Throw
from unshakable.core.words import count
from unshakable.games.scarterra.rules.pool import Pool
from unshakable.games.scarterra.rules.result import Result, resisted
from unshakable.games.scarterra.rules.roll import read

MOST_SUCCESSES = 41


class Rolled(Stamp):
    pool: Pool
    faces: Throw | None = None
    pain_ignored: bool = False
    rescued: bool = False

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if self.faces is not None and self.waiting_for:
            raise ValueError("a Scarterra roll is thrown once")
        if self.faces is not None:
            read(self.pool, self.faces)
        if self.rescued and (self.pool.kind != "fatigue" or self.result.successes):
            raise ValueError("only a failed Fatigue check is rescued")
        return self

    @property
    def throws(self) -> tuple[tuple[int, ...], ...]:
        return () if self.faces is None else (self.faces,)

    @property
    def dice_to_throw(self) -> int:
        return self.pool.dice

    @property
    def result(self) -> Result:
        return Result(0) if self.faces is None else read(self.pool, self.faces)

    def thrown(self, faces: tuple[int, ...], source: Source) -> Self:
        read(self.pool, faces)
        return self.but(faces=faces, sources=(source,), waiting_for="")


class Shown(Rolled):
    """A roll with its opposition: successes tapped in, or the `other` roll from a link.

    `resisting` means that the other is the one acting, and this roll stands against it.
    """

    resisted_by: Annotated[int, Field(ge=0, le=MOST_SUCCESSES)] | None = None
    other: Rolled | None = None
    resisting: bool = False

    @property
    def answered(self) -> bool:
        return self.other is not None or self.resisted_by is not None

    @property
    def alone(self) -> Rolled:
        return Rolled(**{name: getattr(self, name) for name in Rolled.model_fields})


def successes(number: int) -> str:
    return count(number, "success", "successes")


def plain_verdict(rolled: Rolled) -> tuple[str, str]:
    """The headline and its gloss."""
    result = rolled.result
    if rolled.rescued:
        return ("Failure", "botch averted") if result.botch else ("Passed", "by Willpower")
    if result.successes:
        return successes(result.successes), result.tier
    return "Botch" if result.botch else "Failure", ""


def verdict(shown: Shown) -> tuple[str, str]:
    """Frozen in links, which are checked against it: reword it only with a new version."""
    if not shown.answered:
        return plain_verdict(shown)
    theirs = shown.other.result if shown.other else Result(shown.resisted_by or 0)
    acting, against = (theirs, shown.result) if shown.resisting else (shown.result, theirs)
    actor = (shown.other.who if shown.resisting and shown.other else shown.who) or "The actor"
    net, sums = resisted(acting, against.successes), f"{acting.successes} − {against.successes}"
    if net.successes:
        return f"{actor} wins by {net.successes}", f"{sums}, {net.tier}"
    if acting.successes:
        return f"{actor} is resisted", sums
    return f"{actor} {'botches' if acting.botch else 'fails'}", ""


def in_words(parts: tuple[str, str]) -> str:
    return f"{parts[0]} ({parts[1]})" if parts[1] else parts[0]


def pool_words(rolled: Rolled) -> str:
    pool = rolled.pool
    specialty = {None: "", "die": ", one for a specialty", "tens": ", tens count twice"}
    dice = count(pool.dice, "die", "dice")
    return f"{dice} at difficulty {pool.difficulty}{specialty[pool.specialty]}"


def spends(rolled: Rolled) -> list[str]:
    paid = {
        "Automatic success": rolled.pool.bought,
        "Ignore pain": rolled.pain_ignored,
        "a point after the Fatigue check": rolled.rescued,
    }
    return [name for name, was in paid.items() if was]
