"""Setting up and reading a REIGN roll."""

import pytest

from tests.games.cast import log, nui, odds, pick, shortcuts, shown_faces, throw
from tests.phone import Phone


def test_a_newcomer_is_told_what_will_is_and_rolls_at_once():
    phone = Phone()
    assert "Will is earned" in phone.text
    assert odds(phone) == "4 dice, needing any set 50% to succeed"
    throw(phone, "3 3 7 10")
    assert "2×3 success" in phone.result


@pytest.mark.parametrize(
    ("faces", "difficulty", "verdict"),
    [("1 2 3 4", 1, "No set failure"), ("3 3 7 9", 4, "Too low"), ("4 4 7 9", 4, "2×4 success")],
)
def test_a_set_must_reach_the_difficulty(faces, difficulty, verdict):
    phone = Phone()
    phone.step_to("Difficulty", difficulty)
    throw(phone, faces)
    assert verdict in phone.result


def test_the_player_chooses_among_several_sets():
    phone = Phone()
    phone.real_dice("2 2 2 10 10")
    assert "3×2 success" in phone.result
    phone.tap("Use 2×10")
    assert "2×10 success" in phone.result and "2×10" in phone.share()


def test_a_skill_brings_its_stat_unless_another_is_tapped_before_or_after():
    phone = nui()
    for taps, pool in [
        (["Fight 2"], "Body + Fight: 5d"),
        (["Charm 3", "Dodge 1"], "Charm + Dodge: 4d"),
        (["Parry 2", "Coordination 2"], "Coordination + Parry: 4d"),
        (["Parry 2"], "Coordination: 2d"),
    ]:
        pick(phone, *taps)
        assert odds(phone).startswith(pool)


def test_picking_traits_keeps_what_was_set_and_edits_nothing():
    phone = nui()
    before = phone.character.traits
    phone.step_to("Difficulty", 8)
    phone.tap("More", "Serves +1d", "Called shot", "Done")
    pick(phone, "Plead 1", "Fight 2")
    assert "5d + 1 for Mission − 1 called shot = 5d, Difficulty 8" in odds(phone)
    assert phone.character.traits == before


def test_start_afresh_goes_back_to_plain_dice():
    phone = nui()
    pick(phone, "Fight 2")
    phone.tap("Difficulty: more", "Dice: more", "More", "Start afresh", "Done")
    assert odds(phone).startswith("4 dice, needing any set")


def test_passions_count_by_their_net():
    phone = nui()
    phone.tap("More")
    phone.tap("Serves +1d", within="This action and the Mission")
    for passion in ("Duty", "Craving"):
        phone.tap("Against −1d", within=f"This action and the {passion}")
    phone.tap("Done")
    assert "4d − 1 for Mission, Duty and Craving = 3d" in odds(phone)


def test_an_expert_die_keeps_its_face_through_a_reroll():
    phone = nui("duty")
    pick(phone, "Athletics 3")
    phone.tap("More")
    phone.pick("Face of the Expert Die or called shot", "7")
    phone.tap("Done")
    throw(phone, "1 2 3 4 5 6")
    throw(phone, "1 2 3 4 5 7", "Reroll")
    assert "2×7 success" in phone.result


def test_a_master_die_is_proposed_and_can_be_moved():
    phone = Phone()
    phone.tap("More", "Master", "Done")
    assert odds(phone).startswith("4 dice and a Master Die")
    throw(phone, "2 2 5 9")
    assert "3×2 success" in phone.result
    phone.tap("9", within="Master Die on")
    assert "2×9 success" in phone.result


def test_a_called_shot_costs_a_die_and_fixes_another():
    phone = nui()
    pick(phone, "Fight 2")
    phone.tap("More", "Called shot", "Done")
    throw(phone, "10 3 4")
    assert shown_faces(phone) == [3, 4, 10, 10]


def test_several_actions_use_the_smallest_pool_and_each_needs_a_set():
    phone = nui()
    pick(phone, "Athletics 3")
    phone.tap("More", "Actions: more")
    phone.pick("Skill of action 2", "Fight")
    phone.tap("Done")
    assert "Body + Athletics and Fight: 5d − 1 for more actions = 4d" in odds(phone)
    throw(phone, "6 6 2 1")
    assert "1 of 2 actions" in phone.result
    throw(phone, "6 6 2 2")
    assert "2×6 2×2 success" in phone.result


def test_the_table_option_lets_a_wide_set_serve_two_actions():
    phone = nui()
    pick(phone, "Fight 2")
    phone.tap("More", "Actions: more", "Done")
    throw(phone, "6 6 6 6")
    assert "1 of 2 actions" in phone.result
    phone.tap("Menu", "Table options", "May be split", "Close")
    phone.reload()
    throw(phone, "6 6 6 6")
    assert "2×6 2×6 success" in phone.result


