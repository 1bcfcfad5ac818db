"""Fields to type in. What is typed lives in the tab's drafts, so a redraw never loses it."""

import htpy as h
from htpy import Node

from unshakable.ui.actions import Do, enter
from unshakable.ui.parts import counter, picker
from unshakable.ui.tab import Tab


def form(do: Do, *content: Node, submit: str = "", on_change: bool = False) -> h.Element:
    """Enter sends it, even where its button lies outside it."""
    send = h.button(".button.primary", type="submit", hidden=not submit)[submit]
    return h.form(".stack", data_submit=do, data_auto=on_change, novalidate=True)[content, send]


def text(tab: Tab, label: str, name: str, default: str = "", example: str = "") -> h.Element:
    return h.label(".field")[
        h.span[label],
        h.input(
            id=f"field-{name}",
            name=name,
            value=tab.entered(name, default),
            placeholder=example or None,
            autocomplete="off",
            dir="auto",
        ),
    ]


def long_text(
    tab: Tab, label: str, name: str, default: str = "", do: Do | None = None
) -> h.Element:
    """`do` follows every keystroke. HTML drops a first line break, hence the extra one."""
    area = h.textarea(id=f"field-{name}", name=name, rows=5, dir="auto", data_type=do)
    return h.label(".field")[h.span[label], area["\n" + tab.entered(name, default)]]


def is_ticked(tab: Tab, name: str, default: bool = False) -> bool:
    return bool(tab.entered(name, "on" * default))


def tick(tab: Tab, label: Node, name: str, default: bool = False) -> h.Element:
    box = h.input(type="checkbox", name=name, checked=is_ticked(tab, name, default))
    return h.label(".tick")[box, h.span[label]]


def number(tab: Tab, label: str, name: str, default: int, low: int, high: int) -> Node:
    value = entered_number(tab, name, default)
    return counter(label, value, low, high, lambda new: enter(name, str(new)))


def entered_number(tab: Tab, name: str, default: int) -> int:
    return int(tab.entered(name, str(default)))


def one_of(tab: Tab, label: str, name: str, options: dict[str, str], default: str = "") -> Node:
    """`options` maps each value to its words."""
    chosen = tab.entered(name, default)
    return picker(
        label, ((words, enter(name, key), key == chosen) for key, words in options.items())
    )
