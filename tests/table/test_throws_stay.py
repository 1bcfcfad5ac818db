"""Nothing that happens after a throw changes it, or whom it was thrown at."""

import pytest

from tests.games import arena
from tests.games.reign import arena as reign
from tests.games.scarterra import arena as scarterra
from tests.phone import Phone
from tests.table.players import (
    GAMES,
    REIGN_SHEET,
    add_caller,
    add_extra,
    answer,
    game_master,
    join,
    mark,
    player,
    roll,
    roll_skill,
    row,
    story,
    take,
    with_dice,
)

MOB_DICE = "5 5 3 3 1 1"


def conditions(gm):
    return {each.name: each.condition for each in gm.session.characters()}


@pytest.mark.parametrize("marked", [True, False])
def test_a_mobs_sets_stay_on_their_target_when_someone_is_added(marked):
    gm = reign.bif_against("Thugs", headcount=6, weapon="Dagger").make_reign("Ned", REIGN_SHEET)
    arena.to_the_fight(gm)
    reign.roll(gm, "Bif", "1 2 3 4 5 6")
    reign.roll(gm, "Thugs", MOB_DICE)
    gm.tap(*["Mark damage"] * marked)
    arena.add(gm, "Ned")
    gm.tap("Next round", *["Go on without them"] * (not marked))
    hurt = "left arm 2 Killing, right arm 2 Killing, left leg 2 Killing"
    assert conditions(gm) == {"Bif": hurt, "Ned": "Unhurt"}


def test_a_mobs_sets_stay_on_their_target_when_someone_joins_by_link():
    gm, bif, ned = game_master("REIGN"), player("REIGN", "Bif"), player("REIGN", "Ned")
    add_extra(gm, "Thugs", mob=6)
    join(bif, opening := gm.share())
    roll(bif, "1 2 3 4 5")
    take(gm, bif.share())
    roll(gm, MOB_DICE, "Throw for")
    join(ned, opening)
    take(gm, ned.share())
    gm.tap("Next round", "Go on without them")
    for each in (bif, ned):
        take(each, gm.share())
    assert (sum(bif.character.boxes.values()), ned.character.condition) == (6, "Unhurt")


@pytest.mark.parametrize("game", GAMES)
def test_a_throw_at_someone_who_has_left_concerns_them_alone(game):
    gm, nui, ned = game_master(game, "Captain"), player(game, "Nui"), player(game, "Ned")
    for each in (nui, ned):
        join(each, gm.share())
        take(gm, each.share())
    nui.tap("Set up", "Leave the fight")
    gm.tap("Captain", "Nui")
    roll(gm, "10 10 10 2", "Roll" if game == "REIGN" else "Attack")
    take(gm, nui.share())
    assert "Nui" in story(gm) and "Ned" not in story(gm).replace("Still to roll: Ned", "")
    # REIGN still awaits Ned. Nobody waits for someone who has left.
    gm.tap("Next", *["Go on without them"] * (game == "REIGN"))
    for each in (nui, ned):
        take(each, gm.share())
    assert ned.character.condition == "Unhurt"
    assert nui.character.condition == ("head 3 Shock" if game == "REIGN" else "Unhurt")
    assert not gm.buttons("Nui", within="Fighters")


@pytest.mark.parametrize("mob_throws", [True, False])
def test_a_hit_on_a_mob_that_is_then_routed_wounds_nobody_else(mob_throws):
    gm = reign.bif_against("Thugs", headcount=4)
    reign.add_extra(gm, "Captain")
    reign.roll(gm, "Bif", "7 7 1 2 3 4", "Thugs")
    if mob_throws:
        reign.roll(gm, "Thugs", "1 2 3 4")
    gm.tap("Thugs", "Morale Attack", "Strength 5", "Close")
    assert "Bif fells one of Thugs with 2×7" in story(gm)
    gm.tap("Next round", "Go on without them")
    assert arena.sheet(gm, "Captain").condition == "Unhurt"
    assert arena.sheet(gm, "Thugs").condition == "Nobody left"


def test_a_mob_that_is_routed_before_the_dice_is_that_much_smaller():
    gm = reign.bif_against("Thugs", headcount=4)
    gm.tap("Thugs", "Morale Attack", "Strength 3", "Close")
    reign.roll(gm, "Bif", "7 7 1 2 3 4")
    assert "Thugs are wiped out" in story(gm)


def test_other_phones_read_a_target_only_once_it_is_declared():
    gm, party = game_master("REIGN", "Captain"), [player("REIGN", e) for e in ("Bif", "Ned")]
    opening = gm.share()
    for each in party:
        join(each, opening)
        assert "Not declared" in row(each, "Captain")
        take(gm, each.share())
    assert "Attack Bif" in row(gm, "Captain")
    gm.tap("Captain", "Ned", "Close")
    take(party[0], gm.share())
    assert "Attack Ned" in row(party[0], "Captain")


def test_a_declared_mob_is_seen_to_spread_its_sets():
    gm, ned = game_master("REIGN"), player("REIGN", "Ned")
    add_extra(gm, "Thugs", mob=6)
    join(ned, gm.share())
    take(gm, ned.share())
    gm.tap("Declare")
    take(ned, gm.share())
    assert "Attack, spread evenly" in row(ned, "Thugs")


