"""Ambushes, marches and calls, which each take one message from the GM."""

import pytest

from tests.phone import Phone
from tests.table.players import (
    GAMES,
    add_caller,
    add_extra,
    game_master,
    join,
    marks,
    moved,
    player,
    roll,
    row,
    story,
    take,
    with_dice,
)


def called(gm, *taps):
    gm.open("#/table")
    return gm.share("Call for a roll", *taps, "Share")


def met(game, *names):
    """A GM who has had one reply from each of these."""
    gm, party = game_master(game), [player(game, name) for name in names]
    call = called(gm)
    for phone in party:
        phone.open(call)
        phone.tap("Roll")
        take(gm, phone.share())
    gm.open("#/fight")
    return gm, party


def keep_a_seat(gm, name):
    gm.tap("Add fighters")
    gm.write("Their character", name)
    gm.tap("Keep a seat", "Done")


def strike_first(gm):
    if gm.character.game == "reign":
        roll(gm, "7 7 7 1", "Throw for")
    else:
        gm.tap("Guard")
        roll(gm, "8 2 2 2 8 8 8 2", "Attack")
    return gm.share()


def fail_to_defend(gm, ned):
    if gm.character.game == "reign":
        roll(ned, "1 2 3 4 5")
        take(gm, ned.share())
        gm.tap("Next round")
        gm.tap(*["Go on anyway"] * bool(gm.page.dialog))
        take(ned, gm.share())
    else:
        with_dice(ned, 2, "Roll defence")
        take(gm, ned.share())


@pytest.mark.parametrize("game", GAMES)
def test_the_first_message_of_an_ambush_already_attacks_a_known_player(game):
    gm, (ned,) = met(game, "Ned")
    add_extra(gm, "Guard")
    gm.tap("Add fighters", "Add Ned")
    assert not gm.buttons("Add Ned")
    gm.tap("Done")
    message = strike_first(gm)
    assert "Guard attacks Ned" in message
    take(ned, message)
    fail_to_defend(gm, ned)
    assert marks(ned) == 3
    assert len(gm.page.root.having("class", "seat")) == 2


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", ["Ned", "Ned Longshanks"])
def test_a_seat_kept_by_name_is_taken_by_its_player_and_resumed_from_another_phone(game, name):
    gm, ned, bif = game_master(game, "Guard"), player(game, name), player(game, "Bif")
    keep_a_seat(gm, "ned")
    bif.open(strike_first(gm))
    assert [each.name for each in bif.buttons("Join as") + bif.buttons("I am")] == ["Join as Bif"]
    join(ned, gm.device.sent[-1])
    fail_to_defend(gm, ned)
    assert marks(ned) == 3
    assert "Yet to join" not in row(gm, "Ned")
    new = moved(ned)
    join(new, gm.share())
    take(gm, new.share())
    assert (marks(new), len(gm.page.root.having("class", "seat"))) == (3, 2)


def test_armour_that_the_gm_did_not_know_of_still_soaks_an_ambush():
    gm, ned = game_master("Scarterra", "Guard"), player("Scarterra", "Ned")
    ned.open("#/details")
    ned.tap("Light")
    keep_a_seat(gm, "Ned")
    join(ned, strike_first(gm))
    roll(ned, "2 2 2 2 2 8 8 2", "Roll defence")
    assert marks(ned) == 1


def test_an_invitation_names_only_the_foes():
    gm = game_master("Scarterra", "Orc")
    add_caller(gm, "Brenna")
    assert "join the fight against Orc." in gm.share()


@pytest.mark.parametrize(
    ("reason", "said"), [("Ambush", "Sight: Ambush"), ("to see", "Sight to see")]
)
def test_a_calls_reason_reads_well_with_or_without_a_capital(reason, said):
    gm = game_master("REIGN")
    gm.open("#/table")
    gm.tap("Call for a roll")
    gm.write("What for", reason)
    assert gm.share().startswith(f"Roll Sense + {said}.")


