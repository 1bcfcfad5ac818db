"""The card that shows a roll, in either game."""

from collections.abc import Callable, Sequence

import htpy as h
from htpy import Node

from unshakable.core.roll import AFTER_A_VOID, APP, Roll, Verdict
from unshakable.core.telling import Sentence
from unshakable.core.words import sentence
from unshakable.shell.actions import action, ask, show
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button, hint, icon_button, named, row
from unshakable.storage.steps import Do
from unshakable.table.rolls import share_roll


def result_card(roll: Roll | None, caption: Node, *content: Node) -> h.Element:
    shown = f"{roll.id}.{len(roll.throws)}" if roll else None
    return h.section(".stage", data_testid="result", data_roll=shown, aria_label="Result")[
        h.p(".caption")[caption], content
    ]


def own_card(roll: Roll, dice: Node, buttons: Node, is_live: bool, is_told: bool) -> h.Element:
    """A roll's number and origin are shown only if there is something to explain. One that
    `is_told` has reached everyone already.
    """
    facts = [roll.origin("this phone")] if any(source != APP for source in roll.sources) else []
    if roll.waiting_for or any(s.witness for s in roll.sources):
        facts.append(f"id {roll.id}")
    if roll.after_void:
        facts.append("the roll before it was voided")
    caption = [named(roll.what), facts and h.small[" · ".join(facts)]]
    is_reply = roll.asked and roll.asked.nth == roll.asked.times
    is_awaited = roll.waiting_for or is_reply
    share = button("Share", share_roll(roll.id), "accent" if is_awaited and not is_live else "")
    if roll.waiting_for:
        return result_card(
            roll,
            caption,
            verdict_line(Verdict(f"Waiting for {roll.waiting_for}")),
            hint(". ".join(filter(None, (roll.pool_line, roll.spent_line)))),
            hint("Open their reply, or paste it under Menu, to take the dice."),
            row(button("Cancel", cancel(roll.id)), share),
        )
    return result_card(
        roll,
        caption,
        h.div(".throw")[
            verdict_line(roll.verdict),
            dice,
            roll.spent_line and h.p(".spent")[roll.spent_line],
            _for_the_call(roll),
        ],
        h.div(".row.follow")[
            buttons,
            icon_button("quill", "Narrate", show("narration", roll.id)),
            not is_told and share,
        ],
    )


def linked_card(roll: Roll, dice: Node, phone: str = "the player's phone") -> h.Element:
    """From another phone, so it says all that is known of where it came from."""
    facts = [f"No. {roll.number}", f"id {roll.id}", roll.origin(phone)]
    facts.append(AFTER_A_VOID if roll.after_void else "")
    who = h.b[named(roll.who or "Someone")]
    waiting = Verdict(f"Waiting for {roll.waiting_for} to throw")
    return result_card(
        roll,
        [who, " · ", named(roll.what), h.small[" · ".join(filter(None, facts))]],
        verdict_line(waiting if roll.waiting_for else roll.verdict),
        bool(roll.throws) and dice,
        hint(". ".join(filter(None, (roll.pool_line, roll.spent_line)))),
        roll.claimed and h.p(".spent")[named(sentence(roll.claimed))],
        _for_the_call(roll),
    )


def _for_the_call(roll: Roll) -> Node:
    """The caption has named the roll already."""
    if not roll.asked:
        return None
    rest = roll.asked.text.removeprefix(roll.what)
    return hint("For the call", named(f": {rest}" if rest == roll.asked.text else rest or "."))


def story_list(lines: Sequence[Sentence], tool: Callable[[Sentence], Node] | None = None) -> Node:
    items = [
        h.li(class_=line.weight)[
            h.span[line.text, line.detail and h.small[line.detail]], tool and tool(line)
        ]
        for line in lines
    ]
    return h.ol(".story")[items] if items else None


def verdict_line(verdict: Verdict) -> h.Element:
    headline, gloss, mood, _ = verdict
    size = "long" if len(headline) > 14 else "wordy" if len(headline) > 7 else ""
    return h.p(class_=["verdict", mood, size])[h.span[headline], gloss and [" ", h.small[gloss]]]


# These load encounters and links, which a start should not wait for.
@action
def cancel(tab: Tab, roll_id: str) -> Do:
    from unshakable.table import witnesses

    text = "It is void for good, and your next roll will say so. Any point spent on it comes back."
    return ask("Cancel the roll?", text, [("Cancel the roll", witnesses.cancel(roll_id))])


@action
def oppose(tab: Tab, roll_id: str) -> Do:
    from unshakable.table import contests

    return contests.oppose(roll_id)
