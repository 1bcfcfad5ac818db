"""What a screen leaves out, and what the Log finds."""

import pytest

from tests.games.cast import entries, nui, scout
from tests.live.air import bar, call, feed, leave, party, seated
from tests.live.test_will import WEEK, earn, either_game
from tests.phone import Phone
from tests.storage.people import backup_of
from tests.table.players import add_extra, game_master, player, rename, roll, row, take
from unshakable.core.errors import Malformed
from unshakable.core.kinds import ENCOUNTER
from unshakable.games.registry import GAMES


def found(phone, words):
    phone.open("#/log")
    phone.write("Search", words)
    return entries(phone)


@either_game
def test_share_is_absent_while_everyone_is_live_and_back_when_one_is_not(game):
    _, gm, ned, bif = seated(game, "Ned", "Bif")
    gm.open("#/fight")
    add_extra(gm, "Guard")
    gm.tap("Invite the table")
    ned.tap("Join the fight")
    assert not any(e.buttons("Share") or e.buttons("Stop following") for e in (gm, ned))
    call(gm)
    bif.open("#/roll")
    bif.tap("Roll")
    assert not gm.buttons("Share") and not bif.buttons("Share")
    leave(bif)
    gm.tap("Done", "Call for a roll")
    assert "Bif" in gm.button("Share").text


def test_a_witness_is_not_told_to_post_what_has_gone_live():
    _, _, ned, bif = seated("REIGN", "Ned", "Bif")
    ned.open("#/roll")
    ned.tap("More", "Have it witnessed")
    ned.write("Witness", "Bif")
    ned.tap("Declare to the table")
    bif.open("#/table")
    bif.press(next(bif.page.root.having("data-testid", "feed")[0].all("button")))
    bif.tap("Throw the dice")
    assert "The table has these dice" in bif.text and "Post" not in bif.text


def test_a_reply_names_its_roll_once_and_a_reason_keeps_its_own_stop():
    _, gm, ned = seated("Scarterra", "Ned")
    gm.open("#/table")
    gm.tap("Call for a roll", "Perception + Alertness")
    gm.write("What for", "Ambush!")
    gm.tap("Call")
    ned.tap("Roll Perception")
    (reply,) = (each for each in feed(gm) if each.startswith("Ned"))
    assert reply.count("Perception") == ned.result.count("Perception") == 1
    assert "Ambush!" in reply and "!." not in reply + ned.share("Narrate", "Share")


def test_the_bar_drops_news_that_is_undone_or_that_she_has_acted_since():
    _, _, ned, bif = seated("REIGN", "Ned", "Bif")
    for phone in (ned, bif):
        phone.open("#/roll")
    roll(ned, "7 7 1 2")
    assert "2×7" in bar(bif)
    ned.tap("Undo")
    assert bar(bif).startswith("Live Taken back")
    bif.tap("Roll")
    assert bar(bif) == "Live"


def test_scarterras_roll_screen_has_one_strip_whatever_is_running():
    phone = scout()
    phone.tap("Willpower 5", "Keep sanity", "Spend a point")
    (strip,) = phone.page.root.having("class", "strip")
    assert "A problem held off" in strip.text and phone.buttons("Next turn")
    phone.tap("Next turn", "Next scene")
    assert not phone.buttons("Next")


def test_the_log_finds_a_name_without_its_accents():
    phone = nui()
    earn(phone, "Duty", "Saved Éowyn")
    assert len(found(phone, "eowyn")) == len(found(phone, "ÉOWYN")) == 1


def test_the_log_finds_what_players_call_a_line():
    phone = player("Scarterra", "Ned")
    phone.tap("Automatic success", "Roll", "Willpower 5", "True to nature")
    phone.open("#/fight")
    phone.tap("Add fighters", "Add Ned", "Done")
    for levels in (1, 12):
        phone.tap(*["Every blow"] * (levels == 1), "Add a blow")
        phone.step_to("Levels", levels)
        phone.tap("Add the blow")
    assert [len(found(phone, e)) for e in ("earned", "wounded", "felled")] == [1, 2, 1]


