"""The wound figure, and the boxes of one location."""

from collections.abc import Callable

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.app.reign import wounding
from unshakable.app.reign.character import Character
from unshakable.app.reign.story import harm
from unshakable.core.refusal import Refused
from unshakable.games.reign.rules import wounds
from unshakable.games.reign.rules.wounds import (
    BOXES,
    HEIGHTS,
    MOST_POINTS,
    Armour,
    Location,
    Marks,
    Wounds,
)
from unshakable.ui import forms, sheet
from unshakable.ui.actions import Do, action, close, show
from unshakable.ui.parts import Dialog, button, card, counter, hint, row, stepper, titled, unseen
from unshakable.ui.tab import Tab

STATES = {
    "fine": "On their feet",
    "dazed": "Dazed: −1d on every roll",
    "unconscious": "Unconscious",
    "dead": "Dead",
}


def screen(tab: Tab) -> Node:
    character = tab.session.character(Character)
    parts = [
        _part(each, character.wounds.at(each), character.armour.get(each, 0)) for each in BOXES
    ]
    advice = hint("╱ is Shock and ╳ is Killing. Tap a location to mark or heal it.")
    return sheet.page(
        "wounds",
        card(
            STATES[wounds.state(character.wounds)], h.div(".figure")[parts], advice, rule="wounds"
        ),
    )


def in_short(hurt: Wounds) -> str:
    state = wounds.state(hurt)
    places = [f"{place} {harm(hurt.at(place))}" for place in BOXES if any(hurt.at(place))]
    return "; ".join([state.title()] * (state != "fine") + places) or "Unhurt"


def boxes(location: Location, marks: Marks, set_to: Callable[[int, int], Do]) -> Node:
    """A tap takes a box from empty to Shock, to Killing, and back to empty."""
    shock, killing = marks
    after = {
        "unhurt": (shock + 1, killing),
        "shock": (shock - 1, killing + 1),
        "killing": (shock, killing - 1),
    }
    taps = [
        button(
            Markup(h.span(class_=["box", kind])),
            set_to(*after[kind]),
            "quiet",
            name=f"{location.capitalize()} box {n}: {kind}",
        )
        for n, kind in enumerate(_kinds(location, marks), 1)
    ]
    return h.div(".keys", role="group", aria_label=f"Boxes of the {location}")[taps]


def armour_fields(armour: Armour, wear: Callable[[Armour], Do]) -> Node:
    def field(label: str, *places: Location) -> Node:
        least = min(armour.get(each, 0) for each in places)
        return counter(
            label, least, 0, MOST_POINTS, lambda n: wear(armour | dict.fromkeys(places, n))
        )

    return [
        field("All over", *BOXES),
        h.div(".traits")[[field(each.capitalize(), each) for each in BOXES]],
    ]


def dialog(tab: Tab) -> Dialog:
    location = next((each for each in BOXES if each.replace(" ", "-") == tab.route.detail), None)
    if location is None:
        raise Refused("There is no such location.")
    character = tab.session.character(Character)
    shock, killing = marks = character.wounds.at(location)
    armour = character.armour.get(location, 0)
    return Dialog(
        location.capitalize(),
        [
            boxes(location, marks, lambda *new: set_marks(location, *new)),
            row(
                stepper(
                    "Shock",
                    shock,
                    set_marks(location, shock - 1, killing),
                    set_marks(location, shock + 1, killing),
                ),
                stepper(
                    "Killing",
                    killing,
                    set_marks(location, shock, killing - 1),
                    set_marks(location, shock, killing + 1),
                ),
            ),
            titled(
                f"Or take a hit here, less {armour} for armour" if armour else "Or take a hit here",
                row(
                    forms.number(tab, "Hit's Shock", "shock", 0, 0, MOST_POINTS),
                    forms.number(tab, "Hit's Killing", "killing", 0, 0, MOST_POINTS),
                ),
            ),
        ],
        button("Take the hit", take_hit(location), "primary")
        if any(_hit(tab))
        else button("Done", close(), "primary"),
    )


@action
def set_marks(tab: Tab, location: Location, shock: int, killing: int) -> None:
    wounding.set_marks(tab.session, location, Marks(shock, killing))


@action
def take_hit(tab: Tab, location: Location) -> None:
    wounding.take_hit(tab.session, location, _hit(tab))
    tab.done()
    tab.announcement = in_short(tab.session.character(Character).wounds)


def _hit(tab: Tab) -> Marks:
    return Marks(*(forms.entered_number(tab, kind, 0) for kind in Marks._fields))


def _kinds(location: Location, marks: Marks) -> list[str]:
    return (
        ["killing"] * marks.killing
        + ["shock"] * marks.shock
        + ["unhurt"] * (BOXES[location] - sum(marks))
    )


def _part(location: Location, marks: Marks, armour: int) -> Node:
    first, last = HEIGHTS[location][0], HEIGHTS[location][-1]
    heights = str(first) if first == last else f"{first}–{last}"
    slug = location.replace(" ", "-")
    label = h.fragment[
        h.b[location.capitalize(), unseen(harm(marks))],
        h.small[heights, armour > 0 and f" · armour {armour}"],
        h.span(".marks")[[h.span(class_=["box", kind]) for kind in _kinds(location, marks)]],
    ]
    return button(Markup(label), show("location", slug), slug)
