"""The whole app on ordinary Python. Every step goes through what the screen shows."""

import re
from collections import deque
from functools import cache
from hashlib import sha256
from itertools import count
from random import Random

from nostr_sdk import Keys, Nip44Version, NostrSdkError, PublicKey, nip44_decrypt, nip44_encrypt

from tests.page import Page
from unshakable.games.registry import GAMES
from unshakable.shell import events, frame
from unshakable.shell.tab import Tab
from unshakable.storage.session import Session
from unshakable.storage.store import InMemory

ADDRESS = "https://example.github.io/unshakable/"

_seeds = count(1)


class Seals:
    """NIP-44 by another library than the page's, from the same keys."""

    def public(self, private):
        return _keys(private).public_key().to_hex()

    def seal(self, private, peer, text):
        return nip44_encrypt(
            _keys(private).secret_key(), PublicKey.parse(peer), text, Nip44Version.V2
        )

    def open(self, private, peer, sealed):
        try:
            return nip44_decrypt(_keys(private).secret_key(), PublicKey.parse(peer), sealed)
        except NostrSdkError:
            return ""


@cache
def _keys(private):
    return Keys.parse(sha256(private.encode()).hexdigest())


class Device:
    seals = Seals()
    address = ADDRESS
    installed = ios = safari = in_app = is_awake = is_wide = False
    offline = "ready"
    has_relays = True

    def __init__(self):
        self.sent = []
        self.files = []
        # How the next hand-over ends, if not in the usual way, and those still to be answered.
        self.outcome = None
        self.answers = []

    def share(self, text):
        self.sent.append(text)
        self.answers.append((self.outcome or "gone", text))

    def copy(self, text):
        self.sent.append(text)
        self.answers.append((self.outcome or "copied", text))

    def save_file(self, name, text):
        self.files.append(text)
        self.answers.append((self.outcome or "gone", ""))

    def hand_over_otherwise(self):
        self.answers.append(("copied", ""))

    def stay_awake(self, on):
        pass

    def persist(self):
        pass


