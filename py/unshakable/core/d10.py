"""The one die that both games use."""

from types import GenericAlias
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import BeforeValidator, Field, PlainSerializer

from unshakable.core.frozen import Name, adapter

FACES = range(1, 11)
MOST_DICE = 20
MOST_NAMED = 8

Face = Annotated[int, Field(ge=1, le=10)]
RowT = TypeVar("RowT", bound=type[tuple[Any, ...]])


def digits(faces: tuple[int, ...]) -> str:
    """Faces as they are stored and sent: as printed on the die, where 0 is ten."""
    return "".join(str(face % 10) for face in faces)


def from_digits(printed: str) -> tuple[int, ...]:
    return tuple(int(digit) or 10 for digit in printed)


def _read(throw: object) -> object:
    return from_digits(throw) if isinstance(throw, str) else throw


Throw = Annotated[
    tuple[Face, ...],
    Field(max_length=MOST_DICE),
    BeforeValidator(_read),
    PlainSerializer(digits, return_type=Annotated[str, Field(pattern=f"^[0-9]{{0,{MOST_DICE}}}$")]),
]


def _checked_when_made(row: RowT) -> RowT:
    """A model checks the named tuples in it. The rules also use this one outside any model."""
    make: Any = row.__new__
    check = adapter(GenericAlias(tuple, tuple(row.__annotations__.values()))).validate_python

    def checking(cls: RowT, *values: Any, **named: Any) -> Any:
        return tuple.__new__(cls, check(make(cls, *values, **named)))

    row.__new__ = checking  # type: ignore[method-assign,assignment]
    return row


@_checked_when_made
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
