"""All that shapes a roll is beside the button that throws it, whichever button that is."""

import pytest

from tests.games import arena as both
from tests.games.cast import nui, odds, pick, scout, set_points, shortcuts, shown_faces, throw
from tests.games.reign import arena as reign
from tests.games.scarterra import arena as scarterra
from tests.live import air
from tests.phone import Phone
from tests.table.players import game_master, player, roll, row, take

LISTLESS = "Listless: no spell can be cast."
CASTER = "Attributes: Intelligence 4\nAbilities: Spellcraft 3"


def caster(points):
    phone = Phone().make_scarterra("Ada", 5, CASTER)
    set_points(phone, points)
    pick(phone, "Intelligence 4", "Spellcraft 3")
    return phone


def test_the_last_point_buys_a_spell_and_then_no_button_casts():
    phone = caster(1)
    phone.tap("Automatic success")
    throw(phone, "2 2 2 2 2 2 2", "Cast")
    assert "Spellcraft (spell)" in phone.result and phone.character.points == 0
    assert phone.refusal("Cast") == LISTLESS
    phone.tap("Traits", "Intelligence 4", "Spellcraft 3")
    assert phone.refusal("Cast") == LISTLESS
    phone.visit("Roll")
    phone.tap("↻ Cast Intelligence + Spellcraft")
    assert phone.said == LISTLESS
    phone.tap("Real dice")
    phone.write("Or type them", "2 2 2 2 2 2 2")
    phone.tap("Cast")
    assert (phone.said, phone.character.last_number) == (LISTLESS, 1)
    phone.tap("Close")
    assert "difficulty 7 (+1 listless)" in odds(phone) and "spell" not in odds(phone)


def test_a_spell_can_be_saved_witnessed_or_cast_with_real_dice():
    phone = caster(5)
    phone.tap("Real dice")
    phone.write("Or type them", "6 2 2 2 2 2 2")
    phone.tap("Cast")
    assert "(spell)" in phone.result
    phone.tap("More", "Have it witnessed")
    phone.write("Witness", "Bo")
    phone.tick("Cast it as a spell")
    assert "Spellcraft (spell)" in phone.share("Declare and share")
    phone.tap("More")
    phone.write("Keep this roll", "Light")
    phone.tap("Save it as a spell")
    assert shortcuts(phone) == ["★ Cast Light 7 dice"]
    set_points(phone, 0)
    assert phone.refusal("Roll") == LISTLESS


def test_reflexive_is_for_one_roll():
    phone = scout()
    pick(phone, "Stamina 3", "Reflexive")
    throw(phone, "2 2 2")
    assert "(reflexive)" in phone.result and not phone.button("Reflexive").pressed


def test_the_sheet_has_the_same_chips_and_each_goes_with_a_tap():
    phone = nui()
    pick(phone, "Fight 2")
    phone.tap("For Duty", "Dice: more", "Difficulty: more", "Traits")
    assert both.offered(phone, "Terms") == [
        "Clear +1d",
        "Clear Difficulty 2",
        "For Mission +1d · Find the heir",
        "For Duty +1d · The village",
        "For Craving +1d · Wine",
    ]
    assert phone.button("For Duty").pressed and phone.button("Roll")["data-note"] == "7d"
    phone.tap("Clear +1d", "For Duty")
    throw(phone, "1 1 3 4 5")
    assert "Too low" in phone.result


def test_traits_picked_for_another_roll_leave_a_villains_pools_alone():
    gm = scarterra.scout()
    gm.open("#/opponents")
    gm.tap("Villain")
    both.add(gm, "Scout", "Villain 1")
    gm.tap("Villain 1", "Spell or other roll")
    gm.pick("Attribute", "Wits")
    gm.tap("Set up", "Difficulty: more", "Done", "Close")
    gm.tap("Scout")
    scarterra.throw(gm, "8 2 2 2 2", "Attack")
    scarterra.throw(gm, "6 2 2 2 2 2", "Roll defence")
    assert "miss" in " ".join(both.story(gm))
    gm.tap("Villain 1")
    assert gm.button("Attack", within=None)["data-note"] == "7 dice"


def duel(*full):
    gm = nui(*full)
    both.add(gm, "Nui")
    reign.add_extra(gm, "Guard")
    gm.tap("Nui")
    return gm


def test_each_kind_of_action_has_its_own_traits():
    gm = duel()
    gm.tap("Parry", "Set up")
    gm.pick("Skill", "Athletics")
    gm.pick("Stat", "Coordination")
    gm.tap("Done", "Attack")
    assert odds(gm).startswith("Body + Fight: 5d")
    gm.tap("Parry")
    assert odds(gm).startswith("Coordination + Athletics: 5d+ED")
    gm.tap("Attack", "+ Action", "Set up")
    gm.pick("Parry: Skill", "Dodge")
    gm.pick("Parry: Stat", "Charm")
    gm.tap("Done")
    # Charm 3 and Dodge 1 are the smaller pool, and the second action costs a die.
    assert gm.button("Roll")["data-note"] == "3d"


