"""What goes wrong when players act on what their own phone shows, and the chat catches up later."""

import pytest

from tests.phone import Phone
from tests.table.players import (
    answer,
    game_master,
    join,
    player,
    roll,
    roll_skill,
    row,
    story,
    take,
)


def thugs_hit_both(points=1):
    gm = game_master("REIGN")
    gm.tap("Add fighters")
    gm.tick("They are a mob")
    gm.write("Name", "Thugs")
    gm.tap("Add the extra", "Done")
    opening, party = gm.share(), [player("REIGN", name, points) for name in ("Bif", "Nui")]
    for each in party:
        join(each, opening)
        roll(each, "1 2 3 4 5")
        take(gm, each.share())
    roll(gm, "9 9 7 7 2 3", "Throw for")
    return gm, party


def test_opening_a_contest_does_not_lock_out_the_answer_in_the_chat():
    bif, ned = player("REIGN", "Bif"), player("REIGN", "Ned")
    roll_skill(bif, "Fight", "7 7 1 2 3")
    attack = bif.share()
    bif.tap("Contest")
    answer(ned, attack, "1 2 3 4 5")
    take(bif, ned.share())
    assert "You hit Ned's torso with 2×7" in story(bif)
    bif.visit("Log")
    assert "Waiting for Opponent" not in bif.text


def test_of_two_spoils_that_cross_only_the_one_that_is_needed_is_paid_for():
    gm, party = thugs_hit_both()
    the_round = gm.share()
    for each in party:
        take(each, the_round)
        each.tap("Spoil against Thugs")
        take(gm, each.share())
    the_round = gm.share()
    for each in party:
        take(each, the_round)
        assert each.character.condition == "Unhurt"
    assert sorted(each.character.points for each in party) == [0, 1]
    assert "Spoil is refunded" in story(gm)


def test_the_gm_is_asked_before_closing_a_round_that_players_could_still_spend_on():
    gm, _ = thugs_hit_both()
    for closing in ("Next round", "End the fight"):
        gm.tap(closing)
        assert "could still spend a point" in gm.text
        gm.tap("Close")
    gm.share()
    gm.tap("Next round")
    assert "Round 2" in gm.text


def test_a_finished_fight_tells_each_blow_and_its_recovery_waits_on_the_sheet():
    gm, (bif, _) = thugs_hit_both(points=0)
    gm.tap("End the fight")
    take(bif, gm.share())
    assert "Round 1" in bif.text
    assert "Thugs hit Bif, for 2 Shock to the torso." in bif.text
    bif.visit("Sheet", "Wounds")
    bif.tap("Recover")
    assert bif.character.condition == "torso 1 Shock"
    assert not bif.buttons("Recover")


def test_will_can_be_earned_without_leaving_the_fight():
    gm, (bif, _) = thugs_hit_both(points=0)
    take(bif, gm.share())
    bif.tap("Earn Will", "Fill Duty", "Earn the point")
    assert "1/3" in bif.will
    assert not bif.button("Spoil against Thugs").refused


def test_a_calls_terms_end_with_the_reply():
    gm, bif = Phone(), player("REIGN", "Bif")
    gm.visit("Table")
    gm.tap("Call for a roll")
    gm.step_to("Difficulty", 3)
    bif.open(gm.share("Share"))
    bif.tap("Set it up", "Roll")
    roll_skill(bif, "Fight", "1 1 4 5 6")
    assert "2×1 success" in bif.result


def test_a_pasted_list_of_weapons_and_armour_is_taken_up():
    sheet = "Body 3\nWeapons: Battleaxe, Dagger, a sharp tongue\nArmor: Chain shirt, iron cap"
    bif = Phone().make_reign("Bif", sheet).character
    assert bif.wielded.name == "Battleaxe"
    assert [each.name for each in bif.weapons] == ["Battleaxe", "Dagger"]
    assert bif.armour == {"head": 2, "torso": 2, "left arm": 2, "right arm": 2}
    assert "a sharp tongue" in bif.notes


@pytest.mark.parametrize(("game", "opposing"), [("REIGN", "Contest"), ("Scarterra", "Resisted")])
def test_a_contest_that_has_met_nobody_is_shared_as_a_roll_to_answer(game, opposing):
    bif, ned = player(game, "Bif"), player(game, "Ned")
    bif.tap("Roll", opposing)
    ned.open(bif.share())
    ned.tap("Answer", "Roll")
    take(bif, ned.share())
    assert "Ned" in bif.text
    assert "Waiting" not in bif.text


def test_a_contest_that_is_put_away_leaves_the_roll_screen():
    bif = player("Scarterra", "Bif")
    bif.tap("Roll", "Resisted", "Stop waiting")
    assert bif.tab.route.screen == "roll"
    assert "Waiting" not in bif.text


def test_the_odds_of_resisting_count_the_successes_to_be_met():
    bif, ned = player("Scarterra", "Bif"), player("Scarterra", "Ned")
    bif.real_dice("8 8")
    ned.step_to("Dice", 2)
    ned.open(bif.share())
    ned.tap("Answer")
    # Two hits are 25 throws in 100. With a point, a hit and a plain miss do too: 40 more.
    assert "A point makes this 65% to resist, instead of 25%" in ned.text


def test_the_gm_is_led_to_each_opponents_attack_and_can_answer_as_a_saved_one():
    gm, bif = game_master("Scarterra", "Orc"), player("Scarterra", "Bif")
    join(bif, gm.share())
    take(gm, bif.share())
    gm.tap("Orc's attack")
    roll(gm, "2 2 2 2", "Attack")
    assert not gm.buttons("Orc's attack")
    gm.tap("End the fight", "Keep Orc")
    bif.open("#/roll")
    bif.tap("Roll")
    gm.open(bif.share())
    gm.tap("An opponent answers", "Answer as Orc")
    assert "Contest · Orc" in gm.text


@pytest.mark.parametrize("spend", ["Reroll", "Spoil against Thugs"])
def test_the_gm_counts_a_point_that_came_too_late_as_refunded_before_and_after_it_is(spend):
    gm, (bif, _) = thugs_hit_both()
    take(bif, gm.share())
    bif.tap(spend)
    gm.tap("Next round")
    take(gm, bif.share())
    assert (bif.character.points, "1 to spend" in row(gm, "Bif")) == (0, True)
    take(bif, gm.share())
    take(gm, bif.share())
    assert (bif.character.points, "1 to spend" in row(gm, "Bif")) == (1, True)
    gm.open("#/table")
    assert "1 point" in gm.button("Bif").text
