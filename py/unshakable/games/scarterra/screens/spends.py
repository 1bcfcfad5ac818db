"""The ways to spend a point in an attack, with the one that does most first."""

from functools import partial

import htpy as h
from htpy import Node

from unshakable.core.words import percent
from unshakable.games.scarterra.play import fight
from unshakable.games.scarterra.play.advice import advise
from unshakable.games.scarterra.play.attacks import Attack
from unshakable.games.scarterra.play.fighter import (
    ONE_POINT,
    OwnSeat,
    cannot_buy,
    cannot_spend,
    roll_name,
    spend_of,
)
from unshakable.games.scarterra.rules import spends
from unshakable.games.scarterra.rules.attack import REFLEXIVE_STEPS, Step
from unshakable.games.scarterra.rules.attack_odds import Advice, Use
from unshakable.games.scarterra.screens.roll import buy_button
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import PIP, button, row
from unshakable.storage.steps import Do
from unshakable.table import plans


def offers(
    tab: Tab, now: OwnSeat, step: Step, attack: Attack | None, target: str, stop: Do
) -> tuple[Node, Node]:
    """A sentence of advice, and the buttons. `stop` rolls, and waits before the next roll."""
    copy, seat, character = now
    advice = None if character.role == "extra" else advise(tab.session, now, target, attack)
    sentence = advice and _sentence(now, advice, step, target == seat.id)
    if not character.has_will:
        return sentence, None
    spent = cannot_spend(now)
    refusal, armed = (
        cannot_buy(tab.session, now, step, attack),
        spend_of(tab.session, now, step, attack),
    )
    arm = partial(plans.arm, copy.id, seat.id, roll_name(step, attack))
    ways: dict[Use, Node] = {step: buy_button(armed, arm, refusal, f"On the {step}")}
    if not spent and spends.pain_weighs(character.state, step in REFLEXIVE_STEPS):
        pain = fight.ignore_pain(copy.id, seat.id)
        ways["pain"] = button(PIP + "Ignore pain", pain, "spend", note="This turn")
    best = advice.uses[0].use if advice and advice.is_worth_a_point else step
    if not spent and (later := _later(now, step, attack)):
        ways[later] = button(
            f"Save it for the {later}",
            stop,
            "accent" if later == best and not armed else "",
            refusal=ONE_POINT if armed else refusal,
            note=f"The app rolls just the {step}",
        )
    first = ways.pop(best, None)
    return sentence, row(first, [*ways.values()])


def _later(now: OwnSeat, step: Step, attack: Attack | None) -> Step | None:
    """This side's other roll, if it has one to come."""
    if step == "defence" and attack and now.seat.can_soak(attack.blow.damage):
        return "soak"
    return "damage" if step == "attack" else None


def _sentence(now: OwnSeat, advice: Advice, step: Step, defending: bool) -> Node:
    """The figures are in the chart. Once she has rolled this turn, only a likely fall is news."""
    chance = [
        h.b[percent(advice.plain.of_at_least(1))],
        " to be wounded" if defending else " to wound",
    ]
    if not advice.is_worth_a_point:
        return chance
    best = advice.uses[0].use
    if now.seat.rolls:
        if not (defending and advice.may_fell(now.character.state.health)):
            return chance
        words = f"It could fell {now.seat.name}"
    elif best == "pain":
        words = "A point is best on Ignore pain"
    else:
        words = "A point is best now" if best == step else f"Best kept for the {best}"
    return [chance, ". ", PIP, " ", words]
