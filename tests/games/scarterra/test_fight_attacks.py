"""The chain of attack, defence, damage and soak, on one phone."""

import pytest

from tests.games.arena import add, log, offered, rows, sheet, story, to_the_fight
from tests.games.scarterra.arena import add_extra, hurt, one_phone, scout, throw

# Three successes against one, so five dice of damage. Of its three successes one is soaked.
TWO_LEVELS = "6 7 8 2 3 | 9 2 3 | 6 7 8 2 3 | 9 2 3"
FELLING = "6 7 8 2 3 | 9 2 3 | 6 7 8 9 9 | 2 2 3"
MISS = "2 2 3 3 4"


def health(phone, name):
    marks = sheet(phone, name).state.health
    return marks.bashing, marks.lethal, marks.aggravated


def test_an_attack_on_a_chosen_target_ends_in_marked_health_in_three_taps():
    gm = one_phone()
    add_extra(gm, "Wolf")
    throw(gm, TWO_LEVELS, "Scout", "Wolf", "Attack")
    assert story(gm) == ["Scout hits Wolf for 2 lethal. attack 3 · defence 1 · damage 3 · soak 1"]
    assert health(gm, "Wolf") == (0, 2, 0)
    assert "Wounds −1d" in rows(gm)["Wolf"]


def test_an_attack_on_a_player_waits_for_their_choice_and_still_takes_three_taps():
    gm = one_phone(scout(armour="Light"))
    throw(gm, "6 7 2 3", "Orc", "Attack")
    throw(gm, "6 2 2 3 3 | 6 7 8 2 | 9 2 3", "Roll defence")
    assert health(gm, "Scout") == (0, 2, 0)


@pytest.mark.parametrize(
    ("dice", "told"),
    [
        (MISS, "Scout misses Orc. attack 0"),
        ("1 2 3 4 5", "Scout misses Orc, with a botch. attack 0"),
        ("6 7 2 3 4 | 8 9 2", "Scout misses Orc. attack 2 · defence 2"),
        (
            "6 2 2 3 4 | 1 2 3 | 1 2 3 4",
            "Scout hits Orc for no damage. attack 1 · defence 0 · damage 0",
        ),
    ],
)
def test_the_chain_stops_where_nothing_is_left_to_roll(dice, told):
    gm = one_phone()
    throw(gm, dice, "Scout", "Attack")
    assert story(gm) == [told]


def test_lethal_damage_is_not_soaked_without_armour_but_bashing_is():
    gm = one_phone(armour="None")
    throw(gm, "6 2 2 3 4 | 2 2 3 | 6 2 3 4", "Scout", "Attack")
    gm.tap("Next turn", "Scout", "Set up")
    gm.pick("Weapon", "Fists")
    throw(gm, "6 2 2 3 | 2 2 3 | 6 7 8 | 9 2", "Done", "Attack")
    assert health(gm, "Orc") == (2, 1, 0)


@pytest.mark.parametrize(
    ("armour", "damage", "soak"),
    [("Light", 5, 3), ("Medium", 4, 5), ("Heavy", 4, 6), ("Full plate", 4, 7)],
)
def test_armour_gives_its_soak_and_a_hard_target_meets_the_other_rating(armour, damage, soak):
    gm = one_phone(scout(sword=False), armour=armour)
    gm.tap("Scout")
    assert "Fists: Strength bashing" in gm.text
    gm.tap("Add a weapon")
    gm.write("Weapon's name", "Axe")
    gm.tick("Other dice on hard targets")
    gm.step_to("On hard targets", 1)
    gm.tap("Aggravated", "Add and wield it", "Done")
    assert "Axe: Strength + 2 aggravated, Strength + 1 on hard targets" in gm.text
    throw(gm, f"6 2 2 3 4 | 2 2 3 | {'6 ' * damage}| {'2 ' * soak}", "Attack")
    assert health(gm, "Orc") == (0, 0, damage)


def test_a_sheets_own_soak_takes_the_place_of_the_armours():
    gm = one_phone(armour="None")
    gm.tap("Orc", "Set up", "Soak of their own")
    gm.step_to("Lethal soak", 2)
    gm.tap("Done", "Close")
    throw(gm, "6 2 2 3 4 | 2 2 3 | 6 7 8 4 | 6 7", "Scout", "Attack")
    assert health(gm, "Orc") == (0, 1, 0)


def test_wounds_cost_the_attack_dice_and_fatigue_costs_the_damage_dice_too():
    gm = one_phone(hurt(scout(), 4, "−1"))
    throw(gm, "6 2 3 | 2 2 3 | 6 2 3 | 2 2 3", "Scout", "Attack")
    assert health(gm, "Orc") == (0, 1, 0)


def test_real_dice_work_at_every_step():
    gm = one_phone()
    steps = ("Scout", "Orc's defence", "Scout's damage", "Orc's soak")
    for opening, faces in zip(steps, TWO_LEVELS.split("|"), strict=True):
        gm.tap(opening)
        gm.real_dice(faces)
    assert health(gm, "Orc") == (0, 2, 0)


def test_the_app_never_throws_for_a_side_that_began_with_real_dice():
    gm = one_phone(scout(rating="No score at all"))
    gm.tap("Scout")
    gm.real_dice("6 7 8 2 3")
    throw(gm, "9 2 3", "Orc's defence", "Roll defence")
    assert "To roll damage" in rows(gm)["Scout"]


