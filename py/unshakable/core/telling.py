"""A shared thing in words."""

from typing import Literal, NamedTuple

# Signal folds a longer message, and Discord refuses one longer still.
SHORT_MESSAGE = 500
LONG_MESSAGE = 2000

# From the last that a short message gives up to the first.
Weight = Literal["needed", "blow", "spent", "origin", "event", "dice"]


class Sentence(NamedTuple):
    """One line of a story, for the screen and the chat alike.

    `seats` are those that it concerns. Only the screen shows `detail`, or offers a choice about
    the `event` that it tells.
    """

    text: str
    weight: Weight = "needed"
    seats: tuple[str, ...] = ()
    detail: str = ""
    event: object = None


class Summary(NamedTuple):
    """Shown before Python has loaded. `dice` has a digit a die, and a space between throws."""

    who: str
    what: str
    dice: str
    verdict: str


class Facts(NamedTuple):
    """The sets and numbers that a true verdict may quote, and the names that it may use."""

    figures: frozenset[str]
    names: tuple[str, ...] = ()


class Telling(NamedTuple):
    """The lightest `lines` are dropped to keep a message within `limit`."""

    summary: Summary
    lines: tuple[Sentence, ...]
    facts: Facts | None = None
    limit: int = LONG_MESSAGE
