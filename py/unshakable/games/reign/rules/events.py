"""What happens in a round, as data. Fighters are known by their place in it."""

from typing import NamedTuple

from unshakable.games.reign.rules.fighters import Action
from unshakable.games.reign.rules.sets import Set
from unshakable.games.reign.rules.wounds import Blow, Marks, State


class Defended(NamedTuple):
    fighter: int
    action: Action
    covered: int


class Gobbled(NamedTuple):
    """`options` are the Heights of the dice that could be used, the proposal first."""

    attacker: int
    set: Set
    target: int
    choice: str
    options: dict[str, tuple[int, ...]]
    picked: str
    left: Set | None


class Hit(NamedTuple):
    attacker: int
    set: Set
    target: int
    blow: Blow
    damage: Marks


class Acted(NamedTuple):
    fighter: int
    set: Set


class Shaken(NamedTuple):
    """A hit took a die from a set. `options` are the sets that could lose it."""

    fighter: int
    choice: str
    options: dict[str, Action]
    picked: str
    left: Set | None


class Worsened(NamedTuple):
    fighter: int
    state: State
    lost: tuple[Set, ...]


Event = Defended | Gobbled | Hit | Acted | Shaken | Worsened
