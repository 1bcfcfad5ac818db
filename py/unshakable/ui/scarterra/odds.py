"""Scarterra's odds: a few figures before the roll, and the chart behind them."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.app.scarterra import rolling
from unshakable.app.scarterra.character import Character
from unshakable.app.scarterra.setup import pool_line
from unshakable.core.d10 import MOST_DICE
from unshakable.core.refusal import why_not
from unshakable.core.words import percent, sums
from unshakable.games.scarterra.rules.odds import Odds, odds
from unshakable.games.scarterra.rules.pool import Attempt, base_dice, modifiers, pool
from unshakable.games.scarterra.rules.roll import declare, without_pain
from unshakable.games.scarterra.rules.state import State
from unshakable.ui.chart import chart
from unshakable.ui.parts import PIP, Dialog, button, counter, hint, row
from unshakable.ui.roll import odds_line, pool_words, set_up
from unshakable.ui.scarterra.will import ignore_pain
from unshakable.ui.tab import Tab

PAIN = "Ignore pain"


def line(character: Character, attempt: Attempt) -> Node:
    setup = character.setup
    name = setup.own_name
    return _line(name, character.state, attempt, setup.needed, character.is_guest)


def options(state: State, attempt: Attempt, guest: bool) -> dict[str, Odds]:
    """As it stands, and with each spend that helps. A success is priced even with no points."""
    dice = pool(state, attempt)
    found = {"As it is": odds(dice)}
    in_funds = state.but(rating=1, points=1, spent_this_turn=False)
    if (guest or state.rating) and not why_not(declare, in_funds, attempt, True):
        found["Automatic"] = odds(dice.but(bought=True))
    if not why_not(without_pain, state, attempt):
        found[PAIN] = odds(without_pain(state, attempt))
    return found


@lru_cache(maxsize=16)
def _line(name: str, state: State, attempt: Attempt, needed: int, guest: bool) -> Markup:
    pain = not why_not(without_pain, state, attempt) and button(PIP + PAIN, ignore_pain(), "spend")
    if refusal := why_not(pool, state, attempt):
        sums_so_far = f"{base_dice(state, attempt)}{sums(modifiers(state, attempt))}. "
        reason = sums_so_far * (refusal.rule == "no-dice") + refusal.reason
        return Markup(row(pool_words(name, reason), pain))
    found = options(state, attempt, guest)
    cells: list[Node] = [h.span, h.span["success"], h.span[f"{needed} or more"], h.span["botch"]]
    for place, (label, each) in enumerate(found.items()):
        figures = (each.of_at_least(1), each.of_at_least(needed), each.botch)
        cells += [h.span[place > 0 and PIP, label], [h.b[percent(figure)] for figure in figures]]
    unrescuable = attempt.kind == "fatigue" and state.spent_this_turn
    warning = unrescuable and h.p(".warning")["To keep a point for a failure, tap Next turn first."]
    words = pool_words(name, pool_line(state, attempt))
    return Markup(odds_line([words, warning, h.span(".figures")[cells]], pain))


def dialog(tab: Tab) -> Dialog:
    character = tab.session.character(Character)
    attempt = rolling.coming(tab.session, character, character.setup)
    found = options(character.state, attempt, character.is_guest)
    needed = character.setup.needed
    # Rows stop where every chance has fallen under one in a thousand.
    last = max(
        n
        for each in found.values()
        for n in range(len(each.ways))
        if each.of_at_least(n) * 1000 >= 1
    )
    counts = range(1, max(last, needed) + 1)
    series = {label: [each.botch, *map(each.of_at_least, counts)] for label, each in found.items()}
    return Dialog(
        "The odds",
        [
            h.p[pool_line(character.state, attempt)],
            counter("Successes needed", needed, 1, MOST_DICE, lambda n: set_up("needed", n)),
            chart("Result", ["Botch", *(f"{n}+" for n in counts)], dict(series)),
            hint("Three successes are a complete success."),
        ],
    )
