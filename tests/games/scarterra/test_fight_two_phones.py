import pytest

from tests.games.arena import log, send, sheet, story
from tests.games.scarterra.arena import add_extra, hurt, scout, throw, two_phones
from tests.table import players
from tests.table.players import game_master, join, marks, take, with_dice
from unshakable.shell import unfinished


def test_an_attack_that_stops_for_a_spend_goes_back_and_forth_and_both_tell_the_same_story():
    gm, player = two_phones()
    throw(player, "6 7 8 2 3", "Save it for the damage")
    assert "Waiting for Orc" in player.result
    send(player, gm)
    throw(gm, "9 2 3", "Roll defence")
    send(gm, player)
    throw(player, "6 7 2 2 3", "Automatic success", "Roll damage")
    send(player, gm)
    throw(gm, "9 2 3", "Roll soak")
    send(gm, player)
    sums = "for 2 lethal. attack 3 · defence 1 · damage 3 (a point) · soak 1"
    assert (story(gm), story(player)) == ([f"Scout hits Orc {sums}"], [f"You hit Orc {sums}"])
    assert (sheet(gm, "Orc").state.health.lethal, player.character.points) == (2, 4)


def test_a_wound_reaches_the_players_sheet_once_however_often_the_link_is_opened():
    gm, player = two_phones()
    throw(gm, "6 7 2 3 | 6 7 8 2 9", "Orc", "Attack")
    stale = gm.share()
    player.open(stale)
    player.tap("Take it in")
    assert "Orc attacks with 2 successes." in player.result
    player.real_dice("6 2 2 3 3")
    send(player, gm)
    last = gm.share()
    for link in (last, stale, last):
        player.open(link)
        player.tap(*["Take it in"] * len(player.buttons("Take it in")))
    assert player.character.state.health.lethal == 3
    assert log(player).count("Orc hits Scout, for 3 levels of lethal damage.") == 1


def test_the_gms_next_turn_ends_a_players_ignore_pain_and_frees_their_point():
    gm, player = two_phones(hurt(scout(), 6))
    throw(player, "2 2 3 3 4", "Ignore pain", "Attack")
    send(player, gm)
    gm.tap("Next turn")
    send(gm, player)
    assert "3 dice" in player.button("Attack").text
    assert not player.button("Automatic success").refused
    assert player.character.points == 4


def test_a_player_shares_a_defence_that_the_attacker_waits_for_before_being_offered_an_attack():
    gm, player = two_phones()
    throw(gm, "6 7 2 3", "Orc", "Save it for the damage", "Done")
    send(gm, player)
    throw(player, "6 2 2 3 3", "Roll defence")
    assert "primary" in player.button("Share")["class"]
    throw(player, "2 2 3 3 4", "Make an attack", "Attack")


@pytest.mark.parametrize(
    ("defence", "levels"), [("2 2 2 2 2", 3), ("6 2 2 2 2", 2), ("6 6 2 2 2", 1), ("6 6 6 2 2", 0)]
)
def test_damage_is_thrown_ahead_and_each_success_of_the_defence_takes_its_last_die(defence, levels):
    gm, player = two_phones()
    throw(gm, "6 7 8 2 | 9 2 2 2 9 9", "Orc", "Attack")
    player.open(message := gm.share())
    assert "9" not in [each["data-face"] for each in player.page.root.having("class", "die")]
    assert "9" not in message.rpartition("\n")[0] and "amage" not in " ".join(story(gm))
    player.tap("Take it in")
    throw(player, defence, "Roll defence")
    send(player, gm)
    assert player.character.state.health.lethal == levels
    assert "Waiting" not in gm.text
    assert story(gm) == [each.replace("you", "Scout") for each in story(player)]


def test_fatigue_costs_dice_of_damage_that_is_thrown_ahead():
    gm, player = two_phones(hurt(scout(), fatigue="−2"), armour="None")
    throw(player, "6 7 8 | 9 9 9 9", "Attack")
    send(player, gm)
    throw(gm, "6 2 2", "Roll defence")
    assert sheet(gm, "Orc").state.health.lethal == 3


def test_an_attack_with_real_dice_takes_two_messages():
    gm, player = two_phones()
    player.real_dice("6 7 8 2 3")
    assert "Throw 6 dice for its damage" in player.text
    player.enter_dice("9 9 9 9 9 9")
    assert "primary" in player.button("Share")["class"]
    take(gm, message := player.share())
    assert "9" not in message.rpartition("\n")[0]
    gm.tap("Orc's defence")
    gm.real_dice("6 2 2")
    gm.tap("Orc's soak")
    gm.real_dice("6 2 2")
    take(player, gm.share())
    # Six dice, less one for the defence, less one soaked.
    assert sheet(gm, "Orc").state.health.lethal == 4
    assert story(player)[0].startswith("You hit Orc for 4 lethal")
    assert "Waiting" not in player.text


