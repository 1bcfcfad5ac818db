"""A seat's Set up: the traits that it rolls, its modifiers, its weapon and its armour."""

from collections.abc import Callable
from functools import partial

from htpy import Node

from unshakable.core.d10 import MOST_DICE
from unshakable.games.scarterra.play import sheet
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.play.fighter import (
    ACTIONS,
    OwnSeat,
    own_seat,
    plan_name,
    plan_of,
    setup_for,
)
from unshakable.games.scarterra.play.setup import ScarterraSetup
from unshakable.games.scarterra.rules.attack import Step
from unshakable.games.scarterra.rules.traits import ABILITIES, ATTRIBUTES
from unshakable.games.scarterra.screens.arms import arms
from unshakable.games.scarterra.screens.initiative import nudge
from unshakable.games.scarterra.screens.more import modifiers
from unshakable.games.scarterra.screens.targets import is_doing_something_else
from unshakable.shell.game import Dialog
from unshakable.shell.screens.details import pools
from unshakable.shell.screens.seat import back_to_seat, seat_tools, shown
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.forms import name_field
from unshakable.shell.widgets.parts import button, counter, hint, picker, row
from unshakable.storage.steps import Do
from unshakable.table import plans


def dialog(tab: Tab) -> Dialog:
    copy, seat, character = now = own_seat(tab.session, shown(tab).id, tab.route.detail)
    fight = copy.encounter.fight
    what: Step | None = "attack" if fight and not is_doing_something_else(tab, now) else None
    plan, change = plan_of(now, what), partial(plans.plan, copy.id, seat.id, plan_name(what))
    terms = [
        _fighting_traits(now)
        if what and character.has_sheet
        else any_traits(character, plan, change),
        what and hint("For their next attack or defence only:"),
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

    willing = plan.kind == "willpower"
    willpower = bool(character.state.rating) and button(
        "Willpower", change("kind", None if willing else "willpower"), "snug", pressed=willing
    )
    return [not willing and _traits(character, "", plan, pick), row(willpower, dice)]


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
