"""A REIGN fight whose players have their own phones."""

import pytest

from tests.phone import Phone
from tests.table.players import (
    add_caller,
    add_extra,
    game_master,
    join,
    player,
    roll,
    roll_skill,
    story,
    take,
)

MISS, HIT = "1 2 3 4", "7 7 1 2"


@pytest.fixture
def gm():
    return game_master("REIGN", "Captain")


@pytest.fixture
def ned():
    return player("REIGN", "Ned")


def play_round(gm, ned, captains, neds="1 2 3 4 5"):
    roll(ned, neds)
    take(gm, ned.share())
    roll(gm, captains, "Throw for")
    return gm.share()


def test_players_callers_and_opponents_share_one_fight_in_any_order(gm, ned):
    bif = player("REIGN", "Bif")
    add_caller(gm, "Ada")
    opening = gm.share()
    for phone, faces in ((ned, "9 9 1 2 3"), (bif, "1 1 1 2 3")):
        join(phone, opening)
        roll(phone, faces)
    gm.paste(f"{bif.share()}\n{ned.share()}")
    gm.tap("Take all 2 in")
    roll(gm, MISS, "Throw for")
    gm.tap("Enter Ada's dice", "3")
    take(ned, told := gm.share())
    take(bif, told)
    assert "Ada hits Captain's left arm with 2×3" in story(gm)
    assert story(ned).replace("You hit", "Ned hits") == story(gm)
    assert story(bif).replace("You hit", "Bif hits") == story(gm)


def test_a_players_spoil_takes_away_a_hit_that_was_coming(gm, ned):
    join(ned, gm.share())
    take(ned, play_round(gm, ned, HIT))
    assert "hits your torso" in story(ned)
    assert ned.character.condition == "Unhurt"
    ned.tap("Spoil")
    take(gm, ned.share())
    assert "Ned no longer takes 2 Shock to the torso" in gm.said
    gm.tap("Next round")
    take(ned, gm.share())
    assert (ned.character.condition, ned.character.points) == ("Unhurt", 0)


def test_a_spoil_that_comes_after_its_round_is_refunded_and_both_are_told(gm, ned):
    join(ned, gm.share())
    take(ned, play_round(gm, ned, HIT))
    gm.tap("Next round")
    ned.tap("Spoil")
    take(gm, ned.share())
    assert "too late for Ned" in gm.said
    take(ned, gm.share())
    assert "refunded" in ned.said
    assert (ned.character.condition, ned.character.points) == ("torso 2 Shock", 1)


def called_round(gm, captains):
    roll(gm, captains, "Throw for")
    gm.tap("Enter Ned's dice", "No set")


def test_a_spoil_that_the_gm_applies_is_charged_once_and_spares_the_wound(gm, ned):
    add_caller(gm, "Ned")
    called_round(gm, HIT)
    ned.open(gm.share())
    ned.tap("I am Ned")
    gm.tap("Ned", "Spoil")
    take(ned, gm.share())
    assert ned.character.points == 0
    gm.open("#/fight")
    gm.tap("Next round")
    take(ned, gm.share())
    assert (ned.character.condition, ned.character.points) == ("Unhurt", 0)


def test_a_point_that_the_sheet_lacks_is_said_and_not_taken(gm):
    ned = player("REIGN", "Ned", points=0)
    add_caller(gm, "Ned")
    called_round(gm, HIT)
    gm.tap("Ned", "Spoil")
    ned.open(gm.share())
    ned.tap("I am Ned")
    assert "has no point for Spoil" in ned.said


def test_the_newest_link_brings_the_wounds_of_rounds_that_were_missed(gm, ned):
    add_caller(gm, "Ned")
    for faces in (HIT, "1 1 2 3"):
        called_round(gm, faces)
        gm.tap("Next round")
    ned.open(gm.share())
    assert "Captain" not in " ".join(each.name for each in ned.page.root.all("button"))
    ned.tap("I am Ned")
    assert ned.character.condition == "torso 2 Shock, left leg 2 Shock"


