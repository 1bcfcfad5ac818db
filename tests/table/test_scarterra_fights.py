"""A Scarterra fight whose players have their own phones."""

from collections import Counter

import pytest

from tests.table.players import add_caller, game_master, join, mark, player, roll_skill, story, take


@pytest.fixture
def gm():
    return game_master("Scarterra", "Orc")


@pytest.fixture
def ned():
    return player("Scarterra", "Ned")


def dice(phone, face, *taps):
    """Every die that these taps throw shows that face."""
    phone.will_throw(f"{face} " * 60)
    phone.tap(*taps)
    phone.loaded_dice.clear()


def test_an_attack_and_its_chain_pass_between_two_phones(gm, ned):
    join(ned, gm.share())
    take(gm, ned.share())
    dice(gm, 8, "Orc", "Attack")
    take(ned, gm.share())
    dice(ned, 2, "Automatic success", "Roll defence")
    take(gm, ned.share())
    assert "changes the story" not in gm.said
    assert "Orc hits Ned for" in story(gm)
    assert story(ned) == story(gm).replace("Ned", "you")
    assert ned.character.points == 4
    assert ned.character.condition in gm.button("Ned")["aria-description"]


def test_the_newest_link_settles_a_called_seats_wounds_and_willpower_once(gm, ned):
    add_caller(gm, "Ned")
    dice(gm, 8, "Orc", "Attack")
    dice(gm, 8, "Ned", "One was bought", "1")
    gm.tap("Next turn", "Next turn")
    ned.open(newest := gm.share())
    ned.tap("I am Ned")
    settled = ned.character.condition, ned.character.points
    take(ned, newest)
    assert settled == (ned.character.condition, 4)
    assert settled[0] != "Unhurt"


def test_a_shared_attack_is_taken_into_the_fight_and_paid_for_once(gm, ned):
    ned.tap("Automatic success")
    ned.tap("Roll")
    gm.open(ned.share())
    gm.tap("Attack Orc")
    assert "Ned attacks Orc" in story(gm)
    ned.open(gm.share())
    ned.tap("I am Ned")
    assert ned.character.points == 4


def test_an_attack_that_is_taken_back_refunds_the_defenders_point(gm, ned):
    join(ned, gm.share())
    take(gm, ned.share())
    dice(gm, 8, "Orc", "Attack")
    take(ned, gm.share())
    dice(ned, 8, "Automatic success", "Roll defence")
    gm.tap("Undo")
    take(ned, gm.share())
    assert "Orc's roll was taken back" in ned.said
    assert ned.character.points == 5


def test_another_roll_does_not_cut_a_player_off_from_their_defence(gm, ned):
    join(ned, gm.share())
    take(gm, ned.share())
    dice(gm, 8, "Orc", "Attack")
    take(ned, gm.share())
    roll_skill(ned, "Melee", "2 2")
    ned.visit("Table")
    assert not ned.button("Roll defence").refused


def test_a_correction_lifts_the_fights_wound_and_leaves_one_from_elsewhere(gm, ned):
    add_caller(gm, "Ned")
    dice(gm, 8, "Orc", "Attack")
    dice(gm, 8, "Ned", "3")
    ned.open(gm.share())
    ned.tap("I am Ned")
    assert ned.character.boxes["lethal"]
    mark(ned, {"bashing": 1})
    gm.tap("Undo")
    take(ned, gm.share())
    assert "Ned no longer takes" in ned.said
    assert +Counter(ned.character.boxes) == {"bashing": 1}


def test_a_player_whom_the_gm_sends_away_is_told(gm, ned):
    join(ned, gm.share())
    take(gm, ned.share())
    gm.tap("Ned", "Leave the fight")
    take(ned, gm.share())
    assert "Ned is no longer in this" in ned.result
