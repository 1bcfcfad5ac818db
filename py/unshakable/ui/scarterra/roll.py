"""Scarterra's Roll screen."""

from htpy import Node

from unshakable.app.scarterra import rolling
from unshakable.app.scarterra.character import Character
from unshakable.app.scarterra.setup import KINDS, Setup, pool_line, with_kind
from unshakable.core.refusal import Refused, why_not
from unshakable.core.words import count
from unshakable.games.scarterra.rules import roll as rules
from unshakable.games.scarterra.rules.fatigue import check_difficulty
from unshakable.games.scarterra.rules.pool import Kind, base_dice, pool
from unshakable.ui import keypad
from unshakable.ui import roll as shared
from unshakable.ui.actions import action, explain
from unshakable.ui.parts import PIP, Dialog, button, counter, picker, stepper
from unshakable.ui.scarterra import odds, result
from unshakable.ui.tab import Tab


def screen(tab: Tab) -> Node:
    character = tab.session.character(Character)
    return shared.play(tab, result.own(tab, character), lambda: _controls(tab, character))


def _controls(tab: Tab, character: Character) -> Node:
    setup = character.setup
    attempt = rolling.coming(tab.session, character, setup)
    refusal = why_not(rolling.declared, tab.session, character, setup)
    if attempt.kind == "fatigue":
        fixed = explain("A Fatigue check sets its own difficulty.", "fatigue")
        difficulty = stepper("Difficulty", check_difficulty(character.state), fixed, fixed)
    else:
        difficulty = counter(
            "Difficulty", setup.difficulty, 2, 10, lambda n: shared.set_up("difficulty", n)
        )
    ruling = (setup.bonus - setup.penalty) * bool(setup.by_traits and character.sheet)
    kinds = not character.is_guest and kind_picker(setup, seen=False)
    return [
        shared.prompt(character, kinds)
        or shared.shortcuts(character, kinds, lambda each: _shortcut(tab, character, each)),
        shared.steppers(base_dice(character.state, attempt) + ruling, difficulty),
        odds.line(character, attempt),
        shared.launch(
            not character.is_guest and buy_button(tab, character),
            refusal,
            "" if refusal else count(pool(character.state, attempt).dice, "die", "dice"),
        ),
    ]


def described(tab: Tab, character: Character, setup: Setup) -> tuple[str, Refused | None]:
    """The pool in a line, or why there is none."""
    refusal = why_not(rolling.declared, tab.session, character, setup)
    return refusal.reason if refusal else pool_line(
        character.state, rolling.coming(tab.session, character, setup)
    ), refusal


def declaration(tab: Tab) -> Node:
    character = tab.session.character(Character)
    return [
        shared.pool_words(character.setup.own_name, described(tab, character, character.setup)[0]),
        not character.is_guest and buy_button(tab, character),
    ]


def kind_picker(setup: Setup, seen: bool) -> Node:
    return picker(
        "Kind of roll",
        ((words.split()[0], set_kind(kind), kind == setup.kind) for kind, words in KINDS.items()),
        seen,
    )


def buy_button(tab: Tab, character: Character) -> Node:
    attempt = rolling.coming(tab.session, character, character.setup)
    refusal = None if character.buying else why_not(rules.declare, character.state, attempt, True)
    note = "Paid when you roll" * character.buying
    return button(
        PIP + "Automatic success",
        buy(not character.buying),
        "spend",
        refusal=refusal,
        pressed=character.buying,
        note=note,
    )


def real_dice(tab: Tab) -> Dialog:
    character = tab.session.character(Character)
    dice = rolling.declared(tab.session, character, character.setup)[1]
    advice = (
        f"Throw {dice.dice} and tap their faces." if dice.dice else "No dice are left to throw."
    )
    return keypad.keypad(tab, "Real dice", advice, dice.dice, tapped_in(dice.dice))


@action
def tapped_in(tab: Tab, wanted: int) -> None:
    shared.throw(tab, faces=keypad.entered(tab) if wanted else ())


@action
def buy(tab: Tab, buying: bool) -> None:
    tab.session.keep(tab.session.character(Character).but(buying=buying))


@action
def set_kind(tab: Tab, kind: Kind) -> None:
    character = tab.session.character(Character)
    tab.session.keep(character.but(setup=with_kind(character.setup, kind)))


def _shortcut(tab: Tab, character: Character, setup: Setup) -> tuple[str, str]:
    attempt = rolling.coming(tab.session, character, setup)
    name = setup.name or setup.ability or setup.title
    if why_not(pool, character.state, attempt):
        return name, ""
    dice = pool(character.state, attempt)
    size = count(dice.dice, "die", "dice")
    return name, f"{'' if name == size else size + ' '}at {dice.difficulty}"
