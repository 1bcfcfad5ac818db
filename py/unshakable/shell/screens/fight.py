"""An encounter on the screen: the reader's own part first, then the seats and the story."""

import htpy as h
from htpy import Node

from unshakable.core.copy import Copy
from unshakable.core.refusal import Refused
from unshakable.core.roll import Verdict
from unshakable.shell.actions import ask, go, show
from unshakable.shell.game import SeatControls
from unshakable.shell.screens import blows, party
from unshakable.shell.screens.seat import reader, seat_rows, shown
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import result
from unshakable.shell.widgets.parts import button, card, empty, folded, hint, named, row
from unshakable.storage.steps import Do
from unshakable.table import copies, host, rolls, seats
from unshakable.table.party import at_the_live_table


def screen(tab: Tab) -> Node:
    try:
        copy: Copy | None = shown(tab)
    except Refused:
        copy = None
    if copy and copy.put_away and not (copy.encounter.fight or copy.sheets or copy.sent):
        copy = None
    content = (
        _no_fight(tab) if not copy else (_aftermath if copy.encounter.ended else _fight)(tab, copy)
    )
    if tab.device.is_wide and (
        not copy or (copy.encounter.fight and copy.game == tab.character.game)
    ):
        return party.desk(tab, content)
    is_playing = copy and reader(tab, copy) and not copy.encounter.ended
    return [not is_playing and party.pages(tab, "fight", copy.game if copy else ""), content]


def _fight(tab: Tab, copy: Copy) -> Node:
    encounter, you = copy.encounter, reader(tab, copy)
    screens = tab.screens_of(copy.game).fight
    part = (
        screens.controls(tab, copy, you) if you in copy.mine and encounter.is_present(you) else None
    )
    story = screens.story(encounter, you, copy)
    story_card: Node = (
        story and h.section(".card", data_testid="round", aria_label="The story")[story]
    )
    # Until this round has a story, the blows that closed the last one take its place.
    story_card = story_card or blows.chronicle(copy, encounter.round - 1)
    seated = seat_rows(tab, copy.game, encounter, copy.mine)
    if you:
        content: Node = [_own_part(tab, copy, you, part), h.div(".stack.tight")[seated, story_card]]
    else:
        number = f"{encounter.ROUND.title()} {encounter.round}"
        heading = h.p(".headline")[h.b[number], " · ", encounter.headline()]
        content = [h.div(".stack.tight")[heading, seated], story_card]
    return [
        h.div(".columns.encounter")[content, _tools(tab, copy, part)],
        h.div(".dock.row")[_dock(tab, copy, you, part)],
    ]


def contest_card(tab: Tab, encounter_id: str) -> Node:
    """On the Roll screen, for a roll that has gone into a contest."""
    copy = copies.current(tab.session, encounter_id)
    encounter, you = copy.encounter, reader(tab, copy)
    if copy.put_away or not (you and encounter.is_present(you)):
        return None
    seat = encounter.now(you)
    return result.result_card(
        seat.rolls[0] if seat.rolls else None,
        encounter.title,
        h.div(".throw")[
            result.verdict_line(Verdict(encounter.headline(you))),
            tab.screens_of(copy.game).fight.dice_of(encounter, seat),
        ],
        h.div(".row.follow")[
            button("Open the contest", go("fight", copy.id), "accent"),
            button("Share", share_step(copy)),
        ],
    )


def share_step(copy: Copy, narration: str = "") -> Do:
    """A roll that has met nobody yet goes out alone, so that whoever reads it can answer."""
    thrown = [roll.id for seat in copy.encounter.present for roll in seat.rolls]
    return (
        rolls.share_roll(thrown[0], narration)
        if thrown and copy.is_unanswered and not copy.sent
        else copies.share(copy.id, narration)
    )


