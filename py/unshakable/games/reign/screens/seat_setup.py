"""A seat's Set up: its pool for this round, its weapon and its armour."""

from functools import partial

from htpy import Node

from unshakable.games.reign.play import fighter, sheet
from unshakable.games.reign.play.fighter import OwnSeat
from unshakable.games.reign.play.setup import ReignSetup
from unshakable.games.reign.rules.traits import SKILLS
from unshakable.games.reign.screens.arms import armour_picker, weapon_picker
from unshakable.games.reign.screens.more import every_skill, modifiers
from unshakable.games.reign.screens.roll import coming_of
from unshakable.games.reign.screens.wounds import mob_fields
from unshakable.shell.game import Dialog
from unshakable.shell.screens.details import pools
from unshakable.shell.screens.seat import back_to_seat, seat_tools, shown
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.forms import name_field
from unshakable.shell.widgets.parts import button, counter, hint, picker, row
from unshakable.table import plans, seats


def dialog(tab: Tab) -> Dialog:
    now = fighter.own_seat(tab.session, shown(tab).id, tab.route.detail)
    copy, seat, character = now
    setup, called = fighter.setup_of(now), character.role == "called"
    rolled = bool(seat.rolls) and copy.holds_still(seat)
    sitting_out = button(
        "Sit this round out", seats.sit_out(copy.id, seat.id, not seat.passed), pressed=seat.passed
    )
    body = [
        rolled and hint("The dice are thrown, so any change here counts from the next round."),
        not (seat.rolls or called) and _pool(now, setup),
        character.is_temporary and name_field(tab, character, "name"),
        weapon_picker(character, seat.id),
        mob_fields(sheet.sheet_of(tab.session, character.id))
        or (character.role != "player" and armour_picker(character)),
        copy.encounter.fight and not seat.rolls and sitting_out,
        seat_tools(tab, copy, seat.id),
    ]
    pool = not (seat.rolls or called) and hint(
        coming_of(character, setup, fighter.spend_of(now)).pool
    )
    return Dialog(
        f"Set up {copy.encounter.name(seat.id)}",
        body,
        [pool, button("Done", back_to_seat(tab, copy, seat.id), "primary")],
    )


def _pool(now: OwnSeat, setup: ReignSetup) -> Node:
    copy, seat, character = now
    change = partial(plans.plan, copy.id, seat.id, "")
    difficulty = counter("Difficulty", setup.difficulty, 1, 10, partial(change, "difficulty"))
    if character.mob:
        return [difficulty, modifiers(character, setup, change)]
    if not character.has_sheet:
        dice: Node = counter("Pool", setup.dice, 1, 20, partial(change, "dice"))
    elif not setup.traits:
        dice = pools(character)
    else:
        dice = trait_pickers(now)
    return [dice, difficulty, modifiers(character, setup, change)]


def trait_pickers(now: OwnSeat) -> Node:
    """For each kind of action that is declared. An attack's Skill is remembered on the sheet."""
    copy, seat, character = now
    if character.pools or character.mob or not character.has_sheet:
        return None
    traits, rows = character.traits, list[Node]()
    for kind in dict.fromkeys(fighter.kinds_of(now)):
        stat, skill = fighter.traits_for(now, kind)
        change = partial(plans.plan, copy.id, seat.id, kind)
        pick = (
            partial(sheet.attack_with, character.id)
            if kind == "attack"
            else partial(change, "skill")
        )
        skills = [
            (f"{e} {traits.skill(e) or ''}".strip(), pick(e), e == skill)
            for e in every_skill(traits)
        ]
        stats = [(f"{e} {traits.stat(e)}", change("stat", e), e == stat) for e in SKILLS]
        whose = f"{kind.title()}: " if rows else ""
        rows.append(
            row(
                picker(
                    f"{whose}Skill", skills if skill else [("Pick one", pick(""), True), *skills]
                ),
                picker(
                    f"{whose}Stat",
                    stats if stat else [("The Skill's own", change("stat", None), True), *stats],
                ),
            )
        )
    return rows
