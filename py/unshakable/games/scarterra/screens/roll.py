"""Scarterra's Roll screen."""

from collections.abc import Callable
from functools import partial

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.core.frozen import narrow
from unshakable.core.refusal import Refused, why_not
from unshakable.core.roll import Roll
from unshakable.core.setup import Setup
from unshakable.core.words import percent, sums
from unshakable.games.scarterra.play import will
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.play.picks import pick_kind
from unshakable.games.scarterra.play.roll import ScarterraRoll
from unshakable.games.scarterra.play.setup import KINDS, ScarterraSetup, dice_name, pool_line
from unshakable.games.scarterra.rules import roll as rules
from unshakable.games.scarterra.rules.fatigue import check_difficulty
from unshakable.games.scarterra.rules.odds import odds
from unshakable.games.scarterra.rules.pool import Attempt, RollKind, base_dice, pool
from unshakable.games.scarterra.rules.result import roles
from unshakable.games.scarterra.rules.state import DROPPED
from unshakable.games.scarterra.screens.strip import strip_of
from unshakable.shell.actions import arm, explain, show
from unshakable.shell.game import ComingRoll
from unshakable.shell.screens import roll as shared
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import dice as drawn
from unshakable.shell.widgets import result
from unshakable.shell.widgets.parts import PIP, button, counter, picker, stepper
from unshakable.storage.steps import Do, refusal_of
from unshakable.table.setups import set_up

SUCCESS = "success"

_BOUGHT = Markup(h.span(".bought", role="img", aria_label="One bought success")[PIP, "+1"])


def playing(tab: Tab) -> ScarterraCharacter:
    return narrow(ScarterraCharacter, tab.character)


def attempt_of(tab: Tab, character: ScarterraCharacter, setup: ScarterraSetup) -> Attempt:
    return character.attempt(setup, tab.session.options(character.game))


def strip(tab: Tab) -> Node:
    return strip_of(tab.character.id, playing(tab).state)


def cannot_buy(tab: Tab, character: ScarterraCharacter, setup: ScarterraSetup) -> Refused | None:
    return why_not(rules.declare, character.state, attempt_of(tab, character, setup), True)


def coming_of(
    tab: Tab, character: ScarterraCharacter, setup: ScarterraSetup, seat_id: str = ""
) -> ComingRoll:
    state, attempt = character.state, attempt_of(tab, character, setup)
    start, lines = base_dice(state, attempt), character.lines(attempt)
    if refusal := why_not(pool, state, attempt):
        return ComingRoll(
            (f"{start}{sums(lines)}. " if refusal.rule == "no-dice" else "") + refusal.reason, ""
        )
    dice = pool(state, attempt)
    spend = SUCCESS if tab.spend(seat_id) and not cannot_buy(tab, character, setup) else ""
    return ComingRoll(
        pool_line(start, lines, dice),
        dice_name(dice.dice),
        spend,
        "spends a point" if spend else "",
    )


def coming(tab: Tab) -> ComingRoll:
    return coming_of(tab, playing(tab), playing(tab).setup)


def buy_button(
    tab: Tab, character: ScarterraCharacter, setup: ScarterraSetup, seat_id: str = ""
) -> Node:
    if not character.has_will:
        return None
    refusal = cannot_buy(tab, character, setup)
    armed = bool(tab.spend(seat_id)) and not refusal
    do = arm("" if armed else SUCCESS, seat_id)
    return button(PIP + "Automatic success", do, "spend", refusal=refusal, pressed=armed)


def spend_button(tab: Tab) -> Node:
    return buy_button(tab, playing(tab), playing(tab).setup)


def kind_picker(setup: ScarterraSetup, pick: Callable[[RollKind], Do], seen: bool) -> Node:
    kinds = ((words.split()[0], pick(kind), kind == setup.kind) for kind, words in KINDS.items())
    return picker("Kind of roll", kinds, seen)


