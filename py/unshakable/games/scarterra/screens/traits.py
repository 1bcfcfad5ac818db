"""Scarterra's traits in play: a tap builds the pool, and never changes a trait."""

import htpy as h
from htpy import Node

from unshakable.games.scarterra.play.picks import pick_ability, pick_attribute, pick_willpower
from unshakable.games.scarterra.rules.traits import ABILITIES, ATTRIBUTES, USUAL_DOTS
from unshakable.games.scarterra.screens.roll import playing
from unshakable.shell.screens import sheet
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import card
from unshakable.storage.steps import Do
from unshakable.table import setups


def screen(tab: Tab) -> Node:
    character = playing(tab)
    traits, lit = character.traits, setups.lit(character).traits

    def trait(name: str, dots: int, do: Do) -> Node:
        star = "★" if name in traits.specialties else ""
        return sheet.trait(name, dots, USUAL_DOTS, do, name in lit, star)

    def abilities(names: tuple[str, ...]) -> Node:
        return h.div(".traits.threes")[
            [trait(e, traits.ability(e), pick_ability(e)) for e in names]
        ]

    attributes = [trait(each, traits.attribute(each), pick_attribute(each)) for each in ATTRIBUTES]
    rating = character.state.rating or 0
    willpower = sheet.trait("Willpower", rating, 0, pick_willpower(), "Willpower" in lit)
    return sheet.page(
        "sheet",
        sheet.edit_invitation(),
        card(
            "Attributes",
            h.div(".traits.threes")[attributes],
            willpower,
        ),
        card("Abilities", abilities((*ABILITIES, *traits.added("ability")))),
        (traits.added("school") and card("Schools of magic", abilities(traits.added("school"))))
        or None,
        dock=sheet.pool_dock(tab),
    )
