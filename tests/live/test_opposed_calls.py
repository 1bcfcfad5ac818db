"""Calls against an opponent or another player, and who hears how they end."""

import pytest

from tests.live.air import against_the_duchess, bar, feed, seated, taps
from tests.live.test_will import either_game, has, moment
from tests.table.players import game_master, player, roll, take, with_dice


def test_an_opposed_call_is_no_fight_and_the_table_hears_who_won():
    _, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    against_the_duchess(gm, "9 9 1 2 3 4")
    gm.pick("Skill", "Fight")
    gm.tap("Call")
    assert "against The Duchess" in bar(ned) and "9" not in ned.page.root.text
    roll(ned, "4 4 4 1 2", "Roll Body + Fight")
    assert "2×9" in ned.text and "Ned wins" in feed(bif)[0]
    assert not [e for e in ("Unhurt", "weapon", "Punch", "Second player") if e in ned.page.html]
    assert not ned.page.root.having("class", "body")
    roll(bif, "4 4 1 2 3", "Roll Body + Fight")
    assert "The Duchess wins" in gm.text


def test_a_spoil_turns_an_opposed_call_and_everyone_hears_again():
    _, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    before = taps(gm, ned)
    against_the_duchess(gm, "9 9 1 2", "Ned")
    gm.tap("Call")
    assert not bif.buttons("Roll Sense")
    roll(ned, "1 2 3", "Roll Sense")
    assert "The Duchess wins" in gm.text
    ned.tap("Spoil")
    assert ned.character.points == 0 and "Nobody has a set" in gm.text
    assert taps(gm, ned) - before == 7, "and one more to type the name"
    assert has(moment(bif), "Ned spends", "Nobody has a set")
    outcomes = [each for each in feed(bif) if each.startswith("Contest")]
    assert len(outcomes) == 1 and "Nobody has a set" in outcomes[0]


@pytest.mark.parametrize("first", ["Ned", "Bif"])
@either_game
def test_two_players_roll_in_either_order_and_both_hear_who_won(game, first):
    _, gm, ned, bif = seated(game, "Ned", "Bif")
    before = taps(gm, ned, bif)
    gm.open("#/table")
    gm.tap("Call for a roll")
    gm.pick("Against", "Bif")
    gm.tap("Call")
    assert "against Bif" in bar(ned) and "against Ned" in bar(bif)
    dice = {"Ned": "8 8 8", "Bif": "7 7 2"}
    for name, phone in sorted({"Ned": ned, "Bif": bif}.items(), key=lambda e: e[0] != first):
        phone.open("#/roll")
        faces = dice[name] + " 3 4" * (game == "Scarterra")
        roll(phone, faces, "Roll Sense" if game == "REIGN" else "Roll Willpower")
    assert taps(gm, ned, bif) - before == 5
    assert "You win" in ned.result and "Ned wins" in bif.result
    assert sum("Ned wins" in e.text for e in gm.page.root.having("class", "reply")) == 1
    assert "Yet to answer" not in gm.text


def test_the_resister_rolls_his_own_skill_and_may_spoil():
    _, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    gm.open("#/table")
    gm.tap("Ned", "Call for a roll")
    gm.pick("Against", "Bif")
    gm.pick("Resisted with", "Fight")
    gm.tap("Call")
    roll(ned, "8 8 1", "Roll Sense + Sight")
    roll(bif, "1 2 3 4 5", "Roll Body + Fight")
    bif.tap("Spoil")
    assert "Nobody has a set" in ned.result and "Nobody has a set" in gm.text
    assert (ned.character.points, bif.character.points) == (1, 0)
    assert not any(ned.character.boxes.values())


def outcomes(phone):
    phone.open("#/table")
    lines = phone.page.root.having("data-testid", "feed")[0].having("class", "fight")
    return [each.text for each in lines if "undone" not in each.text]


