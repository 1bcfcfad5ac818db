"""Which function draws each screen and dialog. A module is imported when it is first opened."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node

from unshakable.core.kinds import ENCOUNTER
from unshakable.core.refusal import Refused
from unshakable.shell.game import Dialog, DialogName, ScreenName
from unshakable.shell.tab import GameScreens, Tab


class Screen(NamedTuple):
    title: str
    tab: str


SCREENS: dict[ScreenName, Screen] = {
    "roll": Screen("Roll the dice", "roll"),
    "sheet": Screen("Traits", "sheet"),
    "edit": Screen("Edit traits", "sheet"),
    "will": Screen("Will", "sheet"),
    "wounds": Screen("Wounds", "sheet"),
    "details": Screen("Details", "sheet"),
    "table": Screen("Party", "table"),
    "fight": Screen("The fight", "table"),
    "opponents": Screen("Opponents", "table"),
    "call": Screen("A call for a roll", "table"),
    "log": Screen("Log", "log"),
    "link": Screen("A shared link", ""),
}


def page(tab: Tab, name: ScreenName) -> Callable[[Tab], Node]:
    match name:
        case "roll":
            from unshakable.shell.screens.roll import screen
        case "table":
            from unshakable.shell.screens.table import screen
        case "fight":
            from unshakable.shell.screens.fight import screen
        case "opponents":
            from unshakable.shell.screens.opponents import screen
        case "call":
            from unshakable.shell.screens.call import screen
        case "log":
            from unshakable.shell.screens.log import screen
        case "will":
            from unshakable.shell.screens.will import screen
        case "link":
            from unshakable.shell.screens.link import screen
        case _:
            from unshakable.shell.screens.sheet import no_character

            return no_character if tab.character.is_guest else tab.screens.page(name)
    return screen


def dialog(tab: Tab, name: DialogName) -> Callable[[Tab], Dialog]:
    match name:
        case "menu":
            from unshakable.shell.screens.menu import menu as found
        case "options":
            from unshakable.shell.screens.menu import options as found
        case "about":
            from unshakable.shell.screens.menu import about as found
        case "rules":
            from unshakable.shell.screens.menu import rules as found
        case "storage":
            from unshakable.shell.screens.storage import storage as found
        case "unreadable":
            from unshakable.shell.screens.storage import unreadable as found
        case "characters":
            from unshakable.shell.screens.characters import characters as found
        case "campaign":
            from unshakable.shell.screens.characters import campaign as found
        case "anew":
            from unshakable.shell.screens.live import new_invitation as found
        case "code":
            from unshakable.shell.screens.live import code as found
        case "new":
            from unshakable.shell.screens.new_character import new as found
        case "opponent":
            from unshakable.shell.screens.new_character import opponent as found
        case "join":
            from unshakable.shell.screens.fighters import add_fighters as found
        case "paste":
            from unshakable.shell.screens.imports import paste as found
        case "import":
            from unshakable.shell.screens.imports import restoration as found
        case "move":
            from unshakable.shell.screens.install import move as found
        case "witness":
            from unshakable.shell.screens.witness import witness as found
        case "seat":
            from unshakable.shell.screens.seat import seat as found
        case "blow":
            from unshakable.shell.screens.blows import new_blow as found
        case "narration":
            from unshakable.shell.screens.narration import narration as found
        case "scan":
            from unshakable.shell.screens.live import scan as found
        case "member":
            from unshakable.shell.screens.member import member as found
        case "tag":
            from unshakable.shell.screens.tags import tag as found
        case "entry":
            from unshakable.shell.screens.log import entry as found
        case "note":
            from unshakable.shell.screens.log import note as found
        case "modifier":
            from unshakable.shell.screens.details import modifier as found
        case "weapon":
            from unshakable.shell.screens.details import weapon as found
        case "counter":
            from unshakable.shell.screens.details import counter_dialog as found
        case _:
            if not (drawn := _screens_in_view(tab).dialog(name)):
                raise Refused("There is no such dialog.")
            return drawn
    return found


def _screens_in_view(tab: Tab) -> GameScreens:
    """An encounter may be of the other game."""
    shown = tab.route.screen == "fight" and tab.session.find(ENCOUNTER, tab.route.subject)
    return tab.screens_of((shown or tab.character).game)
