"""REIGN in format 1, where a round held its fighters and a contest lived inside a roll."""

import re

from unshakable.formats.v1 import common
from unshakable.formats.v1.common import picked
from unshakable.formats.versions import Data

GAME = "reign"
_BODY = ("weapon", "armour", "wounds")


def roll(old: Data) -> Data:
    return common.stamp(old) | picked(old, "paid", "ties") | {"dice": old["roll"]}


def roll_in_a_seat(old: Data) -> Data:
    new = roll(old)
    seat = {"id": old["id"], "name": old.get("who", ""), "rolls": [new], **picked(old, "weapon")}
    return seat | {"revision": new["revision"], "prepaid": len(old.get("paid", ()))}


def character(old: Data) -> tuple[Data, dict[str, Data]]:
    """The character, and the records that its contests have become."""
    held = common.held_rolls(old)
    new = common.character(old, [roll(each) for each in held if not each.get("contest")])
    new |= picked(old, "passions", "traits", "weapons", "wielded", "armour", "wounds")
    new |= picked(old, "plan", "plan_for")
    others: dict[str, Data] = {}
    for shown in (each for each in held if each.get("contest")):
        others |= _contest(old, shown)
        if shown["id"] == new["showing"]:
            new["contest"] = shown["contest"]["id"]
    if old.get("answering"):
        others |= _unrolled_answer(old)
    return new, others


def encounter(old: Data) -> Data:
    fighters, number = old["fighters"], old.get("number", 0)
    seats = [_seat(each, max(number, 1), bool(number)) for each in fighters]
    for seat, side in zip(seats, _sides(fighters, bool(number)), strict=True):
        seat["side"] = side
    for key, option in old.get("choices", {}).items():
        _file_choice(seats, key, option)
    return {
        "id": old["id"],
        "seats": sorted(seats, key=lambda seat: seat["id"]),
        "options": picked(old, "ties", "split"),
        "fight": bool(number),
        "round": max(number, 1),
        "order": [each["id"] for each in fighters],
        "race": old.get("race"),
        "plain_proposals": True,
    }


def join_up(table: Data, sheets: dict[str, Data], options: Data) -> None:
    """Until its damage was marked, the round on the Table followed the sheets and the options.

    It also held the pools that its characters had set up, which now go with each character.
    """
    round = table["round"]
    if not round.get("marked"):
        round |= {"ties": options.get("ties", "together"), "split": options.get("split", False)}
    for fighter in round["fighters"]:
        sheet = sheets.get(fighter["id"]) if fighter.get("stored") else None
        if sheet and sheet.get("status", "playing") == "playing":
            sheet |= {"plan": fighter.get("setup"), "plan_for": _round_name(round)}
            fighter |= {} if round.get("marked") else _dress(sheet)


def table(old: Data) -> dict[str, Data]:
    if not (round := old.get("round")):
        return {}
    new, mine, extras = encounter(round), {}, dict[str, Data]()
    for each in round["fighters"]:
        mine[each["id"]] = each["id"] if each.get("stored") else f"{round['id']}{each['id']}"[:12]
        if not each.get("stored"):
            setup = each.get("setup") or {}
            extras |= common.extra(
                GAME,
                mine[each["id"]],
                each["name"],
                "extra",
                **picked(each, "armour", "wounds"),
                wielded=each.get("weapon"),
                pools=dict.fromkeys(("attack", "defence"), setup.get("dice", 4)),
                plan=setup,
                plan_for=_round_name(round),
            )
    return extras | common.copy(GAME, new, True, mine)


def _round_name(round: Data) -> str:
    return f"{round['id']} {max(round.get('number', 0), 1)}"


def _dress(sheet: Data) -> Data:
    body = {name: sheet.get(name, {}) for name in ("armour", "wounds")}
    return body | {"weapon": sheet.get("wielded"), "name": sheet.get("name", "")}


