"""What only a real browser can do to saved play: other tabs, a full quota, a sleeping screen."""

import pytest
from playwright.sync_api import expect

from tests import seed
from tests.e2e.phones import FILL, new_tab, reload
from tests.e2e.player import Player

BLOCK = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
# While the test holds the tabs' lock, their taps queue up behind it.
HOLD = """() => new Promise((held) => {
  navigator.locks.request("unshakable:turn", () => new Promise((done) => {
    window.go = done;
    held();
  }));
  new BroadcastChannel("unshakable:turn").postMessage("");
})"""
FREE = "for (const key in localStorage) if (key.startsWith('other')) localStorage.removeItem(key)"
WAKE_LOCK = """
  window.locks = [];
  navigator.wakeLock.request = async () => {
    if (window.refusing) throw new DOMException("", "NotAllowedError");
    const lock = Object.assign(new EventTarget(), { released: false });
    lock.release = async () => {
      lock.released = true;
      lock.dispatchEvent(new Event("release"));
    };
    locks.push(lock);
    return lock;
  };
"""


def test_two_tabs_show_each_others_changes_and_spend_a_point_once(player):
    player.make_scarterra("Scout", 5)
    other = Player(new_tab(player.page))
    player.tap("Automatic success", "Roll")
    expect(other.will).to_contain_text("4/5")
    other.tap("Undo")
    expect(other.dialog).to_contain_text("another tab")
    other.tap("Take it back")
    expect(player.will).to_contain_text("5/5")

    for each in (player, other):
        each.tap("Willpower 5", "Keep sanity")
    player.page.evaluate(HOLD)
    for each in (player, other):
        each.button("Spend a point").click()
    player.page.evaluate("go()")
    for each in (player, other):
        each.settle()
    refused = ["One point a turn" in str(each.toast.all_inner_texts()) for each in (player, other)]
    assert sorted(refused) == [False, True]
    reload(player.page)
    for each in (player, other):
        expect(each.will).to_contain_text("4/5")


@pytest.mark.journey
def test_twenty_long_journals_fit_and_with_storage_full_play_goes_on(player):
    page, alert = player.page, player.page.get_by_role("alert")
    page.evaluate("stored => Object.assign(localStorage, stored)", seed.storage(20, 500))
    reload(page)
    player.tap("Roll")
    expect(alert).to_have_count(0)

    page.evaluate(FILL)
    player.tap("Craving", "Earn the point", "Roll")
    expect(alert).to_contain_text("storage is full")
    assert b"Denied the Craving" in player.download("Back up")
    page.evaluate(FREE)
    player.tap("Roll")
    expect(alert).to_have_count(0)
    rolled = player.result.get_attribute("data-roll")
    reload(page)
    expect(player.result).to_have_attribute("data-roll", rolled)
    expect(player.will).to_contain_text("2/2")


def test_with_storage_blocked_the_player_is_told_at_once(new_player):
    player = new_player(init=BLOCK)
    expect(player.page.get_by_role("alert")).to_contain_text("blocking storage")
    player.make_scarterra("Scout", 5)
    player.tap("Roll")
    assert b"Scout" in player.download("Back up")


def test_keep_awake_is_on_only_while_the_browser_holds_the_screen(new_player):
    player = new_player(init=WAKE_LOCK)
    page, held = player.page, "locks.filter((each) => !each.released).length"
    player.tap("Menu")
    switch = player.button("Keep the screen awake")
    player.click(switch)
    expect(switch).to_have_attribute("aria-pressed", "true")
    reload(page)
    expect(switch).to_have_attribute("aria-pressed", "true")

    page.evaluate("window.refusing = true; locks.at(-1).release()")
    expect(switch).to_have_attribute("aria-pressed", "false")
    expect(switch).not_to_contain_text("On")
    page.evaluate("""() => {
      window.refusing = false;
      for (const _ of [1, 2]) document.dispatchEvent(new Event("visibilitychange"));
    }""")
    expect(switch).to_have_attribute("aria-pressed", "true")
    player.click(switch)
    expect(switch).to_contain_text("Off")
    assert page.evaluate(held) == 0
