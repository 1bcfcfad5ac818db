"""Undo takes back the last thing, names it and whose it is, and never sticks."""

import json

import pytest

from tests.monkey import Group
from tests.phone import Phone
from tests.storage import people
from unshakable.core.kinds import ENCOUNTER
from unshakable.games.registry import GAMES
from unshakable.shell import events
from unshakable.storage.history import MOST_STEPS
from unshakable.table import characters


def offered(phone):
    return phone.button("Undo")["data-note"]


def full_slots(phone):
    return [each.kind for each in phone.character.passions if each.full]


def undo_the_roll_and_then_the_gain(phone):
    """Voiding a reroll voids its roll, so both points come back at once."""
    phone.tap("Undo")
    assert full_slots(phone) == ["mission", "duty"]
    phone.tap("Undo")
    assert phone.said == "Undone: Filling Mission (Bif). Bif: Will 1/2 (was Will 2/2)."
    assert full_slots(phone) == ["duty"]


def with_an_empty_mission():
    sheet = "Body 3, Fight 2"
    return Phone().make_reign("Bif", sheet, full=["duty"], duty="Home", mission="The heir")


def test_notes_cleared_by_accident_come_back_and_the_roll_stands():
    phone = people.bif()
    people.write_notes(phone, "Owes Ned three coins")
    phone.tap("Roll")
    people.write_notes(phone, "")
    assert offered(phone) == "Cutting the notes"
    phone.tap("Undo")
    assert phone.character.notes == "Owes Ned three coins"
    assert phone.character.showing and not phone.character.voided


def test_notes_deleted_letter_by_letter_come_back_in_one():
    phone = people.bif()
    people.write_notes(phone, "Owes Ned")
    for left in range(7, -1, -1):
        people.write_notes(phone, "Owes Ned"[:left])
    phone.tap("Undo")
    assert phone.character.notes == "Owes Ned"


def test_a_paid_roll_a_gain_and_a_reroll_are_undone_one_after_another():
    phone = with_an_empty_mission()
    phone.tap("More", "Penalty: more", "Done", "Ignore penalties")
    phone.will_throw("1 2 3 4 5 6 7 8")
    phone.tap("Roll")
    phone.tap("Mission", "Earn the point", "Reroll")
    assert full_slots(phone) == []
    undo_the_roll_and_then_the_gain(phone)
    assert offered(phone) == "Making Bif"
    assert [each.text for each in people.journal_of(phone) if not each.undone] == ["Character made"]


def test_the_same_run_does_not_stick_on_the_table():
    phone = people.in_a_fight(with_an_empty_mission())
    phone.tap("Bif", "Set up", "Penalty: more", "Done")
    phone.open("#/fight")
    phone.will_throw("1 2 3 4 5 1 2 3 4 6")
    phone.tap("Bif", "Ignore penalties", "Roll")
    phone.open("#/roll")
    phone.tap("Mission", "Earn the point")
    phone.open("#/fight")
    phone.tap("Bif", "Reroll")
    phone.open("#/fight")
    assert full_slots(phone) == []
    undo_the_roll_and_then_the_gain(phone)
    assert offered(phone).startswith("Guard joining")


def test_undo_on_one_character_asks_before_it_takes_back_the_whole_partys_night():
    phone = people.scout()
    phone.tap("Automatic success", "Roll")
    phone.make_scarterra("Ada", 5).tap("Automatic success", "Roll")
    phone.open("#/table")
    phone.tap("A night's rest")
    phone.press(next(each for each in phone.page.front.all("button") if "primary" in each["class"]))
    rested = [each.points for each in phone.session.characters()]
    assert rested == [5, 5]
    phone.open("#/roll")
    assert "Ada and Scout" in offered(phone)
    phone.tap("Undo")
    assert "Ada and Scout" in phone.page.dialog.text
    assert [each.points for each in phone.session.characters()] == rested
    phone.tap("Take it back")
    assert [each.points for each in phone.session.characters()] == [4, 4]