def _no_fight(tab: Tab) -> Node:
    from unshakable.shell.screens.live import start

    game = tab.character.game
    if tab.is_live(game) and (table := tab.session.live) and not table.is_gm:
        from unshakable.table.live.prompts import fight_to_join

        if (fight := fight_to_join(tab.session, table)) and fight.do:
            return empty("A fight is on", "", button(fight.text, fight.do, "primary"))
        add = button("Add fighters", show("join"), "quiet")
        return empty(
            "No fight yet", "The GM's invitation will appear at the top of the screen.", add
        )
    if tab.is_live(game):
        text = "Add the opponents, unseen. Then invite the table, and it runs by itself."
        return empty("No fight yet", text, button("Add fighters", show("join"), "primary"))
    can_go_live = tab.device.has_relays and not tab.is_at_a_table
    ways = [
        can_go_live
        and button(
            "Start a table", start(), "item primary", note="Quickest in one room: every phone, live"
        ),
        button(
            "Add fighters",
            show("join"),
            "item" if can_go_live else "item primary",
            note="All on this phone, with its dice or real ones",
        ),
        button(
            "Open a fight and share it",
            seats.open_fight(game),
            "item",
            note="By links, for a group chat",
        ),
    ]
    return empty("No fight yet", "Choose how to run one. The ways can be mixed.", ways)


def _own_part(tab: Tab, copy: Copy, you: str, part: SeatControls | None) -> Node:
    encounter = copy.encounter
    thrown = encounter.now(you).rolls
    in_its_dialog = (tab.route.dialog, tab.route.detail) == ("seat", you)
    caption = f"{encounter.title.partition(':')[0]} · {encounter.name(you)}"
    character = copies.character_of(tab.session, copy, you)
    will = character and character.has_will and h.b(".tally", data_testid="will")[character.tally]
    return result.result_card(
        thrown[-1] if thrown else None,
        [h.span[caption], will],
        # Until there are dice to speak of, the controls say it all.
        not (part and part.main and not thrown) and h.p(".verdict.long")[encounter.headline(you)],
        _whose(copy, you),
        part and not in_its_dialog and part.body,
    )


def _dock(tab: Tab, copy: Copy, you: str, part: SeatControls | None) -> Node:
    """One button is the next step: a roll if any is due, then Share while there is news."""
    encounter, session = copy.encounter, tab.session
    if part and part.main:
        return part.buttons
    lead = None if you else tab.screens_of(copy.game).fight.next_step(tab, copy)
    if tab.carries(copy):
        return lead or _live_dock(tab, copy, you)
    marking = copies.has_hits_to_mark(session, copy)
    alone = not copy.sent and all(seat.id in copy.mine for seat in encounter.present)
    sharing = copy.has_news and not lead and not (alone and len(encounter.present) > 1)
    if copy.hosting and encounter.fight and _is_uninvited(tab, copy):
        from unshakable.table.live.membership import invite_to

        lead, sharing = button("Invite the table", invite_to(copy.id), "primary"), False
    elif copy.hosting and encounter.fight and len(encounter.present) < 2:
        lead, sharing = button("Add fighters", show("join"), "primary"), False
    return [
        button("Share", share_step(copy), "primary" if sharing else ""),
        marking
        and button(
            "Mark damage",
            _once_seen(tab, copy, host.mark_damage(copy.id)),
            "accent" if sharing else "primary",
        ),
        lead
        or (
            copy.hosting
            and encounter.fight
            and button(
                f"Next {encounter.ROUND}",
                _next_round(tab, copy),
                "" if marking or sharing or encounter.awaited else "primary",
            )
        ),
    ]


def _is_uninvited(tab: Tab, copy: Copy) -> bool:
    """Until then the GM can set a fight up unseen."""
    table = tab.session.live if tab.is_live(copy.game) else None
    return bool(table and copy.key not in table.keys)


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
    names = at_the_live_table(tab.session) if tab.is_live(copy.game) else ()
    seats = (copy.encounter.seat(each) for each in copy.encounter.deciding if each not in copy.mine)
    return [seat.id for seat in seats if seat.name in names]


