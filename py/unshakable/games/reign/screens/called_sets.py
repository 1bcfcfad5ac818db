"""Sets called aloud: a Width, then a Height."""

import htpy as h
from htpy import Node

from unshakable.core.d10 import FACES
from unshakable.games.reign.play import fight
from unshakable.games.reign.play.fighter import OwnSeat
from unshakable.games.reign.rules import roll as rules
from unshakable.games.reign.rules.pool import CAP
from unshakable.shell.actions import enter, finish
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import button, choice, titled
from unshakable.storage.steps import Do


def set_picker(tab: Tab, now: OwnSeat, whose: str = "The called") -> Node:
    """A dialog closes once every action has a set. A set that is entered can be tapped away."""
    seat = now.seat
    sets = list(rules.all_sets(seat.roll.dice)) if seat.roll else []
    width = forms.entered_number(tab, "width", 2)

    def call(called: list[tuple[int, int]]) -> Do:
        do = fight.call_sets(now.copy.id, seat.id, called)
        has_no_set = not called and not sets
        return finish(do) if has_no_set or len(called) >= len(now.actions) else do

    widths = [
        (f"{n}×", enter("width", str(n)), n == width) for n in range(2, CAP + 1 if width > 5 else 7)
    ]
    others = {n: [(each.width, each.height) for each in sets if each.height != n] for n in FACES}
    heights = [button(str(n), call([*others[n], (width, n)])) for n in FACES]
    entered = [
        button(
            f"{each} ✕",
            fight.call_sets(now.copy.id, seat.id, others[each.height]),
            "snug",
            name=f"Remove {each}",
        )
        for each in sets
    ]
    title = "Another set" if sets else f"{whose} set: its Width, then its Height"
    return titled(
        title,
        choice("Width", widths, "keys"),
        h.div(".keys", role="group", aria_label="Height")[heights],
        h.div(".row")[entered or (not seat.roll and button("No set", call([])))],
    )
