"""What every stored record has in common."""

from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, Field

from unshakable.core.frozen import Frozen

if TYPE_CHECKING:
    from unshakable.app.stamp import Stamp

VERSION: Literal[1] = 1
MOST_VOIDED = 60


def _plain(text: str) -> str:
    if not (text.isascii() and text.isalnum()):
        raise ValueError("an id has only letters and digits")
    return text


Id = Annotated[str, Field(max_length=12), AfterValidator(_plain)]
Number = Annotated[int, Field(ge=0, le=10**9)]
Time = Annotated[int, Field(ge=0, le=2**35)]


class Saved(Frozen):
    version: Literal[1]
    revision: Number = 0
    voided: Annotated[tuple[Id, ...], Field(max_length=MOST_VOIDED)] = ()

    # The fields that Undo leaves as they are.
    LASTING: ClassVar[frozenset[str]] = frozenset({"revision", "voided"})

    @property
    def key(self) -> str:
        raise NotImplementedError

    def own_roll(self, roll_id: str) -> "Stamp | None":
        return None

    def voiding(self, rolls: tuple[str, ...]) -> Self:
        """Without these rolls, and without any voided before that an undo has brought back."""
        return self.but(voided=tuple(dict.fromkeys((*self.voided, *rolls)))[-MOST_VOIDED:])