class Phone:
    """Two phones must not share a `seed`, or they would make the same ids."""

    def __init__(self, storage=None, seed=None, fragment=""):
        self.storage = InMemory() if storage is None else storage
        self.device = Device()
        self.random = Random(next(_seeds) if seed is None else seed)
        self.clock = 1_800_000_000
        self.loaded_dice = deque()
        self.taps = 0
        self.reload(fragment)

    def reload(self, fragment=None):
        fragment = self.tab.route.fragment if fragment is None else fragment
        self.session = Session(self.storage, GAMES, self._draw, self._now, self.random.getrandbits)
        self.tab = Tab(self.session, GAMES.screens, self.device, fragment)
        events.look_around(self.tab)
        self.draw()

    def draw(self):
        self.page = Page(frame.page(self.tab))
        assert "Something went wrong" not in self.page.html, self.page.root.text
        assert "That cannot be saved" not in self.page.html, self.page.root.text

    def will_throw(self, faces):
        """The app's next dice, as in "3 3 10"."""
        self.loaded_dice += map(int, faces.split())

    @property
    def character(self):
        return self.session.character()

    @property
    def text(self):
        return self.page.front.text

    @property
    def said(self):
        return self.tab.toast.text if self.tab.toast else ""

    @property
    def result(self):
        return self.page.root.having("data-testid", "result")[0].text

    @property
    def will(self):
        return self.page.root.having("data-testid", "will")[0].text

    def buttons(self, name, within=None):
        """By the whole name, or else by the start of it, as where a note follows."""
        scope = self.page.front.having("aria-label", within)[0] if within else self.page.front
        found = [each for each in scope.all("button") if "hidden" not in each]
        start = re.compile(rf"{re.escape(name)}(\W|$)")
        return [e for e in found if e.name == name] or [e for e in found if start.match(e.name)]

    def button(self, name, within=None):
        found = self.buttons(name, within)
        assert found, f"no {name!r} in: {self.text}"
        return found[0]

    def tap(self, *names, within=None):
        for name in names:
            button = self.button(name, within)
            assert not button.refused, f"{name} is refused: {button['data-do']}"
            self.press(button)

    def press(self, element):
        while not (do := element["data-do"] or element["data-submit"]):
            element = element.parent
        self.taps += 1
        self.do(do)

    def do(self, do):
        events.tap(self.tab, do)
        while self.device.answers:
            events.handed(self.tab, *self.device.answers.pop(0))
        self.draw()

    def refusal(self, name):
        """Taps a control that the rules forbid, and returns the reason given."""
        button = self.button(name)
        assert button.refused, f"{name} is not refused"
        self.press(button)
        return self.said

    def visit(self, *names):
        for name in names:
            link = next(each for each in self.page.front.all("a") if each.text.startswith(name))
            self.taps += 1
            self.open(link["href"])

    def open(self, message):
        """Follows the link that a message ends in."""
        events.navigate(self.tab, "#" + message.rpartition("#")[2])
        self.draw()

    def paste(self, text):
        self.tap("Menu", "Paste a link")
        self.write("Links", text)
        self.tap("Open")

    def choose_file(self, content):
        events.chose_file(self.tab, content.encode() if isinstance(content, str) else content)
        self.draw()

    def field(self, label):
        fields = [*self.page.front.all("input", "textarea")]
        named = [(each["aria-label"] or each.parent.text, each) for each in fields]
        found = [e for name, e in named if name == label] or [
            e for name, e in named if name.startswith(label)
        ]
        assert found, f"no field {label!r} in: {self.text}"
        return found[0]

    def write(self, label, text):
        self.type_in(self.field(label), text)

    def type_in(self, field, text):
        """An input holds one line, and a textarea one kind of line break."""
        text = re.sub(r"\r\n?", "\n", text)
        if field.tag == "input":
            text = text.rstrip("\n").replace("\n", " ")
        events.typed(self.tab, field["name"], text)
        self.do(field["data-live"]) if field["data-live"] else self.draw()

    def tick(self, label):
        self.write(label, "" if "checked" in self.field(label) else "on")

    def pick(self, label, option):
        select = next(each for each in self.page.front.all("select") if each.name == label)
        self.taps += 1
        self.choose(next(e for e in select.all("option") if e.children[0].startswith(option)))

    def choose(self, option):
        """A browser tells the page nothing when the option that shows is chosen again."""
        options = [*option.parent.all("option")]
        if option is not next((each for each in options if "selected" in each), options[0]):
            self.do(option["value"])

    def step_to(self, label, value):
        def reading():
            return int(next(self.page.front.having("aria-label", label)[0].all("b")).text)

        for _ in range(abs(value - reading())):
            self.tap(f"{label}: {'more' if reading() < value else 'less'}")
        assert reading() == value

    def share(self, *names):
        """Returns the message."""
        before = len(self.device.sent)
        self.tap(*names or ["Share"])
        assert len(self.device.sent) == before + 1, f"nothing was shared: {self.said}"
        return self.device.sent[-1]

    def real_dice(self, typed, resize=True):
        """Rolls these faces, on a pool of their number unless told to leave it."""
        if resize and self.tab.route.screen == "roll":
            self.step_to("Dice", len(typed.split()))
        self.tap("Real dice")
        self.enter_dice(typed)

    def enter_dice(self, typed):
        self.write("Or type them", typed)
        self.tap("Done")

    def new_character(self, game, name, sheet=""):
        self.press(self.page.root.having("class", "who")[0])
        self.tap("New character", game)
        if sheet:
            self.tap("Paste a sheet")
            self.write("The sheet, as text", sheet)
            for guess in self.page.front.having("class", "guess"):
                self.press(next(guess.all("button")))
        self.write("Name", name)

    def make_reign(self, name, sheet="", full=(), **passions):
        self.new_character("REIGN", name, sheet)
        for kind, text in passions.items():
            self.write(kind.title(), text)
        for kind in full:
            self.tick(f"{kind.title()} has a point")
        return self._make()

    def make_scarterra(self, name, rating, sheet=""):
        self.new_character("Scarterra", name, sheet)
        self.tap(str(rating))
        return self._make()

    def switch_to(self, name):
        self.press(self.page.root.having("class", "who")[0])
        self.tap(name)

    def _make(self):
        """One with no Stats is led to the sheet, so this comes back."""
        place = self.tab.route._replace(dialog="", detail="").fragment
        self.tap("Make the character")
        if self.tab.route.screen == "edit":
            self.open(place)
        return self

    def _draw(self, lots):
        scripted = self.loaded_dice and lots == 10
        return self.loaded_dice.popleft() - 1 if scripted else self.random.randrange(lots)

    def _now(self):
        self.clock += 1
        return self.clock
