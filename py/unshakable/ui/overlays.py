"""What lies over a screen: a dialog, a question, a toast."""

import htpy as h
from htpy import Node

from unshakable.app.games import part
from unshakable.games.scarterra.rules import ONE_A_TURN
from unshakable.ui.actions import Do, close, dismiss, explain
from unshakable.ui.parts import Dialog, button, hint, icon
from unshakable.ui.tab import Question, Tab
from unshakable.ui.why import RULES


def dialog(content: Dialog, leave: Do | None = None) -> Node:
    leave = leave or close()
    return h.div(".overlay")[
        h.div(".backdrop", data_do=leave),
        h.div(
            ".dialog",
            role="dialog",
            aria_modal="true",
            aria_labelledby="dialog-title",
            tabindex="-1",
            data_leave=leave,
        )[
            h.div(".heading")[
                h.h1(id="dialog-title")[content.title],
                button(icon("close"), leave, "quiet", name="Close"),
            ],
            h.div(".stack.scrolls", tabindex="0")[content.body],
            content.footer and h.div(".row.footer")[content.footer],
        ],
    ]


def question(asked: Question) -> Node:
    selected = (
        asked.selected
        and h.textarea(readonly=True, rows=8, data_selected=True, aria_label="Text to copy")[
            asked.selected
        ]
    )
    answers = [button(label, do, "accent") for label, do in asked.answers]
    return dialog(
        Dialog(asked.title, [asked.text and hint(asked.text), selected, answers]), dismiss()
    )


def toast(tab: Tab) -> Node:
    if not (said := tab.toast):
        return None
    # A new id starts the fading afresh.
    box = h.aside(
        id=f"toast-{tab.taps}", class_=["toast", {"stays": said.stays}], aria_label="Message"
    )
    if not said.stays:
        return h.div(".perch")[box[h.p[said.text]]]
    rule = RULES.get(said.rule)
    if rule and said.explained:
        tab.announcement = rule.text
    next_turn = said.rule == ONE_A_TURN and part("ui", "scarterra", "strip").next_turn()
    return box[
        h.p[h.b[said.text] if said.explained else said.text],
        rule and said.explained and h.p[rule.text],
        h.div(".row")[
            next_turn and button("Next turn", next_turn, "primary"),
            rule and not said.explained and button("Why?", explain(said.text, said.rule, True)),
            button("OK", dismiss()),
        ],
    ]
