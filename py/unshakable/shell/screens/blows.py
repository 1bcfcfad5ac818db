"""The blows that have been recorded, and the GM's two ways to mend them."""

from collections import defaultdict

import htpy as h
from htpy import Node

from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.refusal import Refused
from unshakable.core.words import sentence
from unshakable.shell.actions import action, enter, finish
from unshakable.shell.game import Dialog
from unshakable.shell.screens.seat import shown
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import button, card, hint, row, titled_choice
from unshakable.storage.steps import Do
from unshakable.table import host


def chronicle(copy: Copy, since: int = 0) -> list[Node]:
    """A card for each round, its points first. A blow that is struck out stays in sight."""
    encounter, rounds = copy.encounter, defaultdict[int, list[Node]](list)
    for seat in encounter.seats:
        for spend in encounter.owed(seat.id).values():
            what = encounter.SPENDS.get(spend.what, "a roll")
            line = f"{encounter.name(seat.id)} spends a point on {what}."
            rounds[spend.round].append(h.li(".spent")[h.span[line]])
    for seat_id, name, blow in encounter.blows:
        line = encounter.blow_sentence(seat_id, blow)
        do, label = host.strike_out(copy.id, seat_id, name), f"Strike out {line}"
        strike = copy.hosting and button("Strike out", do, "snug quiet", name=label)
        struck: Node = h.span[h.s[line], h.small["struck out"]]
        content = struck if name in encounter.ledger(seat_id).struck else [h.span[line], strike]
        rounds[blow.round].append(h.li(".blow")[content])
    return [
        card(f"{encounter.ROUND.title()} {number}", h.ol(".story")[lines])
        for number, lines in sorted(rounds.items())
        if number >= since
    ]


def new_blow(tab: Tab) -> Dialog:
    encounter = shown(tab).encounter
    if not (names := {seat.id: encounter.name(seat.id) for seat in encounter.everyone}):
        raise Refused("Nobody is in the fight.")
    victim, places = _aim(tab, encounter)
    amounts = encounter.AMOUNTS if len(places) > 1 else ("Members",)
    wounds = [(sentence(e), enter("where", e), e == _where(tab, places)) for e in places]
    fields = [
        hint("For a ruling, or a hit that was missed. Armour is not taken off it."),
        forms.one_of(tab, "Who takes it", "victim", names, victim),
        len(places) > 1 and titled_choice("Wound", wounds, "groups"),
        row([forms.number(tab, each, f"amount-{n}", 0, 0, 30) for n, each in enumerate(amounts)]),
    ]
    return Dialog("Add a blow", forms.form(finish(_add()), fields, submit="Add the blow"))


@action
def _add(tab: Tab) -> Do:
    encounter = shown(tab).encounter
    victim, places = _aim(tab, encounter)
    amounts = (forms.entered_number(tab, f"amount-{n}", 0) for n in range(2))
    return host.add_blow(encounter.id, victim, _where(tab, places), *amounts)


def _aim(tab: Tab, encounter: Encounter) -> tuple[str, tuple[str, ...]]:
    victim = tab.entered("victim", encounter.everyone[0].id)
    return victim, encounter.seat(victim).places


def _where(tab: Tab, places: tuple[str, ...]) -> str:
    return tab.entered("where") if tab.entered("where") in places else places[0]
