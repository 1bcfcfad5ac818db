"""An encounter on the screen: the reader's own part first, then the seats and the story."""

import htpy as h
from htpy import Node

from unshakable.core.copy import Copy
from unshakable.core.refusal import Refused
from unshakable.core.roll import Verdict
from unshakable.shell.actions import go, show
from unshakable.shell.game import SeatControls
from unshakable.shell.screens import blows, party
from unshakable.shell.screens.aftermath import aftermath
from unshakable.shell.screens.dock import dock, share_step, tools
from unshakable.shell.screens.seat import reader, seat_rows, shown
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import result
from unshakable.shell.widgets.live_bar import way_to
from unshakable.shell.widgets.parts import button, docked, empty, hint
from unshakable.table import copies, seats


def screen(tab: Tab) -> Node:
    if copy := _to_show(tab):
        content = aftermath(tab, copy) if copy.encounter.ended else _fight(tab, copy)
        is_on_the_desk = copy.game == tab.character.game and (copy.encounter.fight or tab.is_the_gm)
    else:
        content, is_on_the_desk = _no_fight(tab), True
    if tab.device.is_wide and is_on_the_desk:
        return party.desk(tab, content)
    is_playing = copy and reader(tab, copy) and not copy.encounter.ended
    return [not is_playing and party.pages(tab, "fight", copy.game if copy else ""), content]


def _to_show(tab: Tab) -> Copy | None:
    try:
        copy = shown(tab)
    except Refused:
        return None
    has_a_story = copy.encounter.fight or copy.sheets or copy.sent
    return copy if has_a_story or not copy.put_away else None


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
    seated = seat_rows(tab, copy.game, encounter, copy)
    if you:
        content: Node = [_own_part(tab, copy, you, part), h.div(".stack.tight")[seated, story_card]]
    else:
        number = f"{encounter.ROUND.title()} {encounter.round}"
        heading = h.p(".headline")[h.b[number], " · ", encounter.headline()]
        content = [h.div(".stack.tight")[heading, seated], story_card]
    return [
        h.div(".columns.encounter")[content, tools(tab, copy, part)],
        docked(dock(tab, copy, you, part)),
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
            not tab.has_told_of(copy) and button("Share", share_step(copy)),
        ],
    )


def _no_fight(tab: Tab) -> Node:
    from unshakable.shell.screens.live import start

    game = tab.character.game
    if tab.is_a_player and (table := tab.session.live):
        from unshakable.table.live.prompts import fights

        for fight in fights(tab.session, table).values():
            return empty("A fight is on", "", button(fight.text, way_to(fight), "primary"))
        return empty("No fight yet", "The GM's invitation will appear at the top of the screen.")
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
    is_about_to_roll = part and part.main and not thrown
    in_its_dialog = (tab.route.dialog, tab.route.detail) == ("seat", you)
    caption = f"{encounter.title.partition(':')[0]} · {encounter.name(you)}"
    character = copies.character_of(tab.session, copy, you)
    will = character and character.has_will and h.b(".tally", data_testid="will")[character.tally]
    return result.result_card(
        thrown[-1] if thrown else None,
        [h.span[caption], will],
        # Until there are dice to speak of, the controls say it all.
        not is_about_to_roll and h.p(".verdict.long")[encounter.headline(you)],
        _whose(copy, you),
        part and not in_its_dialog and part.body,
    )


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
