"""A new character, opponent or extra: filled in, or pasted as text."""

import htpy as h
from htpy import Node

from unshakable.core.character import NOTES_LIMIT, Role
from unshakable.core.d10 import MOST_DICE
from unshakable.core.errors import Malformed
from unshakable.core.kinds import ENCOUNTER
from unshakable.readers.sheets.block import StatBlock
from unshakable.shell.actions import action, close, enter, finish
from unshakable.shell.game import Dialog
from unshakable.shell.screens.review import Review
from unshakable.shell.tab import Tab
from unshakable.shell.widgets import forms
from unshakable.shell.widgets.parts import button, choice, hint, row
from unshakable.storage.steps import Do
from unshakable.table import characters


def new(tab: Tab) -> Dialog:
    return _dialog(tab, "New character", "player", "Make the character")


def opponent(tab: Tab) -> Dialog:
    return _dialog(tab, "New opponent", "opponent", "Save the opponent")


def join(tab: Tab) -> Dialog:
    from unshakable.table import copies, seats

    session, game = tab.session, _game(tab)
    copy = copies.running(session, game)
    present = copy.encounter.present if copy else ()
    seated = {copy.sheets.get(seat.id) for seat in present} if copy else set()
    saved = [each for each in session.players(game) if each.id not in seated]
    buttons = [
        button(f"Add {each.name}", seats.add_fighter(each.id), "item", note=each.condition)
        for each in (*saved, *session.players(game, "opponent"))
    ]
    gone = [e for e in copy.encounter.seats if e.left and e.id in copy.mine] if copy else []
    buttons += [
        button(f"Let {each.name} back in", seats.hand_back(copy.id, each.id), "item")
        for each in gone
        if copy and each.run_by == "player"
    ]
    called = forms.form(
        _add("called"),
        hint("You tap in the dice that they call. They can settle from the link that you share."),
        forms.text(tab, "Player's character", "caller"),
        tab.screens_of(game).sheets.caller_fields(tab),
        submit="Add the player",
    )
    extra = forms.form(_add("extra"), _fields(tab, StatBlock(), "extra"), submit="Add the extra")
    so_far = hint(f"In the fight: {', '.join(each.name for each in present) or 'nobody yet'}")
    return Dialog(
        "Add fighters",
        [h.div(".list")[buttons], h.h2["An extra"], extra, h.h2["A player with real dice"], called],
        [so_far, button("Done", close(), "primary")],
    )


@action
def _make(tab: Tab, role: Role) -> Do:
    block = review.block() if (review := _review(tab)) else StatBlock()
    name = tab.entered("name", block.said("Name"))
    return characters.make(_game(tab), name, _sheet(tab, block, role))


@action
def _add(tab: Tab, role: Role) -> Do:
    """The form stays filled in, and a name that is taken gets a number, so several are quick."""
    from unshakable.table import seats

    if role == "called":
        sheet = tab.screens_of(_game(tab)).sheets.caller(tab) | {"role": role}
        return seats.add_extra(_game(tab), tab.drafts.pop("caller", ""), sheet)
    return seats.add_extra(_game(tab), tab.entered("name"), _sheet(tab, StatBlock(), role))


def _sheet(tab: Tab, block: StatBlock, role: Role) -> dict[str, object]:
    if len(block.notes) > NOTES_LIMIT:
        raise Malformed(
            f"The rest of that text has {len(block.notes):,} characters, and Notes hold "
            f"{NOTES_LIMIT:,}. Cut some from the paste."
        )
    sheet = tab.screens_of(_game(tab)).sheets.written(tab, block, role)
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
        forms.form(make, _fields(tab, block, role)),
        below,
    ]
    return Dialog(title, body, button(verb, make, kind, name=verb, note=note))


def _fields(tab: Tab, block: StatBlock, role: Role) -> Node:
    pools = [
        forms.number(tab, f"{name.title()} pool", name, 4, 1, MOST_DICE)
        for name in ("attack", "defence")
        if not block.said(f"{name.title()} pool")
    ]
    return [
        forms.text(tab, "Name", "name", block.said("Name"), "Guard" if role != "player" else ""),
        role != "player" and not (block.traits or forms.is_ticked(tab, "mob")) and row(pools),
        tab.screens_of(_game(tab)).sheets.fields(tab, block, role),
    ]


def _review(tab: Tab) -> Review | None:
    return Review(tab, _game(tab)) if tab.entered("sheet").strip() else None


def _game(tab: Tab) -> str:
    shown = tab.route.dialog == "join" and tab.session.find(ENCOUNTER, tab.route.subject)
    return tab.entered("game", (shown or tab.character).game)
