"""All that shared code knows of a game's play. Its screens are in shell/game.py."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Protocol

from unshakable.core.character import Character
from unshakable.core.frozen import Frozen

if TYPE_CHECKING:
    # Not needed until the first encounter or link, and each module slows the start.
    from unshakable.core.call import Award, Call
    from unshakable.core.copy import Copy
    from unshakable.core.encounter import Encounter
    from unshakable.core.seat import Seat


class Game(Protocol):
    """Each model is the game's own kind of the one in core, and fills in its methods."""

    @property
    def options(self) -> type[Frozen]: ...

    @property
    def character(self) -> type[Character]: ...

    @property
    def seat(self) -> "type[Seat]": ...

    @property
    def encounter(self) -> "type[Encounter]": ...

    @property
    def copy(self) -> "type[Copy]": ...

    @property
    def call(self) -> "type[Call]": ...

    @property
    def award(self) -> "type[Award]": ...

    def upgraded(self, encounter: dict[str, Any]) -> "Encounter":
        """From an older format, once formats/ has given it the present shape."""


class Games(Protocol):
    """The registry. A game's `code` is its number in links."""

    @property
    def titles(self) -> Mapping[str, str]: ...

    @property
    def codes(self) -> Mapping[str, int]: ...

    def __hash__(self) -> int: ...

    def load(self, game: str) -> Game: ...
