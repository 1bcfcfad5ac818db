"""The Log, a call's replies and a fighter's row say what really happened."""

import pytest

from tests.games import arena
from tests.games.cast import scout
from tests.games.reign import arena as reign
from tests.games.scarterra import arena as scarterra
from tests.phone import Phone
from tests.storage.people import backup_of
from tests.table.players import (
    GAMES,
    answer,
    declare,
    game_master,
    player,
    roll,
    roll_skill,
    row,
    take,
)
from tests.table.test_calls import call, reply
from unshakable.games.registry import GAMES as REGISTRY

either_game = pytest.mark.parametrize("game", GAMES)


def cancelled():
    phone = scout()
    phone.tap("Roll", "Automatic success")
    declare(phone)
    phone.tap("Cancel")
    assert phone.character.points == 4
    phone.tap("Cancel the roll")
    return phone


def test_a_cancelled_roll_is_struck_through_and_its_refund_is_not_earned():
    phone = cancelled()
    phone.visit("Log")
    (struck,) = phone.page.root.all("s")
    assert "as witness" in struck.text
    recap = phone.share("Share a recap")
    assert "Refunded" in recap and "Earned" not in recap


def test_undo_after_cancelling_takes_back_nothing_older_unasked():
    phone = cancelled()
    assert "Cancelling roll 2" in phone.button("Undo").text
    phone.tap("Undo")
    assert (len(phone.character.rolls), phone.character.points) == (1, 5)
    assert "Cancelling" not in phone.button("Undo").text


def called(game, difficulty):
    gm, bif = game_master(game), player(game, "Bif")
    gm.open("#/table")
    gm.tap("Call for a roll")
    gm.step_to("Difficulty", difficulty)
    bif.open(message := gm.share())
    bif.tap("Set it up")
    return gm, bif, message


@pytest.mark.parametrize(
    ("game", "faces", "fair"),
    [("REIGN", "4 4 1", "At 8: Too low"), ("Scarterra", "4 4 2 2 2", "At 8: Failure")],
)
def test_a_reply_at_a_lower_difficulty_is_no_plain_success(game, faces, fair):
    gm, bif, _ = called(game, 8)
    bif.step_to("Difficulty", 3)
    roll(bif, faces)
    take(gm, bif.share())
    assert fair in gm.text
    assert not gm.page.root.having("class", "good")


@either_game
def test_a_reply_on_the_calls_terms_has_no_warning(game):
    gm, bif, _ = called(game, 8)
    bif.tap("Roll")
    take(gm, bif.share())
    assert not gm.page.root.having("class", "warning")


@either_game
@pytest.mark.parametrize("order", [1, -1])
def test_a_reply_that_was_undone_and_rolled_again_is_struck_out(game, order):
    gm, bif, message = called(game, 6)
    roll(bif, "1 2 3" if game == "REIGN" else "2 2 2 2 2")
    first = bif.share()
    bif.tap("Undo")
    bif.will_throw("9 9 9 9 9")
    for each in [first, reply(bif, message)][::order]:
        take(gm, each)
    (struck,) = gm.page.root.all("s")
    assert "ailure" in struck.text


@either_game
def test_a_closed_call_takes_no_reply_until_it_is_opened_again(game):
    gm = game_master(game)
    late, page = reply(player(game, "Bif"), call(gm)), gm.tab.route.fragment
    gm.tap("Close the call")
    gm.open(late)
    assert "closed" in gm.refusal("Take it in")
    gm.open(page)
    gm.tap("Open the call again")
    take(gm, late)
    assert len(gm.page.root.having("class", "reply")) == 1


@pytest.mark.parametrize("against", ["a set tapped in", "another phone"])
def test_a_called_roll_that_goes_into_a_contest_reaches_the_call(against):
    gm, bif, message = called("REIGN", 1)
    roll(bif, "7 7 7")
    if against == "another phone":
        answer(ned := player("REIGN", "Ned"), bif.share(), "1 2", skill="Lie")
        take(bif, ned.share())
    else:
        bif.tap("Contest", "2×", "3")
    take(gm, bif.share())
    assert "Bif: 3×7" in gm.text
    bif.open(message)
    assert "already" in bif.refusal("Set it up")


def restored(gm, name):
    gm.open("#/opponents")
    gm.tap(f"Change {name}", "Restore to full strength")
    return gm.said


