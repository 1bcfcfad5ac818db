"""A Scarterra sheet's arms, merits and the like, as lines of its text."""

import re

from unshakable.core.frozen import as_data
from unshakable.core.words import sentence
from unshakable.games.scarterra.play.character import MOST_DERANGEMENTS
from unshakable.games.scarterra.play.setup import ScarterraSetup
from unshakable.games.scarterra.rules.armoury import ARMOUR_DICE, ability_for
from unshakable.games.scarterra.rules.health import WORST_FIRST
from unshakable.games.scarterra.rules.state import MERITS
from unshakable.games.scarterra.rules.traits import ATTRIBUTES
from unshakable.readers.sheets import items, kinds
from unshakable.readers.sheets.blank import ItemKind, Safe
from unshakable.readers.sheets.terms import Terms

_DAMAGE = r"(?: dice)? ?\(?(?P<damage>bashing|lethal|aggravated|agg|[bla])\b"
_STRENGTH = r"\bstr(?:ength)?(?: ?\+ ?(?P<dice>\d\d?))?"


def _weapon(terms: Terms) -> items.Data | None:
    hard = terms.take(r"\b(\d\d?) (?:on|against|vs\.?) hard(?: targets)?")
    used = terms.take(r"(?<=, )with ([^,()]++)(?=\)$)|(?<=[(, ])(melee|brawl|archery)\)")
    strength = terms.take(rf"{_STRENGTH}(?:{_DAMAGE}|\b)")
    found = strength or terms.take(rf"(?<![\w+.-])(?P<dice>\d\d?){_DAMAGE}")
    if not found or not any(found.group("dice", "damage")):
        return None
    if not (name := terms.take_name()):
        return None
    terms.doubt = "" if found["damage"] else "Is its damage lethal?"
    damage = next(each for each in WORST_FIRST if each[0] == (found["damage"] or "l")[0].lower())
    ability = terms.meant(sentence(used[1] or used[2])) if used else ability_for(name)
    dice = {
        "soft": int(found["dice"] or 0),
        "hard": hard and int(hard[1]),
        "strength": bool(strength),
    }
    return {"name": name, **dice, "damage": damage, "ability": ability}


def _write_weapon(weapon: items.Data, safe: Safe) -> str:
    dice = f"{'Strength + ' if weapon['strength'] else ''}{weapon['soft']} {weapon['damage']}"
    hard = "" if weapon["hard"] is None else f", {weapon['hard']} on hard targets"
    return f"{safe(weapon['name'])} ({dice}{hard}, with {safe(weapon['ability'])})"


def _armour(terms: Terms) -> str | None:
    if not (found := terms.take(rf"\b({'|'.join(ARMOUR_DICE)})\b(?: armou?r)?(?= (\w)|)")):
        return None
    if found[2]:
        terms.doubt = f"Does that count as {found[1].lower()} armour?"
    armour = next(each for each in ARMOUR_DICE if each == found[1].casefold())
    terms.has_more = bool(terms.take(rf"\+?\b{ARMOUR_DICE[armour]}(?: soak)?\b"))
    return armour


def _merit(terms: Terms) -> str | None:
    # What it cost has no place on the sheet.
    terms.has_more = bool(terms.take(r"\b\d\b|[●•]+"))
    merit = (terms.take_name() or "").lower().replace("honour", "honor")
    return merit if merit in MERITS else None


def _nature(terms: Terms) -> str | None:
    found = terms.take(r"[^\0]+")
    return terms.meant(found[0]) if found else None


def _track(terms: Terms) -> items.Data | None:
    if found := terms.take(r"^(important|expendable)$"):
        return {"track": found[1].lower()}
    found = terms.take(r"^own \(([\d, ]*+)\)")
    return {"track": "own", "own": [*map(int, re.findall(r"\d+", found[1]))]} if found else None


def _write_track(health: items.Data, safe: Safe) -> str:
    costs = f" ({', '.join(map(str, health['own']))})" if health["track"] == "own" else ""
    return f"{health['track']}{costs}"


def _pairing(terms: Terms) -> list[str | None]:
    found = terms.take(rf"^({'|'.join(ATTRIBUTES)})\b(?: ?\+ ?)?")
    ability = terms.take(r"[^\0]+")
    return [found and found[1].title(), terms.meant(sentence(ability[0])) if ability else ""]


def _write_pairing(pair: list[str], safe: Safe) -> str:
    return " + ".join(filter(None, (pair[0], pair[1] and safe(pair[1]))))


KINDS = (
    ItemKind("Willpower", "", lambda terms: terms.take("^no score$") and "no score"),
    ItemKind(
        "Merit", "state.merits", _merit, lambda e, safe: MERITS.get(e, e), len(MERITS), kinds.BOONS
    ),
    ItemKind("Nature", "nature", _nature, lambda words, safe: safe(words)),
    kinds.names("Derangement", "derangements", MOST_DERANGEMENTS, "derangements"),
    *kinds.arms(_weapon, _write_weapon),
    ItemKind("Attacks with", "attacks_with", _pairing, _write_pairing),
    ItemKind("Defends with", "defends_with", _pairing, _write_pairing),
    ItemKind("Armour", "armour", _armour, lists="armour, armor"),
    kinds.record("Soak", "soak", dict.fromkeys(map(str, WORST_FIRST))),
    ItemKind("Health track", "state.health", _track, _write_track),
    ItemKind("Failed fatigue checks", "state.fatigue", kinds.number),
    ItemKind("Fatigue checks made", "state.checks", kinds.number),
    *kinds.shared(as_data(ScarterraSetup())),
)
