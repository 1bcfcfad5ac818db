"""Declaring a seat's actions and their targets."""

from collections import Counter
from collections.abc import Sequence

import htpy as h
from htpy import Node

from unshakable.core.words import listed
from unshakable.games.reign.play import intents
from unshakable.games.reign.play.encounter import ReignCopy, ReignEncounter
from unshakable.games.reign.play.fighter import OwnSeat
from unshakable.games.reign.play.seat import ReignSeat
from unshakable.games.reign.rules.actions import DEFENCES, ActionKind
from unshakable.games.reign.rules.declarations import Declared
from unshakable.games.reign.rules.pool import MOST_ACTIONS
from unshakable.games.reign.screens.more import ACTIONS, RACES
from unshakable.shell.actions import enter, finish
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button, choice, hint, icon_button
from unshakable.storage.steps import Do


def declarations(tab: Tab, now: OwnSeat) -> Node:
    seat, encounter = now.seat, now.encounter
    actions, is_free = now.actions, intents.may_declare(now.copy, seat)
    if seat.mob:
        return is_free and _mob_targets(now)
    facing = [each for each in encounter.fighters if each.id != seat.id]
    stances = (
        now.copy.hosting
        and not encounter.fight
        and len(facing) == 1
        and now.character.role != "called"
    )
    if encounter.race or not is_free:
        return stances and _stances(now, facing[0])
    rows = [
        _stances(now, facing[0]) if stances and not index else _action(tab, now, index, action)
        for index, action in enumerate(actions)
    ]
    fixed = any(not roll.aloud for roll in seat.rolls)
    # Against a mob, a further action is most often a further blow.
    flurry = any(each.mob for each in facing if each.id == actions[0].target)
    kind: ActionKind = "attack" if flurry or actions[0].kind in DEFENCES else "parry"
    add = intents.declare(
        now.copy.id, seat.id, len(actions), kind, actions[0].target if flurry else None
    )
    more = not fixed and len(actions) < MOST_ACTIONS and button("+ Action", add, "snug quiet")
    others = (
        len(facing) > 1
        and not tab.entered("anyone")
        and button("Other targets", enter("anyone", "on"), "snug quiet")
    )
    return h.div(".stack.tight")[rows, (more or others) and h.div(".row.extras")[more, others]]


def _stances(now: OwnSeat, other: ReignSeat) -> Node:
    """A contest in one tap. Only what suits the other roll is offered."""
    copy, encounter, mine = now.copy, now.encounter, now.actions[0].kind
    round = encounter.resolved.round
    theirs = round.fighters[round.place(other.id)].actions[0].kind
    free, racing = intents.may_declare(copy, other), intents.kinds_of_contest(copy)
    stances: dict[str, tuple[ActionKind, ActionKind]] = {
        "Parry": ("parry", "attack"),
        "Dodge": ("dodge", "attack"),
        "Attack back" if other.id not in copy.mine else "Both attack": ("attack", "attack"),
        "Attack their defence": ("attack", theirs if theirs in DEFENCES else "parry"),
    }
    options = [
        (
            words,
            intents.face_off(copy.id, now.seat.id, *kinds),
            kinds == (mine, theirs) and not encounter.race,
        )
        for words, kinds in stances.items()
        if (free or kinds[1] == theirs) and (racing or not encounter.race)
        if intents.may_declare(copy, now.seat) or kinds[0] == mine
    ]
    options += [
        (words, intents.set_race(copy.id, each), each == encounter.race)
        for each, words in RACES.items()
        if each in racing
    ]
    return len(options) > 1 and choice("The kind of contest", options, "stances")


