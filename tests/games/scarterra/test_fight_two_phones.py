from tests.games.arena import log, send, sheet, story
from tests.games.scarterra.arena import add_extra, hurt, scout, throw, two_phones


def test_a_players_attack_goes_back_and_forth_and_both_tell_the_same_story():
    gm, player = two_phones()
    throw(player, "6 7 8 2 3", "Attack")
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
    throw(gm, "6 7 2 3", "Orc", "Attack")
    stale = gm.share()
    player.open(stale)
    player.tap("Take it in")
    assert "Orc attacks with 2 successes." in player.result
    player.real_dice("6 2 2 3 3")
    send(player, gm)
    throw(gm, "6 7 8 2", "Orc's damage", "Roll damage")
    last = gm.share()
    for link in (last, stale, last):
        player.open(link)
        player.tap(*["Take it in"] * len(player.buttons("Take it in")))
    assert player.character.state.health.lethal == 3
    assert log(player).count("Takes 3 levels of lethal damage from Orc") == 1


def test_the_gms_next_turn_ends_a_players_ignore_pain_and_frees_their_point():
    gm, player = two_phones(hurt(scout(), 6))
    throw(player, "2 2 3 3 4", "Ignore pain", "Attack")
    send(player, gm)
    gm.tap("Next turn")
    send(gm, player)
    assert "3 dice" in player.button("Attack").text
    assert not player.button("Automatic success").refused
    assert player.character.points == 4


def test_a_player_shares_a_defence_before_being_offered_an_attack():
    gm, player = two_phones()
    throw(gm, "6 2 2 3", "Orc", "Attack")
    send(gm, player)
    throw(player, "6 2 2 3 3", "Roll defence")
    assert "primary" in player.button("Share")["class"]
    throw(player, "2 2 3 3 4", "Make an attack", "Attack")


def test_someone_killed_in_the_middle_of_another_attack_does_not_hold_it_up():
    gm, player = two_phones(hurt(scout(armour="Light"), 9))
    add_extra(gm, "Wolf")
    for name in ("Orc", "Wolf"):
        throw(gm, "6 2 2 3", name, "Attack")
    send(gm, player)
    player.tap("Do not defend", "Do not defend")
    send(player, gm)
    throw(gm, "6 7 8 9 6 7 8 9", "Roll damage", "Roll damage")
    send(gm, player)
    throw(player, "2 2 3", "Roll soak", "No soak")
    send(player, gm)
    assert story(gm)[-1] == "Scout is dead."
    assert "Waiting" not in gm.text


def test_a_turn_that_moves_on_drops_an_unanswered_attack_without_a_wound():
    gm, player = two_phones()
    throw(gm, "6 7 2 3", "Orc", "Attack")
    send(gm, player)
    gm.tap("Next turn", "Go on without them")
    send(gm, player)
    assert not player.buttons("Roll defence")
    assert player.character.condition == "Unhurt"
