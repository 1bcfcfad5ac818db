"""What the GM sends to everyone: calls for a roll, and awards."""

import pytest

from tests.phone import Phone
from tests.table.players import (
    GAMES,
    answer,
    declare,
    game_master,
    player,
    reopen,
    roll_skill,
    take,
    witnessed,
)

WAITING = "Waiting for a reply"


def call(gm, reason="to spot the ambush"):
    gm.open("#/table")
    gm.tap("Call for a roll")
    gm.write("What for", reason)
    return gm.share()


def reply(phone, message):
    phone.open(message)
    phone.tap("Set it up", "Roll")
    return phone.share()


@pytest.mark.parametrize("game", GAMES)
def test_each_call_collects_its_own_replies(game):
    gm, bif, ned = game_master(game), player(game, "Bif"), player(game, "Ned")
    first, second = call(gm), call(gm, "against the charm")
    replies = [reply(bif, first), reply(ned, second), reply(ned, first)]
    assert "For the call" in replies[0]
    gm.paste("\n".join(replies))
    gm.tap("Take all 3 in")
    assert "to spot the ambush" in gm.text
    assert len(gm.page.root.having("class", "reply")) == 2
    reopen(gm, "against the charm")
    assert [e.text.split(":")[0] for e in gm.page.root.having("class", "reply")] == ["Ned"]
    assert gm.share("Share again") == second.replace("\n", "\nWaiting for Bif.\n")


@pytest.mark.parametrize("game", GAMES)
def test_a_call_is_met_once_and_its_reply_taken_once(game):
    gm, bif = game_master(game), player(game, "Bif")
    take(gm, sent := reply(bif, called := call(gm)))
    gm.open(sent)
    assert "already" in gm.refusal("Take it in")
    bif.open(called)
    assert "already rolled" in bif.refusal("Set it up")


@pytest.mark.parametrize("game", GAMES)
def test_cancelling_a_witnessed_reply_leaves_the_call_open(game):
    gm, bif = game_master(game), player(game, "Bif")
    bif.open(called := call(gm))
    bif.tap("Set it up")
    declare(bif)
    bif.tap("Cancel", "Cancel the roll")
    take(gm, reply(bif, called))
    assert "a roll before it was voided" in gm.text


def test_the_gm_can_take_a_reply_straight_from_its_witness():
    gm, bif = game_master("REIGN"), player("REIGN", "Bif")
    bif.open(call(gm))
    bif.tap("Set it up")
    take(gm, witnessed(Phone(), declare(bif), "7 7 1"))
    assert "Bif: 2×7" in gm.text
    assert "thrown by Ada, as witness" in gm.text


def test_a_reroll_replaces_its_reply():
    gm, bif = game_master("REIGN"), player("REIGN", "Bif")
    bif.will_throw("1 2 3 9 9 1")
    take(gm, reply(bif, call(gm)))
    bif.tap("Reroll")
    take(gm, bif.share())
    (shown,) = gm.page.root.having("class", "reply")
    assert "2×9" in shown.text
    assert "Reroll" in shown.text


def test_a_pending_call_does_not_take_another_roll():
    gm, bif = game_master("REIGN"), player("REIGN", "Bif")
    bif.open(call(gm))
    bif.tap("Set it up")
    roll_skill(bif, "Fight 2", "1 2 3 4 5")
    assert "For the call" not in bif.share()


@pytest.mark.parametrize(
    ("name", "dice", "said"),
    [("Fire magic", "7d", ""), ("fire  MAGIC", "7d", ""), ("Ice magic", "", "has no Ice magic")],
)
def test_a_called_skill_matches_whatever_its_case_and_a_missing_one_is_said(name, dice, said):
    gm, nui = game_master("REIGN"), Phone().make_reign("Nui", "Knowledge 3, Fire Magic 4")
    gm.open("#/table")
    gm.tap("Call for a roll")
    gm.pick("Skill", "Another Skill…")
    gm.write("Skill's name", name)
    nui.open(gm.share())
    nui.tap("Set it up")
    assert dice in nui.button("Roll")["aria-description"]
    assert said in nui.said


def test_a_called_ability_matches_whatever_its_case():
    gm, nui = game_master("Scarterra"), Phone().make_scarterra("Nui", 5, "Strength 3, Fire Magic 4")
    gm.open("#/table")
    gm.tap("Call for a roll")
    gm.tap("Action")
    gm.pick("Ability", "Another Ability…")
    gm.write("Ability's name", "Fire magic")
    nui.open(gm.share())
    nui.tap("Set it up")
    assert "Fire Magic: 4 dice" in nui.text


def test_only_what_awaits_a_reply_is_listed_as_waiting():
    gm, bif, ned = game_master("REIGN"), player("REIGN", "Bif"), player("REIGN", "Ned")
    sent = reply(bif, call(gm))
    gm.visit("Log")
    assert WAITING in gm.text
    take(gm, sent)
    answer(ned, sent, "1 2 3", skill="Run")
    ned.share()
    for phone in (gm, bif, ned):
        phone.visit("Log")
        assert WAITING not in phone.text


def test_a_shared_roll_is_reopened_from_the_log_after_many_others():
    bif = player("REIGN", "Bif")
    roll_skill(bif, "Fight 2", "7 7 1 2 3")
    sent = bif.share()
    roll_skill(bif, "Sight 1", "1 2 3")
    bif.tap(*["Roll"] * 12)
    reopen(bif, "Fight")
    assert bif.share() == sent


def tired(name):
    phone = player("Scarterra", name)
    for _ in range(3):
        phone.tap("Automatic success", "Roll", "Next turn")
    return phone


@pytest.mark.parametrize("from_the_log", [False, True])
def test_a_night_sent_again_is_applied_only_by_whoever_missed_it(from_the_log):
    gm, bif, ned = game_master("Scarterra"), tired("Bif"), tired("Ned")
    gm.open("#/table")
    bif.open(gm.share("A night's rest", "Share"))
    bif.tap("Apply it")
    if from_the_log:
        reopen(gm, "night")
        again = gm.share("Share again")
    else:
        again = gm.share("A night's rest", "Share", "The same one again")
    bif.open(again)
    assert "already" in bif.refusal("Apply it")
    ned.open(again)
    ned.tap("Apply it")
    assert bif.character.points == ned.character.points == 3


def test_the_night_sent_again_is_the_latest_even_if_the_clock_went_back():
    gm = game_master("Scarterra")
    gm.open("#/table")
    first = gm.share("A night's rest", "Share")
    gm.clock -= 3600
    second = gm.share("A night's rest", "Share", "A new one")
    assert gm.share("A night's rest", "Share", "The same one again") == second != first
