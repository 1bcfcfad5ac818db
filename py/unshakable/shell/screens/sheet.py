"""The pages of a sheet, and its traits, where they are the same in both games."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.shell.actions import enter, go, show
from unshakable.shell.screens.roll import coming_terms, roll_buttons
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import (
    button,
    choice,
    docked,
    empty,
    hint,
    icon_button,
    links,
    marks,
    named,
    row,
)
from unshakable.storage.steps import Do
from unshakable.table import setups

_PAGES = (("Traits", "sheet"), ("Will", "will"), ("Wounds", "wounds"), ("Details", "details"))


def no_character(tab: Tab) -> Node:
    if tab.is_the_gm:
        text = "Your opponents have sheets of their own, and Party shows how the players stand."
        return empty(
            "The GM has no sheet", text, button("Go to Opponents", go("opponents"), "primary")
        )
    text = "A name is nearly all it takes, or paste a sheet that you already have."
    return empty(
        "A sheet needs a character", text, button("Make a character", show("new"), "primary")
    )


def page(here: str, *content: Node, dock: Node = None) -> Node:
    return [
        links("Sheet", _PAGES, here),
        h.div(".columns")[content],
        dock and docked(dock),
    ]


def pool_dock(tab: Tab) -> Node:
    """Tapping the pool leads to the Roll screen, for the odds and points."""
    coming, character = tab.screens.roll.coming(tab), tab.character
    title = setups.coming(character).title
    name = f"Again: {title}" if character.stage == "rolled" else title
    pool = button(name, go("roll"), "item wide", note=coming.pool if coming.pool != title else "")
    return [coming_terms(tab, False), pool, roll_buttons(tab, coming)]


def edit_invitation() -> Node:
    return row(hint("Tap traits to build a pool."), button("Edit traits", go("edit"), "snug"))


def editing_page(
    tab: Tab, groups: Sequence[str], group: Callable[[str], Node], advice: str
) -> Node:
    """One group of traits at a time, so that none is a long scroll away."""
    chosen = tab.entered("group") if tab.entered("group") in groups else groups[0]
    tabs = choice(
        "Group of traits", ((e, enter("group", e), e == chosen) for e in groups), "groups"
    )
    content = h.div(".stack.narrow")[
        tabs, h.section(".card.editing", aria_label=chosen)[group(chosen)]
    ]
    dock: Node = [
        hint(f"Tap a dot to set a trait. {advice}"),
        button("Done", go("sheet"), "primary"),
    ]
    return page("sheet", content, dock=dock)


@lru_cache(maxsize=200)
def trait(
    name: str, dots: int, most: int, do: Do, picked: bool, extra: str = "", kind: str = ""
) -> Markup:
    """One with no dots is dimmed, so that what the character is good at stands out."""
    value = h.span(".value")[dots > 0 and marks(dots, max(most, dots)), extra and h.small[extra]]
    kind = f"trait {kind}" + (" untrained" if not dots and not extra else "")
    label = Markup(h.fragment[named(name), value])
    return button(label, do, kind, pressed=picked, name=f"{name} {dots} {extra}".strip())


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
    return icon_button("close", f"Remove {name}", do)
