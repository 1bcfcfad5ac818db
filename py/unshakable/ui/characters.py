"""Who is playing: switching, making, and bringing back."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.app import characters
from unshakable.app.games import TITLES, Game, part
from unshakable.app.record import AnyRecord
from unshakable.core.refusal import Refused
from unshakable.ui import forms
from unshakable.ui.actions import action, enter, show
from unshakable.ui.frame import play_without_character
from unshakable.ui.parts import Dialog, button, choice, hint, named, row
from unshakable.ui.tab import Question, Tab


def dialog(tab: Tab) -> Dialog:
    everyone, current = tab.session.saves.characters(), tab.session.record
    here = [
        button(
            Markup(named(each.name)),
            switch(each.id),
            "item",
            pressed=each.id == current.id,
            note=TITLES[each.game] + " · moved to the installed app" * (each.status == "moved"),
        )
        for each in everyone
        if each.status != "deleted"
    ]
    guests = [
        (title, play_without_character(game), game == current.id) for game, title in TITLES.items()
    ]
    deleted = [_deleted(each) for each in everyone if each.status == "deleted"]
    return Dialog(
        "Who is playing?",
        [
            here or hint("A character keeps your Will, your wounds and a journal of every roll."),
            h.h2["Just dice, with no character"],
            choice("Just dice", guests),
            deleted and [h.h2["Deleted"], deleted],
        ],
        button("New character", show("new"), "primary"),
    )


def new(tab: Tab) -> Dialog:
    game = _game(tab)
    games = [(title, enter("game", each), each == game) for each, title in TITLES.items()]
    fields = part("ui", game, "new").fields(tab)
    return Dialog(
        "New character",
        forms.form(make(), choice("Game", games), forms.text(tab, "Name", "name"), fields),
        button("Make the character", make(), "primary"),
    )


@action
def make(tab: Tab) -> None:
    game = _game(tab)
    sheet = part("ui", game, "new").sheet(tab)
    record = characters.create(tab.session, game, tab.entered("name"), **sheet)
    tab.done()
    tab.session.switch(record.id)
    tab.device.persist()
    tab.announcement = f"{record.name} is ready."


@action
def switch(tab: Tab, character_id: str) -> None:
    tab.done()
    tab.session.switch(character_id)


@action
def bring_back(tab: Tab, character_id: str) -> None:
    characters.bring_back(tab.session, _record(tab, character_id))
    tab.done()


@action
def erase(tab: Tab, character_id: str, sure: bool) -> None:
    record = _record(tab, character_id)
    if sure:
        characters.erase(tab.session, record)
    else:
        text = "The sheet and the journal go for good. This cannot be undone."
        tab.question = Question(
            f"Erase {record.name}?", text, (("Erase for good", erase(character_id, True)),)
        )


def _deleted(record: AnyRecord) -> Node:
    return row(
        h.p(".grows")[named(record.name)],
        button("Bring back", bring_back(record.id), "snug", name=f"Bring back {record.name}"),
        button("Erase", erase(record.id, False), "snug danger", name=f"Erase {record.name}"),
    )


def _game(tab: Tab) -> Game:
    return next(game for game in TITLES if game == tab.entered("game", tab.session.record.game))


def _record(tab: Tab, character_id: str) -> AnyRecord:
    if (record := tab.session.saves.character(character_id)) is None:
        raise Refused("That character is no longer here.")
    return record
