"""Choosing and writing weapons."""

from collections.abc import Callable, Sequence

from htpy import Node

from unshakable.app.reign import sheet
from unshakable.games.reign.rules.wounds import COMMON_WEAPONS, PUNCH, Damage, Weapon
from unshakable.ui import forms
from unshakable.ui.actions import Do, action
from unshakable.ui.parts import Dialog, picker, row, titled
from unshakable.ui.tab import Tab

_KINDS = ("Shock", "Killing")


def does(weapon: Weapon) -> str:
    def amount(damage: Damage) -> str:
        return "+".join(filter(None, ("Width" * damage.width, str(damage.plus or ""))))

    both = zip((weapon.shock, weapon.killing), _KINDS, strict=True)
    return " and ".join(f"{amount(damage)} {kind}" for damage, kind in both if any(damage))


def weapon_picker(
    label: str, held: Weapon | None, own: Sequence[Weapon], pick: Callable[[str], Do]
) -> Node:
    """`pick` is given the weapon as JSON, where a punch is null."""
    held = held or PUNCH
    options = (
        (
            f"{each.name}: {does(each)}",
            pick("null" if each == PUNCH else each.model_dump_json()),
            each == held,
        )
        for each in dict.fromkeys((*own, *COMMON_WEAPONS, held))
    )
    return picker(label, options)


def fields(tab: Tab) -> Node:
    return [
        forms.text(tab, "Weapon's name", "weapon", example="Spear"),
        [
            titled(
                kind,
                row(
                    forms.tick(tab, f"Width in {kind}", f"{kind}-width", kind == "Killing"),
                    forms.number(tab, f"{kind} +", kind, 0, 0, 20),
                ),
            )
            for kind in _KINDS
        ],
    ]


def written(tab: Tab) -> Weapon:
    shock, killing = (
        Damage(
            forms.entered_number(tab, kind, 0),
            forms.is_ticked(tab, f"{kind}-width", kind == "Killing"),
        )
        for kind in _KINDS
    )
    return sheet.weapon(tab.entered("weapon"), shock, killing)


def dialog(tab: Tab) -> Dialog:
    return Dialog("A new weapon", forms.form(add(), fields(tab), submit="Add and wield it"))


@action
def add(tab: Tab) -> None:
    sheet.add_weapon(tab.session, written(tab))
    tab.done()
