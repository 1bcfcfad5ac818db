"""Buttons and the other small parts of every screen. They are cached: a tap redraws them all."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup, escape

from unshakable.core.refusal import Refused
from unshakable.shell.actions import enter, explain
from unshakable.shell.tab import Tab
from unshakable.storage.steps import Do

Options = Iterable[tuple[str, Do, bool]]
"""Each one's words, its action, and whether it is chosen."""

_ICONS = {
    "roll": "M12 2l9 7v6l-9 7-9-7V9zM12 2l5.5 13L12 18l-5.5-3zM12 18v4",
    "sheet": "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
    "table": "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2 20c0-8 14-8 14 0M16 4.5a3.4 3.4 0 010 6"
    "M18.5 14.5c2 .8 3.5 2.5 3.5 5.5",
    "log": "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2",
    "menu": "M4 12h1M11.5 12h1M19 12h1",
    "more": "M4 7h9m4 0h3M15 4v6M4 17h3m4 0h9M9 14v6",
    "keypad": "M5 5h1M11.5 5h1M18 5h1M5 12h1M11.5 12h1M18 12h1M5 19h1M11.5 19h1M18 19h1",
    "close": "M6 6l12 12M18 6L6 18",
    "share": "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
    "quill": "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
    "chart": "M5 20v-7M12 20V4M19 20V9",
}
PIP = Markup(h.span(".pip.full", aria_hidden="true"))


@cache
def icon(name: str) -> Markup:
    return Markup(h.svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[h.path(d=_ICONS[name])])


def button(
    label: str,
    do: Do,
    kind: str = "",
    *,
    refusal: Refused | None = None,
    pressed: bool | None = None,
    name: str | None = None,
    note: str = "",
) -> Markup:
    """A refused button shows its reason in place of its note. `name` is for screen readers.

    Of the kinds, `quick` is exempt from the double-tap guard, and `throws` shows dice tumbling if
    it is tapped before Python has started.
    """
    if refusal:
        do = explain(refusal.reason, refusal.rule, False, do)
        note = refusal.reason.removesuffix(".")
    return _button(label, do, kind, bool(refusal), pressed, name, note)


@lru_cache(maxsize=600, typed=True)
def _button(
    label: str, do: Do, kind: str, refused: bool, pressed: bool | None, name: str | None, note: str
) -> Markup:
    # A terse button keeps its note for a tap, and a named one keeps it out of its name.
    in_text = not name and "terse" not in kind
    attributes = {
        "class": f"button {kind}".strip(),
        "data-do": do,
        "data-early": "roll" if "throws" in kind and not refused else "tap",
        "aria-disabled": refused and "true",
        "aria-pressed": pressed is not None and str(pressed).lower(),
        "aria-label": name,
        "aria-description": not in_text and note,
        "data-note": name and "terse" not in kind and note,
    }
    # Written out, since every tap makes new buttons and htpy takes far longer.
    written = "".join(f' {key}="{escape(each)}"' for key, each in attributes.items() if each)
    small = f"<small>{escape(note)}</small>" if note and in_text else ""
    return Markup(f'<button type="button"{written}><span>{escape(label)}</span>{small}</button>')


def icon_button(picture: str, name: str, do: Do) -> Markup:
    return button(icon(picture), do, "quiet terse", name=name)


def why(title: str, rule: str) -> Markup:
    return button("?", explain(title, rule, True), "round", name=f"The rule: {title}")


@lru_cache(maxsize=200)
def stepper(label: str, value: str | int, less: Do | None, more: Do | None) -> Markup:
    """None stands for a step past the limit."""

    def step(sign: str, word: str, do: Do | None, end: str) -> Markup:
        refusal = None if do else Refused(f"{label} goes no {end}.")
        return button(
            sign, do or Do(), "quiet terse quick", refusal=refusal, name=f"{label}: {word}"
        )

    return Markup(
        h.div(".stepper", role="group", aria_label=label)[
            step("−", "less", less, "lower"),
            h.span(".reading")[h.small[label], h.b[value]],
            step("+", "more", more, "higher"),
        ]
    )


