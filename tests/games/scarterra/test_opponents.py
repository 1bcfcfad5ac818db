from tests.games.arena import add, rows, sheet
from tests.games.scarterra.arena import fill_in_foe, scout, throw


def after_a_fight():
    """The captain has two wounds, and has spent one of his three points."""
    gm = scout()
    gm.open("#/opponents")
    gm.tap("New opponent")
    fill_in_foe(gm, "Captain", attack_pool=6)
    gm.tap("Save the opponent")
    add(gm, "Scout", "Captain")
    throw(gm, "2 2 3 3 4 4", "Captain", "Automatic success", "Attack")
    throw(gm, "6 2 2 3 3", "Roll defence")
    throw(gm, "6 7 8 2 3 | 9 2 3 | 6 7 8 2 3 | 9 2 3", "Scout", "Attack", "End the fight")
    gm.visit("Opponents")
    return gm


def standing(gm, name):
    return sheet(gm, name).condition, sheet(gm, name).points


def test_a_survivor_keeps_his_wounds_and_can_spend_again_in_the_next_fight():
    gm = after_a_fight()
    assert standing(gm, "Captain") == ("Wounds −1d", 2)
    add(gm, "Captain", "Scout")
    gm.tap("Captain")
    assert "5 dice" in gm.button("Attack").text
    assert not gm.button("Automatic success").refused


def test_a_copy_comes_with_no_wounds_and_every_point():
    gm = after_a_fight()
    gm.tap("Add Captain to the fight", "Add Captain to the fight", "Open the fight")
    assert list(rows(gm)) == ["Captain", "Captain 2"]
    assert standing(gm, "Captain 2") == ("Unhurt", 3)


def test_restoring_an_opponent_gives_back_his_health_and_his_points():
    gm = after_a_fight()
    gm.tap("Change Captain", "Restore to full strength")
    assert standing(gm, "Captain") == ("Unhurt", 3)


def test_an_opponent_made_in_one_tap_can_be_given_pools_in_the_fight():
    gm = scout()
    gm.open("#/opponents")
    gm.tap("Villain")
    add(gm, "Scout", "Villain 1")
    gm.tap("Villain 1", "Set up")
    gm.step_to("Attack pool", 7)
    gm.tap("Done")
    assert "7 dice" in gm.button("Attack").text
