"""The Willpower of someone whom the GM has just made up."""

from typing import Literal, NamedTuple

from unshakable.games.scarterra.rules.armoury import Armour
from unshakable.games.scarterra.rules.health import Health
from unshakable.games.scarterra.rules.state import State

Extra = Literal["ordinary", "villain", "creature"]

LOTS = 60
# Of 60 ordinary people, 40 are at 5 or less, and 3 and 4 are the commonest.
_RATINGS: dict[Extra, dict[int | None, int]] = {
    "ordinary": {1: 2, 2: 5, 3: 12, 4: 12, 5: 9, 6: 8, 7: 6, 8: 3, 9: 2, 10: 1},
    "villain": {6: 10, 7: 18, 8: 18, 9: 10, 10: 4},
    "creature": {None: LOTS},
}


def extra(kind: Extra, lot: int) -> State:
    """`lot` is drawn evenly from `range(LOTS)`."""
    rating = [rating for rating, share in _RATINGS[kind].items() for _ in range(share)][lot]
    health = Health(track="important" if kind == "villain" else "expendable")
    return State(rating=rating, points=rating, health=health)


class Fighting(NamedTuple):
    """Our own figures, since the game gives none. `damage` is the weapon's dice, in all."""

    attack: int
    defence: int
    weapon: str
    damage: int
    armour: Armour = "none"


FIGHTING: dict[Extra, Fighting] = {
    "ordinary": Fighting(4, 3, "Knife", 3),
    "villain": Fighting(7, 6, "Sword", 6, "light"),
    "creature": Fighting(6, 4, "Claws", 5),
}
