"""The one place that names the games. Each is loaded when it is first needed."""

from functools import cache
from types import MappingProxyType

from unshakable.core.errors import Malformed
from unshakable.core.game import Game
from unshakable.shell.tab import GameScreens


class Registry:
    titles = MappingProxyType({"reign": "REIGN", "scarterra": "Scarterra"})
    # These numbers are in every link.
    codes = MappingProxyType({"reign": 1, "scarterra": 2})

    def load(self, game: str) -> Game:
        return _game(game)

    def screens(self, game: str) -> GameScreens:
        return _screens(game)


@cache
def _game(game: str) -> Game:
    if game == "reign":
        from unshakable.games.reign.game import Reign

        return Reign()
    if game == "scarterra":
        from unshakable.games.scarterra.game import Scarterra

        return Scarterra()
    raise Malformed("That is of a game that this app does not know.")


@cache
def _screens(game: str) -> GameScreens:
    if game == "reign":
        from unshakable.games.reign.screens.index import ReignScreens

        return ReignScreens()
    if game == "scarterra":
        from unshakable.games.scarterra.screens.index import ScarterraScreens

        return ScarterraScreens()
    raise Malformed("That is of a game that this app does not know.")


GAMES = Registry()
