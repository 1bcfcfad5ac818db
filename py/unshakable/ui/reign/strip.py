"""The Will slots, always in view."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.app.reign import spending
from unshakable.app.reign.character import Character
from unshakable.games.reign.rules import will, wounds
from unshakable.games.reign.rules.will import Kind, Passions
from unshakable.ui.actions import action, show
from unshakable.ui.parts import button, marks
from unshakable.ui.tab import Tab


def strip(tab: Tab) -> Node:
    character = tab.session.character(Character)
    return _strip(character.passions, wounds.state(character.wounds))


def tally(passions: Passions) -> str:
    return f"Will {len(will.full_slots(passions))}/{len(passions)}"


@lru_cache(maxsize=8)
def _strip(passions: Passions, state: str) -> Markup:
    slots = [
        button(
            marks(each.full, 1) + each.kind.title(),
            show("will", each.kind) if each.full else fill(each.kind),
            "slot full" if each.full else "slot",
            name=f"{each.kind.title()}: {'full. Spend it' if each.full else 'empty. Fill it'}",
        )
        for each in passions
    ]
    return Markup(
        h.div(".strip")[
            slots or button("Add a Passion, to earn Will", show("passions"), "slot"),
            h.p(".tally", data_testid="will")[
                tally(passions), state != "fine" and h.small(".warning")[state]
            ],
        ]
    )


@action
def fill(tab: Tab, kind: Kind) -> None:
    spending.fill(tab.session, kind)
    tab.say(f"{spending.DEEDS[kind]}. {tally(tab.session.character(Character).passions)}.")
