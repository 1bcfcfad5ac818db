"""An evening of points, in real browsers at a live table."""

import pytest
from playwright.sync_api import expect

from tests.e2e.phones import reload
from tests.e2e.table import sit_down, tap
from tests.e2e.test_every_screen import faults

BOXES = """() => [...document.querySelectorAll("main button, nav a")]
  .map((each) => Object.values(each.getBoundingClientRect().toJSON()).join())"""
TAKES_A_TAP = """(card) => {
  const { x, y, width, height } = card.getBoundingClientRect();
  return card.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
NEXT_WEEK = "const today = Date.now; Date.now = () => today() + 7 * 24 * 3600 * 1000;"


def card(player):
    return player.page.get_by_test_id("moment")


@pytest.mark.journey
def test_a_point_is_earned_spent_on_an_opposed_call_and_remembered_next_week(arrive):
    gm, ned, bif = sit_down(arrive, "REIGN", "", "", "")
    gm.tap("Call for a roll")
    gm.pick("Who rolls", "Ned")
    gm.pick("Against", "An opponent")
    gm.write("Opponent's name", "The Duchess")
    gm.will_throw("9 9 1 2 3")
    gm.tap("Call")
    tap(ned, "Roll Sense", "1 2 3")
    expect(ned.result).to_contain_text("The Duchess wins")
    ned.will_throw("7 7 7")
    ned.tap("Reroll")
    for player in (ned, bif, gm):
        expect(card(player)).to_contain_text("No set became 3×7")
    expect(gm.page.locator(".reply").last).to_contain_text("Ned wins")

    bif.visit("Roll")
    bif.tap("Menu", "Close")
    before = bif.page.evaluate(BOXES)
    ned.tap("Done", "Duty")
    ned.write("The deed", "Gave his horse to the refugees")
    ned.tap("Earn the point")
    expect(card(bif)).to_be_visible()
    expect(card(bif)).to_contain_text(["The village"])
    assert bif.page.evaluate(BOXES) == before and not card(bif).evaluate(TAKES_A_TAP)
    expect(bif.page.locator("#live")).to_contain_text("Gave his horse to the refugees")
    assert not [*faults(bif.page)]
    expect(card(bif)).to_be_hidden(timeout=15_000)

    ned.page.context.add_init_script(NEXT_WEEK)
    reload(ned.page)
    expect(ned.page.get_by_label("Last time")).to_contain_text("Gave his horse to the refugees")
    ned.tap("See every point")
    expect(ned.page.locator(".point").last).to_contain_text("No set became 3×7")
