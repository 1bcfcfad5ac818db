"""Play through a group chat. Each player has a browser of their own, and gets only the text."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.phones import reload
from tests.e2e.player import link_in


def _tracked(message):
    return message.replace("/#u", "/?fbclid=IwAR2x-y_z#u")


WAYS = {
    "opened, tracked, with a full stop": lambda player, message: player.open(
        _tracked(message) + "."
    ),
    "pasted, tracked, in brackets": lambda player, message: player.paste(f"({_tracked(message)})"),
}


@pytest.fixture(params=WAYS)
def get(request):
    """Hands a message to a player, and starts counting their taps."""

    def deliver(player, message):
        assert len(message) < 2000
        WAYS[request.param](player, message)
        player.taps = 0

    return deliver


@pytest.fixture
def pair(new_player):
    return new_player(), new_player()


def test_an_attack_is_answered_and_both_may_spend(pair, get):
    bif, ned = pair
    bif.make_reign("Bif", full=["craving"], craving="Wine")
    ned.make_reign("Ned", full=["duty"], duty="The village")
    bif.real_dice("9 9 9 9")
    attack = bif.share()
    before = ned.stored()
    get(ned, attack)
    assert ned.stored() == before
    # Two dice cannot stop a Width of four, however they fall.
    ned.tap("Answer", "Roll")
    expect(ned.result).to_contain_text("Bif hits your torso with 4×9")
    expect(ned.result).to_contain_text("With Will: Bif hits your torso with 3×9.")
    ned.tap("Spoil")
    reply = ned.share()
    assert ned.taps == 4

    bif.tap("Roll")
    get(bif, reply)
    bif.tap("Take this answer", "Spoil")
    expect(bif.result).to_contain_text("You hit Ned's torso with 2×9")
    get(ned, bif.share())
    ned.tap("Take this answer", "Mark damage")
    assert ned.refused("Mark damage") == "Already marked."
    get(ned, attack)
    assert ned.refused("Answer") == "Ned has already acted on this."
    expect(bif.will).to_have_text("Will 0/1")


def test_a_race_and_a_resisted_roll_are_answered(pair, get):
    bif, ned = pair
    bif.real_dice("4 4 4")
    get(ned, bif.share())
    ned.tap("Answer")
    ned.pick("Your answer", "Race by Height")
    ned.real_dice("8 8")
    get(bif, ned.share())
    expect(bif.result).to_contain_text("wins by Height with 2×8")

    bif.visit("Roll")
    bif.make_scarterra("Scout", 5)
    bif.real_dice("7 8 9")
    get(ned, bif.share())
    ned.tap("Answer")
    expect(ned.front()).to_contain_text("Resisting Scout: 3 successes")
    ned.real_dice("6 2")
    get(bif, ned.share())
    bif.tap("Take this answer")
    expect(bif.result).to_contain_text("Scout wins by 2")


def test_a_call_is_set_up_for_ones_own_character_or_with_a_pool(pair, get):
    gm, scout = pair
    scout.make_scarterra("Scout", 7)
    gm.visit("Table")
    gm.tap("Call for a Scarterra roll", "Difficulty: more")
    gm.write("What for", "against the charm")
    call = gm.share()
    assert call.startswith("Roll Willpower at difficulty 7 against the charm\n")
    get(scout, call)
    scout.tap("Set it up", "Roll")
    assert "7 dice at difficulty 7" in scout.share()
    assert scout.taps == 3
    get(scout, call)
    assert "already acted" in scout.refused("Set it up")

    gm.tap("Call for a REIGN roll")
    gm.step_to("Difficulty", 4)
    call = gm.share()
    assert call.startswith("Roll Sense + Sight, Difficulty 4\n")
    get(scout, call)
    scout.tap("Set it up")
    scout.real_dice("3 3 3 9 1")
    expect(scout.result).to_contain_text("Too low")


def declare(player, witness):
    player.tap("More", "Have it witnessed")
    player.write("Witness", witness)
    return player.share("Declare and share")


def test_a_witnessed_roll_is_paid_first_thrown_once_and_taken_once(pair, get):
    nui, ada = pair
    nui.make_reign("Nui", full=["mission", "craving"], mission="Find the heir", craving="Wine")
    nui.tap("More", "Penalty: more", "Master", "Done", "Ignore penalties", "Pay from Mission")
    declaration = declare(nui, "Ada")
    expect(nui.will).to_have_text("Will 1/2")
    assert "Will spent: Ignore penalties (Mission)" in declaration
    get(ada, declaration)
    ada.tap("Throw the dice")
    thrown, result = ada.faces(), ada.share()
    assert re.search(r"id (\w+)", declaration)[1] in result
    assert "thrown by Ada, as witness" in result
    reload(ada.page)
    assert ada.faces() == thrown

    get(nui, result)
    nui.tap("Take this result")
    assert nui.faces() == thrown
    nui.pick("Master Die", f"Master Die on {thrown[0]}")
    nui.tap("Reroll", "Pay from Craving")
    expect(nui.will).to_have_text("Will 0/2")
    get(ada, nui.share())
    second = ada.share("Throw the dice", "Share")
    get(nui, result)
    assert "first reply" in nui.refused("Take this result")
    get(nui, second)
    nui.tap("Take this result")
    expect(nui.result).to_contain_text("First throw")


def test_a_point_can_follow_a_witnessed_fatigue_check(pair):
    scout, ada = pair
    scout.make_scarterra("Scout", 4)
    scout.pick("Kind of roll", "Fatigue")
    scout.step_to("Dice", 0)
    ada.open(declare(scout, "Ada"))
    scout.open(ada.share("Throw the dice", "Share"))
    scout.tap("Take this result", "Push on")
    expect(scout.result).to_contain_text("Passed by Willpower")
    expect(scout.will).to_have_text("3/4 points")


def test_rolls_in_flight_can_be_shared_again_or_cancelled(player):
    player.make_scarterra("Scout", 4)
    player.tap("Automatic success")
    first = declare(player, "Ada")
    declare(player, "Bif")
    roll_id = re.search(r"id (\w+)", first)[1]
    player.visit("Log")
    expect(player.button("Share again")).to_have_count(2)
    assert player.share(f"Share again: {roll_id}") == first
    player.tap(f"Cancel {roll_id}")
    expect(player.button("Share again")).to_have_count(1)
    expect(player.will).to_have_text("4/4 points")


def test_each_player_takes_their_own_damage_and_award_once(pair, get):
    gm, ned = pair
    ned.make_scarterra("Scout", 5)
    ned.tap("Automatic success", "Roll", "Next turn", "Automatic success", "Roll")
    ned.make_reign("Ned")
    gm.visit("Table", "REIGN fight")
    gm.tap("Add fighters")
    for name in ("Bif", "Ned"):
        gm.write("Name", name)
        gm.tap("Add the extra")
    gm.tap("Done")
    for dice in ("3x8", "none"):
        gm.tap("Real dice")
        gm.enter_dice(dice)
    round = gm.share()
    get(ned, round)
    ned.tap("Take Ned's damage")
    get(ned, round)
    assert "already acted" in ned.refused("Take Ned's damage")
    ned.visit("Sheet", "Wounds")
    expect(ned.button("Torso 3 Shock")).to_be_visible()

    gm.visit("Party")
    award = gm.share("An award", "Share")
    get(ned, award)
    ned.tap("Apply it")
    get(ned, award)
    assert "already acted" in ned.refused("Apply it")
    ned.visit("Roll")
    expect(ned.will).to_have_text("4/5 points")


def test_a_link_that_arrives_while_the_app_is_open_needs_no_reload(pair):
    bif, ned = pair
    ned.page.evaluate("window.sameVisit = true")
    for dice, verdict in (("4 4", "2×4"), ("6 6", "2×6")):
        bif.real_dice(dice)
        ned.open(bif.share())
        expect(ned.result).to_contain_text(verdict)
    assert ned.page.evaluate("window.sameVisit")


def test_a_browser_without_the_characters_offers_to_copy_the_link(pair):
    bif, ned = pair
    bif.tap("Roll")
    message = bif.share()
    ned.open(message)
    ned.tap("Copy for my app")
    expect(ned.toast).to_contain_text("Copied")
    assert ned.page.evaluate("navigator.clipboard.readText()") == link_in(message)
