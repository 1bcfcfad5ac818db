"""The fight on the Table screen."""

from functools import partial

import htpy as h
from htpy import Node

from unshakable.app.reign import chances, fight, links, rounds, table, table_dice
from unshakable.app.reign.fight import Fighter, Round
from unshakable.app.reign.setup import title
from unshakable.app.reign.story import Story, headline
from unshakable.app.words import listed
from unshakable.rules.refusal import why_not
from unshakable.rules.reign import roll as rules
from unshakable.rules.reign import wounds
from unshakable.rules.reign.sets import Measure
from unshakable.rules.reign.will import KINDS, Kind
from unshakable.ui import dice, keypad, party
from unshakable.ui.actions import action, at_once, show
from unshakable.ui.parts import PIP, Dialog, button, card, empty, hint, named, picker, row, why
from unshakable.ui.reign import fighter as settings
from unshakable.ui.reign import odds, result
from unshakable.ui.reign import round as view
from unshakable.ui.reign.roll import described, ignore_button
from unshakable.ui.reign.strip import tally
from unshakable.ui.reign.will import which_slot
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
            [_fighter(tab, round, each) for each in round.fighters],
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
            throw([each.id for each in waiting]),
            "primary big",
        )
    unmarked = not why_not(rounds.may_mark, tab.session, "table", round)
    return [
        button("Share", send()),
        (unmarked or round.marked) and view.mark_button(tab, "table", round, "primary" * unmarked),
        button("Next round", next_round(), "primary" * (not unmarked)),
    ]


def _fighter(tab: Tab, round: Round, fighter: Fighter) -> Node:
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
            h.h2[named(fighter.name), h.small[facts]],
            button("Set up", show("fighter", fighter.id), "snug", name=f"Set up {fighter.name}"),
        ],
        not (down or round.race) and view.actions(round, "table", fighter),
        not down and (_after_the_dice if fighter.dice else _before_the_dice)(tab, round, fighter),
    ]


def _before_the_dice(tab: Tab, round: Round, fighter: Fighter) -> Node:
    character, setup = table_dice.roller(tab.session, fighter), table_dice.setup_of(fighter)
    attempt, slot = table_dice.coming(tab.session, fighter)
    pool, refusal = described(character, setup, slot)
    chance = not refusal and [" · ", odds.in_words(attempt, round.split, bool(character.passions))]
    return [
        hint(f"{title(setup)}: " * bool(character.sheet and setup.by_traits), pool, chance),
        bool(character.passions)
        and ignore_button(character, attempt, slot, settings.ignore(fighter.id)),
        row(
            not round.race and view.add_action_button("table", fighter),
            button("Real dice", show("throw", fighter.id), "quiet framed", refusal=refusal),
            button("Throw", throw([fighter.id]), "quiet framed", refusal=refusal),
        ),
    ]


def _after_the_dice(tab: Tab, round: Round, fighter: Fighter) -> Node:
    assert fighter.dice is not None
    stored = table.character_of(tab.session, fighter) is not None
    refusal = why_not(table_dice.may_reroll, tab.session, round, fighter)
    rolled = fighter.rolled
    paid = "".join(f" · Will: {each}" for each in fighter.dice.paid)
    return [
        result.thrown(rolled)
        if rolled
        else dice.small(fighter.dice.throws[-1], "" if fighter.dice.sets else "No set"),
        hint(fighter.dice.origin("this phone").capitalize(), paid),
        rolled
        and not why_not(fight.must_be_open, round)
        and result.master_picker(rolled.roll, partial(place_master, fighter.id)),
        rolled
        and not refusal
        and result.odds_of_reroll(
            chances.against(round, fighter.id) + chances.of_reroll(rolled.roll)
        ),
        row(
            stored and button(PIP + "Reroll", reroll(fighter.id), "spend", refusal=refusal),
            not (rolled or stored)
            and button(
                "Enter again", show("throw", fighter.id), refusal=why_not(fight.must_be_open, round)
            ),
            button(
                PIP + "Spoil…",
                show("spoil", fighter.id),
                "spend",
                refusal=why_not(fight.must_be_unmarked, round),
            ),
        ),
    ]


def real_dice(tab: Tab) -> Dialog:
    """The route names the fighter and, for a reroll, the slot that pays."""
    fighter_id, _, paying = tab.route.detail.partition("/")
    fighter = rounds.running(tab.session, "table").fighter(fighter_id)
    slot = next((kind for kind in KINDS if kind == paying), None)
    advice = "The sets are enough. Count an Expert or Master Die as it lies."
    none = button("No set", tapped_in(fighter.id, slot, True))
    return keypad.keypad(
        tab, f"{fighter.name}'s dice", advice, 0, tapped_in(fighter.id, slot, False), none
    )


def spoil_dialog(tab: Tab) -> Dialog:
    round = rounds.running(tab.session, "table")
    spender = round.fighter(tab.route.detail)
    kept_here = table.character_of(tab.session, spender)
    options = [
        h.div(".entry")[
            view.preview(round, spender, each, None),
            view.spoil_button(tab, "table", round, spender, each, f"Spoil against {each.name}"),
        ]
        for each in round.fighters
        if each.id != spender.id
    ]
    cost = (
        tally(kept_here.passions)
        if kept_here
        else f"This phone does not keep {spender.name}'s Will, so its owner pays."
    )
    return Dialog(f"{spender.name} spoils", [row(hint(cost), why("Spoil", "spoil")), options])


@action
def throw(tab: Tab, fighter_ids: list[str]) -> None:
    table_dice.throw(tab.session, fighter_ids)
    _announce(tab)


@action
def tapped_in(tab: Tab, fighter_id: str, slot: Kind | None, no_set: bool) -> None:
    faces = () if no_set else keypad.entered(tab)
    if slot:
        table_dice.reroll(tab.session, fighter_id, slot, faces)
    else:
        table_dice.throw(tab.session, [fighter_id], faces)
    tab.done()
    _announce(tab)


@action
def reroll(tab: Tab, fighter_id: str, slot: Kind | None = None) -> None:
    round = rounds.running(tab.session, "table")
    fighter = round.fighter(fighter_id)
    table_dice.may_reroll(tab.session, round, fighter)
    succeeded = (
        rules.succeeds(fighter.rolled.roll)
        if fighter.rolled
        else bool(fighter.dice and fighter.dice.sets)
    )
    passions = table_dice.roller(tab.session, fighter).passions
    if not (
        slot := slot
        or which_slot(
            tab, passions, "reroll", partial(reroll, fighter_id), result.REROLL_WARNING * succeeded
        )
    ):
        return
    if fighter.typed:
        tab.open("throw", f"{fighter_id}/{slot}")
    else:
        table_dice.reroll(tab.session, fighter_id, slot)
        _announce(tab)


@action
def place_master(tab: Tab, fighter_id: str, face: int) -> None:
    round = rounds.running(tab.session, "table")
    rounds.save(
        tab.session, "table", "Master Die", table_dice.placing_master(round, fighter_id, face)
    )


@action
def set_race(tab: Tab, measure: Measure | None) -> None:
    round = rounds.running(tab.session, "table")
    fight.must_be_open(round)
    rounds.save(tab.session, "table", _MEASURES[measure], round.but(race=measure))


@action
def next_round(tab: Tab) -> None:
    marked_now = rounds.next_round(tab.session)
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


def _announce(tab: Tab) -> None:
    round = rounds.running(tab.session, "table")
    tab.announcement = f"{headline(Story(round))}."
    tab.to_top = not table_dice.yet_to_throw(tab.session, round)
