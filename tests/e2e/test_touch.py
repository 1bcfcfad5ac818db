"""A double tap is one tap, and quick taps that are meant all count."""

import re

import pytest
from playwright.sync_api import expect


def rolls_in_log(player):
    player.visit("Log")
    player.tap("Rolls")
    count = player.page.locator(".journal li").count()
    player.visit("Roll")
    return count


@pytest.mark.journey
def test_a_double_tap_rolls_once_but_steppers_keys_and_a_second_roll_count(player):
    player.make_scarterra("Scout", 5, "Stamina 3")
    player.touch_twice("Roll")
    assert rolls_in_log(player) == 1
    player.touch_twice("Roll", apart=300)
    assert rolls_in_log(player) == 3

    player.touch_twice("Automatic success")
    player.touch_twice("Roll")
    expect(player.result).to_contain_text("Automatic success")
    expect(player.will).to_contain_text("4/5")
    assert rolls_in_log(player) == 4

    player.touch_twice("Dice: more")
    expect(player.odds).to_contain_text("7 dice")
    player.touch_twice("Real dice")
    typed = player.page.get_by_label("Or type them")
    expect(typed).to_have_value("")
    player.touch_twice("8")
    player.touch_twice("3")
    player.touch_twice("Take one back")
    expect(typed).to_have_value("8 8")
    player.touch_twice("Close")

    player.visit("Sheet", "Wounds")
    player.will_throw("2 2 2 2 2 2")
    player.touch_twice("Fatigue check")
    player.touch_twice("Roll")
    expect(player.page.locator(".clock")).to_contain_text("Fatigue −1")
    assert rolls_in_log(player) == 5

    player.make_scarterra("Ada", 5)
    player.visit("Sheet", "Details")
    player.touch_twice("Delete")
    expect(player.dialog).to_have_count(0)
    expect(player.button("Undo")).to_have_accessible_description(re.compile("Ada"))


def test_a_double_tap_in_a_fight_never_reaches_the_button_that_comes_next(new_player):
    gm, ned = new_player(), new_player()
    gm.visit("Table", "REIGN fight")
    gm.tap("Add fighters")
    gm.touch_twice(gm.page.get_by_text("They are a mob"))
    expect(gm.page.get_by_role("checkbox", name="They are a mob")).to_be_checked()
    gm.touch_twice(gm.page.get_by_role("checkbox", name="They are a mob"))
    expect(gm.page.get_by_role("checkbox", name="They are a mob")).not_to_be_checked()
    gm.add_extras("Guard")
    gm.tap("Done")

    ned.make_reign("Ned")
    ned.open(gm.share())
    ned.touch_twice("Join as Ned")
    expect(ned.result.locator(".die")).to_have_count(0)
    ned.tap("Roll")
    gm.open(ned.share())
    gm.touch_twice("Take it in")
    expect(gm.button("Throw for")).to_be_visible()

    gm.tap("Next round", "Go on without them", "Ned", "Leave the fight", "Add fighters")
    gm.add_extras("Thief")
    gm.tap("Done")
    gm.will_throw("1 2 3 4 1 2 3 4")
    gm.touch_twice("Throw for everyone")
    expect(gm.page.locator(".headline")).to_contain_text("Round 2")
    expect(gm.story).to_be_visible()
    expect(gm.dialog).to_have_count(0)


def test_on_a_short_phone_nothing_that_shapes_the_roll_lies_under_it(new_player):
    player = new_player(viewport={"width": 360, "height": 640})
    player.make_scarterra("Scout", 5, "Dexterity 4, Melee 3, Stamina 3")
    player.visit("Sheet", "Wounds")
    player.step_to("Lethal", 6)
    player.visit("Traits")
    player.tap("Dexterity 4", "Melee 3", "Roll")
    player.visit("Roll")
    is_on_top = """(each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      const at = (down) => document.elementFromPoint(x + width / 2, y + down);
      return [2, height - 2].every((down) => each.closest(".odds, .button").contains(at(down)));
    }"""
    for taps in ((), ("Automatic success", "Roll", "More", "Fatigue check")):
        player.tap(*taps)
        player.scroll_to_top()
        pinned = [player.odds, player.button("Roll")]
        pinned += [] if taps else [player.button("Ignore pain")]
        assert [each.evaluate(is_on_top) for each in pinned] == [True] * len(pinned)


def test_long_names_keep_their_numbers(new_player):
    player = new_player(viewport={"width": 320, "height": 640})
    player.visit("Table", "REIGN fight")
    player.tap("Add fighters")
    player.add_extras(*["Captain of the Duchess's Household Guard"] * 2)
    player.tap("Done")
    number = player.page.locator(".seat .numbered > span")
    is_whole = """(each) =>
      each.getBoundingClientRect().right <= each.closest(".name").getBoundingClientRect().right"""
    assert number.inner_text().strip() == "2" and number.evaluate(is_whole)
