"""On every screen: whether the table is live, its latest news, and what it waits for."""

import zlib
from functools import lru_cache
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.core.kinds import LIVE
from unshakable.core.words import clip
from unshakable.shell.actions import action, go
from unshakable.shell.tab import Tab
from unshakable.shell.widgets.parts import PIP, button, icon_button
from unshakable.storage.steps import Do

if TYPE_CHECKING:
    from unshakable.table.live.prompts import Prompt

STATES = {
    "connecting": "Connecting…",
    "live": "Live",
    "slow": "Live, but waiting to send",
    "down": "Not live",
}


SHUT_OUT = "Ask the GM for the new invitation."


def live_bar(tab: Tab) -> Markup | None:
    live = tab.live
    if not tab.is_at_a_table:
        table = tab.session.find(LIVE, tab.session.campaign.id)
        return _shut_out() if table and table.is_shut_out else None
    # Nobody needs leading to the encounter that is in view.
    in_view = tab.route.screen == "fight" and (tab.route.subject or None)
    due = (e for e in live.prompts if not (e.opens and in_view in (None, e.opens)))
    # A link has its own ways to join, which may be to another table.
    prompt = next((e for e in due if tab.route.screen != "link" or not (e.why or e.shows)), None)
    if prompt and prompt.beneath and in_view in (None, prompt.beneath.opens):
        prompt = prompt._replace(beneath=None)
    return _bar(live.state, live.trouble or live.news, bool(live.trouble), prompt)


def way_to(prompt: "Prompt") -> Do:
    return prompt.do or (go("link", prompt.shows) if prompt.shows else go("fight", prompt.opens))


def _shut_out() -> Markup:
    from unshakable.table.live.membership import accept_being_shut_out

    news = h.p(".news.idle")[h.span["No longer at the table"], h.small[SHUT_OUT]]
    return _framed("down", [news, icon_button("close", "Dismiss", accept_being_shut_out())])


def _framed(state: str, content: Node) -> Markup:
    return Markup(
        h.div(".live-bar", data_state=state, role="group", aria_label="Live table")[content]
    )


@lru_cache(maxsize=8)
def _bar(state: str, news: str, is_trouble: bool, prompt: "Prompt | None") -> Markup:
    if prompt is None:
        note = news if state != "down" else "Play on, and use Share. It will catch up."
        # News fades as it grows old, and a new id starts that afresh.
        fades = note == news and not is_trouble and f"news-{zlib.crc32(news.encode())}"
        content: Node = h.p(class_=["news idle", {"lengthy": len(note) > 50}])[
            h.span[STATES[state]], h.small(id=fades, dir="auto")[note]
        ]
    else:
        note = prompt.why or " · ".join(
            filter(None, (prompt.pool, STATES[state], news * is_trouble))
        )
        content = [
            button(prompt.text, way_to(prompt), "news accent", note=note),
            prompt.skip and icon_button("close", "Skip", prompt.skip),
            prompt.set_up and _other_ways(prompt.set_up, prompt.spend),
            prompt.beneath
            and h.div(".ways")[
                button(clip(prompt.beneath.text, 80), way_to(prompt.beneath), "accent")
            ],
        ]
    return _framed(state, content)


def _other_ways(set_up: Do, spend: tuple[str, Do] | None) -> Node:
    return h.div(".ways")[
        spend and button(PIP + f"Roll with {spend[0]}", spend[1], "spend throws"),
        button("Real dice", _on_the_roll_screen(set_up, True), name="Real dice for the call"),
        button("Set it up", _on_the_roll_screen(set_up, False)),
    ]


@action
def _on_the_roll_screen(tab: Tab, set_up: Do, for_real_dice: bool) -> Do:
    tab.go("roll")
    if for_real_dice:
        tab.open("dice")
    return set_up