def test_a_mob_keeps_its_full_strength_when_its_threat_is_changed():
    gm = reign.bif()
    reign.save_opponent(gm, "Thugs", headcount=10)
    arena.add(gm, "Thugs")
    gm.tap("Every blow", "Add a blow", "Members: more", "Add the blow")
    gm.tap("Thugs", "Set up", "Threat: more")
    assert arena.sheet(gm, "Thugs").standing.count == 9
    restored(gm, "Thugs")
    assert arena.sheet(gm, "Thugs").standing.count == 10


def in_a_coma(phone):
    phone.open("#/details")
    phone.pick("Rating", "0")
    return phone


def test_a_villain_in_a_coma_is_not_said_to_be_at_full_strength():
    gm = scarterra.gm_phone()
    gm.open("#/opponents")
    gm.tap("New opponent")
    gm.write("Name", "Lich")
    gm.tap("Save the opponent", "Change Lich", "Open the sheet")
    said = restored(in_a_coma(gm), "Lich")
    assert "Coma" in said and "full strength" not in said


def test_death_in_a_coma_marks_no_box_and_waking_takes_it_back():
    phone = in_a_coma(scout())
    phone.open("#/roll/will")
    phone.tap("Dies")
    assert (phone.character.condition, phone.character.state.health.marks) == ("Dead", ())
    phone.open("#/roll/will")
    phone.tap("Healed: wake up")
    assert phone.character.condition == "Listless"


def test_nobody_reads_dead_before_rolling_a_parry():
    gm = reign.bif_against("Guard", weapon="Broadsword")
    gm.tap("Bif", "Parry", "Close")
    reign.roll(gm, "Guard", "10 10 10 1")
    assert "Dead" not in row(gm, "Bif")
    reign.roll(gm, "Bif", "1 2 3 4 5")
    assert "Dead" in row(gm, "Bif")


def test_a_tired_fighter_does_not_read_unhurt():
    gm = scarterra.one_phone(scarterra.hurt(scarterra.scout(), 0, "−1"))
    assert "Fatigue −1d" in row(gm, "Scout")


def test_after_a_contest_the_table_tab_leads_to_the_party():
    bif = player("REIGN", "Bif")
    roll_skill(bif, "Fight 2", "7 7 1 2 3")
    bif.tap("Contest")
    bif.visit("Sheet", "Table")
    bif.tap("2×", "3")
    bif.visit("Roll", "Table")
    assert bif.tab.route.screen == "table"


def test_links_that_are_pasted_together_are_all_applied():
    gm, phone = game_master("Scarterra"), player("Scarterra", "Scout")
    phone.open("#/details")
    phone.step_to("Points", 1)
    gm.open("#/table")
    night = gm.share("A night's rest", "Share")
    gm.open("#/table")
    award = gm.share("An award", "Share")
    phone.paste(f"{night}\n{award}")
    phone.tap("Apply it", "Open", "Apply it")
    assert phone.character.points == 3
    assert not phone.buttons("Open")


def test_a_restore_says_beforehand_that_it_brings_a_deleted_character_back():
    phone = player("REIGN", "Bif")
    backup = backup_of(phone)
    phone.open("#/details")
    phone.tap("Delete")
    if phone.tab.question:
        phone.tap(phone.tab.question.answers[-1][0])
    phone.choose_file(backup)
    assert "will be brought back" in phone.text


def test_a_restore_names_what_differs_in_the_players_words():
    phone = player("Scarterra", "Scout")
    backup = backup_of(phone)
    phone.open("#/roll")
    phone.tap("Automatic success", "Roll")
    phone.choose_file(backup)
    assert "They differ in points and the turn and its effects." in phone.text


@pytest.mark.parametrize("game", REGISTRY.titles)
def test_no_part_of_a_sheet_is_called_by_a_programmers_name(game):
    character = Phone().session.character(game)
    unseen = {*character.KEPT_BY_UNDO, "state"}
    assert not [e for e in character.fields if e not in unseen and "_" in character.in_words(e)]


@pytest.mark.parametrize("safari", [False, True])
def test_the_storage_notice_comes_sooner_where_there_may_be_half_the_room(safari):
    phone = player("REIGN", "Bif")
    phone.device.safari = safari
    phone.storage["unshakable:journal:filler:x"] = " " * 2_100_000
    phone.reload()
    assert ("nearly full" in phone.text) == safari
