from collections import Counter
from itertools import combinations_with_replacement
from math import factorial, prod

import pytest

from tests.games.arena import add, rows, sheet, story
from tests.games.reign.arena import add_extra, bif_against, roll

NO_SET = "1 2 3 4 5 6"


def expected_fells(dice, attacks, threat):
    """Over every throw, with no help from the app's rules."""
    total = 0
    for throw in combinations_with_replacement(range(1, 11), dice):
        widths = Counter(throw)
        felling = sum(width > 1 and max(width, face) >= threat for face, width in widths.items())
        total += min(felling, attacks) * factorial(dice) // prod(map(factorial, widths.values()))
    return total / 10**dice


def test_a_mob_is_one_seat_and_throws_a_die_for_each_member_up_to_fifteen():
    gm = bif_against("Thugs", headcount=18)
    assert sorted(rows(gm)) == ["Bif", "Thugs"]
    assert "18 left" in rows(gm)["Thugs"]
    gm.tap("Thugs")
    assert "15d" in gm.button("Roll").text


def test_seven_alike_are_a_triple_and_two_pairs_and_each_is_an_attack():
    gm = bif_against("Thugs", headcount=7)
    roll(gm, "Bif", NO_SET)
    roll(gm, "Thugs", "8 8 8 8 8 8 8")
    assert "3×8 2×8 2×8" in rows(gm)["Thugs"]
    gm.tap("Mark damage")
    assert sheet(gm, "Bif").condition == "torso 7 Shock"


@pytest.mark.parametrize(
    ("faces", "left"),
    [("2 2 4 5 6 7", 6), ("3 3 4 5 6 7", 5), ("1 1 1 5 6 7", 5), ("9 9 9 9 9 9", 5)],
)
def test_a_hit_fells_one_if_its_width_or_height_reaches_the_threat(faces, left):
    gm = bif_against("Thugs", headcount=6, threat=3)
    roll(gm, "Bif", faces)
    roll(gm, "Thugs", NO_SET)
    gm.tap("Next round", "Thugs")
    assert f"{left} left, Threat 3" in gm.text
    assert f"{left}d" in gm.button("Roll").text


def test_a_hit_that_fells_nobody_still_costs_the_mob_a_die():
    gm = bif_against("Thugs", headcount=4, threat=4)
    roll(gm, "Thugs", "9 9 1 2")
    roll(gm, "Bif", "1 1 1 5 6 7")
    assert "Thugs' 2×9 attack is ruined." in story(gm)


def test_a_mob_spreads_its_sets_evenly_unless_the_gm_aims_them():
    gm = bif_against("Thugs", headcount=4)
    gm.make_reign("Ned", "Body 3, Fight 3")
    add(gm, "Ned")
    roll(gm, "Thugs", "9 9 7 7")
    assert sorted(line.split()[2] for line in story(gm)) == ["Bif's", "Ned's"]
    gm.tap("Undo", "Thugs", "Ned", "Close")
    roll(gm, "Thugs", "9 9 7 7")
    assert [line.split()[2] for line in story(gm)] == ["Ned's", "Ned's"]


@pytest.mark.parametrize("threat", [1, 3, 4])
def test_a_flurry_says_how_many_a_point_would_fell(threat):
    gm = bif_against("Thugs", headcount=9, threat=threat)
    gm.tap("Bif", "+ Action", "+ Action")
    paid, plain = expected_fells(6, 3, threat), expected_fells(4, 3, threat)
    assert f"{paid:.1f} felled instead of {plain:.1f}" in gm.text


def test_a_flurry_with_ignore_penalties_throws_the_whole_pool_and_fells_three():
    gm = bif_against("Thugs", headcount=6)
    roll(gm, "Bif", "3 3 5 5 9 9", "+ Action", "+ Action", "Ignore penalties")
    gm.will_throw("1 2 3 4 5 6")
    gm.tap("Throw for")
    assert "3 left" in rows(gm)["Thugs"]
    assert sheet(gm, "Bif").points == 0


