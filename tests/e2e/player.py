"""A player's hands: every step goes through what the screen shows."""

import re
import time

from playwright.sync_api import expect

from tests.e2e.phones import wait_until_ready

# Sharing hands its text to the test, as it would to a chat app.
CHAT = "navigator.share = async ({ text }) => { window.sent = text; };"


class Player:
    def __init__(self, page):
        self.page = page
        self.taps = 0
        self._last, self._quick = ((0, 0), 0), False
        self.result = page.get_by_test_id("result")
        self.will = page.get_by_test_id("will")
        self.toast = page.locator(".toast")
        self.dialog = page.get_by_role("dialog")
        self.odds = page.locator(".odds")

    def front(self):
        """What is not lying under a dialog."""
        return self.page.locator(".app:not(:has(dialog)), dialog")

    def button(self, name, within=None):
        """By its whole name, or by the start of it where a note follows."""
        start = re.compile(rf"^{re.escape(name)}(\b|\W|$)") if isinstance(name, str) else name
        scope = within or self.front()
        exact = scope.get_by_role("button", name=name, exact=True)
        return exact if exact.count() else scope.get_by_role("button", name=start)

    def settle(self):
        """Taps wait for their turn among the tabs, so ask to come after them."""
        self.page.evaluate("page.idle()")

    def click(self, target, **options):
        """A second touch in the same place waits, as it would otherwise be half of a double tap."""
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        place, at = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        (x, y), then = self._last
        quick = "quick" in (target.get_attribute("class") or "")
        if abs(place - x) < 50 and abs(at - y) < 50 and not (quick and self._quick):
            time.sleep(max(then + 0.3 - time.monotonic(), 0))
        target.click(**options)
        self.settle()
        self._last, self._quick = ((place, at), time.monotonic()), quick

    def tap(self, *names, within=None):
        for name in names:
            self.click(self.button(name, within).first)
            self.taps += 1

    def refused(self, name, within=None):
        """Taps a control that the rules forbid, and returns the reason given."""
        button = self.button(name, within).first
        expect(button).to_have_attribute("aria-disabled", "true")
        self.click(button, force=True)
        reason = self.toast.locator("p").first.inner_text()
        self.tap("OK")
        return reason

    def visit(self, *links):
        for name in links:
            self.click(self.page.get_by_role("link", name=re.compile(f"^{name}")))
            self.taps += 1

    def write(self, label, text):
        self.front().get_by_role("textbox", name=label, exact=True).fill(text)
        self.settle()

    def tick(self, label):
        self.click(self.front().get_by_role("checkbox", name=label))

    def pick(self, label, option):
        self.front().get_by_role("combobox", name=label, exact=True).select_option(label=option)
        self.settle()

    def step_to(self, label, value):
        reading = self.front().get_by_role("group", name=label, exact=True).locator("b")
        while (now := int(reading.inner_text())) != value:
            self.tap(f"{label}: {'more' if now < value else 'less'}")

    def new_character(self, game, name, sheet):
        self.click(self.page.locator(".who"))
        self.tap("New character", game)
        if sheet:
            self.tap("Paste a sheet")
            self.write("The sheet, as text", sheet)
        self.write("Name", name)

    def make_reign(self, name, sheet="", full=(), **passions):
        self.new_character("REIGN", name, sheet)
        for kind, text in passions.items():
            self.write(kind.title(), text)
        for kind in full:
            self.tick(f"{kind.title()} is full")
        self.tap("Make the character")

    def make_scarterra(self, name, rating, sheet=""):
        self.new_character("Scarterra", name, sheet)
        self.tap(str(rating), "Make the character")

    def switch_to(self, name):
        self.click(self.page.locator(".who"))
        self.tap(name)

    def real_dice(self, typed, resize=True):
        """Rolls these faces, on a pool of their number unless told to leave it."""
        if resize:
            self.step_to("Dice", len(typed.split()))
        self.tap("Real dice")
        self.enter_dice(typed)

    def enter_dice(self, typed):
        self.write("Or type them", typed)
        self.tap("Done")

    def faces(self):
        dice = self.result.locator(".dice:not(.earlier) [data-face]")
        return sorted(int(die.get_attribute("data-face")) for die in dice.all())

    def share(self, *taps):
        self.page.evaluate(CHAT + "window.sent = null;")
        self.tap(*taps or ["Share"])
        return self.page.evaluate("window.sent")

    def open(self, message):
        """Follows the message's link, in the tab that is already open."""
        self.page.goto(link_in(message))
        wait_until_ready(self.page)
        expect(self.page.locator("#screen-link")).to_be_visible()

    def paste(self, message):
        self.tap("Menu", "Paste a link")
        self.front().get_by_role("textbox").fill(message)
        self.tap("Open")

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")


def link_in(message):
    return message.splitlines()[-1]
