"""The only module that touches the browser. Its other half is static/page.js."""

import json
from collections.abc import Callable
from typing import Any

from js import page
from pyodide.ffi import create_proxy

from unshakable.games.registry import GAMES
from unshakable.shell import events, frame, unfinished
from unshakable.shell.tab import Tab
from unshakable.shell.warm_up import warm_up
from unshakable.storage.session import Session
from unshakable.storage.store import NotSaved


class LocalStorage:
    def get(self, key: str) -> str | None:
        value: str | None = page.storage.read(key)
        return value

    def put(self, key: str, value: str | None) -> None:
        if trouble := page.storage.write(key, value):
            raise NotSaved(trouble)

    def names(self) -> list[str]:
        names: list[str] | str = json.loads(page.storage.names())
        if isinstance(names, str):
            raise NotSaved(names)
        return names

    def search(self, start: str, text: str, unaccent: bool) -> list[str]:
        names: list[str] = json.loads(page.storage.search(start, text, unaccent))
        return names

    def size(self, start: str) -> int:
        return int(page.storage.size(start))


class Browser:
    def __init__(self) -> None:
        device = page.device
        self.address: str = device.address
        self.installed: bool = device.installed
        self.ios: bool = device.ios
        self.safari: bool = device.safari
        self.in_app: bool = device.inApp
        self.has_relays: bool = page.hasRelays

    @property
    def offline(self) -> str:
        return str(page.device.offline())

    @property
    def is_wide(self) -> bool:
        return bool(page.device.isWide())

    @property
    def is_awake(self) -> bool:
        return bool(page.device.isAwake())

    @property
    def seals(self) -> Any:
        return page.seals()

    def share(self, text: str) -> None:
        page.device.share(text)

    def copy(self, text: str) -> None:
        page.device.copy(text)

    def save_file(self, name: str, text: str) -> None:
        page.device.saveFile(name, text)

    def hand_over_otherwise(self) -> None:
        page.device.handOverOtherwise()

    def stay_awake(self, on: bool) -> None:
        page.device.stayAwake(on)

    def persist(self) -> None:
        page.device.persist()


def start() -> None:
    tab = Tab(Session(LocalStorage(), GAMES), GAMES.screens, Browser(), page.fragment())
    unfinished.read(tab, page.typed())

    def draw() -> None:
        page.show(frame.page(tab), tab.route.fragment, tab.announcement, tab.to_top)
        tab.announcement, tab.to_top = "", False

    def drawing(event: Callable[..., None]) -> Callable[..., None]:
        def handle(*arguments: Any) -> None:
            event(tab, *arguments)
            draw()

        return handle

    def at_the_table(name: str) -> Callable[..., object]:
        def handle(*arguments: Any) -> object:
            from unshakable.shell import live

            return getattr(live, name)(tab, *arguments)

        return handle

    pieces = warm_up(tab)
    handlers = {
        "tap": drawing(events.tap),
        "tooEarly": drawing(events.too_early),
        "navigate": drawing(events.navigate),
        "lookAround": drawing(events.look_around),
        "redraw": draw,
        "handed": drawing(events.handed),
        "choseFile": drawing(lambda tab, content: events.chose_file(tab, content.to_bytes())),
        "typed": lambda name, text: events.typed(tab, name, text),
        "speak": at_the_table("speak"),
        "heard": at_the_table("heard"),
        "lastWords": at_the_table("last_words"),
        "delivered": at_the_table("delivered"),
        "atRisk": lambda: events.at_risk(tab),
        "firstScreen": lambda: frame.first_screen(tab),
        "unfinished": lambda: unfinished.write(tab),
        "rehearse": lambda: next(pieces, ""),
    }
    # Made once and kept for the life of the page, so no proxy is ever leaked.
    for name, handler in handlers.items():
        page.on(name, create_proxy(handler))
    draw()
    tab.device.stay_awake(tab.session.phone.stay_awake)
    page.ready()
