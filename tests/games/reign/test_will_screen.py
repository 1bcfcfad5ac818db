"""Earning and spending REIGN's Will."""

from tests.games.cast import log, nui, odds, pick, shown_faces, throw
from tests.phone import Phone


def test_a_tap_fills_a_slot_and_a_full_one_gains_nothing_more():
    phone = Phone().make_reign("Nui", mission="Find the heir", craving="Wine")
    assert phone.will == "Will 0/2"
    phone.tap("Craving", "Earn the point")
    assert phone.said == "Denied the Craving. Will 1/2."
    phone.tap("Craving", "Close")
    phone.reload()
    assert phone.will == "Will 1/2"
    assert log(phone)[0] == "Denied the Craving: Wine"


def test_a_reroll_replaces_a_miss_once_and_stands():
    phone = nui("craving")
    throw(phone, "1 2 3 4")
    assert "A reroll would succeed 50% of the time" in phone.result
    throw(phone, "7 7 10 2", "Reroll")
    phone.reload()
    assert "2×7 success" in phone.result and "Reroll (Craving)" in phone.result
    assert phone.will == "Will 0/3"
    phone.tap("Duty", "Earn the point")
    assert phone.refusal("Reroll") == "Already rerolled once."
    assert "Reroll, paid from Craving: No set became 2×7, on 4d" in log(phone)


def test_the_player_picks_the_slot_when_several_are_full():
    phone = nui("duty", "craving")
    throw(phone, "1 2 3 4")
    phone.tap("Reroll", "Pay from Craving")
    assert phone.buttons("Duty: full") and phone.buttons("Craving: empty")


def test_rerolling_a_success_asks_first_and_shows_no_odds():
    phone = nui("craving")
    throw(phone, "5 5 1 2")
    assert "%" not in phone.result
    phone.tap("Reroll")
    assert "even if it is worse" in phone.text and phone.will == "Will 1/3"
    throw(phone, "1 2 3 4", "Pay from Craving")
    assert "No set" in phone.result


def test_real_dice_are_rerolled_with_real_dice_and_paid_for_only_when_entered():
    phone = nui("craving")
    phone.real_dice("1 2 3 4")
    phone.tap("Reroll", "Close")
    assert phone.will == "Will 1/3"
    phone.tap("Reroll", "7", "7", "10", "2", "Done")
    assert (shown_faces(phone), phone.will) == ([2, 7, 7, 10], "Will 0/3")


def test_reroll_from_the_slot_rerolls_the_apps_dice():
    phone = nui("duty", "craving")
    throw(phone, "1 2 3 4")
    phone.visit("Log")
    phone.tap("Craving")
    throw(phone, "9 9 9 4", "Reroll")
    assert "3×9 success" in phone.result and "Reroll (Craving)" in phone.result
    assert phone.will == "Will 1/3"


def test_a_spend_from_the_slot_that_would_buy_nothing_is_refused():
    phone = nui("duty")
    phone.tap("Duty")
    assert phone.refusal("Reroll") == "There is no roll to spend it on."
    assert phone.refusal("Ignore penalties") == "No penalty to ignore."
    assert phone.will == "Will 1/3"


def test_ignore_penalties_from_the_slot_lifts_the_coming_pool():
    phone = nui("duty")
    pick(phone, "Fight 2")
    phone.tap("Dice: less", "Dice: less", "Duty", "Ignore penalties")
    assert "5d − 2 penalty (ignored) = 5d" in odds(phone)
    throw(phone, "8 8 1 2 3")
    assert phone.will == "Will 0/3"
    spent = "Ignore penalties, paid from Duty: 5d instead of 3d gave 2×8 success, on Body + Fight"
    assert spent in log(phone)


def test_paying_for_other_dice_is_named_so_and_leaves_the_roll():
    phone = nui("duty")
    throw(phone, "1 2 3 4")
    phone.tap("Duty", "Pay for dice rolled elsewhere", "Pay for Spoil")
    assert (shown_faces(phone), phone.will) == ([1, 2, 3, 4], "Will 0/3")
    assert log(phone)[0] == "Spoil, paid from Duty: dice rolled elsewhere"


