"""A new character, opponent or extra: filled in, or pasted as text."""

import htpy as h
from htpy import Node

from unshakable.core.character import NOTES_LIMIT, Role
from unshakable.core.d10 import MOST_DICE
from unshakable.core.errors import Malformed
from unshakable.readers.sheets.block import StatBlock
from unshakable.shell.actions import action, enter, finish
from unshakable.shell.game import Dialog
from unshakable.shell.screens.review import Review, too_much_for_notes
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import button, choice, row
from unshakable.storage.steps import Do
from unshakable.table import characters


def new(tab: Tab) -> Dialog:
    return _dialog(tab, "New character", "player", "Make the character")


def opponent(tab: Tab) -> Dialog:
    return _dialog(tab, "New opponent", "opponent", "Save the opponent")


@action
def _make(tab: Tab, role: Role) -> Do:
    block = review.block() if (review := _review(tab)) else StatBlock()
    name = tab.entered("name", block.said("Name"))
    make = characters.make(_game(tab), name, written_sheet(tab, _game(tab), block, role))
    if role == "player" and not block.traits:
        # Every Stat is still at its default.
        tab.done()
        tab.go("edit")
    return make


def written_sheet(tab: Tab, game: str, block: StatBlock, role: Role) -> dict[str, object]:
    if len(block.notes) > NOTES_LIMIT:
        raise Malformed(too_much_for_notes(len(block.notes)))
    sheet = tab.screens_of(game).sheets.written(tab, block, role)
    if role != "player" and not (block.traits or "mob" in sheet):
        sheet["pools"] = {
            name: block.said(f"{name.title()} pool") or forms.entered_number(tab, name, 4)
            for name in ("attack", "defence")
        }
    return {**sheet, "role": role, "notes": block.notes}


def _dialog(tab: Tab, title: str, role: Role, verb: str) -> Dialog:
    titles, make = tab.session.games.titles, finish(_make(role))
    games = [(words, enter("game", each), each == _game(tab)) for each, words in titles.items()]
    paste: Node = forms.long_text(tab, "The sheet, as text", "sheet", live=forms.REDRAW)
    if not (tab.entered("pasting") or tab.entered("sheet")):
        paste = button("Paste a sheet", enter("pasting", "on"), note="From a wiki, a chat or notes")
    block, note, kind = StatBlock(), "", "primary"
    above: Node = None
    below: Node = None
    try:
        if review := _review(tab):
            block, note, kind = review.block(), review.waiting, "" if review.is_making else kind
            above, below = review.questions(), review.findings(role == "player")
    except Malformed as error:
        above = h.p(".warning", role="status")[str(error)]
    body = [
        (role == "player" or "game" in tab.drafts) and choice("Game", games),
        paste,
        h.div(".stack", id="questions")[above],
        forms.form(make, sheet_fields(tab, _game(tab), block, role)),
        below,
    ]
    return Dialog(title, body, button(verb, make, kind, name=verb, note=note))


def sheet_fields(tab: Tab, game: str, block: StatBlock, role: Role) -> Node:
    pools = [
        forms.number(tab, f"{name.title()} pool", name, 4, 1, MOST_DICE)
        for name in ("attack", "defence")
        if not block.said(f"{name.title()} pool")
    ]
    needs_pools = role != "player" and not block.traits and not forms.is_ticked(tab, "mob")
    return [
        forms.text(tab, "Name", "name", block.said("Name"), "Guard" if role != "player" else ""),
        needs_pools and row(pools),
        tab.screens_of(game).sheets.fields(tab, block, role),
    ]


def _review(tab: Tab) -> Review | None:
    return Review(tab, _game(tab)) if tab.entered("sheet").strip() else None


def _game(tab: Tab) -> str:
    return tab.entered("game", tab.character.game)
