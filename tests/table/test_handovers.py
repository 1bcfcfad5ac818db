"""A seat changes hands while its earlier phone's dice are still in the chat."""

import pytest

from tests.games.scarterra import arena as scarterra
from tests.phone import Phone
from tests.table.players import (
    GAMES,
    answer,
    game_master,
    hit,
    join,
    marks,
    moved,
    player,
    roll,
    roll_skill,
    story,
    take,
    with_dice,
)
from tests.table.test_blows import seated


def next_round(gm):
    gm.open("#/fight")
    gm.tap("Next")
    if gm.page.dialog:
        gm.tap("Go on")


def soak_is_due():
    """Against 3 levels. Returns the GM's link too."""
    gm, scout = scarterra.two_phones(scarterra.scout(armour="Light"))
    gm.tap("Orc")
    roll(gm, "8 2 2 2 8 8 8 2", "Attack")
    take(scout, gm.share())
    with_dice(scout, 2, "Save it for the soak")
    take(gm, scout.share())
    take(scout, message := gm.share())
    return gm, scout, message


@pytest.mark.parametrize(("hers", "entered", "levels"), [(8, "1", 2), (2, "5", 0), (2, "1", 2)])
def test_the_soak_that_the_gm_entered_for_her_is_the_one_that_counts(hers, entered, levels):
    gm, scout, _ = soak_is_due()
    with_dice(scout, hers, "Roll soak")
    late = scout.share()
    gm.tap("Scout", "Take the seat over", entered)
    take(gm, late)
    assert "is void" in gm.said
    take(scout, gm.share())
    assert marks(scout) == levels
    assert f"soak {entered}" in story(gm)


def test_two_soaks_for_one_blow_wound_once_even_after_the_turn():
    gm, scout, _ = soak_is_due()
    with_dice(scout, 2, "Roll soak")
    late = scout.share()
    gm.tap("Scout", "Take the seat over", "1")
    next_round(gm)
    take(gm, late)
    take(scout, gm.share())
    gm.tap("Every blow")
    (standing,) = {each.name for each in gm.buttons("Strike out")}
    assert f"{marks(scout)} levels" in standing


def test_a_soak_rolled_on_the_old_phone_and_the_new_wounds_once():
    gm, old, message = soak_is_due()
    new = moved(old)
    old.open("#/fight")
    with_dice(old, 2, "Roll soak")
    take(gm, old.share())
    join(new, message)
    roll(new, "8 2 2", "Roll soak")
    for sender, reader in [(new, gm), (gm, new)] * 2:
        take(reader, sender.share())
    # The GM heard both, so the dice's ids decide which one counts.
    assert marks(new) in (2, 3)
    assert all(f"for {marks(new)} lethal" in story(each) for each in (gm, new))


def test_an_attack_that_crossed_with_the_gms_costs_no_second_point():
    gm, scout = scarterra.two_phones()
    with_dice(scout, 8, "Automatic success", "Attack")
    late = scout.share()
    gm.tap("Scout", "Take the seat over", "One was bought", "3")
    take(gm, late)
    take(scout, gm.share())
    assert scout.character.points == 4


def hit_by_three_eights():
    gm, ned = seated("REIGN", "Ned")
    roll(ned, "1 2 3 4 5")
    take(gm, ned.share())
    roll(gm, "8 8 8 1", "Throw for")
    take(ned, gm.share())
    ned.tap("Spoil")
    return gm, ned


def test_a_spoil_that_crossed_with_the_gms_for_him_counts_once():
    gm, ned = hit_by_three_eights()
    gm.tap("Ned", "Take the seat over", "Spoil")
    take(gm, ned.share())
    next_round(gm)
    take(ned, gm.share())
    assert (marks(ned), ned.character.points) == (2, 0)


def test_taking_a_seat_over_leaves_its_spends_standing_and_says_no_other():
    gm, ned = hit_by_three_eights()
    take(gm, ned.share())
    gm.tap("Ned", "Take the seat over")
    assert "no longer" not in gm.said
    assert "with 2×8" in story(gm)


def test_a_spoil_that_comes_after_the_round_is_closed_changes_no_dice():
    gm, ned = hit_by_three_eights()
    gm.tap("Mark damage")
    take(gm, ned.share())
    take(ned, gm.share())
    assert "with 3×8" in story(gm)
    assert (marks(ned), ned.character.points) == (3, 1)


@pytest.mark.parametrize("game", GAMES)
def test_a_takeover_that_is_undone_accuses_nobody(game):
    gm, ned = seated(game, "Ned")
    gm.tap("Ned", "Take the seat over", "Close", "Undo")
    take(ned, gm.share())
    assert "tried to change" not in ned.said
    assert ned.buttons("Roll" if game == "REIGN" else "Attack")


def test_a_roll_that_was_answered_on_the_old_phone_is_not_answered_on_the_new():
    bif, ned = player("REIGN", "Bif"), player("REIGN", "Ned")
    roll_skill(bif, "Fight 2", "9 9 9 1 2")
    answer(ned, attack := bif.share(), "1 2 3 4 5")
    ned.share()
    (new := moved(ned)).open(attack)
    assert "already" in new.refusal("Answer")
    assert marks(new) == 3


@pytest.mark.parametrize("way", ["A night's rest", "Story's end"])
def test_a_player_cannot_free_a_second_point_by_passing_time_in_a_fight(way):
    gm, ned = game_master("Scarterra", "Guard"), player("Scarterra", "Ned")
    join(ned, gm.share())
    with_dice(ned, 2, "Automatic success", "Attack")
    ned.visit("Roll")
    ned.tap("Willpower")
    assert "when the GM says" in ned.refusal(way)
    assert (ned.character.points, ned.character.state.spent_this_turn) == (4, True)


def test_a_restored_gm_who_replays_a_round_can_strike_out_the_blow_that_is_too_many():
    gm, ned = game_master("REIGN", "Guard"), player("REIGN", "Ned")
    join(ned, gm.share())
    take(gm, ned.share())
    gm.tap("Menu", "Back up everything", "Close")
    hit(gm, [ned], shock=2)
    take(ned, gm.share())
    restored = Phone()
    restored.choose_file(gm.device.files[-1])
    restored.tap("Bring them in")
    restored.open("#/fight")
    hit(restored, [ned], shock=3)
    take(ned, restored.share())
    assert marks(ned) == 5
    take(restored, ned.share())
    restored.tap("Every blow")
    restored.press(next(e for e in restored.buttons("Strike out") if "2 Shock" in e.name))
    take(ned, restored.share())
    assert marks(ned) == 3
