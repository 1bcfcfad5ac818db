"""The rest of a Scarterra sheet: Willpower, arms, specialties and derangements."""

from functools import partial

import htpy as h
from htpy import Node

from unshakable.games.scarterra.play import sheet as edits
from unshakable.games.scarterra.rules.state import MERITS, RATING_NAMES
from unshakable.games.scarterra.rules.traits import ABILITIES, ATTRIBUTES
from unshakable.games.scarterra.screens.arms import arms, does
from unshakable.games.scarterra.screens.roll import playing
from unshakable.shell.actions import action
from unshakable.shell.screens import sheet
from unshakable.shell.screens.details import details
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import button, card, counter, picker, row
from unshakable.storage.steps import Do
from unshakable.table.sheet import remove_weapon

_MERIT_NOTES = {
    "pain tolerance": "Ignore pain lifts wounds all scene",
    "code of honor": "−1 difficulty to keep it",
}


def screen(tab: Tab) -> Node:
    character = playing(tab)
    who, state, traits = character.id, character.state, character.traits
    ratings = [
        (f"{n} · {name}", edits.set_rating(who, n), n == state.rating)
        for n, name in enumerate(RATING_NAMES)
    ]
    ratings.append(("No score at all", edits.set_rating(who, None), state.rating is None))
    points = bool(state.rating) and counter(
        "Points", character.points, 0, state.rating or 0, partial(edits.set_points, who)
    )
    merits = [
        button(
            name,
            edits.set_merit(who, each, each not in state.merits),
            pressed=each in state.merits,
            note=_MERIT_NOTES[each],
        )
        for each, name in MERITS.items()
    ]
    every_trait = {each: each for each in (*ATTRIBUTES, *ABILITIES, *traits.own)}
    specialty = [
        forms.one_of(tab, "Trait", "trait", every_trait, ATTRIBUTES[0]),
        forms.text(tab, "Specialty", "specialty"),
    ]
    score = h.div(".row.ends")[picker("Rating", ratings), points]
    saving = forms.saving(partial(edits.set_nature, who), "nature")
    nature = forms.text(tab, "Nature", "nature", character.nature, "Protects the weak", saving)
    return details(
        tab,
        card("Willpower", score, nature, row(merits), rule="points"),
        card(
            "Arms",
            arms(tab, character),
            [
                sheet.removable(e.name, remove_weapon(who, e.name), does(e))
                for e in character.weapons
            ],
            rule="attack",
        ),
        card(
            "Specialties",
            [
                sheet.removable(name, edits.remove_specialty(who, trait, name), trait)
                for trait, names in traits.specialties.items()
                for name in names
            ],
            forms.form(_add_specialty(), row(specialty), submit="Add the specialty"),
        ),
        card(
            "Derangements",
            [
                sheet.removable(each, edits.remove_derangement(who, each))
                for each in character.derangements
            ],
            forms.form(
                forms.taking(partial(edits.add_derangement, who), "derangement"),
                forms.text(tab, "Derangement", "derangement"),
                submit="Add the derangement",
            ),
            rule="keep-sanity",
        ),
    )


@action
def _add_specialty(tab: Tab) -> Do:
    trait = tab.entered("trait", ATTRIBUTES[0])
    return edits.add_specialty(tab.character.id, trait, tab.drafts.pop("specialty", ""))