def test_the_roll_screen_has_no_part_in_a_fight():
    gm = nui()
    pick(gm, "Plead 1")
    gm.tap("For Duty", "Difficulty: more")
    both.add(gm, "Nui")
    reign.add_extra(gm, "Guard")
    gm.tap("Nui")
    assert odds(gm).startswith("Body + Fight: 5d ") and "Difficulty" not in odds(gm)


def test_a_spend_that_is_switched_on_in_a_row_is_paid_by_throw_for_everyone():
    gm = duel("duty")
    gm.tap("+ Action", "Ignore penalties", "Close", "Guard", "Dodge", "Close")
    gm.reload()
    assert "5d, spends Duty" in row(gm, "Nui")
    assert "Spends a point of Nui" in gm.button("Throw for everyone").text
    gm.tap("Throw for everyone")
    (own,) = (e for e in gm.session.character().accounts.values())
    assert (gm.character.points, len(own.spends)) == (0, 1)
    gm.tap("Nui")
    assert len(gm.page.front.having("class", "dice")[0].having("class", "die")) == 5
    gm.tap("Close", "Next round")
    assert "spends" not in row(gm, "Nui")


def attacked():
    gm = scarterra.one_phone(scarterra.scout(armour="Medium"))
    gm.tap("Orc")
    scarterra.throw(gm, "8 8 2 2", "Attack")
    return gm


def test_a_success_that_is_switched_on_is_bought_by_the_docks_roll_defence():
    gm = attacked()
    gm.tap("Spend first", "Automatic success", "Close")
    assert "5 dice, difficulty 6 · spends a point" in gm.button("Roll defence").text
    scarterra.throw(gm, "6 2 2 2 2", "Roll defence")
    assert gm.character.points == 4 and "defence 2 (a point)" in " ".join(both.story(gm))


def test_a_success_that_is_switched_on_for_an_attack_is_not_spent_on_a_defence():
    gm = scarterra.one_phone()
    gm.tap("Scout", "Automatic success", "Close", "Orc")
    scarterra.throw(gm, "8 2 2 2", "Attack")
    scarterra.throw(gm, "6 2 2 2 2", "Roll defence")
    assert gm.character.points == 5
    gm.tap("Scout")
    assert gm.button("Attack")["data-note"] == "5 dice · spends a point"


def test_a_slot_warns_before_it_rerolls_a_winning_set_in_a_fight():
    gm = duel("duty")
    roll(gm, "10 10 10 10 1")
    gm.tap("Close")
    reign.roll(gm, "Guard", "1 2 3 4")
    gm.open("#/roll")
    gm.tap("Duty: full", "Reroll")
    assert "even if it is worse" in gm.text and gm.character.points == 1


def one_eyed():
    sheet = "Attributes: Perception 3\nAbilities: Alertness 2\nModifier: One Eye (+1 difficulty)"
    phone = Phone().make_scarterra("Ada", 5, sheet)
    phone.tap("One Eye")
    return phone


def called(game, *steps, kind=""):
    gm = game_master(game)
    gm.open("#/table")
    gm.tap("Call for a roll")
    if kind:
        gm.tap(kind)
    gm.tap(*steps)
    return gm, gm.share()


def test_one_tap_on_a_call_rolls_with_the_modifiers_that_are_on():
    phone = one_eyed()
    phone.open(called("Scarterra")[1])
    assert "Ada has 5 dice, difficulty 7 (+1 One Eye)" in phone.text
    roll(phone, "6 6 6 6 7")
    assert "1 success" in phone.result and phone.button("One Eye").pressed


def test_the_live_bar_says_what_one_tap_will_throw():
    _, gm, bif = air.seated("REIGN", "Bif")
    air.call(gm)
    assert "Roll Sense + Sight 3d" in air.bar(bif)


def test_a_march_with_no_character_gets_harder_with_each_check():
    phone = Phone()
    phone.open(called("Scarterra", "Checks: more", kind="Fatigue")[1])
    phone.tap("Set it up")
    for difficulty in (3, 4):
        assert f"difficulty {difficulty}" in odds(phone)
        throw(phone, "2 2 3 4 4")
        assert f"{6 - difficulty} successes" in phone.result


@pytest.mark.parametrize("game", ["REIGN", "Scarterra"])
def test_bonus_dice_on_a_reply_are_marked(game):
    (gm, call), phone = called(game), player(game, "Bif")
    phone.open(call)
    phone.tap("Set it up", "Dice: more", "Dice: more", "Roll")
    take(gm, phone.share())
    assert "Rolled at +2d, which was not called for." in gm.text


