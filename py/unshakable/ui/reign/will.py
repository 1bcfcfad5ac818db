"""Paying from a slot."""

from collections.abc import Callable

import htpy as h

from unshakable.app.reign import spending
from unshakable.app.reign.character import Character
from unshakable.app.reign.rolled import SPENDS, Spend
from unshakable.core.refusal import Refused, why_not
from unshakable.games.reign.rules import will
from unshakable.games.reign.rules.will import Kind, Passions
from unshakable.ui.actions import Do, action, show
from unshakable.ui.parts import Dialog, button, hint, named, row, why
from unshakable.ui.reign.strip import fill, tally
from unshakable.ui.tab import Question, Tab

RULES: dict[Spend, str] = {"ignore": "ignore-penalties", "reroll": "reroll", "spoil": "spoil"}


def which_slot(
    tab: Tab, passions: Passions, spend: Spend, again: Callable[[Kind], Do], warning: str = ""
) -> Kind | None:
    """The only full slot. With several, or a `warning` to read first, the player is asked."""
    slots = will.payable(passions)
    if len(slots) == 1 and not warning:
        return slots[0]
    answers = tuple((f"Pay from {slot.title()}", again(slot)) for slot in slots)
    tab.question = Question(SPENDS[spend], warning or "Which slot pays?", answers)
    return None


def dialog(tab: Tab) -> Dialog:
    """A full slot, tapped."""
    passions = tab.session.character(Character).passions
    passion = next((each for each in passions if each.kind == tab.route.detail), None)
    if passion is None:
        raise Refused("There is no such Passion.")
    kind = passion.kind
    spends = [
        row(
            button(name, spend_now(kind, spend), refusal=why_not(will.spend, passions, kind)),
            why(name, RULES[spend]),
        )
        for spend, name in SPENDS.items()
    ]
    return Dialog(
        kind.title(),
        [
            passion.text and h.p[named(passion.text)],
            hint(
                "The Roll screen offers each spend at its moment. For dice rolled away from "
                "the app, spend the point here."
            ),
            spends,
            row(
                button(
                    spending.DEEDS[kind], fill(kind), refusal=why_not(will.fill, passions, kind)
                ),
                why("Will", "will"),
            ),
            button("Edit Passions", show("passions")),
        ],
    )


@action
def spend_now(tab: Tab, kind: Kind, spend: Spend) -> None:
    spending.spend_at_the_table(tab.session, kind, spend)
    tab.done()
    tab.say(f"Spent on {SPENDS[spend]}. {tally(tab.session.character(Character).passions)}.")
