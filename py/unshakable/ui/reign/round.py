"""A round on show: who does what, how it goes, and what Spoil would change."""

import htpy as h
from htpy import Node

from unshakable.app.reign import fight, rounds
from unshakable.app.reign.fight import Declared, Fighter, Round
from unshakable.app.reign.rounds import Where
from unshakable.app.reign.story import Story, action_name, gobble_dice, headline, subject
from unshakable.core.refusal import why_not
from unshakable.games.reign.rules import giving
from unshakable.games.reign.rules.events import Event, Gobbled, Hit, Shaken
from unshakable.games.reign.rules.sets import Set
from unshakable.games.reign.rules.will import Kind
from unshakable.games.reign.rules.wounds import is_down
from unshakable.ui.actions import action
from unshakable.ui.parts import PIP, button, hint, icon, picker, row
from unshakable.ui.reign.will import which_slot
from unshakable.ui.tab import Tab


def story(round: Round, where: Where | None, you: int | None = None) -> Node:
    """With a `where`, the proposed choices can be changed."""
    telling = Story(round, you)
    editable = where if not round.marked else None
    # In an exchange, the other side makes its choices on its own phone.
    only = you if where == "contest" and round.fighters[1].rolled else None
    lines = [h.li[line] for line in telling.spoils()]
    lines += [
        h.li(class_={"blow": isinstance(event, Hit)})[
            line, editable and _choice(editable, event, only)
        ]
        for event, line in telling.told()
    ]
    if not telling.outcome.hits:
        lines.append(h.li(".blow")[f"{headline(telling)}."])
    return h.ol(".story")[lines]


def actions(round: Round, where: Where, fighter: Fighter) -> Node:
    """What a fighter declared, and the set that each action gets."""
    sets, spare = fight.given(round, fighter)
    split = round.split and len(fighter.declared) > 1
    parts = giving.parts(fighter.dice.sets, split) if fighter.dice else ()
    rows = []
    for index, (declared, given) in enumerate(zip(fighter.declared, sets, strict=True)):
        label = f"{fighter.name}: action {index + 1}"
        intents = (
            (words, declare(where, fighter.id, index, *intent), intent == declared[:2])
            for words, intent in _intents(round, fighter, declared)
        )
        wishes = [
            (str(part), wish(where, fighter.id, index, *part), part == given) for part in parts
        ]
        wishes = [("No set", wish(where, fighter.id, index, 0, 0), True)] * (not given) + wishes
        dropping = (
            index
            and not fighter.rolled
            and button(
                icon("close"), drop(where, fighter.id, index), "quiet", name=f"Remove {label}"
            )
        )
        rows.append(
            h.div(".row.intent")[
                picker(label, intents, seen=False),
                bool(parts) and picker(f"Set for {label}", wishes, seen=False),
                dropping or None,
            ]
        )
    return [rows, spare and hint(f"Spare: {', '.join(map(str, spare))}")]


def add_action_button(where: Where, fighter: Fighter) -> Node:
    do = declare(where, fighter.id, len(fighter.declared), "parry", None)
    return not fighter.rolled and button("+ Action", do, name=f"Add an action for {fighter.name}")


def preview(
    round: Round, spender: Fighter, against: Fighter, you: int | None, now: bool = True
) -> Node:
    if why_not(fight.spoiling, round, spender.id, against.id, None):
        return None
    spoiled = fight.spoiling(round, spender.id, against.id, None)
    before, after = (Story(each, you).verdict() for each in (round, spoiled))
    return h.p(".preview")[
        now and [h.b["Now:"], f" {before}. "],
        h.b["With Will:"],
        " Spoil would change nothing." if after == before else f" {after}.",
    ]


def spoil_button(
    tab: Tab,
    where: Where,
    round: Round,
    spender: Fighter,
    against: Fighter,
    label: str,
    kind: str = "",
) -> Node:
    refusal = why_not(rounds.may_spoil, tab.session, where, round, spender, against.id)
    return button(
        PIP + label, spoil(where, spender.id, against.id), f"spend {kind}", refusal=refusal
    )


