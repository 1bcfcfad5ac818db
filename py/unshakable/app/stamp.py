"""What the app knows about a roll in either game: whose it is, and where its dice came from."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from unshakable.app.saved import Id, Number
from unshakable.core.frozen import Frozen, Line, Name


class Source(NamedTuple):
    kind: Literal["app", "real", "witness"]
    witness: Name = ""

    def told(self, phone: str = "the player's phone") -> str:
        if self.kind == "witness":
            return f"thrown by {self.witness}, as witness"
        return "real dice" if self.kind == "real" else f"thrown by {phone}"


APP, REAL = Source("app"), Source("real")


class Stamp(Frozen):
    """There is one source for each throw. `waiting_for` names the witness of the next."""

    id: Id
    number: Number = 0
    who: Name = ""
    what: Line = ""
    sources: Annotated[tuple[Source, ...], Field(max_length=2)] = ()
    waiting_for: Name = ""
    after_void: bool = False

    @model_validator(mode="after")
    def _each_throw_has_a_source(self) -> Self:
        if len(self.sources) != len(self.throws) or (self.waiting_for and len(self.throws) == 2):
            raise ValueError("its throws do not match their sources")
        return self

    @property
    def throws(self) -> tuple[tuple[int, ...], ...]:
        raise NotImplementedError

    @property
    def dice_to_throw(self) -> int:
        raise NotImplementedError

    @property
    def answered(self) -> bool:
        return False

    @property
    def alone(self) -> "Stamp":
        """Without any opposing roll."""
        return self

    def thrown(self, faces: tuple[int, ...], source: Source) -> Self:
        raise NotImplementedError

    def origin(self, phone: str = "the player's phone") -> str:
        return "; reroll: ".join(dict.fromkeys(source.told(phone) for source in self.sources))
