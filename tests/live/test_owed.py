"""Nothing that is owed expires, and a call is answered check by check."""

import json

import pytest

from tests.live.air import (
    answer_the_call,
    award,
    bar,
    call,
    change_will,
    feed,
    link_to_the_call,
    party,
    seated,
    sit,
)
from tests.table.players import (
    GAMES,
    add_blow,
    add_extra,
    end_the_fight,
    game_master,
    marks,
    player,
    take,
    with_dice,
)
from unshakable.core.card import Card
from unshakable.table.live.bulletin import MOST_BYTES, Bulletin

either_game = pytest.mark.parametrize("game", GAMES)
WEEK = 7 * 86400


def fight(gm, foe, *joining):
    gm.open("#/fight")
    add_extra(gm, foe)
    gm.tap("Invite the table")
    for phone in joining:
        phone.tap("Join the fight")


def offered_by(air, phone):
    table = phone.session.live
    return [*json.loads(air.latest[table.secret][table.voice][2])["links"]]


@either_game
@pytest.mark.parametrize("later", [4, 32])
def test_a_wound_waits_through_any_number_of_fights_and_the_dead_one_is_offered_to_nobody(
    game, later
):
    air, gm, ned, bif = seated(game, "Ned", "Bif")
    fight(gm, "Guard", ned)
    air.disconnect(ned)
    add_blow(gm, "Ned")
    for n in range(later):
        end_the_fight(gm)
        fight(gm, f"Wolf {n}", bif)
    end_the_fight(gm)
    air.connect(nui := player(game, "Nui"))
    sit(nui, gm)
    assert not nui.buttons("Join the fight")
    air.connect(ned)
    assert marks(ned) == 1 and not ned.buttons("Join the fight")
    for phone in (ned, bif):
        phone.open("#/roll")
        phone.tap("Roll")
    call(gm)
    assert [each.partition(":")[0] for each in offered_by(air, gm)] == ["call"]


@either_game
@pytest.mark.parametrize("is_over", [False, True])
def test_a_seat_that_was_kept_under_a_name_is_offered_and_her_tap_brings_its_wounds(game, is_over):
    air, gm, ned, bif = seated(game, "Ned", "Bif")
    air.disconnect(ned)
    gm.open("#/fight")
    gm.tap("Add fighters")
    gm.write("Their character", "Edward")
    gm.tap("Keep a seat", "Done")
    fight(gm, "Guard")
    add_blow(gm, "Edward")
    if is_over:
        end_the_fight(gm)
    air.connect(ned)
    ned.tap("Were you Edward?" if is_over else "Join the fight")
    ned.tap(*["The GM runs my fighter"] * (not ned.buttons("I am")), "I am Edward")
    assert (marks(ned), marks(bif)) == (1, 0) and not bif.buttons("Were you")
    assert len(party(gm)) == 2


@either_game
def test_an_award_is_offered_only_to_those_who_were_members_and_declining_is_undone(game):
    air, gm, ned = seated(game, "Ned")
    if game == "Scarterra":
        change_will(ned)
        gm.tap("A night's rest", "Give to the table")
    else:
        award(gm, "Ned")
    air.connect(nui := player(game, "Nui"))
    sit(nui, gm)
    assert not nui.buttons("Take")
    before = ned.character.points
    ned.tap("Skip")
    assert not ned.buttons("Take")
    ned.tap("Undo", "Take")
    assert ned.character.points == before + 1


def test_forty_awards_wait_for_a_sleeper_and_crowd_out_nobody_elses():
    air, gm, ned, bif = seated("Scarterra", "Ned", "Bif")
    air.disconnect(ned)
    for n in range(40):
        award(gm, "Ned", f"deed {n}")
    award(gm, "Bif")
    bif.tap("Take")
    air.connect(ned)
    for n in range(40):
        assert f"deed {n}" in ned.button("Take").name
        ned.tap("Take")
    assert not ned.buttons("Take")


@either_game
@pytest.mark.parametrize("hours", [13, -13, 24 * 400])
def test_a_call_shows_however_far_apart_the_clocks_are(game, hours):
    _, gm, ned = seated(game, "Ned")
    ned.clock += hours * 3600
    call(gm)
    answer_the_call(ned)
    assert gm.page.root.having("class", "reply")


def march(gm):
    gm.open("#/table")
    gm.tap("Call for a roll", "Fatigue check")
    gm.step_to("Checks", 3)
    gm.tap("Call" if gm.buttons("Call") else "Share")


def test_a_march_is_answered_when_every_check_is_in_however_many_rolls_come_between():
    _, gm, ned = seated("Scarterra", "Ned")
    march(gm)
    with_dice(ned, 9, "Roll 3 Fatigue checks")
    assert "Yet to answer: Ned (2 of 3 to go)" in gm.text
    ned.tap("More", "Start afresh", "Done", *["Roll"] * 9)
    with_dice(ned, 9, "Roll 3 Fatigue checks", "Roll")
    assert "Yet to answer" not in gm.text and "Rolled again" not in gm.text
    assert len(gm.page.root.having("class", "reply")) == 3
    ned.tap(*["Roll"] * 9)
    ned.open(link_to_the_call(gm))
    assert "already rolled" in ned.refusal("Set it up")


