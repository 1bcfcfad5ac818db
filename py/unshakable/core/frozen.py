"""The base of everything that is stored, shared or typed."""

from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

NAME_LIMIT = 60
LINE_LIMIT = 120


class Frozen(BaseModel):
    # Each model is compiled on first use, so the game that is not being played costs nothing.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: object) -> Self:
        """A changed copy, validated, which `model_copy` is not."""
        return type(self)(**{**self.__dict__, **changes})


def _one_line(text: str) -> str:
    if text and min(text) < " ":
        raise ValueError("must be one line of text")
    return text


Name = Annotated[str, Field(max_length=NAME_LIMIT), AfterValidator(_one_line)]
Line = Annotated[str, Field(max_length=LINE_LIMIT), AfterValidator(_one_line)]
