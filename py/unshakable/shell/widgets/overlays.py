"""What comes and goes on a screen: a dialog, a question, a toast."""

from collections.abc import Callable

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.shell.actions import close, dismiss, explain
from unshakable.shell.game import Dialog, Rule
from unshakable.shell.tab import Question, Tab
from unshakable.shell.widgets.parts import button, hint, icon_button

Overlay = Callable[[Node, Node], Node]
"""A dialog, given a point's card and a toast. Nothing outside a modal dialog can be tapped."""


def dialog(content: Dialog) -> Overlay:
    way_out = content.leave or close()
    return lambda card, toast: h.dialog(
        id="dialog", aria_labelledby="dialog-title", tabindex="-1", data_leave=way_out
    )[
        h.div(".dialog")[
            h.div(".heading")[
                h.h1(id="dialog-title")[content.title],
                icon_button("close", "Close", way_out),
                toast,
            ],
            h.div(".stack.scrolls", tabindex="0")[content.body],
            content.footer and h.div(".row.footer")[content.footer],
        ],
        card,
    ]


def question(asked: Question) -> Overlay:
    box = h.textarea(readonly=True, rows=8, data_selected=True, aria_label="Text to copy")
    answers = [button(label, do, "accent") for label, do in asked.answers]
    body = [asked.text and hint(asked.text), asked.selected and box[asked.selected], answers]
    return dialog(Dialog(asked.title, body, leave=dismiss()))


def toast(tab: Tab) -> Node:
    if not (said := tab.toast):
        return None
    is_on_the_card = tab.moment and not said.stays
    if is_on_the_card and not said.offers:
        return None
    # A new id starts the fading afresh.
    kinds = {"stays": said.stays, "offers": bool(said.offers)}
    box = h.aside(
        id=f"toast-{tab.taps}",
        class_=["toast", kinds],
        aria_label="Message",
        data_do=not said.stays and dismiss(),
    )
    way_out = tab.screens.way_out(tab, said.rule, said.refused) if said.rule else None
    offers = [button(label, do, "accent") for label, do in (*said.offers, *filter(None, [way_out]))]
    if not said.stays:
        return box[not is_on_the_card and h.p[said.text], offers and h.div(".row")[offers]]
    rule = _rule(tab, said.rule)
    if rule and said.explained:
        tab.announcement = rule.text
    return box[
        h.p[h.b[said.text] if said.explained else said.text],
        rule and said.explained and h.p[rule.text],
        h.div(".row")[
            offers,
            rule
            and not said.explained
            and button("Why?", explain(said.text, said.rule, True, said.refused)),
            button("OK", dismiss()),
        ],
    ]


def at_the_foot(toast: Node, screen: Node) -> Node:
    """It takes a row above the screen's docked buttons, if it has any, and so covers none."""
    if not toast:
        return screen
    above, foot, below = Markup(h.fragment[screen]).partition(Markup('<div class="foot">'))
    return [above, foot, toast, below] if foot else [above, h.div(".foot")[toast]]


def _rule(tab: Tab, name: str) -> Rule | None:
    from unshakable.shell.screens.rule_notes import RULES

    games = sorted(tab.session.games.titles, key=lambda game: game != tab.character.game)
    found = (tab.screens_of(game).rule_notes.RULES.get(name) for game in games if name)
    return RULES.get(name) or next(filter(None, found), None)
