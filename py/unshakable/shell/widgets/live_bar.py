"""One row on every screen: whether the table is live, its latest news, and what it waits for."""

from functools import lru_cache
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.shell.actions import go
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import button, icon_button, named

if TYPE_CHECKING:
    from unshakable.table.live.prompts import Prompt

STATES = {
    "connecting": "Connecting…",
    "live": "Live",
    "slow": "Live, but waiting to send",
    "down": "Not live",
}


def live_bar(tab: Tab) -> Markup:
    live = tab.live
    # Nobody needs leading to the encounter that is in view.
    in_view = tab.route.screen == "fight" and (tab.route.subject or None)
    due = (e for e in live.prompts if not (e.opens and in_view in (None, e.opens)))
    return _bar(live.state, live.trouble or live.news, next(due, None))


@lru_cache(maxsize=8)
def _bar(state: str, news: str, prompt: "Prompt | None") -> Markup:
    if prompt is None:
        note = news if state != "down" else "Play on, and use Share. It will catch up."
        content: Node = h.p(".news.idle")[h.span[STATES[state]], h.small[named(note)]]
    else:
        from unshakable.table.live.membership import wave_away

        note = " · ".join(filter(None, (STATES[state], news)))
        content = [
            button(prompt.text, prompt.do or go("fight", prompt.opens), "news accent", note=note),
            prompt.set_up and icon_button("more", "Set it up", prompt.set_up),
            prompt.name and icon_button("close", "Skip", wave_away(prompt.name)),
        ]
    return Markup(
        h.div(".live-bar", data_state=state, role="group", aria_label="Live table")[content]
    )
