"""A REIGN player's evening."""

import pytest
from playwright.sync_api import expect

from tests.e2e.phones import reload
from tests.e2e.player import link_in


@pytest.mark.journey
def test_nui_earns_spends_reloads_and_shares(new_player):
    nui = new_player()
    nui.make_reign("Nui", mission="Find the heir", craving="Wine")
    expect(nui.will).to_have_text("Will 0/2")
    nui.tap("Craving")
    expect(nui.will).to_have_text("Will 1/2")
    nui.real_dice("1 2 3 4")
    expect(nui.result).to_contain_text("No set")
    nui.tap("Reroll", "7", "7", "10", "2", "Done")
    reload(nui.page)
    expect(nui.will).to_have_text("Will 0/2")
    expect(nui.result).to_contain_text("2×7 success")
    assert nui.refused("Reroll") == "Already rerolled once."

    friend = new_player(link_in(nui.share()))
    for words in ("Nui", "2×7 success", "Reroll (Craving)", "real dice"):
        expect(friend.result).to_contain_text(words)
    assert friend.faces() == [2, 7, 7, 10]
    expect(friend.result.locator(".earlier b")).to_have_text(["1", "2", "3", "4"])
    assert friend.stored() == {}

    nui.visit("Log")
    expect(nui.page.locator(".journal")).to_contain_text("Denied the Craving: Wine")


def test_a_newcomer_rolls_at_once_and_two_visits_throw_different_dice(new_player):
    throws = []
    for player in (new_player(), new_player()):
        expect(player.page.get_by_role("button", name="Roll")).to_have_count(1)
        player.step_to("Dice", 10)
        thrown = []
        for _ in range(3):
            player.tap("Roll")
            thrown.append(player.faces())
        expect(player.result).to_contain_text("thrown by this phone")
        assert [len(each) for each in thrown] == [10, 10, 10]
        throws.append(thrown)
    assert throws[0] != throws[1]


def test_rerolling_a_success_asks_first_and_undo_voids_the_roll(player):
    player.make_reign("Nui", full=["craving"], craving="Wine")
    player.real_dice("5 5 1")
    expect(player.result).to_contain_text(
        "A reroll succeeds: 28% · wider than 2: 1% · higher than 5: 14%"
    )
    player.tap("Reroll")
    expect(player.dialog).to_contain_text("Undo cannot bring the first one back")
    player.tap("Pay from Craving")
    player.enter_dice("1 2 3")
    player.tap("Undo")
    expect(player.will).to_have_text("Will 1/1")
    expect(player.result).to_have_count(0)
    player.visit("Log")
    expect(player.page.locator(".journal s")).to_have_count(3)


def test_wounds_reach_the_pool_and_will_keeps_the_master_die(player):
    player.make_reign("Nui", full=["duty"], duty="The village")
    player.visit("Sheet")
    player.tap(
        "Edit traits", "Body 3", "Fight 2", "+die in Fight", "ED in Fight", "Done", "Fight 2 +MD"
    )
    player.visit("Wounds")
    player.tap("Torso")
    player.step_to("Hit's Shock", 10)
    player.tap("Take the hit")
    player.visit("Roll")
    expect(player.odds).to_contain_text("5d+MD − 1 dazed = 5d")
    expect(player.odds).to_contain_text("70% success · no penalty 100%")
    player.tap("Ignore penalties")
    player.real_dice("1 2 3 4 9", resize=False)
    expect(player.will).to_contain_text("Will 0/1")
    expect(player.result).to_contain_text("2×9 success")
    player.pick("Master Die", "Master Die on 2")
    expect(player.result).to_contain_text("2×2 success")


def test_the_odds_follow_every_modifier_and_open_a_chart(player):
    player.make_reign("Nui", mission="Find the heir")
    expect(player.odds).to_contain_text("50% success · reroll 75%")
    player.tap("More", "Serves +1d", "Called shot", "Done")
    player.step_to("Difficulty", 10)
    expect(player.odds).to_contain_text("4d + 1 for Passions − 1 called shot = 4d, Difficulty 10")
    expect(player.odds).to_contain_text("27% success · no penalty 34%")
    player.odds.click()
    expect(player.dialog.get_by_role("table")).to_have_count(3)
    expect(player.dialog.get_by_role("row").nth(1)).to_have_text("2+27%34%47%")


def test_saved_rolls_follow_the_sheet_and_playing_edits_no_trait(player):
    player.make_reign("Nui")
    player.set_traits(Charm=3, Plead=1)
    player.tap("Plead 1", "Plead 1", "Plead 1")
    player.visit("Roll")
    player.tap("More")
    player.write("Keep this roll under a name", "Beg")
    player.tap("Save it", "★ Beg")
    assert len(player.faces()) == 4
    player.set_traits(Plead=4)
    player.visit("Roll")
    player.tap("★ Beg")
    assert len(player.faces()) == 7


def test_own_skills_weapons_notes_and_passions_are_kept(player):
    player.make_reign("Nui", full=["mission"], mission="Find the heir")
    player.visit("Sheet")
    player.tap("Edit traits")
    player.write("Skill's name", "Sailing")
    player.tap("Add the Skill", "Sailing 4")
    player.visit("Details")
    player.tap("Add a weapon")
    player.write("Weapon's name", "Spear")
    player.tap("Killing +: more", "Add and wield it", "Edit Passions")
    player.write("Mission", "Crown the heir")
    player.tap("Save")
    player.write("Notes", "\nOwes Bif money")
    player.write("Name", "Nui the Bold")
    player.page.keyboard.press("Enter")
    player.settle()
    reload(player.page)
    for words in ("Nui the Bold", "Crown the heir", "Will 1/1", "Width+1 Killing"):
        expect(player.front()).to_contain_text(words)
    expect(player.page.get_by_label("Notes")).to_have_value("\nOwes Bif money")
    player.visit("Traits")
    expect(player.button("Sailing 4")).to_be_visible()
