"""A restore merges, says what it did, and is refused whole if it will not fit."""

import json
import re

import pytest

from tests.phone import Phone
from tests.storage import people
from tests.storage.disks import Disk, as_read
from tests.storage.people import backup_of, journal_of, restore
from unshakable.table import copies


def on_two_phones():
    """The same Scout, whom the first phone has then gone on playing."""
    first = people.scout()
    second = restore(people.blank(), backup_of(first))
    first.clock = second.clock + 86_400
    first.tap("Automatic success", "Roll")
    second.clock = first.clock + 60
    return first, second


def fighters(phone):
    return {seat.name for seat in copies.running(phone.session, "reign").encounter.present}


def test_everything_comes_back_on_an_empty_phone():
    old = people.in_a_fight(people.bif())
    old.tap("Throw for everyone", "Menu", "Table options")
    old.press(
        next(each for each in old.page.front.all("button") if each["aria-pressed"] == "false")
    )
    old.tap("Close")
    old.open("#/roll")
    old.make_scarterra("Scout", 5).tap("Automatic success", "Roll")
    new = restore(people.blank(), backup_of(old))
    assert re.fullmatch(
        r"\w+ added\. \w+ added\. \d+ journal entries added\. 1 fight or contest added\. "
        r"Table options set\.",
        new.said,
    )
    new.reload()
    assert new.session.characters() == old.session.characters()
    assert new.session.campaign.options == old.session.campaign.options
    for each in old.session.characters():
        assert journal_of(new, each.id) == journal_of(old, each.id)
    fights = [copies.running(each.session, "reign") for each in (old, new)]
    assert fights[0].but(made=0) == fights[1].but(made=0, phones=fights[1].phones[1:])


def test_restoring_twice_changes_nothing_and_says_so():
    backup = backup_of(people.in_a_fight(people.bif()))
    phone = restore(people.blank(), backup)
    before = as_read(phone.storage)
    restore(phone, backup)
    assert (phone.said, as_read(phone.storage)) == ("All of that was here already.", before)


def test_a_restore_that_will_not_fit_is_refused_with_the_sizes_and_fits_once_there_is_that_room():
    backup = backup_of(people.with_journal(people.bif(), 5000))
    phone = people.scout()
    before = dict(phone.storage)
    phone.storage.leave_free(100_000)
    restore(phone, backup)
    needed, room = (int(n.replace(",", "")) for n in re.findall(r"\d[\d,]+", phone.said))
    assert phone.said.startswith("Nothing was changed.")
    assert 95_000 < room <= 100_000 < needed
    assert phone.storage == before
    phone.storage.leave_free(needed)
    phone.tap("Bring them in")
    phone.reload()
    assert (phone.character.name, len(journal_of(phone))) == ("Bif", 5000)


def test_trimmed_entries_return_in_their_place_and_none_is_doubled():
    phone = people.with_journal(people.bif(), 700)
    backup, whole = backup_of(phone), journal_of(phone)
    phone.tap("Roll", "Menu", "Storage", "Trim the journal of Bif", "Keep only the latest 200")
    *kept, roll = journal_of(phone)
    assert 200 <= len(kept) <= 250
    restore(phone, backup)
    assert phone.said == f"{700 - len(kept)} journal entries added."
    assert journal_of(phone) == [*whole, roll]


def test_two_phones_journals_interleave_and_what_either_undid_is_undone():
    first, second = on_two_phones()
    restore(second, backup_of(first)).tap("Roll")
    first.tap("Undo")
    first.clock = second.clock + 60
    first.tap("Roll")
    restore(second, backup_of(first))
    rolls = [(each.number, each.undone) for each in journal_of(second) if each.topic == "roll"]
    assert rolls == [(1, True), (2, False), (2, False)]


def test_a_trial_roll_does_not_keep_out_the_rolls_made_with_no_character():
    old = Phone()
    old.tap("Roll", "Roll", "More")
    old.write("Keep this roll under a name", "Lucky")
    old.tap("Save it")
    old.open("#/roll")
    new = Phone()
    new.clock += 1000
    new.tap("Roll")
    restore(new, backup_of(old))
    assert len(journal_of(new)) == 3
    assert [each.name for each in new.character.saved] == ["Lucky"]


