"""Format 2, in which an encounter kept running totals and a sheet matched them place by place."""

import zlib

from unshakable.core.ledger import named
from unshakable.formats.versions import Data

# Format 2 did not name owners, so every phone must come to the same names for them.
_HOST = "H"
# A counter that an altered link had set higher would keep later links from opening.
_HIGHEST = 2**35


def upgrade(key: str, old: Data) -> dict[str, Data]:
    match key.partition(":")[0].rstrip("+"):
        case "character" | "extra":
            return {key: character(old)}
        case "encounter":
            return {key: _copy(old)}
        case "undo":
            # Its steps were patches to the old shapes.
            return {}
    return {key: old}


def character(old: Data) -> Data:
    accounts = {name: _account(each) for name, each in old.get("accounts", {}).items()}
    return old | {"accounts": accounts, "last_number": min(old.get("last_number", 0), 10**9)}


def _account(old: Data) -> Data:
    blows = {
        name: [boxes, {e: n for e, n in boxes.items() if n > 0}, wound[0] if is_early else 0]
        for name, (wound, boxes) in zip(
            named(e for e, _ in old["wounds"]), old["wounds"], strict=True
        )
        for is_early in [wound[0] == old["round"]]
    }
    spends = {
        name: [paid or spend, "paid" if paid else "lacking"]
        for name, (spend, paid) in zip(
            named(e for e, _ in old["spends"]), old["spends"], strict=True
        )
    }
    return {"seats": None, "round": old["round"], "blows": blows, "spends": spends}


def seat(old: Data) -> Data:
    new = {name: each for name, each in old.items() if name not in _GONE_FROM_A_SEAT}
    before = {"prepaid": old.get("prepaid", 0), "thrown_elsewhere": old.get("brought", 0)}
    rolls = [e | {"revision": min(e.get("revision", 0), _HIGHEST)} for e in old.get("rolls", ())]
    return new | {
        "revision": min(old.get("revision", 0), _HIGHEST),
        "blows_taken": old.get("counted", 0),
        "rolls": [each | before if place == 0 else each for place, each in enumerate(rolls)],
        "bought": {
            f"{old['id'][:9]}B{place}": [what, slot, against or "", *rest]
            for place, (what, slot, against, *rest) in enumerate(old.get("bought", ()))
        },
    }


_GONE_FROM_A_SEAT = ("prepaid", "brought", "counted", "routed")


def encounter(old: Data) -> Data:
    round, seats, ledgers = old.get("round", 1), [], {}
    for each in old["seats"]:
        hosted = old.get("fight") and each.get("run_by") in ("gm", "opponent")
        new = seat(each) | {"owner": _HOST if hosted else each["id"]}
        if each["id"] in old.get("dismissed", ()):
            new |= {"owner": _HOST, "handovers": 1, "left": True}
        if each.get("round", 1) > round:
            # The GM had gone back a round.
            new |= {"round": round, "rolls": [], "bought": {}}
        wounds, spends = old.get("totals", {}).get(each["id"], ([], []))
        if each.get("routed") and each.get("round", 1) == round and not old.get("ended"):
            wounds = [*wounds, [round, each["id"], "mob", each["routed"], 0]]
        blows = {name: [*e, place] for place, (name, e) in enumerate(named(wounds).items(), 1)}
        if blows or spends:
            ledgers[each["id"]] = {"blows": blows, "spends": named(spends)}
        seats.append(new)
    kept = {name: each for name, each in old.items() if name not in ("totals", "dismissed")}
    revision = min(old.get("revision", 0), _HIGHEST)
    return kept | {"owner": _HOST, "revision": revision, "seats": seats, "ledgers": ledgers}


def name_the_seats(sheets: dict[str, Data], copy: Data) -> None:
    """A fight showed its own fighters by their sheets' names, whatever their seats held."""
    for each in copy["encounter"]["seats"] if copy["encounter"].get("fight") else ():
        if name := sheets.get(copy["mine"].get(each["id"]), {}).get("name"):
            each["name"] = name


def _copy(old: Data) -> Data:
    was, new, told = old["encounter"], encounter(old["encounter"]), old.get("told", {})
    parts = {each["id"]: each for each in was["seats"]} | {f"{was['id'][:11]}h": was}
    hosts = [_HOST] if old["hosting"] else []
    owners = [e["owner"] for e in new["seats"] if e["id"] in old["mine"] and e["owner"] != _HOST]
    return {
        "game": old["game"],
        "encounter": new,
        "made": old.get("made", 0),
        # A phone with no part of its own needs a name all the same, in case it joins.
        "phones": [*hosts, *owners] or [f"P{old.get('made', 0) % 10**8}"],
        "sheets": old["mine"] | old.get("follows", {}),
        "sent": [*told],
        "posted": [*told],
        "has_news": any(told.get(e, -1) < part.get("revision", 0) for e, part in parts.items()),
        "is_open": bool(was.get("fight") and not was.get("ended")),
        "put_away": old.get("put_away", False),
    }


def link(kind: str, old: Data) -> Data:
    upgrades = {"roll": seat, "encounter": encounter, "character": character, "gain": _gain}
    return upgrades[kind](old) if kind in upgrades else old


def _gain(old: Data) -> Data:
    return old | {"id": f"{zlib.crc32(ascii(old).encode()):08X}"}
