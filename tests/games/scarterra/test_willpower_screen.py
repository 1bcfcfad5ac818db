"""Spending and regaining Scarterra's Willpower, turn by turn."""

import pytest

from tests.games.cast import clock, log, odds, pick, scout, set_points, throw, wound
from tests.phone import Phone


def test_a_bought_success_cannot_be_cancelled_and_uses_the_turn():
    phone = scout(6)
    assert "A point makes this 100% instead of 84%" in odds(phone)
    phone.tap("Automatic success")
    assert phone.will == "6/6 points" and "spends a point" in phone.button("Roll").text
    throw(phone, "1 1 3 4 5")
    phone.reload()
    assert "1 success marginal" in phone.result and phone.will == "5/6 points"
    assert phone.refusal("Automatic success") == "One point a turn."
    assert "Automatic success: Botch became 1 success, on 5 dice" in log(phone)


def test_automatic_success_from_the_bar_applies_to_the_apps_roll():
    phone = scout()
    phone.visit("Log")
    phone.tap("Willpower 5", "Automatic success")
    phone.real_dice("1 2 3 4 5")
    assert "1 success" in phone.result and phone.will == "4/5 points"


def test_paying_for_other_dice_leaves_the_apps_roll_alone():
    phone = scout()
    phone.tap("Willpower 5", "Pay for dice rolled elsewhere")
    throw(phone, "1 2 3 4 5")
    assert "Botch" in phone.result and phone.will == "4/5 points"


@pytest.mark.parametrize(
    "taps",
    [
        ["Willpower 5", "Next turn", "Close"],
        ["Willpower 5", "Next scene", "Close"],
        ["Willpower 5", "A night's rest"],
        ["Automatic success"],
    ],
)
def test_an_armed_success_does_not_outlive_its_moment(taps):
    phone = scout()
    phone.tap("Automatic success", *taps)
    phone.visit("Sheet")
    phone.tap("Roll")
    assert phone.will == "5/5 points"


def test_an_armed_success_shows_on_the_sheets_roll_and_buys_one_roll():
    phone = scout()
    phone.tap("Automatic success")
    phone.visit("Sheet")
    phone.tap("Dexterity 4")
    assert "spends a point" in phone.button("Roll").text
    phone.tap("Roll", "Next turn", "Roll")
    assert phone.will == "4/5 points"


def test_a_lengthy_action_cannot_be_insured():
    phone = scout()
    phone.tap("More", "Lengthy", "Done")
    assert phone.refusal("Automatic success") == "Not for a lengthy action."
    assert "A point" not in odds(phone)


def test_the_last_point_does_not_hinder_its_own_roll():
    phone = scout(1)
    phone.tap("Automatic success")
    throw(phone, "6 6 2 2 2")
    assert "3 successes" in phone.result
    assert "Listless until a point is regained" in clock(phone)
    assert "difficulty 7 (+1 listless)" in odds(phone)


def test_next_turn_is_offered_when_only_that_blocks_a_spend():
    phone = scout()
    phone.tap("Willpower 5", "Restrain an impulse", "Spend a point")
    phone.refusal("Automatic success")
    phone.tap("Why?")
    assert "Only one point can be spent in a turn" in phone.text
    phone.tap("Next turn", within="Message")
    assert "Restraining an impulse, 2 turns" in clock(phone)
    assert not phone.button("Automatic success").refused


def test_an_impulse_says_when_it_ends():
    phone = scout()
    phone.tap("Willpower 5", "Restrain an impulse")
    phone.write("The impulse", "the urge to flee")
    phone.tap("Spend a point", "Next turn", "Next turn")
    assert phone.said == ""
    phone.tap("Next turn")
    assert phone.said == "Restraining the urge to flee has ended."


def test_ignore_pain_lifts_wounds_for_the_turn_and_says_when_it_ends():
    phone = scout()
    assert not phone.buttons("Ignore pain")
    wound(phone, 6)
    assert "5 − 2 wounds = 3 dice" in odds(phone)
    phone.tap("Ignore pain")
    assert "5 − 2 wounds (ignored) = 5 dice" in odds(phone)
    phone.tap("Next turn")
    assert phone.said == "Ignore pain has ended." and "= 3 dice" in odds(phone)


def test_ignore_pain_when_unhurt_warns_that_it_changes_nothing():
    phone = scout()
    phone.tap("Willpower 5", "Ignore pain")
    assert "would change nothing" in phone.text and phone.will == "5/5 points"
    phone.tap("Spend the point anyway")
    assert phone.will == "4/5 points"


