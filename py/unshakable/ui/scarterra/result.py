"""A Scarterra roll on show."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.app.scarterra import rolling
from unshakable.app.scarterra.character import Character
from unshakable.app.scarterra.rolled import (
    Rolled,
    Shown,
    in_words,
    plain_verdict,
    pool_words,
    spends,
    verdict,
)
from unshakable.core.refusal import why_not
from unshakable.games.scarterra.rules import fatigue
from unshakable.games.scarterra.rules.result import roles
from unshakable.games.scarterra.rules.state import DROPPED
from unshakable.ui import dice
from unshakable.ui import result as shared
from unshakable.ui.actions import action, show
from unshakable.ui.parts import PIP, button, hint, named
from unshakable.ui.roll import announce
from unshakable.ui.scarterra.strip import tally
from unshakable.ui.tab import Tab

_BOUGHT = Markup(h.span(".bought", role="img", aria_label="One bought success")[PIP, "+1"])


def own(tab: Tab, character: Character) -> Node:
    shown = character.shown
    if character.prompt and character.state.fatigue_if_rescued is None:
        return shared.replying(character.prompt)
    if shown is None:
        return shared.nothing_yet("Set the dice below and roll. Each 1 cancels a hit.")
    if shown.waiting_for:
        return shared.waiting(character, shown, _facts(shown))
    follow = _rescue(character) if _failed_check(shown) else button("Resisted", show("contest"))
    return shared.result_card(
        shown,
        True,
        _body(shown),
        h.div(".row.follow")[follow, shared.share_button(character, shown)],
    )


def from_link(shown: Shown) -> Node:
    if shown.waiting_for:
        waiting = shared.verdict_line(f"Waiting for {shown.waiting_for} to throw", "", "")
        return shared.result_card(shown, False, waiting, hint(_facts(shown)))
    return shared.result_card(shown, False, _body(shown))


def said(character: Character) -> str:
    assert character.shown is not None
    return f"{in_short(character.shown)} {tally(character.state) * (not character.is_guest)}"


def in_short(shown: Shown) -> str:
    if shown.waiting_for:
        return f"Declared. Waiting for {shown.waiting_for}."
    faces = " ".join(map(str, shown.faces or ()))
    return f"Roll {shown.number}: {in_words(verdict(shown))}. Dice {faces}."


@action
def rescue(tab: Tab) -> None:
    rolling.rescue(tab.session)
    announce(tab)


def _body(shown: Shown) -> Node:
    mood = (
        ""
        if shown.answered
        else "good"
        if shown.result.successes or (shown.rescued and not shown.result.botch)
        else "bad"
    )
    other = shown.other
    return [
        shared.verdict_line(*verdict(shown), mood),
        _thrown(shown),
        hint(_facts(shown)),
        other
        and [
            hint(
                "Against ",
                named(other.who or "the opponent"),
                f": {in_words(plain_verdict(other))}. {_facts(other)} Dice: {other.origin()}.",
            ),
            dice.small(other.faces or ()),
        ],
    ]


def _thrown(rolled: Rolled) -> Node:
    pool, faces = rolled.pool, rolled.faces or ()
    drawn = Markup("").join(
        dice.die(*each) for each in roles(faces, pool.difficulty, pool.double_tens)
    )
    size = dice.crowd(len(faces) + pool.bought)
    return h.div(id=f"dice-{rolled.id}", class_=["dice", size])[pool.bought and _BOUGHT, drawn]


def _facts(rolled: Rolled) -> str:
    paid = f" Spent: {', '.join(spends(rolled))}." if spends(rolled) else ""
    return f"{pool_words(rolled)}.{paid}"


def _failed_check(shown: Shown) -> bool:
    return shown.pool.kind == "fatigue" and not shown.result.successes and not shown.rescued


def _rescue(character: Character) -> Node:
    """Offered before the character drops."""
    state = character.state
    refusal = why_not(fatigue.rescue, state)
    note = "Or the character drops" if state.fatigue == DROPPED else "Undoes the failure"
    return button(PIP + "Push on", rescue(), "spend", refusal=refusal, note=note)
