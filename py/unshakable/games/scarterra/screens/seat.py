"""What one Scarterra seat can do now: the roll that is due, or else an attack."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import htpy as h
from htpy import Node

from unshakable.core.copy import Copy
from unshakable.core.refusal import why_not
from unshakable.core.words import count, percent, sentence
from unshakable.games.scarterra.play import fight as fight_steps
from unshakable.games.scarterra.play.attacks import Attack
from unshakable.games.scarterra.play.fight import Dice
from unshakable.games.scarterra.play.fighter import (
    OwnSeat,
    cannot_buy,
    cannot_roll,
    cannot_spend,
    own_seat,
    plan_name,
    plan_of,
    roll_name,
    setup_for,
    spend_of,
)
from unshakable.games.scarterra.play.roll import successes
from unshakable.games.scarterra.play.setup import ScarterraSetup
from unshakable.games.scarterra.rules.armoury import FISTS
from unshakable.games.scarterra.rules.attack import REFLEXIVE_STEPS, Step
from unshakable.games.scarterra.rules.odds import odds
from unshakable.games.scarterra.rules.pool import pool
from unshakable.games.scarterra.rules.result import needed_against
from unshakable.games.scarterra.screens import damage_ahead, targets
from unshakable.games.scarterra.screens import roll as roll_screen
from unshakable.games.scarterra.screens import spends as spend_screen
from unshakable.games.scarterra.screens.arms import does
from unshakable.games.scarterra.screens.roll import SUCCESS, buy_button, coming_of
from unshakable.games.scarterra.screens.seat_setup import any_traits
from unshakable.games.scarterra.screens.wounds import speak_button
from unshakable.shell.actions import enter, finish, show
from unshakable.shell.game import SeatControls
from unshakable.shell.screens import roll as shared
from unshakable.shell.screens.seat import reader
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import PIP, button, hint, named, row, titled
from unshakable.storage.steps import Do, refusal_of
from unshakable.table import copies, plans


class DueRoll(NamedTuple):
    """`roll` takes the dice, and whether to roll on through the chain."""

    step: Step | None
    attack: Attack | None
    target: str
    roll: Callable[[Dice, bool], Do]
    cast: Callable[[Dice], Do] | None = None


def due(tab: Tab, now: OwnSeat) -> DueRoll | None:
    copy, seat, _ = now
    if not now.encounter.fight:
        if seat.rolls and seat.rolls[0].said is None:
            return None
        resist = partial(fight_steps.resist, copy.id, seat.id)
        return DueRoll(None, None, "", lambda dice, _: resist(dice))
    for each in now.encounter.attacks:
        if each.awaits and each.next_to_roll.id == seat.id:
            roll = partial(fight_steps.roll_step, copy.id, each.id, each.awaits)
            return DueRoll(each.awaits, each, each.target.id, roll)
    if targets.is_doing_something_else(tab, now):
        act = partial(fight_steps.act, copy.id, seat.id)
        casts = now.character.as_a_spell(setup_for(now, None), in_a_seat=True)
        cast = (lambda dice: act(dice, True)) if casts else None
        return DueRoll(None, None, "", lambda dice, _: act(dice), cast)
    if now.encounter.at_end(seat.id).is_down or not (target := targets.target(tab, now)):
        return None
    return DueRoll("attack", None, target, partial(damage_ahead.attack, now, target))


def controls(tab: Tab, now: OwnSeat) -> SeatControls:
    copy, seat, character = now
    own, fight = reader(tab, copy) == seat.id, now.encounter.fight
    awaited = [each for each in now.encounter.awaited if each in copy.mine and each != seat.id]
    if own and awaited and not fight:
        theirs = own_seat(tab.session, copy.id, awaited[0])
        return SeatControls(
            [_thrown(now), _called(tab, theirs, due(tab, theirs), "Their successes")]
        )
    next_roll = due(tab, now)
    if not (next_roll and next_roll.attack) and (unfinished := _blow_to_finish(tab, now)):
        return unfinished
    if next_roll is None:
        return SeatControls([_thrown(now), fight and [_idle(tab, now), _set_up(now)]])
    if next_roll.step == "attack" and (asking := _before_attacking(tab, now, own)):
        return asking
    above = _situation(tab, now, next_roll)
    if character.role == "called":
        title = f"Successes on the {next_roll.step or 'roll'}"
        return SeatControls([above, _called(tab, now, next_roll, title)], _set_up(now))
    step, attack, *_ = next_roll
    if step and attack and (unable := cannot_roll(tab.session, now, attack)):
        go_on = finish(fight_steps.decline(copy.id, attack.id, step))
        label = "Do not defend" if step == "defence" else f"No {step}"
        return SeatControls(
            [above, hint(unable.reason)], button(label, go_on, "primary"), main=True
        )
    return _rolling(tab, now, next_roll, above)


def next_roll_buttons(tab: Tab, copy: Copy, attack: Attack) -> Node:
    """Its next roll, if that is this phone's: in one tap, or by way of the seat to spend."""
    if not (step := attack.awaits) or (seat_id := attack.next_to_roll.id) not in copy.mine:
        return None
    if not (character := copies.character_of(tab.session, copy, seat_id)):
        return None
    roll = fight_steps.roll_step(copy.id, attack.id, step, None, True)
    called = not character.has_sheet
    real = any(attack.by_hand(seat.id) for seat in (attack.attacker, attack.target))
    stopped = attack.next_to_roll.stops_in == attack.id and step in REFLEXIVE_STEPS
    at_once = not (called or real or stopped or refusal_of(tab.session, roll))
    name = copy.encounter.name(seat_id)
    if not at_once:
        return button(f"{name}'s {step}", show("seat", seat_id), "primary wide")
    now = own_seat(tab.session, copy.id, seat_id)
    spend = spend_of(tab.session, now, step, attack)
    coming = coming_of(tab, now.character, setup_for(now, step, attack), spend)
    note = " · ".join(filter(None, (f"For {name}", coming.pool, coming.spend_note)))
    return [
        button("Spend first", show("seat", seat_id), note="Or use real dice"),
        button(
            f"Roll {step}", roll, "primary throws spends" if spend else "primary throws", note=note
        ),
    ]


