"""What a new REIGN character or opponent needs."""

from htpy import Node

from unshakable.core.character import Character, Role
from unshakable.core.errors import Malformed
from unshakable.core.frozen import as_data, narrow
from unshakable.games.reign.play import sheet, sheet_text
from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.play.conditions import does
from unshakable.games.reign.rules.armoury import ARMOURS, WEAPONS
from unshakable.games.reign.rules.mobs import MOST_THREAT
from unshakable.games.reign.rules.pool import MOST_IN_A_MOB
from unshakable.games.reign.rules.will import PASSIONS
from unshakable.games.reign.screens import passions
from unshakable.games.reign.screens.arms import armour_form, weapon_form
from unshakable.readers.sheets import writer
from unshakable.readers.sheets.block import StatBlock
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import row

SHEET = sheet_text.SHEET
FORMS = {"Weapon": weapon_form, "Armour": armour_form}


def write(character: Character) -> str:
    return writer.write(sheet_text.to_block(narrow(ReignCharacter, character)), SHEET)


def fields(tab: Tab, block: StatBlock, role: Role) -> Node:
    if role == "player":
        return passions.fields(tab, _held(block))
    mob, pasted = forms.is_ticked(tab, "mob"), sheet_text.to_sheet(block)
    return [
        bool(_held(block)) and passions.fields(tab, _held(block)),
        mob
        and "mob" not in pasted
        and row(
            forms.number(tab, "Headcount", "count", 6, 1, MOST_IN_A_MOB),
            forms.number(tab, "Threat", "threat", 1, 1, MOST_THREAT),
        ),
        row(
            "wielded" not in pasted and _weapons(tab, "Weapon", "weapon"),
            not (mob or {"armour", "mob"} & {*pasted}) and _armours(tab, "Armour", "piece"),
        ),
        "mob" not in pasted and forms.tick(tab, "They are a mob", "mob"),
    ]


def written(tab: Tab, block: StatBlock, role: Role) -> dict[str, object]:
    held = sheet.passions(passions.written(tab, _held(block)))
    made = sheet_text.to_sheet(block) | {"passions": [as_data(each) for each in held]}
    if role == "player":
        if "mob" in made:
            raise Malformed("That is a mob. Paste it under New opponent.")
        return made
    if forms.is_ticked(tab, "mob"):
        count, threat = (forms.entered_number(tab, *e) for e in (("count", 6), ("threat", 1)))
        made.setdefault("mob", {"count": count, "threat": threat})
    made = _arms(tab.entered("weapon"), tab.entered("piece")) | made
    return made | {"pools": {}, "armour": {}} if "mob" in made else made


def caller_fields(tab: Tab) -> Node:
    return row(
        _weapons(tab, "Their weapon", "their-weapon"), _armours(tab, "Their armour", "their-armour")
    )


def caller(tab: Tab) -> dict[str, object]:
    return _arms(tab.drafts.pop("their-weapon", ""), tab.drafts.pop("their-armour", ""))


def _held(block: StatBlock) -> passions.Held:
    texts = {kind: block.said(kind.title()) for kind in PASSIONS}
    return {kind: (e, kind in block.said("Will in")) for kind, e in texts.items() if e}


def _weapons(tab: Tab, label: str, name: str) -> Node:
    weapons = {each.name: f"{each.name}: {does(each)}" for each in WEAPONS}
    return forms.one_of(tab, label, name, weapons, "Punch")


def _armours(tab: Tab, label: str, name: str) -> Node:
    return forms.one_of(tab, label, name, {"": "None"} | {each: each for each in ARMOURS})


def _arms(weapon: str, armour: str) -> dict[str, object]:
    usual = (as_data(each) for each in WEAPONS[1:] if each.name == weapon)
    return {"wielded": next(usual, None), "armour": ARMOURS.get(armour, {})}
