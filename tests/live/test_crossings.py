"""Rolls and points that arrive late, or both by link and live."""

import pytest

from tests.live.air import against_the_duchess, seated, sit
from tests.live.test_will import WEEK, either_game, moment
from tests.table.players import add_extra, game_master, join, player, roll, take, with_dice


@pytest.mark.parametrize("comes_back", [False, True])
@pytest.mark.parametrize("spend", ["Spoil", "Reroll"])
def test_a_point_that_a_live_player_has_to_send_by_chat_is_in_the_recap_once(spend, comes_back):
    air, gm, ned = seated("REIGN", "Ned")
    against_the_duchess(gm, "9 9 1 2")
    gm.tap("Call")
    air.disconnect(ned)
    air.hear(ned, state="down")
    roll(ned, "1 2 3", "Roll Sense")
    ned.tap(spend)
    take(gm, ned.share())
    if comes_back:
        air.connect(ned)
    gm.open("#/log")
    assert gm.share("Share a recap").count(f"Ned: {spend}") == 1


@pytest.mark.parametrize("in_time", [False, True])
@either_game
def test_a_roll_that_crossed_with_the_next_round_is_told_to_its_player(game, in_time):
    air, gm, ned = seated(game, "Ned")
    gm.open("#/fight")
    add_extra(gm, "Orc")
    gm.tap("Invite the table")
    ned.tap("Join the fight")
    if game == "REIGN":
        with_dice(gm, 2, "Throw for")
    if not in_time:
        air.disconnect(ned)
    with_dice(ned, 9, "Roll" if game == "REIGN" else "Attack")
    gm.tap("Next")
    if gm.tab.question:
        gm.tap(gm.tab.question.answers[-1][0])
    air.hear(ned)
    assert ("before the GM had Ned's roll" in ned.tab.live.news) != in_time


def test_a_point_that_is_refunded_as_it_arrives_leaves_no_card():
    air, gm, ned = seated("Scarterra", "Ned")
    gm.open("#/fight")
    add_extra(gm, "Orc")
    gm.tap("Invite the table")
    ned.tap("Join the fight")
    air.disconnect(ned)
    with_dice(ned, 9, "Automatic success", "Attack")
    gm.tap("Next turn")
    air.connect(ned)
    assert ned.character.points == 5 and not moment(ned) and not moment(gm)


def test_a_late_spoil_is_not_taken_for_a_late_roll():
    gm, ned = game_master("REIGN", "Orc"), player("REIGN", "Ned")
    join(ned, gm.share())
    roll(ned, "1 2 3 4 5")
    take(gm, ned.share())
    roll(gm, "9 9 1 2", "Throw for")
    take(ned, gm.share())
    ned.tap("Spoil")
    gm.tap("Next round")
    take(ned, gm.share())
    assert "refunded" in ned.said and "before the GM had" not in ned.said


def test_a_point_from_a_closed_round_is_logged_once_when_its_player_is_heard_too():
    air, gm, ned = seated("Scarterra", "Ned")
    gm.open("#/fight")
    add_extra(gm, "Orc")
    gm.tap("Invite the table")
    bif = player("Scarterra", "Bif")
    join(bif, gm.share("Narrate", "Share"))
    ned.tap("Join the fight", "Automatic success")
    with_dice(ned, 9, "Attack")
    with_dice(gm, 2, "Roll defence")
    gm.tap("Next turn")
    take(bif, gm.share("Narrate", "Share"))
    air.connect(bif)
    sit(bif, gm)
    lines = bif.session.journal(bif.session.campaign.id).entries()
    assert [each.text[:22] for each in lines if each.topic == "spend"] == ["Ned: Automatic success"]


@pytest.mark.parametrize("spend", ["Spoil", "Reroll"])
def test_a_chat_player_who_comes_to_the_table_is_not_told_her_own_points(spend):
    air, gm = seated("REIGN")
    ned = player("REIGN", "Ned")
    against_the_duchess(gm, "9 9 1 2")
    ned.open(gm.share())
    roll(ned, "1 2 3")
    ned.tap(spend)
    take(gm, ned.share())
    air.connect(ned)
    sit(ned, gm)
    ned.open("#/log")
    ned.tap("Everyone")
    recap = ned.share("Share a recap")
    assert recap.count(f"Ned: {spend}") == recap.count("Contest") == 1


@pytest.mark.parametrize("is_first_heard", [False, True])
def test_someone_who_joins_a_week_later_has_old_lines_under_their_own_evening(is_first_heard):
    air, gm, ned = seated("REIGN", "Ned")
    against_the_duchess(gm, "9 9 1 2")
    gm.tap("Call")
    roll(ned, "1 2 3", "Roll Sense")
    ned.tap("Spoil")
    then, bif = ned.clock, player("REIGN", "Bif")
    for phone in (gm, ned, bif):
        phone.clock = then + WEEK
    if is_first_heard:
        ned.open("#/roll")
        ned.tap("Roll")
    air.connect(bif)
    sit(bif, gm)
    lines = bif.session.journal(bif.session.campaign.id).entries()
    tonight = [each.text for each in lines if each.at > then + WEEK / 2]
    assert len(tonight) == is_first_heard and len(lines) > 2, tonight
