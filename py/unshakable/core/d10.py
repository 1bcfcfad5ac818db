"""The one die that both games use."""

from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field, PlainSerializer

FACES = range(1, 11)
MOST_DICE = 20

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
    """Dice gained or lost, and why. A lifted one is shown but does not count."""

    label: str
    dice: int
    lifted: bool = False


def total(modifiers: tuple[Modifier, ...]) -> int:
    return sum(modifier.dice for modifier in modifiers if not modifier.lifted)
