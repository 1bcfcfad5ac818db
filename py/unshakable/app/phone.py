"""What belongs to this phone and to no one character."""

from typing import Annotated, Literal

from pydantic import Field

from unshakable.app.saved import Id, Saved, Time
from unshakable.core.d10 import Throw
from unshakable.core.frozen import Frozen, Name

MOST_WITNESSED = 200


class Options(Frozen):
    """The table options of both games."""

    ties: Literal["together", "height"] = "together"
    split: bool = False
    specialty: Literal["die", "tens"] = "die"


class Phone(Saved):
    """`witnessed` holds the dice thrown for others, so that asking twice throws once."""

    current: Id = "reign"
    options: Options = Field(default_factory=Options)
    stay_awake: bool = False
    backed_up: Time = 0
    witness: Name = ""
    witnessed: dict[Id, Throw] = Field(default_factory=dict, max_length=MOST_WITNESSED)
    unreadable_seen: Annotated[int, Field(ge=0, le=10**6)] = 0

    @property
    def key(self) -> str:
        return "phone"
