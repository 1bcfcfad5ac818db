"""Changing REIGN's traits."""

import htpy as h
from htpy import Node

from unshakable.app.reign import sheet as edits
from unshakable.app.reign.character import Character
from unshakable.games.reign.rules.pool import Special
from unshakable.games.reign.rules.traits import MOST_DOTS, SKILLS, Stat, Traits
from unshakable.ui import forms, sheet
from unshakable.ui.actions import action
from unshakable.ui.parts import button, card
from unshakable.ui.tab import Tab

# Each special die's sign, and the one that a tap changes it to.
_SPECIALS: dict[Special | None, tuple[str, Special | None]] = {
    None: ("+die", "expert"),
    "expert": ("ED", "master"),
    "master": ("MD", None),
}


def screen(tab: Tab) -> Node:
    traits = tab.session.character(Character).traits
    own = forms.form(
        add_skill(),
        forms.text(tab, "Skill's name", "skill", example="Weapon: Spear"),
        forms.one_of(tab, "Listed under", "stat", {stat: stat for stat in SKILLS}, "Body"),
        submit="Add the Skill",
    )
    return sheet.page(
        "sheet",
        [_group(traits, stat) for stat in SKILLS],
        card("A Skill of your own", own),
        dock=sheet.editing_dock("+die adds an Expert or Master Die."),
    )


def _group(traits: Traits, stat: Stat) -> Node:
    return h.section(".card.editing", aria_label=stat)[
        sheet.dots(stat, traits.stat(stat), 1, MOST_DOTS, lambda n: set_stat(stat, n)),
        [_skill(traits, skill) for skill in traits.under(stat)],
    ]


def _skill(traits: Traits, skill: str) -> Node:
    held = traits.specials.get(skill)
    sign, following = _SPECIALS[held]
    special = button(
        sign, set_special(skill, following), "snug", pressed=bool(held), name=f"{sign} in {skill}"
    )
    removal = skill in traits.own and sheet.remove_button(skill, remove_skill(skill))
    return sheet.dots(
        skill, traits.skill(skill), 0, MOST_DOTS, lambda n: set_skill(skill, n), special, removal
    )


@action
def set_stat(tab: Tab, stat: Stat, dots: int) -> None:
    edits.set_stat(tab.session, stat, dots)


@action
def set_skill(tab: Tab, skill: str, dots: int) -> None:
    edits.set_skill(tab.session, skill, dots)


@action
def set_special(tab: Tab, skill: str, special: Special | None) -> None:
    edits.set_special(tab.session, skill, special)


@action
def add_skill(tab: Tab) -> None:
    stat = next(each for each in SKILLS if each == tab.entered("stat", "Body"))
    edits.add_skill(tab.session, tab.entered("skill"), stat)
    tab.done()
    tab.say(f"Added under {stat}.")


@action
def remove_skill(tab: Tab, skill: str) -> None:
    edits.remove_skill(tab.session, skill)
