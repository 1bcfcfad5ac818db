"""A REIGN player's evening."""

import pytest
from playwright.sync_api import expect

from tests.e2e.phones import reload
from tests.e2e.player import Player, link_in

NAME = "<img src=x onerror=alert(1)> نوي 👩‍👩‍👧"


@pytest.mark.journey
def test_nui_earns_spends_reloads_and_shares(new_player, new_phone):
    nui = new_player()
    expect(nui.page.get_by_role("button", name="Roll")).to_have_count(1)
    nui.make_reign("Nui", "Body 3, Parry 1", mission=NAME, craving="Wine")
    expect(nui.will).to_contain_text("0/2")
    nui.tap("Craving", "Earn the point")
    nui.visit("Sheet")
    nui.will_throw("1 2 3 4 7 7 10 2")
    nui.tap("Parry 1", "Roll")
    expect(nui.result).to_contain_text("No set")
    nui.tap("Reroll")
    reload(nui.page)
    expect(nui.will).to_contain_text("0/2")
    expect(nui.result).to_contain_text("2×7")
    message = nui.share()

    nui.tap("Mission", "Earn the point", "Real dice", "3", "3", "7", "9", "Done", "Contest", "10")
    expect(nui.story).to_contain_text("hits your head")
    nui.tap("Spoil")
    expect(nui.story).not_to_contain_text("hits your head")
    expect(nui.will).to_contain_text("0/2")
    nui.tap("Undo")
    expect(nui.will).to_contain_text("1/2")
    nui.tap("Mark damage")
    nui.visit("Sheet", "Wounds")
    expect(nui.button("Head")).to_contain_text("2 Shock")
    nui.visit("Log")
    expect(nui.page.locator("main")).to_contain_text(NAME)
    expect(nui.page.locator("#app img")).to_have_count(0)

    friend = Player(new_phone(link_in(message)))
    for words in ("Nui", "2×7", "Reroll (Craving)"):
        expect(friend.result).to_contain_text(words)
    assert friend.faces() == [2, 7, 7, 10]
    assert friend.stored() == {}
    friend.open(message[:-8])
    expect(friend.page.get_by_role("alert")).to_contain_text("cannot be opened")


def test_two_visits_throw_different_dice(phone):
    player, throws = Player(phone), []
    player.step_to("Dice", 10)
    for _ in range(2):
        reload(phone)
        for _ in range(3):
            player.tap("Roll")
            throws.append(player.faces())
    assert [len(each) for each in throws] == [10] * 6
    assert throws[:3] != throws[3:]
