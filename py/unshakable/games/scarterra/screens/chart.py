"""The chart behind Scarterra's line of advice."""

import htpy as h

from unshakable.core.refusal import Refused, why_not
from unshakable.games.scarterra.rules.odds import odds
from unshakable.games.scarterra.rules.pool import pool
from unshakable.games.scarterra.rules.result import COMPLETE
from unshakable.games.scarterra.rules.roll import without_pain
from unshakable.games.scarterra.screens.roll import attempt_of, coming, playing
from unshakable.shell.game import Dialog
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.chart import chart
from unshakable.shell.widgets.parts import button, hint


def dialog(tab: Tab) -> Dialog:
    if tab.route.detail:
        return _of_an_attack(tab)
    character = playing(tab)
    state = character.state
    attempt = attempt_of(tab, character, character.setup)
    dice = pool(state, attempt)
    found = {"No point": odds(dice)}
    # A success is priced even with no points in hand, since one may be regained first.
    if (character.is_guest or state.rating) and not attempt.lengthy:
        found["Automatic success"] = odds(dice.but(bought=True))
    if not why_not(without_pain, state, attempt):
        found["Ignore pain"] = odds(without_pain(state, attempt))
    # Rows stop where every chance has fallen under one in a thousand.
    last = max(
        n
        for each in found.values()
        for n in range(len(each.ways))
        if each.of_at_least(n) * 1000 >= 1
    )
    counts = range(1, max(last, COMPLETE) + 1)
    series = {label: [each.botch, *map(each.of_at_least, counts)] for label, each in found.items()}
    return Dialog(
        "The odds",
        [
            h.p[coming(tab).pool],
            chart("Result", ["Botch", *(f"{n}+" for n in counts)], dict(series)),
            hint("Three successes are a complete success."),
        ],
    )


def _of_an_attack(tab: Tab) -> Dialog:
    """For the roll that is due from the seat that the route names."""
    from unshakable.games.scarterra.play.advice import advise
    from unshakable.games.scarterra.play.fighter import own_seat
    from unshakable.games.scarterra.screens.seat import due
    from unshakable.shell.screens.seat import back_to_seat, shown

    now = own_seat(tab.session, shown(tab).id, tab.route.detail)
    roll = due(tab, now)
    if not (roll and roll.step and (advice := advise(tab.session, now, roll.target, roll.attack))):
        raise Refused("No roll is due.")
    uses = {
        "Ignore pain" if e.use == "pain" else f"A point on the {e.use}": e.mean for e in advice.uses
    }
    rows = [
        h.tr[h.th(scope="row")[words], h.td[f"{float(mean):.2f}"]]
        for words, mean in {"No point": advice.plain.mean, **uses}.items()
    ]
    heading = f"Levels {'taken' if roll.target == now.seat.id else 'dealt'}, on average"
    table = h.table(".chart")[
        h.thead[h.tr[h.th(scope="col")["With"], h.th(scope="col")[heading]]], h.tbody[rows]
    ]
    return Dialog(
        "The odds", table, button("Done", back_to_seat(tab, now.copy, now.seat.id), "primary")
    )
