"""Reading a campaign back: deeds, the Log and an evening's recap."""

from datetime import datetime

import pytest

from tests.games.cast import entries, log, nui, scout, set_points, throw
from tests.phone import Phone

FRIDAY = int(datetime(2027, 1, 15, 20).timestamp())
HOUR = 3600


@pytest.fixture
def table():
    """An evening that runs past midnight, for two characters of one campaign."""
    phone = Phone()
    phone.clock = FRIDAY
    phone.make_reign("Nui", craving="Wine").tap("Craving", "Earn the point", "Say what for")
    phone.write("The deed", "Poured out the king's cup")
    phone.tap("Write it down", "Close")
    throw(phone, "1 2 3 4")
    throw(phone, "7 7 3 4", "Reroll")
    phone.clock += 5 * HOUR
    phone.make_reign("Scout", full=["duty"], duty="Home").tap("More", "Penalty: more", "Done")
    phone.tap("Ignore penalties")
    throw(phone, "1 2 3 4")
    phone.visit("Sheet", "Wounds")
    phone.tap("Torso", "Shock: more", "Close")
    phone.visit("Log")
    return phone


def evenings(phone):
    return [each.text for each in phone.page.root.all("h2")]


def test_the_tab_and_its_page_have_one_name():
    phone = Phone()
    phone.visit("Log")
    assert next(phone.page.root.all("h1")).text == "Log" and "Nothing yet" in phone.text


def test_a_deed_costs_no_tap_when_skipped_and_can_be_told_later():
    phone = nui()
    phone.tap("Duty", "Earn the point", "Roll")
    phone.visit("Log")
    phone.tap("+ Sacrificed for the Duty")
    for deed in ("Gave her hose", "Gave her horse"):
        phone.write("The deed", deed)
        phone.tap("Write it down")
    phone.tap("Close")
    assert "Sacrificed for the Duty: The village — The deed: Gave her horse" in entries(phone)


def test_a_deed_leaves_a_passion_with_a_dash_whole():
    phone = Phone().make_reign("Nui", duty="Home — and hearth")
    phone.tap("Duty", "Earn the point", "Say what for")
    phone.write("The deed", "Stayed")
    phone.tap("Write it down", "Close")
    assert "Home — and hearth" in log(phone)[0]


def test_a_gain_is_shared_with_the_deed_that_was_just_typed():
    phone, friend = nui(), Phone()
    phone.tap("Duty", "Earn the point", "Say what for")
    phone.write("The deed", "Gave her horse")
    friend.open(message := phone.share())
    for told in (message, friend.text):
        assert "Nui" in told and "Gave her horse" in told
    phone.tap("Close")
    assert "Gave her horse" in log(phone)[0]


def test_a_scarterra_gain_can_be_shared_too():
    phone = scout()
    set_points(phone, 2)
    phone.tap("Willpower 5", "True to nature", "Say what for")
    assert "Scout: True to nature" in phone.share()


def test_everyone_is_shown_together_by_evening(table):
    assert not any("Craving" in each for each in entries(table))
    table.tap("Everyone")
    assert evenings(table) == ["Friday 15 January 2027"]
    assert [each.split()[0] for each in entries(table)] == ["Scout"] * 4 + ["Nui"] * 5
    table.clock += 18 * HOUR
    table.tap("Add a note")
    table.write("Note", "We reached the mill")
    table.tap("Add it")
    assert evenings(table) == ["Saturday 16 January 2027", "Friday 15 January 2027"]
    assert entries(table)[0] == "Scout We reached the mill"


@pytest.mark.parametrize(("topic", "found"), [("Will", 3), ("Wounds", 1), ("Rolls", 3), ("All", 9)])
def test_the_filter(table, topic, found):
    table.tap("Everyone")
    table.tap(topic, within="Show")
    assert len(entries(table)) == found


