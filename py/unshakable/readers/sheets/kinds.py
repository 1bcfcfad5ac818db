"""The kinds of item that are written the same way in any game."""

from collections.abc import Callable, Mapping
from typing import Any

from unshakable.core.character import MOST_ON_A_LIST
from unshakable.core.d10 import Modifier
from unshakable.core.words import effect
from unshakable.readers.sheets.blank import ItemKind, Safe
from unshakable.readers.sheets.block import IN_A_SENTENCE
from unshakable.readers.sheets.items import Data
from unshakable.readers.sheets.terms import Terms

BOONS = "merits, flaw, flaws, merits and flaws, merits & flaws, merits/flaws, advantages"


def arms(read: Callable[[Terms], Any], write: Callable[[Any, Safe], str]) -> list[ItemKind]:
    lists = {"Weapon": "weapon, weapons, attacks", "Wields": "", "Carries": "carries"}
    return [ItemKind(e, "weapons", read, write, MOST_ON_A_LIST, lists[e]) for e in lists]


def names(label: str, field: str, most: int = 1, lists: str = "") -> ItemKind:
    return ItemKind(label, field, Terms.take_name, lambda name, safe: safe(name), most, lists)


def record(label: str, field: str, usual: Mapping[str, object], most: int = 1) -> ItemKind:
    """Each field that is not as `usual` is a term, as in “count 6, threat 2”."""
    fields = {name.replace("_", " "): name for name in usual}

    def read(terms: Terms) -> Data | None:
        found: Data = {}
        while term := terms.take(rf"(?:^|, ?)({'|'.join(fields)})\b:? ?([^,\0]*+)"):
            name, value = fields.get(term[1].lower(), ""), terms.meant(term[2])
            found[name] = [*found.get(name, []), value] if usual.get(name) == [] else value
        lacks_its_name = most > 1 and "name" not in found
        return found if found and not lacks_its_name else None

    def write(found: Data, safe: Safe) -> str:
        return ", ".join(
            f"{word} {safe(each) if each and isinstance(each, str) else each}"
            for word, name in fields.items()
            if found.get(name, usual[name]) != usual[name]
            for each in (found[name] if usual[name] == [] else [found[name]])
        )

    return ItemKind(label, field, read, write, most)


def shared(usual_roll: Data) -> list[ItemKind]:
    boons = f"modifiers, merit, advantage, problem, problems, {BOONS}"
    return [
        ItemKind("Counter", "counters", _counter, _write_counter, MOST_ON_A_LIST, "counters"),
        ItemKind("Modifier", "modifiers", _modifier, _write_modifier, MOST_ON_A_LIST, boons),
        ItemKind("Attack pool", "pools.attack", number),
        ItemKind("Defence pool", "pools.defence", number),
        record("Saved roll", "saved", usual_roll, MOST_ON_A_LIST),
    ]


def _counter(terms: Terms) -> list[object] | None:
    found = terms.take(r"(?<=[ :(])(\d[\d,]{0,12})(?: ?/ ?(\d[\d,]{0,12}))?\)?$")
    if not (found and (name := terms.take_name())):
        return None
    value, most = (int(each.replace(",", "")) if each else None for each in found.groups())
    return [name, value, most] if most is None or (value or 0) <= most else None


def _write_counter(value: list[Any], safe: Safe) -> str:
    return f"{safe(value[0])} {value[1]}" + (f"/{value[2]}" if value[2] else "")


def _modifier(terms: Terms) -> list[object] | None:
    dice = terms.take(r"([-+][1-9]) ?(?:d|dice|die)\b")
    harder = terms.take(r"([-+][1-9]) (?:to )?diff(?:iculty)?\b|\bdiff(?:iculty)?:? ([-+][1-9])\b")
    if not ((dice or harder) and (name := terms.take_name())):
        return None
    if len(terms.unread.split()) > 1 and not terms.has_brackets:
        terms.doubt = IN_A_SENTENCE
    return [name, int(dice[1]) if dice else 0, False, int(harder[1] or harder[2]) if harder else 0]


def _write_modifier(value: list[Any], safe: Safe) -> str:
    return f"{safe(value[0])} ({effect(Modifier(*value))})"


def number(terms: Terms) -> int | None:
    return int(found[1]) if (found := terms.take(r"^(\d{1,2})d?\b")) else None
