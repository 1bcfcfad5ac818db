"""What a new Scarterra character needs."""

from htpy import Node

from unshakable.core.errors import Malformed
from unshakable.games.scarterra.rules.state import RATING_NAMES, State, set_rating
from unshakable.ui.actions import enter
from unshakable.ui.parts import button, choice, hint, titled
from unshakable.ui.tab import Tab


def fields(tab: Tab) -> Node:
    chosen = tab.entered("rating")
    name = f": {RATING_NAMES[int(chosen)]}" if chosen.isdecimal() else ""
    ratings = ((str(n), enter("rating", str(n)), str(n) == chosen) for n in range(1, 11))
    return [
        titled(f"Willpower rating{name}", choice("Willpower rating", ratings, "keys")),
        hint("Most people have 3 or 4. Heroes and villains are well above that."),
        button(
            "No score at all",
            enter("rating", "none"),
            pressed=chosen == "none",
            note="Some undead, constructs and animals",
        ),
    ]


def sheet(tab: Tab) -> dict[str, object]:
    if not (chosen := tab.entered("rating")):
        raise Malformed("Choose a Willpower rating.")
    return {"state": set_rating(State(), int(chosen) if chosen.isdecimal() else None)}
