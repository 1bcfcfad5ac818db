"""What carries from one REIGN round to the next, and what must not."""

import pytest

from tests.table.players import REIGN_SHEET, add_extra, player, roll, story


@pytest.fixture
def gm():
    """Bif and Ned are on the GM's phone, and face a Guard."""
    phone = player("REIGN", "Bif").make_reign("Ned", REIGN_SHEET)
    phone.visit("Table", "REIGN fight")
    phone.tap("Add fighters", "Add Bif", "Add Ned", "Done")
    add_extra(phone, "Guard")
    return phone


def row(phone, name):
    return phone.button(name, within="Fighters")["aria-description"]


def rolls(phone, name, faces):
    phone.tap(name, within="Fighters")
    roll(phone, faces)
    phone.open("#/fight")


def test_when_the_last_foe_falls_nobody_is_aimed_at_a_friend(gm):
    rolls(gm, "Bif", "10 10 10 10 10")
    gm.tap("Next round", "Go on without them")
    assert "Unconscious" in row(gm, "Guard")
    assert "Ned" not in row(gm, "Bif")
    roll(gm, "7 7 7 7 7 7 7 7 7 7", "Throw for")
    assert "Nobody is hit" in story(gm)


def test_a_deleted_character_leaves_the_fight(gm):
    gm.visit("Sheet", "Details")
    gm.tap("Delete")
    gm.open("#/fight")
    assert not gm.buttons("Ned", within="Fighters")
    assert "Attack Bif" in row(gm, "Guard")


def test_a_fighter_with_too_few_dice_is_said_to_sit_out(gm):
    gm.tap("Guard", "Set up")
    gm.step_to("Penalty", 4)
    gm.open("#/fight")
    gm.tap("Throw for")
    assert "Guard cannot roll" in gm.said
    assert "Sits this round out" in row(gm, "Guard")


def test_a_bonus_and_a_called_shot_last_one_round(gm):
    gm.tap("Bif", "Set up", "Bonus: more", "Bonus: more", "Called shot", "Done")
    assert "called shot" in gm.text
    gm.tap("Roll")
    gm.open("#/fight")
    gm.tap("Next round", "Go on without them", "Bif")
    assert "called shot" not in gm.text
    assert gm.button("Roll")["aria-description"] == "5d"


def test_a_race_counts_one_action_and_rolls_run(gm):
    gm.tap("Bif", "+ Action")
    gm.open("#/fight")
    gm.tap("Add fighters", "Make it a race", "Widest set wins", "Done", "Bif")
    assert "Body + Run: 3d" in gm.text


def test_ending_in_mid_round_marks_nobody_who_had_yet_to_roll(gm):
    gm.tap("Guard", "Ned")
    roll(gm, "7 7 1 2")
    gm.open("#/fight")
    assert "Guard hits Ned" in story(gm)
    gm.tap("End the fight")
    assert gm.character.condition == "Unhurt"


def test_a_called_set_must_fit_the_pool_and_can_be_corrected(gm):
    gm.tap("Ned", "6×", "1")
    assert "5" in gm.said
    gm.tap("2×", "7", "Ned", "Remove 2×7", "9")
    gm.open("#/fight")
    assert "2×9" in story(gm)
    assert "2×7" not in story(gm)


def test_a_stored_characters_real_dice_can_be_entered_again(gm):
    gm.tap("Ned", "Real dice")
    gm.enter_dice("7 7 1 2 3")
    gm.open("#/fight")
    gm.tap("Ned", "Change the action", "Enter again")
    gm.enter_dice("9 9 1 2 3")
    gm.open("#/fight")
    assert "Ned hits Guard's torso with 2×9" in story(gm)


def test_undo_on_the_table_goes_back_through_a_paid_roll_and_its_reroll(gm):
    gm.tap("Bif", "+ Action", "Ignore penalties")
    roll(gm, "1 2 3 4 5")
    gm.open("#/roll")
    gm.switch_to("Bif")
    gm.tap("Duty", "Earn the point")
    gm.open("#/fight")
    gm.tap("Bif", "Reroll")
    gm.open("#/fight")
    for _ in range(3):
        gm.tap("Undo")
        assert gm.said.startswith("Undone")
    assert gm.character.points == 1


def test_a_seats_dialog_says_its_wounds_as_a_sentence(gm):
    rolls(gm, "Bif", "7 7 1 2 3")
    gm.tap("Next round", "Go on without them", "Guard")
    assert "Torso 2 Shock" in gm.text