def test_real_damage_dice_gain_nothing_by_being_entered_best_first():
    lost = set()
    for seed in range(20):
        gm, player = two_phones(armour="None", track="Important")
        player.random.seed(seed)
        player.real_dice("6 7 8 2 3")
        player.enter_dice("9 9 9 2 2 2")
        send(player, gm)
        throw(gm, "6 2 2", "Orc's defence", "Roll defence")
        lost.add(sheet(gm, "Orc").state.health.lethal)
    assert lost == {2, 3}


def test_a_real_attack_stands_if_its_damage_is_miscounted_reloaded_and_then_left():
    _, player = two_phones()
    player.tap("Automatic success")
    player.real_dice("6 2 2 3 3")
    player.enter_dice("9 9")
    assert "5 dice, not 2" in player.said
    player.write("Or type them", "")
    kept = unfinished.write(player.tab)
    player.reload()
    player.tab.route = player.tab.route._replace(dialog="damage")
    unfinished.read(player.tab, kept)
    player.draw()
    player.tap("Close")
    assert story(player)[0].startswith("You attack Orc, with 2 successes")
    assert player.character.points == 4


def test_an_attacker_with_real_dice_may_wait_for_the_defence_and_spend_on_the_damage():
    gm, player = two_phones(armour="None")
    player.real_dice("6 7 2 2 3")
    player.tap("Wait for the defence")
    send(player, gm)
    throw(gm, "6 2 2", "Orc's defence", "Roll defence")
    send(gm, player)
    player.tap("Automatic success")
    player.real_dice("9 2 2 2")
    send(player, gm)
    assert (sheet(gm, "Orc").state.health.lethal, player.character.points) == (2, 4)


def test_a_real_attack_that_misses_asks_for_no_damage():
    _, player = two_phones()
    player.real_dice("2 2 3 3 4")
    assert not player.page.dialog and story(player)[0].startswith("You miss Orc")


def test_a_defence_that_is_undone_and_rolled_again_wounds_once():
    gm, player = two_phones()
    throw(gm, "6 7 8 2 | 9 2 2 2 9 9", "Orc", "Attack")
    send(gm, player)
    throw(player, "2 2 2 2 2", "Roll defence")
    send(player, gm)
    player.tap("Undo")
    assert player.character.state.health.lethal == 0
    throw(player, "6 2 2 2 2", "Roll defence")
    send(player, gm)
    send(gm, player)
    assert player.character.state.health.lethal == 2
    assert story(gm)[0].startswith("Orc hits Scout for 2 lethal")


def test_a_turn_of_two_players_and_two_foes_takes_four_messages():
    gm, party = game_master("Scarterra", "Orc", "Wolf"), []
    for name in ("Ned", "Bif"):
        party.append(players.player("Scarterra", name))
        join(party[-1], gm.share())
        send(party[-1], gm)
    before = sum(len(each.device.sent) for each in (gm, *party))
    for foe in ("Orc", "Wolf"):
        with_dice(gm, 6, foe, "Attack")
    attacks = gm.share()
    for each in party:
        take(each, attacks)
        with_dice(each, 2, "Roll defence")
        with_dice(each, 6, "Attack")
        send(each, gm)
    with_dice(gm, 2, "Roll defence", "Roll defence")
    outcome = gm.share()
    for each in party:
        take(each, outcome)
    assert sum(len(each.device.sent) for each in (gm, *party)) - before == 4
    assert [marks(each) for each in party] == [7, 7]
    assert all(sheet(gm, foe).state.health.marks for foe in ("Orc", "Wolf"))


def test_someone_killed_in_the_middle_of_another_attack_does_not_hold_it_up():
    gm, player = two_phones(hurt(scout(armour="Light"), 9))
    add_extra(gm, "Wolf")
    for name in ("Orc", "Wolf"):
        throw(gm, "6 2 2 3 | 6 7 8 9", name, "Attack")
    send(gm, player)
    throw(player, "2 2 3", "Do not defend", "Roll soak", "Do not defend")
    send(player, gm)
    assert story(gm)[-1] == "Scout is dead."
    assert "Waiting" not in gm.text


def test_a_turn_that_moves_on_drops_an_unanswered_attack_without_a_wound():
    gm, player = two_phones()
    throw(gm, "6 7 2 3 | 6 7 8 2 9", "Orc", "Attack")
    send(gm, player)
    gm.tap("Next turn")
    assert "No wound will come of Orc's attack on Scout, unless Scout answered" in gm.text
    gm.tap("Go on without them")
    send(gm, player)
    assert not player.buttons("Roll defence")
    assert player.character.condition == "Unhurt"


def test_a_blow_that_crossed_with_the_next_turn_stands_and_the_gm_is_told_and_can_strike_it():
    gm, player = two_phones()
    throw(gm, "6 7 2 3 | 6 7 8 2 9", "Orc", "Attack")
    send(gm, player)
    gm.tap("Next turn", "Go on without them")
    player.tap("Do not defend")
    send(player, gm)
    assert "stands. Orc hits Scout, for 4 levels" in gm.said and marks(player) == 4
    gm.tap("Strike out")
    take(player, message := gm.share())
    assert message.startswith("Struck out: Orc hits Scout") and marks(player) == 0
