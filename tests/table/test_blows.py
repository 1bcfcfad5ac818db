"""A blow is marked once, on the sheet as it is then, and goes only by being struck out."""

import pytest

from tests.games import arena
from tests.games.reign import arena as reign
from tests.games.scarterra import arena as scarterra
from tests.table.players import (
    GAMES,
    add_extra,
    answer,
    game_master,
    hit,
    join,
    marks,
    player,
    roll,
    roll_skill,
    row,
    take,
    with_dice,
)

either_game = pytest.mark.parametrize("game", GAMES)


def seated(game, *names):
    gm, party = game_master(game, "Guard"), [player(game, name) for name in names]
    for each in party:
        join(each, gm.share())
        take(gm, each.share())
    return gm, *party


def strike_out(gm):
    gm.tap(*["Every blow"] * (not gm.buttons("Strike out")), "Strike out")


def test_a_wound_that_is_healed_by_hand_is_not_laid_again_by_the_next():
    gm = scarterra.one_phone()
    scarterra.add_extra(gm, "Wolf")
    scarterra.throw(gm, "8 2 2 2 | 2 2 2 2 2 | 8 8 8 8", "Wolf", "Attack", "Roll defence")
    assert "Wounds −1d" in row(gm, "Scout")
    scarterra.hurt(gm, lethal=0)
    assert "Unhurt" in row(gm, "Scout")
    scarterra.throw(gm, "8 2 2 2 | 2 2 2 2 2 | 8 2 2 2", "Orc", "Attack", "Roll defence")
    assert marks(gm) == 1


def test_another_phone_sees_a_healing_as_soon_as_it_is_shared():
    gm, ned = seated("Scarterra", "Ned")
    hit(gm, [ned], 4)
    take(ned, gm.share())
    scarterra.hurt(ned, lethal=0)
    take(gm, ned.share())
    assert "Unhurt" in row(gm, "Ned")


def test_blows_are_marked_in_the_order_that_they_landed_and_not_in_that_of_the_rows():
    gm = scarterra.scout()
    gm.make_scarterra("Ada", 5, "Strength 4, Dexterity 2, Brawl 1")
    arena.add(gm, "Scout", "Ada")
    scarterra.add_extra(gm, "Wolf", armour="None")
    scarterra.throw(gm, "8 2 2 | 2 2 2 | 8 8 8 8 | 2 2", "Ada", "Attack")
    scarterra.throw(gm, "8 8 2 2 2 | 8 8 8 8 8", "Scout", "Attack")
    health = arena.sheet(gm, "Wolf").state.health
    assert (health.lethal, health.bashing, health.dead) == (5, 0, False)
    assert "Incapacitated" in row(gm, "Wolf")


def test_joining_begins_a_turn_that_keeps_an_unused_ignore_pain():
    gm, ned = game_master("Scarterra", "Orc", "Wolf"), player("Scarterra", "Ned")
    gm.tap(*["Next turn"] * 4)
    scarterra.hurt(ned, lethal=5)
    ned.tap("Ignore pain")
    join(ned, gm.share())
    state = ned.character.state
    assert (state.pain_ignored, state.spent_this_turn, state.turn) == (True, False, 5)


@pytest.mark.parametrize("screen", ["#/roll", "#/table"])
@pytest.mark.parametrize("button", ["Next turn", "Next scene"])
def test_any_screen_of_the_gms_phone_passes_the_fights_turn(screen, button):
    gm = scarterra.one_phone()
    scarterra.throw(gm, "2 2 3 3 4 | 6 2 3", "Scout", "Automatic success", "Attack")
    gm.open(screen)
    gm.tap(*["Willpower"] * (not gm.buttons(button)), button)
    assert "Turn 2 ·" in arena.to_the_fight(gm).text
    assert gm.character.state.turn == 2


@pytest.mark.parametrize("screen", ["#/roll", "#/table"])
def test_a_player_cannot_pass_the_fights_turn_for_a_second_point(screen):
    _, ned = seated("Scarterra", "Ned")
    ned.open("#/roll")
    ned.tap("Automatic success", "Roll")
    ned.open(screen)
    ned.tap("Next turn")
    assert "when the GM says" in ned.said and ned.character.state.spent_this_turn
    ned.tap("Go to the fight", "Stop following the fight")
    assert not ned.character.state.spent_this_turn


