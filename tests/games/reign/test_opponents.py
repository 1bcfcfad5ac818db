from tests.games.arena import add, rows, sheet, to_the_fight
from tests.games.reign.arena import bif, bif_against, roll, save_opponent


def with_a_captain():
    gm = bif()
    save_opponent(gm, "Captain", attack_pool=6, defence_pool=3, weapon="Broadsword")
    return gm


def wound_the_captain(gm):
    add(gm, "Bif", "Captain")
    roll(gm, "Bif", "7 7 7 1 2 3")
    roll(gm, "Captain", "1 2 3 4 5 6")
    gm.tap("End the fight")


def test_an_opponent_is_neither_in_who_is_playing_nor_in_the_party():
    gm = with_a_captain()
    assert gm.character.name == "Bif"
    gm.visit("Party")
    assert not gm.buttons("Captain")
    gm.press(gm.page.root.having("class", "who")[0])
    assert "Who is playing?" in gm.text
    assert "Captain" not in gm.text


def test_an_opponent_attacks_and_defends_with_separate_pools():
    gm = with_a_captain()
    add(gm, "Bif", "Captain")
    gm.tap("Captain")
    assert "6d" in gm.button("Roll").text
    gm.tap("Parry")
    assert "3d" in gm.button("Roll").text


def test_each_tap_adds_another_copy_and_only_the_original_is_saved():
    gm = with_a_captain()
    gm.tap(*["Add Captain to the fight"] * 3)
    assert "Captain 3 joins" in gm.said
    gm.tap("Open the fight")
    assert list(rows(gm)) == ["Captain", "Captain 2", "Captain 3"]
    gm.visit("Opponents")
    assert len(gm.buttons("Add Captain to the fight")) == 1
    assert not gm.buttons("Captain 2")


def test_a_survivor_keeps_his_wounds_and_his_copy_comes_fresh():
    gm = with_a_captain()
    wound_the_captain(gm)
    gm.reload("#/opponents")
    assert "Torso 3 Shock" in gm.button("Captain").text
    gm.tap("Add Captain to the fight", "Add Captain to the fight")
    to_the_fight(gm).tap("Captain")
    assert "Torso 3 Shock" in gm.text
    gm.tap("Close", "Captain 2")
    assert "Unhurt" in gm.text
    assert sheet(gm, "Captain 2").wielded.name == "Broadsword"


def test_an_extra_who_survives_can_be_kept_once():
    gm = bif_against("Guard")
    roll(gm, "Bif", "7 7 7 1 2 3")
    roll(gm, "Guard", "1 2 3 4")
    gm.tap("End the fight", "Keep Guard")
    assert not gm.buttons("Keep Guard")
    gm.visit("Opponents")
    assert "Torso 3 Shock" in gm.button("Guard").text


def test_a_saved_mob_keeps_its_losses_and_a_copy_is_at_full_strength():
    gm = bif()
    save_opponent(gm, "Thugs", headcount=8, threat=2)
    add(gm, "Thugs", "Bif")
    gm.tap("Thugs", "Morale Attack", "Strength 3", "Close", "End the fight")
    gm.visit("Opponents")
    assert "5 left, Threat 2" in gm.button("Thugs").text
    add(gm, "Thugs", "Thugs")
    assert [rows(gm)[name][-6:] for name in ("Thugs", "Thugs 2")] == ["5 left", "8 left"]


def test_undo_takes_back_a_copy_and_leaves_the_original():
    gm = with_a_captain()
    gm.tap("Add Captain to the fight", "Add Captain to the fight", "Undo")
    assert list(rows(to_the_fight(gm))) == ["Captain"]


def test_an_opponent_is_deleted_from_the_list_and_undo_brings_him_back():
    gm = with_a_captain()
    gm.tap("Change Captain", "Delete")
    assert not gm.buttons("Captain")
    gm.tap("Undo")
    assert gm.buttons("Captain")
    assert gm.character.name == "Bif"


def test_a_wounded_opponent_is_made_whole_from_the_list():
    gm = with_a_captain()
    wound_the_captain(gm)
    gm.visit("Opponents")
    gm.tap("Change Captain", "Restore to full strength")
    assert "Unhurt" in gm.button("Captain").text
