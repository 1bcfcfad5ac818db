"""The base of everything that is stored, shared or typed."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from pydantic_core import to_json, to_jsonable_python

from unshakable.core.refusal import Refused

NAME_LIMIT = 60
LINE_LIMIT = 120
# Traits that a player adds to a sheet.
MOST_OWN = 40

T = TypeVar("T")


class Frozen(BaseModel):
    # Each model is compiled on first use, so one that a visit never meets costs little.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    # The fields that Undo leaves as they are.
    KEPT_BY_UNDO: ClassVar[frozenset[str]] = frozenset()

    if TYPE_CHECKING:
        # So that `model and node` is known never to be the model.
        def __bool__(self) -> Literal[True]: ...

    @classmethod
    def of(cls, data: Mapping[str, object]) -> Self:
        return cls.model_validate(data)

    @property
    def fields(self) -> dict[str, Any]:
        return dict(self.__dict__)

    def but(self, **changes: object) -> Self:
        """A changed copy. Unlike pydantic's own, it is checked."""
        return self.model_validate(self.__dict__ | changes) if changes else self


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    """For what is not a model, such as a journal's page."""
    return TypeAdapter(kind)


def as_json(thing: object) -> str:
    return to_json(thing).decode()


def as_data(thing: object) -> Any:
    """In plain dicts and lists."""
    return to_jsonable_python(thing)


def narrow(kind: type[T], thing: object) -> T:
    """Checks that shared code has handed over this game's own kind of thing."""
    if not isinstance(thing, kind):
        raise Refused("That is no longer here.")
    return thing


ONE_LINE = r"^[^\x00-\x1f]*$"
Name = Annotated[str, Field(max_length=NAME_LIMIT, pattern=ONE_LINE)]
Line = Annotated[str, Field(max_length=LINE_LIMIT, pattern=ONE_LINE)]
Id = Annotated[str, Field(pattern=r"^[0-9A-Za-z]{1,12}$")]
# A campaign's id, or blank for none.
Home = Annotated[str, Field(pattern=r"^[0-9A-Za-z]{0,12}$")]
# No upper bound: at a bound, the step that counts one more would be refused for good.
Count = Annotated[int, Field(ge=0)]
Time = Annotated[int, Field(ge=0, le=2**35)]