def counter(label: str, value: int, low: int, high: int, set_to: Callable[[int], Do]) -> Markup:
    less = set_to(value - 1) if value > low else None
    return stepper(label, value, less, set_to(value + 1) if value < high else None)


@lru_cache(maxsize=100)
def _picker(label: str, options: tuple[tuple[str, Do, bool], ...], seen: bool) -> Markup:
    select = h.select(data_pick=True, aria_label=label)[
        [h.option(value=do, selected=chosen)[text] for text, do, chosen in options]
    ]
    return Markup(h.label(".field")[h.span[label], select] if seen else select)


def picker(label: str, options: Options, seen: bool = True) -> Markup:
    """A drop-down, for a list that is too long to lay out."""
    return _picker(label, tuple(options), seen)


def choice(label: str, options: Options, kind: str = "") -> Markup:
    """Every option in view. `keys` are laid out as a keypad, and take quick taps."""
    quick = "quick" if "keys" in kind else ""
    buttons = Markup("").join(button(text, do, quick, pressed=on) for text, do, on in options)
    return Markup(h.div(class_=f"choice {kind}", role="group", aria_label=label)[buttons])


def titled_choice(label: str, options: Options, kind: str = "") -> h.Element:
    return titled(label, choice(label, options, kind))


def titled(label: str, *content: Node) -> h.Element:
    return h.div(".field")[h.span[label], content]


def folded(tab: Tab, title: str, content: Node, unasked: bool = False) -> Node:
    """What few need is a tap away. One that is open `unasked` stays so until it is tapped."""
    unfolded = bool(tab.entered(title, "on" if unasked else ""))
    fold = h.button(
        ".button.quiet.fold",
        type="button",
        data_do=enter(title, "" if unfolded else "on"),
        aria_expanded=str(unfolded).lower(),
    )[title]
    return [fold, unfolded and content]


def row(*content: Node) -> h.Element:
    return h.div(".row")[content]


def card(title: str, *content: Node, rule: str = "") -> h.Element:
    return h.section(".card")[h.div(".heading")[h.h2[title], rule and why(title, rule)], content]


def hint(*text: Node) -> h.Element:
    return h.p(".hint")[text]


def empty(title: str, text: str, *content: Node) -> h.Element:
    return h.section(".card.empty")[
        h.svg(".emblem", aria_hidden="true")[h.use(href="#d10")], h.h2[title], hint(text), content
    ]


def unseen(text: str) -> Markup:
    """Words for a screen reader, where the eye gets a picture."""
    return Markup(h.span(".unseen")[text])


def named(name: str) -> h.Element:
    """A player's own text, kept from turning the words around it right to left."""
    return h.bdi[name]


def numbered(name: str) -> Node:
    """If it is too long it is cut short, but never the number that tells it from its namesakes."""
    parts = re.fullmatch(r"(.+)( \(?\d+\)?)", name)
    return h.span(".numbered")[named(parts[1]), h.span[parts[2]]] if parts else named(name)


@lru_cache(maxsize=200)
def marks(filled: int, total: int, shape: str = "pip") -> Markup:
    """Dots or boxes, for the eye. The number is always said in words nearby."""
    return Markup(
        h.span(".marks", aria_hidden="true")[
            [h.span(class_=[shape, {"full": each < filled}]) for each in range(total)]
        ]
    )


def links(label: str, pages: Sequence[tuple[str, str]], here: str) -> h.Element:
    return h.nav(".pages", aria_label=label)[
        [h.a(href=f"#/{to}", aria_current=to == here and "page")[text] for text, to in pages]
    ]


def docked(*buttons: Node) -> h.Element:
    """A screen's main buttons, which stay under the thumb while the rest scrolls."""
    return h.div(".foot")[h.div(".dock.row")[buttons]]