def planned(tab: Tab, now: OwnSeat) -> str:
    """The app may roll its next defence unasked, so the terms set for that show in its row."""
    armed, terms = now.character.armed, plan_of(now, "attack").terms
    roll = due(tab, now) if armed else None
    spend = roll and spend_of(tab.session, now, roll.step, roll.attack)
    on = f"a point ready for the {roll.step or 'next roll'}" if roll and spend else ""
    return ", ".join(filter(None, (*terms, on)))


def _blow_to_finish(tab: Tab, now: OwnSeat) -> SeatControls | None:
    """Someone who has defended sees the blow through before being offered anything else."""
    for attack in now.encounter.attacks:
        is_at_her = attack.awaits and attack.target.id == now.seat.id
        if is_at_her and (buttons := next_roll_buttons(tab, now.copy, attack)):
            told = h.p[f"{now.encounter.tell_attack(attack)}."]
            return SeatControls([_thrown(now), told], buttons, main=True)
    return None


def _something_else(tab: Tab, now: OwnSeat) -> Node:
    if targets.is_doing_something_else(tab, now):
        return button("Attack instead", targets.aim(f"else {now.seat.id}", ""), "snug quiet")
    do = targets.aim(f"else {now.seat.id}", targets.moment(now))
    return button("Spell or other roll", do, "snug quiet")


def _set_up(now: OwnSeat) -> Node:
    return button("Set up", show("setup", now.seat.id), "snug")


def _thrown(now: OwnSeat) -> Node:
    last = next((roll for roll in reversed(now.seat.rolls) if roll.has_landed and roll.faces), None)
    return last and [
        hint(f"{sentence(last.step or last.what)}: {last.verdict.headline}"),
        roll_screen.dice(last),
    ]


def _idle(tab: Tab, now: OwnSeat) -> Node:
    if not (after := now.encounter.at_end(now.seat.id)).is_down:
        return [hint("No foe is standing."), targets.targets(tab, now), _something_else(tab, now)]
    cannot = hint(f"{after.condition}, and cannot attack or defend.")
    return [cannot, speak_button(tab, now.character)]


def _before_attacking(tab: Tab, now: OwnSeat, own: bool) -> SeatControls | None:
    """A second attack is asked for, and so is a first while an attacker waits for their defence."""
    seat, encounter = now.seat, now.encounter
    moment = targets.moment(now)
    if tab.entered("attacking") == moment:
        return None
    go_ahead, other = enter("attacking", moment), _something_else(tab, now)
    if made := [each for each in encounter.attacks if each.attacker.id == seat.id]:
        outcome = not own and h.p[f"{encounter.tell_attack(made[-1])}."]
        body = [
            _thrown(now),
            outcome,
            row(button("Attack again", go_ahead, "snug"), other, _set_up(now)),
        ]
        buttons = next_roll_buttons(tab, now.copy, made[-1])
        return SeatControls(body, buttons, main=bool(buttons))
    if any(not roll.step for roll in seat.rolls):
        return SeatControls(
            [_thrown(now), row(button("Attack too", go_ahead, "snug"), other, _set_up(now))]
        )
    owed = [each for each in encounter.attacks if each.awaits and each.target.id == seat.id]
    is_untold = own and now.copy.has_news and not tab.carries(now.copy)
    if owed and (is_untold or seat.stops_in == owed[0].id):
        told = h.p[f"{encounter.tell_attack(owed[0])}."]
        asking = row(button("Make an attack", go_ahead), _set_up(now))
        return SeatControls([_thrown(now), told, asking])
    return None


