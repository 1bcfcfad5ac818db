"""Sets: two or more dice that show the same face."""

from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from unshakable.core.d10 import Face

Measure = Literal["width", "height"]


class Set(NamedTuple):
    """Ordered as a fight orders them: by Width, then Height."""

    width: Annotated[int, Field(ge=2, le=10)]
    height: Face

    def __str__(self) -> str:
        return f"{self.width}×{self.height}"

    def less(self, dice: int) -> "Set | None":
        """What is left after losing dice. One die alone is no set."""
        return Set(self.width - dice, self.height) if self.width - dice >= 2 else None


def sets_in(faces: Iterable[int]) -> tuple[Set, ...]:
    """Widest first, then highest."""
    dice = list(faces)
    found = [Set(width, height) for height in set(dice) if (width := dice.count(height)) >= 2]
    return tuple(sorted(found, reverse=True))


def passing(sets: Iterable[Set], difficulty: int) -> tuple[Set, ...]:
    return tuple(each for each in sets if each.height >= difficulty)


def actions_served(width: int, split: bool) -> int:
    """How many actions this many equal dice can serve."""
    return width // 2 if split else int(width >= 2)


def rank(one: Set, measure: Measure) -> tuple[int, int]:
    """The other measure breaks a tie."""
    return (one.width, one.height) if measure == "width" else (one.height, one.width)
