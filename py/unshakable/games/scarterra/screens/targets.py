"""Whom a Scarterra seat attacks: a standing foe, unless others are asked for."""

from htpy import Node

from unshakable.core.seat import Seat
from unshakable.games.scarterra.play.fighter import OwnSeat
from unshakable.shell.actions import action, enter
from unshakable.shell.tab import Route, Tab
from unshakable.shell.widgets.parts import titled_choice


def target(tab: Tab, now: OwnSeat) -> str | None:
    """The one chosen, until they fall. Otherwise each side is spread over its foes."""
    chosen, foes = aims(tab).get(now.seat.id), _foes(now)
    if kept := [each.id for each in _others(now) if _as_chosen(each) == chosen]:
        return kept[0]
    side = [each.id for each in now.encounter.fighters if each.side == now.seat.side]
    return foes[side.index(now.seat.id) % len(foes)].id if foes else None


def targets(tab: Tab, now: OwnSeat) -> Node:
    aimed, foes = target(tab, now), _foes(now)
    rest = [each for each in _others(now) if each.is_down or each.side == now.seat.side]
    shown = foes + [each for each in rest if tab.entered("anyone") or each.id == aimed]
    options = [
        (now.encounter.name(each.id), aim(now.seat.id, _as_chosen(each)), each.id == aimed)
        for each in shown
    ]
    if len(shown) < len(foes) + len(rest):
        options.append(("Other targets", enter("anyone", "on"), False))
    return titled_choice("Target", options, "targets") if options else None


def _others(now: OwnSeat) -> list[Seat]:
    seats = (now.encounter.at_end(e.id) for e in now.encounter.fighters if e.id != now.seat.id)
    return [each for each in seats if not (each.is_dead or each.left)]


def _foes(now: OwnSeat) -> list[Seat]:
    return [each for each in _others(now) if each.side != now.seat.side and not each.is_down]


def _as_chosen(seat: Seat) -> str:
    """This changes when they fall, so the choice lapses and nobody hits the fallen by mistake."""
    return seat.id + (" down" if seat.is_down else "")


def aims(tab: Tab) -> dict[str, str]:
    """Each seat's target, which holds from one dialog and one turn to the next."""
    return tab.all_drafts.setdefault((Route("targets"), ""), {})


@action
def aim(tab: Tab, seat_id: str, chosen: str) -> None:
    aims(tab)[seat_id] = chosen


def is_doing_something_else(tab: Tab, now: OwnSeat) -> bool:
    return aims(tab).get(f"else {now.seat.id}") == moment(now)


def moment(now: OwnSeat) -> str:
    """A choice that is noted with this lapses with the seat's next roll, or the turn."""
    return f"{now.encounter.round} {len(now.seat.rolls)}"
