"""The whole page: who is playing, the screen, the tabs, and whatever lies over them."""

import traceback
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.app.games import TITLES, Game, part
from unshakable.app.undo import last_step
from unshakable.app.undo import undo as undo_last
from unshakable.core.refusal import Refused, why_not
from unshakable.ui import notices, overlays
from unshakable.ui.actions import action, show
from unshakable.ui.events import mishap
from unshakable.ui.parts import button, choice, empty, icon, named, unseen
from unshakable.ui.routes import SCREENS, dialog_view, screen_view
from unshakable.ui.tab import Route, Tab

TABS = {"roll": "Roll", "sheet": "Sheet", "table": "Table", "log": "Log"}


def page(tab: Tab) -> tuple[str, str]:
    """The page, and the part of it that lies under any dialog."""
    over = _dialog(tab)
    try:
        under = frame(tab, tab.route)
    except Exception as error:
        traceback.print_exc()
        under = _fallen(error)
    toast = overlays.toast(tab)
    whole = h.fragment[
        h.div(".frame", inert=bool(over))[under, not over and toast], over, over and toast
    ]
    return str(whole), under


def first_screen(tab: Tab, under: str | None = None) -> str:
    """The Roll screen, for the loader to show on the next visit while Python starts."""
    session = tab.session
    if session.store.trouble or not session.store.keys("character:"):
        return ""
    try:
        return str(h.div(".frame")[Markup(under) if under else frame(tab, Route())])
    except Exception:
        traceback.print_exc()
        return ""


def frame(tab: Tab, route: Route) -> Markup:
    record = tab.session.record
    screen = route.screen if route.screen in SCREENS else "roll"
    under = SCREENS[screen].tab
    personal = under in ("roll", "sheet", "log")
    strip: Node = None
    if personal and record.status == "moved":
        content: Node = notices.moved(record)
    else:
        content = screen_view(screen, record)(tab)
        if personal:
            strip = (
                _guest_strip(record.game)
                if record.is_guest
                else part("ui", record.game, "strip").strip(tab)
            )
    undoable = why_not(last_step, tab.session, under == "table")
    return Markup(
        h.fragment[
            h.header[
                _top(record.name, record.game, undoable and undoable.reason),
                strip,
                notices.notices(tab),
            ],
            h.main(id=f"screen-{screen}", tabindex="-1")[
                h.h1(".unseen")[SCREENS[screen].title], content
            ],
            _tabs(under, sum(bool(each.waiting_for) for each in record.sent)),
        ]
    )


@action
def undo(tab: Tab) -> None:
    screen = SCREENS.get(tab.route.screen)
    step = undo_last(tab.session, anyone=bool(screen and screen.tab == "table"))
    tab.say(f"Undone: {step.label}." + " The roll is void." * bool(step.rolls))


@action
def play_without_character(tab: Tab, game: str) -> None:
    tab.session.switch(game)
    tab.done()


def _dialog(tab: Tab) -> Node:
    if tab.question:
        return overlays.question(tab.question)
    if not tab.route.dialog:
        return None
    try:
        return overlays.dialog(dialog_view(tab.route.dialog, tab.session.record)(tab))
    except Refused:
        # What it was about is gone, or the address was typed.
        pass
    except Exception as error:
        traceback.print_exc()
        tab.say(mishap(error), stays=True)
    tab.go(tab.route.screen)
    return None


@lru_cache(maxsize=8)
def _top(name: str, game: Game, nothing_to_undo: str | None) -> Markup:
    who = Markup(h.fragment[named(name or "No character"), h.small[TITLES[game]]])
    refusal = Refused(nothing_to_undo) if nothing_to_undo else None
    return Markup(
        h.div(".top")[
            button(who, show("characters"), "who"),
            button("Undo", undo(), "quiet", refusal=refusal),
            button(icon("menu"), show("menu"), "quiet", name="Menu"),
        ]
    )


@lru_cache(maxsize=2)
def _guest_strip(current: str) -> Markup:
    games = [
        (title, play_without_character(game), game == current) for game, title in TITLES.items()
    ]
    return Markup(
        h.div(".strip")[choice("Game", games), button("New character", show("new"), "accent")]
    )


@lru_cache(maxsize=16)
def _tabs(here: str, waiting: int) -> Markup:
    badge = waiting > 0 and h.b(".badge")[waiting, unseen("waiting")]
    return Markup(
        h.nav(".tabs", aria_label="Screens")[
            [
                h.a(href=f"#/{to}", aria_current=to == here and "page")[
                    icon(to), text, to == "log" and badge
                ]
                for to, text in TABS.items()
            ]
        ]
    )


def _fallen(error: Exception) -> Markup:
    ways_on = [
        button("Undo", undo()),
        button("Switch character", show("characters")),
        button("Menu", show("menu")),
    ]
    content = empty("This screen cannot be shown", mishap(error), ways_on)
    return Markup(h.fragment[h.main[h.h1(".unseen")["Error"], content], _tabs("", 0)])