def test_another_name_is_claimed_only_from_behind_a_fold(gm, ned):
    add_caller(gm, "Edward")
    ned.open(gm.share())
    assert not ned.buttons("I am")
    assert len(ned.page.root.having("class", "seat")) == 2
    ned.tap("The GM runs my fighter", "I am Edward")
    assert "Edward" in ned.result


def test_a_shared_attack_is_taken_into_the_fight_with_its_weapon(gm, ned):
    add_caller(gm, "Ned")
    ned.visit("Sheet", "Details")
    ned.pick("Weapon", "Broadsword")
    roll_skill(ned, "Weapon 2", "1 2 3 4 5")
    gm.open(ned.share())
    gm.tap("Attack Captain")
    roll(ned, "7 7 1 2 3", "Reroll")
    take(gm, ned.share())
    roll(gm, "1 1 2 3", "Throw for")
    assert "Ned hits Captain's torso with 2×7, for 3 Killing" in story(gm)
    ned.open(gm.share())
    ned.tap("I am Ned")
    assert ned.character.points == 0


def test_a_player_can_say_that_they_have_joined_before_they_roll(gm, ned):
    join(ned, gm.share())
    take(gm, ned.share())
    assert gm.buttons("Ned")


def test_a_round_reopens_with_its_dice_only_until_its_closing_is_shared(gm, ned):
    join(ned, gm.share())
    play_round(gm, ned, MISS, "7 7 1 2 3")
    gm.tap("Next round", "Undo")
    assert "Ned hits Captain's torso with 2×7" in story(gm)
    other_tab = Phone(gm.storage)
    gm.tap("Next round", "Share")
    assert "Final" in gm.button("Undo").text
    other_tab.open("#/fight")
    other_tab.tap("Undo")
    assert not other_tab.page.dialog and "no longer" in other_tab.said


def test_undo_of_a_shared_spoil_reaches_the_gm(gm, ned):
    join(ned, gm.share())
    take(ned, play_round(gm, ned, HIT))
    ned.tap("Spoil")
    take(gm, spoiled := ned.share())
    ned.tap("Undo")
    take(gm, ned.share())
    take(gm, spoiled)
    assert "Captain hits Ned's torso" in story(gm)
    gm.tap("Next round", "Go on anyway")
    take(ned, gm.share())
    assert (ned.character.condition, ned.character.points) == ("torso 2 Shock", 1)


def test_dice_that_arrive_after_the_end_hurt_nobody(gm, ned):
    join(ned, gm.share())
    roll(ned, "7 7 1 2 3")
    gm.tap("End the fight")
    take(gm, ned.share())
    assert "Captain Unhurt" in gm.text


def test_the_latest_fight_is_the_one_shown_even_if_the_clock_went_back(gm, ned):
    join(ned, gm.share())
    ned.clock -= 3600
    join(ned, game_master("REIGN", "Wolf").share())
    ned.open("#/fight")
    assert ned.buttons("Wolf")


def test_a_headline_about_a_mob_is_one_sentence(ned):
    gm = game_master("REIGN")
    add_extra(gm, "Thugs", mob=4)
    join(ned, gm.share())
    take(ned, play_round(gm, ned, "10 10 1 2", "3 3 1 2 4"))
    assert "Thugs hit your head with 2×10; you fell one of Thugs with 2×3" in ned.result


def test_spoil_advice_puts_the_spender_first_and_merges_the_misses(ned):
    gm = game_master("REIGN")
    add_extra(gm, "Thugs", mob=6)
    add_caller(gm, "Ada")
    add_caller(gm, "Bif")
    join(ned, gm.share())
    play_round(gm, ned, "7 7 8 8 9 9")
    gm.tap("Enter", "No set", "Enter", "No set")
    take(ned, gm.share())
    assert "With Spoil: Thugs miss you, " in ned.result
    assert ned.result.count("miss") == 1


def test_a_player_hears_when_the_gm_has_not_had_their_roll(gm, ned):
    add_caller(gm, "Ada")
    join(ned, gm.share())
    roll(ned, "7 7 1 2 3")
    ned.share()
    roll(gm, HIT, "Throw for")
    take(ned, gm.share())
    assert "did not yet have Ned's latest roll" in ned.said
