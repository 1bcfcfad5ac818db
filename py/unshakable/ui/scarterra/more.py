"""Everything else about a Scarterra roll: its kind, a specialty, its length."""

from functools import partial

from unshakable.app.scarterra.character import Character
from unshakable.core.d10 import MOST_DICE
from unshakable.games.scarterra.rules.traits import WITH_WILLPOWER
from unshakable.ui.more import more_dialog, rulings
from unshakable.ui.parts import Dialog, button, choice, counter, row, titled
from unshakable.ui.roll import set_up
from unshakable.ui.scarterra.roll import described, kind_picker
from unshakable.ui.tab import Tab


def dialog(tab: Tab) -> Dialog:
    character = tab.session.character(Character)
    setup = character.setup
    known = [
        character.traits.specialties.get(each or "") for each in (setup.attribute, setup.ability)
    ]
    effect = "Adds a die" if tab.session.phone.options.specialty == "die" else "Tens count twice"
    paired = [
        (each or "Alone", set_up("attribute", each), each == setup.attribute)
        for each in (None, *WITH_WILLPOWER)
    ]
    controls = [
        not character.is_guest and kind_picker(setup, seen=True),
        setup.kind == "willpower"
        and not character.is_guest
        and titled("Willpower, with", choice("Willpower, with", paired)),
        rulings(setup, set_up),
        row(
            button(
                "Specialty",
                set_up("specialty", not setup.specialty),
                pressed=setup.specialty,
                note=", ".join(filter(None, known)) or effect,
            ),
            button(
                "Lengthy",
                set_up("lengthy", not setup.lengthy),
                pressed=setup.lengthy,
                note="Over a minute",
            ),
        ),
        counter(
            "Successes needed, for the odds", setup.needed, 1, MOST_DICE, partial(set_up, "needed")
        ),
    ]
    return more_dialog(tab, controls, described(tab, character, setup)[0])
