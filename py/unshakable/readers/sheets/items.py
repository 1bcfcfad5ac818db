"""What a sheet holds besides traits, and where a character keeps each kind of it."""

import re
from collections.abc import Collection, Sequence
from typing import Any

from unshakable.core.frozen import MOST_OWN, as_data
from unshakable.readers.sheets.blank import BlankSheet, ItemKind
from unshakable.readers.sheets.block import Fact, Item, Trait
from unshakable.readers.sheets.cutting import Cutting
from unshakable.readers.sheets.terms import Terms
from unshakable.readers.typed import name_key

Data = dict[str, Any]
Key = tuple[str, str]


def read(text: str, kinds: list[ItemKind], cut: Cutting) -> tuple[Item | None, str, bool]:
    """Also gives any doubt, and whether some of the words were not used."""
    for kind in kinds if len(text) < 1000 else ():
        if (value := kind.read(terms := Terms(text, cut.quotes))) is None:
            continue
        data = to_data([Item(kind.label, value)], cut.sheet)
        try:
            held = as_data(cut.sheet.character.blank("any", "any", **data))
        except ValueError:
            return None, "That is more than a sheet can hold.", False
        item = Item(kind.label, _values(held, kind)[0] if kind.field else value)
        # Every number must show in what it is taken for, unless the reader has set it aside.
        lost = _numbers(text) - _numbers(kind.write(item.value, str)) - {"0"}
        is_unsure = _numbers(terms.unread) or (lost and not terms.has_more)
        doubt = "A number in it was not understood." if is_unsure else ""
        return item, terms.doubt or doubt, terms.has_more or bool(terms.unread)
    return None, "", False


def key(fact: Fact, sheet: BlankSheet) -> Key:
    """The list that it goes on, and its name there. A sheet holds one fact with each key."""
    if isinstance(fact, Trait):
        return "own" if fact.home else "traits", name_key(fact.name)
    kind, value = sheet.kind(fact.label), fact.value
    if kind and kind.most > 1:
        name = value["name"] if isinstance(value, dict) else value[0]
        return kind.field, name_key(value if isinstance(value, str) else name)
    return fact.label, repr(value) if kind and kind.merge else ""


def no_room(fact: Fact, taken: Collection[Key], sheet: BlankSheet) -> str:
    place, kind = key(fact, sheet), sheet.kind(fact[0])
    of_its_kind = kind.most if kind and isinstance(fact, Item) else 1
    most = MOST_OWN if place[0] == "own" else of_its_kind
    is_full = place not in taken and 1 < most <= sum(each[0] == place[0] for each in taken)
    return f"A sheet holds only {most} of these." if is_full else ""


def to_data(items: Sequence[Item], sheet: BlankSheet) -> Data:
    """A character's fields. Of a plain list of weapons, the first is taken to be in hand."""
    data: Data = {}
    for label, value in {key(each, sheet): each for each in items}.values():
        if (kind := sheet.kind(label)) and kind.field:
            parent, _, field = kind.field.rpartition(".")
            place = data.setdefault(parent, {}) if parent else data
            value = kind.merge(place.get(field, {}), value) if kind.merge else value
            place[field] = [*place.get(field, []), value] if kind.most > 1 else value
    in_hand = [e.value for label in ("Wields", "Weapon") for e in items if e.label == label]
    return data | {"wielded": in_hand[0]} if in_hand else data


def from_data(data: Data, sheet: BlankSheet) -> list[Item]:
    held, weapons = data.get("wielded"), data.get("weapons", [])
    weapons = [*weapons, held] if held and held not in weapons else weapons
    found = [Item("Wields" if each == held else "Carries", each) for each in weapons]
    kinds = [kind for kind in sheet.kinds if kind.field not in ("", "weapons")]
    found += [Item(kind.label, each) for kind in kinds for each in _values(data, kind) if each]
    return [each for each in found if each != ("Armour", "none")]


def _numbers(text: str) -> set[str]:
    return {each.replace(",", "") for each in re.findall(r"\d+(?:,\d{3})*", text)}


def _values(data: Data, kind: ItemKind) -> list[Any]:
    parent, _, field = kind.field.rpartition(".")
    value = (data.get(parent, {}) if parent else data).get(field)
    return (value or []) if kind.most > 1 else [value]
