"""A REIGN encounter on the screen: its rows, its story, and the GM's tools."""

from htpy import Node
from markupsafe import Markup

from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.frozen import narrow
from unshakable.core.roll import Roll
from unshakable.core.seat import Seat
from unshakable.core.telling import Sentence
from unshakable.games.reign.play import fight, fighter, intents
from unshakable.games.reign.play.encounter import ReignCopy, ReignEncounter
from unshakable.games.reign.play.roll import ReignRoll
from unshakable.games.reign.play.seat import ReignSeat
from unshakable.games.reign.play.story import action_name, chooser, gobble_dice
from unshakable.games.reign.rules.actions import DEFENCES
from unshakable.games.reign.rules.declarations import declaring_order
from unshakable.games.reign.rules.events import Event, Gobbled, Shaken
from unshakable.games.reign.screens import declarations, more
from unshakable.games.reign.screens import seat as seat_screen
from unshakable.games.reign.screens.declarations import tell_actions
from unshakable.games.reign.screens.dice import thrown
from unshakable.games.reign.screens.more import RACES
from unshakable.games.reign.screens.wounds import small_figure
from unshakable.shell.actions import ask, show
from unshakable.shell.game import TO_ROLL, SeatControls, SeatRow
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button, choice, folded, hint
from unshakable.shell.widgets.result import story_list
from unshakable.storage.steps import Do, refusal_of


def seats(encounter: Encounter) -> list[Seat]:
    fighters = narrow(ReignEncounter, encounter).fighters
    fighters.sort(key=lambda seat: declaring_order(seat.sense, seat.name))
    return [*fighters]


def row_of(encounter: Encounter, seat: Seat, is_own: bool) -> SeatRow:
    reign, after = narrow(ReignEncounter, encounter), narrow(ReignSeat, encounter.so_far(seat.id))
    round, played = reign.resolved
    place = round.place(seat.id)
    mob = after.mob
    wounds = (
        Markup('<span class="body looks">{} left</span>').format(mob.count)
        if mob
        else small_figure(after.wounds)
    )
    if after.is_down or encounter.ended:
        action = (after.condition if is_own else after.as_seen).partition(",")[0]
    elif seat.passed:
        action = "Sits this round out"
    elif reign.race:
        action = after.roll.what if after.roll else "In the race"
    elif after.roll or is_own:
        action = tell_actions(reign, round.fighters[place].actions, bool(mob))
    else:
        action = tell_actions(reign, after.actions, bool(mob)) if after.declared else "Not declared"
    sets = [str(each.set) for each in played.combatants[place].actions if each.set]
    shown = " ".join(sets[:3]) + (f" and {len(sets) - 3} more" if len(sets) > 3 else "") or "no set"
    return SeatRow(
        wounds, action, shown if after.roll else TO_ROLL if seat.id in encounter.awaited else ""
    )


def planned(tab: Tab, copy: Copy, seat_id: str) -> str:
    return seat_screen.planned(fighter.own_seat_in(tab.session, narrow(ReignCopy, copy), seat_id))


def story(encounter: Encounter, you: str, copy: Copy | None) -> Node:
    """The reader can overrule the proposals about hits on the seats that they own."""
    reign = narrow(ReignEncounter, encounter)

    def change(line: Sentence) -> Node:
        if not (copy and isinstance(line.event, Gobbled | Shaken)) or reign.closed:
            return None
        owner = "" if (place := chooser(line.event)) is None else reign.fighters[place].id
        return owner in copy.mine and _overrule(copy, owner, line.event)

    if not (lines := story_list(reign.sentences(you), change)):
        return None
    if reign.awaited and reign.race:
        return [lines, hint(f"{RACES[reign.race]}.")]
    if reign.awaited and any(seat.roll for seat in reign.fighters):
        still = reign.names(reign.awaited)
        return [hint(f"So far, and it may all change. Still to roll: {still}."), lines]
    coming = reign.fight and not reign.closed and any(reign.hits(e.id) for e in reign.present)
    return [lines, coming and hint("These hits are marked when the GM closes the round.")]


def dice_of(encounter: Encounter, seat: Seat) -> Node:
    return [thrown(roll.id, narrow(ReignRoll, roll).dice) for roll in encounter.thrown(seat)]


def controls(tab: Tab, copy: Copy, seat_id: str) -> SeatControls:
    return seat_screen.controls(
        tab, fighter.own_seat_in(tab.session, narrow(ReignCopy, copy), seat_id)
    )


