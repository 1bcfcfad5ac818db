"""A contest whose other side is tapped in, and what Spoil is said to do there."""

import pytest

from tests.table.players import answer, player, roll, roll_skill, story


@pytest.fixture
def ned():
    return player("REIGN", "Ned")


def parry(phone, faces, width, height):
    roll_skill(phone, "Parry 2", faces)
    phone.tap("Contest", f"{width}×", str(height))


def test_one_opposing_set_shows_what_spoil_would_do_within_four_taps(ned):
    roll_skill(ned, "Parry 2", "1 2 3 4 5")
    ned.taps = 0
    ned.tap("Contest", "3×", "7")
    assert "With Spoil: Opponent's 3×7 on you drops to 2×7" in ned.result
    assert ned.taps <= 4


def test_no_spoil_is_promised_once_the_last_point_is_spent(ned):
    parry(ned, "1 1 3 4 5", 3, 2)
    ned.tap("Spoil")
    assert "hits your" in ned.result
    assert "With Spoil" not in ned.result


def test_the_set_that_wins_for_free_is_the_one_proposed(ned):
    parry(ned, "2 2 2 10 10", 2, 9)
    assert "Nobody is hit" in ned.result
    assert "With Spoil" not in ned.result


def test_spends_that_are_not_advised_share_one_row(ned):
    parry(ned, "2 2 2 10 10", 2, 9)
    assert ned.button("Reroll").parent is ned.button("Change the action").parent


def test_the_card_and_the_contest_use_the_same_set(ned):
    parry(ned, "4 4 1 10 10", 2, 9)
    ned.tap("Use 2×4")
    assert "hits your torso" in ned.result
    ned.visit("Roll")
    assert "hits your torso" in ned.result
    ned.tap("Open the contest", "Use 2×10")
    assert "Nobody is hit" in ned.result


def test_spoil_is_known_to_ruin_something_else(ned):
    parry(ned, "1 2 3 4 5", 2, 7)
    ned.tap("Opponent", "Change the action", "Other", "Done")
    assert "With Spoil: Opponent's 2×7 is ruined" in ned.result


def test_the_opponent_can_have_any_weapon(ned):
    parry(ned, "1 2 3 4 5", 2, 7)
    ned.tap("Opponent", "Set up")
    assert len(list(ned.page.front.all("option"))) > 3
    ned.tap("Add a weapon")
    ned.write("Weapon's name", "Club")
    ned.tick("Width in Killing")
    ned.tick("Width in Shock")
    ned.tap("Shock +: more", "Add and wield it")
    ned.tab.close()
    ned.draw()
    assert "for 3 Shock" in story(ned)


def test_a_weapon_of_the_same_name_says_what_it_replaces(ned):
    ned.open("#/details")
    ned.pick("Weapon", "Mace")
    ned.tap("Add a weapon")
    ned.write("Weapon's name", "mace")
    ned.tap("Add and wield it")
    assert "the place of the Mace" in ned.said
    assert [each.name for each in ned.character.weapons] == ["mace"]


def test_an_opponents_weapon_stays_once_its_set_has_been_shared(ned):
    parry(ned, "1 2 3 4 5", 2, 7)
    ned.share()
    ned.tap("Opponent", "Set up")
    ned.pick("Weapon", "Battleaxe")
    ned.open("#/roll")
    ned.tap("Open the contest")
    assert "for 2 Shock" in story(ned) and "Killing" not in story(ned)


def test_a_pending_answer_does_not_take_the_next_roll(ned):
    bif = player("REIGN", "Bif")
    roll_skill(bif, "Fight 2", "7 7 1 2 3")
    ned.open(sent := bif.share())
    ned.tap("Answer")
    roll_skill(ned, "Sight 1", "9 9 9")
    assert "Bif" not in ned.result
    ned.open(sent)
    ned.tap("Go to the contest")
    assert "Body + Parry" in ned.result
    roll(ned, "8 8 1 2 3")
    assert "Nobody is hit" in ned.result


def test_a_reroll_is_too_late_after_a_spoil(ned):
    bif = player("REIGN", "Bif")
    roll_skill(bif, "Fight 2", "7 7 1 2 3")
    answer(ned, bif.share(), "1 2 3 4 5")
    ned.tap("Spoil")
    bif.open(ned.share())
    bif.tap("Take it in")
    assert not bif.buttons("Reroll")