def _situation(tab: Tab, now: OwnSeat, next_roll: DueRoll) -> Node:
    """What the roll is made with, or against."""
    character, attack = now.character, next_roll.attack
    if next_roll.step == "attack":
        weapon = character.wielded or FISTS
        held: Node = h.p(".hint.grows")[named(weapon.name), f": {does(weapon)}"]
        if not (character.wielded or character.weapons):
            add = show("weapon", f"{character.id}.{now.seat.id}")
            held = button("Add a weapon", add, "snug", note=f"{weapon.name}: {does(weapon)}")
        return [targets.targets(tab, now), row(held, _something_else(tab, now))]
    if attack is None:
        change = partial(plans.plan, now.copy.id, now.seat.id, plan_name(None))
        return now.encounter.fight and [
            any_traits(character, setup_for(now, None), change),
            _something_else(tab, now),
        ]
    attacker, target = (now.encounter.name(each.id) for each in (attack.attacker, attack.target))
    if next_roll.step == "defence":
        return h.p[f"{attacker} attacks with {successes(attack.margin)}."]
    if next_roll.step == "damage":
        return h.p[f"A hit on {target}, with {successes(attack.margin)}."]
    levels = count(attack.result("damage").successes, "level")
    return h.p[f"{attacker} deals {levels} of {attack.blow.damage} damage."]


def _rolling(tab: Tab, now: OwnSeat, next_roll: DueRoll, above: Node) -> SeatControls:
    copy, seat, character = now
    step, attack, target, roll, cast = next_roll
    setup, spend = setup_for(now, step, attack), spend_of(tab.session, now, step, attack)
    coming = coming_of(tab, character, setup, spend)
    if step:
        advice, spends = spend_screen.offers(tab, now, step, attack, target, roll(None, False))
    else:
        advice = _against(tab, now, setup) or roll_screen.advice(tab, character, setup, bool(spend))
        arm = partial(plans.arm, copy.id, seat.id, roll_name(None, None))
        spends = character.has_will and buy_button(
            spend, arm, cannot_buy(tab.session, now, None, None)
        )
    change = partial(plans.plan, copy.id, seat.id, plan_name(step))
    chips = roll_screen.chips(character, setup, change, with_kind=not step)
    chart = show("odds", seat.id) if step and advice else None
    refusal = refusal_of(tab.session, do := roll(None, True))
    body = [
        above,
        step not in REFLEXIVE_STEPS and shared.terms(character, setup, change, chips),
        h.div(".row.pooled")[
            shared.advice(setup.title if setup.traits else "", coming.pool, advice, chart),
            _set_up(now),
        ],
        spends,
        step == "defence"
        and attack
        and button(
            "Do not defend", finish(fight_steps.decline(copy.id, attack.id, step)), "snug quiet"
        ),
    ]
    label = "Roll" if step is None else "Attack" if step == "attack" else f"Roll {step}"
    buttons = [
        shared.real_dice_button(show("dice", seat.id), refusal),
        cast
        and shared.roll_button(
            finish(cast(None)), coming, refusal_of(tab.session, cast(None)), "Cast"
        ),
        shared.roll_button(finish(do), coming, refusal, label),
    ]
    return SeatControls(body, buttons, main=not refusal)


def _against(tab: Tab, now: OwnSeat, setup: ScarterraSetup) -> Node:
    """In a resisted roll one success may not be enough, once the other side's are known."""
    theirs = [roll for seat in now.encounter.fighters for roll in seat.rolls if roll.has_landed]
    state, attempt = now.character.state, roll_screen.attempt_of(tab, now.character, setup)
    if not theirs or now.encounter.fight or why_not(pool, state, attempt):
        return None
    acts, dice = now.seat.side == 0, pool(state, attempt)
    needed, goal = needed_against(theirs[0].result, acts), " to win" if acts else " to resist"
    if not needed:
        return "They have no success, so there is nothing to resist"
    plain, bought = (percent(odds(dice.but(bought=e)).of_at_least(needed)) for e in (False, True))
    if roll_screen.cannot_buy(tab, now.character, setup):
        return [h.b[plain], goal]
    return ["A point makes this ", h.b[bought], f"{goal}, instead of {plain}"]


def _called(tab: Tab, now: OwnSeat, next_roll: DueRoll | None, title: str) -> Node:
    """For someone who rolls real dice, and says how many successes they got."""
    if next_roll is None:
        return None
    step, attack, _, roll, _ = next_roll
    seat, spend = now.seat, spend_of(tab.session, now, step, attack)
    most = 21 if tab.entered("many") else 10
    counts = [button(str(n), finish(roll(n, True))) for n in range(most)]
    if step in REFLEXIVE_STEPS:
        setup = setup_for(now, step, attack)
        dice = f", from {count(setup.dice - setup.penalty, 'die', 'dice')}"
    else:
        dice = ""
    refusal, pain = cannot_spend(now), fight_steps.ignore_pain(now.copy.id, seat.id)
    buy = plans.arm(now.copy.id, seat.id, roll_name(step, attack), "" if spend else SUCCESS)
    spends = [
        button(PIP + "One was bought", buy, "spend", pressed=bool(spend), refusal=refusal),
        button(PIP + "Ignore pain", pain, "spend", refusal=refusal),
    ]
    return [
        titled(title + dice, h.div(".keys", role="group", aria_label=title)[counts]),
        most == 10 and button("Ten or more", enter("many", "on"), "quiet"),
        now.encounter.fight and row(spends),
    ]
