"""The one place that names the games. Each is loaded when it is first needed."""

from functools import cache
from types import MappingProxyType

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
    from unshakable.games.scarterra.game import Scarterra

    return Scarterra()


@cache
def _screens(game: str) -> GameScreens:
    if game == "reign":
        from unshakable.games.reign.screens.index import ReignScreens

        return ReignScreens()
    from unshakable.games.scarterra.screens.index import ScarterraScreens

    return ScarterraScreens()


GAMES = Registry()