def _action(tab: Tab, now: OwnSeat, index: int, action: Declared) -> Node:
    """Targets are foes, and a parry covers friends, unless others are asked for."""
    seat, encounter = now.seat, now.encounter

    def declare(kind: ActionKind | None, target: str | None = None) -> Do:
        return intents.declare(now.copy.id, seat.id, index, kind, target)

    label = f"Action {index + 1}"
    kinds = choice(
        label, ((words, declare(kind), kind == action.kind) for kind, words in ACTIONS.items())
    )
    fixed = any(not roll.aloud for roll in seat.rolls)
    drop = (
        index > 0
        and not fixed
        and icon_button("close", f"Remove action {index + 1}", declare(None))
    )
    allies = [each for each in encounter.fighters if each.side == seat.side]
    foes = [each for each in encounter.fighters if each.side != seat.side]
    usual = allies if action.kind == "parry" else foes
    offered = {
        e.id for e in (encounter.fighters if tab.entered("anyone") else usual) if not e.is_down
    }
    suited = [
        each
        for each in encounter.fighters
        if each.id != seat.id and action.kind in ("attack", "parry")
        if each.id in offered or each.id == action.target
    ]
    prefix = "Cover " if action.kind == "parry" else ""
    targets = [
        (prefix + encounter.name(e.id), declare(action.kind, e.id), e.id == action.target)
        for e in suited
    ]
    if action.kind == "parry" and targets:
        targets.insert(0, ("Self", declare("parry"), not action.target))
    aims = len(targets) > 1 and choice(f"Target of action {index + 1}", targets, "targets")
    return h.div(".stack.tight.action")[h.div(".row.kinds")[kinds, drop], aims]


def _mob_targets(now: OwnSeat) -> Node:
    seat, encounter = now.seat, now.encounter
    foes = [each for each in encounter.fighters if each.side != seat.side and not each.is_down]
    named = [each.target for each in seat.actions if each.target in {foe.id for foe in foes}]

    def toggled(foe: str) -> Do:
        aims = [each for each in named if each and each != foe] + (
            [foe] if foe not in named else []
        )
        return intents.aim_mob(now.copy.id, seat.id, aims[-MOST_ACTIONS:])

    options = [("Spread evenly", intents.aim_mob(now.copy.id, seat.id, []), not named)]
    options += [(encounter.name(foe.id), toggled(foe.id), foe.id in named) for foe in foes]
    return len(foes) > 1 and choice("The mob's targets", options, "targets")


def declarers(tab: Tab, copy: ReignCopy) -> list[ReignSeat]:
    """Those whom a live table waits for before it rolls. In the chat, that would cost a message."""
    if not tab.carries(copy):
        return []
    encounter, is_live = copy.encounter, tab.session.campaign.is_live
    return [
        seat
        for seat in encounter.undeclared
        if seat.owner == encounter.owner or seat.id in copy.mine or is_live(seat.member)
    ]


def declare_button(tab: Tab, copy: ReignCopy) -> Node:
    """None once it is time to roll. Whoever is last has heard everyone, and declares by rolling."""
    due = declarers(tab, copy)
    others = [seat for seat in due if seat.id not in copy.mine]
    if not others:
        return None
    first = copy.encounter.names(seat.id for seat in others if seat.sense == others[0].sense)
    own = [seat for seat in due if seat.id in copy.mine]
    if not own:
        return hint(f"Waiting for {first} to declare.")
    in_turn = [seat.id for seat in own if seat.sense <= others[0].sense]
    do = finish(intents.announce(copy.id, in_turn or [seat.id for seat in own]))
    if not in_turn:
        return button("Declare", do, "big", note=f"You may wait to hear {first}")
    return button(
        "Declare", do, "primary big", note=copy.encounter.names(in_turn) if copy.hosting else ""
    )


def tell_actions(encounter: ReignEncounter, actions: Sequence[Declared], is_mob: bool) -> str:
    if is_mob:
        targets = [encounter.name(each.target) for each in actions if each.target]
        if not targets:
            return "Attack, spread evenly"
        return f"Attack {listed(targets) if len(targets) < 3 else 'everyone'}"
    aimed = {"attack": "Attack", "parry": "Parry for", "dodge": "", "other": ""}
    alone = {**ACTIONS, "other": "Something else"}
    declared = Counter(
        f"{aimed[kind]} {encounter.name(target)}" if target else alone[kind]
        for kind, target, _ in actions
    )
    return ", ".join(each + (f" ×{times}" if times > 1 else "") for each, times in declared.items())
