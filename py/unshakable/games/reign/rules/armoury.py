"""The usual weapons and armour. Players may also enter their own."""

from functools import reduce

from unshakable.games.reign.rules.wounds import BOXES, PUNCH, Armour, Damage, Weapon

_NONE, _ONE = Damage(), Damage(1)
_WIDTH, _WIDTH_AND_ONE = Damage(width=True), Damage(1, width=True)


def _weapon(name: str, killing: Damage, shock: Damage = _NONE, piercing: int = 0) -> Weapon:
    return Weapon(name=name, shock=shock, killing=killing, piercing=piercing)


WEAPONS: tuple[Weapon, ...] = (
    PUNCH,
    _weapon("Dagger", killing=_WIDTH),
    _weapon("Broadsword", killing=_WIDTH_AND_ONE),
    _weapon("Mace", killing=_ONE, shock=_WIDTH_AND_ONE),
    _weapon("Long spear", killing=_WIDTH_AND_ONE, shock=_ONE),
    _weapon("Battleaxe", killing=_WIDTH_AND_ONE, shock=_WIDTH),
    _weapon("Shortbow", killing=_ONE, shock=_WIDTH),
    _weapon("Heavy crossbow", killing=_WIDTH_AND_ONE, piercing=1),
)
ARMOURS: dict[str, Armour] = {
    "Wooden helmet": {"head": 1},
    "Iron cap": {"head": 2},
    "Boiled leather": {location: 1 for location in BOXES if location != "head"},
    "Chain shirt": {"torso": 2, "left arm": 2, "right arm": 2},
    "Breastplate": {"torso": 3},
    "Chainmail": dict.fromkeys(BOXES, 2),
    "Full plate": dict.fromkeys(BOXES, 3),
}


def wearing(armour: Armour, piece: Armour) -> Armour:
    """Layers do not add up: the better one counts at each location."""
    rated = {place: max(armour.get(place, 0), piece.get(place, 0)) for place in BOXES}
    return {place: rating for place, rating in rated.items() if rating}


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