@either_game
def test_undo_stops_at_a_round_whose_closing_has_been_shared(game):
    gm, ned = seated(game, "Ned")
    nui = player(game, "Nui")
    hit(gm, [ned])
    take(ned, gm.share())
    ned.tap("Set up", "Leave the fight")
    join(nui, gm.share())
    for each in (ned, nui):
        take(gm, each.share())
    assert "Final" in gm.button("Undo").text
    for each in (ned, nui):
        take(each, gm.share())
    assert (marks(ned), marks(nui)) == (2, 0)
    assert list(arena.rows(gm)) in (["Guard", "Nui"], ["Nui", "Guard"])


@either_game
def test_a_fight_that_was_never_shared_can_be_undone_to_its_start(game):
    gm = player(game, "Bif")
    arena.add(gm, "Bif")
    add_extra(gm, "Guard")
    if game == "REIGN":
        with_dice(gm, 7, "Throw for", "Next round")
    else:
        scarterra.throw(gm, "8 2 2 2 | 2 2 2 2 2 | 8 8 8 2", "Guard", "Attack", "Roll defence")
        gm.tap("Next turn")
    assert marks(gm)
    while not gm.button("Undo").refused:
        gm.tap("Undo")
    assert "No fight yet" in gm.text and not marks(gm)


@either_game
def test_undo_passes_over_a_link_and_leaves_the_players_roll(game):
    gm, ned = seated(game, "Ned")
    add_extra(gm, "Wolf")
    with_dice(ned, 7, "Roll" if game == "REIGN" else "Attack")
    take(gm, ned.share())
    told = arena.story(gm)
    gm.tap("Undo")
    assert gm.said.startswith("Undone: Wolf joining")
    assert arena.story(gm) == told != []


def test_undo_of_an_older_deed_is_not_lost_to_a_link():
    gm, ned = seated("REIGN", "Ned")
    roll(ned, "7 7 1 2 3")
    gm.tap("Guard", "Parry", "Close")
    take(ned, gm.share())
    ned.tap("Undo")
    assert ned.said.startswith("Undone: Ned's roll")


def test_striking_out_a_blow_after_recover_leaves_older_shock():
    gm, ned = seated("REIGN", "Ned")
    reign.mark(ned, "Torso", shock=2)
    hit(gm, [ned], 4)
    gm.tap("End the fight")
    take(ned, gm.share())
    ned.tap("Recover")
    assert ned.character.condition == "torso 4 Shock"
    strike_out(gm)
    take(ned, gm.share())
    assert ned.character.condition == "torso 2 Shock"
    assert "no longer takes 4 Shock" in ned.said and "struck out" in ned.text


@either_game
def test_a_struck_blow_gives_back_only_what_is_still_there(game):
    gm, ned = seated(game, "Ned")
    hit(gm, [ned], 3)
    take(ned, with_the_blow := gm.share())
    for count in (0, 2):
        reign.mark(ned, "Torso", shock=count) if game == "REIGN" else scarterra.hurt(ned, count)
    strike_out(gm)
    for message in (gm.share(), with_the_blow):
        take(ned, message)
        assert marks(ned) == 2


@either_game
def test_the_gm_can_add_a_blow_and_take_it_back_after_sharing_it(game):
    gm, ned = seated(game, "Ned")
    gm.tap("Every blow", "Add a blow", "Ned")
    gm.step_to("Killing" if game == "REIGN" else "Levels", 2)
    gm.tap("Add the blow")
    take(ned, gm.share())
    assert marks(ned) == 2
    gm.tap("Undo")
    take(ned, gm.share())
    assert marks(ned) == 0


def test_a_late_blow_counts_and_so_does_the_point_that_was_spent_on_it():
    gm, scout = scarterra.two_phones(armour="None")
    roll(scout, "8 2 2 2 2", "Save it for the damage")
    arena.send(scout, gm)
    with_dice(gm, 2, "Roll defence")
    arena.send(gm, scout)
    gm.tap("Next turn", "Go on without them")
    scout.tap("Automatic success")
    roll(scout, "8 2 2 2", "Roll damage")
    arena.send(scout, gm)
    arena.send(gm, scout)
    assert (arena.sheet(gm, "Orc").state.health.lethal, scout.character.points) == (2, 4)


def test_a_blow_whose_attack_was_voided_is_struck_out_even_after_the_turn():
    gm, scout = scarterra.two_phones(scarterra.scout(armour="Light"))
    scarterra.throw(gm, "8 2 2 2 | 8 8 8 8", "Orc", "Attack")
    arena.send(gm, scout)
    with_dice(scout, 2, "Roll defence")
    assert marks(scout) == 4
    gm.tap("Undo", "Next turn")
    arena.send(gm, scout)
    assert marks(scout) == 0


