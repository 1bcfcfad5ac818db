"""The base of everything that is stored, shared or typed."""

from collections.abc import Mapping
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    ClassVar,
    Literal,
    Self,
    TypeVar,
    dataclass_transform,
)

from msgspec import Meta, Struct, StructMeta, ValidationError, convert, json
from msgspec.structs import asdict

from unshakable.core.refusal import Refused

NAME_LIMIT = 60
LINE_LIMIT = 120
# Traits that a player adds to a sheet.
MOST_OWN = 40

T = TypeVar("T")


class _Checking(StructMeta):
    """msgspec alone checks only what it reads. These are checked as they are made."""

    def __new__(cls, name: str, bases: tuple[type, ...], body: Any, **options: Any) -> "_Checking":
        return super().__new__(cls, name, bases, body, kw_only=True, **options)

    def __call__(cls, /, **fields: object) -> Any:
        return convert(fields, cls, strict=False)


@dataclass_transform(kw_only_default=True, frozen_default=True)
class _Base(Struct, metaclass=_Checking, frozen=True, forbid_unknown_fields=True):
    """mypy treats only the subclasses of this as frozen, so Frozen must be one of them."""


class Frozen(_Base):
    # The fields that Undo leaves as they are.
    KEPT_BY_UNDO: ClassVar[frozenset[str]] = frozenset()

    if TYPE_CHECKING:
        # So that `model and node` is known never to be the model.
        def __bool__(self) -> Literal[True]: ...

    @classmethod
    def of(cls, data: Mapping[str, object]) -> Self:
        return checked(cls, data)

    @property
    def fields(self) -> dict[str, Any]:
        return asdict(self)

    def but(self, **changes: object) -> Self:
        return convert(asdict(self) | changes, type(self), strict=False)


def checked(kind: type[T], data: object) -> T:
    """Checked all the way down, as it would be if it were stored and read back."""
    try:
        text = json.encode(data)
    except (TypeError, UnicodeError, RecursionError):
        raise ValidationError("some of it is garbled") from None
    return json.decode(text, type=kind, strict=False)


def as_json(thing: object) -> str:
    return json.encode(thing).decode()


def as_data(thing: object) -> Any:
    """In plain dicts and lists."""
    return json.decode(json.encode(thing))


def narrow(kind: type[T], thing: object) -> T:
    """Checks that shared code has handed over this game's own kind of thing."""
    if not isinstance(thing, kind):
        raise Refused("That is no longer here.")
    return thing


ONE_LINE = r"^[^\x00-\x1f]*\Z"
Name = Annotated[str, Meta(max_length=NAME_LIMIT, pattern=ONE_LINE)]
Line = Annotated[str, Meta(max_length=LINE_LIMIT, pattern=ONE_LINE)]
Id = Annotated[str, Meta(pattern=r"^[0-9A-Za-z]{1,12}\Z")]
# No upper bound: at a bound, the step that counts one more would be refused for good.
Count = Annotated[int, Meta(ge=0)]
Time = Annotated[int, Meta(ge=0, le=2**35)]
