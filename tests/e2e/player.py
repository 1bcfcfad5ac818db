"""A player's hands: every step goes through what the screen shows."""

import re

from playwright.sync_api import expect

from tests.e2e.phones import wait_until_ready

# Sharing hands its text to the test, as it would to a chat app.
CHAT = "navigator.share = async ({ text }) => { window.sent = text; };"

# The app tells a double tap by the page's clock. Here that clock moves only when told to, so the
# gap between two touches is exact however busy the machine is.
LATER = """async (ms) => {
  await page.idle();
  if (!window.clock) {
    // A start ends with rehearsed rolls, which must not get the loaded dice.
    await page.warm;
    window.clock = performance.now();
    performance.now = () => clock;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => clock });
  }
  clock += ms;
}"""

# A touch becomes a click a moment after the finger lifts.
AWAIT_CLICK = "() => { window.clicked = new Promise((done) => addEventListener('click', done)) }"

# Python draws a die as the top four bits of one random byte. Ids ask for more, and stay random.
LOADED_DICE = """
  window.loaded = [];
  let seed = 1;
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => {
    if (bytes.length > 1) return random(bytes);
    seed = (seed * 48271) % 2147483647;
    return bytes.fill((loaded.length ? loaded.shift() - 1 : seed % 10) << 4);
  };
"""


class Player:
    def __init__(self, page):
        self.page = page
        self.taps = 0
        self.result = page.get_by_test_id("result")
        self.will = page.get_by_test_id("will")
        self.toast = page.locator(".toast")
        self.dialog = page.get_by_role("dialog")
        self.odds = page.locator(".odds")
        self.story = page.get_by_test_id("round")

    def front(self):
        """What is not lying under a dialog."""
        return self.page.locator(".app:not(:has(dialog)), dialog")

    def button(self, name, within=None):
        """By its whole name, or by the start of it where a note follows."""
        start = re.compile(rf"^{re.escape(name)}(\b|\W|$)") if isinstance(name, str) else name
        scope = within or self.front()
        exact = scope.get_by_role("button", name=name, exact=True)
        return exact if exact.count() else scope.get_by_role("button", name=start)

    def settle(self, ms=1000):
        """Waits until every tap is answered, and lets this long pass before the next."""
        self.page.evaluate(LATER, ms)

    def click(self, target, **options):
        target.click(**options)
        self.settle()

    def touch_twice(self, target, apart=120):
        """Two touches on one spot, whatever lies there by the time of the second."""
        target = self.button(target).first if isinstance(target, str) else target
        self.settle()
        target.click(trial=True)
        box = target.bounding_box()
        for pause in (apart, 1000):
            self.page.evaluate(AWAIT_CLICK)
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.page.evaluate("clicked.then(() => {})")
            self.settle(pause)

    def scroll_to_top(self):
        """Playwright scrolls before it taps a pinned button, which a thumb would not."""
        self.page.locator("main").evaluate("main => main.scrollTo(0, 0)")

    def will_throw(self, faces):
        """The app's next dice, as in "3 3 10"."""
        self.settle()
        self.page.evaluate("faces => { loaded = faces }", [*map(int, faces.split())])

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
        self.click(self.front().locator("label.tick").get_by_text(label))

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
            self.tick(f"{kind.title()} has a point")
        self._make()

    def make_scarterra(self, name, rating, sheet=""):
        self.new_character("Scarterra", name, sheet)
        self.tap(str(rating))
        self._make()

    def _make(self):
        """One with no Stats is led to the sheet, so this comes back."""
        self.tap("Make the character")
        if self.page.locator("#screen-edit").count():
            self.visit("Roll")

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
        self.settle()

    def take(self, message):
        self.open(message)
        self.tap("Take it in")

    def paste(self, message):
        self.tap("Menu", "Paste a link")
        self.front().get_by_role("textbox").fill(message)
        self.tap("Open")

    def download(self, *taps):
        with self.page.expect_download() as arriving:
            self.tap(*taps)
        return arriving.value.path().read_bytes()

    def restore(self, content):
        self.tap("Menu", "Storage")
        with self.page.expect_file_chooser() as opening:
            self.click(self.page.get_by_text("Restore from a backup"))
        opening.value.set_files({"name": "backup.txt", "mimeType": "text/plain", "buffer": content})

    def add_extras(self, *names):
        for name in names:
            self.write("Name", name)
            self.tap("Add the extra")

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")


def link_in(message):
    return message.splitlines()[-1]
