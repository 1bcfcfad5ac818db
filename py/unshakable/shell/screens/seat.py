"""One seat: its row among the fighters, and the dialog in which it acts."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.refusal import Refused
from unshakable.core.seat import Seat
from unshakable.core.words import sentence
from unshakable.shell.actions import action, close, finish, show
from unshakable.shell.game import Dialog
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button, hint, marks, numbered, row, titled_choice, unseen
from unshakable.storage.steps import Do, refusal_of
from unshakable.table import copies, seats
from unshakable.table.characters import switch

# Each side has a sign as well as a colour.
_SIDES = (("●", "Players"), ("▲", "Opponents"), ("■", "Third side"))


def shown(tab: Tab) -> Copy:
    """The encounter that the route names, or else the fight that is running."""
    if tab.route.screen == "fight" and tab.route.subject:
        return copies.current(tab.session, tab.route.subject)
    if copy := copies.running(tab.session, tab.character.game):
        return copy
    raise Refused("No fight is running.")


def reader(tab: Tab, copy: Copy) -> str:
    """The seat that is "you" on this phone. The host of a fight reads for everyone."""
    if copy.encounter.fight and (copy.hosting or tab.is_the_gm_of(copy)):
        return ""
    here = {seat: copies.character_of(tab.session, copy, seat) for seat in copy.sheets}
    in_turn = sorted(here.items(), key=lambda each: copy.encounter.is_present(each[0]))
    own = {c.id: seat for seat, c in in_turn if c and c.role != "called"}
    return own.get(tab.character.id) or next(iter(own.values()), "")


def seat_rows(tab: Tab, game: str, encounter: Encounter, copy: Copy | None) -> Markup:
    """A link that has not been taken in has no `copy`, and its rows are only to be read."""
    screens, mine = tab.screens_of(game).fight, None
    if copy:
        mine = dict.fromkeys(copy.mine, "")
        for seat_id in () if encounter.ended else copy.mine:
            if encounter.is_present(seat_id) and copies.character_of(tab.session, copy, seat_id):
                mine[seat_id] = screens.planned(tab, copy, seat_id)
    if tab.seats[0] != (encounter, mine):
        rows = [_row(tab, game, encounter, seat, mine) for seat in screens.seats(encounter)]
        drawn = Markup(h.div(".seats", role="group", aria_label="Fighters")[rows])
        tab.seats = (encounter, mine), drawn
    return tab.seats[1]


def _row(
    tab: Tab, game: str, encounter: Encounter, seat: Seat, mine: dict[str, str] | None
) -> Node:
    """`mine` has what each of this phone's seats is about to throw."""
    wounds, action, dice = tab.screens_of(game).fight.row_of(
        encounter, seat, seat.id in (mine or ())
    )
    name, after = encounter.name(seat.id), encounter.so_far(seat.id)
    condition = after.condition if seat.id in (mine or ()) else after.as_seen
    if after.is_veiled and seat.id not in (mine or ()):
        wounds = Markup('<span class="body looks">{}</span>').format(condition.partition(",")[0])
        action = "" if action == condition.partition(",")[0] else action
    if not encounter.can_wound:
        wounds, condition = None, ""
    planned = mine.get(seat.id) if mine else ""
    action = " · ".join(filter(None, (encounter.tell_tags(seat.id), action, planned)))
    action = f"Has left. {action}" if seat.left else action
    action = f"Yet to join. {action}" if encounter.fight and not seat.owner else action
    sign, side = _SIDES[min(seat.side, len(_SIDES) - 1)]
    points = encounter.points_of(seat.id)
    will = points is not None and h.span(".will")[marks(1, 1), points]
    label = h.fragment[
        h.i(".side", aria_hidden="true")[sign],
        h.span(".name")[h.b[numbered(name), will], h.small[action]],
        h.span(".rolled")[dice],
        wounds,
    ]
    said = [side, action, "" if condition in action.split(" · ") else condition]
    if points is not None:
        said.append(f"{points} to spend")
    kind = f"seat terse side-{min(seat.side, 2)}" + (" down" if after.is_down else "")
    # An empty button covers the row, so that its words are read as words and not as its name.
    note = ". ".join(dict.fromkeys(filter(None, said)))
    cover = button("", show("seat", seat.id), "cover terse", name=name, note=note)
    return h.div(class_=f"button still {kind}")[
        h.span[label], unseen(note) if mine is None else cover
    ]


