"""Changing Scarterra's traits."""

from functools import partial

from htpy import Node

from unshakable.app.scarterra import sheet as edits
from unshakable.app.scarterra.character import Character
from unshakable.games.scarterra.rules.traits import (
    ABILITIES,
    ATTRIBUTES,
    MOST_DOTS,
    USUAL_DOTS,
    Attribute,
)
from unshakable.ui import forms, sheet
from unshakable.ui.actions import action
from unshakable.ui.parts import card
from unshakable.ui.tab import Tab


def screen(tab: Tab) -> Node:
    traits = tab.session.character(Character).traits
    # One dot more shows once the usual five are full, for a creature that is stronger still.
    attributes = [
        sheet.dots(
            each,
            value := traits.attribute(each),
            0,
            min(max(value + 1, USUAL_DOTS), MOST_DOTS),
            partial(set_attribute, each),
        )
        for each in ATTRIBUTES
    ]
    abilities = [
        sheet.dots(
            each,
            traits.ability(each),
            0,
            USUAL_DOTS,
            partial(set_ability, each),
            each in traits.own and sheet.remove_button(each, remove(each)),
        )
        for each in (*ABILITIES, *traits.own)
    ]
    own = forms.form(
        add(),
        forms.text(tab, "Its name", "name"),
        forms.tick(tab, "It is a school of magic", "school"),
        submit="Add it",
    )
    return sheet.page(
        "sheet",
        card("Attributes", attributes),
        card("Abilities", abilities),
        card("An Ability or school of your own", own),
        dock=sheet.editing_dock(),
    )


@action
def set_attribute(tab: Tab, name: Attribute, dots: int) -> None:
    edits.set_attribute(tab.session, name, dots)


@action
def set_ability(tab: Tab, name: str, dots: int) -> None:
    edits.set_ability(tab.session, name, dots)


@action
def add(tab: Tab) -> None:
    edits.add_ability(
        tab.session, tab.entered("name"), "school" if forms.is_ticked(tab, "school") else "ability"
    )
    tab.done()


@action
def remove(tab: Tab, name: str) -> None:
    edits.remove_ability(tab.session, name)
