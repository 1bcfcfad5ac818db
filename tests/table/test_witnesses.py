"""Rolls thrown on another phone, and what each kind of roll says of where its dice came from."""

import pytest

from tests.phone import Phone
from tests.table.players import (
    GAMES,
    add_caller,
    answer,
    declare,
    game_master,
    join,
    player,
    roll,
    roll_skill,
    take,
    witnessed,
)


def ready(game):
    bif = player(game, "Bif")
    bif.visit("Sheet")
    bif.tap(*["Fight 2"] if game == "REIGN" else ["Brawl", "Strength"])
    bif.visit("Roll")
    return bif, "7 7 1 2 3" if game == "REIGN" else "7 7 2 2 3 3"


@pytest.mark.parametrize("game", GAMES)
def test_the_witness_throws_once_and_the_result_carries_their_name(game):
    (bif, faces), witness = ready(game), Phone()
    declaration = declare(bif)
    result = witnessed(witness, declaration, faces)
    witness.reload()
    witness.open(declaration)
    assert witness.share() == result
    bif.open(result)
    bif.tap("Take this result")
    assert "thrown by Ada, as witness" in bif.result
    assert "Thrown by Ada, as witness" in bif.share()


@pytest.mark.parametrize("game", GAMES)
def test_nobody_witnesses_their_own_roll_or_takes_a_second_result(game):
    bif, faces = ready(game)
    bif.open(declaration := declare(bif))
    assert not bif.buttons("Throw the dice")
    first, second = (witnessed(Phone(), declaration, faces) for _ in range(2))
    bif.open(first)
    bif.tap("Take this result")
    bif.open(second)
    assert "Already taken" in bif.refusal("Take this result")


def test_cancelling_refunds_the_point_and_the_next_roll_says_so():
    bif, faces = ready("Scarterra")
    bif.tap("Automatic success")
    result = witnessed(Phone(), declare(bif), faces)
    assert bif.character.points == 4
    bif.tap("Cancel", "Cancel the roll")
    assert bif.character.points == 5
    bif.open(result)
    assert "cancelled" in bif.refusal("Take this result")
    bif.visit("Roll")
    bif.tap("Roll")
    assert "A roll before it was voided" in bif.share()


def test_a_spoil_survives_its_answer_arriving_before_the_witnesss_result():
    (bif, faces), ned = ready("REIGN"), player("REIGN", "Ned")
    result = witnessed(Phone(), declare(bif), faces)
    answer(ned, result, "1 2 3 4 5")
    ned.tap("Spoil")
    take(bif, ned.share())
    assert "Nobody is hit" in bif.result
    take(ned, bif.share())
    assert "Nobody is hit" in ned.result
    assert ned.character.points == 0
    bif.open(result)
    assert "Already taken" in bif.refusal("Take this result")


def test_a_witnessed_reroll_reaches_someone_who_has_answered():
    (bif, _), ned, witness = ready("REIGN"), player("REIGN", "Ned"), Phone()
    bif.open(result := witnessed(witness, declare(bif), "1 2 3 4 5"))
    bif.tap("Take this result", "Reroll")
    answer(ned, result, "1 2 3 4 5")
    take(ned, again := bif.share())
    assert "Waiting for Bif" in ned.result
    take(ned, witnessed(witness, again, "8 8 1 2 3"))
    assert "Bif hits your torso with 2×8" in ned.result
    take(bif, ned.share())
    assert "You hit Ned's torso with 2×8" in bif.result
    assert bif.character.points == 0


def test_a_declaration_waits_in_the_log_even_inside_a_contest():
    (bif, _), ned = ready("REIGN"), player("REIGN", "Ned")
    bif.open(result := witnessed(Phone(), declare(bif), "1 2 3 4 5"))
    answer(ned, result, "1 2 3 4 5")
    take(bif, ned.share())
    bif.tap("Reroll")
    bif.visit("Log")
    assert "With Ada, as witness" in bif.text
    assert "declares a reroll" in bif.share("Share again")


def test_a_rounds_link_says_whose_phone_threw_each_seats_dice_and_its_message_only_real_dice():
    gm, ned, bif = game_master("REIGN", "Guard"), player("REIGN", "Ned"), player("REIGN", "Bif")
    add_caller(gm, "Ada")
    join(ned, gm.share())
    roll(ned, "1 2 3 4 5")
    take(gm, ned.share())
    roll_skill(bif, "Fight 2", "2 3 4 5 6")
    gm.open(bif.share())
    gm.tap("Attack Guard")
    roll(gm, "1 2 3 4", "Throw for")
    gm.tap("Enter Ada's dice", "7")
    assert [line for line in gm.share().splitlines() if "dice" in line] == ["Real dice: Ada."]
    ned.open(gm.device.sent[-1])
    for origin in ("the player's phone", "the GM's phone", "real dice"):
        assert origin in ned.result and "phone" not in gm.device.sent[-1]


@pytest.mark.parametrize("game", GAMES)
def test_the_gm_shares_a_roll_as_an_opponent_and_never_appears_as_a_player(game):
    gm, ned = game_master(game), player(game, "Ned")
    gm.visit("Opponents")
    gm.tap("New opponent")
    gm.write("Name", "Captain")
    gm.tap("Save the opponent")
    gm.open("#/opponents")
    gm.tap("Captain", "★ Attack")
    ned.open(sent := gm.share())
    assert sent.startswith("Captain rolled")
    assert "thrown by the GM's phone" in ned.result
    ned.tap("Answer", "Roll")
    take(gm, ned.share())
    assert "Contest · Captain" in gm.result
    gm.open("#/table")
    assert [e.text.split()[0] for e in gm.page.root.having("class", "member")][:1] == ["Ned"]


def test_a_roll_under_a_borrowed_name_does_not_claim_to_be_a_players():
    gm = Phone()
    gm.tap("More")
    gm.write("Roll as", "Captain")
    gm.tap("Done", "Roll")
    assert gm.share().startswith("Captain rolled")
    gm.open(gm.device.sent[-1])
    assert "thrown by the roller's phone" in gm.result
    assert not gm.session.players()


def test_a_resisted_roll_survives_arriving_before_the_witnesss_result():
    (bif, faces), ned = ready("Scarterra"), player("Scarterra", "Ned")
    bif.tap("Automatic success")
    answer(ned, witnessed(Phone(), declare(bif), faces), "2 2 2 2 2", "Automatic success")
    take(bif, ned.share())
    assert "You win by 2" in bif.result
    assert bif.character.points == ned.character.points == 4
