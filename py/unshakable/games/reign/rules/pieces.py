"""Which of the listed pieces a suit of armour is made of. A sheet keeps only its ratings."""

from functools import reduce

from unshakable.games.reign.rules.armoury import ARMOURS, wearing
from unshakable.games.reign.rules.wounds import Armour


def pieces_of(armour: Armour) -> list[str]:
    """Not one that another hides wholly, as an iron cap would a wooden helmet."""
    fitting = {name: piece for name, piece in ARMOURS.items() if _covers(armour, piece)}
    return [
        name
        for name, piece in fitting.items()
        if not any(other != piece and _covers(other, piece) for other in fitting.values())
    ]


def without(armour: Armour, name: str) -> Armour:
    """Where the piece was, whatever else is worn there remains."""
    bare = {place: rating for place, rating in armour.items() if place not in ARMOURS[name]}
    return reduce(wearing, (ARMOURS[each] for each in pieces_of(armour) if each != name), bare)


def _covers(armour: Armour, piece: Armour) -> bool:
    return all(armour.get(place, 0) >= rating for place, rating in piece.items())
