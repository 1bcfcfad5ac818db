"""A contest against one opponent, over the Roll screen."""

import json

import htpy as h
from htpy import Node

from unshakable.app.reign import contest, fight, rounds
from unshakable.app.reign.character import Character, Stance
from unshakable.app.reign.fight import Round
from unshakable.app.reign.story import Story, headline
from unshakable.rules.d10 import FACES
from unshakable.rules.reign.sets import Set, sets_in
from unshakable.ui import forms
from unshakable.ui.actions import action, enter
from unshakable.ui.parts import Dialog, button, choice, hint, picker, row, titled, why
from unshakable.ui.reign import result
from unshakable.ui.reign import round as view
from unshakable.ui.reign.weapons import weapon_picker
from unshakable.ui.roll import share_button
from unshakable.ui.tab import Tab

_STANCES: dict[Stance, str] = {
    "defend": "They attack, I defend",
    "attack": "I attack, they defend",
    "trade": "We both attack",
    "width": "A race, by Width",
    "height": "A race, by Height",
}


def dialog(tab: Tab) -> Dialog:
    character = tab.session.character(Character)
    round = contest.current(character)
    them = round.fighters[1]
    assert character.shown is not None
    current = contest.stance_of(round)
    stances = ((words, set_stance(each), each == current) for each, words in _STANCES.items())
    mine = " ".join(map(str, character.shown.sets)) or "no set"
    return Dialog(
        f"Contest: your {mine}",
        [
            row(picker("The kind of contest", stances, seen=False), why("Contests", "contest")),
            not them.rolled and _their_sets(tab, round),
            _outcome(tab, character, round)
            if them.dice
            else hint("Tap their set's Width, then its Height."),
            them.dice and not round.race and _particulars(round),
        ],
        [button("No contest", leave()), share_button(character, character.shown)],
    )


def _their_sets(tab: Tab, round: Round) -> Node:
    width = forms.entered_number(tab, "width", 2)
    held = _held(round)
    widths = (
        (f"{n}×", enter("width", str(n)), n == width) for n in range(2, 11 if width > 5 else 7)
    )
    heights = ((str(n), toggle(width, n), any(each.height == n for each in held)) for n in FACES)
    return [
        titled("Their Width", choice("Their Width", widths, "keys")),
        titled(
            f"Their Height{': ' * bool(held)}{', '.join(map(str, held))}",
            choice("Their Height", heights, "keys"),
        ),
        not round.fighters[1].dice and button("They have no set", toggle(0, 0)),
    ]


def _outcome(tab: Tab, character: Character, round: Round) -> Node:
    me, them = round.fighters
    return [
        view.preview(round, me, them, 0) or h.p(".preview")[f"{headline(Story(round, 0))}."],
        row(
            view.spoil_button(tab, "contest", round, me, them, "Spoil"),
            not character.is_guest and result.reroll_button(character),
        ),
        result.reroll_odds(character),
        view.story(round, "contest", 0),
        row(
            not them.rolled and view.spoil_button(tab, "contest", round, them, me, "They spoil"),
            not (character.is_guest or round.race) and view.mark_button(tab, "contest", round),
        ),
    ]


def _particulars(round: Round) -> Node:
    me, them = round.fighters
    return [
        titled("Your actions", view.actions(round, "contest", me)),
        titled(
            "Their actions",
            view.actions(round, "contest", them),
            view.add_action_button("contest", them),
        ),
        not them.rolled and weapon_picker("Their weapon", them.weapon, (), their_weapon),
    ]


@action
def set_stance(tab: Tab, stance: Stance) -> None:
    _save(
        tab, "Kind of contest", contest.with_stance(rounds.running(tab.session, "contest"), stance)
    )


@action
def toggle(tab: Tab, width: int, height: int) -> None:
    """Add that set, or take it away if they have it."""
    round = rounds.running(tab.session, "contest")
    held = _held(round)
    sets = [each for each in held if each.height != height]
    sets += [Set(width, height)] * (width > 0 and Set(width, height) not in held)
    _save(tab, "The opponent's sets", contest.with_their_sets(round, tuple(sets)))


@action
def their_weapon(tab: Tab, weapon: str) -> None:
    round = rounds.running(tab.session, "contest")
    fight.must_be_unmarked(round)
    _save(tab, "Their weapon", round.changing(round.fighters[1].id, weapon=json.loads(weapon)))


@action
def leave(tab: Tab) -> None:
    round = rounds.running(tab.session, "contest")
    fight.must_be_open(round)
    contest.must_be_tapped_in(round)
    rounds.save(tab.session, "contest", "No contest", None)
    tab.done()


def _held(round: Round) -> tuple[Set, ...]:
    dice = round.fighters[1].dice
    return sets_in(dice.throws[-1]) if dice else ()


def _save(tab: Tab, label: str, round: Round) -> None:
    rounds.save(tab.session, "contest", label, round)
    tab.announcement = f"{headline(Story(round, 0))}."
