"""The rest of a Scarterra sheet: Willpower, specialties and derangements."""

from htpy import Node

from unshakable.app.scarterra import sheet as edits
from unshakable.app.scarterra import standing
from unshakable.app.scarterra.character import Character
from unshakable.games.scarterra.rules.state import RATING_NAMES
from unshakable.games.scarterra.rules.traits import ABILITIES, ATTRIBUTES
from unshakable.ui import forms, sheet
from unshakable.ui.actions import action
from unshakable.ui.parts import card, counter, picker
from unshakable.ui.tab import Tab


def screen(tab: Tab) -> Node:
    character = tab.session.character(Character)
    state, traits = character.state, character.traits
    ratings = [
        (f"{n} · {name}", set_rating(n), n == state.rating) for n, name in enumerate(RATING_NAMES)
    ]
    ratings.append(("No score at all", set_rating(None), state.rating is None))
    every_trait = {each: each for each in (*ATTRIBUTES, *ABILITIES, *traits.own)}
    return sheet.details(
        tab,
        card(
            "Willpower",
            picker("Rating", ratings),
            bool(state.rating)
            and counter("Points", state.points or 0, 0, state.rating or 0, set_points),
            rule="points",
        ),
        card(
            "Specialties",
            [
                sheet.removable(name, remove_specialty(trait), trait)
                for trait, name in traits.specialties.items()
            ],
            forms.form(
                add_specialty(),
                forms.one_of(tab, "Trait", "trait", every_trait, ATTRIBUTES[0]),
                forms.text(tab, "Specialty", "specialty"),
                submit="Add the specialty",
            ),
        ),
        card(
            "Derangements",
            [sheet.removable(each, remove_derangement(each)) for each in character.derangements],
            forms.form(
                add_derangement(),
                forms.text(tab, "Derangement", "derangement"),
                submit="Add the derangement",
            ),
            rule="keep-sanity",
        ),
    )


@action
def set_rating(tab: Tab, rating: int | None) -> None:
    standing.set_rating(tab.session, rating)


@action
def set_points(tab: Tab, points: int) -> None:
    standing.set_points(tab.session, points)


@action
def add_specialty(tab: Tab) -> None:
    edits.add_specialty(tab.session, tab.entered("trait", ATTRIBUTES[0]), tab.entered("specialty"))
    tab.drafts.pop("specialty")


@action
def remove_specialty(tab: Tab, trait: str) -> None:
    edits.remove_specialty(tab.session, trait)


@action
def add_derangement(tab: Tab) -> None:
    edits.add_derangement(tab.session, tab.entered("derangement"))
    tab.drafts.pop("derangement")


@action
def remove_derangement(tab: Tab, name: str) -> None:
    edits.remove_derangement(tab.session, name)
