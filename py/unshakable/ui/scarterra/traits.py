"""Scarterra's traits in play: a tap builds the pool, and never changes a trait."""

import htpy as h
from htpy import Node

from unshakable.app.scarterra.character import Character
from unshakable.app.scarterra.setup import Setup
from unshakable.games.scarterra.rules.pool import Kind
from unshakable.games.scarterra.rules.traits import (
    ABILITIES,
    ATTRIBUTES,
    USUAL_DOTS,
    WITH_WILLPOWER,
    Attribute,
)
from unshakable.ui import sheet
from unshakable.ui.actions import Do, action
from unshakable.ui.parts import button, card
from unshakable.ui.roll import set_up
from unshakable.ui.scarterra.roll import described
from unshakable.ui.tab import Tab


def screen(tab: Tab) -> Node:
    character = tab.session.character(Character)
    traits, setup = character.traits, character.setup

    def button_for(name: str, dots: int, do: Do) -> Node:
        picked = name in (setup.attribute, setup.ability)
        return sheet.trait(name, dots, USUAL_DOTS, do, picked, "★" * (name in traits.specialties))

    def abilities(names: tuple[str, ...]) -> Node:
        return h.div(".traits")[
            [button_for(each, traits.ability(each), pick_ability(each)) for each in names]
        ]

    attributes = [
        button_for(each, traits.attribute(each), pick_attribute(each)) for each in ATTRIBUTES
    ]
    willpower = sheet.trait(
        "Willpower", character.state.rating or 0, 0, pick_willpower(), setup.kind == "willpower"
    )
    specialty = ", ".join(
        filter(
            None, (traits.specialties.get(each or "") for each in (setup.attribute, setup.ability))
        )
    )
    applies = specialty and button(
        "★",
        set_up("specialty", not setup.specialty),
        "snug",
        pressed=setup.specialty,
        name=f"Specialty applies: {specialty}",
    )
    return sheet.page(
        "sheet",
        sheet.edit_invitation(),
        card("Attributes", h.div(".traits.threes")[attributes], willpower),
        card("Abilities", abilities((*ABILITIES, *traits.added("ability")))),
        traits.added("school") and card("Schools of magic", abilities(traits.added("school"))),
        dock=[applies, sheet.pool_dock(setup.title, *described(tab, character, setup))],
    )


@action
def pick_attribute(tab: Tab, attribute: Attribute) -> None:
    setup = tab.session.character(Character).setup
    with_willpower = (
        setup.kind == "willpower"
        and attribute in WITH_WILLPOWER
        and sheet.just_tapped(tab, "willpower")
    )
    _pick(tab, "willpower" if with_willpower else None, attribute, setup.ability)


@action
def pick_willpower(tab: Tab) -> None:
    sheet.remember_tap(tab, "willpower")
    _pick(tab, "willpower", None, "")


@action
def pick_ability(tab: Tab, ability: str) -> None:
    """Tapped twice running, it is let go."""
    setup = tab.session.character(Character).setup
    again = ability == setup.ability and sheet.just_tapped(tab, "ability")
    sheet.remember_tap(tab, "ability")
    _pick(tab, None, setup.attribute, "" if again else ability)


def _pick(tab: Tab, kind: Kind | None, attribute: Attribute | None, ability: str) -> None:
    """A new pool leaves the last roll's modifiers behind, unless a link set them."""
    character = tab.session.character(Character)
    if character.prompt and character.setup.kind in ("spell", "reflexive"):
        kind = kind or character.setup.kind
    kind = kind or ("spell" if ability in character.traits.added("school") else "action")
    start = character.setup if character.prompt else Setup(dice=character.setup.dice)
    setup = start.but(kind=kind, attribute=attribute, ability=ability)
    tab.session.keep(character.but(setup=setup))
    tab.announcement = f"{setup.title}: {described(tab, character, setup)[0]}"
