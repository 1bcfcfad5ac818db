"""Compares what format 1 held, as its own app read it, with what it has become."""

from unshakable.core.character import Character
from unshakable.core.encounter import Encounter
from unshakable.core.frozen import as_data
from unshakable.core.seat import Seat

STAMP = ("id", "number", "who", "what", "sources", "after_void")
SHEET = ("game", "id", "name", "notes", "after_void", "voided", "taken", "passions", "weapons")
SHEET += ("wielded", "armour", "wounds", "derangements", "bought_for", "state")


def plain(model):
    return as_data(model)


def same(now, then, where=""):
    """A later format may add fields, but not lose or change one."""
    if isinstance(then, dict) and isinstance(now, dict):
        for name, value in then.items():
            assert name in now, f"{where}.{name} is lost"
            same(now[name], value, f"{where}.{name}")
    elif isinstance(then, list) and isinstance(now, list):
        assert len(now) >= len(then) and (then or not now), f"{where}: {now} was {then}"
        for place, value in enumerate(then):
            same(now[place], value, f"{where}[{place}]")
    else:
        assert now == then, f"{where}: {now} was {then}"


def only(data, *names):
    return {name: data[name] for name in names if name in data}


def same_roll(now, then):
    now = plain(now)
    same(now, only(then, *STAMP, "paid", "ties", "pool", "pain_ignored", "rescued"), "roll")
    assert (now["waiting_for"] or "") == then["waiting_for"]
    if "roll" in then or "pool" in then:
        dice = then.get("roll") or then["faces"]
        if "roll" in then:
            # A pick that was left to the app is written out when its roll is in a round.
            dice = {name: each for name, each in dice.items() if each is not None}
        same(now["dice"], dice, "dice")


def same_setup(now, then):
    """`needed` chose a column of a chart that now shows them all."""
    same(plain(now), {name: value for name, value in then.items() if name != "needed"}, "setup")


def same_character(now, then, encounters=()):
    traits = dict(then["traits"])
    if "specialties" in traits:
        traits["specialties"] = {trait: [name] for trait, name in traits["specialties"].items()}
    same(plain(now), only(then, *SHEET) | {"traits": traits}, now.name)
    assert (now.status, now.last_number) == (then["status"], then["rolls"])
    assert now.showing == (then["shown"] or {}).get("id")
    setups = [then["setup"], *then["recent"], *then["saved"]]
    for pair in zip((now.setup, *now.recent, *now.saved), setups, strict=True):
        same_setup(*pair)
    seated = [roll for each in encounters for seat in each.seats for roll in seat.rolls]
    rolls = {each.id: each for each in (*seated, *now.rolls.values())}
    for roll in filter(None, [*then["sent"], then["shown"]]):
        same_roll(rolls[roll["id"]], roll)


def same_round(now, then, wounds=None):
    """`wounds` are everyone's at its end, as the old app worked them out."""
    assert (now.id, now.round, now.race) == (then["id"], then["number"] or 1, then["race"])
    same(plain(now.options), only(then, "ties", "split"), "options")
    assert [*now.order] == [each["id"] for each in then["fighters"]]
    for fighter in then["fighters"]:
        seat = now.seat(fighter["id"])
        body = only(fighter, "name", "weapon", "armour", "wounds")
        same(plain(seat), body, seat.name)
        if all(kind != "attack" or target for kind, target, _ in fighter["declared"]):
            same(plain(seat)["actions"], [each[:2] for each in fighter["declared"]], "actions")
        assert [[e.against, e.slot or None] for e in seat.bought.values()] == fighter["spoils"]
        if dice := fighter["rolled"] or fighter["typed"]:
            same_roll(seat.rolls[0], dice)
        if wounds:
            assert plain(now.at_end(seat.id).wounds)["marks"] == wounds[seat.id]["marks"]


def same_link(now, then, wounds=None):
    if isinstance(now, Character):
        same_character(now, then)
    elif isinstance(now, Seat):
        same_roll(now.rolls[0], then)
        same(plain(now), only(then, "weapon"))
    elif "fighters" in then:
        same_round(now, then, wounds)
    elif isinstance(now, Encounter):
        for roll in filter(None, (then, then["other"])):
            same_roll(now.seat(roll["id"]).rolls[0], roll)
    else:
        same(plain(now), {name: value for name, value in then.items() if name != "setup"})
        if "setup" in then:
            same_setup(now.setup, then["setup"])
