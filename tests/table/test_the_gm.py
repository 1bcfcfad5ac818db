"""The GM's seat: being the GM, the party, and what the players may see."""

import pytest

from tests.games.scarterra import arena as scarterra
from tests.live.air import feed, link_to_the_call, seated
from tests.phone import Phone
from tests.table.players import (
    GAMES,
    add_extra,
    game_master,
    hit,
    join,
    player,
    roll,
    row,
    story,
    take,
    with_dice,
)
from unshakable.core.kinds import ENCOUNTER


def member(gm, name):
    gm.open("#/table")
    return gm.button(name).text


def test_a_first_visit_can_roll_at_once_or_be_the_gm_who_is_urged_to_make_nobody():
    phone = Phone()
    assert len(phone.buttons("Roll")) == 1
    phone.tap("I am the GM")
    phone.reload()
    for page in ("Roll", "Sheet", "Log", "Table"):
        phone.visit(page)
        assert "The GM" in phone.text and "a character" not in phone.text
        assert not phone.buttons("New character")
    phone.visit("Roll")
    assert phone.share("Roll", "Share").startswith("The GM rolled")
    phone.switch_to("GM of Scarterra")
    assert (phone.tab.title, phone.character.game) == ("The GM", "scarterra")
    phone.switch_to("REIGN")
    assert phone.buttons("New character")


def test_a_live_players_row_has_her_will_passions_wounds_and_age():
    _, gm, ned = seated("REIGN", "Ned")
    ned.open("#/wounds")
    ned.tap("Torso", "Shock: more")
    gm.clock += 7200
    for fact in (
        "Will 1/3",
        "◆ Mission: Find the heir",
        "◇ Duty: Home",
        "Torso 1 Shock",
        "Live, last change 2 hours ago",
    ):
        assert fact in member(gm, "Ned")


def test_by_link_a_row_follows_the_fight_and_an_old_link_does_not_turn_it_back():
    gm, ned = game_master("REIGN", "Guard"), player("REIGN", "Ned")
    ned.open("#/details")
    gm.open(sheet := ned.share("Send as a link"))
    gm.tap("Show in my party")
    gm.open("#/fight")
    join(ned, gm.share())
    take(gm, old := ned.share())
    hit(gm, [ned])
    take(gm, old)
    gm.open(sheet)
    gm.tap("Show in my party")
    for fact in ("Will 1/3", "Duty: Home", "Torso 2 Shock", "By link"):
        assert fact in member(gm, "Ned")
    assert not gm.session.characters()


@pytest.mark.parametrize("game", GAMES)
def test_from_a_row_the_gm_calls_on_and_awards_just_that_player(game):
    _, gm, ned, bif = seated(game, "Ned", "Bif")
    if game == "Scarterra":
        ned.tap("Automatic success", "Roll")
    before = ned.character.points
    gm.tap("Ned", "Give the point", "Ned", "Call for a roll", "Call")
    assert "Yet to answer: Ned." in gm.text
    ned.tap("Roll Sense" if game == "REIGN" else "Roll Willpower", "Take")
    assert ned.character.points == before + 1
    assert not bif.page.root.having("class", "live-bar")[0].having("class", "accent")
    bif.open(link_to_the_call(gm))
    assert "only for Ned" in bif.refusal("Set it up")


def test_the_gm_is_told_that_a_full_slot_can_take_no_point():
    _, gm, _ = seated("REIGN", "Ned")
    gm.tap("Ned")
    assert "already holds its point" not in gm.text
    gm.tap("Mission")
    assert "already holds its point" in gm.text


@pytest.mark.parametrize(("points", "shown"), [(0, "◇ Duty"), (1, " Duty"), (3, "◆ Duty")])
def test_a_count_of_points_marks_the_slots_only_if_it_leaves_no_doubt(points, shown):
    card = player("REIGN", "Ned", points=2).character.card.with_points(points)
    assert card.tally == f"Will {points}/3"
    assert str(card.slots["duty"]) == f"{shown.strip()}: Home"


def test_the_feed_has_the_dice_of_a_saved_opponent_in_the_fight():
    gm = game_master("Scarterra", "Guard")
    gm.device.is_wide = True
    gm.open("#/opponents")
    gm.tap("Villain", "Add Villain 1 to the fight", "Open the fight")
    gm.tap("Villain 1", within="Fighters")
    with_dice(gm, 2, "Other targets", "Guard", "Attack")
    assert feed(gm) == ["Villain 1 misses Guard."]
    gm.press(next(gm.page.root.having("data-testid", "feed")[0].all("button")))
    assert ["Villain 1: Attack on Guard" in line for line in feed(gm)] == [False, True]


