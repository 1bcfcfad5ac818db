"""A Scarterra encounter on the screen: its rows, its story, and the GM's tools."""

import htpy as h
from htpy import Node

from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.frozen import narrow
from unshakable.core.roll import Roll
from unshakable.core.seat import Seat
from unshakable.core.words import listed
from unshakable.games.scarterra.play.attacks import Attack
from unshakable.games.scarterra.play.encounter import ScarterraEncounter
from unshakable.games.scarterra.play.fighter import own_seat
from unshakable.games.scarterra.play.roll import ScarterraRoll
from unshakable.games.scarterra.play.seat import ScarterraSeat
from unshakable.games.scarterra.screens import initiative
from unshakable.games.scarterra.screens import seat as seat_screen
from unshakable.games.scarterra.screens.roll import dice
from unshakable.games.scarterra.screens.wounds import small_track
from unshakable.shell.actions import show
from unshakable.shell.game import SeatControls, SeatRow
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button, hint


def seats(encounter: Encounter) -> list[Seat]:
    return [*encounter.present]


def row_of(encounter: Encounter, seat: Seat, is_own: bool) -> SeatRow:
    played = narrow(ScarterraEncounter, encounter)
    after = narrow(ScarterraSeat, encounter.at_end(seat.id))
    due = [
        each.awaits for each in played.attacks if each.awaits and each.next_to_roll.id == seat.id
    ]
    made = [each for each in played.attacks if each.attacker.id == seat.id]
    if due:
        action = f"To roll {due[0]}"
    elif made and not after.is_down:
        action = (
            f"Attacked {listed(dict.fromkeys(encounter.name(each.target.id) for each in made))}"
        )
    else:
        action = after.condition
    own = [roll for roll in after.rolls if roll.has_landed and roll.step in (None, "attack")]
    shown = " ".join(f"{roll.result.successes}✓" for roll in own[-2:])
    return SeatRow(
        small_track(after.health), action, "…" if seat.id in encounter.awaited else shown
    )


def story(encounter: Encounter, you: str, copy: Copy | None) -> Node:
    """The reader's own attacks come first."""
    played = narrow(ScarterraEncounter, encounter)
    attacks = sorted(played.attacks, key=lambda each: you not in (each.attacker.id, each.target.id))
    lines = [
        h.li(class_={"blow": bool(each.levels)})[
            h.span[f"{played.tell_attack(each, you)}.", h.small[_sums(each)]]
        ]
        for each in attacks
    ]
    lines += [
        h.li(".spent")[f"{encounter.name(s.id)} spends a point on Ignore pain."]
        for s in played.fighters
        if s.ignores_pain
    ]
    lines += [h.li(".spent")[line] for line in played.voided]
    for seat in played.fighters:
        blows = encounter.ledger(seat.id).standing.values()
        if seat.is_down and any(blow.round == encounter.round for blow in blows):
            who = "You are" if seat.id == you else f"{encounter.name(seat.id)} is"
            lines.append(h.li(".blow")[f"{who} {seat.condition.lower()}."])
    return (lines and h.ol(".story")[lines]) or None


def dice_of(encounter: Encounter, seat: Seat) -> Node:
    return [
        [hint(f"{roll.what}: {roll.verdict.headline}. {roll.pool_line}"), dice(roll)]
        for roll in encounter.thrown(seat)
    ]


def controls(tab: Tab, copy: Copy, seat_id: str) -> SeatControls:
    return seat_screen.controls(tab, own_seat(tab.session, copy.id, seat_id))


def next_step(tab: Tab, copy: Copy) -> Node:
    """The next roll of an attack that is under way, or else the next fighter here to make one."""
    encounter = narrow(ScarterraEncounter, copy.encounter)
    onward = (seat_screen.next_roll_buttons(tab, copy, each) for each in encounter.attacks)
    if buttons := next(filter(None, onward), None):
        return buttons
    standing = [seat for seat in encounter.fighters if not (seat.is_down or seat.left)]
    done = {each.attacker.id for each in encounter.attacks}
    due = [seat.id for seat in standing if seat.id in copy.mine and seat.id not in done]
    if not due or len({seat.side for seat in standing}) < 2:
        return None
    return button(f"{encounter.name(due[0])}'s attack", show("seat", due[0]), "primary wide")


host_tools = initiative.initiative
order_tools = initiative.nudge


def aftermath(tab: Tab, copy: Copy, seat_id: str) -> Node:
    """No health comes back just because a fight is over."""
    return None


def answer_hint(roll: Roll) -> str:
    if narrow(ScarterraRoll, roll).pool.kind == "fatigue":
        return ""
    return "Resist it: your successes are taken from theirs. Then share the outcome."


def attacks(roll: Roll) -> bool:
    return True


def _sums(attack: Attack) -> str:
    parts = [
        f"no {step}"
        if roll.declined
        else f"{step} {roll.result.successes}" + (" (a point)" if roll.pool.bought else "")
        for step, roll in attack.rolls.items()
    ]
    return " · ".join(parts + ([f"{attack.awaits} to come"] if attack.awaits else []))
