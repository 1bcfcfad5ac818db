"""REIGN's traits in play: a tap builds the pool, and never changes a trait."""

import htpy as h
from htpy import Node

from unshakable.app.reign.character import Character
from unshakable.app.reign.setup import SPECIAL_SIGNS, Setup
from unshakable.games.reign.rules.traits import MOST_DOTS, SKILLS, Stat
from unshakable.ui import sheet
from unshakable.ui.actions import action
from unshakable.ui.reign.roll import described
from unshakable.ui.tab import Tab


def screen(tab: Tab) -> Node:
    character = tab.session.character(Character)
    traits, setup = character.traits, character.setup
    groups = [
        h.section(".card", aria_label=stat)[
            sheet.trait(
                stat, traits.stat(stat), MOST_DOTS, pick_stat(stat), stat == setup.stat, kind="lead"
            ),
            h.div(".traits")[
                [
                    sheet.trait(
                        skill,
                        traits.skill(skill),
                        MOST_DOTS,
                        pick_skill(skill),
                        skill == setup.skill,
                        SPECIAL_SIGNS[traits.specials.get(skill)],
                    )
                    for skill in traits.under(stat)
                ]
            ],
        ]
        for stat in SKILLS
    ]
    dock = sheet.pool_dock(setup.title, *described(character, setup, character.ignoring))
    return sheet.page("sheet", sheet.edit_invitation(), groups, dock=dock)


@action
def pick_stat(tab: Tab, stat: Stat) -> None:
    """It holds for the next Skill tapped, so the two can come in either order."""
    sheet.remember_tap(tab, "stat")
    _pick(tab, stat, tab.session.character(Character).setup.skill)


@action
def pick_skill(tab: Tab, skill: str) -> None:
    """With its own Stat, unless one was tapped just before. Tapped again, it is let go."""
    character = tab.session.character(Character)
    setup = character.setup
    if sheet.just_tapped(tab, "stat"):
        _pick(tab, setup.stat, skill)
    elif skill == setup.skill and sheet.just_tapped(tab, "skill"):
        _pick(tab, setup.stat, "")
    else:
        _pick(tab, character.traits.home(skill), skill)
    sheet.remember_tap(tab, "skill")


def _pick(tab: Tab, stat: Stat | None, skill: str) -> None:
    """A new pool leaves the last roll's modifiers behind, unless a link set them."""
    character = tab.session.character(Character)
    start = character.setup if character.prompt else Setup(dice=character.setup.dice)
    setup = start.but(stat=stat, skill=skill)
    tab.session.keep(character.but(setup=setup))
    tab.announcement = f"{setup.title}: {described(character, setup)[0]}"
