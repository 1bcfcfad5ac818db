"""A point lands on the roll in front of the player, and wherever else the rules allow one."""

import pytest

from tests.games.cast import pick, scout, shown_faces
from tests.games.reign import arena as reign
from tests.games.scarterra import arena as scarterra
from tests.phone import Phone
from tests.table.players import (
    add_caller,
    game_master,
    join,
    player,
    reopen,
    roll,
    roll_skill,
    story,
    take,
)


def missed_the_daily_roll(shock=5, dice="1 2 3 4 5"):
    bif = reign.bif()
    roll_skill(bif, "Sight 0", "1 2 3")
    reign.mark(bif, "Torso", shock=shock)
    roll(bif, dice, "The daily roll")
    return bif


@pytest.mark.parametrize("way", ["slot", "card", "log"])
def test_the_daily_roll_is_shown_and_rerolled_and_its_final_dice_heal(way):
    bif = missed_the_daily_roll()
    assert shown_faces(bif) == [1, 2, 3, 4, 5]
    if way == "log":
        roll(bif, "1 2 3")
        reopen(bif, "Vigor")
    if way == "slot":
        bif.tap("Craving")
    roll(bif, "6 6 6 1 2", "Reroll")
    assert (bif.character.condition, bif.character.points) == ("torso 2 Shock", 0)


@pytest.mark.parametrize(("again", "shock"), [("6 6 6 6 1", 1), ("1 2 3 4 5", 5), ("9 9 1 2 3", 3)])
def test_a_daily_roll_that_worked_heals_only_what_its_reroll_does(again, shock):
    bif = missed_the_daily_roll(dice="4 4 1 2 3")
    bif.tap("Reroll")
    roll(bif, again, "Pay from Craving")
    assert bif.character.condition == f"torso {shock} Shock"
    bif.tap("Undo")
    assert (bif.character.condition, bif.character.points) == ("torso 5 Shock", 1)


def test_the_dazed_can_ignore_the_penalty_on_the_daily_roll():
    bif = reign.bif()
    reign.mark(bif, "Torso", shock=10)
    bif.tap("Ignore penalties")
    roll(bif, "4 4 1 2 3", "The daily roll")
    assert (bif.character.condition, bif.character.points) == ("torso 8 Shock", 0)


def being_hit():
    gm, ned = game_master("REIGN", "Guard"), player("REIGN", "Ned")
    roll_skill(ned, "Sight 1", "1 2 3")
    join(ned, gm.share())
    roll(ned, "1 2 3 4 5")
    take(gm, ned.share())
    roll(gm, "8 8 8 1", "Throw for")
    take(ned, gm.share())
    ned.visit("Roll")
    return ned


def test_in_a_fight_the_slot_rerolls_the_fights_dice_and_shows_them():
    ned = being_hit()
    ned.tap("Mission")
    roll(ned, "9 9 9 9 1", "Reroll")
    assert "4×9" in story(ned)


@pytest.mark.parametrize("later_roll", [False, True])
def test_in_a_fight_the_slot_spoils(later_roll):
    ned = being_hit()
    if later_roll:
        roll(ned, "1 2 3")
    ned.tap("Mission", "Spoil…", "Spoil")
    assert "with 2×8" in story(ned)
    assert ned.character.points == 0


def called_for_willpower(*earlier):
    phone = scout()
    phone.tap(*earlier, "Roll")
    gm = game_master("Scarterra")
    gm.open("#/table")
    gm.tap("Call for a roll")
    gm.step_to("Difficulty", 8)
    phone.open(gm.share())
    phone.tap("Set it up")
    return gm, phone


def test_a_shortcut_that_is_tapped_under_a_call_shows_its_dice_and_keeps_the_call():
    _, phone = called_for_willpower()
    phone.tap("Automatic success")
    roll(phone, "2 3 4 5 7", "↻ 5 dice")
    assert (shown_faces(phone), phone.character.points) == ([2, 3, 4, 5, 7], 4)
    assert "Still to roll" in phone.result
    phone.tap("Roll")
    assert "For the call" in phone.result


def test_a_shortcut_for_the_very_traits_answers_the_call_on_its_terms():
    gm, phone = called_for_willpower("Pick Willpower")
    roll(phone, "6 7 8 2 2", "↻ Willpower")
    take(gm, phone.share())
    assert "Scout: 1 success" in gm.text


def test_tapping_a_called_trait_keeps_the_calls_terms():
    gm, phone = Phone(), player("REIGN", "Bif")
    gm.open("#/table")
    gm.tap("Call for a roll")
    gm.pick("Skill", "Sight")
    gm.step_to("Difficulty", 5)
    phone.open(gm.share())
    phone.tap("Set it up")
    pick(phone, "Sight 1")
    assert (phone.character.setup.difficulty, bool(phone.character.setup.asked)) == (5, True)


@pytest.mark.parametrize("first", [[], ["Automatic success"]])
def test_a_villain_can_buy_a_defence_whatever_the_attacker_spent(first):
    gm = scarterra.one_phone(track="Important")
    scarterra.throw(gm, "2 2 2 2 2" if first else "8 2 2 2 2", "Scout", *first, "Attack")
    scarterra.throw(gm, "2 2 2", "Spend first", "Automatic success", "Roll defence")
    assert "Scout misses Orc" in story(gm)


def test_a_villain_can_buy_a_soak():
    gm = scarterra.one_phone(track="Important")
    scarterra.throw(gm, "2 2 2 2 2", "Scout", "Automatic success", "Attack")
    scarterra.throw(gm, "2 2 2 | 8 8 2 2", "Spend first", "Save it for the soak")
    scarterra.throw(gm, "2 2 2", "Automatic success", "Roll soak")
    assert "for 1 lethal" in story(gm)


@pytest.mark.parametrize("fatigue", [None, "−1"])
def test_ignore_pain_is_offered_on_damage_only_to_the_tired(fatigue):
    gm = scarterra.one_phone(scarterra.hurt(scarterra.scout(), 4, fatigue))
    gm.tap("Scout")
    assert gm.buttons("Ignore pain")
    gm.will_throw("8 8 8 2 2 2 2")
    gm.tap("Save it for the damage")
    assert gm.buttons("Roll damage")
    assert bool(gm.buttons("Ignore pain")) == bool(fatigue)


def test_a_player_who_calls_their_dice_pays_for_ignore_penalties_on_settling():
    gm, ned = game_master("REIGN", "Guard"), player("REIGN", "Ned")
    add_caller(gm, "Ned")
    gm.tap("Ned", "Ignore penalties", "3×", "7")
    ned.open(gm.share())
    ned.tap("I am Ned")
    assert ned.character.points == 0
    assert "Ignore penalties" in ned.said


def test_a_roll_from_before_the_fight_is_not_offered_to_a_slot():
    gm, ned = game_master("REIGN", "Guard"), player("REIGN", "Ned")
    roll_skill(ned, "Sight 1", "1 2 3")
    join(ned, gm.share())
    ned.visit("Roll")
    ned.tap("Mission")
    assert "no roll" in ned.refusal("Reroll")


def test_the_willpower_bar_leads_to_the_fights_next_roll():
    gm = scarterra.one_phone()
    scarterra.throw(gm, "8 2 2 2 2 | 2 2 2", "Scout", "Save it for the damage")
    gm.open("#/roll/will")
    gm.tap("Spend in the fight", "Automatic success")
    scarterra.throw(gm, "2 2 2 2 | 2 2 2", "Roll damage")
    assert "for 1 lethal" in story(gm)
