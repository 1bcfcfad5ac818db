"""Few taps, the player's place, and the keyboard."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.e2e.phones import reload


@contextmanager
def within(player, taps):
    player.taps = 0
    yield
    assert player.taps <= taps


def test_reigns_tap_budgets(player):
    player.make_reign("Nui", mission="Find the heir", craving="Wine")
    with within(player, 4):
        player.visit("Sheet")
        player.tap("Charm 2", "Fight 0", "Roll")
    expect(player.result).to_contain_text("Charm + Fight")
    with within(player, 1):
        player.tap("↻ Fight")
    expect(player.result).to_contain_text("No. 2")
    with within(player, 2):
        player.tap("Craving")
    player.real_dice("1 2 3", resize=True)
    with within(player, 1):
        player.tap("Reroll")
    player.enter_dice("4 4 3")
    expect(player.will).to_have_text("Will 0/2")
    with within(player, 1):
        assert "2×4" in player.share()
    player.tap("Craving", "Mission")
    with within(player, 4):
        player.tap("Contest", "3×", "9")
    expect(player.dialog).to_contain_text("With Will: Spoil would change nothing.")
    player.tap("Close", "More", "Penalty: more", "Done")
    with within(player, 3):
        player.tap("Ignore penalties", "Pay from Mission", "Roll")
    expect(player.will).to_have_text("Will 1/2")
    with within(player, 1):
        player.tap("Undo")
    expect(player.will).to_have_text("Will 2/2")


def test_scarterras_tap_budgets(player):
    player.make_scarterra("Scout", 5)
    with within(player, 4):
        player.visit("Sheet")
        player.tap("Wits 2", "Ride 0", "Roll")
    expect(player.result).to_contain_text("Wits + Ride")
    with within(player, 2):
        player.tap("Automatic success", "Roll")
    expect(player.will).to_have_text("4/5 points")
    with within(player, 1):
        player.tap("Next turn")
    with within(player, 2):
        player.tap("Willpower 5", "True to nature")
    expect(player.will).to_have_text("5/5 points")


@pytest.mark.parametrize("size", [(360, 740), (320, 568), (740, 360)], ids=str)
def test_verdict_will_and_roll_are_all_in_view(new_player, size):
    player = new_player(viewport={"width": size[0], "height": size[1]})

    def all_in_view():
        for part in (player.result.locator(".verdict"), player.will, player.button("Roll")):
            expect(part).to_be_in_viewport(ratio=0.99)

    player.make_reign("Nui", full=["duty"], mission="A", duty="B", craving="C")
    player.real_dice("1 1 2 2 3 3 4 5 6 7")
    all_in_view()
    player.make_scarterra("Scout", 10)
    player.step_to("Dice", 20)
    player.tap("Automatic success", "Roll")
    all_in_view()


def test_back_closes_a_dialog_and_a_reload_keeps_the_place(player):
    player.make_reign("Nui")
    player.visit("Sheet", "Wounds")
    player.tap("Torso")
    reload(player.page)
    expect(player.dialog).to_contain_text("Torso")
    player.page.go_back()
    expect(player.dialog).to_have_count(0)
    player.tap("Head", "Close", "Torso", "Close")
    player.page.go_back()
    expect(player.button("Edit traits")).to_be_visible()


def test_a_half_typed_form_outlasts_a_refusal_and_a_stray_tap(player):
    player.tap("New character", "Scarterra")
    player.write("Name", "Scout")
    player.tap("Make the character")
    expect(player.toast).to_contain_text("Choose a Willpower rating.")
    player.tap("OK", "Close", "New character")
    expect(player.page.get_by_label("Name")).to_have_value("Scout")


def test_the_keyboard_plays_focus_survives_and_results_are_announced(player):
    keys = player.page.keyboard

    def tab_to(name):
        target = player.button(name)
        for _ in range(40):
            if target.evaluate("button => button === document.activeElement"):
                return
            keys.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    def press(key):
        keys.press(key)
        player.settle()

    tab_to("New character")
    press("Enter")
    expect(player.dialog).to_be_focused()
    tab_to("Scarterra")
    keys.press("Tab")
    keys.type("Nui")
    press("Enter")
    tab_to("Roll")
    for number in (1, 2):
        press("Space")
        expect(player.page.locator("#live")).to_contain_text(f"Roll {number}:")
        expect(player.button("Roll")).to_be_focused()
    tab_to("More")
    press("Enter")
    tab_to("Called shot")
    press("Enter")
    expect(player.button("Called shot")).to_be_focused()
    press("Escape")
    expect(player.button("More")).to_be_focused()
