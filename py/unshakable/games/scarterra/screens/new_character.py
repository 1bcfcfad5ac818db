"""What a new Scarterra character or opponent needs."""

from htpy import Node

from unshakable.core.character import Character, Role
from unshakable.core.d10 import MOST_DICE
from unshakable.core.errors import Malformed
from unshakable.core.frozen import narrow
from unshakable.games.scarterra.play import sheet_text
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.rules.armoury import ARMOUR_DICE
from unshakable.games.scarterra.rules.state import MERITS, RATING_NAMES
from unshakable.games.scarterra.screens.arms import weapon_form
from unshakable.readers.sheets import writer
from unshakable.readers.sheets.blank import POINTS, WILLPOWER
from unshakable.readers.sheets.block import StatBlock
from unshakable.shell.actions import enter
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.form import Form, Start
from unshakable.shell.widgets.parts import button, hint, picker, row, titled_choice

SHEET = sheet_text.SHEET
_ARMOURS: dict[str, str] = {each: each.capitalize() for each in ARMOUR_DICE}


def _armour_form(form: Form, start: Start) -> str:
    """A number on the line is taken for its soak dice."""
    nearest = min(ARMOUR_DICE, key=lambda each: abs(ARMOUR_DICE[each] - (start.number or 3)))
    return form.one_of("Armour", "armour", _ARMOURS, start.value or nearest)


def _merit_form(form: Form, start: Start) -> str:
    merits = {name.lower(): name for name in MERITS.values()}
    return form.one_of("A merit that touches Willpower", "merit", merits, start.value or "")


def _derangement_form(form: Form, start: Start) -> str:
    return form.name("Its name", "name", start.name)


FORMS = {
    "Weapon": weapon_form,
    "Armour": _armour_form,
    "Merit": _merit_form,
    "Derangement": _derangement_form,
}


def write(character: Character) -> str:
    return writer.write(sheet_text.to_block(narrow(ScarterraCharacter, character)), SHEET)


def fields(tab: Tab, block: StatBlock, role: Role) -> Node:
    rated = block.dots(WILLPOWER) is not None or bool(block.said(WILLPOWER))
    if role != "player":
        tracks = {"expendable": "Expendable", "important": "Important"}
        return [
            row(
                _needs_weapon(block)
                and forms.number(tab, "Damage dice", "damage", 4, 0, MOST_DICE),
                not rated and forms.number(tab, "Willpower", "will", 3, 0, 10),
            ),
            not block.said("Armour") and forms.one_of(tab, "Armour", "armour", _ARMOURS, "none"),
            not block.said("Health track")
            and forms.one_of(tab, "Health track", "track", tracks, "expendable"),
        ]
    if rated:
        return None
    chosen = tab.entered("rating")
    name = f": {RATING_NAMES[int(chosen)]}" if chosen.isdecimal() else ""
    ratings = ((str(n), enter("rating", str(n)), str(n) == chosen) for n in range(1, 11))
    note = "Some undead, constructs and animals"
    return [
        titled_choice(f"Willpower rating{name}", ratings, "keys"),
        hint("Most people have 3 or 4. Heroes and villains are well above that."),
        button("No score at all", enter("rating", "none"), pressed=chosen == "none", note=note),
    ]


def written(tab: Tab, block: StatBlock, role: Role) -> dict[str, object]:
    rating, points = block.dots(WILLPOWER), block.dots(POINTS)
    if rating is None and not block.said(WILLPOWER):
        chosen = tab.entered("rating") if role == "player" else tab.entered("will", "3")
        if not chosen:
            raise Malformed("Choose a Willpower rating.")
        # For an opponent, 0 is no score at all.
        rating = (int(chosen) or None) if chosen.isdecimal() else None
    if points and points > (rating or 0):
        raise Malformed(f"{points} points are more than a rating of {rating or 0} holds.")
    made = sheet_text.to_sheet(block)
    made["state"] |= {"rating": rating, "points": rating if None in (points, rating) else points}
    if role == "player":
        return made
    made["state"].setdefault("health", {"track": tab.entered("track", "expendable")})
    if _needs_weapon(block):
        dice = forms.entered_number(tab, "damage", 4)
        made["wielded"] = {"name": "Weapon", "soft": dice, "strength": False}
    return {"armour": tab.entered("armour", "none"), **made}


def caller_fields(tab: Tab) -> Node:
    worn = tab.entered("worn", "none")
    return picker("Their armour", ((_ARMOURS[e], enter("worn", e), e == worn) for e in _ARMOURS))


def caller(tab: Tab) -> dict[str, object]:
    return {"armour": tab.drafts.pop("worn", "none")}


def _needs_weapon(block: StatBlock) -> bool:
    """Copy as text always gives the health track, so there no weapon means bare hands."""
    return not any(map(block.said, ("Wields", "Weapon", "Health track")))
