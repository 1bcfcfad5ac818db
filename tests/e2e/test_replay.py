"""The phone that most tests use must do just what a browser does."""

import json
from random import Random

import pytest

from tests.e2e.phones import wait_until_ready
from tests.monkey import TYPED, Group
from tests.phone import Phone
from unshakable.storage.store import InMemory

CLOCK = 1_800_100_000
TEXTS = [*TYPED, "Two\nlines", "3 3\r\n7 0\n"]
SCREENS = ["roll", "roll", "sheet", "fight", "fight", "details", "wounds"]

# Before each move, the page and the phone start the same run of bytes for their dice and ids.
SCRIPTED = f"""
  Date.now = () => {CLOCK}000;
  navigator.share = async () => {{}};
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => {{
    if (!window.seed) return random(bytes);
    bytes.forEach((_, place) => (bytes[place] = (seed = (seed * 48271) % 2147483647) % 256));
    return bytes;
  }};
"""
CONTROLS = "button[data-do], option, input[name], textarea"
# As in a real drop-down, choosing what is already chosen is no event. Playwright's always is.
PRESS = """(control) => {
  if (control.tagName !== "OPTION") return control.click();
  if (control.selected) return;
  control.selected = true;
  control.parentNode.dispatchEvent(new Event("change", { bubbles: true }));
}"""


class Scripted(Random):
    state = 1

    def getrandbits(self, bits):
        drawn = bytearray()
        for _ in range((bits + 7) // 8):
            self.state = self.state * 48271 % 2147483647
            drawn.append(self.state % 256)
        return int.from_bytes(drawn) >> (len(drawn) * 8 - bits)


class Twin(Phone):
    def reload(self, fragment=None):
        self.random = Scripted()
        self.device.has_relays = False
        super().reload(fragment)

    def _now(self):
        return CLOCK


def controls(phone):
    found = phone.page.front.all("button", "option", "input", "textarea")
    return [e for e in found if e["data-do"] or e["name"] or e.tag == "option"]


def records(storage):
    """The page keeps a few things of its own, which are not JSON with a version."""
    kept = {key: text for key, text in storage.items() if text.startswith(('{"version"', "[["))}
    return {key: json.loads(text) for key, text in kept.items()}


@pytest.mark.parametrize(
    ("game", "seed"), [("reign", 1), ("reign", 2), ("scarterra", 3), ("scarterra", 4)]
)
def test_random_taps_store_the_same_in_a_browser_as_on_the_test_phone(new_phone, game, seed):
    start = dict(Group(game, fighting=True).phones[0].storage)
    phone, random = Twin(InMemory(start)), Random(seed)
    page = new_phone(init=SCRIPTED)
    page.evaluate("stored => Object.assign(localStorage, stored)", start)
    page.reload()
    wait_until_ready(page)
    page.evaluate("page.warm")
    for _ in range(80):
        shown = page.locator(".app:not(:has(dialog)), dialog").locator(CONTROLS)
        offered = controls(phone)
        names = shown.evaluate_all("all => all.map((e) => e.dataset.do || e.name || e.value)")
        assert names == [each["data-do"] or each["name"] or each["value"] for each in offered]
        phone.random.state = page.evaluate("n => (window.seed = n)", random.randrange(1, 2**30))
        # The menu's buttons ask things of the device, which the two answer differently.
        free = [n for n, each in enumerate(offered) if each.name != "Menu"]
        weights = [8 if offered[n].tag in ("input", "textarea") else 1 for n in free]
        (place,) = random.choices(free, weights)
        control = offered[place]
        if random.random() < 0.1:
            phone.open(fragment := f"#/{random.choice(SCREENS)}")
            page.evaluate("to => { location.hash = '#/log'; location.hash = to }", fragment)
            page.locator(f"#screen-{fragment[2:]}").wait_for()
        elif control.tag in ("button", "option"):
            (phone.choose if control.tag == "option" else phone.press)(control)
            shown.nth(place).evaluate(PRESS)
        elif control["type"] == "checkbox":
            phone.type_in(control, "" if "checked" in control else "on")
            shown.nth(place).evaluate(PRESS)
        else:
            phone.type_in(control, text := random.choice([each for each in TEXTS if each]))
            shown.nth(place).fill(text)
        page.evaluate("page.idle()")
    stored = records(page.evaluate("({ ...localStorage })"))
    assert stored == records(phone.storage) != records(start)
