"""A seat's Set up: the traits that it rolls, its modifiers, its weapon and its armour."""

from collections.abc import Callable
from functools import partial

from htpy import Node

from unshakable.core.d10 import MOST_DICE
from unshakable.games.scarterra.play import sheet
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.play.fighter import ACTIONS, OwnSeat, own_seat, setup_for
from unshakable.games.scarterra.play.setup import ScarterraSetup
from unshakable.games.scarterra.rules.traits import ABILITIES, ATTRIBUTES
from unshakable.games.scarterra.screens.arms import arms
from unshakable.games.scarterra.screens.initiative import nudge
from unshakable.games.scarterra.screens.more import modifiers
from unshakable.games.scarterra.screens.roll import kind_picker
from unshakable.shell.game import Dialog
from unshakable.shell.screens.details import pools
from unshakable.shell.screens.seat import back_to_seat, seat_tools, shown
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.forms import name_field
from unshakable.shell.widgets.parts import button, counter, hint, picker, row
from unshakable.storage.steps import Do
from unshakable.table import seats


def dialog(tab: Tab) -> Dialog:
    copy, seat, character = now = own_seat(tab.session, shown(tab).id, tab.route.detail)
    fight, change = copy.encounter.fight, partial(seats.plan, copy.id, seat.id)
    plan = setup_for(now, None)
    terms = [
        _fighting_traits(now)
        if fight and character.has_sheet
        else any_traits(character, plan, change),
        fight and hint("For their next attack or defence only:"),
        counter("Difficulty", plan.difficulty, 2, 10, partial(change, "difficulty")),
        modifiers(tab, character, plan, change),
    ]
    body = [
        fight and arms(tab, character, seat.id),
        character.role != "called" and terms,
        character.is_temporary and name_field(tab, character, "name"),
        fight and copy.hosting and nudge(copy, seat.id),
        seat_tools(tab, copy, seat.id),
    ]
    done = button("Done", back_to_seat(tab, copy, seat.id), "primary")
    return Dialog(f"Set up {copy.encounter.name(seat.id)}", body, done)


def _fighting_traits(now: OwnSeat) -> Node:
    """These are remembered from one fight to the next."""
    character = now.character
    traits = [
        _traits(
            character,
            f"{use.title()}: ",
            setup_for(now, use),
            partial(sheet.fight_with, character.id, use),
        )
        for use in ACTIONS
        if use not in character.pools
    ]
    return [(character.role != "player" or bool(character.pools)) and pools(character), traits]


def any_traits(
    character: ScarterraCharacter, plan: ScarterraSetup, change: Callable[[str, object], Do]
) -> Node:
    dice = not (character.has_sheet and plan.traits) and counter(
        "Pool", plan.dice, 1, MOST_DICE, partial(change, "dice")
    )
    if not character.has_sheet:
        return dice

    def pick(attribute: str | None, ability: str) -> Do:
        return (
            change("ability", ability)
            if ability != plan.ability
            else change("attribute", attribute)
        )

    return [
        kind_picker(plan, partial(change, "kind"), seen=True),
        plan.kind != "willpower" and _traits(character, "", plan, pick),
        dice,
    ]


def _traits(
    character: ScarterraCharacter,
    label: str,
    setup: ScarterraSetup,
    pick: Callable[[str | None, str], Do],
) -> Node:
    attributes = (
        (e or "None", pick(e, setup.ability), e == setup.attribute) for e in (None, *ATTRIBUTES)
    )
    abilities = (
        (e or "None", pick(setup.attribute, e), e == setup.ability)
        for e in ("", *ABILITIES, *character.traits.own)
    )
    return row(picker(f"{label}Attribute", attributes), picker(f"{label}Ability", abilities))
