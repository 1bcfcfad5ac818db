"""A Scarterra encounter on the screen: its rows, its story, and the GM's tools."""

from htpy import Node

from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.frozen import narrow
from unshakable.core.roll import Roll
from unshakable.core.seat import Seat
from unshakable.core.words import listed
from unshakable.games.scarterra.play.encounter import ScarterraEncounter
from unshakable.games.scarterra.play.fight import defend_unasked
from unshakable.games.scarterra.play.fighter import own_seat
from unshakable.games.scarterra.play.roll import ScarterraRoll
from unshakable.games.scarterra.play.seat import ScarterraSeat
from unshakable.games.scarterra.screens import initiative
from unshakable.games.scarterra.screens import seat as seat_screen
from unshakable.games.scarterra.screens.roll import dice
from unshakable.games.scarterra.screens.wounds import small_track
from unshakable.shell.actions import show
from unshakable.shell.game import TO_ROLL, SeatControls, SeatRow
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button, hint
from unshakable.shell.widgets.result import story_list
from unshakable.storage.steps import Do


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
    elif after.rolls and not (after.rolls[-1].step or after.is_down):
        action = after.rolls[-1].what
    else:
        action = "" if after.is_veiled and not is_own else after.condition
    own = [roll for roll in after.rolls if roll.has_landed and roll.step in (None, "attack")]
    shown = " ".join(f"{roll.result.successes}✓" for roll in own[-2:])
    return SeatRow(
        small_track(after.health), action, TO_ROLL if seat.id in encounter.awaited else shown
    )


def planned(tab: Tab, copy: Copy, seat_id: str) -> str:
    return seat_screen.planned(tab, own_seat(tab.session, copy.id, seat_id))


def story(encounter: Encounter, you: str, copy: Copy | None) -> Node:
    return story_list(encounter.sentences(you))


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
    if not (due := [each for each in encounter.yet_to_act if each in copy.mine]):
        return None
    return button(f"{encounter.name(due[0])}'s attack", show("seat", due[0]), "primary wide")


def by_itself(copy: Copy) -> Do | None:
    return defend_unasked(copy.id)


def kind_of_fight(tab: Tab, copy: Copy) -> Node:
    return None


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
