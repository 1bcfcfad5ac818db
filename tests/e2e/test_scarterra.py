"""A Scarterra player's day."""

import pytest
from playwright.sync_api import expect

from tests.e2e.phones import reload


@pytest.mark.journey
def test_scout_buys_a_success_ignores_pain_runs_dry_and_rests(player):
    clock = player.page.locator(".clock")
    player.make_scarterra("Scout", 3, "Dexterity 3, Archery 2, Stamina 3")
    player.visit("Sheet")
    player.tap("Dexterity 3", "Archery 2")
    player.visit("Roll")
    player.will_throw("1 2 3 4 5")
    player.tap("Automatic success", "Roll")
    reload(player.page)
    expect(player.will).to_contain_text("2/3")
    expect(player.result).to_contain_text("1 success")
    assert "One point a turn" in player.refused("Automatic success")
    message = player.share()

    player.tap("Next turn")
    player.visit("Sheet", "Wounds")
    player.tap(*["Lethal: more"] * 4)
    player.visit("Roll")
    expect(player.odds).to_contain_text("4 dice")
    player.tap("Ignore pain")
    player.real_dice("10 8 6 4 3", resize=False)
    expect(player.result).to_contain_text("3 successes")

    player.tap("Next turn", "Willpower 3", "Keep sanity", "Spend a point")
    expect(clock).to_contain_text("Listless")
    player.tap("Traits", "Spellcraft 0")
    assert "Listless" in player.refused("Cast")
    player.visit("Roll")
    player.tap("Willpower 3", "A night's rest")
    expect(player.will).to_contain_text("1/3")
    expect(clock).not_to_contain_text("Listless")

    player.open(message)
    for words in ("Scout", "1 success", "Automatic success"):
        expect(player.result).to_contain_text(words)
    assert player.faces() == [1, 2, 3, 4, 5]
