"""A REIGN roll on show."""

from collections.abc import Callable
from typing import Any

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.app.games import part
from unshakable.app.reign import chances, contest, rolling
from unshakable.app.reign.character import Character, Shown
from unshakable.app.reign.fight import blows_on, must_be_open
from unshakable.app.reign.rolled import Rolled, verdict, verdict_parts
from unshakable.app.reign.setup import pool_line
from unshakable.app.reign.story import Story, headline
from unshakable.core.d10 import FACES
from unshakable.core.refusal import why_not
from unshakable.core.words import percent
from unshakable.games.reign.rules import roll as rules
from unshakable.games.reign.rules.pool import pool
from unshakable.games.reign.rules.roll import Roll
from unshakable.games.reign.rules.sets import sets_in
from unshakable.games.reign.rules.will import Kind
from unshakable.ui import dice
from unshakable.ui import result as shared
from unshakable.ui.actions import Do, action
from unshakable.ui.parts import PIP, button, hint, picker, unseen
from unshakable.ui.reign.will import which_slot
from unshakable.ui.roll import announce
from unshakable.ui.tab import Tab

REROLL_WARNING = (
    "This roll succeeded. The second result will stand even if it is worse, and Undo cannot "
    "bring the first one back."
)


def own(tab: Tab, character: Character) -> Node:
    shown = character.shown
    if character.prompt:
        return shared.replying(character.prompt)
    if shown is None:
        return shared.nothing_yet("Set the dice below and roll. Equal faces make a set.")
    if shown.waiting_for:
        return shared.waiting(character, shown, f"{pool_line(shown.roll.attempt)}. {paid(shown)}")
    is_open = not (shown.contest and why_not(must_be_open, shown.contest))
    fight = contest.current(character) if shown.answered else None
    # Four buttons in a row leave no room for reasons, so a tap gives them.
    brief = "quiet framed" * bool(fight)
    return shared.result_card(
        shown,
        True,
        shared.verdict_line(headline(Story(fight, 0)), "", "") if fight else _verdict(shown.roll),
        thrown(shown, choose if is_open else None),
        is_open and master_picker(shown.roll, place_master),
        shown.paid and hint(paid(shown)),
        fight and _round_view().contest_in_brief(tab, fight),
        reroll_odds(character),
        h.div(".row.follow")[
            fight
            and _round_view().spoil_button(
                tab, "contest", fight, fight.fighters[0], fight.fighters[1], "Spoil", brief
            ),
            not character.is_guest and reroll_button(character, brief),
            button("Contest", open_contest()),
            shared.share_button(character, shown),
        ],
    )


def from_link(rolled: Rolled) -> Node:
    waiting = rolled.waiting_for and shared.verdict_line(
        f"Waiting for {rolled.waiting_for} to throw", "", ""
    )
    return shared.result_card(
        rolled,
        False,
        waiting or _verdict(rolled.roll),
        rolled.throws and thrown(rolled),
        hint(f"{pool_line(rolled.roll.attempt)}. ".removeprefix(f"{rolled.what}. "), paid(rolled)),
    )


def said(character: Character) -> str:
    assert character.shown is not None
    fight = character.shown.answered and not character.shown.waiting_for
    return in_short(character.shown) + (
        f" {headline(Story(contest.current(character), 0))}." if fight else ""
    )


def in_short(rolled: Rolled) -> str:
    if rolled.waiting_for:
        return f"Declared. Waiting for {rolled.waiting_for}."
    faces = " ".join(map(str, rules.faces(rolled.roll)))
    return f"Roll {rolled.number}: {verdict(rolled.roll).replace('×', ' by ')}. Dice {faces}."


def paid(rolled: Rolled) -> str:
    return f"Will spent: {', '.join(map(str, rolled.paid))}." if rolled.paid else ""