def test_ignore_penalties_is_absent_without_a_penalty_and_says_why_without_will():
    phone = nui()
    pick(phone, "Fight 2")
    assert not phone.buttons("Ignore penalties")
    phone.tap("Dice: less")
    assert phone.refusal("Ignore penalties") == "No Will left."


def test_will_keeps_the_master_die_that_a_penalty_would_take():
    phone = nui("duty")
    pick(phone, "Run 2")
    phone.tap("Dice: less")
    assert "5d+MD − 1 penalty = 5d" in odds(phone)
    assert "A point makes this 100% instead of 70%" in odds(phone)
    phone.tap("Ignore penalties")
    throw(phone, "1 2 3 4 9")
    assert "2×9 success" in phone.result


def test_an_armed_spend_shows_on_every_button_that_would_pay_it():
    phone = nui("duty")
    pick(phone, "Fight 2")
    phone.tap("Dice: less", "Ignore penalties")
    assert "spends Duty" in phone.button("Roll").text
    phone.tap("Real dice")
    assert "spends Duty" in phone.button("Done").text
    phone.tap("Close")
    phone.visit("Sheet")
    assert "spends Duty" in phone.button("Roll").text


def test_an_armed_spend_ends_with_its_roll_a_second_tap_or_a_reload():
    phone = nui("duty", "craving")
    pick(phone, "Fight 2")
    phone.tap("Dice: less", "Ignore penalties", "Pay from Duty", "Roll", "Roll")
    assert (phone.will, len(shown_faces(phone))) == ("Will 1/3", 4)
    phone.tap("Ignore penalties", "Ignore penalties", "Roll", "Ignore penalties")
    phone.reload()
    phone.tap("Roll")
    assert phone.will == "Will 1/3"


def test_an_armed_spend_is_not_charged_once_the_penalty_has_gone():
    phone = nui("duty")
    pick(phone, "Fight 2")
    phone.tap("Dice: less", "Ignore penalties", "Dice: more", "Roll")
    assert phone.will == "Will 1/3"


def test_two_spends_can_go_on_one_roll():
    phone = nui("duty", "craving")
    pick(phone, "Fight 2")
    phone.tap("Dice: less", "Ignore penalties", "Pay from Duty")
    throw(phone, "1 2 3 4 5")
    throw(phone, "6 6 3 4 5", "Reroll")
    assert "Will spent: Ignore penalties (Duty), Reroll (Craving)" in phone.result


def test_rewording_a_passion_keeps_its_point_and_removing_it_loses_it():
    phone = nui("mission", "duty")
    phone.visit("Sheet", "Details")
    phone.tap("Edit Passions")
    phone.write("Mission", "Crown the heir")
    phone.write("Duty", "")
    phone.tap("Save")
    assert phone.will == "Will 1/2" and "Mission: Crown the heir" in phone.text


def test_a_character_with_no_passion_is_offered_one_and_no_spend():
    phone = Phone().make_reign("Bif")
    throw(phone, "1 2 3 4")
    assert not phone.buttons("Reroll")
    phone.tap("Add a Passion")
    phone.tick("Duty has a point")
    phone.tap("Save")
    assert phone.said == "The Duty has a point, but is not written."
    phone.write("Duty", "Home")
    phone.tap("Save")
    assert phone.will == "Will 1/1"


def test_accomplishing_a_mission_offers_to_write_the_next():
    phone = nui()
    phone.tap("Duty", "Earn the point")
    assert not phone.buttons("Write the next Mission")
    phone.tap("Mission", "Earn the point", "Write the next Mission")
    phone.write("The next Mission", "Crown the heir")
    phone.tap("Save")
    assert phone.will == "Will 2/3"
    assert log(phone)[:2] == [
        "A new Mission: Crown the heir",
        "Accomplished the Mission: Find the heir",
    ]


def test_the_next_mission_is_still_offered_after_telling_the_deed():
    phone = nui()
    phone.tap("Mission", "Earn the point", "Say what for")
    phone.write("The deed", "Found her at the mill")
    phone.tap("Write it down", "Write the next Mission")
    assert "The point that you earned stays" in phone.text
