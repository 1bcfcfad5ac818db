"""Every screen, in each theme and at each size, for the price of one walk."""

import pytest
from playwright.sync_api import expect

from tests.e2e import tour
from tests.e2e.phones import IPHONE, axe_violations

# Width, height and text size. The last is the phone that the walk goes on with.
SIZES = [(320, 568, 100), (360, 740, 200), (740, 360, 100), (1280, 800, 100), (360, 740, 100)]

# What sticks out sideways or is too small for a thumb. The row of shortcuts is meant to scroll.
MISFITS = """() => {
  const front = document.querySelector(".dialog") ?? document.querySelector(".frame");
  const found = [];
  for (const each of front.querySelectorAll("*")) {
    const { left, right, width, height } = each.getBoundingClientRect();
    if (!width || each.closest(".unseen, svg *")) continue;
    const clipped = each.parentElement.closest(".chips, .headline, .seat .name");
    const sticksOut = !clipped && (left < -1 || right > innerWidth + 1);
    const target = each.matches("a, button, select, textarea, .field input, label.button, .tick");
    const spills = each.matches("button") && each.scrollWidth > each.clientWidth + 2;
    if (sticksOut || spills || (target && Math.min(width, height) < 43.5)) {
      found.push(`${Math.round(width)}x${Math.round(height)} ${each.outerHTML.slice(0, 160)}`);
    }
  }
  return found;
}"""
# axe passes over text on a gradient, so the cloth becomes its lightest colour throughout.
PLAIN_CLOTH = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".stage.stage { background: var(--glow) }");
  document.adoptedStyleSheets = [sheet];
}"""


def resize(page, width, height, text=100):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")


def faults(page):
    for size in SIZES:
        resize(page, *size)
        # A wide screen is drawn differently, in the frame after the change.
        page.evaluate("new Promise(requestAnimationFrame).then(() => page.idle())")
        yield from (f"{size} {each}" for each in page.evaluate(MISFITS))
    page.evaluate(PLAIN_CLOTH)
    page.emulate_media(color_scheme="dark")
    yield from (f"dark {each}" for each in axe_violations(page, only=["color-contrast"]))
    page.emulate_media(color_scheme="light")
    yield from axe_violations(page)


@pytest.mark.parametrize("walk", tour.WALKS)
def test_axe_is_content_nothing_sticks_out_and_every_target_fits_a_thumb(new_player, walk):
    safari = {"user_agent": IPHONE} if walk is tour.keeping else {}
    player = new_player(reduced_motion="reduce", **safari)
    found = [f"{stop}: {each}" for stop in walk(player) for each in faults(player.page)]
    assert not found, "\n".join(found)


def test_verdict_will_and_roll_are_in_view_and_only_move_if_motion_is_welcome(player):
    def all_in_view():
        for size in ((320, 568), (740, 360), (360, 740)):
            resize(player.page, *size)
            for part in (player.result.locator(".verdict"), player.will, player.button("Roll")):
                expect(part).to_be_in_viewport(ratio=0.99)

    def animated(selector):
        name = "each => getComputedStyle(each).animationName"
        return player.page.locator(selector).first.evaluate(name) != "none"

    player.make_reign("Nui", full=["duty"], mission="A", duty="B", craving="C")
    player.real_dice("1 1 2 2 3 3 4 5 6 7")
    all_in_view()
    player.make_scarterra("Scout", 10)
    player.step_to("Dice", 20)
    player.tap("Automatic success", "Roll")
    all_in_view()
    assert animated(".die") and animated(".spent")
    player.page.emulate_media(reduced_motion="reduce")
    assert not (animated(".die") or animated(".spent"))
