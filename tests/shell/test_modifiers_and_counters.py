"""What a sheet holds that changes a roll, or goes up and down."""

import pytest

from tests.games.cast import log, nui, odds, pick, scout, shortcuts, shown_faces
from tests.phone import Phone


def add_modifier(phone, name, dice=0, difficulty=0):
    phone.open("#/details")
    phone.tap("Add a modifier")
    phone.write("Its name", name)
    phone.step_to("Dice", dice)
    phone.step_to("Difficulty", difficulty)
    phone.tap("Add it")


def add_counter(phone, name, amount="", most=""):
    phone.open("#/details")
    phone.tap("Add a counter")
    for label, text in {"Its name": name, "Amount": amount, "Maximum": most}.items():
        phone.write(label, text)
    phone.tap("Add it")


@pytest.mark.parametrize(
    ("player", "line", "chance"),
    [
        (nui, "4d − 1 One Eye = 3d, Difficulty 2 (+1 One Eye)", "25%"),
        (scout, "5 − 1 One Eye = 4 dice, difficulty 7 (+1 One Eye)", "72%"),
    ],
)
def test_a_modifier_is_a_tap_away_and_shows_in_the_pool_the_odds_and_the_link(player, line, chance):
    phone = player()
    add_modifier(phone, "One Eye", -1, 1)
    phone.visit("Roll")
    assert "One Eye" not in odds(phone)
    phone.tap("One Eye")
    assert line in odds(phone) and chance in odds(phone)
    phone.tap("Chart of the odds")
    assert line in phone.text
    phone.tap("Close", "Roll")
    friend = Phone()
    friend.open(message := phone.share())
    assert line in message and line in friend.result


def test_a_modifier_is_saved_with_a_roll_until_it_is_removed():
    phone = nui()
    add_modifier(phone, "Beauty", 2)
    pick(phone, "Plead 1")
    phone.tap("Beauty", "More")
    phone.write("Keep this roll under a name", "Beg")
    phone.tap("Save it", "Beauty", "★ Beg")
    assert len(shown_faces(phone)) == 6
    phone.open("#/details")
    phone.tap("Remove Beauty")
    phone.visit("Roll")
    assert shortcuts(phone) == ["★ Beg 4d"]


def test_ignore_penalties_lifts_a_modifiers_dice_and_not_its_difficulty():
    phone = nui("duty")
    add_modifier(phone, "One Eye", -1, 1)
    phone.visit("Roll")
    phone.tap("One Eye", "Ignore penalties")
    assert "4d − 1 One Eye (ignored) = 4d, Difficulty 2" in odds(phone)


def test_a_modifier_needs_an_effect_and_a_name_of_its_own():
    phone = nui()
    add_modifier(phone, "Luck")
    assert "Give it one" in phone.said
    phone.tap("Dice: more", "Add it")
    add_modifier(phone, "luck", 1)
    assert phone.said == "luck is already on the sheet."


def test_one_modifier_too_many_on_a_roll_is_refused_plainly():
    phone = scout()
    for number in range(9):
        add_modifier(phone, f"Charm {number}", 1)
    phone.visit("Roll")
    phone.tap(*(f"Charm {number}" for number in range(9)))
    assert phone.said == "One roll takes 8 modifiers at most."


def test_a_counters_changes_go_in_the_log_with_their_reason():
    phone = nui()
    add_counter(phone, "Hack-silver", "1,200")
    phone.tap("Hack-silver: more", "Change Hack-silver")
    phone.write("Amount", "300")
    phone.write("What for", "a horse")
    phone.tap("Take away")
    phone.reload()
    assert log(phone)[:3] == [
        "Hack-silver −300, now 901: a horse",
        "Hack-silver +1, now 1,201",
        "Hack-silver starts at 1,200",
    ]


def test_a_counter_starts_full_and_stays_within_its_limits():
    phone = scout()
    add_counter(phone, "Mana", most="1")
    phone.tap("Mana: more")
    assert phone.said == "Mana cannot go above 1."
    phone.tap("Mana: less", "Mana: less")
    assert phone.said == "Mana cannot go below 0." and "0 / 1" in phone.text
    phone.tap("Change Mana", "Remove the counter")
    assert not phone.character.counters


@pytest.mark.parametrize(
    ("amount", "cause"), [("", "is missing"), ("0", "change nothing"), ("lots", "whole number")]
)
def test_an_amount_that_is_no_change_is_refused(amount, cause):
    phone = nui()
    add_counter(phone, "Experience")
    phone.tap("Change Experience")
    phone.write("Amount", amount)
    phone.tap("Add")
    assert cause in phone.said


def test_deleting_a_character_leaves_their_sheet():
    phone = nui().make_reign("Bif")
    phone.open("#/details")
    phone.tap("Delete")
    assert phone.character.name == "Nui" and not phone.buttons("Delete")


@pytest.mark.parametrize(
    ("amount", "verb", "left"), [("-3", "Add", 7), ("-3", "Take away", 7), ("+3", "Add", 13)]
)
def test_a_minus_sign_is_never_dropped_from_an_amount(amount, verb, left):
    phone = nui()
    add_counter(phone, "Gold", "10")
    phone.tap("Change Gold")
    phone.write("Amount", amount)
    phone.tap(verb)
    assert phone.character.counters[0].value == left