def mark_button(tab: Tab, where: Where, round: Round, kind: str = "") -> Node:
    return button(
        "Mark damage",
        mark(where),
        kind,
        refusal=why_not(rounds.may_mark, tab.session, where, round),
    )


def contest_in_brief(tab: Tab, round: Round) -> Node:
    me, them = round.fighters
    hurt = round.marked or bool(rounds.damage(tab.session, "contest", round))
    spoils = Story(round, 0).spoils()
    return [
        spoils and hint(" ".join(spoils)),
        row(
            preview(round, me, them, 0, now=False),
            hurt and mark_button(tab, "contest", round, "snug"),
        ),
    ]


@action
def declare(
    tab: Tab, where: Where, fighter_id: str, index: int, kind: giving.Kind, target: str | None
) -> None:
    round = rounds.running(tab.session, where)
    rounds.save(
        tab.session,
        where,
        "Declared action",
        fight.declaring(round, fighter_id, index, Declared(kind, target)),
    )


@action
def drop(tab: Tab, where: Where, fighter_id: str, index: int) -> None:
    round = rounds.running(tab.session, where)
    rounds.save(
        tab.session, where, "Removed action", fight.declaring(round, fighter_id, index, None)
    )


@action
def wish(tab: Tab, where: Where, fighter_id: str, index: int, width: int, height: int) -> None:
    round = rounds.running(tab.session, where)
    wished = (
        round.fighter(fighter_id)
        .declared[index]
        ._replace(wish=Set(width, height) if width else None)
    )
    rounds.save(tab.session, where, "Set given", fight.declaring(round, fighter_id, index, wished))


@action
def choose(tab: Tab, where: Where, choice: str, option: str) -> None:
    round = rounds.running(tab.session, where)
    rounds.save(tab.session, where, "Choice in the round", fight.choosing(round, choice, option))


@action
def spoil(tab: Tab, where: Where, spender_id: str, against: str, slot: Kind | None = None) -> None:
    round = rounds.running(tab.session, where)
    payer = rounds.character_of(tab.session, where, round, round.fighter(spender_id))
    if payer and not slot:
        slot = which_slot(
            tab, payer.passions, "spoil", lambda each: spoil(where, spender_id, against, each)
        )
        if not slot:
            return
    rounds.spoil(tab.session, where, spender_id, against, slot)
    tab.announcement = f"Spoiled. {headline(Story(rounds.running(tab.session, where)))}."
    if where == "table":
        tab.done()


@action
def mark(tab: Tab, where: Where) -> None:
    rounds.mark(tab.session, where)
    tab.say("The damage is marked.")


def _intents(
    round: Round, fighter: Fighter, declared: Declared
) -> list[tuple[str, tuple[giving.Kind, str | None]]]:
    others = [
        each
        for each in round.fighters
        if each.id != fighter.id and (each.id == declared.target or not is_down(each.wounds))
    ]
    intents: list[tuple[str, tuple[giving.Kind, str | None]]] = [("Attack", ("attack", None))] * (
        declared[:2] == ("attack", None)
    )
    intents += [(f"Attack {each.name}", ("attack", each.id)) for each in others]
    intents += [("Parry", ("parry", None)), ("Dodge", ("dodge", None))]
    if len(round.fighters) > 2:
        intents += [(f"Parry for {each.name}", ("parry", each.id)) for each in others]
    return [*intents, ("Something else", ("other", None))]


def _choice(where: Where, event: Event, only: int | None) -> Node:
    if only is not None and subject(event) != only:
        return None
    if isinstance(event, Gobbled):
        label, options = (
            "Gobble Dice to use",
            {key: f"Use {gobble_dice(each)}" for key, each in event.options.items()},
        )
    elif isinstance(event, Shaken) and len(event.options) > 1:
        label, options = (
            "Set that loses a die",
            {key: f"Take it from the {action_name(each)}" for key, each in event.options.items()},
        )
    else:
        return None
    return picker(
        label,
        (
            (words, choose(where, event.choice, key), key == event.picked)
            for key, words in options.items()
        ),
        seen=False,
    )
