"""One fighter's dice on the Table screen: throwing, rerolling and spoiling them."""

from functools import partial

import htpy as h
from htpy import Node

from unshakable.app.reign import chances, fight, rounds, table, table_dice
from unshakable.app.reign.fight import Fighter, Round
from unshakable.app.reign.story import Story, headline
from unshakable.core.refusal import why_not
from unshakable.games.reign.rules import roll as rules
from unshakable.games.reign.rules.will import KINDS, Kind
from unshakable.ui import dice, keypad
from unshakable.ui.actions import action, show
from unshakable.ui.parts import PIP, Dialog, button, hint, row, why
from unshakable.ui.reign import fighter as settings
from unshakable.ui.reign import odds, result
from unshakable.ui.reign import round as view
from unshakable.ui.reign.roll import described, ignore_button
from unshakable.ui.reign.strip import tally
from unshakable.ui.reign.will import which_slot
from unshakable.ui.tab import Tab


def before(tab: Tab, round: Round, fighter: Fighter) -> Node:
    character, setup = (
        table_dice.roller(tab.session, fighter),
        table_dice.setup_of(tab.session, fighter),
    )
    attempt, slot = table_dice.coming(tab.session, fighter)
    pool, refusal = described(character, setup, slot)
    chance = not refusal and [" · ", odds.in_words(attempt, round.split, bool(character.passions))]
    return [
        hint(f"{setup.title}: " * bool(character.sheet and setup.by_traits), pool, chance),
        bool(character.passions)
        and ignore_button(character, attempt, slot, settings.ignore(fighter.id)),
        row(
            not round.race and view.add_action_button("table", fighter),
            button("Real dice", show("throw", fighter.id), "quiet framed", refusal=refusal),
            button("Throw", throw([fighter.id]), "quiet framed", refusal=refusal),
        ),
    ]


def after(tab: Tab, round: Round, fighter: Fighter) -> Node:
    assert fighter.dice is not None
    stored = table.character_of(tab.session, fighter) is not None
    refusal = why_not(table_dice.may_reroll, tab.session, round, fighter)
    rolled = fighter.rolled
    paid = "".join(f" · Will: {each}" for each in fighter.dice.paid)
    return [
        result.thrown(rolled) if rolled else dice.matched(fighter.dice.throws[-1]),
        rolled
        and not why_not(fight.must_be_open, round)
        and result.master_picker(rolled.roll, partial(place_master, fighter.id)),
        rolled
        and not refusal
        and result.odds_of_reroll(
            chances.against(round, fighter.id) + chances.of_reroll(rolled.roll)
        ),
        row(
            hint(fighter.dice.origin("this phone").capitalize(), paid),
            stored
            and button(
                PIP + "Reroll", reroll(fighter.id), "spend snug quiet framed", refusal=refusal
            ),
            not (rolled or stored)
            and button(
                "Enter again",
                show("throw", fighter.id),
                "snug quiet framed",
                refusal=why_not(fight.must_be_open, round),
            ),
            button(
                PIP + "Spoil…",
                show("spoil", fighter.id),
                "spend snug quiet framed",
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
            view.preview(round, spender, each, None, now=False),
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
    return Dialog(
        f"{spender.name} spoils",
        [
            row(hint(cost), why("Spoil", "spoil")),
            h.p[h.b["Now:"], f" {Story(round).verdict()}. "],
            options,
        ],
    )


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


def _announce(tab: Tab) -> None:
    round = rounds.running(tab.session, "table")
    tab.announcement = f"{headline(Story(round))}."
    tab.to_top = not table_dice.yet_to_throw(tab.session, round)
