"""A roll that is answered through the chat, on two phones."""

import pytest

from tests.phone import Phone
from tests.table.players import answer, mark, player, reopen, roll, roll_skill, story, take

CHANGED = "This link changes the story"


@pytest.fixture
def bif():
    return player("REIGN", "Bif")


@pytest.fixture
def ned():
    return player("REIGN", "Ned")


def attack(phone, faces):
    roll_skill(phone, "Fight 2", faces)
    return phone.share()


def arm(phone, weapon="Broadsword", armour=""):
    phone.visit("Sheet", "Details")
    phone.pick("Weapon", weapon)
    if armour:
        phone.tap(armour)


def test_both_phones_know_that_a_wounded_attacker_dies_first(bif, ned):
    mark(bif, {"torso killing": 6})
    arm(ned)
    answer(ned, attack(bif, "7 7 7 7 1"), "9 9 9 9 9", "Attack back")
    ned.tap("Spoil")
    ned.tap(*["Spoil"] * bool(ned.page.dialog))
    take(bif, ned.share())
    assert "Bif is dead" in story(ned)
    assert "You are dead" in story(bif)
    assert (ned.character.condition, ned.will) == ("Unhurt", "Will 0/3")
    bif.tap("Mark damage")
    assert bif.character.is_down


def test_each_phone_counts_the_others_armour(bif, ned):
    arm(bif, armour="Chain shirt")
    arm(ned, armour="Chain shirt")
    answer(ned, attack(bif, "7 7 7 1 2"), "7 7 7 1 2", "Attack back")
    ned.tap("Mark damage")
    take(bif, ned.share())
    assert story(ned).count("after armour") == story(bif).count("after armour") == 2
    bif.visit("Roll")
    assert ned.character.condition == bif.character.condition != "Unhurt"


def test_another_roll_does_not_cut_a_player_off_from_spoil_or_the_wound(bif, ned):
    answer(ned, attack(bif, "7 7 7 1 2"), "1 2 3 4 5")
    roll_skill(ned, "Sight 1", "1 2 3")
    ned.reload()
    reopen(ned, "Parry")
    ned.tap("Spoil")
    assert (ned.character.condition, ned.character.points) == ("torso 2 Shock", 0)


def test_a_reroll_reaches_someone_who_has_already_answered(bif, ned):
    answer(ned, attack(bif, "1 2 3 4 5"), "3 3 1 2 4")
    roll(bif, "8 8 8 1 2", "Reroll")
    take(ned, bif.share())
    assert CHANGED in ned.said
    assert ned.character.condition == "Unhurt"
    take(bif, ned.share())
    assert ned.character.condition == "torso 3 Shock"
    assert "You hit Ned's torso with 3×8" in story(bif)
    assert bif.character.points == 0


def test_a_change_of_set_reaches_someone_who_has_already_answered(bif, ned):
    answer(ned, attack(bif, "7 7 7 10 10"), "1 2 3 4 5")
    ned.tap("Mark damage")
    bif.tap("Use 2×10")
    take(ned, bif.share())
    assert "instead of 3 Shock to the torso" in ned.said
    assert ned.character.condition == "head 2 Shock"
    take(bif, ned.share())
    assert "2×10" in story(bif)


def test_a_spoil_that_crosses_a_reroll_is_refunded_and_both_phones_say_so(bif, ned):
    answer(ned, attack(bif, "2 2 1 4 5"), "1 2 3 4 5")
    ned.tap("Spoil")
    spoiled = ned.share()
    bif.tap("Reroll")
    roll(bif, "8 8 8 1 2", "Pay from")
    take(ned, bif.share())
    take(bif, spoiled)
    assert "refunded" in ned.said
    assert "refunded" in bif.said
    assert (ned.character.points, bif.character.points) == (1, 0)


def test_a_box_marked_by_hand_stays_when_a_spoil_takes_the_hit_away(bif, ned):
    answer(ned, attack(bif, "7 7 1 2 3"), "1 2 3 4 5")
    ned.tap("Mark damage")
    mark(ned, {"head shock": 1})
    ned.tap("Spoil")
    assert "Nobody is hit" in ned.result
    assert ned.character.condition == "head 1 Shock"


def test_a_link_taken_twice_does_nothing_more(bif, ned):
    answer(ned, attack(bif, "1 2 3 4 5"), "7 7 1 2 3", "Attack back")
    reply = ned.share()
    take(bif, reply)
    bif.open(reply)
    assert "Nothing in it is new" in bif.text
    bif.tap("Take it in")
    assert bif.character.condition == "torso 2 Shock"
    assert CHANGED not in bif.said


