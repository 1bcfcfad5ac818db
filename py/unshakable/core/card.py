"""What the rest of a table knows of a character."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from unshakable.core.frozen import Id, Line, Name

Words = Annotated[str, Meta(max_length=300)]


class Card(NamedTuple):
    """`notes` are her Passions, or whatever effects are running."""

    id: Id
    name: Name
    tally: Line = ""
    condition: Words = ""
    notes: Annotated[tuple[Words, ...], Meta(max_length=6)] = ()
