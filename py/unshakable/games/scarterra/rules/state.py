"""How a character stands: Willpower, running effects, fatigue and health."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from unshakable.core.frozen import Frozen, Name
from unshakable.core.refusal import Refused
from unshakable.games.scarterra.rules.health import Health

RATING_NAMES = (
    "Coma",
    "Spineless",
    "Weak",
    "Unassertive",
    "Diffident",
    "Certain",
    "Confident",
    "Determined",
    "Controlled",
    "Iron-willed",
    "Unshakable",
)
# The number of failed Fatigue checks that knocks a character out.
DROPPED = 4
MOST_EFFECTS = 20
MOST_TALLY = 10**6
RESTRAINT_TURNS = 3

Merit = Literal["pain tolerance", "code of honor"]
MERITS: dict[Merit, str] = {"pain tolerance": "Pain Tolerance", "code of honor": "Code of Honor"}

Score = Annotated[int, Field(ge=0, le=10)]
Failures = Annotated[int, Field(ge=0, le=DROPPED)]
Tally = Annotated[int, Field(ge=0, le=MOST_TALLY)]


class Restraint(NamedTuple):
    impulse: Name
    turns: Annotated[int, Field(ge=1, le=RESTRAINT_TURNS)]


class State(Frozen):
    """A rating of None is no score at all, which is not 0.

    `pain_ignored` lasts the turn, and `pain_used` says that a roll has had the good of it.
    `wounds_ignored` lasts the scene, and comes of Pain Tolerance.
    `fatigue_if_rescued` is set just after a failed Fatigue check, while a point can still mend it.
    """

    rating: Score | None = None
    points: Score | None = None
    coma_days: Tally = 0
    scene: Tally = 1
    turn: Tally = 1
    spent_this_turn: bool = False
    pain_ignored: bool = False
    pain_used: bool = False
    wounds_ignored: bool = False
    suppressed: Annotated[tuple[Name, ...], Field(max_length=MOST_EFFECTS)] = ()
    restrained: Annotated[tuple[Restraint, ...], Field(max_length=RESTRAINT_TURNS)] = ()
    fatigue: Failures = 0
    checks: Tally = 0
    fatigue_if_rescued: Failures | None = None
    health: Health = Health()
    merits: Annotated[tuple[Merit, ...], Field(max_length=len(MERITS))] = ()

    @model_validator(mode="after")
    def _points_fit_the_rating(self) -> Self:
        if (self.rating is None) != (self.points is None):
            raise ValueError("points go with a rating")
        if (self.points or 0) > (self.rating or 0):
            raise ValueError("more points than the rating")
        return self

    def then(self, **changes: object) -> Self:
        """The next state. Any step ends the moment in which a failed check can be rescued."""
        return self.but(**{"fatigue_if_rescued": None, **changes})

    @property
    def in_coma(self) -> bool:
        return self.rating == 0

    @property
    def listless(self) -> bool:
        return self.points == 0 and not self.in_coma

    @property
    def wounds_lifted(self) -> bool:
        return self.pain_ignored or self.wounds_ignored

    @property
    def down(self) -> str | None:
        """Why the character makes only reflexive rolls, if that is so."""
        if self.health.incapacitated:
            return "Incapacitated"
        return "Unconscious" if self.fatigue == DROPPED else None


def one_more(tally: int) -> int:
    """A counter stops at its bound, so that no step fails for having been taken too often."""
    return min(tally + 1, MOST_TALLY)


def must_be_present(state: State) -> None:
    """Neither dead nor in a coma."""
    if state.health.dead:
        raise Refused("Dead.", "health")
    if state.in_coma:
        raise Refused("In a coma.", "coma")


def must_have_score(state: State) -> tuple[int, int]:
    """The rating and the points."""
    must_be_present(state)
    if state.rating is None or state.points is None:
        raise Refused("No Willpower score.", "no-score")
    return state.rating, state.points


def set_rating(state: State, rating: int | None) -> State:
    """Lowering cuts the points, and raising leaves them. A first score starts full."""
    if rating is not None and rating not in range(len(RATING_NAMES)):
        raise Refused("A rating runs from 0 to 10.", "points")
    points = rating if rating is None or state.points is None else min(state.points, rating)
    if state.in_coma and rating != 0:
        # Waking takes back a death that no wound caused.
        health = state.health.but(dead=state.health.dead and state.health.incapacitated)
        state = state.but(coma_days=0, health=health)
    return state.then(rating=rating, points=points)


def set_points(state: State, points: int) -> State:
    """Follow a ruling, or enter a character who has already played."""
    rating, _ = must_have_score(state)
    if not 0 <= points <= rating:
        raise Refused(f"Points run from 0 to the rating, {rating}.", "points")
    return state.then(points=points)
