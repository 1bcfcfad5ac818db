"""The parts of the sheet that are the same in both games."""

from collections.abc import Callable
from functools import lru_cache
from importlib import import_module

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.app import characters
from unshakable.core.refusal import Refused
from unshakable.ui import forms
from unshakable.ui.actions import Do, action, at_once, go, show
from unshakable.ui.parts import button, card, empty, hint, icon, links, marks, named, row
from unshakable.ui.roll import roll_button
from unshakable.ui.sharing import share
from unshakable.ui.tab import Tab

_PAGES = (("Traits", "sheet"), ("Wounds", "wounds"), ("Details", "details"))


def no_character(tab: Tab) -> Node:
    text = "A name is nearly all it takes. Traits can wait until you need them."
    return empty(
        "A sheet needs a character", text, button("Make a character", show("new"), "primary")
    )


def page(here: str, *content: Node, dock: Node = None) -> Node:
    return [
        links("Sheet", _PAGES, here),
        h.div(".columns")[content],
        dock and h.div(".dock.row")[dock],
    ]


def pool_dock(name: str, pool: str, refusal: Refused | None) -> Node:
    """Tapping the pool leads to the Roll screen, for modifiers and Will."""
    return [button(name, go("roll"), "item", note=pool * (pool != name)), roll_button(refusal)]


def remember_tap(tab: Tab, what: str) -> None:
    tab.drafts["last tap"] = f"{what} {tab.taps + 1}"


def just_tapped(tab: Tab, what: str) -> bool:
    return tab.entered("last tap") == f"{what} {tab.taps}"


def edit_invitation() -> Node:
    return row(hint("Tap traits to build a pool."), button("Edit traits", go("edit"), "snug"))


def editing_dock(more: str = "") -> Node:
    return [hint(f"Tap a dot to set a trait. {more}"), button("Done", go("sheet"), "primary")]


@lru_cache(maxsize=200)
def trait(
    name: str, dots: int, most: int, do: Do, picked: bool, extra: str = "", kind: str = ""
) -> Markup:
    label = Markup(
        h.fragment[
            named(name), h.span(".value")[marks(dots, max(most, dots)), extra and h.small[extra]]
        ]
    )
    return button(label, do, f"trait {kind}", pressed=picked, name=f"{name} {dots} {extra}".strip())


def dots(
    name: str, value: int, least: int, most: int, set_to: Callable[[int], Do], *extra: Node
) -> Node:
    """A row of dots to edit. Tapping the last full one empties it."""
    taps = tuple(set_to(max(n - (n == value), least)) for n in range(1, most + 1))
    return h.div(".editable")[h.b[named(name)], _dots(name, value, taps), extra]


@lru_cache(maxsize=200)
def _dots(name: str, value: int, taps: tuple[Do, ...]) -> Markup:
    each = [
        h.button(
            type="button",
            data_do=do,
            aria_label=f"{name} {n}",
            aria_pressed=str(n <= value).lower(),
        )
        for n, do in enumerate(taps, 1)
    ]
    return Markup(h.div(".dots", role="group", aria_label=f"{name}: {value}")[each])


def removable(name: str, do: Do, note: str = "") -> Node:
    return row(h.p(".grows")[named(name), note and h.small[note]], remove_button(name, do))


def remove_button(name: str, do: Do) -> Markup:
    return button(icon("close"), do, "quiet", name=f"Remove {name}")


def details(tab: Tab, *particular: Node) -> Node:
    record = tab.session.record
    saved = [removable(each.name, forget_roll(each.name)) for each in record.saved]
    return page(
        "details",
        particular,
        card(
            "Name and notes",
            forms.form(rename(), forms.text(tab, "Name", "name", record.name), on_change=True),
            forms.long_text(tab, "Notes", "notes", record.notes, write_notes()),
        ),
        card("Saved rolls", saved or hint("Set up a roll, open More, and keep it under a name.")),
        card(
            "This character",
            button(
                "Send as a link",
                send(),
                note="Without the journal. Sent to yourself, it is a backup",
            ),
            button("Delete", delete(), "danger", note="Can be brought back"),
        ),
    )


@action
def rename(tab: Tab) -> None:
    characters.rename(tab.session, tab.entered("name", tab.session.record.name))
    tab.drafts.pop("name", None)


@action
def write_notes(tab: Tab) -> None:
    characters.write_notes(tab.session, tab.entered("notes", tab.session.record.notes))
    tab.drafts.pop("notes", None)


@action
def forget_roll(tab: Tab, name: str) -> None:
    characters.forget_roll(tab.session, name)


@at_once
def send(tab: Tab) -> None:
    record = tab.session.record
    share(tab, record.game, import_module("unshakable.app.carrying").for_link(record))


@action
def delete(tab: Tab) -> None:
    record = tab.session.record
    characters.delete(tab.session, record)
    tab.go("roll")
    tab.say(f"{record.name} is deleted. Undo brings them back.")