@either_game
def test_an_undone_reply_is_struck_out_on_its_call_and_is_awaited_again(game):
    _, gm, ned = seated(game, "Ned")
    call(gm)
    answer_the_call(ned)
    ned.tap("Undo")
    (reply,) = gm.page.root.having("class", "reply")
    assert list(reply.all("s")) and "Yet to answer: Ned" in gm.text


def test_by_link_too_a_voided_check_is_struck_out():
    gm, ned = game_master("Scarterra"), player("Scarterra", "Ned")
    march(gm)
    ned.open(gm.device.sent[-1])
    with_dice(ned, 9, "Roll", "Roll")
    take(gm, ned.share())
    with_dice(ned, 9, "Undo", "Undo", "Roll")
    take(gm, ned.share())
    struck = [bool([*e.all("s")]) for e in gm.page.root.having("class", "reply")]
    assert struck == [True, True, False] and "2 of 3 to go" in gm.text


@either_game
@pytest.mark.parametrize("only", ["", "Ned"])
def test_a_reply_that_crossed_with_the_closing_lands_when_the_call_reopens(game, only):
    air, gm, ned = seated(game, "Ned")
    call(gm, only=only)
    air.disconnect(ned)
    gm.tap("Close the call")
    answer_the_call(ned)
    air.connect(ned)
    assert not gm.page.root.having("class", "reply")
    gm.tap("Open the call again")
    assert gm.page.root.having("class", "reply")


@either_game
def test_a_skipped_call_is_answered_until_the_skip_is_undone(game):
    _, gm, ned = seated(game, "Ned")
    call(gm)
    ned.tap("Skip")
    assert "Skipped by Ned" in gm.text and "Yet to answer" not in gm.text
    gm.open("#/log")
    assert "no reply yet" not in gm.text
    ned.tap("Undo")
    assert "no reply yet" in gm.text
    answer_the_call(ned)


def test_the_gms_phone_closes_an_old_call_but_first_takes_the_replies_that_waited():
    air, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    call(gm)
    air.disconnect(gm)
    answer_the_call(ned)
    gm.clock += WEEK
    air.connect(gm)
    assert gm.page.root.having("class", "reply") and gm.buttons("Open the call again")
    assert not bif.buttons("Roll Sense")


def test_the_phones_own_growth_stops_no_news():
    _, gm, ned = seated("REIGN", "Ned")
    ned.tap("Roll")
    gm.storage["unshakable:typed"] = "x" * 1_000_000
    ned.tap("Roll", "Roll")
    assert len(feed(gm)) == 3


def test_no_news_is_taken_in_when_storage_is_nearly_full_and_it_comes_once_there_is_room():
    air, gm, ned = seated("REIGN", "Ned")
    gm.storage["unshakable:typed"] = "x" * 4_000_000
    ned.tap("Roll")
    assert not feed(gm) and "nearly full" in bar(gm)
    del gm.storage["unshakable:typed"]
    air.hear(gm, [])
    assert len(feed(gm)) == 1 and "nearly full" not in bar(gm)


def test_old_news_is_logged_when_it_happened_and_a_live_gm_is_not_said_to_be_silent():
    air, gm, ned = seated("REIGN", "Ned")
    air.disconnect(gm)
    with_dice(ned, 9, "Roll")
    then = gm.clock
    for phone in (gm, ned):
        phone.clock += WEEK
    gm.open("#/log")
    gm.tap("Add a note")
    gm.write("Note", "Back again")
    gm.tap("Add it")
    air.connect(gm)
    roll, note = gm.session.journal("reign").entries()
    assert abs(roll.at - then) < 3600 and note.text == "Back again"
    assert "7 days ago" in party(gm)[0]
    ned.open("#/table")
    assert "heard" not in ned.text


def test_an_older_bulletin_is_not_taken_after_a_newer():
    air, gm, ned = seated("REIGN", "Ned")
    ned.tap("Duty", "Earn the point")
    older = air.sent[-1]
    ned.tap("Undo")
    air.hear(gm, [older])
    assert feed(gm)[0].endswith("undone") and "Will 1/3" in party(gm)[0]


def test_a_bulletin_that_would_be_too_long_keeps_its_first_links_and_latest_lines():
    deeds = [[f"T{n}", "roll", "🎲" * 300, "", False, 0] for n in range(30)]
    links = {f"encounter:{n}": "u" * 5000 for n in range(20)}
    text = Bulletin(card=Card("A", "Ned"), lines=deeds, passed_on=deeds, links=links).written()
    news = json.loads(text)
    assert MOST_BYTES - 5100 < len(text.encode()) <= MOST_BYTES
    assert "encounter:0" in news["links"] and news["lines"][-1][0] == "T29"