def test_each_blow_of_a_flurry_is_weighed_against_its_own_mob():
    gm = bif_against("Rats", headcount=1)
    add_extra(gm, "Thugs", headcount=9)
    gm.tap("Bif", "+ Action", "+ Action")
    gm.tap("Rats", within="Target of action 1")
    for action in (2, 3):
        gm.tap("Thugs", within=f"Target of action {action}")
    assert f"{expected_fells(6, 3, 1):.1f} felled" in gm.text


def test_only_a_morale_attack_above_the_threat_is_offered():
    gm = bif_against("Thugs", headcount=9, threat=3)
    gm.tap("Thugs", "Morale Attack")
    assert not gm.buttons("Strength 3")
    gm.tap("Strength 4")
    assert "5d" in gm.button("Roll").text


def test_two_morale_attacks_add_up_and_undo_takes_back_one():
    gm = bif_against("Thugs", headcount=9)
    gm.tap("Thugs", "Morale Attack", "Strength 2", "Morale Attack", "Strength 3", "Close")
    assert "4 left" in rows(gm)["Thugs"]
    gm.tap("Undo")
    assert "7 left" in rows(gm)["Thugs"]


@pytest.mark.parametrize("marked_first", [False, True])
def test_the_routed_and_the_felled_are_each_taken_off_once(marked_first):
    gm = bif_against("Thugs", headcount=6)
    roll(gm, "Bif", "3 3 4 5 6 7")
    roll(gm, "Thugs", NO_SET)
    gm.tap(*["Mark damage"] * marked_first, "Thugs", "Morale Attack", "Strength 2", "Close")
    assert "3 left" in rows(gm)["Thugs"]
    gm.tap("Next round")
    assert "3 left" in rows(gm)["Thugs"]
    assert sheet(gm, "Thugs").condition == "3 left, Threat 1"


def test_only_those_whom_the_dice_leave_standing_can_flee():
    gm = bif_against("Thugs", headcount=6)
    roll(gm, "Bif", "3 3 4 5 6 7")
    roll(gm, "Thugs", NO_SET)
    gm.tap("Thugs", "Morale Attack", "Strength 6", "Close")
    assert "5 of Thugs flee." in story(gm)
    gm.tap("Next round")
    assert sheet(gm, "Thugs").condition == "Nobody left"


def test_the_story_tells_of_a_rout():
    gm = bif_against("Thugs", headcount=6)
    gm.tap("Thugs", "Morale Attack", "Strength 2", "Close")
    roll(gm, "Bif", NO_SET)
    assert "2 of Thugs flee." in story(gm)


def test_a_mob_that_has_all_fled_is_not_waited_for():
    gm = bif_against("Thugs", headcount=3)
    gm.tap("Thugs", "Morale Attack", "Strength 9", "Close")
    assert "Nobody left" in rows(gm)["Thugs"]
    roll(gm, "Bif", NO_SET)
    assert "Waiting" not in gm.text


def test_the_last_of_a_mob_does_not_hold_up_the_round():
    gm = bif_against("Thugs", headcount=1)
    gm.will_throw("3 3 4 5 6 7")
    gm.tap("Throw for everyone")
    assert "Nobody left" in rows(gm)["Thugs"]


def test_a_headcount_corrected_in_mid_fight_holds():
    gm = bif_against("Thugs", headcount=6)
    roll(gm, "Bif", "3 3 4 5 6 7")
    roll(gm, "Thugs", NO_SET)
    gm.tap("Next round", "Thugs", "Set up")
    gm.step_to("Headcount", 8)
    gm.tap("Done")
    assert "8d" in gm.button("Roll").text


def test_spoil_takes_a_die_from_every_set_of_a_mob():
    gm = bif_against("Thugs", headcount=7)
    roll(gm, "Thugs", "8 8 8 8 8 8 8")
    roll(gm, "Bif", NO_SET)
    gm.tap("Bif", "Spoil", "Mark damage")
    assert sheet(gm, "Bif").condition == "torso 2 Shock"
