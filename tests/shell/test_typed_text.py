"""What players type is neither lost nor misread."""

import pytest

from tests.games.cast import log, nui, scout, shown_faces
from tests.phone import Phone

MARKUP = "<img src=x>&amp;\"'א"


def typed_dice(phone):
    return phone.field("Or type them")["value"]


@pytest.mark.parametrize(
    ("typed", "left"),
    [("3,3,7,9", "3 3 7"), ("3379", "3 3 7"), ("2x10", "10"), ("3,3,7,x", "3 3 7"), ("", "")],
)
def test_take_one_back_takes_one_however_they_were_typed(typed, left):
    phone = Phone()
    phone.tap("Real dice")
    phone.write("Or type them", typed)
    phone.tap("Take one back")
    assert typed_dice(phone) == left


def test_tapped_dice_join_typed_ones_up_to_the_largest_pool():
    phone = Phone()
    phone.tap("Real dice")
    phone.write("Or type them", "19x3")
    phone.tap("10", "10")
    assert typed_dice(phone).endswith("3 10") and phone.said == "No pool has more than 20 dice."


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("2x3", "2×3 success"),
        ("none", "No set"),
        ("Kit Roll: [9, 9, 5, 2, 1] Result: 26", "2×9 success"),
    ],
)
def test_sets_alone_or_a_bots_line_are_enough_for_reign(typed, verdict):
    phone = Phone()
    phone.step_to("Dice", 5)
    phone.real_dice(typed, resize=False)
    assert verdict in phone.result


@pytest.mark.parametrize(
    ("player", "typed", "cause"),
    [
        (nui, "10x1", "This pool throws 4 dice, not 10."),
        (nui, "3 3 7", "Enter them all, or only the sets."),
        (nui, "[12, 4, 4]", "A d10 has no “12”."),
        (scout, "2x3", "This pool throws 5 dice, not 2."),
    ],
)
def test_dice_that_cannot_be_are_refused_and_stay_to_be_mended(player, typed, cause):
    phone = player()
    phone.real_dice(typed, resize=False)
    assert cause in phone.said and typed_dice(phone) == typed


def test_a_bots_line_is_read_in_scarterra_too():
    phone = scout()
    phone.real_dice("[**10**, 6, 6, 1, 2]", resize=False)
    assert shown_faces(phone) == [1, 2, 6, 6, 10]


@pytest.mark.parametrize("player", [nui, scout])
def test_a_name_and_notes_are_saved_as_they_are_typed(player):
    phone = player()
    phone.visit("Sheet", "Details")
    phone.write("Name", "")
    phone.write("Name", "Kit the Bold")
    phone.write("Notes", "\nOwes Bif money")
    phone.visit("Roll")
    phone.reload()
    assert (phone.character.name, phone.character.notes) == ("Kit the Bold", "\nOwes Bif money")


def test_a_name_that_is_too_long_is_named_and_stays_in_its_field():
    phone = nui()
    phone.visit("Sheet", "Details")
    phone.write("Name", "n" * 61)
    assert phone.said == "The name has 61 characters. The most is 60."
    assert (phone.field("Name")["value"], phone.character.name) == ("n" * 61, "Nui")


def test_a_form_keeps_what_was_typed_through_a_stray_close():
    phone = Phone()
    phone.new_character("REIGN", "Nui")
    phone.tap("Close", "New character")
    assert phone.field("Name")["value"] == "Nui"


def test_a_players_words_stay_text_on_every_screen():
    phone = Phone().make_reign(MARKUP, duty=MARKUP)
    phone.tap("Duty", "Earn the point", "Say what for")
    phone.write("The deed", MARKUP)
    phone.tap("Write it down", "Close", "More")
    phone.write("Keep this roll under a name", MARKUP)
    phone.tap("Save it", "Roll")
    phone.visit("Sheet")
    phone.tap("Edit traits")
    phone.write("Skill's name", MARKUP)
    phone.tap("Add the Skill")
    phone.visit("Details")
    for kind, taps in (("counter", []), ("modifier", ["Dice: more"])):
        phone.tap(f"Add a {kind}")
        phone.write("Its name", MARKUP)
        phone.tap(*taps, "Add it")
    places = "roll roll/more roll/will/duty sheet edit details details/counter/0 table log"
    for place in places.split():
        phone.open(f"#/{place}")
        assert MARKUP in phone.text and not [*phone.page.root.all("img")], place
    assert any(each.endswith(f"The deed: {MARKUP}") for each in log(phone))


def test_a_players_words_stay_text_in_scarterras_strip():
    phone = scout()
    phone.tap("Willpower 5", "Keep sanity")
    phone.write("The problem", MARKUP)
    phone.tap("Spend a point")
    assert f"{MARKUP} held off" in phone.text and not [*phone.page.root.all("img")]