def test_only_the_first_answer_that_is_taken_counts(bif, ned):
    sent, nui = attack(bif, "7 7 1 2 3"), player("REIGN", "Nui")
    answer(ned, sent, "1 2 3 4 5")
    answer(nui, sent, "9 9 3 4 5")
    take(bif, ned.share())
    bif.open(nui.share())
    assert "Another answer was taken first" in bif.refusal("Take it in")


def withdrawn(bif, ned):
    sent = attack(bif, "7 7 1 2 3")
    answer(ned, sent, "1 2 3 4 5")
    take(bif, ned.share())
    ned.tap("Undo", "Undo")
    take(bif, ned.share())
    assert "Ned's roll was taken back" in bif.said
    return sent


def test_an_answer_that_was_taken_back_can_be_given_again(bif, ned):
    answer(ned, withdrawn(bif, ned), "9 9 3 4 5")
    take(bif, ned.share())
    assert "Ned stops your 2×7" in story(bif)
    assert "Voided: an earlier roll by Ned" in ned.device.sent[-1]


def test_an_answer_that_was_taken_back_frees_the_roll_for_another(bif, ned):
    nui = player("REIGN", "Nui")
    answer(nui, withdrawn(bif, ned), "9 9 3 4 5")
    take(bif, nui.share())
    assert "Nui stops your 2×7" in story(bif)


def test_a_clock_set_back_does_not_block_a_newer_share(bif, ned):
    answer(ned, attack(bif, "7 7 1 2 3"), "1 2 3 4 5")
    take(bif, ned.share())
    ned.clock -= 60
    ned.tap("Spoil")
    take(bif, ned.share())
    assert "Nobody is hit" in bif.result


def test_a_saved_parry_is_a_parry_whatever_its_name(bif, ned):
    bif.visit("Sheet")
    bif.tap("Parry 2")
    bif.visit("Roll")
    bif.tap("More")
    bif.write("Keep this roll", "Shield block")
    bif.tap("Save it")
    bif.open("#/roll")
    roll(bif, "7 7 1 2 3")
    ned.open(bif.share())
    assert "Shield block" in ned.result
    assert "This is a parry" in ned.text


def test_a_dodge_is_told_as_a_dodge(bif, ned):
    roll_skill(bif, "Dodge 2", "7 7 1 2 3")
    ned.open(bif.share())
    assert "This is a dodge" in ned.text
    ned.tap("Answer")
    assert "Dodge" in ned.button("Bif")["aria-description"]


def test_a_sight_check_invites_no_parry_and_carries_no_wounds(bif, ned):
    mark(bif, {"head shock": 1})
    roll_skill(bif, "Sight 1", "7 7 1")
    ned.open(bif.share())
    assert "Parry" not in ned.text
    ned.tap("Answer")
    assert "Widest set wins" in story(ned) and "Bif wins" not in ned.text
    assert "Unhurt" not in ned.page.html


def test_attack_back_rolls_the_skill_of_the_weapon_in_hand(bif):
    ned = Phone().make_reign("Ned", "Body 2, Fight 2, Coordination 4, Weapon 4")
    arm(ned)
    ned.open(attack(bif, "7 7 1 2 3"))
    ned.tap("Answer", "Attack back")
    assert "Coordination + Weapon: 8d" in ned.result


def test_someone_with_no_character_can_answer(bif):
    guest = Phone()
    answer(guest, attack(bif, "7 7 1 2 3"), "9 9 1 2")
    take(bif, guest.share())
    assert "Nobody is hit" in bif.result


def test_a_scarterra_roll_is_resisted_and_both_phones_agree():
    bif, ned = player("Scarterra", "Bif"), player("Scarterra", "Ned")
    roll_skill(bif, "Brawl", "7 8 9")
    ned.open(bif.share())
    ned.tap("Answer", "Automatic success")
    roll(ned, "2 2 2 3 3")
    ned.clock -= 60
    take(bif, ned.share())
    assert "Bif wins by 2" in ned.result
    assert "You win by 2" in bif.result
    assert (bif.character.points, ned.character.points) == (5, 4)
    roll_skill(ned, "Melee", "2 2")
    reopen(ned, "Automatic success")
    assert "Bif wins by 2" in ned.result
