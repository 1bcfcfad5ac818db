import pytest

from tests.e2e import tour
from tests.e2e.phones import IPHONE, axe_violations

each_game = pytest.mark.parametrize(
    "walk", [tour.reign, tour.scarterra], ids=["reign", "scarterra"]
)

# What sticks out sideways or is too small for a thumb. The row of shortcuts is meant to scroll.
MISFITS = """() => {
  const front = document.querySelector(".dialog") ?? document.querySelector(".frame");
  const found = [];
  for (const each of front.querySelectorAll("*")) {
    const { left, right, width, height } = each.getBoundingClientRect();
    if (!width || each.closest(".unseen, svg, .chips > *")) continue;
    const target = each.matches("a, button, select, textarea, label.button, label.tick");
    const spills = each.matches("button") && each.scrollWidth > each.clientWidth + 2;
    const small = target && Math.min(width, height) < 43.5;
    if (left < -1 || right > innerWidth + 1 || spills || small) {
      found.push(`${Math.round(width)}x${Math.round(height)} ${each.outerHTML.slice(0, 160)}`);
    }
  }
  return found;
}"""


@each_game
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_violation(new_player, walk, theme):
    player = new_player(color_scheme=theme, reduced_motion="reduce")
    found = [f"{stop}: {each}" for stop in walk(player) for each in axe_violations(player.page)]
    assert not found, "\n".join(found)


@each_game
@pytest.mark.parametrize(
    ("width", "height", "text"),
    [(320, 568, 100), (360, 740, 200), (740, 360, 100), (1280, 800, 100)],
)
def test_nothing_sticks_out_and_every_target_fits_a_thumb(new_player, walk, width, height, text):
    player = new_player(viewport={"width": width, "height": height}, reduced_motion="reduce")
    player.page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
    found = [f"{stop}: {each}" for stop in walk(player) for each in player.page.evaluate(MISFITS)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_notices_restoring_and_other_phones_links_pass_both_checks(new_player, theme):
    player = new_player(color_scheme=theme, reduced_motion="reduce", user_agent=IPHONE)
    found = [
        f"{stop}: {each}"
        for stop in tour.troubles(player)
        for each in axe_violations(player.page) + player.page.evaluate(MISFITS)
    ]
    assert not found, "\n".join(found)
