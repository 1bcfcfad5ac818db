"""A Scarterra player's day, and the GM's."""

import pytest
from playwright.sync_api import expect

from tests.e2e.phones import reload
from tests.e2e.player import link_in


@pytest.mark.journey
def test_a_bought_success_is_kept_and_shared(new_player):
    scout = new_player()
    scout.make_scarterra("Scout", 6)
    expect(scout.odds).to_contain_text("As it is84%39%2%Automatic100%65%0%")
    scout.tap("Automatic success")
    scout.real_dice("1 1 3")
    reload(scout.page)
    expect(scout.will).to_have_text("5/6 points")
    expect(scout.result).to_contain_text("1 success marginal")
    assert scout.refused("Automatic success") == "One point a turn."
    friend = new_player(link_in(scout.share()))
    for words in ("Scout", "1 success marginal", "Automatic success"):
        expect(friend.result).to_contain_text(words)
    assert friend.faces() == [1, 1, 3]


def test_a_day_from_a_forced_march_to_listlessness_and_back(player):
    clock = player.page.locator(".clock")
    player.make_scarterra("Scout", 3)
    player.set_traits(Stamina=3)
    player.visit("Wounds")
    player.tap("Fatigue check")
    player.real_dice("1 2 2", resize=False)
    expect(player.result).to_contain_text("Botch")
    expect(clock).to_contain_text("Unconscious")
    player.tap("Push on")
    expect(clock).to_contain_text("Fatigue −1d")
    expect(player.odds).to_contain_text("3 − 1 fatigue = 2 dice at 4")

    player.tap("Next turn")
    player.pick("Kind of roll", "Action")
    player.visit("Sheet", "Wounds")
    player.tap(*["Lethal: more"] * 4)
    player.visit("Roll")
    expect(player.odds).to_contain_text("5 − 1 wounds − 1 fatigue = 3 dice at 6")
    expect(player.odds).to_contain_text("Ignore pain84%")
    player.tap("Ignore pain")
    expect(player.odds).to_contain_text("(ignored) = 5 dice at 6")

    player.tap("Next turn", "Willpower 3", "Keep sanity")
    player.write("The problem (optional)", "Fear of the dark")
    player.tap("Spend a point")
    expect(clock).to_contain_text("Listless")
    expect(clock).to_contain_text("Fear of the dark held off")
    expect(player.odds).to_contain_text("3 dice at 7 (+1, listless)")
    player.pick("Kind of roll", "Spell")
    assert player.refused("Roll") == "Listless: no spell can be cast."

    player.tap("Willpower 3", "A night's rest")
    expect(player.will).to_have_text("1/3 points")
    expect(clock).to_have_text("Scene 2 · Turn 1Wounds −1d")
    player.tap("Roll")
    assert len(player.faces()) == 4
    player.tap("Willpower 3", "Story's end")
    expect(player.will).to_have_text("3/3 points")


def test_next_turn_is_right_there_when_only_that_blocks_a_spend(player):
    player.make_scarterra("Scout", 3)
    player.tap("Willpower 3", "Restrain an impulse", "Spend a point")
    player.button("Automatic success").click(force=True)
    player.settle()
    player.tap("Why?")
    expect(player.toast).to_contain_text("Only one point can be spent in a turn")
    player.tap("Next turn", within=player.toast)
    expect(player.page.locator(".clock")).to_contain_text("Restraining an impulse, 2 turns")
    expect(player.button("Automatic success")).to_be_enabled()


def test_a_specialty_follows_the_table_option_and_a_roll_can_be_resisted(player):
    player.make_scarterra("Scout", 3)
    player.tap(
        "Menu", "Table options", "Makes each 10 two hits", "Close", "More", "Specialty", "Done"
    )
    player.real_dice("10 1 8")
    expect(player.result).to_contain_text("2 successes")
    player.tap("Resisted", "1")
    expect(player.result).to_contain_text("Scout wins by 1")


def test_a_coma_counts_its_days(player):
    player.make_scarterra("Scout", 3)
    player.visit("Sheet", "Details")
    player.pick("Rating", "0 · Coma")
    player.visit("Roll")
    assert player.refused("Roll") == "In a coma."
    player.tap("Willpower 0", "A night's rest")
    expect(player.page.locator(".clock")).to_contain_text("Coma, day 2")


def test_the_gm_awards_a_chosen_group_in_one_step(player):
    for name in ("Scout", "Ada"):
        player.make_scarterra(name, 5)
        player.tap("Automatic success", "Roll")
    player.visit("Table")
    player.tap("Creature with no score", "Include Ada", "An award", "Apply to 2 characters")
    expect(player.toast).to_contain_text("Left out: Creature 1: No Willpower score.")
    expect(player.page.locator(".member .value")).to_have_text(
        ["4/5 points", "No score", "5/5 points"]
    )
