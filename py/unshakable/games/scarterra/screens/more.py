"""Everything else about a Scarterra roll: its kind, a specialty, its length."""

from htpy import Node

from unshakable.core.frozen import as_data
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.play.picks import pick_kind
from unshakable.games.scarterra.play.setup import ScarterraSetup
from unshakable.games.scarterra.rules.traits import WITH_WILLPOWER
from unshakable.games.scarterra.screens.roll import kind_picker, playing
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
    kinds = character.has_sheet and kind_picker(setup, pick_kind, seen=True)
    return more_dialog(tab, [kinds, modifiers(tab, character, setup, set_up, lengthy)])


def specialties(character: ScarterraCharacter, setup: ScarterraSetup) -> str:
    return ", ".join(
        each for trait in setup.traits for each in character.traits.specialties.get(trait, ())
    )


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
        code_button(character, setup, change),
        rulings(setup, change),
        row(
            button("Specialty", toggle, pressed=setup.specialty, note=note),
            more,
            modifier_toggles(character, setup, change),
        ),
    ]


def code_button(character: ScarterraCharacter, setup: ScarterraSetup, change: Change) -> Node:
    if setup.kind != "willpower" or "code of honor" not in character.state.merits:
        return None
    do = change("keeping_code", not setup.keeping_code)
    return button("Keeping the code", do, pressed=setup.keeping_code, note="−1 difficulty")