def test_a_character_on_the_gms_phone_is_awarded_and_called_on_at_once():
    gm = player("REIGN", "Nui")
    gm.open("#/table")
    gm.tap("Call on or award Nui", "Craving", "Give the point")
    gm.tap("Call on or award Nui", "Call for a roll", "Call")
    assert gm.character.points == 2 and "Roll Sense + Sight" in gm.text
    assert not gm.device.sent


def test_a_ticked_villain_regains_a_point_by_night_and_by_an_award():
    gm = game_master("Scarterra")
    gm.visit("Opponents")
    gm.tap("Villain", "Villain 1", "★ Attack", "Automatic success", "Roll")
    assert gm.character.rolls[gm.character.showing].pool.dice == 7
    gm.tap("Next turn", "Automatic success", "Roll")
    spent = gm.character.points
    gm.switch_to("GM of Scarterra")
    gm.open("#/table")
    gm.tap(
        "Include opponents",
        "Include Villain 1",
        "A night's rest",
        "Apply to 1 character",
        "An award",
    )
    gm.tap("Apply to 1 character")
    (villain,) = gm.session.characters()
    assert (villain.points, villain.wielded.soft) == (spent + 2, 6)


def test_a_wide_screen_has_the_party_the_fight_and_the_feed_at_once():
    _, gm, ned = seated("REIGN", "Ned")
    gm.device.is_wide = True
    roll(ned, "9 9 9 9")
    add_extra(gm, "Guard")
    for page in ("#/table", "#/fight"):
        gm.open(page)
        assert gm.buttons("Ned") and gm.buttons("Guard") and "4×9" in gm.text


def test_an_empty_fight_offers_three_ways_and_recommends_the_live_table():
    gm = game_master("REIGN")
    ways = [gm.button(each) for each in ("Start a table", "Add fighters", "Open a fight")]
    assert ["primary" in each["class"] for each in ways] == [True, False, False]


@pytest.mark.parametrize("game", GAMES)
def test_players_see_only_how_hurt_an_opponent_looks_until_the_gm_shows_more(game):
    gm, ned = game_master(game, "Guard"), player(game, "Ned")
    join(ned, gm.share())
    gm.tap("Every blow", "Add a blow", "Shock: more" if game == "REIGN" else "Levels: more")
    gm.tap("Shock: more" if game == "REIGN" else "Levels: more", "Add the blow")
    exact = "head 2 Shock" if game == "REIGN" else "Wounds −1d"
    take(ned, gm.share())
    assert row(ned, "Guard").endswith("Hurt") and exact in row(gm, "Guard")
    assert not ned.button("Guard").parent.having("class", "box")
    assert not list(ned.button("Guard").parent.all("svg"))
    ned.tap("Guard")
    assert exact not in ned.text
    gm.tap("Guard", "Set up", "Show the players", "Done", "Close")
    take(ned, gm.share())
    assert exact in row(ned, "Guard")
    assert ("3 to spend" in row(ned, "Guard")) == (game == "Scarterra")


@pytest.mark.parametrize(
    ("game", "pool"), [("REIGN", "5d − 2 Prone = 3d"), ("Scarterra", "6 − 2 Prone = 4 dice")]
)
def test_a_tag_reaches_the_players_pool_until_it_is_removed(game, pool):
    gm, ned = game_master(game, "Guard"), player(game, "Ned")
    join(ned, gm.share())
    take(gm, ned.share())
    gm.tap(
        "Ned",
        "Tag",
        "Prone",
        "Dice: less",
        "Dice: less",
        "Add the tag",
        "Ned",
        "Tag",
        "Surprised",
        "Add the tag",
    )
    take(ned, gm.share())
    assert "Ned is tagged Prone −2d, Surprised." in gm.device.sent[-1]
    assert pool in ned.result and "Surprised" in row(ned, "Ned")
    gm.tap("Ned", "Tag", "Remove Prone", "Close")
    take(ned, gm.share())
    assert "Prone" not in ned.text


def test_a_tag_needs_a_name_and_says_if_it_crossed_with_the_roll():
    gm, ned = game_master("REIGN", "Guard"), player("REIGN", "Ned")
    join(ned, gm.share())
    take(gm, ned.share())
    gm.tap("Ned", "Tag", "Dice: less", "Add the tag")
    assert not gm.session.every(ENCOUNTER)[0].encounter.tags
    gm.tap("Prone", "Add the tag")
    ned.tap("Roll")
    take(gm, ned.share())
    assert "Prone −1d (not on these dice)" in row(gm, "Ned")
    gm.tap("Throw for Guard")
    take(ned, gm.share())
    gm.tap("Next round")
    take(ned, gm.share())
    ned.tap("Roll")
    assert "Prone −1d ·" in row(ned, "Ned")


