"""Scarterra in format 1, where a resisted roll held its opposition."""

from unshakable.formats.v1 import common
from unshakable.formats.v1.common import picked
from unshakable.formats.versions import Data

GAME = "scarterra"
_OLD_EXPENDABLE = [0, 1, 1, 3, 5]


def roll(old: Data) -> Data:
    kept = picked(old, "pool", "pain_ignored", "rescued")
    return common.stamp(old) | kept | {"dice": old.get("faces")}


def roll_in_a_seat(old: Data) -> Data:
    spends = bool(old["pool"].get("bought")) + bool(old.get("rescued"))
    return {"id": old["id"], "name": old.get("who", ""), "rolls": [roll(old)], "prepaid": spends}


def setup(old: Data) -> Data:
    """`needed` chose a column of the odds, and the chart now has them all."""
    return {name: value for name, value in old.items() if name != "needed"}


def is_resisted(old: Data) -> bool:
    return bool(old.get("other")) or old.get("resisted_by") is not None


def encounter(old: Data) -> Data:
    """It takes the id of the roll that answered, so that both phones come to the same one."""
    resisting = bool(old.get("resisting"))
    if other := old.get("other"):
        theirs = roll_in_a_seat(other)
    else:
        said = {"id": "said", "what": "Called aloud", "sources": [["real"]], "pool": {"dice": 0}}
        said |= {"dice": "", "said": old["resisted_by"]}
        theirs = {"id": "opponent", "name": "Opponent", "run_by": "opponent", "rolls": [said]}
    seats = [roll_in_a_seat(old) | {"side": int(resisting)}, theirs | {"side": int(not resisting)}]
    answer = old if resisting or not other else other
    return {"id": answer["id"], "options": {}, "seats": sorted(seats, key=lambda seat: seat["id"])}


def character(old: Data) -> tuple[Data, dict[str, Data]]:
    """The character, and the records that its resisted rolls have become."""
    held = common.held_rolls(old)
    new = common.character(old, [roll(each) for each in held if not is_resisted(each)])
    traits = old.get("traits", {})
    specialties = {trait: [name] for trait, name in traits.get("specialties", {}).items()}
    new |= picked(old, "derangements", "bought_for")
    new |= {"state": _state(old.get("state", {})), "traits": traits | {"specialties": specialties}}
    new["setup"] = setup(new["setup"])
    new |= {name: [setup(each) for each in old.get(name, ())] for name in ("recent", "saved")}
    others: dict[str, Data] = {}
    for shown in filter(is_resisted, held):
        resisted, mine = encounter(shown), {shown["id"]: old["id"]}
        if not shown.get("other"):
            mine["opponent"] = f"{shown['id']}x"
            others |= common.extra(GAME, mine["opponent"], "Opponent", "called")
        others |= common.copy(GAME, resisted, resisted["id"] == shown["id"], mine)
        if shown["id"] == new["showing"]:
            new["contest"] = resisted["id"]
    if theirs := old.get("answering"):
        seat_id = f"{theirs['id']}a"
        seats = [roll_in_a_seat(theirs), {"id": seat_id, "side": 1}]
        answer = {"id": seat_id, "options": {}, "seats": seats}
        others |= common.copy(GAME, answer, True, {seat_id: old["id"]})
    return new, others


def _state(old: Data) -> Data:
    """The expendable track lost a box. Whoever had reached it keeps the old one as their own."""
    health = old.get("health", {})
    marks = sum(health.get(kind, 0) for kind in ("bashing", "lethal", "aggravated"))
    if health.get("track") != "expendable" or marks < len(_OLD_EXPENDABLE):
        return old
    return old | {"health": health | {"track": "own", "own": _OLD_EXPENDABLE}}