def test_the_wrong_number_of_real_dice_is_refused():
    gm = one_phone()
    gm.tap("Scout")
    gm.real_dice("6 7")
    assert "throws 5 dice, not 2" in gm.said
    assert not story(gm)


def test_a_target_need_not_defend():
    gm = one_phone(scout(armour="Light"))
    throw(gm, "6 7 2 3", "Orc", "Attack")
    throw(gm, "6 7 8 2 3", "Spend first", "Do not defend")
    throw(gm, "9 2 3", "Scout's soak", "Roll soak")
    assert story(gm) == ["Orc hits Scout for 2 lethal. attack 2 · no defence · damage 3 · soak 1"]


def test_a_tap_that_comes_twice_rolls_a_step_once():
    gm = one_phone()
    throw(gm, "6 7 2 3", "Orc", "Attack")
    do = gm.button("Roll defence")["data-do"]
    throw(gm, "6 7 8 2 3", "Roll defence")
    gm.do(do)
    assert "rolled already" in gm.said


def test_a_second_attack_is_asked_for_and_meets_the_wounds_of_the_first():
    gm = one_phone()
    throw(gm, TWO_LEVELS, "Scout", "Attack")
    gm.tap("Scout")
    assert "Scout hits Orc for 2 lethal." in gm.text
    throw(gm, "6 2 2 3 4 | 2 3 | 6 2 3 4 | 2 2 3", "Attack again", "Attack")
    assert health(gm, "Orc") == (0, 3, 0)


def test_undo_takes_back_the_whole_attack_with_its_wound_and_its_point():
    gm = one_phone()
    throw(gm, "6 7 2 2 3 | 9 2 3 | 6 7 8 2 3 | 9 2 3", "Scout", "Automatic success", "Attack")
    assert (sheet(gm, "Scout").points, health(gm, "Orc")) == (4, (0, 2, 0))
    gm.tap("Undo")
    assert (sheet(gm, "Scout").points, health(gm, "Orc"), story(gm)) == (5, (0, 0, 0), [])


def test_targets_are_standing_foes_spread_over_the_side_and_a_choice_holds():
    gm = one_phone()
    add_extra(gm, "Wolf")
    gm.make_scarterra("Ranger", 4, "Dexterity 3, Brawl 2")
    add(gm, "Ranger")
    gm.tap("Ranger")
    assert offered(gm, "Target") == ["Orc", "Wolf", "Other targets"]
    assert gm.button("Wolf").pressed
    gm.tap("Other targets")
    assert offered(gm, "Target") == ["Orc", "Wolf", "Scout"]
    throw(gm, MISS, "Orc", "Attack", "Next turn", "Ranger")
    assert offered(gm, "Target") == ["Orc", "Wolf", "Other targets"]
    assert gm.button("Orc").pressed


def test_the_fallen_are_struck_only_on_purpose_and_do_not_defend():
    gm = one_phone()
    throw(gm, FELLING, "Scout", "Orc", "Attack")
    assert story(gm)[-1] == "Orc is incapacitated."
    gm.tap("Next turn", "Scout")
    assert "No foe is standing" in gm.text
    throw(gm, "6 2 2 3 4 | 6 2 3 4 | 2 2 3", "Other targets", "Orc", "Attack")
    assert story(gm)[-1] == "Orc is dead."


def test_the_gm_sets_the_initiative_by_tapping_the_fighters_in_order():
    gm = one_phone()
    add_extra(gm, "Wolf")
    gm.tap("Initiative")
    gm.tap("Wolf", "Orc", within="Initiative")
    assert list(rows(gm)) == ["Wolf", "Orc", "Scout"]
    gm.tap("2. Orc", "Scout", within="Initiative")
    gm.tap("Next turn")
    assert list(rows(gm)) == ["Orc", "Scout", "Wolf"]
    gm.tap("Wolf", "Set up", "Act earlier")
    assert "Number 2 of 3" in gm.text


def test_the_traits_for_an_attack_are_remembered_and_a_difficulty_is_not():
    gm = one_phone()
    gm.tap("Scout", "Set up")
    gm.pick("Attack: Ability", "Brawl")
    gm.step_to("Difficulty", 8)
    throw(gm, "7 7 7 7", "Done", "Attack", "Next turn", "Scout")
    assert "Dexterity + Brawl: 4 dice, difficulty 6" in gm.text


def test_the_log_says_whom_each_roll_was_against_and_how_the_fight_ended():
    gm = one_phone()
    throw(gm, TWO_LEVELS, "Scout", "Attack", "End the fight")
    summary, blow, damage, attack, *_ = log(gm)
    assert blow == "Scout hits Orc, for 2 levels of lethal damage."
    assert summary == "A fight of 1 turn: Scout and Orc. Scout: Unhurt; Orc: Hurt"
    assert damage.startswith("Damage to Orc")
    assert attack.startswith("Attack on Orc, Dexterity + Melee")


def test_a_player_with_real_dice_calls_their_successes_at_each_step():
    gm = one_phone()
    to_the_fight(gm).tap("Add fighters")
    gm.write("Player's character", "Ranger")
    gm.tap("Add the player", "Done")
    throw(gm, "9 2 3", "Ranger", "One was bought", "3")
    gm.tap("Ranger's damage")
    assert "from 3 dice" in gm.text
    assert "One point a turn" in gm.button("One was bought").text
    throw(gm, "9 2 2 3 3", "3")
    assert health(gm, "Orc") == (2, 0, 0)
    gm.tap("Orc", "Ranger")
    assert "%" not in gm.text
    assert "levels" not in gm.text
