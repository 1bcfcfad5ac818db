"""An opened link. Nothing is stored until the player acts on it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from importlib import import_module
from typing import Any, TypeVar

import htpy as h
from htpy import Node

from unshakable.app.games import Game, part
from unshakable.app.links import Opened, open_link
from unshakable.app.record import AnyRecord, Record
from unshakable.app.saves import character_model
from unshakable.core.errors import Malformed
from unshakable.core.refusal import Refused
from unshakable.ui.actions import Do, action, at_once, go, show
from unshakable.ui.parts import button, card, empty, hint
from unshakable.ui.result import verdict_line
from unshakable.ui.tab import Tab

T = TypeVar("T")
_open = lru_cache(maxsize=1)(open_link)


def opened(tab: Tab) -> Opened:
    return _open(tab.route.detail)


def held(tab: Tab, kind: type[T]) -> T:
    if tab.route.screen != "link" or not isinstance(thing := opened(tab).thing, kind):
        raise Refused("That link is no longer open.")
    return thing


def screen(tab: Tab) -> Node:
    try:
        link = opened(tab)
    except Malformed as error:
        ways_on = [
            button("Paste the whole message", show("paste")),
            button("Go to the dice", go("roll")),
        ]
        return h.div(role="alert")[empty("This link cannot be opened", str(error), ways_on)]
    if isinstance(link.thing, Record):
        content = import_module("unshakable.ui.importing").from_link(tab, link.thing)
    else:
        content = part("ui", link.game, "opened").view(tab, link.thing)
    return h.div(".stack.narrow")[_correction(link), content, _for_my_app(tab)]


def plain_card(tab: Tab, *content: Node) -> Node:
    """For a link with no dice of its own."""
    summary = opened(tab).summary
    return h.section(".card.result", data_testid="result", aria_label="The link")[
        h.p(".caption")[summary.what], verdict_line(summary.verdict, "", ""), content
    ]


def actors(tab: Tab, game: Game, guest: bool = True) -> Sequence[AnyRecord]:
    """Who here could act on a link: the one playing first, or with no character a guest."""
    session = tab.session
    playing = sorted(session.playing(game), key=lambda each: each.id != session.record.id)
    return playing or [each for each in [session.saves.character(game)] if each and guest]


def as_each(
    tab: Tab,
    game: Game,
    verb: str,
    do: Callable[[str], Do],
    check: Callable[[Any], Refused | None],
    note: Callable[[Any], str] = lambda _: "",
) -> Node:
    """One button for each character who could act."""
    who = actors(tab, game)
    return [
        button(
            verb if len(who) == 1 else f"{verb} as {each.name}",
            do(each.id),
            "" if place else "primary",
            refusal=(refusal := check(each)),
            note="" if refusal else note(each),
        )
        for place, each in enumerate(who)
    ]


def set_up_and_go(tab: Tab, record: AnyRecord) -> None:
    tab.session.keep(record)
    tab.session.switch(record.id)
    tab.go("roll")


@action
def take_call(tab: Tab, character_id: str) -> None:
    game = opened(tab).game
    character = tab.session.character(character_model(game), character_id)
    call = held(tab, part("app", game, "setup").Call)
    set_up_and_go(tab, part("app", game, "exchange").called(character, call))


@at_once
def copy_link(tab: Tab) -> None:
    tab.device.copy(f"{tab.device.address}{tab.route.fragment}")


def _correction(link: Opened) -> Node:
    if link.claimed == link.summary:
        return None
    wrong = [said for said, real in zip(link.claimed, link.summary, strict=True) if said != real]
    text = f"Corrected. The link said “{' · '.join(wrong)[:200]}”, but the rules say this."
    return h.div(".notice.grave", role="alert")[h.p[text]]


def _for_my_app(tab: Tab) -> Node:
    """Chat apps open links in a browser that cannot see the installed app's characters."""
    if tab.device.installed or (tab.session.playing() and not tab.device.ios):
        return None
    text = "Copy this link, open your app, and choose Paste a link from its menu."
    return card(
        "Are your characters in the installed app?",
        hint(text),
        button("Copy for my app", copy_link()),
    )