def thrown(rolled: Rolled, choosing: Callable[[int], Do] | None = None) -> Node:
    """Sets grouped and waste dimmed. With several good sets, each is a button."""
    roll = rolled.roll
    faces, good, chosen = rules.faces(roll), rules.good_sets(roll), rules.chosen_set(roll)
    kept, kept_face = pool(roll.attempt).kept or "", rules.kept_face(roll)
    groups: list[Node] = []
    for each in sets_in(faces):
        leading = each == chosen or (each in good and roll.attempt.actions > 1)
        look = "hit" if leading else "set" if each in good else "low"
        last = dice.die(each.height, look, kept if each.height == kept_face else "")
        drawn = dice.die(each.height, look) * (each.width - 1) + last
        if choosing and len(good) > 1 and each in good and roll.attempt.actions == 1:
            groups.append(
                button(
                    unseen(f"Use {each}") + drawn, choosing(each.height), "group", pressed=leading
                )
            )
        else:
            groups.append(h.span(".group", role="group", aria_label=f"Set {each}")[drawn])
    waste = sorted((face for face in faces if faces.count(face) == 1), reverse=True)
    return [
        h.div(id=f"dice-{rolled.id}-{len(roll.throws)}", class_=["dice", dice.crowd(len(faces))])[
            groups,
            Markup("").join(
                dice.die(face, "miss", kept if face == kept_face else "") for face in waste
            ),
        ],
        len(roll.throws) == 2 and dice.small(roll.throws[0], "First throw"),
    ]


def master_picker(roll: Roll, place: Callable[[int], Do]) -> Node:
    if pool(roll.attempt).kept != "master":
        return None
    placed = rules.kept_face(roll)
    return picker(
        "Master Die",
        ((f"Master Die on {face}", place(face), face == placed) for face in FACES),
        seen=False,
    )


def reroll_button(character: Character, kind: str = "") -> Node:
    return button(
        PIP + "Reroll", reroll(), f"spend {kind}", refusal=why_not(rolling.may_reroll, character)
    )


def reroll_odds(character: Character) -> Node:
    """Shown with no Will in hand too, since a slot can be filled before deciding."""
    shown = character.shown
    if (
        not shown
        or not character.passions
        or len(shown.throws) == 2
        or why_not(rolling.open_roll, character)
    ):
        return None
    against = chances.against(contest.current(character), shown.id) if shown.answered else []
    return odds_of_reroll(against + chances.of_reroll(shown.roll))


def odds_of_reroll(found: chances.Chances) -> Node:
    each = [h.span(".chance")[f"{label}: ", h.b[percent(chance)]] for label, chance in found]
    return hint("A reroll ", [[" · " * (place > 0), one] for place, one in enumerate(each)])


@action
def reroll(tab: Tab, slot: Kind | None = None) -> None:
    """The dice come from wherever the first throw's did."""
    character = tab.session.character(Character)
    rolling.may_reroll(character)
    shown = rolling.open_roll(character)
    warning = REROLL_WARNING * (rules.succeeds(shown.roll) and not _beaten(character, shown))
    if not (slot := slot or which_slot(tab, character.passions, "reroll", reroll, warning)):
        return
    if shown.sources[-1].kind == "real":
        tab.open("dice", slot)
    else:
        rolling.reroll(tab.session, slot, witness=shown.sources[-1].witness)
        announce(tab)


@action
def choose(tab: Tab, height: int) -> None:
    rolling.choose_set(tab.session, height)
    announce(tab)


@action
def place_master(tab: Tab, face: int) -> None:
    rolling.place_master(tab.session, face)
    announce(tab)


@action
def open_contest(tab: Tab) -> None:
    character = tab.session.character(Character)
    if character.shown and not character.shown.contest:
        tab.session.keep(contest.holding(character, contest.start(character)))
    tab.open("contest")
    tab.drafts.clear()


def _beaten(character: Character, shown: Shown) -> bool:
    """A set that leaves the player hit is no success worth a warning."""
    return shown.answered and bool(blows_on(contest.current(character), shown.id))


def _verdict(roll: Roll) -> Node:
    mood = "good" if rules.succeeds(roll) else "" if rules.actions_done(roll) else "bad"
    return shared.verdict_line(*verdict_parts(roll), mood)


def _round_view() -> Any:
    """Loaded with the first contest, and not at every start."""
    return part("ui", "reign", "round")