def test_a_pool_that_cannot_make_a_set_is_refused_with_the_reason():
    phone = Phone()
    phone.step_to("Dice", 1)
    assert "set" in phone.refusal("Roll")


def test_a_pool_is_capped_at_ten():
    phone = Phone()
    phone.step_to("Dice", 12)
    phone.tap("Roll")
    assert len(shown_faces(phone)) == 10


def test_the_chart_has_what_the_line_leaves_out():
    phone = nui()
    phone.tap("More", "Serves +1d", "Called shot", "Done")
    phone.step_to("Difficulty", 10)
    assert odds(phone).count("%") == 1
    phone.tap("Chart of the odds")
    assert "Width No point Ignore penalties Reroll a miss 2+ 27% 34% 47%" in phone.text


def test_a_card_names_its_origin_only_when_there_is_something_to_explain():
    phone = nui()
    phone.tap("Roll")
    assert "this phone" not in phone.result and "id " not in phone.result
    phone.real_dice("1 2 3 4")
    assert "real dice" in phone.result


def test_skills_with_no_dots_are_dimmed():
    phone = nui()
    phone.visit("Sheet")
    assert "untrained" in phone.button("Haggle 0")["class"]
    assert "untrained" not in phone.button("Fight 2")["class"]


def test_the_log_gives_a_rolls_difficulty_and_dice():
    phone = nui()
    phone.step_to("Difficulty", 4)
    throw(phone, "3 3 7 9")
    assert log(phone)[0] == "4d, Difficulty 4: Too low, failure 3 3 7 9"


def test_a_saved_roll_follows_the_sheet_until_it_is_removed():
    phone = nui()
    pick(phone, "Plead 1")
    phone.tap("More")
    phone.write("Keep this roll under a name", "Beg")
    phone.tap("Save it")
    phone.visit("Sheet")
    phone.tap("Edit traits", "Charm", "Plead 4", "Done")
    phone.visit("Roll")
    phone.tap("★ Beg")
    assert (len(shown_faces(phone)), shortcuts(phone)) == (7, ["★ Beg 7d"])
    phone.visit("Sheet", "Details")
    phone.tap("Remove Beg")
    assert not phone.character.saved


def test_shortcuts_for_different_rolls_look_different():
    phone = nui()
    pick(phone, "Athletics 3")
    phone.tap("Roll", "More")
    phone.pick("Face of the Expert Die or called shot", "7")
    phone.tap("Done", "Roll", "More", "Bonus: more", "Penalty: more", "Done", "Roll")
    phone.tap("Difficulty: more", "Roll")
    pick(phone, "Charm 3")
    phone.tap("Roll")
    assert len(set(shortcuts(phone))) == 5


def test_the_same_roll_is_listed_once_and_keeps_its_place():
    phone = nui()
    pick(phone, "Fight 2")
    phone.tap("Roll", "More", "Start afresh", "Done", "Dice: more", "Dice: more", "Roll")
    before = shortcuts(phone)
    pick(phone, "Fight 2")
    phone.tap("Roll")
    assert shortcuts(phone) == before == ["↻ 6d", "↻ Fight 5d"]


def test_a_removed_skill_takes_its_shortcuts_and_says_so():
    phone = nui()
    phone.visit("Sheet")
    phone.tap("Edit traits")
    phone.write("Skill's name", "Sailing")
    phone.tap("Add the Skill", "Sailing 4", "Done", "Sailing 4", "Roll", "Difficulty: more", "More")
    phone.write("Keep this roll under a name", "Storm")
    phone.tap("Save it")
    phone.visit("Sheet")
    phone.tap("Edit traits", "Remove Sailing")
    assert phone.said == "Sailing is removed, and Storm with it."
    phone.visit("Roll")
    assert shortcuts(phone) == [] and "Sailing" not in odds(phone)


def test_traits_are_edited_one_group_at_a_time():
    phone = Phone().make_reign("Bif")
    phone.visit("Sheet")
    phone.tap("Edit traits", "Body 3", "Fight 2", "+die in Fight", "ED in Fight")
    assert len(phone.page.root.having("class", "editable")) == 7
    phone.tap("Sense", "Sight 3", "Sight 3")
    phone.write("Skill's name", " fIGHT ")
    phone.tap("Add the Skill")
    assert phone.said == "Fight is already on the sheet."
    phone.tap("Done")
    assert phone.buttons("Fight 2 +MD") and phone.buttons("Sight 2") and phone.buttons("Body 3")