def controls(tab: Tab) -> Node:
    character, now = playing(tab), coming(tab)
    setup, state = character.setup, character.state
    attempt = attempt_of(tab, character, setup)
    if attempt.kind == "fatigue":
        fixed = explain("A Fatigue check sets its own difficulty.", "fatigue")
        difficulty = stepper("Difficulty", check_difficulty(state), fixed, fixed)
    else:
        difficulty = counter("Difficulty", setup.difficulty, 2, 10, partial(set_up, "difficulty"))
    ruling = setup.bonus - setup.penalty if setup.traits and character.has_sheet else 0
    kinds = character.has_sheet and kind_picker(setup, pick_kind, seen=False)
    sentence = advice(tab, character, setup, bool(now.spend))
    pain = not why_not(rules.without_pain, state, attempt) and button(
        PIP + "Ignore pain", will.ignore_pain(), "spend snug"
    )
    return [
        shared.shortcuts(tab, kinds, partial(_shortcut, tab), now.spend),
        shared.steppers(base_dice(state, attempt) + ruling, difficulty),
        h.div(".row.pooled")[
            shared.advice(
                setup.title if setup.traits or setup.name else "",
                now.pool,
                sentence,
                show("odds") if now.size else None,
            ),
            pain,
        ],
        shared.roll_row(tab, spend_button(tab), now),
    ]


def advice(tab: Tab, character: ScarterraCharacter, setup: ScarterraSetup, armed: bool) -> Node:
    """One sentence: what a point would do, if one could be spent, or else the plain chance."""
    state, attempt = character.state, attempt_of(tab, character, setup)
    if refusal := why_not(pool, state, attempt):
        eases = refusal.rule == "no-dice" and not why_not(rules.without_pain, state, attempt)
        return (
            eases
            and f"Ignore pain would leave {dice_name(rules.without_pain(state, attempt).dice)}"
        )
    if attempt.kind == "fatigue" and state.spent_this_turn and state.points:
        return h.span(".warning")["To keep a point for a failure, tap Next turn first"]
    chances = odds(pool(state, attempt))
    now = percent(chances.of_at_least(1))
    if attempt.kind == "fatigue" or cannot_buy(tab, character, setup):
        return [
            h.b[now],
            " to succeed",
            f", {percent(chances.botch)} to botch" if chances.botch >= 0.05 else "",
        ]
    return [
        "Your point makes this " if armed else "A point makes this ",
        h.b["100%"],
        f" instead of {now}",
    ]


def dice(roll: Roll, tumbles: bool = False) -> Node:
    """Dice that tumble need an id, so only the result card, which is drawn once, asks for it."""
    own = narrow(ScarterraRoll, roll)
    faces = roles(own.faces, own.pool.difficulty, own.pool.double_tens)
    size = drawn.crowd(len(faces) + own.pool.bought)
    return h.div(id=f"dice-{own.id}" if tumbles else None, class_=f"dice {size}")[
        own.pool.bought and _BOUGHT, Markup("").join(drawn.die(*each) for each in faces)
    ]


def own_result(tab: Tab, roll: Roll) -> tuple[Node, Node]:
    own = narrow(ScarterraRoll, roll)
    body = dice(own, tumbles=True)
    if own.pool.kind != "fatigue":
        return body, button("Resisted", result.oppose(own.id))
    if own.result.successes or own.rescued:
        return body, None
    note = (
        "Or the character drops" if playing(tab).state.fatigue == DROPPED else "Undoes the failure"
    )
    note = "Stay up, and lose only a die" if own.result.botch else note
    do = will.push_on(own.id)
    return body, button(
        PIP + "Push on", do, "spend", refusal=refusal_of(tab.session, do), note=note
    )


def _shortcut(tab: Tab, shortcut: Setup) -> tuple[str, str]:
    character, setup = playing(tab), narrow(ScarterraSetup, shortcut)
    attempt = attempt_of(tab, character, setup)
    refused = why_not(pool, character.state, attempt)
    return setup.title, "" if refused else dice_name(pool(character.state, attempt).dice)
