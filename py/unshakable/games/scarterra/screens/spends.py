"""The ways to spend a point in an attack, with the one that does most first."""

import htpy as h
from htpy import Node

from unshakable.core.words import percent
from unshakable.games.scarterra.play import fight
from unshakable.games.scarterra.play.advice import Advice, advise
from unshakable.games.scarterra.play.attacks import Attack
from unshakable.games.scarterra.play.fighter import ONE_POINT, OwnSeat, cannot_spend, setup_for
from unshakable.games.scarterra.rules import spends
from unshakable.games.scarterra.rules.attack import REFLEXIVE_STEPS, Step
from unshakable.games.scarterra.rules.attack_odds import Use
from unshakable.games.scarterra.screens.roll import SUCCESS, cannot_buy
from unshakable.shell.actions import arm
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import PIP, button, row
from unshakable.storage.steps import Do


def offers(
    tab: Tab, now: OwnSeat, step: Step, attack: Attack | None, target: str, stop: Do
) -> tuple[Node, Node]:
    """A sentence of advice, and the buttons. `stop` rolls, and waits before the next roll."""
    copy, seat, character = now
    advice = advise(tab.session, now, target, attack)
    sentence = advice and _sentence(advice, target == seat.id)
    if not character.has_will:
        return sentence, None
    levels = _levels(advice) if advice else {}
    spent = cannot_spend(now)
    refusal = spent or cannot_buy(tab, character, setup_for(now, step, attack))
    armed = bool(tab.spend(seat.id)) and not refusal

    def note(use: Use, words: str) -> str:
        verb = "taken" if target == seat.id else "dealt"
        return f"{words}: {levels[use]} {verb}" if use in levels else words

    buy, on = arm("" if armed else SUCCESS, seat.id), note(step, f"On the {step}")
    ways: dict[Use, Node] = {
        step: button(
            PIP + "Automatic success", buy, "spend", refusal=refusal, pressed=armed, note=on
        )
    }
    if not spent and spends.pain_weighs(character.state, step in REFLEXIVE_STEPS):
        pain = fight.ignore_pain(copy.id, seat.id)
        ways["pain"] = button(PIP + "Ignore pain", pain, "spend", note=note("pain", "This turn"))
    best = advice.uses[0].use if advice and advice.uses else step
    if not spent and (later := _later(now, step, attack)):
        ways[later] = button(
            f"Stop before the {later}",
            stop,
            "accent" if later == best and not armed else "",
            refusal=ONE_POINT if armed else refusal,
            note=note(later, f"Rolls the {step} now, to spend later"),
        )
    first = ways.pop(best, None)
    return sentence, [first, row([*ways.values()]) if ways else None]


def _later(now: OwnSeat, step: Step, attack: Attack | None) -> Step | None:
    """This side's other roll, if it has one to come."""
    if step == "defence" and attack and now.seat.can_soak(attack.blow.damage):
        return "soak"
    return "damage" if step == "attack" else None


def _levels(advice: Advice) -> dict[Use | None, str]:
    """With one decimal, or two where that tells the best use from the next thing."""
    means = {each.use: each.mean for each in advice.uses}
    rounded = [f"{float(each):.1f}" for each in (*means.values(), advice.plain.mean)]
    places = 1 + (rounded[0] in rounded[1:])
    return {
        use: f"{float(mean):.{places}f}"
        for use, mean in (*means.items(), (None, advice.plain.mean))
    }


def _sentence(advice: Advice, defending: bool) -> Node:
    if not advice.uses:
        chance = h.b[percent(advice.plain.of_at_least(1))]
        return [chance, " to be wounded" if defending else " to wound"]
    best, levels = advice.uses[0].use, _levels(advice)
    verb = "taken" if defending else "dealt"
    figures = f"{levels[best]} levels {verb} instead of {levels[None]}"
    if len(advice.uses) == 1 and best != "pain":
        return f"A point on the {best}: {figures}"
    place = "Ignore pain" if best == "pain" else f"the {best}"
    return ["A point does most on ", h.b[place], f": {figures}"]
