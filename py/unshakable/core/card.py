"""What the rest of a table knows of a character."""

import re
from collections.abc import Mapping
from typing import Annotated, NamedTuple

from pydantic import Field

from unshakable.core.frozen import Count, Id, Line, Name
from unshakable.core.words import clip, count

Words = Annotated[str, Field(max_length=300)]


class Note(NamedTuple):
    """An effect that is running, or else what a `slot` of Will is for. `full` may not be known."""

    text: Words
    slot: Name = ""
    full: bool | None = None

    def __str__(self) -> str:
        return {True: "◆ ", False: "◇ ", None: ""}[self.full] + self.text


class Card(NamedTuple):
    """`condition` and `boxes` are as her own sheet last told them. Where Will has no slots, it is
    earned by her `nature`.
    """

    id: Id
    name: Name
    tally: Line = ""
    condition: Words = ""
    notes: Annotated[tuple[Note, ...], Field(max_length=6)] = ()
    boxes: Annotated[tuple[tuple[Name, Count], ...], Field(max_length=20)] = ()
    nature: Words = ""

    def hurt(self, condition: str, boxes: Mapping[str, int]) -> "Card":
        marked = tuple(sorted((box, int(each)) for box, each in boxes.items() if each))
        return self._replace(condition=clip(condition, 300), boxes=marked)

    @property
    def lines(self) -> list[str]:
        return [*filter(None, [self.nature]), *map(str, self.notes)]

    @property
    def slots(self) -> dict[str, Note]:
        return {each.slot: each for each in self.notes if each.slot}

    @property
    def words(self) -> dict[str, str]:
        """Her own, by slot."""
        return {"": self.nature} | {slot: each.text for slot, each in self.slots.items()}

    def with_points(self, points: int | None) -> "Card":
        """For news that gives only their number, and says nothing of what is running."""
        # Which slots are full is known only if all are, or none.
        full = bool(points) if points in (0, len(self.slots)) else None
        notes = tuple(each._replace(full=full) for each in self.slots.values())
        if points is None:
            return self._replace(tally="", notes=notes)
        # In either game's words, the points in hand come before the stroke.
        tally = re.sub(r"\d+/", f"{points}/", self.tally) if "/" in self.tally else ""
        return self._replace(tally=tally or count(points, "point"), notes=notes)
