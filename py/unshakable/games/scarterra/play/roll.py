"""A Scarterra roll as it is kept and shared."""

from typing import Annotated, NamedTuple, Self, final

from pydantic import Field, model_validator
from typing_extensions import override

from unshakable.core.d10 import Modifier, Throw
from unshakable.core.frozen import Id
from unshakable.core.ledger import Spend
from unshakable.core.roll import Faces, Roll, Source, Verdict
from unshakable.core.words import count
from unshakable.games.scarterra.play.setup import pool_line
from unshakable.games.scarterra.rules import fatigue
from unshakable.games.scarterra.rules.attack import Step, step_result
from unshakable.games.scarterra.rules.health import Damage
from unshakable.games.scarterra.rules.pool import Pool
from unshakable.games.scarterra.rules.result import Result
from unshakable.games.scarterra.rules.state import DROPPED, State

MOST_SUCCESSES = 41

SPENDS = {
    "success": "Automatic success",
    "pain": "Ignore pain",
    "rescue": "Push on, after a Fatigue check",
}


class Harm(NamedTuple):
    """The damage dice that a hit starts with, and the kind of wound that they deal.

    As the attack was thrown, its target could defend and could soak, or could not.
    """

    base: Annotated[int, Field(ge=0, le=40)]
    damage: Damage
    defended: bool = True
    soaked: bool = True


@final
class ScarterraRoll(Roll):
    """`start` and `lines` are the sum that gave its pool. Of one called aloud, only the successes
    are `said`.

    In a fight it is one `step` of an attack. The attack is `against` a seat, and each later step
    against the roll before it. A defence that was `declined` has no dice. An attack on another
    phone has its damage dice thrown `ahead`, and they are shown only once they are due. A defence
    says whether its roller `soaks`, if the attacker's phone had their armour wrong.

    A Fatigue check knows how `tired` its roller already was.
    """

    pool: Pool
    dice: Throw | None = None
    start: Annotated[int, Field(ge=0, le=99)] | None = None
    lines: Annotated[tuple[Modifier, ...], Field(max_length=20)] = ()
    step: Step | None = None
    against: Id | None = None
    blow: Harm | None = None
    soaks: bool | None = None
    ahead: Throw | None = None
    said: Annotated[int, Field(ge=0, le=MOST_SUCCESSES)] | None = None
    declined: bool = False
    attacks: bool = False
    pain_ignored: bool = False
    rescued: bool = False
    tired: Annotated[int, Field(ge=0, lt=DROPPED)] = 0

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if self.dice is not None and self.waiting_for:
            raise ValueError("a Scarterra roll is thrown once")
        failed = not self.result.successes and self.dice is not None
        if self.rescued and not (self.pool.kind == "fatigue" and failed):
            raise ValueError("only a failed Fatigue check is rescued")
        return self

    @property
    @override
    def is_a_throw(self) -> bool:
        return not self.declined

    @property
    def throws(self) -> tuple[Faces, ...]:
        return () if self.dice is None else (self.faces,)

    @property
    def faces(self) -> Faces:
        return self.dice or ()

    @property
    def dice_to_throw(self) -> int:
        return self.pool.dice

    @property
    def result(self) -> Result:
        if self.dice is None:
            return Result(0)
        read = step_result(self.step or "attack", self.pool, self.faces)
        return read if self.said is None else Result(self.said)

    @property
    def spends(self) -> tuple[Spend, ...]:
        paid = {"success": self.pool.bought, "rescue": self.rescued}
        return tuple(Spend(what) for what in paid if paid[what])

    @property
    def verdict(self) -> Verdict:
        result = self.result
        if self.rescued:
            if result.botch:
                return Verdict("Failure", "botch averted", "bad")
            return Verdict("Passed", "by Willpower", "good")
        if result.successes:
            return self.unless_opposed(Verdict(successes(result.successes), result.tier, "good"))
        return Verdict(
            "No defence" if self.declined else "Botch" if result.botch else "Failure", "", "bad"
        )

    @property
    @override
    def upshot(self) -> str:
        if self.pool.kind != "fatigue" or not self.has_landed:
            return ""
        after = fatigue.after_check(State(fatigue=self.tired), self.result)
        lost = after.fatigue_if_rescued if self.rescued else after.fatigue
        return "collapses" if lost == DROPPED else f"is at −{lost}d" if lost else "is fresh"

    @property
    def figures(self) -> frozenset[str]:
        return frozenset({str(self.result.successes)})

    @property
    def pool_line(self) -> str:
        if self.said is not None or self.declined:
            return ""
        return pool_line(
            self.pool.dice if self.start is None else self.start, self.lines, self.pool
        )

    @property
    def spent_on(self) -> list[str]:
        on = f" for the {self.step}" if self.step else ""
        return [SPENDS[each.what] + on for each in self.spends]

    @property
    def spent_line(self) -> str:
        spent = [*self.spent_on, *([SPENDS["pain"]] if self.pain_ignored else [])]
        return f"Willpower spent: {', '.join(spent)}" if spent else ""

    @override
    def in_order(self, faces: Faces) -> str:
        return f"{self.step or ''} {super().in_order(faces)}".strip()

    @property
    @override
    def logged(self) -> tuple[str, str]:
        what = self.what + (f", difficulty {self.pool.difficulty}" if self.pool_line else "")
        if self.rescued or not (tier := self.result.tier):
            return what, str(self.verdict)
        return what, f"{self.verdict.headline}, {'an' if tier[0] == 'e' else 'a'} {tier} success"

    def changed_by(self, spend: Spend) -> str:
        pool = self.pool.but(bought=self.pool.bought and spend.what != "success")
        said = self.said and self.said - 1
        unpaid = self.but(pool=pool, rescued=False, said=said)
        return f"{unpaid.verdict.headline} became {self.verdict.headline}"

    @property
    def is_combat(self) -> bool:
        return self.attacks

    def thrown(self, faces: Faces, source: Source) -> Self:
        step_result("attack", self.pool, faces)
        return self.but(dice=faces, sources=(source,), waiting_for=None)


def successes(number: int) -> str:
    return count(number, "success", "successes")
