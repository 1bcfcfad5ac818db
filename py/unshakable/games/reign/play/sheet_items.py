"""A REIGN sheet's weapons, armour and points in hand, as lines of its text."""

import re

from unshakable.core.character import MOST_ON_A_LIST
from unshakable.core.stat_block import items
from unshakable.core.stat_block.block import Item, StatBlock
from unshakable.core.stat_block.items import Kind
from unshakable.core.typed import same_name
from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.play.harm import does
from unshakable.games.reign.rules.armoury import ARMOURS, WEAPONS
from unshakable.games.reign.rules.will import PASSIONS, full_slots
from unshakable.games.reign.rules.wounds import BOXES, MOST_POINTS

_AMOUNT = r"(Width)?([-+]?[0-9]{1,2})?"
_DOES = rf"(?:{_AMOUNT} Killing)?(?: and )?(?:{_AMOUNT} Shock)?(?:, pierces ([0-9]{{1,2}}))?"


def _weapon(words: str) -> tuple[str, object] | None:
    if usual := next((each for each in WEAPONS[1:] if same_name(each.name, words)), None):
        return usual.name, usual.model_dump(mode="json")
    name, _, terms = words.removesuffix(")").rpartition(" (")
    found = re.fullmatch(_DOES, terms.replace("−", "-"), re.IGNORECASE)
    if not (found and any(found.groups()[:4]) and items.is_name(name)):
        return None
    killing, shock, piercing = (int(found[n] or 0) for n in (2, 4, 5))
    if max(abs(killing), abs(shock), piercing) > MOST_POINTS:
        return None
    damage = {"killing": [killing, bool(found[1])], "shock": [shock, bool(found[3])]}
    return name, {"name": name, **damage, "piercing": piercing}


def _armour(words: str) -> tuple[str, object] | None:
    if usual := next((each for each in ARMOURS if same_name(each, words)), None):
        return "", ARMOURS[usual]
    parts = [each.strip().lower().rpartition(" ") for each in words.split(",")]
    ratings = [str(n) for n in range(MOST_POINTS + 1)]
    worn = {at: int(rating) for at, _, rating in parts if at in BOXES and rating in ratings}
    return ("", worn) if len(worn) == len(parts) else None


def _slots(words: str) -> tuple[str, object] | None:
    slots = [each.strip().lower() for each in words.split(",")]
    return ("", slots) if all(each in PASSIONS for each in slots) else None


_CARRIES = Kind("Carries", _weapon, MOST_ON_A_LIST - 1)
_WIELDS, _WEARS, _FULL = Kind("Wields", _weapon), Kind("Armour", _armour), Kind("Will in", _slots)
KINDS = (*items.SHARED, _CARRIES, _WIELDS, _WEARS, _FULL)


def is_full(block: StatBlock, slot: str) -> bool:
    return any(isinstance(each, list) and slot in each for each in items.values(block, _FULL))


def to_sheet(block: StatBlock) -> dict[str, object]:
    return items.to_sheet(block) | items.arms(block, _CARRIES, _WIELDS, _WEARS)


def of(character: ReignCharacter) -> tuple[Item, ...]:
    held = character.wielded
    weapons = [(_CARRIES, each) for each in character.weapons if each != held]
    weapons += [(_WIELDS, held)] if held else []
    lines = [
        (_FULL, ", ".join(each.title() for each in full_slots(character.passions))),
        *((kind, f"{each.name} ({does(each)})") for kind, each in weapons),
        (_WEARS, ", ".join(f"{at} {n}" for at, n in character.armour.items())),
    ]
    return (*(Item(kind.label, text) for kind, text in lines if text), *items.of(character))
