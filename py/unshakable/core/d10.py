"""The one die that both games use."""

from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field, PlainSerializer

from unshakable.core.frozen import Name

FACES = range(1, 11)
MOST_DICE = 20
MOST_NAMED = 8

Face = Annotated[int, Field(ge=1, le=10)]


def digits(faces: tuple[int, ...]) -> str:
    """Faces as they are printed on the die, where 0 is ten."""
    return "".join(str(face % 10) for face in faces)


def from_digits(printed: str) -> tuple[int, ...]:
    return tuple(int(digit) or 10 for digit in printed)


def _read(throw: object) -> object:
    return from_digits(throw) if isinstance(throw, str) else throw


Throw = Annotated[
    tuple[Face, ...],
    Field(max_length=MOST_DICE),
    BeforeValidator(_read),
    PlainSerializer(digits, return_type=str),
]


class Modifier(NamedTuple):
    """A change to a roll, and why. `lifted` dice are shown but do not count."""

    label: Name
    dice: Annotated[int, Field(ge=-MOST_DICE, le=MOST_DICE)]
    lifted: bool = False
    difficulty: Annotated[int, Field(ge=-9, le=9)] = 0


Named = Annotated[tuple[Modifier, ...], Field(max_length=MOST_NAMED)]
"""The modifiers from a sheet, such as One Eye, that apply to one roll."""


def total(modifiers: tuple[Modifier, ...]) -> int:
    return sum(modifier.dice for modifier in modifiers if not modifier.lifted)


def added_difficulty(modifiers: tuple[Modifier, ...]) -> int:
    """Lifted lines count too, since only dice can be lifted."""
    return sum(modifier.difficulty for modifier in modifiers)