def next_step(tab: Tab, copy: Copy) -> Node:
    reign = narrow(ReignCopy, copy)
    if declaring := declarations.declare_button(tab, reign):
        return declaring
    if waiting := fight.yet_to_throw(tab.session, reign):
        return _throw(tab, reign, waiting, "primary wide")
    called = [each for each in reign.encounter.awaited if each in copy.mine]
    if not called:
        return None
    label = f"Enter {reign.encounter.name(called[0])}'s dice"
    return button(label, show("seat", called[0]), "primary wide")


def by_itself(copy: Copy) -> Do | None:
    """Everyone throws at once, when the GM says."""
    return None


def host_tools(tab: Tab, copy: Copy) -> Node:
    reign = narrow(ReignCopy, copy)
    encounter, waiting = reign.encounter, fight.yet_to_throw(tab.session, reign)
    own = [seat.id for seat in encounter.undeclared if seat.id in copy.mine]
    if declarations.declare_button(tab, reign):
        # For when a player does not answer.
        declare: Node = bool(waiting) and _throw(tab, reign, waiting, "quiet")
    else:
        is_heard = own and len(own) < len(encounter.awaited) and not tab.carries(copy)
        declare = bool(is_heard) and button(
            "Declare", intents.announce(copy.id, own), note="For the next message"
        )
    return declare


def kind_of_fight(tab: Tab, copy: Copy) -> Node:
    """It can be made a race before its first dice."""
    reign = narrow(ReignCopy, copy)
    if not copy.hosting or reign.encounter.round > 1 or not intents.kinds_of_contest(reign):
        return None
    kinds = (
        (words, intents.set_race(copy.id, each), each == reign.encounter.race)
        for each, words in [(None, "A fight"), *RACES.items()]
    )
    return folded(tab, "Make it a race", choice("Kind of fight", kinds))


def _throw(tab: Tab, copy: ReignCopy, waiting: list[str], kind: str) -> Node:
    encounter = copy.encounter
    whom = encounter.names(waiting) if len(waiting) < 3 else f"your {len(waiting)} fighters"
    standing = [seat for seat in encounter.fighters if not seat.is_down]
    label = f"Throw for {'everyone' if len(waiting) == len(standing) > 1 else whom}"
    is_last = encounter.undeclared and any(seat.ready for seat in standing)
    spenders = [e for e in waiting if fighter.spend_of(fighter.own_seat_in(tab.session, copy, e))]
    notes = (
        f"Spends a point of {encounter.names(spenders)}" if spenders else "",
        "This declares for them too" if is_last else "",
    )
    kind += " spends" if spenders else ""
    return button(label, fight.throw_for_all(copy.id), kind, note=". ".join(filter(None, notes)))


def order_tools(copy: Copy, seat_id: str) -> Node:
    """Fighters are listed by Sense."""
    return None


def aftermath(tab: Tab, copy: Copy, seat_id: str) -> Node:
    do = fight.recover(copy.id, seat_id)
    name = f"Recover: {copy.encounter.name(seat_id)}"
    return not refusal_of(tab.session, do) and button(
        "Recover", do, "snug accent", name=name, note="Half the Shock"
    )


def answer_hint(roll: Roll) -> str:
    kinds = narrow(ReignRoll, roll).kinds
    if "attack" in kinds or not kinds:
        return "Parry it, dodge it or strike back, then share the outcome."
    if defence := next((kind for kind in kinds if kind in DEFENCES), None):
        return f"This is a {defence}. Attack it, then share the outcome."
    return f"Roll against it. {more.RACES[narrow(ReignRoll, roll).measure]}."


def attacks(roll: Roll) -> bool:
    kinds = narrow(ReignRoll, roll).kinds
    return "attack" in kinds or not kinds


def _overrule(copy: Copy, seat_id: str, event: Event) -> Node:
    if isinstance(event, Gobbled):
        title = "Gobble Dice to use"
        options = {k: f"Use {gobble_dice(e)}" for k, e in event.options.items()}
    else:
        event = narrow(Shaken, event)
        title = "Set that loses a die"
        options = {k: f"The {action_name(e)}" for k, e in event.options.items()}
    answers = [
        (words, fight.overrule(copy.id, seat_id, event.choice, key))
        for key, words in options.items()
    ]
    return button("Change", ask(title, "", answers), "snug quiet", name=f"Change: {title}")
