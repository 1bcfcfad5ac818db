"""A call for a roll on the GM's phone, with the replies that have been taken in."""

import htpy as h
from htpy import Node

from unshakable.core.call import Call
from unshakable.core.kinds import CALL
from unshakable.core.roll import AFTER_A_VOID, Roll
from unshakable.core.words import listed
from unshakable.shell.actions import go, show
from unshakable.shell.screens import party
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button, card, docked, empty, hint, named
from unshakable.shell.widgets.sending import not_live
from unshakable.table import calls, sent


def screen(tab: Tab) -> Node:
    call = tab.session.find(CALL, tab.route.subject)
    if not call or call.heard:
        return empty("That call is no longer here", "", button("Go to the party", go("table")))
    replies = [_reply(tab, call, each) for each in call.replies.values()]
    campaign = tab.session.campaign_of(call)
    skipped = listed(campaign.name_of(each) for each in call.skipped if campaign.has(each))
    late = sent.yet_to_answer(tab.session, call)
    content: Node = [
        h.div(".stack.narrow")[
            card(
                f"Roll {call.title}",
                call.secret and hint("Only you and the player see this."),
                call.opposing and _opposing(tab, call, call.opposing),
                replies
                or (
                    not skipped
                    and hint(
                        "No reply yet."
                        + (
                            ""
                            if tab.is_live(call.game)
                            else " Open or paste each one, and take it in."
                        )
                    )
                ),
                skipped and h.p["Skipped by ", named(skipped), "."],
                bool(late) and not call.closed and h.p["Yet to answer: ", named(listed(late)), "."],
                not call.closed and button("Close the call", calls.close_call(call.id, True)),
            )
        ],
        docked(_dock(tab, call)),
    ]
    if tab.device.is_wide and call.game == tab.character.game:
        return party.desk(tab, content)
    return [party.pages(tab, "", call.game), content]


def _dock(tab: Tab, call: Call) -> Node:
    if call.closed:
        return button("Open the call again", calls.close_call(call.id, False))
    again = button("Share again", do := sent.send_again(call.key))
    if tab.is_live(call.game):
        away = "" if call.only else not_live(tab)
        again = button("Share again", do, "accent" if away else "", note=away and f"For {away}")
        return [not tab.needs_no_links(call.game) and again, button("Done", go("table"), "primary")]
    return [again, button("Paste replies", show("paste", "replies"), "primary")]


def _opposing(tab: Tab, call: Call, roll: Roll) -> Node:
    verdict = h.p[h.b[named(roll.who)], f": {roll.verdict}"]
    return h.div(".entry.reply")[verdict, tab.screens_of(call.game).roll.dice(roll)]


def _reply(tab: Tab, call: Call, roll: Roll) -> Node:
    facts = (
        roll.what + (f" {roll.asked.nth} of {call.times}" if roll.asked and call.times > 1 else ""),
        roll.pool_line,
        roll.spent_line,
        roll.claimed,
        roll.origin(),
        AFTER_A_VOID if roll.after_void else "",
    )
    who = named(calls.name_in(tab.session, call, roll))
    departures = call.as_asked_of(call.by[roll.id]).departures(roll)
    # Between two players it is one outcome, and stands under the first.
    outcome = not call.is_resisted_by(call.by[roll.id]) and call.outcomes.get(roll.id)
    mood = not (departures or call.against) and roll.verdict.mood
    if call.is_replaced(roll) or roll.id in call.void:
        why = " Rolled again." if call.is_replaced(roll) else " Voided."
        return h.div(".entry.reply")[h.p[h.s[who, f": {roll.verdict}"], why]]
    return h.div(".entry.reply")[
        h.p[h.b[who], ": ", h.b(class_=mood)[str(roll.verdict)]],
        outcome and outcome.text and h.p[h.b[named(outcome.text), "."]],
        roll.aftermath and h.p[named(roll.aftermath)],
        [h.p(".warning")[each] for each in departures],
        tab.screens_of(call.game).roll.dice(roll),
        hint(" · ".join(filter(None, facts))),
    ]
