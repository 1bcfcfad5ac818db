"""Calls at a live table: the bar, and how few taps they take."""

from tests.live.air import call, seated, taps
from tests.live.test_will import has
from tests.table.players import roll


def test_a_first_perception_takes_six_taps_and_the_next_call_one():
    _, gm, ned, bif = seated("Scarterra", "Ned", "Bif")
    gm.open("#/roll")
    before = taps(gm, ned, bif)
    gm.visit("Table")
    gm.tap("Call for a roll", "Perception + Alertness", "Call")
    for phone in (ned, bif):
        phone.tap("Roll Perception + Alertness")
    assert taps(gm, ned, bif) - before == 6 and len(gm.page.root.having("class", "reply")) == 2
    gm.tap("Done", "↻ Perception + Alertness")
    assert ned.buttons("Roll Perception + Alertness") and "No reply yet" in gm.text


def test_an_ability_makes_a_call_an_action_without_saying_so():
    _, gm, ned = seated("Scarterra", "Ned")
    gm.open("#/table")
    gm.tap("Call for a roll")
    gm.pick("Attribute", "Wits")
    gm.pick("Ability", "Alertness")
    gm.tap("Call")
    assert ned.buttons("Roll Wits + Alertness")


def test_real_dice_are_one_tap_from_the_bar():
    _, gm, ned = seated("REIGN", "Ned")
    call(gm)
    ned.open("#/log")
    ned.tap("Real dice for the call")
    ned.enter_dice("6 6 1")
    assert has(gm.text, "2×6", "real dice")


def test_the_bar_offers_ignore_penalties_only_against_a_penalty():
    _, gm, ned = seated("REIGN", "Ned")
    call(gm)
    assert not ned.buttons("Roll with")
    ned.tap("Skip")
    gm.tap("Done", "Call for a roll", "Penalty: more", "Call")
    roll(ned, "6 6 1", "Roll with Ignore penalties, from Mission")
    assert ned.character.points == 0


def test_calls_and_contests_open_among_the_gms_three_columns():
    _, gm, _ = seated("REIGN", "Ned")
    gm.device.is_wide = True
    call(gm)
    assert "No reply yet" in gm.page.root.having("class", "desk")[0].text
    gm.open("#/roll")
    gm.tap("Roll", "Contest")
    assert "Contest" in gm.page.root.having("class", "desk")[0].text
