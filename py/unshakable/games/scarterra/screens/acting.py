"""What one Scarterra seat can do now: the roll that is due, or else an attack."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import htpy as h
from htpy import Node

from unshakable.core.refusal import why_not
from unshakable.core.words import percent
from unshakable.games.scarterra.play import advice, fighting
from unshakable.games.scarterra.play.attacks import Attack
from unshakable.games.scarterra.play.fighting import Acting, Dice
from unshakable.games.scarterra.rules import spending
from unshakable.games.scarterra.rules.attack import Step
from unshakable.games.scarterra.rules.attack_odds import of_levels
from unshakable.games.scarterra.screens import roll as roll_screen
from unshakable.games.scarterra.screens.roll import SUCCESS, buy_button, coming_of
from unshakable.shell import roll as shared
from unshakable.shell.actions import action, arm, enter, finish, show
from unshakable.shell.screens import Part
from unshakable.shell.seat import reader
from unshakable.shell.tab import Route, Tab
from unshakable.shell.widgets import PIP, button, choice, hint, row, titled
from unshakable.storage.steps import Do, refusal_of

_USES = {
    "attack": "the attack",
    "damage": "the damage",
    "defence": "the defence",
    "soak": "the soak",
    "pain": "Ignore pain",
}


class Due(NamedTuple):
    """`roll` takes the spend, the dice, and whether to roll on through the chain."""

    step: Step | None
    attack: Attack | None
    target: str
    roll: Callable[[str, Dice, bool], Do]


def due(tab: Tab, now: Acting) -> Due | None:
    copy, seat, _ = now
    if not now.encounter.fight:
        resist = partial(fighting.resist, copy.id, seat.id)
        said = seat.rolls and seat.rolls[0].said is not None
        return (
            Due(None, None, "", lambda spend, dice, _: resist(spend, dice))
            if said or not seat.rolls
            else None
        )
    for each in now.encounter.attacks:
        if each.awaits and each.next_to_roll.id == seat.id:
            return Due(
                each.awaits,
                each,
                each.target.id,
                partial(fighting.roll_step, copy.id, each.id, each.awaits),
            )
    targets = _targets(tab, now)
    if not targets or now.encounter.at_end(seat.id).is_down:
        return None
    target = chosen if (chosen := _aims(tab).get(seat.id)) in targets else targets[0]
    return Due("attack", None, str(target), partial(fighting.attack, copy.id, seat.id, str(target)))


def part(tab: Tab, now: Acting) -> Part:
    copy, seat, character = now
    set_up = button("Set up", show("setup", seat.id), "snug")
    own = reader(tab, copy) == seat.id
    last = next((roll for roll in reversed(seat.rolls) if roll.has_landed and roll.faces), None)
    thrown = last and [
        hint(f"{(last.step or last.what).capitalize()}: {last.verdict.headline}"),
        roll_screen.dice(last),
    ]
    if own and (
        awaited := [each for each in now.encounter.awaited if each in copy.mine and each != seat.id]
    ):
        theirs = fighting.acting(tab.session, copy.id, awaited[0])
        return Part([thrown, _called(tab, theirs, due(tab, theirs), "Their successes")])
    if (next_roll := due(tab, now)) is None:
        return Part(thrown, now.encounter.fight and not own and set_up)
    aims = next_roll.step == "attack" and _aiming(tab, now, next_roll.target)
    if character.role == "called":
        return Part(
            [aims, _called(tab, now, next_roll, f"Successes on the {next_roll.step or 'roll'}")],
            set_up,
        )
    attacked = any(roll.step == "attack" for roll in seat.rolls)
    if (
        own
        and next_roll.step == "attack"
        and (attacked or (copy.has_news and seat.rolls))
        and not tab.entered("again")
    ):
        return Part(
            [
                thrown,
                button(
                    "Attack again" if attacked else "Attack",
                    enter("again", "on"),
                    "quiet" * attacked,
                ),
            ]
        )
    return _rolling(tab, now, next_roll, [next_roll.step != "attack" and thrown, aims], set_up)


def _rolling(tab: Tab, now: Acting, next_roll: Due, above: Node, set_up: Node) -> Part:
    copy, seat, character = now
    step, attack = next_roll.step, next_roll.attack
    setup = fighting.setup_for(now, step, attack)
    coming = coming_of(tab, character, setup, seat.id)
    sentence = (
        _where_it_counts(tab, now, next_roll)
        if step
        else roll_screen.advice(tab, character, setup, bool(coming.spend))
    )
    do = next_roll.roll(coming.spend, None, True)
    refusal = refusal_of(tab.session, do)
    pain = fighting.ignore_pain(copy.id, seat.id)
    weighs = step and spending.pain_weighs(character.state) and not refusal_of(tab.session, pain)
    later = (
        step in ("attack", "defence")
        and not coming.spend
        and not why_not(spending.pay, character.state)
    )
    body = [
        above,
        step == "defence"
        and attack
        and hint(f"{now.encounter.name(attack.attacker.id)} attacks with {attack.margin}."),
        h.div(".row.pooled")[
            shared.advice(setup.title, coming.pool, sentence, chart=False), set_up
        ],
        row(
            buy_button(tab, character, setup, seat.id),
            (weighs and button(PIP + "Ignore pain", pain, "spend")) or None,
        ),
        row(
            later
            and button(
                f"Stop before the {'damage' if step == 'attack' else 'soak'}",
                next_roll.roll("", None, False),
                "quiet",
                note=f"Rolls only the {step}",
            ),
            (
                step == "defence"
                and attack
                and button("Do not defend", fighting.decline(copy.id, attack.id, False), "quiet")
            )
            or None,
        ),
    ]
    label = "Roll" if step is None else "Attack" if step == "attack" else f"Roll {step}"
    buttons = [
        shared.real_dice_button(show("dice", seat.id), refusal),
        shared.roll_button(finish(do), coming, refusal, label),
    ]
    return Part(body, buttons, main=not refusal)


def _where_it_counts(tab: Tab, now: Acting, next_roll: Due) -> Node:
    """The best use of a point, by the health levels that it would add or save on average."""
    session, (_, attack, target, _) = tab.session, next_roll
    if why_not(advice.chain_of, session, now, target, attack):
        return None
    plain = of_levels(advice.chain_of(session, now, target, attack))
    if not (uses := advice.uses(session, now, target, attack)):
        hurt = " to be wounded" if target == now.seat.id else " to wound"
        return [h.b[percent(plain.of_at_least(1))], hurt]
    best, *rest = uses
    others = "".join(f"; {float(each.mean):.1f} on {_USES[each.use]}" for each in rest)
    return [
        "A point does most on ",
        h.b[_USES[best.use]],
        f": {float(best.mean):.1f} levels instead of {float(plain.mean):.1f}{others}",
    ]


def _called(tab: Tab, now: Acting, next_roll: Due | None, title: str) -> Node:
    """For someone who rolls real dice, and says how many successes they got."""
    if next_roll is None:
        return None
    seat, spend = now.seat, tab.spend(now.seat.id)
    most = 21 if tab.entered("many") else 10
    counts = [button(str(n), finish(next_roll.roll(spend, n, True))) for n in range(most)]
    attack = next_roll.attack
    dice = (
        attack
        and next_roll.step in ("damage", "soak")
        and fighting.setup_for(now, next_roll.step, attack).dice
    )
    bought = button(
        PIP + "One was bought", arm(SUCCESS * (not spend), seat.id), "spend", pressed=bool(spend)
    )
    return [
        titled(
            title + f", from {dice} dice" * bool(dice),
            h.div(".keys", role="group", aria_label=title)[counts],
        ),
        row(
            most == 10 and button("Ten or more", enter("many", "on"), "quiet"),
            now.encounter.fight
            and [
                bought,
                button(PIP + "Ignore pain", fighting.ignore_pain(now.copy.id, seat.id), "spend"),
            ],
        ),
    ]


def _targets(tab: Tab, now: Acting) -> list[str]:
    """Foes who are standing, unless others are asked for."""
    encounter, anyone = now.encounter, _aims(tab).get("anyone")
    others = [encounter.at_end(each.id) for each in encounter.fighters if each.id != now.seat.id]
    foes = [each for each in others if each.side != now.seat.side and not each.is_down]
    return [
        each.id
        for each in (
            foes + [e for e in others if e not in foes and e.condition != "Dead"]
            if anyone
            else foes
        )
    ]


def _aiming(tab: Tab, now: Acting, target: str) -> Node:
    targets = _targets(tab, now)
    options = [
        (now.encounter.name(each), _aim(now.seat.id, each), each == target) for each in targets
    ]
    hidden = len(targets) < len(now.encounter.present) - 1 and not _aims(tab).get("anyone")
    return titled(
        "Target",
        choice("Target", options + [("Others…", _aim("anyone", "on"), False)] * hidden, "targets"),
    )


def _aims(tab: Tab) -> dict[str, str]:
    """Each seat's target, which holds from one dialog and one turn to the next."""
    return tab.all_drafts.setdefault((Route("targets"), ""), {})


@action
def _aim(tab: Tab, seat_id: str, target: str) -> None:
    _aims(tab)[seat_id] = target
