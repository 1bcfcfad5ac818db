"""What moves an encounter on: the dock's next step, and the tools under the story."""

from functools import partial

import htpy as h
from htpy import Node

from unshakable.core.copy import Copy
from unshakable.shell.actions import ask, go, show
from unshakable.shell.game import SeatControls
from unshakable.shell.screens import blows
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button, folded, hint, row
from unshakable.storage.steps import Do
from unshakable.table import copies, host, rolls, takeover

_GM_LACKS = "The GM does not have the last wound yet"


def share_step(copy: Copy, narration: str = "") -> Do:
    """A roll that has met nobody yet goes out alone, so that whoever reads it can answer."""
    thrown = [roll.id for seat in copy.encounter.present for roll in seat.rolls]
    return (
        rolls.share_roll(thrown[0], narration)
        if thrown and copy.is_unanswered and not copy.sent
        else copies.share(copy.id, narration)
    )


def dock(tab: Tab, copy: Copy, you: str, part: SeatControls | None) -> Node:
    """One button is the next step: a roll if any is due, then Share while there is news."""
    encounter, session = copy.encounter, tab.session
    if encounter.fight and not copy.hosting and tab.is_the_gm_of(copy):
        return button("Play here", takeover.host_here(copy.id), "primary", note=takeover.ELSEWHERE)
    if copy.blows_that_the_gm_lacks and not tab.carries(copy):
        return button("Share", share_step(copy), "primary", note=_GM_LACKS)
    if part and part.main:
        return part.buttons
    lead = None if you else tab.screens_of(copy.game).fight.next_step(tab, copy)
    if tab.carries(copy):
        return lead or _live_dock(tab, copy, you)
    marking = copies.has_hits_to_mark(session, copy)
    alone = not copy.sent and all(seat.id in copy.mine for seat in encounter.present)
    is_all_here = alone and len(encounter.present) > 1
    sharing = copy.has_news and not lead and not is_all_here
    if copy.hosting and encounter.fight and _is_uninvited(tab, copy):
        from unshakable.table.live.membership import invite_to

        lead, sharing = button("Invite the table", invite_to(copy.id), "primary"), False
    elif copy.hosting and encounter.fight and len(encounter.present) < 2:
        lead, sharing = button("Add fighters", show("join"), "primary"), False
    if copy.hosting and encounter.fight and not lead:
        kind = "" if marking or sharing or encounter.awaited else "primary"
        lead = button(f"Next {encounter.ROUND}", _next_round(tab, copy), kind)
    mark = marking and _once_seen(tab, copy, host.mark_damage(copy.id))
    return [
        button("Share", share_step(copy), "primary" if sharing else ""),
        mark and button("Mark damage", mark, "accent" if sharing else "primary"),
        lead,
    ]


def _is_uninvited(tab: Tab, copy: Copy) -> bool:
    """Until then the GM can set a fight up unseen."""
    return tab.is_live(copy.game) and not (copy.was_shared and tab.session.campaign.owns(copy))


def _live_dock(tab: Tab, copy: Copy, you: str) -> Node:
    encounter = copy.encounter
    others = {*encounter.awaited, *_deciding(tab, copy), *encounter.yet_to_act} - {*copy.mine}
    waiting = encounter.names(seat.id for seat in encounter.present if seat.id in others)
    if not encounter.fight:
        return button(
            "Done",
            go("roll"),
            "" if waiting else "primary",
            note=waiting and f"Waiting for {waiting}",
        )
    if not copy.hosting:
        return hint(f"Waiting for {waiting or 'the GM'}.")
    if not any(seat.id not in copy.mine for seat in encounter.present):
        return hint("The table is invited. Waiting for players to join.")
    note = waiting and (
        f"Still deciding: {waiting}" if encounter.deciding else f"Waiting for {waiting}"
    )
    return button(
        f"Next {encounter.ROUND}", _next_round(tab, copy), "" if waiting else "primary", note=note
    )


def _deciding(tab: Tab, copy: Copy) -> list[str]:
    """Only players at the live table say when they have decided."""
    campaign = tab.session.campaign
    if not (tab.is_live(copy.game) and campaign.owns(copy)):
        return []
    seats = (copy.encounter.seat(each) for each in copy.encounter.deciding if each not in copy.mine)
    return [seat.id for seat in seats if campaign.is_live(seat.member)]


