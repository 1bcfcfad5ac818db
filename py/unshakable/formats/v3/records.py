"""Format 3, which had no campaigns: one live table, and one Party for each game."""

import hashlib
from collections.abc import Iterator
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
    old = _without_copied_wounds(old)
    match key.partition(":")[0].rstrip("+"):
        case "phone":
            return _phone(key, old)
        case "live":
            return _table(old)
        case "undo":
            return {key: {"steps": [*map(_deed, old["deeds"])]}}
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
    tied = kept.pop("tied", {})
    accounts = {
        name: _account(e, tied.get(name, {})) for name, e in old.get("accounts", {}).items()
    }
    return kept | {
        "accounts": accounts,
        "plans": plans,
        "stage": "rolled" if is_rolled else "picking",
    }


def _account(old: Data, tied: Data) -> Data:
    """One from format 2 did not know its seats, or the ids of an open round's spends."""
    spends, blows = dict(old["spends"]), old["blows"]
    for name, what, round in tied.get("spends", ()) if old["seats"] is None else ():
        alike = (
            e for e, (spend, _) in old["spends"].items() if (spend[0], spend[2]) == (what, round)
        )
        if was := next((each for each in alike if each in spends), None):
            spends[name] = spends.pop(was)
    return old | {
        "seats": tied.get("seats", []) if old["seats"] is None else old["seats"],
        "blows": {name: each[:2] for name, each in blows.items()},
        "early": {name: each[2] for name, each in blows.items() if each[2:] and each[2]},
        "spends": spends,
    }


def tie_up(sheets: dict[str, Data], copy: Data) -> None:
    """Notes on each sheet, by id, what `_account` needs from one of its phone's encounters."""
    encounter = copy["encounter"]
    for seat in encounter["seats"]:
        if sheet := sheets.get(copy["sheets"].get(seat["id"])):
            tied = sheet.setdefault("tied", {}).setdefault(
                encounter["id"], {"seats": [], "spends": []}
            )
            tied["seats"].append(seat["id"])
            tied["spends"] += [(*each, seat.get("round", 1)) for each in _spends(seat)]


def _spends(seat: Data) -> Iterator[tuple[str, str]]:
    """The id of each, and what it bought."""
    for roll in seat["rolls"]:
        bought = ["success"] * bool(roll.get("pool", {}).get("bought"))
        spends = [what for what, _ in roll.get("paid", ())] + bought
        for nth, what in [*enumerate(spends)][roll.get("prepaid", 0) :]:
            yield f"{roll['id'][:11]}{nth}", what
    yield from ((name, each[0]) for name, each in seat["bought"].items())


def _without_copied_wounds(old: Any) -> Any:
    """A roll's gear held its roller's wounds, wherever that roll is kept."""
    if isinstance(old, list | tuple):
        return [*map(_without_copied_wounds, old)]
    if not isinstance(old, dict):
        return old
    new = {name: _without_copied_wounds(each) for name, each in old.items()}
    return new | {"gear": new["gear"][:2]} if isinstance(new.get("gear"), list) else new


def _deed(old: list[Any]) -> Data:
    """Its patches hold parts of records, as they were."""
    deed = dict(zip(_DEED, old, strict=False))
    patches = [
        [key, path, [_part(key, path, each) for each in was]]
        for key, path, was in deed.get("patches", ())
        if "is_kind_chosen" not in path
    ]
    return deed | {"patches": patches}


def _part(key: str, path: list[Any], old: Any) -> Any:
    match path:
        case []:
            return upgrade(key, old)[key]
        case ["accounts"]:
            return {name: _account(each, {}) for name, each in old.items()}
        case ["accounts", _]:
            return _account(old, {})
        case ["accounts", _, "blows", _]:
            return old[:2]
        case ["accounts", _, "seats"]:
            return old or []
        case ["encounter", "seats"]:
            return [_seat(each, {}) for each in old]
        case ["encounter", "seats", _]:
            return _seat(old, {})
    return old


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
    kept = ("game", "secret", "voice", "who", "revision", "passed")
    table = {name: old[name] for name in kept if name in old} | {"shown": old.get("posted", {})}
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

    def is_kept(seat: Data) -> bool:
        return bool(old.get("fight")) and not seat.get("owner") and not seat.get("handovers")

    seats = [each | {"is_kept": True} if is_kept(each) else each for each in old["seats"]]
    ledgers = old.get("ledgers", {})
    for seat in seats:
        for blow in ledgers.get(seat["id"], {}).get("blows", {}).values():
            # A rout that its seat had yet to count came after the round's dice.
            if blow[:3] == [old.get("round", 1), seat["id"], "mob"]:
                blow[4] = int(blow[5] > seat.get("blows_taken", 0))
    old = {name: each for name, each in old.items() if name != "is_kind_chosen"}
    return old | {"seats": [_seat(each, ledgers.get(each["id"], {})) for each in seats]}


def _seat(old: Data, ledger: Data) -> Data:
    """It counted the blows that its wounds include, and did not name them."""
    taken, struck = old.get("blows_taken", 0), ledger.get("struck", ())
    blows = sorted(ledger.get("blows", {}).items(), key=lambda each: each[1][5])
    marked = {name: None for name, blow in blows if blow[5] <= taken and name not in struck}
    return {name: each for name, each in old.items() if name != "blows_taken"} | {"marked": marked}


def link(kind: str, old: Data) -> Data:
    if kind == "invitation":
        return old | {"campaign": campaign_of(old["secret"])}
    old = _without_copied_wounds(old)
    if kind == "roll":
        return _seat(old, {})
    return {"encounter": _encounter, "call": _call, "character": _character}.get(kind, dict)(old)


def backup(old: Data) -> Data:
    table = old.get("table", {}) | {"phone": {"version": 3, "options": old.get("options", {})}}
    # A damaged record is named later, and keeps no other out.
    with suppress(LookupError, TypeError, AttributeError):
        join_up(table)
    return {name: each for name, each in old.items() if name != "options"} | {"table": table}


def bulletin(old: Data) -> Data:
    """Its lines had no time."""
    new = {name: each for name, each in old.items() if name != "deeds"}
    return new | {"lines": [[*each, 0] for each in old.get("deeds", ())]}