def back_to_seat(tab: Tab, copy: Copy, seat_id: str) -> Do:
    """From a dialog that a seat opened. The reader's own part is on the screen itself."""
    return close() if reader(tab, copy) == seat_id else show("seat", seat_id)


def seat(tab: Tab) -> Dialog:
    copy, seat_id = shown(tab), tab.route.detail
    encounter, screens = copy.encounter, tab.screens_of(copy.game).fight
    if not encounter.is_present(seat_id) or encounter.ended:
        raise Refused("That fighter is no longer here.")
    now, name = encounter.standing(seat_id), encounter.name(seat_id)
    after, is_seen = encounter.so_far(seat_id), seat_id in copy.mine or not now.is_veiled
    state = hint(sentence(after.condition if is_seen else after.looks))
    tags = encounter.tell_tags(seat_id)
    tag = (
        copy.hosting and encounter.fight and button("Tag", show("tag", seat_id), "snug", note=tags)
    )
    condition = (
        encounter.can_wound
        and h.div(".row.condition")[
            is_seen and screens.row_of(encounter, now, False).wounds, state, tag
        ]
    )
    if seat_id in copy.mine and copies.character_of(tab.session, copy, seat_id):
        part = screens.controls(tab, copy, seat_id)
        back = copy.hosting and encounter.fight and now.run_by == "player"
        hand_back = back and button("Hand the seat back", finish(seats.hand_back(copy.id, seat_id)))
        done = not part.main and button("Done", close(), "primary")
        return Dialog(name, [condition, part.body, hand_back], [part.buttons, done])
    origins = [hint(encounter.trust(now, roll)) for roll in now.rolls[:1]]
    note = "If their phone has gone"
    take_over = button("Take the seat over", seats.take_over(copy.id, seat_id), note=note)
    tools = (
        copy.hosting
        and encounter.fight
        and [screens.order_tools(copy, seat_id), take_over, _leave(tab, copy, seat_id)]
    )
    body = [
        condition,
        screens.dice_of(encounter, now),
        origins,
        hint(f"{name} acts on another phone."),
        tools,
    ]
    return Dialog(name, body)


def seat_tools(tab: Tab, copy: Copy, seat_id: str) -> Node:
    """The end of a seat's Set up dialog."""
    encounter, character = copy.encounter, copies.fighter(tab.session, copy, seat_id)
    if not encounter.fight:
        return None
    now = encounter.now(seat_id)
    sides = (
        (name, seats.take_side(copy.id, seat_id, n), n == now.side)
        for n, (_, name) in enumerate(_SIDES)
    )
    showing = seats.show_to_players(copy.id, seat_id, not now.shown)
    return [
        titled_choice("Side", sides),
        copy.hosting
        and now.run_by == "opponent"
        and button("Show the players its boxes and points", showing, pressed=now.shown),
        row(
            character.has_sheet
            and button("Open the sheet", open_sheet(character.id), note="Wounds and traits"),
            _leave(tab, copy, seat_id),
        ),
    ]


@action
def open_sheet(tab: Tab, character_id: str) -> Do:
    tab.go("wounds")
    return switch(character_id)


def _leave(tab: Tab, copy: Copy, seat_id: str) -> Node:
    do = seats.leave(copy.id, seat_id)
    return button("Leave the fight", finish(do), "danger", refusal=refusal_of(tab.session, do))
