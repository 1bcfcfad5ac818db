"""A contest that is no fight: the first roll names the measure, and the answerer their traits."""

from fractions import Fraction
from itertools import product

import pytest

from tests.phone import Phone
from tests.table.players import player, roll, row, take
from unshakable.core.words import percent


def challenged(*more, faces="6 6"):
    bif, ned = player("REIGN", "Bif"), player("REIGN", "Ned")
    bif.visit("Sheet")
    bif.tap("Intimidate")
    bif.visit("Roll")
    bif.tap("More", *more, "Done")
    roll(bif, faces)
    ned.open(bif.share())
    ned.tap("Answer")
    return bif, ned


def test_the_answerer_is_proposed_nothing_and_cannot_choose_the_measure():
    _, ned = challenged()
    assert "Body + Run" not in ned.text and "Races" not in ned.text and "%" not in ned.text
    assert "Command + Intimidate" in row(ned, "Bif")
    assert not ned.buttons("Widest set wins") and not ned.buttons("Highest set wins")
    assert "Pick a Skill" in ned.refusal("Roll")


@pytest.mark.parametrize("measure", ["Widest", "Highest"])
def test_the_odds_are_those_of_winning(measure):
    _, ned = challenged(f"{measure} set wins")
    ned.pick("Skill", "Sight")
    wins = 0
    for faces in product(range(1, 11), repeat=3):
        sets = [(faces.count(face), face) for face in faces if faces.count(face) > 1]
        order = 1 if measure == "Widest" else -1
        wins += any(each[::order] > (2, 6)[::order] for each in sets)
    assert f"{percent(Fraction(wins, 1000))} to win" in ned.text


@pytest.mark.parametrize(("measure", "winner"), [("Widest", "Ned wins"), ("Highest", "You win")])
def test_the_first_rolls_measure_decides_on_both_phones(measure, winner):
    bif, ned = challenged(f"{measure} set wins")
    ned.pick("Skill", "Sight")
    roll(ned, "2 2 2")
    take(bif, ned.share())
    assert f"{winner} with the {measure.lower()} set" in bif.result


def test_plain_dice_can_be_raced_only_by_their_own_measure():
    bif, ned = Phone(), player("REIGN", "Ned")
    bif.tap("More", "Highest set wins", "Done", "Roll")
    ned.open(bif.share())
    ned.tap("Answer")
    assert ned.buttons("Highest set wins") and not ned.buttons("Widest set wins")
