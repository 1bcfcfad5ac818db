"""The fight on the Table screen."""

import htpy as h
from htpy import Node

from unshakable.app.reign import fight, links, rounds, table, table_dice
from unshakable.app.reign.fight import Fighter, Round
from unshakable.core.refusal import why_not
from unshakable.core.words import listed
from unshakable.games.reign.rules import wounds
from unshakable.games.reign.rules.sets import Measure
from unshakable.ui import party
from unshakable.ui.actions import action, at_once, show
from unshakable.ui.parts import button, card, empty, hint, named, picker, row
from unshakable.ui.reign import fight_dice
from unshakable.ui.reign import round as view
from unshakable.ui.reign.strip import tally
from unshakable.ui.reign.wounds import in_short
from unshakable.ui.sharing import share
from unshakable.ui.tab import Tab

_MEASURES: dict[Measure | None, str] = {
    None: "A fight",
    "width": "A race, by Width",
    "height": "A race, by Height",
}


def screen(tab: Tab) -> Node:
    round = table.current(tab.session)
    if round is None:
        text = (
            "Add two to twelve fighters. The app throws or reads their dice, and tells the round."
        )
        return [
            party.pages("fight"),
            empty("No fight yet", text, button("Add fighters", show("join"), "primary")),
        ]
    waiting = table_dice.yet_to_throw(tab.session, round)
    kinds = ((words, set_race(each), each == round.race) for each, words in _MEASURES.items())
    return [
        party.pages("fight"),
        h.div(".columns")[
            _outcome(tab, round, waiting),
            [
                _fighter(tab, round, *each)
                for each in zip(round.fighters, fight.outcome(round).wounds, strict=True)
            ],
            h.div(".stack")[
                row(
                    button("Add fighters", show("join")),
                    picker("A fight or a race", kinds, seen=False),
                ),
                button("End the fight", end(), "danger"),
            ],
        ],
        h.div(".dock.row")[_next_steps(tab, round, waiting)],
    ]


def _outcome(tab: Tab, round: Round, waiting: list[Fighter]) -> Node:
    if not any(each.dice for each in round.fighters):
        return card(
            f"Round {round.number}", hint("Declare everyone's actions, then throw."), rule="round"
        )
    so_far = waiting and hint(f"So far. Still to throw: {listed(each.name for each in waiting)}.")
    return h.div(data_testid="round")[
        card(f"Round {round.number}", so_far, view.story(round, "table"), rule="round")
    ]


def _next_steps(tab: Tab, round: Round, waiting: list[Fighter]) -> Node:
    if len(round.fighters) < 2:
        return button("Add a second fighter", show("join"), "primary")
    if waiting:
        everyone = len(waiting) == len(round.fighters)
        return button(
            "Throw for everyone" if everyone else "Throw for the rest",
            fight_dice.throw([each.id for each in waiting]),
            "primary big",
        )
    unmarked = not why_not(rounds.may_mark, tab.session, "table", round)
    return [
        button("Share", send()),
        (unmarked or round.marked) and view.mark_button(tab, "table", round, "primary" * unmarked),
        button("Next round", next_round(), "primary" * (not unmarked)),
    ]


def _fighter(tab: Tab, round: Round, fighter: Fighter, after: wounds.Wounds) -> Node:
    character = table.character_of(tab.session, fighter)
    weapon = (fighter.weapon or wounds.PUNCH).name
    facts = " · ".join(
        filter(
            None, (tally(character.passions) if character else "", weapon, in_short(fighter.wounds))
        )
    )
    down = wounds.is_down(fighter.wounds)
    return h.section(class_=["card", {"down": down}], aria_label=fighter.name)[
        h.div(".heading")[
            h.h2[
                named(fighter.name),
                h.small[
                    facts, after != fighter.wounds and h.b(".warning")[f" → {in_short(after)}"]
                ],
            ],
            button("Set up", show("fighter", fighter.id), "snug", name=f"Set up {fighter.name}"),
        ],
        not (down or round.race) and view.actions(round, "table", fighter),
        not down and (fight_dice.after if fighter.dice else fight_dice.before)(tab, round, fighter),
    ]


@action
def set_race(tab: Tab, measure: Measure | None) -> None:
    round = rounds.running(tab.session, "table")
    fight.must_be_open(round)
    rounds.save(tab.session, "table", _MEASURES[measure], round.but(race=measure))


@action
def next_round(tab: Tab) -> None:
    marked_now = rounds.next_round(tab.session)
    tab.to_top = True
    tab.say(
        f"Round {rounds.running(tab.session, 'table').number}."
        + " The last one's damage is marked." * marked_now
    )


@action
def end(tab: Tab) -> None:
    marked_now = rounds.end_fight(tab.session)
    tab.say(
        "The fight is over"
        + ", and its last damage is marked" * marked_now
        + ". Undo brings it back."
    )


@at_once
def send(tab: Tab) -> None:
    share(tab, "reign", links.bare(rounds.running(tab.session, "table")))
