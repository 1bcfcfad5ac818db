"""How many taps the usual things take from the Roll screen, and how much that screen says."""

import pytest

from tests.games.cast import nui, odds, pick, scout, shown_faces, throw, wound


def taps(phone, *names):
    before = phone.taps
    phone.tap(*names)
    return phone.taps - before


@pytest.mark.parametrize(
    ("player", "traits", "dice"),
    [(nui, ("Charm 3", "Fight 2"), 5), (scout, ("Dexterity 4", "Melee 3"), 7)],
)
def test_any_pool_is_rolled_in_four_taps_and_again_in_one(player, traits, dice):
    phone = player()
    # The second time, both traits are still lit.
    for _ in range(2):
        assert taps(phone, "Traits", *traits, "Roll") == 4
        assert len(shown_faces(phone)) == dice
    phone.tap("Dice: more", "Roll")
    assert len(shown_faces(phone)) == dice + 1
    phone.press(phone.buttons("↻")[-1])
    assert (len(shown_faces(phone)), phone.character.last_number) == (dice, 4)


def test_a_spend_is_one_tap_more():
    phone = scout()
    phone.tap("Automatic success", "Roll")
    assert phone.will == "4/5 points"
    phone = nui("duty")
    throw(phone, "1 2 3 4")
    phone.tap("Reroll")
    assert phone.will == "Will 0/3"


def test_regaining_takes_two_taps_and_sharing_a_turn_or_undo_one():
    phone = scout()
    phone.tap("Automatic success", "Roll")
    assert "Scout rolled" in phone.share("Share")
    phone.tap("Next turn", "Willpower 5", "True to nature")
    assert (phone.will, phone.character.state.turn) == ("5/5 points", 2)
    phone.tap("Undo")
    assert phone.will == "4/5 points"


def test_the_roll_screen_gives_one_line_of_advice_at_its_busiest():
    reign, scarterra = nui("duty"), scout()
    pick(reign, "Fight 2")
    reign.tap("Dice: less")
    wound(scarterra, 6)
    for phone in (reign, scarterra):
        assert "A point makes this" in odds(phone) and phone.text.count("%") == 2


def test_no_odds_are_given_for_a_roll_that_cannot_be_made():
    phone = nui("duty")
    sheet = phone.character.with_boxes({"head shock": 4})
    with phone.session.drafting():
        phone.session.put(sheet)
        phone.session.commit()
    phone.draw()
    assert phone.button("Roll").refused and "%" not in odds(phone)