def test_an_attack_becomes_a_dodge_only_by_being_voided_in_plain_sight():
    gm = game_master("REIGN", "Captain")
    bif = Phone().make_reign("Bif", "Body 3, Fight 4, Coordination 2, Dodge 2")
    join(bif, gm.share())
    dodge = bif.button("Dodge")["data-do"]
    roll(bif, "9 9 9 1 2 3 4")
    take(gm, bif.share())
    bif.tap("Change the action")
    assert not bif.buttons("Dodge")
    bif.do(dodge)
    assert "void the roll" in bif.said
    bif.tap("Void the roll", "Void it", "Dodge")
    roll(bif, "1 2 3 4")
    take(gm, bif.share())
    assert "Voided: an earlier roll by Bif." in story(gm)


def test_a_roll_that_is_taken_into_a_contest_stays_what_it_was():
    bif = player("REIGN", "Bif")
    roll_skill(bif, "Fight 2", "9 9 1 2 3")
    bif.tap("Contest")
    assert not bif.buttons("Dodge") and not bif.buttons("Parry")
    bif.tap("Both attack", "2")
    assert "You hit Opponent's torso with 2×9" in story(bif)


def wield(phone, weapon):
    phone.open("#/details")
    phone.pick("Weapon", weapon)


@pytest.mark.parametrize("meanwhile", ["a bow", "knocked out"])
@pytest.mark.parametrize("when", ["before sharing", "after sharing"])
def test_a_shared_attack_keeps_its_weapon_and_its_attacker(meanwhile, when):
    bif, ned = player("REIGN", "Bif"), player("REIGN", "Ned")
    wield(bif, "Broadsword")
    roll_skill(bif, "Weapon 2", "4 4 4 1 2")
    attack = bif.share()
    wield(bif, "Shortbow") if meanwhile == "a bow" else mark(bif, {"head shock": 4})
    if when == "before sharing":
        bif.open("#/roll")
        attack = bif.share()
    answer(ned, attack, "1 2 3 5 6")
    take(bif, ned.share())
    assert "You hit Ned's left arm with 3×4, for 4 Killing" in story(bif)
    take(ned, bif.share())
    assert ned.character.condition == "left arm 4 Killing"


def test_a_scarterra_attack_keeps_its_weapon():
    gm, scout = scarterra.two_phones(armour="None")
    roll(scout, "8 8 2 2 2", "Save it for the damage")
    arena.send(scout, gm)
    with_dice(gm, 2, "Roll defence")
    scout.open("#/details")
    scout.pick("Weapon", "Fists")
    take(scout, gm.share())
    roll(scout, "8 8 2 2 2", "Roll damage")
    assert "You hit Orc for 2 lethal" in story(scout)


@pytest.mark.parametrize(("sheet", "chance"), [("Body 4, Parry 1+MD", "67%"), ("Body 2", "2%")])
def test_a_called_set_remembers_the_pool_that_a_reroll_would_throw(sheet, chance):
    gm = Phone().make_reign("Ned", sheet, full=["duty"], duty="Home")
    arena.add(gm, "Ned")
    reign.add_extra(gm, "Guard")
    reign.roll(gm, "Guard", "9 9 1 2")
    gm.tap("Ned", "Parry", "3", "Ned")
    # Five dice show a 9 or a 10 with 1 − 0.8⁵, and two dice a pair of either with 2 in 100.
    assert f"A reroll stops 2×9: {chance}" in gm.text


def test_an_attack_shared_at_someone_unconscious_hits_them():
    bif, ned = player("REIGN", "Bif"), player("REIGN", "Ned")
    mark(ned, {"head shock": 4})
    roll_skill(bif, "Fight 2", "7 7 1 2 3")
    ned.open(bif.share())
    ned.tap("Answer")
    take(bif, ned.share())
    assert "You hit Ned's torso with 2×7" in story(bif)
    assert ned.character.boxes["torso shock"] == 2


def test_a_race_cannot_be_called_once_the_dice_are_down():
    bif, ned = player("REIGN", "Bif"), player("REIGN", "Ned")
    roll_skill(bif, "Fight 2", "7 7 1 2 3")
    ned.open(bif.share())
    ned.tap("Answer")
    race = ned.button("Widest set wins")["data-do"]
    roll(ned, "1 2 3 4 5")
    ned.do(race)
    assert "too late" in ned.said and "Bif hits your torso" in story(ned)


def test_a_player_who_calls_their_dice_is_asked_for_their_armour():
    gm = game_master("REIGN", "Captain")
    gm.tap("Add fighters")
    gm.write("Player's", "Ned")
    gm.pick("Their armour", "Boiled leather")
    gm.tap("Add the player", "Done")
    roll(gm, "7 7 7 1", "Throw for")
    gm.tap("Enter Ned's dice", "No set", "Next round")
    ned = player("REIGN", "Ned")
    ned.open("#/details")
    ned.tap("Boiled leather")
    ned.open(gm.share())
    ned.tap("I am Ned")
    assert ned.character.condition == "torso 2 Shock"
    assert "The GM counted" not in ned.said


@pytest.mark.parametrize(("game", "armour"), [("REIGN", "Chain shirt"), ("Scarterra", "Light")])
def test_settling_says_so_if_the_gm_counted_other_armour_than_the_sheets(game, armour):
    gm, ned = game_master(game, "Captain"), player(game, "Ned")
    add_caller(gm, "Ned")
    if game == "REIGN":
        roll(gm, "7 7 7 1", "Throw for")
        gm.tap("Enter Ned's dice", "No set", "Next round")
    else:
        with_dice(gm, 8, "Captain", "Attack", "Ned", "0")
    ned.open("#/details")
    ned.tap(armour)
    ned.open(gm.share())
    ned.tap("I am Ned")
    assert "The GM counted no armour for Ned" in ned.said