def test_the_link_of_a_fights_end_shows_no_opponents_boxes():
    gm, ned = game_master("REIGN", "Guard"), player("REIGN", "Ned")
    join(ned, gm.share())
    take(gm, ned.share())
    gm.tap("Every blow", "Add a blow", "Guard", "Shock: more", "Add the blow", "End the fight")
    ned.open(gm.share())
    guard = next(e.text for e in ned.page.root.having("class", "seat") if "Guard" in e.text)
    assert "Hurt" in guard and "Shock" not in guard


def test_an_award_for_a_full_slot_is_not_kept_for_later():
    _, gm, ned = seated("REIGN", "Ned", points=2)
    gm.tap("Ned", "Duty", "Give the point")
    ned.tap("Take")
    assert ned.character.points == 2 and not ned.buttons("Take")


def test_a_night_given_to_the_table_reaches_the_ticked_and_is_not_given_twice_unasked():
    _, gm, ned = seated("Scarterra", "Ned")
    gm.visit("Opponents")
    gm.tap("Villain", "Add Villain 1 to the fight")
    gm.visit("Opponents")
    gm.tap("Add Villain 1 to the fight")
    gm.open("#/fight")
    assert gm.buttons("Villain 2")
    gm.open("#/table")
    ned.visit("Log")
    gm.tap("Include opponents", "Include Villain 1", "A night's rest", "Give to the table")
    gm.tap("A night's rest", "Give to the table")
    assert gm.buttons("Give another")
    ned.tap("Take")
    assert not ned.buttons("Take") and ned.tab.route.screen == "log"
    (villain,) = gm.session.players("scarterra", "opponent")
    assert (villain.state.scene, ned.character.state.scene) == (2, 2)


@pytest.mark.parametrize("taps", [("Next turn",), ("A night's rest", "Give to the table")])
def test_undo_stops_at_what_has_gone_to_the_table_and_takes_nothing_older(taps):
    _, gm, ned = seated("Scarterra", "Ned")
    gm.visit("Opponents")
    gm.tap("Villain")
    gm.open("#/fight")
    add_extra(gm, "Guard")
    gm.tap("Invite the table")
    ned.tap("Join the fight")
    gm.open("#/fight" if len(taps) == 1 else "#/table")
    gm.tap(*taps, "Undo")
    assert "can no longer be taken back" in gm.said
    assert [each.name for each in gm.session.players("scarterra", "opponent")] == ["Villain 1"]


def test_a_fight_can_be_made_a_race_as_it_is_set_up_and_not_later():
    gm = game_master("REIGN", "Guard", "Wolf")
    assert "race" not in gm.text
    gm.tap("Add fighters", "Make it a race", "Widest set wins", "A fight", "Done")
    gm.tap("Next round", "Go on without them", "Add fighters")
    assert "race" not in gm.text


def test_a_scarterra_turn_can_be_another_roll_under_the_same_one_point():
    gm, scout = scarterra.two_phones()
    scout.tap("Spell or other roll")
    scout.tap("Willpower")
    scout.tap("Automatic success")
    roll(scout, "7 2 2 2 2")
    take(gm, scout.share())
    assert "Scout rolls Willpower: 2 successes" in story(gm)
    scout.tap("Attack too")
    assert "Dexterity + Melee" in scout.result
    assert "One point a turn" in scout.refusal("Automatic success")
    gm.tap("Next turn")
    take(scout, gm.share())
    assert scout.character.points == 4 and not scout.button("Automatic success").refused


def test_a_parry_that_covers_a_friend_is_told_as_its_makers():
    gm, ned, bif = game_master("REIGN", "Guard"), player("REIGN", "Ned"), player("REIGN", "Bif")
    for phone in (ned, bif):
        join(phone, gm.share())
        take(gm, phone.share())
    bif.tap("Parry", "Cover Ned")
    roll(bif, "9 9 9 1 2")
    take(gm, bif.share())
    gm.tap("Guard", "Ned")
    roll(gm, "7 7 1 2")
    assert "Bif stops Guard's 2×7 on Ned" in story(gm)


def test_a_chance_of_two_actions_says_that_it_is_of_both():
    ned = player("REIGN", "Ned", points=0)
    join(ned, game_master("REIGN", "Guard").share())
    ned.tap("+ Action")
    assert "3% to succeed at both" in ned.result


@pytest.mark.parametrize(("sheet", "screen"), [("", "edit"), ("Body 3, Fight 2", "roll")])
def test_a_character_with_no_stats_is_led_to_the_sheet(sheet, screen):
    phone = Phone()
    phone.new_character("REIGN", "Nui", sheet)
    phone.tap("Make the character")
    assert phone.tab.route.screen == screen and not phone.page.dialog