def _next_round(tab: Tab, copy: Copy) -> Do:
    encounter, do = copy.encounter, host.next_round(copy.id)
    if not encounter.awaited:
        return _once_seen(tab, copy, do)
    text = f"Still to roll: {encounter.names(encounter.awaited)}. {encounter.tell_dropped()}"
    return ask(f"Next {encounter.ROUND}?", text, [("Go on without them", do)])


def _once_seen(tab: Tab, copy: Copy, do: Do) -> Do:
    """Closing a round that has not been shared would rob players of their chance to spend."""
    encounter = copy.encounter
    if deciding := _deciding(tab, copy):
        text = f"{encounter.names(deciding)} could still spend a point."
        return ask("Still deciding", text, [("Go on anyway", do)])
    if tab.carries(copy):
        return do
    hit = [e.id for e in encounter.present if e.will and encounter.hits(e.id)]
    unaware = [each for each in hit if each not in copy.mine]
    is_to_close = encounter.fight and not (encounter.closed or encounter.awaited)
    if not (unaware and copy.has_news and is_to_close):
        return do
    text = f"{encounter.names(unaware)} could still spend a point on it."
    answers = [("Share it first", share_step(copy)), ("Go on anyway", do)]
    return ask(f"This {encounter.ROUND} has not been shared", text, answers)


def tools(tab: Tab, copy: Copy, part: SeatControls | None) -> Node:
    encounter, screens = copy.encounter, tab.screens_of(copy.game).fight
    others = any(seat.id not in copy.mine for seat in encounter.present) or copy.sent
    narrate = button("Narrate", show("narration"))
    paste: Node = bool(others) and (
        button("Paste replies", show("paste", "replies"))
        if copy.hosting
        else button("Paste a link", show("paste"))
    )
    if tab.carries(copy):
        paste = False
        narrate = narrate if tab.has_told_of(copy) else button("Share", share_step(copy))
    # It grows with each round, so it is drawn only when it is unfolded.
    record = partial(blows.chronicle, copy)
    if not (copy.hosting and encounter.fight):
        open_ended = (encounter.fight or encounter.awaited) and not copy.put_away
        # Where everyone is live, a fighter's way out is Leave the fight.
        if tab.has_told_of(copy) and any(map(encounter.is_present, copy.mine)):
            open_ended = False
        leaving = "Stop following the fight" if encounter.fight else "Stop waiting"
        # While a roll has the dock, there may still be a seat or a withdrawn roll to tell of.
        is_rolling = bool(part and part.main) and not tab.carries(copy)
        telling = is_rolling and bool(encounter.fight or copy.sent)
        has_a_record = encounter.blows or any(encounter.owed(each.id) for each in encounter.seats)
        return h.div(".stack")[
            row(
                telling and button("Share", share_step(copy), "accent" if copy.has_news else ""),
                paste or None,
                narrate,
                (
                    open_ended
                    and button(leaving, host.put_away(copy.id, not tab.carries(copy)), "quiet")
                )
                or None,
            ),
            encounter.fight and bool(has_a_record) and folded(tab, "Every blow", record),
        ]
    lead = screens.next_step(tab, copy)
    # Otherwise it is the dock's main button.
    may_add = len(encounter.present) > 1 or tab.is_live(copy.game)
    return h.div(".stack")[
        screens.host_tools(tab, copy),
        row(
            may_add and button("Add fighters", show("join")),
            paste or None,
            narrate,
        ),
        folded(tab, "Every blow", [record, button("Add a blow", show("blow"))]),
        row(
            (lead and button(f"Next {encounter.ROUND}", _next_round(tab, copy), "quiet")) or None,
            button("End the fight", _end(tab, copy), "quiet danger"),
        ),
    ]


def _end(tab: Tab, copy: Copy) -> Do:
    """It asks before it drops an attack under way, or a roll that may be on its way."""
    encounter, do = copy.encounter, host.end_fight(copy.id)
    others = any(each not in copy.mine for each in encounter.awaited) and not copy.has_news
    if not (encounter.awaited and (others or any(seat.rolls for seat in encounter.present))):
        return _once_seen(tab, copy, do)
    text = f"Still to roll: {encounter.names(encounter.awaited)}. {encounter.tell_dropped()}"
    return ask("End the fight?", text, [("End it without them", do)])
