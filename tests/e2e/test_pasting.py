"""A wiki's sheet, from the paste box to the Roll screen."""

import pytest
from playwright.sync_api import expect

from tests.e2e.phones import reload
from tests.e2e.test_every_screen import faults

SHEET = """Character Name: Scout   Player Name: Jo
Attributes: Strength XXXOO, Dexterity
4, Stamina 2, Wits 3
Abilities: Archery 3, Animal
Ken 2
Seafaring 2
+1 Stealth
Willpower: 4/6
Wields: Longbow (Strength + 3 lethal)
Armor: Medium (chain shirt)
Flaws: One Eye (2)
Mana 3/10"""


@pytest.mark.journey
def test_a_pasted_sheet_is_reviewed_and_the_answers_outlast_a_reload(new_player):
    player = new_player(reduced_motion="reduce")
    player.tap("New character", "Paste a sheet")
    player.write("The sheet, as text", SHEET)
    player.tap("Switch to Scarterra")
    guess = player.button("Seafaring 2")
    guess.scroll_into_view_if_needed()
    place = guess.bounding_box()
    player.touch_twice(guess)
    expect(guess).to_have_attribute("aria-pressed", "true")
    assert guess.bounding_box() == place

    player.tap("Accept all 2", "Flaws: One Eye", "Difficulty: more")
    assert not list(faults(player.page))
    player.tap("Add it", "Mana 3/10")
    player.dialog.get_by_role("textbox", name="Amount").press("Enter")
    player.settle()
    reload(player.page)
    player.tap("Make the character")

    expect(player.will).to_contain_text("4/6")
    player.visit("Sheet")
    expect(player.button("Seafaring 2")).to_be_visible()
    player.visit("Details")
    for words in ("One Eye", "+1 difficulty", "3 / 10", "Longbow"):
        expect(player.page.locator("main")).to_contain_text(words)
    expect(player.page.get_by_label("Notes")).to_have_value(
        "Player Name: Jo\n+1 Stealth\nArmor: Medium (chain shirt)\nFlaws: One Eye (2)"
    )
