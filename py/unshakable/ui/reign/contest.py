"""A contest against one opponent, over the Roll screen."""

import json
from collections import Counter

import htpy as h
from htpy import Node

from unshakable.app.reign import contest, fight, rounds
from unshakable.app.reign.character import Character, Stance
from unshakable.app.reign.fight import Round
from unshakable.app.reign.story import Story, headline
from unshakable.core import typed
from unshakable.core.d10 import FACES
from unshakable.core.frozen import NAME_LIMIT
from unshakable.core.refusal import why_not
from unshakable.games.reign.rules.pool import CAP
from unshakable.games.reign.rules.sets import Set
from unshakable.ui import forms
from unshakable.ui.actions import action, enter
from unshakable.ui.parts import Dialog, button, choice, hint, picker, row, titled, why
from unshakable.ui.reign import result
from unshakable.ui.reign import round as view
from unshakable.ui.reign.weapons import weapon_picker
from unshakable.ui.result import share_button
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
    round = rounds.running(tab.session, "contest")
    them = round.fighters[1]
    assert character.shown is not None
    current = contest.stance_of(round)
    stances = ((words, set_stance(each), each == current) for each, words in _STANCES.items())
    both_sides = not why_not(contest.may_change_both_sides, character)
    mine = " ".join(map(str, character.shown.sets)) or "no set"
    return Dialog(
        f"Contest: your {mine}",
        [
            row(
                picker("The kind of contest", stances, seen=False)
                if both_sides
                else h.p[_STANCES[current]],
                why("Contests", "contest"),
            ),
            not them.rolled and _their_sets(tab, round),
            _outcome(tab, character, round)
            if them.dice
            else hint("Tap their set's Width, then its Height."),
            them.dice and not round.race and _particulars(round, both_sides),
            not them.rolled
            and forms.form(
                rename(), forms.text(tab, "Their name", "name", them.name), on_change=True
            ),
        ],
        [
            not them.rolled and button("No contest", leave()),
            share_button(character, character.shown),
        ],
    )


def _their_sets(tab: Tab, round: Round) -> Node:
    """The keys edit one set at a time: the last, or a new one."""
    settled, editing = _split(tab, round)
    them = round.fighters[1]
    width = editing.width if editing else forms.entered_number(tab, "width", 2)
    widths = ((f"{n}×", set_width(n), n == width) for n in range(2, CAP + 1 if width > 5 else 7))
    heights = ((str(n), set_height(n), editing == (width, n)) for n in FACES)
    so_far = f" (after {', '.join(map(str, settled))})" if settled else ""
    attacks = any(each.kind == "attack" for each in them.declared)
    return [
        titled(f"Their Width{so_far}", choice("Their Width", widths, "keys")),
        titled("Their Height", choice("Their Height", heights, "keys")),
        h.div(".row.ends")[
            attacks and weapon_picker("Their weapon", them.weapon, (), their_weapon),
            editing and button("Another set", enter("adding", "on"), "snug"),
            button("No set", clear(), "snug", pressed=bool(them.dice and not them.dice.sets)),
        ],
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


def _particulars(round: Round, both_sides: bool) -> Node:
    me, them = round.fighters
    return [
        titled("Your actions", view.actions(round, "contest", me)),
        both_sides
        and titled(
            "Their actions",
            view.actions(round, "contest", them),
            view.add_action_button("contest", them),
        ),
    ]


@action
def set_stance(tab: Tab, stance: Stance) -> None:
    contest.may_change_both_sides(tab.session.character(Character))
    _save(
        tab, "Kind of contest", contest.with_stance(rounds.running(tab.session, "contest"), stance)
    )


@action
def set_width(tab: Tab, width: int) -> None:
    round = rounds.running(tab.session, "contest")
    fight.must_be_open(round)
    settled, editing = _split(tab, round)
    if editing:
        _set_sets(tab, *settled, Set(width, editing.height))
    else:
        tab.drafts["width"] = str(width)


@action
def set_height(tab: Tab, height: int) -> None:
    settled, editing = _split(tab, rounds.running(tab.session, "contest"))
    width = editing.width if editing else forms.entered_number(tab, "width", 2)
    _set_sets(tab, *(each for each in settled if each.height != height), Set(width, height))


@action
def clear(tab: Tab) -> None:
    _set_sets(tab)


@action
def their_weapon(tab: Tab, weapon: str) -> None:
    round = rounds.running(tab.session, "contest")
    fight.must_be_unmarked(round)
    _save(tab, "Their weapon", round.changing(round.fighters[1].id, weapon=json.loads(weapon)))


@action
def rename(tab: Tab) -> None:
    round = rounds.running(tab.session, "contest")
    them = round.fighters[1]
    name = typed.text(tab.entered("name", them.name), "Their name", NAME_LIMIT, required=True)
    if name != them.name:
        _save(tab, "Their name", round.changing(them.id, name=name))


@action
def leave(tab: Tab) -> None:
    round = rounds.running(tab.session, "contest")
    fight.must_be_open(round)
    contest.must_be_tapped_in(round)
    rounds.save(tab.session, "contest", "No contest", None)
    tab.done()


def _split(tab: Tab, round: Round) -> tuple[list[Set], Set | None]:
    """Their sets in the order tapped: those that are settled, and the one that the keys edit."""
    dice = round.fighters[1].dice
    held = [
        Set(width, height) for height, width in Counter(dice.throws[-1] if dice else ()).items()
    ]
    return (held, None) if tab.entered("adding") or not held else (held[:-1], held[-1])


def _set_sets(tab: Tab, *sets: Set) -> None:
    round = rounds.running(tab.session, "contest")
    _save(tab, "The opponent's sets", contest.with_their_sets(round, sets))
    tab.drafts.clear()


def _save(tab: Tab, label: str, round: Round) -> None:
    rounds.save(tab.session, "contest", label, round)
    tab.announcement = f"{headline(Story(round, 0))}."