@pytest.mark.parametrize("how", [["Undo"], ["Change the action", "Void the roll", "Void it"]])
@pytest.mark.parametrize("against", ["An opponent", "Ned"])
def test_dice_that_follow_a_void_meet_the_same_dice_and_one_outcome_stands(how, against):
    _, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    against_the_duchess(gm, "8 8 3", "Bif" if against != "Ned" else "Ned")
    if against == "Ned":
        gm.loaded_dice.clear()
        gm.pick("Against", "Bif")
    gm.tap("Call")
    if against == "Ned":
        roll(ned, "8 8 3", "Roll Sense")
    roll(bif, "7 7 2", "Roll Sense")
    bif.tap(*how)
    assert "wins" not in gm.page.root.having("class", "card")[0].text and not outcomes(ned)
    roll(bif, "9 9 9", "Roll Sense")
    assert "You win" in bif.result and "Bif wins" in gm.text
    assert [["Bif wins" in line for line in outcomes(e)] for e in (gm, ned, bif)] == [[True]] * 3


def test_the_resister_may_roll_long_after_her():
    _, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    gm.open("#/table")
    gm.tap("Call for a roll")
    gm.pick("Against", "Bif")
    gm.tap("Call")
    roll(ned, "8 8 3", "Roll Sense")
    ned.tap(*["Roll"] * 4)
    roll(bif, "7 7 2", "Roll Sense")
    assert "Ned wins" in gm.text


def test_an_opposed_call_works_through_the_chat():
    gm, ned = game_master("REIGN"), player("REIGN", "Ned")
    against_the_duchess(gm, "9 9 1 2")
    ned.open(gm.share())
    roll(ned, "1 2 3")
    take(gm, ned.share())
    assert "The Duchess wins" in gm.text
    ned.tap("Spoil")
    take(gm, ned.share())
    assert "Nobody has a set" in gm.text and "The Duchess wins" not in gm.text


def test_undoing_an_opposed_roll_voids_it_in_plain_sight():
    _, gm, ned = seated("REIGN", "Ned")
    against_the_duchess(gm, "9 9 1 2")
    gm.tap("Call")
    roll(ned, "1 2 3", "Roll Sense")
    ned.tap("Undo")
    assert "Voided" in gm.text and "The Duchess wins" not in gm.text
    roll(ned, "5 5 5", "Roll Sense")
    assert has(gm.text, "Ned wins", "a roll before it was voided")


@pytest.mark.parametrize("spend", ["Spoil", "Reroll"])
def test_an_older_link_of_a_contest_does_not_bring_its_old_outcome_back(spend):
    gm, ned = game_master("REIGN"), player("REIGN", "Ned")
    against_the_duchess(gm, "9 9 1 2")
    ned.open(gm.share())
    roll(ned, "1 2 3")
    older = ned.share()
    with_dice(ned, 7, spend)
    take(gm, ned.share())
    gm.open(older)
    assert "later news" in gm.refusal("Take it in")
    gm.open("#/log")
    assert "Duchess wins" not in gm.share("Share a recap")


@pytest.mark.parametrize("is_secret", [False, True])
def test_the_live_table_hears_how_a_chat_players_contest_ends(is_secret):
    _, gm, bif = seated("REIGN", "Bif")
    ned = player("REIGN", "Ned")
    ned.open("#/details")
    gm.open(ned.share("Send as a link"))
    gm.tap("Show in my party")
    against_the_duchess(gm, "9 9 1 2", "Ned")
    if is_secret:
        gm.tick("Only the GM sees")
    ned.open(gm.share())
    assert ("Only the GM" in ned.text) == is_secret
    roll(ned, "3 3 1")
    take(gm, ned.share())
    assert ("The Duchess wins" in " ".join(feed(bif))) != is_secret
    ned.tap("Spoil")
    take(gm, ned.share())
    heard = " ".join(feed(bif))
    assert has(heard, "Spoil", "Nobody has a set") != is_secret and bool(heard) != is_secret
    assert "success" not in heard and "wins" not in heard


def test_every_contest_of_an_evening_is_in_the_recap():
    _, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    for _ in range(2):
        against_the_duchess(gm, "9 9 1 2")
        gm.tap("Call")
        for phone in (ned, bif):
            roll(phone, "1 2 3", "Roll Sense")
    for phone in (gm, ned):
        phone.open("#/log")
        phone.tap(*["Everyone"] * bool(phone.buttons("Everyone")))
        assert phone.share("Share a recap").count("The Duchess wins") == 4
