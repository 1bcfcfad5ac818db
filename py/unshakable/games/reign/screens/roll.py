"""REIGN's Roll screen."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.core.frozen import narrow
from unshakable.core.refusal import why_not
from unshakable.core.roll import Roll
from unshakable.core.setup import Setup
from unshakable.core.words import clip, count, listed, percent
from unshakable.games.reign.play import rerolls
from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.play.roll import ReignRoll
from unshakable.games.reign.play.setup import ReignSetup, pool_line, thrown_name
from unshakable.games.reign.rules import chances, wounds
from unshakable.games.reign.rules import roll as rules
from unshakable.games.reign.rules.odds import with_reroll
from unshakable.games.reign.rules.options import Options
from unshakable.games.reign.rules.pool import Attempt, difficulty, ignoring_penalties, pool
from unshakable.games.reign.rules.will import Passions
from unshakable.games.reign.screens import EDIT_PASSIONS, spends
from unshakable.games.reign.screens.dice import master_die, thrown
from unshakable.shell.actions import arm, go, show
from unshakable.shell.game import ComingRoll
from unshakable.shell.screens import roll as shared
from unshakable.shell.screens.roll import Change
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import result
from unshakable.shell.widgets.parts import button, counter, hint, marks
from unshakable.table.rolls import HeldRoll
from unshakable.table.setups import set_up

_WAYS_OUT = {"dazed": "Dazed: −1d", "unconscious": "Unconscious: rest to wake", "dead": "Dead"}


def playing(tab: Tab) -> ReignCharacter:
    return narrow(ReignCharacter, tab.character)


def splits(tab: Tab) -> bool:
    return narrow(Options, tab.session.options("reign")).split


def strip(tab: Tab) -> Node:
    character = playing(tab)
    if character.role != "player" and not character.passions:
        return h.div(".strip")[button(character.condition, go("wounds"), "slot")]
    return _strip(character.passions, character.tally, wounds.condition(character.wounds))


@lru_cache(maxsize=8)
def _strip(passions: Passions, tally: str, condition: str) -> Markup:
    slots = [
        button(
            marks(each.full, 1) + each.kind.title(),
            show("will", each.kind),
            "slot full" if each.full else "slot",
            name=f"{each.kind.title()}: {'full. Spend it' if each.full else 'empty. Fill it'}",
        )
        for each in passions
    ]
    return Markup(
        h.div(".strip")[
            slots or button("Add a Passion, to earn Will", show(EDIT_PASSIONS), "slot"),
            h.p(".tally", data_testid="will")[tally],
            condition != "fine"
            and button(_WAYS_OUT[condition], go("wounds"), "snug danger ailing"),
        ]
    )


def coming_of(character: ReignCharacter, setup: ReignSetup, slot: str) -> ComingRoll:
    """`slot` pays for Ignore penalties."""
    attempt = character.attempt(setup, bool(slot))
    if refusal := why_not(pool, attempt):
        return ComingRoll(refusal.reason, "")
    fixed = f", one set to {face}" if (face := pool(attempt).fixed) else ""
    note = f"spends {slot.title()}" if slot else ""
    held = (each.kind for each in character.passions)
    passions = listed(e.title() for e in held if e in (*setup.serves, *setup.against))
    line = pool_line(attempt).replace("for Passions", f"for {passions}")
    is_armed = character.has_sheet and "attack" in setup.kinds
    weapon = f" ({(character.wielded or wounds.PUNCH).name})" if is_armed else ""
    return ComingRoll(line + fixed + weapon, thrown_name(attempt), slot, note)


def coming(tab: Tab) -> ComingRoll:
    character = playing(tab)
    slot = character.paying_to_ignore(character.setup, tab.spend())
    return coming_of(character, character.setup, slot)


def spend_button(tab: Tab) -> Node:
    character = playing(tab)
    attempt = character.attempt(character.setup)
    return spends.ignore_button(character, attempt, coming(tab).spend, arm)


def toggles(tab: Tab) -> dict[str, Node]:
    return passion_chips(playing(tab), playing(tab).setup, set_up)


def passion_chips(character: ReignCharacter, setup: ReignSetup, change: Change) -> dict[str, Node]:
    """One tap says that the action serves it. Going against it is rarer, and is under More."""
    chips: dict[str, Node] = {}
    for kind, words in ((each.kind, clip(each.text, 24)) for each in character.passions):
        is_against = kind in setup.against
        label = f"Against {kind.title()}" if is_against else f"For {kind.title()}"
        is_on = is_against or kind in setup.serves
        do, note = change(kind, 0 if is_on else 1), "−1d" if is_against else "+1d"
        chips[kind] = button(label, do, "chip", pressed=is_on, note=f"{note} · {words}")
    return chips


def controls(tab: Tab) -> Node:
    character, now = playing(tab), coming(tab)
    setup, attempt = character.setup, character.attempt(character.setup)
    by_traits = bool(setup.traits and character.has_sheet)
    least = counter("Difficulty", setup.difficulty, 1, 10, partial(set_up, "difficulty"))
    down = why_not(wounds.may_act, character.wounds)
    chance = partial(chances.of_success, split=splits(tab))
    sentence = None if down else advice(character, attempt, chance, bool(now.spend))
    line = _in_words(attempt) if now.pool == now.size and not by_traits else now.pool
    odds = shared.advice(
        shared.title_of(character), line, sentence, show("odds") if sentence else None
    )
    return [
        shared.shortcuts(tab, partial(_shortcut, character), now.spend),
        shared.steppers(attempt.dice + (setup.bonus - setup.penalty if by_traits else 0), least),
        shared.roll_row(tab, odds, spend_button(tab), now),
    ]


def advice(
    character: ReignCharacter,
    attempt: Attempt,
    chance: Callable[[Attempt], Fraction],
    armed: bool,
    aim: str = "succeed",
) -> Node:
    """One sentence: what a point would do, if one could be spent, or else the plain chance."""
    now = None if why_not(pool, attempt) else chance(attempt)
    if aim == "succeed" and attempt.actions > 1:
        aim = "succeed at both" if attempt.actions == 2 else f"succeed at all {attempt.actions}"
    if not character.cannot_ignore(attempt):
        lifted = h.b[percent(chance(ignoring_penalties(attempt)))]
        instead = f" instead of {percent(now)}" if now is not None else ""
        goal = "" if aim == "succeed" else f", to {aim}"
        return ["Your point makes this " if armed else "A point makes this ", lifted, instead, goal]
    if now is None:
        return None
    if pool(attempt).too_few_for_every_action:
        return h.span(".warning")["Too few dice for a set for every action"]
    if character.points and 0 < now < 0.9:
        return [h.b[percent(now)], f" to {aim}, or {percent(with_reroll(now))} with a reroll"]
    return [h.b[percent(now)], f" to {aim}"]


def dice(roll: Roll) -> Node:
    return thrown(roll.id, narrow(ReignRoll, roll).dice)


def own_result(tab: Tab, roll: Roll) -> tuple[Node, Node]:
    character, own = playing(tab), narrow(ReignRoll, roll)
    reroll = spends.reroll_button(tab, HeldRoll(character, own))
    again = reroll and len(own.throws) < 2 and not rules.succeeds(own.dice)
    chance = again and percent(chances.of_success(own.dice.attempt, own.dice.split))
    body = [
        thrown(own.id, own.dice, partial(rerolls.choose_set, own.id)),
        master_die(own.dice, partial(rerolls.place_master, own.id)),
        (chance and hint("A reroll would succeed ", h.b[chance], " of the time")) or None,
    ]
    return body, [reroll, button("Contest", result.oppose(own.id))]


def _shortcut(character: ReignCharacter, shortcut: Setup) -> tuple[str, str, int]:
    setup = narrow(ReignSetup, shortcut)
    attempt = character.attempt(setup)
    usual = setup.traits == (character.traits.home(setup.skill), setup.skill)
    name = setup.name or (setup.skill if usual else setup.title)
    if why_not(pool, attempt):
        return name, "", setup.difficulty
    face = f" on {setup.face}" if pool(attempt).kept == "expert" else ""
    return name, thrown_name(attempt) + face, difficulty(attempt)


def _in_words(attempt: Attempt) -> str:
    """In place of a bare “4d”, which means nothing to a newcomer."""
    special = {None: "", "expert": " and an Expert Die", "master": " and a Master Die"}
    plain = count(attempt.dice - bool(attempt.special), "die", "dice")
    return f"{plain}{special[attempt.special]}, needing any set"
