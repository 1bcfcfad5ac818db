"""A REIGN sheet's weapons, armour and the like, as lines of its text."""

from unshakable.core.frozen import as_data
from unshakable.games.reign.play.conditions import does
from unshakable.games.reign.play.setup import ReignSetup
from unshakable.games.reign.rules.armoury import ARMOURS, WEAPONS, wearing
from unshakable.games.reign.rules.will import PASSIONS
from unshakable.games.reign.rules.wounds import BOXES, Weapon
from unshakable.readers.sheets import items, kinds
from unshakable.readers.sheets.blank import ItemKind, Safe
from unshakable.readers.sheets.terms import Terms
from unshakable.readers.typed import same_name

_AMOUNT = r"(?<![\w.])(?:(?P<width>w|width)(?P<plus> ?[-+] ?\d\d?)?|(?P<fixed>-?\d\d?))"
_KIND = r"(?:k(?:ill(?:ing)?)?|s(?:hock)?)"
_DAMAGE = rf"{_AMOUNT} ?(?:in )?(?P<kind>{_KIND})(?P<both>(?: and | & |/)?{_KIND})?\b"
_PIERCING = r"\b(?:pierces|ap|(?:armou?r[- ])?piercing):? ?(\d\d?)\b|\b(\d\d?) ?ap\b"
_RATING = r"\b(?:ar|armou?r rating|rating):? ?(\d\d?)\b|\b(\d\d?) ?(?:ar|rating)\b"


def _weapon(terms: Terms) -> items.Data | None:
    weapon: items.Data = {}
    while found := terms.take(_DAMAGE):
        amount = (
            int((found["plus"] or found["fixed"] or "0").replace(" ", "")),
            bool(found["width"]),
        )
        one = "killing" if found["kind"][0] in "kK" else "shock"
        for kind in ("killing", "shock") if found["both"] else (one,):
            if weapon.setdefault(kind, amount) != amount:
                terms.doubt = f"It gives {kind.title()} twice."
    if not weapon and (found := terms.take(r"\b(?:w|width) ?([-+]\d\d?)?(?!\w)")):
        weapon["killing"], terms.doubt = (int(found[1] or 0), True), "Is that Killing, or Shock?"
    piercing = terms.take(_PIERCING)
    name = terms.take_name() or ""
    if usual := next((each for each in WEAPONS if same_name(each.name, name)), None):
        weapon = weapon or as_data(usual)
    if not (name and weapon):
        return None
    return (
        {"name": name}
        | weapon
        | ({"piercing": int(piercing[1] or piercing[2])} if piercing else {})
    )


def _write_weapon(weapon: items.Data, safe: Safe) -> str:
    return f"{safe(weapon['name'])} ({does(Weapon.of(weapon))})"


def _armour(terms: Terms) -> dict[str, int] | None:
    worn: dict[str, int] = {}
    while found := terms.take(rf"\b({'|'.join(BOXES)}|arms|legs):? (\d\d?)\b"):
        worn |= {at: int(found[2]) for at in BOXES if found[1].lower().rstrip("s") in at}
    rated = terms.take(_RATING) or terms.take(r"^(\d\d?)$")
    rating = rated and int(rated[1] or rated[2])
    for name, piece in ARMOURS.items():
        if terms.take(rf"\b{name.replace(' ', ' ?').replace('mail', ' ?mail')}\b"):
            worn |= {at: max(rating or n, worn.get(at, 0)) for at, n in piece.items()}
    if rating and not worn:
        terms.take_name()
        worn, terms.doubt = dict.fromkeys(BOXES, rating), "Does it cover every location?"
    terms.take(r"\barmou?r\b")
    return {at: n for at, n in worn.items() if n} or None


def _write_armour(worn: dict[str, int], safe: Safe) -> str:
    return ", ".join(f"{at} {rating}" for at, rating in worn.items())


def _slots(terms: Terms) -> list[str] | None:
    return [each for each in PASSIONS if terms.take(rf"\b{each}\b")] or None


KINDS = (
    ItemKind("Will in", "", _slots, lambda slots, safe: ", ".join(slots).title()),
    *kinds.arms(_weapon, _write_weapon),
    kinds.names("Attacks with", "attacks_with"),
    ItemKind("Armour", "armour", _armour, _write_armour, 1, "armour, armor", wearing),
    kinds.record("Boxes", "wounds.boxes", dict.fromkeys(map(str, BOXES))),
    kinds.record("Mob", "mob", {"count": None, "threat": None}),
    *kinds.shared(as_data(ReignSetup())),
)
