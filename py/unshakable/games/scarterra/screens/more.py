"""Everything else about a Scarterra roll: a specialty, its length."""

from htpy import Node

from unshakable.core.frozen import as_data
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.play.picks import set_up_fatigue_check
from unshakable.games.scarterra.play.setup import ScarterraSetup
from unshakable.games.scarterra.rules.traits import WITH_WILLPOWER
from unshakable.games.scarterra.screens.roll import chips, playing, specialties
from unshakable.shell.actions import finish
from unshakable.shell.game import Dialog
from unshakable.shell.screens.more import more_dialog, rulings
from unshakable.shell.screens.roll import Change, modifier_toggles
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button, row, titled_choice
from unshakable.table.setups import set_up


def dialog(tab: Tab) -> Dialog:
    character = playing(tab)
    setup = character.setup
    lengthy = button(
        "Lengthy", set_up("lengthy", not setup.lengthy), pressed=setup.lengthy, note="Over a minute"
    )
    check = character.has_sheet and button("Fatigue check", finish(set_up_fatigue_check()))
    return more_dialog(tab, modifiers(tab, character, setup, set_up, lengthy, check))


def modifiers(
    tab: Tab, character: ScarterraCharacter, setup: ScarterraSetup, change: Change, *more: Node
) -> Node:
    by_die = as_data(tab.session.options(character.game))["specialty"] == "die"
    note = specialties(character, setup) or ("Adds a die" if by_die else "Tens count twice")
    willing = setup.kind == "willpower" and character.has_sheet
    paired = [
        (each or "Alone", change("attribute", each), each == setup.attribute)
        for each in (None, *WITH_WILLPOWER)
    ]
    toggle = change("specialty", not setup.specialty)
    return [
        willing and titled_choice("Willpower, with", paired),
        chips(character, setup, change, with_kind=False).get("keeping_code"),
        rulings(setup, change),
        row(
            button("Specialty", toggle, pressed=setup.specialty, note=note),
            more,
            modifier_toggles(character, setup, change),
        ),
    ]
