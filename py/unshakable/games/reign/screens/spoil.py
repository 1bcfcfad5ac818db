"""Spoil: only the choices that change something, best first, each saying only what it changes."""

from functools import partial

import htpy as h
from htpy import Node

from unshakable.core.refusal import why_not
from unshakable.games.reign.play import fight, fighter
from unshakable.games.reign.play.fighter import OwnSeat
from unshakable.games.reign.rules import will
from unshakable.games.reign.rules.spoil import Spoiling, useful_spoils
from unshakable.games.reign.screens import SPOIL
from unshakable.games.reign.screens.spends import from_a_slot, offer
from unshakable.shell.actions import finish, show
from unshakable.shell.game import Dialog
from unshakable.shell.screens.seat import reader, shown
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import PIP, button, hint, row, why
from unshakable.storage.steps import Do

_MOST_CLAUSES = 2


def offers(tab: Tab, now: OwnSeat) -> tuple[Node, Node]:
    """The best, if it helps, and a button for the rest."""
    if not (now.character.passions or now.character.role == "called"):
        return None, None
    found = _useful(now)
    helpful = [each for each in found[:1] if each.gain > 0 or each.saves > 0]
    if now.character.passions and (refusal := why_not(will.payable, now.character.passions)):
        wanted = bool(helpful) and not now.seat.bought
        return None, wanted and button(PIP + "Spoil", Do(), "snug quiet", refusal=refusal)
    rest = len(found) > len(helpful) and button(
        "Other Spoils…" if helpful else "Spoil…", show(SPOIL, now.seat.id), "snug quiet"
    )
    return [_offer(tab, now, each, _MOST_CLAUSES) for each in helpful], rest


def dialog(tab: Tab) -> Dialog:
    now = fighter.own_seat(tab.session, shown(tab).id, tab.route.detail)
    found = [_offer(tab, now, each) for each in _useful(now)]
    cost = now.character.tally if now.character.has_will else "Its player pays, on their own phone."
    return Dialog(
        "Spoil",
        [row(hint(cost), why("Spoil", "spoil")), found or h.p["Spoil would change nothing now."]],
    )


def _useful(now: OwnSeat) -> list[Spoiling]:
    round, played = now.encounter.resolved
    return useful_spoils(round, now.seat.id, played)


def _offer(tab: Tab, now: OwnSeat, spoiling: Spoiling, most: int | None = None) -> Node:
    encounter = now.encounter
    story = encounter.story(reader(tab, now.copy))
    against = f" against {encounter.name(spoiling.against)}" if len(encounter.present) > 2 else ""
    spoil = partial(fight.spoil, now.copy.id, now.seat.id, spoiling.against)
    do = from_a_slot(now.character, "Spoil", lambda slot: finish(spoil(slot)))
    change = story.change(spoiling, now.seat.id, most)
    return offer([h.b["With Spoil: "], change], button(PIP + f"Spoil{against}", do, "spend"))
