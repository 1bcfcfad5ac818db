"""REIGN's odds: one line before the roll, and the chart behind it."""

from fractions import Fraction
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.app.reign import chances, rolling
from unshakable.app.reign.character import Character
from unshakable.app.reign.setup import pool_line
from unshakable.core.refusal import why_not
from unshakable.core.words import percent
from unshakable.games.reign.rules.odds import with_reroll
from unshakable.games.reign.rules.pool import Attempt, ignoring_penalties, pool
from unshakable.ui.chart import chart
from unshakable.ui.parts import PIP, Dialog, hint
from unshakable.ui.roll import odds_line, pool_words
from unshakable.ui.tab import Tab


def line(tab: Tab, character: Character, attempt: Attempt) -> Node:
    setup = character.setup
    name = setup.own_name
    return _line(name, attempt, tab.session.phone.options.split)


def in_words(attempt: Attempt, split: bool, with_will: bool = True) -> Node:
    now = chances.of_success(attempt, split)
    short = pool(attempt).too_few_for_every_action
    spends = [
        (label, chances.of_success(lifted, split)) for label, lifted in _lifted(attempt).items()
    ]
    spends += [("reroll", with_reroll(now))] * (0 < now < 1)
    return [
        short and h.span(".warning")["Too few dice for a set for every action. "],
        h.b[percent(now)],
        " success",
        [[" · ", PIP, f"{label} ", h.b[percent(each)]] for label, each in spends if with_will],
    ]


@lru_cache(maxsize=16)
def _line(name: str, attempt: Attempt, split: bool) -> Markup:
    return Markup(
        odds_line(
            [
                pool_words(name, pool_line(attempt)),
                h.span[in_words(attempt, split)],
            ]
        )
    )


def dialog(tab: Tab) -> Dialog:
    character = tab.session.character(Character)
    attempt = rolling.coming(character, character.setup, None).attempt
    if why_not(pool, attempt):
        attempt = ignoring_penalties(attempt)
    split = tab.session.phone.options.split
    now = chances.chart(attempt, split)
    lifted = [chances.chart(each, split) for each in _lifted(attempt).values()]
    tables = []
    for measure, rows in now.items():
        series: dict[str, list[Fraction]] = {"As it is": [chance for _, chance in rows]}
        for each in lifted:
            series["Ignore penalties"] = [chance for _, chance in each[measure]]
        series["Reroll a miss"] = [with_reroll(chance) for _, chance in rows]
        possible = [
            label for n, (label, _) in enumerate(rows) if any(each[n] for each in series.values())
        ]
        tables.append(chart(measure, possible, dict(series)))
    called = attempt.called_shot and hint(
        f"A set on the called {attempt.face}: {percent(chances.of_called_shot(attempt))}."
    )
    note = "The chance of at least that much, from sets that reach the Difficulty."
    return Dialog("The odds", [h.p[pool_line(attempt)], hint(note), called, tables])


def _lifted(attempt: Attempt) -> dict[str, Attempt]:
    if attempt.ignore_penalties or why_not(ignoring_penalties, attempt):
        return {}
    return {"no penalty": ignoring_penalties(attempt)}