def test_with_no_dice_left_the_advice_is_ignore_pain():
    phone = scout()
    wound(phone, 9)
    assert phone.refusal("Roll") == "No dice left."
    assert "Ignore pain would leave 5 dice" in odds(phone)


def test_pain_tolerance_lifts_wounds_for_the_scene_and_fatigue_for_the_turn():
    phone = scout()
    phone.visit("Sheet", "Details")
    phone.tap("Pain Tolerance")
    phone.visit("Wounds")
    phone.tap("−1")
    wound(phone, 6)
    phone.tap("Ignore pain", "Next turn")
    assert "5 − 2 wounds (ignored) − 1 fatigue = 4 dice" in odds(phone)
    phone.tap("Next scene")
    assert phone.said == "Ignoring wounds has ended." and "= 2 dice" in odds(phone)


def test_code_of_honor_eases_only_a_willpower_roll_to_keep_it():
    phone = scout()
    phone.visit("Sheet", "Details")
    phone.tap("Code of Honor")
    phone.visit("Roll")
    phone.tap("Pick Willpower")
    phone.tap("More", "Keeping the code", "Done")
    assert "5 dice, difficulty 5 (−1 Code of Honor)" in odds(phone)
    pick(phone, "Melee 3")
    assert "difficulty 6" in odds(phone)


@pytest.mark.parametrize("again", ["paranoia", " PARANOIA "])
def test_a_problem_is_not_paid_for_twice_in_a_scene(again):
    phone = scout()
    phone.visit("Sheet", "Details")
    phone.write("Derangement", "Paranoia")
    phone.tap("Add the derangement", "Willpower 5", "Keep sanity", "Paranoia", "Next turn")
    assert "Paranoia held off" in clock(phone)
    phone.tap("Willpower 5", "Keep sanity")
    phone.write("Another problem", again)
    phone.tap("Spend a point")
    assert (phone.said, phone.will) == ("Already suppressed this scene.", "4/5 points")


@pytest.mark.parametrize(
    ("taps", "points"),
    [
        (["A night's rest"], 2),
        (["True to nature"], 2),
        (["An award…", "Points: more", "Points: more", "Regain"], 4),
        (["An award…", *["Points: more"] * 8, "Regain"], 5),
        (["Story's end"], 5),
    ],
)
def test_points_are_regained_up_to_the_rating(taps, points):
    phone = scout()
    set_points(phone, 1)
    phone.tap("Willpower 5", *taps)
    assert phone.will == f"{points}/5 points"


def test_the_end_of_a_story_starts_a_new_scene():
    phone = scout()
    phone.tap("Willpower 5", "Keep sanity", "Spend a point", "Willpower 5", "Story's end")
    assert (phone.character.state.scene, phone.character.state.turn) == (2, 1)
    assert not phone.button("Automatic success").refused


def test_a_lower_rating_cuts_the_points_and_a_higher_one_leaves_them():
    phone = scout(7)
    phone.visit("Sheet", "Details")
    phone.pick("Rating", "4")
    phone.pick("Rating", "10")
    assert phone.will == "4/10 points" and phone.buttons("Willpower 10 · Unshakable")


def test_a_coma_counts_its_days_and_says_how_to_wake():
    phone = scout()
    phone.visit("Sheet", "Details")
    phone.pick("Rating", "0 · Coma")
    phone.visit("Roll")
    assert phone.refusal("Roll") == "In a coma."
    phone.tap("Wake or die", "A night's rest")
    assert "Coma, day 2" in clock(phone)
    phone.tap("Wake or die", "Healed: wake up")
    assert phone.will == "0/1 points" and "Listless" in clock(phone)


def test_the_gm_may_rule_that_a_coma_ends_in_death():
    phone = scout()
    phone.visit("Sheet", "Details")
    phone.pick("Rating", "0 · Coma")
    phone.tap("Wake or die", "Dies")
    assert "Dead" in clock(phone)


def test_a_creature_with_no_score_is_never_listless_and_cannot_spend():
    phone = Phone().make_scarterra("Golem", "No score at all")
    assert phone.will == "No score" and not phone.buttons("Automatic success")
    pick(phone, "Intelligence 2", "Spellcraft 0")
    throw(phone, "6 6", "Cast")
    assert "2 successes" in phone.result
    pick(phone, "Willpower 0")
    assert phone.refusal("Roll") == "No Willpower score."


def test_a_new_character_must_be_given_a_rating():
    phone = Phone()
    phone.new_character("Scarterra", "Scout")
    phone.tap("Make the character")
    assert phone.said == "Choose a Willpower rating."