def test_the_log_finds_a_renamed_players_older_lines():
    _, gm, ned = seated("REIGN", "Ned")
    ned.open("#/roll")
    roll(ned, "7 7 1 2")
    rename(ned, "Edward")
    assert ["2×7" in each for each in found(gm, "edward")] == [True]


def test_keeping_both_does_not_count_a_point_twice():
    phone = nui()
    earn(phone, "Duty", "Gave her horse away")
    backup = backup_of(phone)
    rename(phone, "Nuala")
    phone.choose_file(backup)
    phone.tap("Keep both", "Bring them in")
    assert len(phone.session.players()) == 2
    phone.open("#/log")
    phone.tap("Everyone")
    assert phone.share("Share a recap").count("Gave her horse") == 1


def test_undo_of_a_rename_names_the_character():
    phone = nui()
    phone.open("#/details")
    for typed in ("E", "Ed", "Edna"):
        phone.write("Name", typed)
    phone.tap("Undo")
    assert phone.character.name == "Nui" and "(Edna)" in phone.said


@pytest.mark.parametrize(("rating", "words"), [("0 · Coma", "Coma"), ("1 · Spineless", "Listless")])
def test_a_coma_and_listlessness_show_by_name_in_a_fight(rating, words):
    phone = scout()
    phone.open("#/details")
    phone.pick("Rating", rating)
    if words == "Listless":
        phone.tap("Points: less")
    phone.open("#/fight")
    phone.tap("Add fighters", "Add Scout", "Done")
    assert words in row(phone, "Scout")


def test_a_game_that_is_not_known_is_not_taken_for_another():
    with pytest.raises(Malformed):
        GAMES.load("chess")


def test_another_campaigns_fight_leaves_the_screen_with_its_character():
    phone = nui().make_scarterra("Wren", 5)
    phone.open("#/fight")
    phone.tap("Add fighters", "Add Wren", "Done")
    phone.open(f"#/fight:{phone.session.anywhere(ENCOUNTER)[0].id}")
    phone.switch_to("Nui")
    assert "Wren" not in phone.page.root.having("id", "screen-table")[0].text
    phone.visit("Roll", "Table")
    assert "Turn 1" not in phone.text


def test_an_unanswered_call_does_not_hide_a_fight():
    _, gm, ned = seated("REIGN", "Ned")
    call(gm)
    gm.open("#/fight")
    add_extra(gm, "Guard")
    gm.tap("Invite the table")
    ned.open("#/roll")
    ned.tap("Join the fight")
    assert "Roll Sense" in bar(ned) and "your move" not in bar(ned)
    ned.visit("Roll")
    assert "your move" in bar(ned)


def test_a_race_between_equal_widths_is_won_on_height_and_party_hears_of_a_spend_by_link():
    gm, ned = game_master("REIGN"), player("REIGN", "Ned")
    gm.open("#/table")
    gm.tap("Call for a roll")
    gm.pick("Against", "An opponent")
    gm.will_throw("6 6 1 2 3")
    ned.open(gm.share())
    roll(ned, "1 2 3")
    roll(ned, "7 7 3", "Reroll")
    take(gm, ned.share())
    assert "Ned wins on Height, with 2×7" in gm.text and "0 points" in party(gm)[0]


def test_the_feed_dates_what_is_from_an_earlier_evening():
    _, gm, ned = seated("REIGN", "Ned")
    ned.open("#/roll")
    ned.tap("Roll")
    gm.clock += WEEK
    gm.open("#/table")
    assert "January 2027" in gm.page.root.having("data-testid", "feed")[0].text


def test_the_sheet_does_not_give_a_plain_pool_twice():
    phone = Phone()
    phone.make_reign("Nui")
    phone.visit("Roll")
    phone.tap("Roll")
    phone.visit("Sheet")
    assert phone.button("Again").text.count("4d") == 1