def test_a_master_die_asks_for_a_die_to_pair_with():
    phone = nui("duty")
    pick(phone, "Run 2")
    phone.real_dice("none", resize=False)
    assert "Enter one to pair it with" in phone.said and phone.character.last_number == 0
    phone.enter_dice("7")
    assert shown_faces(phone) == [7, 7] and "success" in phone.result


def test_sets_called_one_at_a_time_are_logged_for_what_they_are():
    gm = Phone().make_reign("Bif", "Body 4, Fight 3", full=["duty"], duty="Home")
    both.add(gm, "Bif")
    reign.add_extra(gm, "Thugs", headcount=6)
    gm.tap("Bif", "+ Action", "+ Action", "Ignore penalties", "2×", "5", "3×", "1")
    lines = " | ".join(both.log(gm))
    assert "7d instead of 5d" in lines and "3×1 2×5, 2 of 3 actions" in lines
    assert "success" not in lines and "entered again" not in lines


def test_the_odds_of_a_parry_are_those_of_stopping_the_attack_that_is_down():
    gm = duel()
    gm.tap("Parry", "Close")
    reign.roll(gm, "Guard", "6 6 1 2")
    gm.tap("Nui")
    # Of 100,000 throws of five dice, about 38,000 have a pair of sixes or better.
    assert "38% to stop 2×6" in odds(gm)


def test_a_rerolls_figure_is_for_the_action_that_came_to_nothing():
    gm = duel("duty")
    gm.tap("Parry", "+ Action", "Close", "Guard", "+ Action", "Set up")
    gm.step_to("Attack pool", 5)
    gm.step_to("Defence pool", 5)
    gm.tap("Done", "Close")
    reign.roll(gm, "Guard", "2 2 9 9")
    gm.tap("Nui")
    roll(gm, "10 10 1 3")
    assert "stops" not in gm.text and "ets past 2×" in gm.text


def test_a_point_that_is_saved_for_the_soak_stays_with_the_blow():
    gm = scarterra.one_phone(scarterra.scout(armour="Medium"), track="Important")
    gm.tap("Orc", "Automatic success", "Automatic success")
    scarterra.throw(gm, "8 8 2 2", "Attack")
    gm.tap("Spend first")
    scarterra.throw(gm, "2 2 2 2 2", "Save it for the soak")
    assert not gm.buttons("Attack")
    scarterra.throw(gm, "8 8 2 2 2", "Roll damage")
    assert gm.buttons("Roll soak") and not gm.button("Automatic success").refused


def test_a_contest_asks_what_the_attacker_holds():
    phone = nui()
    pick(phone, "Parry 2")
    throw(phone, "1 2 3 4 5")
    phone.tap("Contest")
    assert "Their weapon Punch: Width Shock" in phone.text
    phone.tap("2×", "7")
    assert "Their weapon Punch: Width Shock" in phone.text
    phone.pick("Their weapon", "Dagger")
    phone.visit("Roll")
    assert phone.character.condition == "torso 2 Killing"


def test_so_does_an_answer_that_strikes_back():
    bif, ned = player("REIGN", "Bif"), player("REIGN", "Ned")
    pick(bif, "Fight 2")
    throw(bif, "1 2 3 4 5")
    ned.open(bif.share())
    ned.tap("Answer", "Attack back")
    assert "Your weapon Punch" in ned.text


def test_a_saved_spell_is_still_one_at_another_difficulty():
    phone = caster(0)
    phone.tap("More")
    phone.write("Keep this roll", "Light")
    phone.tap("Save it as a spell", "Difficulty: less")
    assert phone.refusal("Roll") == LISTLESS


def test_a_call_that_names_no_traits_is_answered_with_any():
    (gm, call), phone = called("Scarterra", "Difficulty: more", kind="Spell"), scout()
    assert "your pool (spell) at difficulty 7" in call
    phone.open(call)
    phone.tap("Set it up", "Traits", "Intelligence 3", "Spellcraft 2")
    throw(phone, "6 6 7 2 2")
    take(gm, phone.share())
    assert "Scout: 1 success" in gm.text and "Rolled a" not in gm.text


def test_a_weapon_can_be_put_right_after_a_contests_hit_is_marked():
    phone = nui()
    pick(phone, "Parry 2")
    throw(phone, "1 2 3 4 5")
    phone.tap("Contest", "2×", "7")
    phone.visit("Roll")
    phone.tap("Open the contest")
    phone.pick("Their weapon", "Dagger")
    assert phone.character.condition == "torso 2 Killing"


def test_an_attack_names_its_weapon_and_its_passion_before_it_is_rolled():
    phone = nui()
    pick(phone, "Fight 2", "For Duty")
    assert odds(phone).startswith("Body + Fight: 5d + 1 for Duty = 6d (Punch)")
    phone.tap("Roll", "Contest")
    assert "Your weapon: Punch" in phone.text