@pytest.mark.parametrize("then", ["shares", "leaves the screen", "comes back another day"])
def test_an_answerers_wound_is_marked_once_their_chance_to_spend_is_over(then):
    bif, ned = player("REIGN", "Bif"), player("REIGN", "Ned")
    roll_skill(bif, "Fight 2", "7 7 1 2 3")
    answer(ned, bif.share(), "1 2 3 4 5")
    ned.reload()
    assert marks(ned) == 0
    {"shares": ned.share, "leaves the screen": lambda: ned.visit("Log")}.get(
        then, lambda: ned.reload("#/roll")
    )()
    assert ned.character.condition == "torso 2 Shock"
    assert "Ned takes 2 Shock" in ned.said


def test_a_roller_with_no_point_to_spend_is_marked_as_they_take_the_answer():
    bif, ned = player("REIGN", "Bif", points=0), player("REIGN", "Ned")
    roll_skill(bif, "Fight 2", "1 2 3 4 5")
    answer(ned, bif.share(), "7 7 1 2 3", "Attack back")
    take(bif, ned.share())
    assert bif.character.condition == "torso 2 Shock"


@either_game
def test_a_second_answerer_is_told_and_loses_neither_blood_nor_point(game):
    bif, ned, nui = (player(game, name) for name in ("Bif", "Ned", "Nui"))
    points = nui.character.points
    roll_skill(bif, *(("Fight 2", "7 7 7 1 2") if game == "REIGN" else ("Brawl", "7 8 9")))
    answer(ned, sent := bif.share(), "1 2 3 4 5")
    answer(nui, sent, "1 2 3 4 5", *["Automatic success"] * (game != "REIGN"))
    nui.tap(*["Spoil"] * (game == "REIGN"))
    take(bif, ned.share())
    bif.open(nui.share())
    assert (marks(nui), nui.character.points) == (2 * (game == "REIGN"), points - 1)
    take(nui, bif.share("Share the first answer"))
    assert "yours does not count" in nui.said
    assert (marks(nui), nui.character.points) == (0, points)


@either_game
def test_ending_the_fight_asks_before_it_drops_a_roll_that_is_awaited(game):
    gm, _ = seated(game, "Ned")
    with_dice(gm, 7, *(["Throw for"] if game == "REIGN" else ["Guard", "Attack"]))
    gm.tap("End the fight")
    assert "Still to roll: Ned" in gm.text
    gm.tap("End it without them")
    assert "The fight is over" in gm.text


def test_next_turn_does_not_lead_while_a_foe_has_yet_to_act():
    gm, _ = seated("Scarterra", "Ned")
    add_extra(gm, "Wolf")
    with_dice(gm, 7, "Guard", "Attack", "Share")
    assert "primary" in gm.button("Wolf's attack")["class"]
    with_dice(gm, 7, "Wolf's attack", "Attack", "Share")
    assert "primary" not in gm.button("Next turn")["class"]


def add_blow(gm, name, kind, levels):
    if not gm.buttons("Add a blow"):
        gm.tap("Every blow")
    gm.tap("Add a blow", name, kind)
    gm.step_to("Levels", levels)
    gm.tap("Add the blow")


@pytest.mark.parametrize("order", [(0, 0), (1, 0)])
def test_striking_out_every_blow_leaves_nothing_though_one_worsened_another(order):
    gm, ned = seated("Scarterra", "Ned")
    add_blow(gm, "Ned", "Bashing", 8)
    add_blow(gm, "Ned", "Lethal", 4)
    take(ned, gm.share())
    assert (ned.character.boxes["bashing"], ned.character.boxes["lethal"]) == (6, 4)
    for place in order:
        gm.press(gm.buttons("Strike out")[place])
        take(ned, gm.share())
    assert marks(ned) == 0


@either_game
def test_a_strike_can_be_undone_until_it_is_shared_and_is_said_once(game):
    gm, ned = seated(game, "Ned")
    hit(gm, [ned])
    take(ned, gm.share())
    strike_out(gm)
    gm.tap("Undo")
    take(ned, gm.share())
    assert marks(ned) == 2
    strike_out(gm)
    take(ned, gm.share())
    assert (marks(ned), ned.said.count("no longer takes")) == (0, 1)
