"""The whole app on ordinary Python, with a stand-in for the browser."""

from html.parser import HTMLParser
from itertools import count
from random import Random

from unshakable.app.session import Session
from unshakable.app.store import InMemory
from unshakable.ui import events, frame
from unshakable.ui.tab import Tab

ADDRESS = "https://example.github.io/unshakable/"


class Device:
    address = ADDRESS
    installed = ios = safari = False

    def __init__(self):
        self.sent = []
        self.files = []

    def share(self, text):
        self.sent.append(text)

    copy = share

    def download(self, name, text):
        self.files.append(text)

    def stay_awake(self, on):
        pass

    def persist(self):
        pass


class Page(HTMLParser):
    """What a player can reach: the part of the page that is not under a dialog."""

    def __init__(self, html):
        super().__init__()
        self.actions, self.links, self.fields, self.ticks = [], [], [], []
        self.words, self.ids, self.tags = [], [], set()
        self.feed(html)

    @property
    def text(self):
        return " ".join(self.words)

    def handle_starttag(self, tag, attributes):
        held = dict(attributes)
        self.tags.add(tag)
        self.ids += [held["id"]] if "id" in held else []
        if held.get("class") == "overlay":
            self.actions, self.links, self.fields, self.ticks = [], [], [], []
        if "aria-disabled" not in held:
            self.actions += [held[name] for name in ("data-do", "data-submit") if name in held]
        if tag == "option":
            self.actions.append(held["value"])
        elif tag == "a":
            self.links.append(held["href"])
        elif "name" in held:
            (self.ticks if held.get("type") == "checkbox" else self.fields).append(held["name"])

    def handle_data(self, data):
        self.words.append(data)


class Phone:
    def __init__(self, storage=None, seed=0, fragment=""):
        self.storage = InMemory() if storage is None else storage
        self.device = Device()
        self.dice = Random(seed)
        self.clock = count(1_800_000_000)
        self.load(fragment)

    def load(self, fragment=""):
        self.session = Session(
            self.storage, self.dice.randrange, self.clock.__next__, self.dice.choice
        )
        self.tab = Tab(self.session, self.device, fragment)

    def page(self):
        return Page(frame.page(self.tab)[0])

    def tap(self, *actions):
        for action in actions:
            events.tap(self.tab, action)

    def visit(self, address):
        events.navigate(self.tab, "#" + address.rpartition("#")[2])

    @property
    def said(self):
        return self.tab.toast.text if self.tab.toast else ""
