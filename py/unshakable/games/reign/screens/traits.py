"""REIGN's traits in play: a tap builds the pool, and never changes a trait."""

import htpy as h
from htpy import Node

from unshakable.core.frozen import narrow
from unshakable.games.reign.play.picks import pick_skill, pick_stat
from unshakable.games.reign.play.setup import SPECIAL_SIGNS, ReignSetup
from unshakable.games.reign.rules.traits import MOST_DOTS, SKILLS
from unshakable.games.reign.screens.roll import playing
from unshakable.shell.screens import sheet
from unshakable.shell.tab import Tab
from unshakable.table import setups


def screen(tab: Tab) -> Node:
    traits, setup = playing(tab).traits, narrow(ReignSetup, setups.lit(tab.character))

    def skill(name: str) -> Node:
        sign = SPECIAL_SIGNS[traits.specials.get(name)]
        pick = pick_skill(name)
        return sheet.trait(name, traits.skill(name), MOST_DOTS, pick, name == setup.skill, sign)

    groups = [
        h.section(".card.stat", aria_label=stat)[
            sheet.trait(
                stat, traits.stat(stat), MOST_DOTS, pick_stat(stat), stat == setup.stat, kind="lead"
            ),
            h.div(".traits.threes")[[skill(name) for name in traits.under(stat)]],
        ]
        for stat in SKILLS
    ]
    return sheet.page("sheet", sheet.edit_invitation(), groups, dock=sheet.pool_dock(tab))
