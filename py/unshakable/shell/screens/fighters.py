"""Adding fighters: those on this phone, extras, and players with real dice or their own phones."""

from functools import partial

import htpy as h
from htpy import Node

from unshakable.core.copy import Copy
from unshakable.core.kinds import ENCOUNTER
from unshakable.readers.sheets.block import StatBlock
from unshakable.shell.actions import action, close
from unshakable.shell.game import Dialog
from unshakable.shell.screens.new_character import sheet_fields, written_sheet
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import button, hint
from unshakable.storage.steps import Do
from unshakable.table import copies, party, seats


def add_fighters(tab: Tab) -> Dialog:
    game = (tab.session.find(ENCOUNTER, tab.route.subject) or tab.character).game
    copy = copies.running(tab.session, game)
    fields = sheet_fields(tab, game, StatBlock(), "extra")
    called = forms.form(
        _add_caller(game),
        hint("You tap in the dice that they call. They can settle from the link that you share."),
        forms.text(tab, "Player's character", "caller"),
        tab.screens_of(game).sheets.caller_fields(tab),
        submit="Add the player",
    )
    awaited = forms.form(
        forms.taking(partial(seats.keep_a_seat, game, ""), "awaited"),
        hint("Foes can aim at them at once. The seat is offered to whoever joins."),
        forms.text(tab, "Their character", "awaited"),
        submit="Keep a seat",
    )
    body: Node = [
        h.div(".list")[_known(tab, game, copy)],
        h.h2["An extra"],
        forms.form(_add_extra(game), fields, submit="Add the extra"),
        h.h2["A player with real dice"],
        called,
        (not copy or copy.hosting) and [h.h2["A player on their own phone"], awaited],
        copy and tab.screens_of(game).fight.kind_of_fight(tab, copy),
    ]
    names = ", ".join(each.name for each in copy.encounter.present) if copy else ""
    so_far = hint(f"In the fight: {names or 'nobody yet'}")
    return Dialog("Add fighters", body, [so_far, button("Done", close(), "primary")])


def _known(tab: Tab, game: str, copy: Copy | None) -> Node:
    session, every_seat = tab.session, copy.encounter.seats if copy else ()
    seated = {copy.sheets.get(seat.id) for seat in copy.encounter.present} if copy else set()
    here = [
        each
        for each in session.players(game)
        if each.id not in seated and party.played_here(session, each.id)
    ]
    taken, campaign = {seat.member for seat in every_seat}, session.campaign_for(game)
    cards = [each.card for each in campaign.playing if not copy or copy.hosting]
    return [
        [
            button(
                f"Add {campaign.name_of(e.id)}",
                seats.keep_a_seat(game, e.id, e.name),
                "item",
                note="On their own phone",
            )
            for e in cards
            if e.id not in taken
        ],
        [
            button(f"Add {each.name}", seats.add_fighter(each.id), "item", note=each.condition)
            for each in (*here, *session.players(game, "opponent"))
        ],
        [
            button(f"Let {each.name} back in", seats.hand_back(copy.id, each.id), "item")
            for each in every_seat
            if copy and each.left and each.id in copy.mine and each.run_by == "player"
        ],
    ]


@action
def _add_extra(tab: Tab, game: str) -> Do:
    """The form stays filled in, and a name that is taken gets a number, so several are quick."""
    return seats.add_extra(
        game, tab.entered("name"), written_sheet(tab, game, StatBlock(), "extra")
    )


@action
def _add_caller(tab: Tab, game: str) -> Do:
    sheet = tab.screens_of(game).sheets.caller(tab) | {"role": "called"}
    return seats.add_extra(game, tab.drafts.pop("caller", ""), sheet)
