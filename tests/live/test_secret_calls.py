"""Calls that only the GM and one player see."""

from tests.games.cast import wound
from tests.live.air import against_the_duchess, bar, call, feed, in_full, party, seated
from tests.live.test_will import either_game, moment
from tests.table.players import roll


def test_until_she_answers_a_secret_call_nothing_that_she_rolls_or_spends_is_told():
    _, gm, ned, bif = seated("Scarterra", "Ned", "Bif")
    wound(ned, 5)
    call(gm, only="Ned")
    ned.tap("Ignore pain", "Roll")
    assert not moment(bif) and not feed(bif)
    ned.tap("Roll Willpower", "Roll")
    assert len(feed(bif)) == 1


def test_no_recap_tells_of_a_secret_roll_and_undo_takes_its_card_from_the_gm():
    _, gm, ned = seated("Scarterra", "Ned")
    ned.open("#/roll")
    ned.tap("Roll")
    call(gm, only="Ned")
    ned.tap("Roll with Automatic success")
    for phone in (ned, gm):
        phone.open("#/log")
        assert "Automatic success" in phone.text
        assert "Automatic success" not in phone.share("Share a recap")
    call(gm, only="Ned")
    ned.tap("Roll with Automatic success")
    assert moment(gm)
    ned.tap("Undo")
    assert not moment(gm)


def test_a_secret_call_against_another_player_is_refused_and_not_sent_openly():
    _, gm, _, bif = seated("REIGN", "Ned", "Bif")
    gm.open("#/table")
    gm.tap("Ned", "Call for a roll")
    gm.tick("Only the GM sees")
    gm.pick("Against", "Bif")
    gm.tap("Call")
    assert "cannot be for the GM alone" in gm.said and not bif.buttons("Roll Sense")


@either_game
def test_a_point_on_a_secret_roll_changes_her_count_and_says_no_more(game):
    air, gm, ned, bif = seated(game, "Ned", "Bif")
    call(gm, "to see that Bif lies", only="Ned")
    assert "Only the GM sees" in bar(ned)
    if game == "REIGN":
        roll(ned, "1 2 3", "Roll Sense")
        roll(ned, "6 6 3", "Reroll")
    else:
        ned.tap("Roll with Automatic success")
    assert moment(ned) and moment(gm) and not moment(bif) and not feed(bif)
    assert ("Will 0/3" if game == "REIGN" else "4/5") in " ".join(party(bif))
    assert "lies" not in in_full([air.sent, bif.storage]).replace("replies", "")


def test_a_secret_opposed_roll_is_heard_by_the_gm_alone():
    air, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    against_the_duchess(gm, "9 9 1 2", "Ned")
    gm.tick("Only the GM sees")
    gm.tap("Call")
    roll(ned, "1 2 3", "Roll Sense")
    ned.tap("Spoil")
    assert "Nobody has a set, after Ned's Spoil" in gm.text and not feed(bif)
    assert "Duchess" not in in_full([air.sent, bif.storage])


def test_a_call_to_one_player_that_is_not_secret_is_rolled_in_the_open():
    _, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    gm.open("#/table")
    gm.tap("Ned", "Call for a roll", "Call")
    roll(ned, "6 6 3", "Roll Sense")
    assert "2×6" in feed(bif)[0] and not bif.buttons("Roll Sense")