def _contest(owner: Data, shown: Data) -> dict[str, Data]:
    round = shown["contest"]
    me, them = round["fighters"]
    # Until its damage was marked, a contest followed the sheet.
    me = me | ({} if round.get("marked") else _dress(owner))
    me |= {"rolled": shown, "name": owner.get("name", "")}
    if them.get("rolled"):
        me["weapon"] = shown.get("weapon")
    new, mine = encounter(round | {"fighters": [me, them]}), {me["id"]: owner["id"]}
    if them.get("rolled"):
        return common.copy(GAME, new, round["id"] == shown["id"], mine)
    mine[them["id"]] = f"{round['id']}x"
    extra = common.extra(GAME, mine[them["id"]], them["name"], "called", wielded=them.get("weapon"))
    return extra | common.copy(GAME, new, True, mine)


def _unrolled_answer(owner: Data) -> dict[str, Data]:
    theirs, stance = owner["answering"]
    kinds = {"defend": ("parry", "attack"), "attack": ("attack", "parry"), "trade": ("attack",) * 2}
    mine, other = kinds.get(stance, ("other", "other"))
    mine = "dodge" if mine == "parry" and owner["setup"].get("skill") == "Dodge" else mine
    seat_id = f"{theirs['id']}a"
    new = {
        "id": seat_id,
        "options": picked(theirs, "ties") | picked(theirs["roll"], "split"),
        "race": None if stance in kinds else stance,
        "seats": [
            roll_in_a_seat(theirs) | {"actions": [[other]]},
            {"id": seat_id, "side": 1, "actions": [[mine]]},
        ],
    }
    return common.copy(GAME, new, True, {seat_id: owner["id"]})


def _seat(old: Data, round: int, in_a_fight: bool) -> Data:
    dice = roll(old["rolled"]) if old.get("rolled") else old.get("typed") and _typed(old["typed"])
    tapped_in = "opponent" if old["id"] == "opponent" else "player"
    return picked(old, "id", "name", *_BODY) | {
        # The sharer's clock told which side of an exchange was the newer.
        "revision": old.get("as_of") or (dice["revision"] if dice else 0),
        "round": round,
        "run_by": "gm" if in_a_fight else tapped_in,
        # An attack that was rolled with no target hit nobody, and would now be given one.
        "actions": [
            ["other", *each[1:]] if dice and each[0] == "attack" and not any(each[1:2]) else each
            for each in old["declared"]
        ],
        "rolls": [dice] if dice else [],
        "prepaid": len(dice.get("paid", ())) if dice else 0,
        "bought": [["spoil", slot or "", at, "", True] for at, slot in old.get("spoils", ())],
        "choices": {},
    }


def _typed(old: Data) -> Data:
    """Real dice were not checked against a pool, so they are given one that fits."""
    throws = old.get("faces", [])
    sizes = {len(each) for each in throws}
    whole = len(sizes) == 1 and min(sizes) > 1 and any(e.count(f) == 1 for e in throws for f in e)
    if not whole:
        throws = ["".join(face for face in each if each.count(face) > 1) for each in throws]
    attempt = {"dice": min(sizes) if whole else 10, **picked(old, "difficulty")}
    dice = {"attempt": attempt, "throws": throws}
    return common.stamp(old) | picked(old, "paid") | {"dice": dice, "aloud": True}


def _sides(fighters: list[Data], in_a_fight: bool) -> list[int]:
    """Characters faced extras. Failing that, Guard stood with Guard 2."""
    if in_a_fight and len({bool(each.get("stored")) for each in fighters}) == 2:
        return [int(not each.get("stored")) for each in fighters]
    bands = [each["name"].rstrip("0123456789 ") for each in fighters]
    if in_a_fight and len(set(bands)) > 1:
        return [int(band != bands[0]) for band in bands]
    return [min(place, 1) for place in range(len(fighters))]


def _file_choice(seats: list[Data], key: str, option: str) -> None:
    """It named the attacker by place, and now goes with the seat that is attacked."""
    match = re.fullmatch(r"([gh])(\d+)\.(\d+)(\.\d+)?", key)
    if not match or int(match[2]) >= len(seats):
        return
    attacker, action = seats[int(match[2])], int(match[3])
    aim = attacker["actions"][action][1:2] if action < len(attacker["actions"]) else None
    for seat in seats:
        if aim and seat["id"] == aim[0]:
            seat["choices"][f"{match[1]}{seat['id']}.{attacker['id']}.{action}{match[4] or ''}"] = (
                option
            )
