"""Format 3, which had no campaigns: one live table, and one Party for each game."""

import hashlib
from contextlib import suppress
from typing import Any

from unshakable.formats.versions import Data

_LIVE = "live:table"
_DEED = ("id", "label", "whose", "keys", "patches", "threw", "about", "size", "closes", "final")


def campaign_of(secret: str) -> str:
    """Every phone at a table comes to the same id."""
    return hashlib.sha256(secret.encode()).hexdigest()[:8].upper()


def join_up(older: dict[str, Data]) -> None:
    """What had gone to the live table becomes its campaign's."""
    phone, table = older.get("phone", {}), older.get(_LIVE)
    known = [(card[0], card[1]) for _, _, card in phone.get("party", {}).values()]
    for key, record in older.items():
        if key.startswith("call:"):
            record["members"] = {name: who for who, name in known}
    if phone.get("is_gm"):
        current = phone.get("current") or "reign"
        phone["gm_of"] = older.get(f"character:{current}", {}).get("game", current)
    if not table:
        return
    table["phone"], phone["table"] = dict(phone), table["game"]
    for key in filter(older.__contains__, table.get("keys", ())):
        older[key].get("encounter", older[key])["campaign"] = campaign_of(table["secret"])
        if key.startswith("award:"):
            older[key]["waits_for"] = older[key].get("among", [])
        elif key.startswith("encounter:"):
            seated = [seat["id"] for seat in older[key]["encounter"]["seats"]]
            older[key]["waits_for"] = [who for who, _ in known if who in seated]


def upgrade(key: str, old: Data) -> dict[str, Data]:
    match key.partition(":")[0].rstrip("+"):
        case "phone":
            return _phone(key, old)
        case "live":
            return _table(old)
        case "undo":
            return {key: {"deeds": [*map(_deed, old["deeds"])]}}
        case "call":
            return {key: _call(old)}
        case "encounter":
            return {key: old | {"encounter": _encounter(old["encounter"])}}
        case "character" | "extra":
            return {key: _character(old) | {"count": 1}}
    return {key: old}


def _character(old: Data) -> Data:
    """One plan served all of a round's actions."""
    plans = dict.fromkeys(("", "other"), old["plan"]) if old.get("plan") is not None else {}
    is_rolled = old.get("showing") and not (old.get("picked") or old["setup"].get("asked"))
    kept = {name: each for name, each in old.items() if name not in ("plan", "picked")}
    return kept | {"plans": plans, "stage": "rolled" if is_rolled else "picking"}


def _deed(old: list[Any]) -> Data:
    """A patch with no path holds a whole record, which is upgraded like any other."""
    deed = dict(zip(_DEED, old, strict=False))
    patches = [
        [key, path, was if path else [upgrade(key, each)[key] for each in was]]
        for key, path, was in deed.get("patches", ())
    ]
    return deed | {"patches": patches}


def _phone(key: str, old: Data) -> dict[str, Data]:
    games = {*old.get("options", ()), *(game for game, *_ in old.get("party", {}).values())}
    games = {*games, old.get("gm_of")} - {None, old.get("table")}
    gone = ("is_gm", "options", "party", "gm_of", "table")
    phone = {name: each for name, each in old.items() if name not in gone}
    return {key: phone} | {f"campaign:{game}": _campaign(game, old, {}) for game in games}


def _campaign(game: str, phone: Data, voices: dict[str, str]) -> Data:
    party = {
        who: [card, 0, 0, heard, "playing", voices.get(who, "")]
        for who, (its_game, heard, card) in phone.get("party", {}).items()
        if its_game == game
    }
    role = "gm" if phone.get("gm_of") == game else ""
    options = phone.get("options", {}).get(game, {})
    return {"game": game, "id": game, "role": role, "options": options, "party": party}


def _table(old: Data) -> dict[str, Data]:
    """The others' bulletins are heard afresh."""
    game, voices = old["game"], {each[3]: name for name, each in old.get("voices", {}).items()}
    campaign = _campaign(game, old.get("phone", {}), voices)
    campaign |= {
        "known_as": campaign_of(old["secret"]),
        "role": "gm" if old.get("is_gm") else "player",
    }
    kept = ("game", "secret", "voice", "who", "posted", "revision", "passed")
    table = {name: old[name] for name in kept if name in old}
    return {f"campaign:{game}": campaign, f"live:{game}": table}


def _call(old: Data) -> Data:
    """A reply had only a name, which is matched to a member this once."""
    members = old.get("members", {})
    by = {
        name: members.get(roll["who"]) or (campaign_of(roll["who"]) if roll["who"] else name)
        for name, roll in old.get("replies", {}).items()
    }
    return {name: each for name, each in old.items() if name != "members"} | {"by": by}


def _encounter(old: Data) -> Data:
    """A seat that waits for its player may have been kept under a name alone."""
    seats = [
        each | {"is_kept": True}
        if old.get("fight") and not (each.get("owner") or each.get("handovers"))
        else each
        for each in old["seats"]
    ]
    return old | {"seats": seats}


def link(kind: str, old: Data) -> Data:
    if kind == "invitation":
        return old | {"campaign": campaign_of(old["secret"])}
    return {"encounter": _encounter, "call": _call, "character": _character}.get(kind, dict)(old)


def backup(old: Data) -> Data:
    table = old.get("table", {}) | {"phone": {"version": 3, "options": old.get("options", {})}}
    # A damaged record is named later, and keeps no other out.
    with suppress(LookupError, TypeError, AttributeError):
        join_up(table)
    return {name: each for name, each in old.items() if name != "options"} | {"table": table}


def bulletin(old: Data) -> Data:
    """Its deeds had no time."""
    return old | {"deeds": [[*each, 0] for each in old.get("deeds", ())]}
