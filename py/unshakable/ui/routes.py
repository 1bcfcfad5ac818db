"""Which function draws each screen and dialog. A module is imported when it is first opened."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from htpy import Node

from unshakable.app.record import AnyRecord
from unshakable.core.refusal import Refused
from unshakable.ui.parts import Dialog
from unshakable.ui.tab import Tab


class Screen(NamedTuple):
    """`view` is `module:function`, where `*` stands for the game being played."""

    title: str
    tab: str
    view: str


SCREENS = {
    "roll": Screen("Roll the dice", "roll", "*.roll:screen"),
    "sheet": Screen("Traits", "sheet", "*.traits:screen"),
    "edit": Screen("Edit traits", "sheet", "*.edit:screen"),
    "wounds": Screen("Wounds", "sheet", "*.wounds:screen"),
    "details": Screen("Details", "sheet", "*.details:screen"),
    "table": Screen("The party", "table", "party:screen"),
    "fight": Screen("The fight", "table", "reign.fight:screen"),
    "log": Screen("Journal", "log", "log:screen"),
    "link": Screen("A shared link", "", "opened:screen"),
}
DIALOGS = {
    "menu": "menu:dialog",
    "options": "menu:options",
    "about": "menu:about",
    "rules": "why:dialog",
    "characters": "characters:dialog",
    "new": "characters:new",
    "paste": "importing:paste",
    "import": "importing:dialog",
    "move": "moving:dialog",
    "unreadable": "unreadable:dialog",
    "trim": "trimming:dialog",
    "witness": "witness:dialog",
    "more": "*.more:dialog",
    "odds": "*.odds:dialog",
    "dice": "*.roll:real_dice",
    "will": "*.will:dialog",
    "contest": "*.contest:dialog",
    "passions": "reign.passions:dialog",
    "location": "reign.wounds:dialog",
    "weapon": "reign.weapons:dialog",
    "join": "reign.joining:dialog",
    "fighter": "reign.fighter:dialog",
    "throw": "reign.fight_dice:real_dice",
    "spoil": "reign.fight_dice:spoil_dialog",
    "call-reign": "reign.call:dialog",
    "call-scarterra": "scarterra.call:dialog",
    "occasion": "scarterra.group:dialog",
}


def screen_view(name: str, record: AnyRecord) -> Callable[[Tab], Node]:
    screen = SCREENS[name]
    path = "sheet:no_character" if screen.tab == "sheet" and record.is_guest else screen.view
    view: Callable[[Tab], Node] = _load(path, record)
    return view


def dialog_view(name: str, record: AnyRecord) -> Callable[[Tab], Dialog]:
    if name not in DIALOGS:
        raise Refused("There is no such dialog.")
    view: Callable[[Tab], Dialog] = _load(DIALOGS[name], record)
    return view


def _load(path: str, record: AnyRecord) -> Any:
    module, function = path.replace("*", record.game).split(":")
    return getattr(import_module(f"unshakable.ui.{module}"), function)
