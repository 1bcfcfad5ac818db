"""A Scarterra opponent with nothing to decide does not keep a player waiting."""

import pytest

from tests.live.air import seated
from tests.table.players import game_master, join, player, take, with_dice


@pytest.mark.parametrize(("foe", "waits"), [("Beast or undead", False), ("Villain", True)])
def test_an_opponent_with_nothing_to_spend_defends_by_itself(foe, waits):
    _, gm, ned = seated("Scarterra", "Ned")
    gm.open("#/opponents")
    gm.tap(foe)
    gm.open("#/fight")
    gm.tap("Add fighters", "Add Villain" if waits else "Add Creature", "Done", "Invite the table")
    ned.tap("Join the fight")
    ned.will_throw("9 9 9 9 9")
    ned.tap("Attack")
    assert bool(gm.buttons("Roll defence")) == waits
    assert ("Waiting for" in ned.result) == waits


@pytest.mark.parametrize("real_dice", [False, True])
def test_an_attack_that_comes_by_link_is_defended_by_itself_unless_the_dice_are_real(real_dice):
    gm, ned = game_master("Scarterra"), player("Scarterra", "Ned")
    gm.open("#/opponents")
    gm.tap("Beast or undead", "Add Creature", "Open the fight")
    join(ned, gm.share())
    take(gm, ned.share())
    with_dice(ned, 9, "Attack")
    if real_dice:
        gm.tap("Creature 1", "Real dice")
        gm.enter_dice("2 2 2 2 2 2")
    gm.open(ned.share())
    with_dice(gm, 2, "Take it in")
    assert ("Ned hits Creature" in gm.text) != real_dice
    assert bool(gm.buttons("Roll defence")) == real_dice