def test_a_trial_fight_does_not_keep_out_the_backups_and_is_not_lost_to_it():
    backup = backup_of(people.in_a_fight(people.bif()))
    new = Phone()
    new.clock += 1000
    new.open("#/fight")
    new.tap("Add fighters")
    new.write("Name", "Trial")
    new.tap("Add the extra", "Done")
    new.choose_file(backup)
    assert "The one on this phone is kept" in new.text
    new.tap("Bring them in")
    assert fighters(new) == {"Bif", "Guard"}
    new.open("#/fight")
    new.tap("End the fight")
    assert fighters(new) == {"Trial"}


def test_a_character_who_differs_is_shown_with_both_dates_and_what_differs():
    first, second = on_two_phones()
    people.write_notes(first, "Owes Ned")
    second.choose_file(backup_of(first))
    here, arriving = re.search(r"Here: (.*) Arriving, the newer: (.*) What", second.text).groups()
    assert re.match(r"changed 1\d Jan 2027, \d\d:\d\d\. 5/5", here)
    assert re.match(r"changed 1\d Jan 2027, \d\d:\d\d\. 4/5", arriving)
    assert "Owes Ned" in arriving and "Owes Ned" not in here
    assert "They differ in notes" in second.text and "points" in second.text


def test_the_newer_is_proposed_whichever_phone_has_it():
    first, second = on_two_phones()
    stale = backup_of(second)
    restore(second, backup_of(first))
    assert second.said.startswith("Scout replaced, with the old copy among the deleted.")
    assert second.character.points == 4
    assert people.statuses(second) == {"Scout": "playing", "Scout (replaced)": "deleted"}
    restore(first, stale)
    assert (first.said, first.character.points) == ("Scout kept as on this phone.", 4)


def test_deleting_and_bringing_back_does_not_make_a_stale_copy_the_newer():
    first, second = on_two_phones()
    people.delete(second)
    second.tap("Menu", "Storage", "Bring back Scout")
    second.choose_file(backup_of(first))
    assert second.button("Replace the one here").pressed


def test_keeping_both_ties_the_restored_fight_to_the_restored_copy():
    old = people.bif()
    new = restore(people.blank(), backup_of(old))
    people.write_notes(people.in_a_fight(old), "Fighting")
    restore(new, backup_of(old), "Keep both")
    tied = copies.running(new.session, "reign").sheets.values()
    assert {new.session.character(each).name for each in tied} == {"Bif (copy)", "Guard"}


def test_replacing_with_a_deleted_copy_leaves_a_character_to_play():
    first, second = on_two_phones()
    people.delete(first)
    second.choose_file(backup_of(first))
    assert second.button("Keep only the one here").pressed
    second.tap("Replace the one here", "Bring them in")
    assert (second.character.name, second.character.points) == ("Scout", 4)


def test_a_damaged_character_or_entry_in_a_backup_is_named_and_the_rest_restores():
    data = json.loads(backup_of(people.bif().make_scarterra("Scout", 5)))
    carried = {each["record"]["name"]: each for each in data["characters"]}
    carried["Bif"]["record"]["last_number"] = "many"
    carried["Scout"]["journal"].append(["nonsense"])
    phone = people.blank()
    phone.choose_file(json.dumps(data))
    assert "Bif cannot be opened: it is damaged (last_number" in phone.text
    assert "Scout's journal is damaged in 1 place." in phone.text
    phone.tap("Bring them in")
    assert (people.statuses(phone), len(journal_of(phone))) == ({"Scout": "playing"}, 1)


@pytest.mark.parametrize(
    "saved_again",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: f"Here it is:\n```json\n{text}\n```\nSent from my phone",
        lambda text: json.dumps(json.loads(text), indent=2, sort_keys=True).replace("\n", "\r\n"),
    ],
)
def test_a_backup_restores_the_same_however_an_editor_has_saved_it(saved_again):
    old = Phone().make_reign("Nuí 🎲")
    new = restore(people.blank(), saved_again(backup_of(old)))
    assert new.session.characters() == old.session.characters()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "That file is empty."),
        (b"%PDF-1.7", "it is a PDF"),
        (b'{"format":"unshakable-backup",\n"version":2,"ma', "cut short or damaged, at line 2"),
        (b'{"some":"thing"}', "not an Unshakable backup"),
        (b"[" * 100_000, "some other text"),
        (b" " * 20_000_001, "The most is 20 MB."),
    ],
    ids=range(6),
)
def test_any_other_file_is_refused_with_its_cause(content, cause):
    phone = Phone(Disk())
    phone.choose_file(content)
    assert cause in phone.said
    assert not phone.storage
