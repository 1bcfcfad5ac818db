"""The whole page: who is playing, the screen, the tabs, and whatever lies over them."""

import traceback
import zlib
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from unshakable.core.character import Character
from unshakable.core.frozen import as_json
from unshakable.core.kinds import CHARACTER, ENCOUNTER, LIVE, TABLES_WITH_A_NOTICE
from unshakable.core.refusal import Refused
from unshakable.shell import routes
from unshakable.shell.actions import finish, show
from unshakable.shell.events import mishap
from unshakable.shell.game import OwnDialog, ScreenName
from unshakable.shell.tab import Route, Tab
from unshakable.shell.widgets import notices, overlays
from unshakable.shell.widgets.live_bar import live_bar
from unshakable.shell.widgets.moment import passing
from unshakable.shell.widgets.parts import (
    button,
    choice,
    empty,
    icon,
    icon_button,
    numbered,
    unseen,
)
from unshakable.shell.widgets.undo import undo_button
from unshakable.table import campaigns

_PERSONAL = ("roll", "sheet", "log")
_UNSEEN_BY_A_TAP: dict[str, object] = {
    "evening": 0,
    "rolled_before": 0,
    "showing": None,
    "contest": None,
    "taken": (),
    "recent": (),
    "rolls": {},
    "accounts": {},
}


def page(tab: Tab) -> str:
    if tab.route.screen == "link" and not tab.session.store.keys(""):
        tab.session.begin_with(game_in_view(tab))
    over = _dialog(tab)
    card, toast = passing(tab), overlays.toast(tab)
    try:
        under = frame(tab) if over else frame(tab, card, toast)
    except Exception as error:
        traceback.print_exc()
        under = _fallen(tab, error, not over and toast)
    return _whole(tab, under, over and over(card, toast))


def first_screen(tab: Tab) -> str:
    """The Roll screen, for the loader to show on the next visit while Python starts."""
    session = tab.session
    if session.store.trouble or not session.store.keys(CHARACTER.key()):
        return ""
    try:
        fresh = Tab(session, tab.screens_of, tab.device)
        fresh.controls = tab.controls
        return _whole(fresh, frame(fresh), None)
    except Exception:
        traceback.print_exc()
        return ""


def frame(tab: Tab, card: Node = None, toast: Node = None) -> Markup:
    character, route = tab.character, tab.route
    screen: ScreenName = next((each for each in routes.SCREENS if each == route.screen), "roll")
    title, under = routes.SCREENS[screen]
    if under == "table":
        tab.table_page = _table_page(tab)
    strip: Node = None
    if under in _PERSONAL and character.status == "moved":
        content: Node = notices.moved(character)
    else:
        content = routes.page(tab, screen)(tab)
        if character.is_guest:
            is_offered = not tab.is_the_gm and (
                under in _PERSONAL or screen in ("table", "opponents")
            )
            strip = is_offered and _guest_strip(
                character.game, tuple(tab.session.games.titles.items())
            )
        elif under in _PERSONAL:
            strip = tab.screens.roll.strip(tab)
    if screen != "roll":
        content = overlays.at_the_foot(toast, content)
    elif tab.toast and tab.toast.stays:
        content = [toast, content]
    else:
        # The Roll screen has no row to spare, so a passing word lies over the dice.
        card = [card, toast]
    who = _who(tab.title, _subtitle(tab, character))
    waiting = len(character.with_a_witness)
    return Markup(
        h.fragment[
            h.header[
                h.div(".top")[who, undo_button(tab), icon_button("menu", "Menu", show("menu"))],
                strip,
                live_bar(tab),
                notices.notices(tab),
                h.div(".hanging")[card],
            ],
            h.main(id=f"screen-{screen}", tabindex="-1")[h.h1(".unseen")[title], content],
            _tabs(under, "table" if under == "table" else tab.table_page, waiting),
        ]
    )


def game_in_view(tab: Tab) -> str:
    if tab.route.screen != "link":
        return tab.character.game
    from unshakable.shell.screens.link import game_linked

    return game_linked(tab) or tab.character.game


def _table_page(tab: Tab) -> str:
    """Where the Table tab will lead back to. A contest is left behind once it is decided."""
    copy = tab.session.find(ENCOUNTER, tab.route.subject) if tab.route.subject else None
    if copy and not copy.encounter.fight and (copy.put_away or not copy.encounter.awaited):
        return "table"
    return Route(*tab.route[:2]).fragment.removeprefix("#/")


def _whole(tab: Tab, under: Node, over: Node) -> str:
    """`data-who` lets an early tap tell whether the kept screen is still true."""
    character = tab.character
    state = as_json(character.but(**_UNSEEN_BY_A_TAP))
    points = tab.moment.points if tab.moment else 0
    moment = points and ("gained" if points > 0 else "spent")
    who = zlib.crc32(state.encode())
    # The page fetches the live table's code only when this tells it to.
    is_live = tab.is_at_a_table or tab.session.store.mentioning(
        LIVE.key(), TABLES_WITH_A_NOTICE.clue
    )
    return str(
        h.div(
            ".app",
            data_game=game_in_view(tab),
            data_who=who,
            data_moment=moment or None,
            data_at_a_table=bool(is_live),
        )[h.div(".frame")[under], over]
    )


def _dialog(tab: Tab) -> overlays.Overlay | None:
    if tab.question:
        return overlays.question(tab.question)
    if not tab.route.dialog:
        return None
    try:
        return overlays.dialog(routes.dialog(tab, OwnDialog(tab.route.dialog))(tab))
    except Refused:
        # What it was about is gone, or the address was typed.
        pass
    except Exception as error:
        traceback.print_exc()
        tab.say(mishap(error), stays=True)
    tab.close()
    return None


def _subtitle(tab: Tab, character: Character) -> str:
    opponent = "Opponent · " if character.role != "player" else ""
    return opponent + campaigns.title(tab.session, tab.session.campaign)


@lru_cache(maxsize=8)
def _who(name: str, subtitle: str) -> Markup:
    return button(Markup(h.fragment[numbered(name), h.small[subtitle]]), show("characters"), "who")


@lru_cache(maxsize=4)
def _guest_strip(current: str, games: tuple[tuple[str, str], ...]) -> Markup:
    options = [(title, finish(campaigns.dice_of(game)), game == current) for game, title in games]
    return Markup(
        h.div(".strip")[choice("Game", options), button("New character", show("new"), "accent")]
    )


@lru_cache(maxsize=16)
def _tabs(here: str, table_page: str, waiting: int) -> Markup:
    badge = waiting > 0 and h.b(".badge")[waiting, unseen("waiting")]
    tabs = {"roll": "roll", "sheet": "sheet", "table": table_page, "log": "log"}
    return Markup(
        h.nav(".tabs", aria_label="Screens")[
            [
                h.a(href=f"#/{to}", aria_current=name == here and "page")[
                    icon(name), name.title(), name == "log" and badge
                ]
                for name, to in tabs.items()
            ]
        ]
    )


def _fallen(tab: Tab, error: Exception, toast: Node) -> Markup:
    ways_on = [
        undo_button(tab),
        button("Switch character", show("characters")),
        button("Menu", show("menu")),
    ]
    content: Node = [toast, empty("This screen cannot be shown", mishap(error), ways_on)]
    return Markup(h.fragment[h.main[h.h1(".unseen")["Error"], content], _tabs("", "table", 0)])
