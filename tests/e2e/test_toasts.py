"""A toast covers no control, and moves none of those that stay under the thumb."""

import pytest
from playwright.sync_api import expect

# What scrolls may be scrolled clear. The toast is held on show.
COVERED = """(toast) => {
  for (const each of toast.getAnimations()) each.currentTime = 0;
  const front = document.querySelector("dialog") ?? document;
  const hits = (one, other) =>
    one.top < other.bottom - 1 && one.bottom > other.top + 1 &&
    one.left < other.right && one.right > other.left;
  return [...front.querySelectorAll("button, a, input, select, textarea")]
    .filter((each) => !toast.contains(each))
    .filter((each) => ["start", "center", "end"].every((block) => {
      each.scrollIntoView({ block });
      return hits(each.getBoundingClientRect(), toast.getBoundingClientRect());
    }))
    .map((each) => each.textContent || each.ariaLabel);
}"""


@pytest.mark.parametrize(("width", "height"), [(320, 568), (360, 740), (740, 360), (1280, 720)])
def test_no_toast_covers_a_control(new_player, width, height):
    player = new_player(viewport={"width": width, "height": height})
    player.make_scarterra("Scout", 5, "Dexterity 4, Melee 3, Stamina 3")

    def covered():
        return player.toast.evaluate(COVERED)

    player.tap("Roll", "Undo")
    assert covered() == []
    player.tap("Automatic success", "Roll")
    player.click(player.button("Automatic success"), force=True)
    assert covered() == []
    player.tap("Why?")
    assert covered() == []

    player.visit("Sheet")
    player.tap("Dexterity 4")
    before = player.button("Roll").bounding_box()
    player.tap("Undo")
    assert covered() == []
    assert player.button("Roll").bounding_box() == pytest.approx(before, abs=1)
    player.visit("Wounds")
    player.tap("Lethal: more", "Undo")
    assert covered() == []

    player.download("Menu", "Back up everything")
    assert covered() == []
    player.tap("Paste a link", "Open")
    assert covered() == []


def test_a_refusal_in_a_full_dialog_leaves_the_touched_button_under_the_thumb(new_player):
    player = new_player(viewport={"width": 320, "height": 568})
    player.make_scarterra("Scout", 5)
    player.tap("Automatic success", "Roll")
    player.click(player.page.get_by_test_id("will"))
    refused = player.button("Ignore pain")
    refused.scroll_into_view_if_needed()
    before = refused.bounding_box()
    player.click(refused, force=True)
    assert "One point a turn" in player.toast.inner_text()
    assert refused.bounding_box() == pytest.approx(before, abs=1)


def test_a_refused_form_keeps_its_fields_in_sight(new_player):
    gm = new_player(viewport={"width": 320, "height": 568})
    gm.visit("Table")
    gm.tap("Scarterra")
    gm.visit("Scarterra fight")
    gm.tap("Add fighters", "Add the player")
    assert "name is missing" in gm.toast.inner_text()
    expect(gm.page.get_by_label("Player's character")).to_be_in_viewport(ratio=1)
