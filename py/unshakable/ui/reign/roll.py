"""REIGN's Roll screen."""

from htpy import Node

from unshakable.app.reign import exchange, rolling
from unshakable.app.reign.character import Character, Stance
from unshakable.app.reign.rolled import KEPT
from unshakable.app.reign.setup import Setup, pool_line, thrown_name
from unshakable.core.refusal import Refused, why_not
from unshakable.games.reign.rules.pool import Attempt, pool
from unshakable.games.reign.rules.will import KINDS, Kind
from unshakable.ui import keypad
from unshakable.ui import roll as shared
from unshakable.ui.actions import Do, action
from unshakable.ui.parts import PIP, Dialog, button, counter, hint, picker
from unshakable.ui.reign import odds, result
from unshakable.ui.reign.will import which_slot
from unshakable.ui.tab import Tab

_ANSWERS: tuple[tuple[str, Stance, str], ...] = (
    ("Parry", "defend", "Parry"),
    ("Dodge", "defend", "Dodge"),
    ("Attack their defence", "attack", "Fight"),
    ("Attack back", "trade", "Fight"),
    ("Race by Width", "width", ""),
    ("Race by Height", "height", ""),
)


def screen(tab: Tab) -> Node:
    character = tab.session.character(Character)
    return shared.play(tab, result.own(tab, character), lambda: _controls(tab, character))


def _controls(tab: Tab, character: Character) -> Node:
    setup = character.setup
    attempt, slot = rolling.coming(character, setup, character.ignoring)
    refusal = why_not(rolling.may_roll, character, attempt)
    difficulty = counter(
        "Difficulty", setup.difficulty, 1, 10, lambda n: shared.set_up("difficulty", n)
    )
    dice = (
        attempt.dice + setup.bonus - setup.penalty
        if setup.by_traits and character.sheet
        else attempt.dice
    )
    return [
        shared.prompt(character, _answers(character))
        or shared.shortcuts(character, None, lambda each: _shortcut(character, each)),
        shared.steppers(dice, difficulty),
        hint(refusal.reason) if refusal else odds.line(tab, character, attempt),
        shared.launch(
            not character.is_guest and ignore_button(character, attempt, slot, ignore()),
            refusal,
            "" if refusal else thrown_name(attempt),
        ),
    ]


def described(
    character: Character, setup: Setup, slot: Kind | None = None
) -> tuple[str, Refused | None]:
    """The pool in a line, or why there is none."""
    attempt = rolling.coming(character, setup, slot).attempt
    refusal = why_not(rolling.may_roll, character, attempt)
    return refusal.reason if refusal else pool_line(attempt), refusal


def declaration(tab: Tab) -> Node:
    character = tab.session.character(Character)
    attempt, slot = rolling.coming(character, character.setup, character.ignoring)
    return [
        shared.pool_words(character.setup.own_name, described(character, character.setup, slot)[0]),
        not character.is_guest and ignore_button(character, attempt, slot, ignore()),
    ]


def ignore_button(character: Character, attempt: Attempt, slot: Kind | None, do: Do) -> Node:
    return button(
        PIP + "Ignore penalties",
        do,
        "spend",
        refusal=None if slot else why_not(rolling.may_ignore, character, attempt),
        pressed=bool(slot),
        note=f"{slot.title()} will pay" if slot else "",
    )


def real_dice(tab: Tab) -> Dialog:
    """For the coming roll, or for a reroll paid from the slot that the route names."""
    character = tab.session.character(Character)
    slot = next((kind for kind in KINDS if kind == tab.route.detail), None)
    if slot:
        rolling.may_reroll(character)
        attempt = rolling.open_roll(character).roll.attempt
    else:
        attempt = rolling.coming(character, character.setup, character.ignoring).attempt
    dice = pool(attempt)
    aside = f" Leave out the {KEPT[dice.kept]}." if dice.kept else ""
    advice = f"Throw {dice.thrown} and tap their faces.{aside}"
    return keypad.keypad(
        tab, "Reroll with real dice" if slot else "Real dice", advice, dice.thrown, tapped_in(slot)
    )


@action
def tapped_in(tab: Tab, slot: Kind | None) -> None:
    if slot is None:
        shared.throw(tab, faces=keypad.entered(tab))
        return
    rolling.reroll(tab.session, slot, keypad.entered(tab))
    tab.done()
    shared.announce(tab)


@action
def ignore(tab: Tab, slot: Kind | None = None) -> None:
    character = tab.session.character(Character)
    attempt, paying = rolling.coming(character, character.setup, character.ignoring)
    if not paying:
        rolling.may_ignore(character, attempt)
        slot = slot or which_slot(tab, character.passions, "ignore", ignore)
    tab.session.keep(character.but(ignoring=slot))


@action
def answer_with(tab: Tab, stance: Stance, skill: str) -> None:
    character = tab.session.character(Character)
    if character.answering:
        tab.session.keep(exchange.answering(character, character.answering.roll, stance, skill))


def _answers(character: Character) -> Node:
    if not (answering := character.answering):
        return None
    dodging = answering.stance == "defend" and character.setup.skill == "Dodge"
    options = (
        (
            words,
            answer_with(stance, skill),
            stance == answering.stance and (skill == "Dodge") == dodging,
        )
        for words, stance, skill in _ANSWERS
    )
    return picker("Your answer", options, seen=False)


def _shortcut(character: Character, setup: Setup) -> tuple[str, str]:
    attempt = rolling.coming(character, setup, None).attempt
    name = setup.name or setup.skill or setup.title
    size = "" if why_not(pool, attempt) else thrown_name(attempt)
    facts = (size != name and size, setup.difficulty > 1 and f"Diff. {setup.difficulty}")
    return name, ", ".join(each for each in facts if each)
