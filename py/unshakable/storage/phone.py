"""What belongs to this phone and to no one character."""

from typing import Annotated

from pydantic import Field

from unshakable.core.d10 import Throw
from unshakable.core.frozen import Count, Id, Name, Time
from unshakable.core.kinds import PHONE
from unshakable.core.record import Record

MOST_WITNESSED = 200
MOST_FINISHED = 500


class Phone(Record):
    """`left_out` are the players whom the GM has unticked, and `ticked` the opponents who are.

    `witnessed` holds the dice thrown for others, so that asking twice throws once. `finished`
    names the fights that are over and no longer kept, so that nothing starts one again.
    """

    current: Id | None = None
    left_out: Annotated[tuple[Id, ...], Field(max_length=1000)] = ()
    ticked: Annotated[tuple[Id, ...], Field(max_length=1000)] = ()
    stay_awake: bool = False
    backed_up: Time = 0
    witness: Name = ""
    witnessed: Annotated[dict[Id, Throw], Field(max_length=MOST_WITNESSED)] = {}
    unreadable_seen: Count = 0
    finished: Annotated[tuple[Id, ...], Field(max_length=MOST_FINISHED)] = ()

    @property
    def key(self) -> str:
        return PHONE
