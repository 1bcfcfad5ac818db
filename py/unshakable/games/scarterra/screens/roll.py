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
from unshakable.games.scarterra.play.picks import pick_willpower
from unshakable.games.scarterra.play.roll import ScarterraRoll
from unshakable.games.scarterra.play.setup import ScarterraSetup, dice_name, pool_line
from unshakable.games.scarterra.rules import roll as rules
from unshakable.games.scarterra.rules.fatigue import check_difficulty
from unshakable.games.scarterra.rules.odds import odds
from unshakable.games.scarterra.rules.pool import Attempt, base_dice, pool
from unshakable.games.scarterra.rules.result import roles
from unshakable.games.scarterra.rules.state import DROPPED
from unshakable.games.scarterra.screens.strip import strip_of
from unshakable.shell.actions import arm, explain, show
from unshakable.shell.game import ComingRoll
from unshakable.shell.screens import roll as shared
from unshakable.shell.screens.roll import Change
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import dice as drawn
from unshakable.shell.widgets import result
from unshakable.shell.widgets.parts import PIP, button, counter, stepper
from unshakable.storage.steps import Do, refusal_of
from unshakable.table import setups, throws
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
    state = _rolling(tab, character, setup).state
    return why_not(rules.declare, state, attempt_of(tab, character, setup), True)


def _rolling(tab: Tab, character: ScarterraCharacter, setup: ScarterraSetup) -> ScarterraCharacter:
    return narrow(ScarterraCharacter, throws.about_to_roll(tab.session, character, setup))


def coming_of(
    tab: Tab, character: ScarterraCharacter, setup: ScarterraSetup, spend: str
) -> ComingRoll:
    character = _rolling(tab, character, setup)
    state, attempt = character.state, attempt_of(tab, character, setup)
    start, lines = base_dice(state, attempt), character.lines(attempt)
    if refusal := why_not(pool, state, attempt):
        return ComingRoll(
            (f"{start}{sums(lines)}. " if refusal.rule == "no-dice" else "") + refusal.reason, ""
        )
    dice = pool(state, attempt)
    size = dice_name(dice.dice) + (", a spell" if dice.kind == "spell" else "")
    return ComingRoll(pool_line(start, lines, dice), size, spend, "spends a point" if spend else "")


def coming(tab: Tab) -> ComingRoll:
    character = playing(tab)
    is_bought = tab.spend() and not cannot_buy(tab, character, character.setup)
    return coming_of(tab, character, character.setup, SUCCESS if is_bought else "")


def buy_button(
    spend: str, arm: Callable[[str], Do], refusal: Refused | None, note: str = ""
) -> Node:
    do, label = arm("" if spend else SUCCESS), PIP + "Automatic success"
    return button(label, do, "spend", refusal=refusal, pressed=bool(spend), note=note)


def spend_button(tab: Tab) -> Node:
    character = playing(tab)
    return character.has_will and buy_button(
        coming(tab).spend, arm, cannot_buy(tab, character, character.setup)
    )


def toggles(tab: Tab) -> dict[str, Node]:
    character = playing(tab)
    found = chips(character, character.setup, set_up, with_kind=True)
    is_lit = "Willpower" in setups.lit(character).traits
    # The sheet has Willpower among its traits.
    is_wanted = bool(character.state.rating) and tab.route.screen != "sheet"
    willpower = is_wanted and button(
        "Willpower", pick_willpower(), "chip", pressed=is_lit, name="Pick Willpower"
    )
    return {"willpower": willpower, **found}


def chips(
    character: ScarterraCharacter, setup: ScarterraSetup, change: Change, with_kind: bool
) -> dict[str, Node]:
    """Each is there only when it could apply."""
    found: dict[str, Node] = {}
    kind = character.fitting(setup).kind
    if with_kind and character.has_sheet and kind in ("action", "reflexive"):
        do = change("kind", "reflexive" if kind == "action" else None)
        found["kind"] = button("Reflexive", do, "chip", pressed=kind == "reflexive")
    if known := specialties(character, setup):
        do = change("specialty", not setup.specialty)
        name = f"Specialty applies: {known}"
        found["specialty"] = button(f"★ {known}", do, "chip", pressed=setup.specialty, name=name)
    if kind == "willpower" and "code of honor" in character.state.merits:
        do, is_on = change("keeping_code", not setup.keeping_code), setup.keeping_code
        found["keeping_code"] = button(
            "Keeping the code", do, "chip", pressed=is_on, note="−1 difficulty"
        )
    return found


def specialties(character: ScarterraCharacter, setup: ScarterraSetup) -> str:
    return ", ".join(
        each for trait in setup.traits for each in character.traits.specialties.get(trait, ())
    )


def controls(tab: Tab) -> Node:
    character, now = playing(tab), coming(tab)
    setup, state = character.setup, character.state
    attempt = attempt_of(tab, character, setup)
    if attempt.kind == "fatigue":
        fixed = explain("A Fatigue check sets its own difficulty.", "fatigue")
        difficulty = stepper("Difficulty", check_difficulty(state), fixed, fixed)
    else:
        # With no sheet, each check of a march is one harder than the stepper was set to.
        harder = attempt.difficulty - setup.difficulty
        difficulty = counter(
            "Difficulty",
            attempt.difficulty,
            2 + harder,
            10,
            lambda n: set_up("difficulty", n - harder),
        )
    ruling = setup.bonus - setup.penalty if setup.traits and character.has_sheet else 0
    sentence = advice(tab, character, setup, bool(now.spend))
    eased = why_not(rules.without_pain, _rolling(tab, character, setup).state, attempt)
    pain = not eased and button(PIP + "Ignore pain", will.ignore_pain(), "spend snug")
    chart = show("odds") if now.size else None
    line = shared.advice(shared.title_of(character), now.pool, sentence, chart)
    return [
        shared.shortcuts(tab, partial(_shortcut, tab), now.spend),
        shared.steppers(base_dice(state, attempt) + ruling, difficulty),
        shared.roll_row(tab, h.div(".row.pooled")[line, pain], spend_button(tab), now),
    ]


def advice(tab: Tab, character: ScarterraCharacter, setup: ScarterraSetup, armed: bool) -> Node:
    """One sentence: what a point would do, if one could be spent, or else the plain chance."""
    state, attempt = _rolling(tab, character, setup).state, attempt_of(tab, character, setup)
    if refusal := why_not(pool, state, attempt):
        eases = refusal.rule == "no-dice" and not why_not(rules.without_pain, state, attempt)
        return (
            eases
            and f"Ignore pain would leave {dice_name(rules.without_pain(state, attempt).dice)}"
        )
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


def _shortcut(tab: Tab, shortcut: Setup) -> tuple[str, str, int]:
    character, setup = playing(tab), narrow(ScarterraSetup, shortcut)
    attempt = attempt_of(tab, character, setup)
    name = setup.title.removesuffix(" (spell)")
    state = _rolling(tab, character, setup).state
    if why_not(pool, state, attempt):
        return name, "", setup.difficulty
    dice = pool(state, attempt)
    return name, dice_name(dice.dice), dice.difficulty