def test_a_name_gets_one_seat_and_a_kept_seat_can_be_removed():
    gm = game_master("REIGN", "Guard")
    keep_a_seat(gm, "Ned")
    gm.tap("Add fighters")
    gm.write("Their character", " NED")
    gm.tap("Keep a seat")
    assert "already has a seat" in gm.said
    gm.tap("Done", "Ned", "Leave the fight")
    assert not gm.buttons("Ned")


@pytest.mark.parametrize("game", GAMES)
def test_a_calls_page_rolls_in_one_tap_and_only_once(game):
    ned = player(game, "Ned")
    ned.open(call := called(game_master(game)))
    assert ("3d" if game == "REIGN" else "5 dice") in ned.result
    roll(ned, "7 7 2" if game == "REIGN" else "7 7 2 2 2")
    assert "For the call" in ned.result and "accent" in ned.button("Share")["class"]
    ned.open(call)
    assert not ned.buttons("Roll") and "already rolled" in ned.refusal("Set it up")


def test_someone_with_no_sheet_counts_their_dice_before_rolling_for_a_call():
    guest = Phone()
    guest.open(called(game_master("REIGN")))
    assert guest.buttons("Set it up") and not guest.buttons("Roll")


def test_a_call_lists_who_has_yet_to_answer_until_they_do_or_are_forgotten():
    gm, (ned, _, _) = met("REIGN", "Ned", "Bif", "Nui")
    ned.open(called(gm))
    assert "Yet to answer: Bif, Ned and Nui" in gm.text
    ned.tap("Roll")
    take(gm, ned.share())
    assert "Waiting for Bif and Nui." in gm.share("Share again")
    page = gm.tab.route.fragment
    gm.open("#/table")
    gm.tap("Bif", "Take out of the party")
    gm.open(page)
    assert "Yet to answer: Nui" in gm.text


def march(checks):
    gm, ned = game_master("Scarterra"), player("Scarterra", "Ned")
    ned.open(called(gm, "Fatigue check", *["Checks: more"] * (checks - 1)))
    return gm, ned


def test_one_call_and_one_reply_cover_a_march_of_eight_checks_each_harder_than_the_last():
    gm, ned = march(8)
    for _ in range(7):
        roll(ned, "9 9")
    roll(ned, "9 9")
    assert (ned.character.state.checks, ned.character.state.fatigue) == (8, 1)
    assert not ned.character.setup.asked
    take(gm, ned.share())
    assert all(f"difficulty {n}" in gm.text for n in range(3, 11))
    assert "Rolled again" not in gm.text


def test_a_check_that_is_undone_is_owed_again_and_half_a_march_says_so():
    gm, ned = march(3)
    roll(ned, "9 9")
    roll(ned, "2 2")
    ned.tap("Undo")
    roll(ned, "8 8")
    assert "1 more of" in ned.result
    take(gm, half := ned.share())
    assert half.startswith("Ned rolled 2 of 3 Fatigue checks")
    roll(ned, "7 7")
    take(gm, ned.share())
    assert len(gm.page.root.having("class", "reply")) == 3


def test_a_collapse_on_the_march_is_told_to_the_chat_and_the_gm():
    gm, ned = march(3)
    roll(ned, "1 2")
    take(gm, ned.share())
    assert all("Ned collapses." in each for each in (ned.device.sent[-1], gm.text))
    ned.tap("Push on")
    assert "Ned is at −1d." in ned.share()


def test_armour_that_was_put_on_and_not_yet_shared_soaks():
    gm, ned = game_master("Scarterra", "Guard"), player("Scarterra", "Ned")
    join(ned, gm.share())
    take(gm, ned.share())
    ned.open("#/details")
    ned.tap("Light")
    take(ned, strike_first(gm))
    assert ned.buttons("Save it for the soak")
    roll(ned, "2 2 2 2 2 8 8 2", "Roll defence")
    take(gm, ned.share())
    assert marks(ned) == 1 and "for 1 lethal" in story(gm)
