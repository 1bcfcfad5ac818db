"""The one die that both games use."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta

from unshakable.core.errors import Malformed
from unshakable.core.frozen import Name

FACES = range(1, 11)
MOST_DICE = 20
MOST_NAMED = 8

Face = Annotated[int, Meta(ge=1, le=10)]
Throw = Annotated[str, Meta(pattern=rf"^[0-9]{{0,{MOST_DICE}}}\Z")]
"""Faces as they are stored and sent: as printed on the die, where 0 is ten."""


def digits(faces: Sequence[int]) -> str:
    if not all(face in FACES for face in faces):
        raise Malformed("A die shows a number from 1 to 10.")
    return "".join(str(face % 10) for face in faces)


@lru_cache(maxsize=256)
def from_digits(printed: str) -> tuple[int, ...]:
    return tuple(int(digit) or 10 for digit in printed)


class Modifier(NamedTuple):
    """A change to a roll, and why. `lifted` dice are shown but do not count."""

    label: Name
    dice: Annotated[int, Meta(ge=-MOST_DICE, le=MOST_DICE)]
    lifted: bool = False
    difficulty: Annotated[int, Meta(ge=-9, le=9)] = 0


Named = Annotated[tuple[Modifier, ...], Meta(max_length=MOST_NAMED)]
"""The modifiers from a sheet, such as One Eye, that apply to one roll."""


def total(modifiers: tuple[Modifier, ...]) -> int:
    return sum(modifier.dice for modifier in modifiers if not modifier.lifted)


def added_difficulty(modifiers: tuple[Modifier, ...]) -> int:
    """Lifted lines count too, since only dice can be lifted."""
    return sum(modifier.difficulty for modifier in modifiers)