def _next_round(tab: Tab, copy: Copy) -> Do:
    encounter, do = copy.encounter, host.next_round(copy.id)
    if not encounter.awaited:
        return _once_seen(tab, copy, do)
    text = f"Still to roll: {encounter.names(encounter.awaited)}."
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
    if (
        not (unaware and copy.has_news)
        or encounter.closed
        or encounter.awaited
        or not encounter.fight
    ):
        return do
    text = f"{encounter.names(unaware)} could still spend a point on it."
    answers = [("Share it first", share_step(copy)), ("Go on anyway", do)]
    return ask(f"This {encounter.ROUND} has not been shared", text, answers)


def _tools(tab: Tab, copy: Copy, part: SeatControls | None) -> Node:
    encounter, screens = copy.encounter, tab.screens_of(copy.game).fight
    others = any(seat.id not in copy.mine for seat in encounter.present) or copy.sent
    narrate = button("Narrate", show("narration"))
    paste: Node = bool(others) and (
        button("Paste replies", show("paste", "replies"))
        if copy.hosting
        else button("Paste a link", show("paste"))
    )
    if tab.carries(copy):
        paste, narrate = False, button("Share", share_step(copy))
    record = blows.chronicle(copy) if encounter.fight else []
    if not (copy.hosting and encounter.fight):
        open_ended = (encounter.fight or encounter.awaited) and not copy.put_away
        leaving = "Stop following the fight" if encounter.fight else "Stop waiting"
        # While a roll has the dock, there may still be a seat or a withdrawn roll to tell of.
        telling = bool(part and part.main and (encounter.fight or copy.sent)) and not tab.carries(
            copy
        )
        return h.div(".stack")[
            row(
                telling and button("Share", share_step(copy), "accent" if copy.has_news else ""),
                paste or None,
                narrate,
                (open_ended and button(leaving, host.put_away(copy.id), "quiet")) or None,
            ),
            bool(record) and folded(tab, "Every blow", record),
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


def _aftermath(tab: Tab, copy: Copy) -> Node:
    encounter, screens = copy.encounter, tab.screens_of(copy.game).fight
    fighters = []
    for seat in screens.seats(encounter):
        character = copies.character_of(tab.session, copy, seat.id)
        keep = character and character.role == "extra" and not character.is_down
        fighters.append(
            row(
                h.p(".grows")[
                    h.b[named(encounter.name(seat.id))],
                    h.small[
                        character.condition if character and character.has_sheet else seat.as_seen
                    ],
                ],
                character and screens.aftermath(tab, copy, seat.id),
                character
                and keep
                and button(
                    "Keep",
                    seats.keep_as_opponent(character.id),
                    "snug",
                    name=f"Keep {character.name}",
                ),
            )
        )
    mend = copy.hosting and button("Add a blow", show("blow"), "quiet")
    return [
        h.div(".stack.narrow")[
            card("The fight is over", hint(encounter.title), fighters), blows.chronicle(copy), mend
        ],
        h.div(".dock.row")[
            button(
                "Share",
                share_step(copy),
                "primary" if copy.has_news and bool(copy.sent) and not tab.carries(copy) else "",
            ),
            button("Narrate", show("narration")),
            button("Done", go("table")),
        ],
    ]


def _whose(copy: Copy, you: str) -> Node:
    encounter, name = copy.encounter, copy.encounter.name(you)
    if not encounter.is_present(you):
        return hint(f"{name} is no longer in this.")
    if you in copy.mine or encounter.seat(you).run_by == "gm":
        return None
    if encounter.seat(you).owner == encounter.owner:
        return hint(f"The GM is running {name}, and can hand the seat back.")
    return hint(
        f"{name} is being played on another phone. To play here, open the newest link and join."
    )


def _end(tab: Tab, copy: Copy) -> Do:
    """It asks before it drops an attack under way, or a roll that may be on its way."""
    encounter, do = copy.encounter, host.end_fight(copy.id)
    others = any(each not in copy.mine for each in encounter.awaited) and not copy.has_news
    if not (encounter.awaited and (others or any(seat.rolls for seat in encounter.present))):
        return _once_seen(tab, copy, do)
    text = f"Still to roll: {encounter.names(encounter.awaited)}. Their part is dropped."
    return ask("End the fight?", text, [("End it without them", do)])