def test_after_undoing_a_new_character_the_next_undo_asks_before_voiding_anothers_roll():
    phone = people.bif()
    phone.tap("Roll")
    phone.make_reign("Ned").tap("Undo")
    assert people.statuses(phone) == {"Bif": "playing", "Ned": "deleted"}
    phone.tap("Undo")
    assert "This takes back: Roll 1 (Bif)." in phone.page.dialog.text
    assert not phone.character.voided


def test_undo_asks_before_it_takes_back_another_characters_change():
    phone = people.bif()
    phone.tap("Roll")
    phone.make_reign("Ned").tap("Roll", "Roll")
    phone.switch_to("Bif")
    phone.reload()
    phone.tap("Undo")
    assert "This takes back: Roll 2 (Ned)" in phone.text
    phone.tap("Take it back")
    assert [len(each.voided) for each in phone.session.characters()] == [0, 1]


def test_a_deletion_is_undone_from_whoever_is_playing_next():
    phone = people.bif().make_reign("Ned")
    people.delete(phone)
    phone.tap("Undo")
    assert (phone.character.name, phone.character.status) == ("Ned", "playing")


def test_another_tabs_change_is_taken_back_only_when_asked():
    first = people.bif()
    Phone(first.storage).tap("Roll")
    events.look_around(first.tab)
    first.draw()
    first.tap("Undo")
    assert "It was done in another tab." in first.page.dialog.text


def test_undoing_a_shared_fighters_arrival_leaves_earlier_changes_with_the_right_fighters():
    for seed in range(4):
        phone = people.in_a_fight(people.bif(seed))
        phone.tap("Bif", "Dodge", "Close", "Add fighters")
        phone.write("Name", "Thug")
        phone.tap("Add the extra", "Done", "Share", "Undo", "Undo")
        (copy,) = phone.session.every(ENCOUNTER)
        seats = {each.name: each.actions[0][0] for each in copy.encounter.present}
        assert seats == {"Bif": "attack", "Guard": "attack"}


def test_undo_goes_back_thirty_changes():
    phone = people.scout()
    phone.tap("Willpower 5", *["Next turn"] * (MOST_STEPS + 2), "Close", *["Undo"] * 30)
    assert phone.character.state.turn == 3
    assert phone.refusal("Undo") == "Nothing to undo."


def test_nothing_is_offered_of_a_character_who_is_erased_or_has_moved():
    phone = people.bif()
    phone.tap("Roll")
    people.delete(phone)
    phone.tap("Menu", "Storage", "Erase Bif", "Erase for good")
    phone.open("#/table")
    assert phone.refusal("Undo") == "Nothing to undo."
    phone = people.bif()
    phone.tap("Roll")
    phone.do(characters.mark_moved())
    assert phone.refusal("Undo") == "Nothing to undo."


def test_undo_cannot_reach_under_a_restored_sheet():
    phone = people.scout()
    backup = people.backup_of(phone)
    phone.tap("Automatic success", "Roll")
    people.restore(phone, backup, "Replace the one here")
    assert phone.refusal("Undo") == "Nothing to undo."


def test_a_change_that_cannot_be_taken_back_does_not_bar_the_way_to_earlier_ones():
    phone = people.scout()
    people.write_notes(phone, "Owes Ned")
    phone.tap("Willpower 5", "Next turn", "Close")
    history = json.loads(phone.storage["unshakable:undo"])
    history["steps"][-1]["patches"][0][2] = ["nonsense"]
    phone.storage["unshakable:undo"] = json.dumps(history)
    phone.reload()
    phone.tap("Undo")
    assert "can no longer be taken back" in phone.said
    phone.tap("Undo")
    assert phone.character.notes == ""


@pytest.mark.parametrize("fighting", [False, True])
@pytest.mark.parametrize("game", GAMES.titles)
def test_after_any_play_undo_runs_to_the_end_of_its_list(game, fighting):
    group = Group(game, fighting)
    undone = 0
    for move in range(1000, 1250):
        group.move(move)
        # Sharing a closed round empties the list, so it is run down more than once.
        if move % 50 == 49:
            undone += sum(group.undo_everything(phone) for phone in group.phones)
    assert undone > 2
    group.check()