@pytest.mark.parametrize(
    ("search", "found"),
    [("KING'S cup", 1), ("2x7", 2), ("2×7", 2), ("nui", 5), ("dragon", 0), ('"', 0), ("roll", 2)],
)
def test_the_search(table, search, found):
    table.tap("Everyone")
    table.write("Search", search)
    assert len(entries(table)) == found
    assert ("Nothing matches." in table.text) == (not found)


def test_the_search_minds_no_case_in_any_alphabet():
    phone = nui()
    phone.visit("Log")
    phone.tap("Add a note")
    phone.write("Note", 'Met Éowyn, "the Fair"')
    phone.tap("Add it")
    phone.write("Search", 'éowyn, "the')
    assert len(entries(phone)) == 1


def test_earlier_entries_are_a_tap_away_and_a_recent_roll_opens_again():
    phone = nui()
    phone.tap(*["Roll"] * 32)
    throw(phone, "9 9 9 9")
    phone.tap("Roll")
    assert len(log(phone)) == 30
    phone.tap("Earlier entries")
    assert len(entries(phone)) == 35
    phone.tap("33")
    assert "4×9" in phone.result


def test_a_damaged_page_is_owned_up_to():
    phone = nui()
    [key] = [each for each in phone.storage if ":journal:" in each]
    phone.storage[key] = "[[garbled"
    phone.reload("#/log")
    phone.tap("Part of this journal cannot be opened")
    assert "Records that cannot be opened" in phone.text


def test_a_wound_says_who_dealt_it():
    bif = Phone().make_reign("Bif", "Body 3, Fight 2")
    ned = Phone().make_reign("Ned", "Body 3, Parry 2")
    bif.tap("Traits", "Fight 2")
    throw(bif, "7 7 7 1 2")
    ned.open(bif.share())
    ned.will_throw("1 2 3 4 5")
    ned.tap("Answer", "Roll", "Mark damage")
    ned.visit("Log")
    ned.tap("Wounds", within="Show")
    assert any("Bif" in each and "3 Shock" in each for each in entries(ned))


def test_a_recap_tells_what_was_earned_and_spent_and_how_everyone_stands(table):
    table.tap("Everyone")
    assert table.share("Share a recap").split("\n") == [
        "Friday 15 January 2027",
        "",
        "Earned",
        "• Nui: Denied the Craving: Wine — The deed: Poured out the king's cup (+1)",
        "",
        "Spent",
        "• Nui: Reroll, paid from Craving: No set became 2×7, on 4d",
        "• Scout: Ignore penalties, paid from Duty: 4d instead of 3d gave No set, failure, on 4d",
        "",
        "How everyone stands now",
        "• Nui: Will 0/1. Unhurt",
        "• Scout: Will 0/1. Torso 1 Shock",
        "",
        "2 rolls in all.",
    ]


def test_a_recap_keeps_to_its_evening_and_leaves_out_what_was_undone(table):
    table.open("#/roll")
    table.make_scarterra("Tam", 5).tap("Automatic success", "Roll")
    table.visit("Log")
    table.clock += 48 * HOUR
    table.tap("Willpower 5", "An award…", "Points: more", "Points: more", "Regain")
    table.tap("Willpower 5", "Keep sanity", "Spend a point", "Undo")
    recap = table.share("Share a recap")
    assert "Tam: An award of 3 points (+1)" in recap
    assert "Spent" not in recap and "Nui" not in recap


def test_a_recap_tells_a_fight_once():
    gm = Phone().make_reign("Bif").make_reign("Ned")
    gm.open("#/fight")
    gm.tap("Add fighters", "Add Bif", "Add Ned", "Done")
    gm.will_throw("1 2 1 2")
    gm.tap("Throw for everyone", "End the fight")
    gm.open("#/log")
    gm.tap("Everyone")
    fights = gm.share("Share a recap").partition("Fights\n")[2].partition("\n\n")[0]
    assert fights and len(set(lines := fights.split("\n"))) == len(lines)
