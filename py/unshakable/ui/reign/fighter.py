"""One fighter's pool, weapon and wounds."""

import json
from functools import partial

import htpy as h
from htpy import Node

from unshakable.app.reign import fight, rolling, rounds, table, table_dice
from unshakable.app.reign.character import Character
from unshakable.app.reign.fight import Fighter
from unshakable.app.reign.setup import Setup
from unshakable.app.session import Edit
from unshakable.core.refusal import Refused, why_not
from unshakable.games.reign.rules import wounds
from unshakable.games.reign.rules.traits import SKILLS
from unshakable.games.reign.rules.will import Kind
from unshakable.games.reign.rules.wounds import BOXES, Armour, Location, Marks
from unshakable.ui.actions import action, close
from unshakable.ui.parts import Dialog, button, counter, hint, picker, row, titled
from unshakable.ui.reign.more import every_skill, modifiers
from unshakable.ui.reign.roll import described
from unshakable.ui.reign.weapons import weapon_picker
from unshakable.ui.reign.will import which_slot
from unshakable.ui.reign.wounds import armour_fields, boxes
from unshakable.ui.tab import Tab


def dialog(tab: Tab) -> Dialog:
    round = rounds.running(tab.session, "table")
    fighter = round.fighter(tab.route.detail)
    character, setup = (
        table_dice.roller(tab.session, fighter),
        table_dice.setup_of(tab.session, fighter),
    )
    change = partial(set_up, fighter.id)
    dice = counter("Pool", setup.dice, 1, 20, partial(change, "dice"))
    pool = [
        _traits(character, fighter.id, fighter.setup or Setup()),
        row(
            not (character.sheet and setup.by_traits) and dice,
            counter("Difficulty", setup.difficulty, 1, 10, partial(change, "difficulty")),
        ),
        modifiers(character, setup, change),
    ]
    return Dialog(
        fighter.name,
        [
            weapon_picker("Weapon", fighter.weapon, character.weapons, partial(arm, fighter.id)),
            hint("The dice are thrown, so the pool can be changed next round.")
            if fighter.dice
            else pool,
            _extra_body(fighter)
            if character.is_guest
            else hint("Armour and wounds follow the sheet."),
            button(
                "Leave the fight",
                leave(fighter.id),
                "danger",
                refusal=why_not(table.leaving, round, fighter.id),
            ),
        ],
        [
            hint(described(character, setup, fighter.ignoring)[0]),
            button("Done", close(), "primary"),
        ],
    )


def _traits(character: Character, fighter_id: str, setup: Setup) -> Node:
    if not character.sheet:
        return None
    stats = (
        (each or "Its usual", set_up(fighter_id, "stat", each), each == setup.stat)
        for each in (None, *SKILLS)
    )
    skills = (
        (each or "By the action", set_up(fighter_id, "skill", each), each == setup.skill)
        for each in ("", *every_skill(character.sheet))
    )
    return row(picker("Skill", skills), picker("Stat", stats))


def _extra_body(fighter: Fighter) -> Node:
    marks = [
        titled(
            each.capitalize(),
            boxes(each, fighter.wounds.at(each), partial(set_marks, fighter.id, each)),
        )
        for each in BOXES
    ]
    return [
        h.h2["Armour"],
        armour_fields(fighter.armour, partial(set_armour, fighter.id)),
        h.h2["Wounds before this round"],
        marks,
    ]


@action
def set_up(tab: Tab, fighter_id: str, field: str, value: object) -> None:
    fighter = rounds.running(tab.session, "table").fighter(fighter_id)
    if fighter.dice:
        raise Refused("The dice are already thrown.", "pool")
    _change(tab, fighter_id, setup=(fighter.setup or Setup()).changing(field, value))


@action
def ignore(tab: Tab, fighter_id: str, slot: Kind | None = None) -> None:
    fighter = rounds.running(tab.session, "table").fighter(fighter_id)
    character, (attempt, paying) = (
        table_dice.roller(tab.session, fighter),
        table_dice.coming(tab.session, fighter),
    )
    if not paying:
        rolling.may_ignore(character, attempt)
        if not (
            slot := slot
            or which_slot(tab, character.passions, "ignore", partial(ignore, fighter_id))
        ):
            return
    _change(tab, fighter_id, ignoring=slot)


@action
def arm(tab: Tab, fighter_id: str, weapon: str) -> None:
    fighter = rounds.running(tab.session, "table").fighter(fighter_id)
    if character := table.character_of(tab.session, fighter):
        tab.session.commit("Weapon in hand", Edit(character.but(wielded=json.loads(weapon))))
    else:
        _change(tab, fighter_id, weapon=json.loads(weapon))


@action
def set_armour(tab: Tab, fighter_id: str, armour: Armour) -> None:
    _change(tab, fighter_id, armour=armour)


@action
def set_marks(tab: Tab, fighter_id: str, location: Location, shock: int, killing: int) -> None:
    hurt = rounds.running(tab.session, "table").fighter(fighter_id).wounds
    _change(tab, fighter_id, wounds=wounds.set_marks(hurt, location, Marks(shock, killing)))


@action
def leave(tab: Tab, fighter_id: str) -> None:
    round = rounds.running(tab.session, "table")
    rounds.save(
        tab.session,
        "table",
        f"{round.fighter(fighter_id).name} leaves",
        table.leaving(round, fighter_id),
    )
    tab.done()


def _change(tab: Tab, fighter_id: str, **changes: object) -> None:
    round = rounds.running(tab.session, "table")
    fight.must_be_unmarked(round)
    rounds.save(
        tab.session,
        "table",
        f"Change to {round.fighter(fighter_id).name}",
        round.changing(fighter_id, **changes),
    )
