"""What cannot be opened is named, kept as it is, and can be removed."""

import json

import pytest

from tests.storage import people
from tests.storage.disks import key_of


def with_bif_damaged():
    phone = people.with_journal(people.bif(), 60)
    key = key_of(phone.character)
    sound = phone.storage[key]
    phone.storage[key] = sound[:-40]
    phone.reload()
    return phone, key, sound


def test_a_damaged_character_is_listed_by_name_and_can_be_downloaded_mended_and_restored():
    phone, key, sound = with_bif_damaged()
    assert "1 saved record cannot be opened. Nothing is erased." in phone.text
    phone.tap("See")
    assert "A character: Bif" in phone.text
    phone.tap("Download")
    assert phone.device.files == [sound[:-40]]
    people.restore(phone, sound)
    assert (phone.character.name, len(people.journal_of(phone))) == ("Bif", 60)
    assert phone.storage[key] == sound[:-40]


def test_removing_the_damaged_copy_keeps_the_mended_one_and_its_journal():
    phone, _, sound = with_bif_damaged()
    people.restore(phone, sound).tap("Roll", "See", "Remove", "Remove for good", "Close")
    assert "cannot be opened" not in phone.text
    phone.reload()
    assert (phone.character.name, len(people.journal_of(phone))) == ("Bif", 61)


def test_removing_a_damaged_character_leaves_no_journal_behind():
    phone, key, _ = with_bif_damaged()
    phone.tap("See", "Remove", "Remove for good")
    assert not [each for each in phone.storage if key.rpartition(":")[2] in each]


def test_the_notice_can_be_put_off_and_returns_for_another_record():
    phone, _, _ = with_bif_damaged()
    phone.tap("Not now")
    phone.reload()
    assert "cannot be opened" not in phone.text
    phone.tap("Menu", "Records that cannot be opened", "Remove", "Remove for good", "Close")
    phone.storage["unshakable:undo"] = "{"
    phone.reload()
    assert "1 saved record cannot be opened" in phone.text


@pytest.mark.parametrize("key", ["phone", "undo", "character:reign", "journal:reign:000000"])
def test_play_goes_on_beside_a_damaged_record_and_outlasts_its_removal(key):
    phone = people.blank()
    phone.storage[f"unshakable:{key}"] = "{"
    phone.reload()
    phone.tap("Roll", "Menu", "Keep the screen awake", "Storage", "Look for damaged records")
    assert phone.storage[f"unshakable:{key}"] == "{"
    phone.tap(f"Remove {key}", "Remove for good")
    assert "There are none." in phone.text
    phone.reload("#/roll")
    assert phone.session.phone.stay_awake and len(people.journal_of(phone)) == 1
    phone.tap("Undo")
    assert phone.said == "Undone: Roll 1. The roll is void."


def test_a_journal_with_no_owner_is_found_and_can_be_removed():
    phone = people.with_journal(people.bif(), 120)
    del phone.storage[key_of(phone.character)]
    phone.reload()
    phone.tap("Menu", "Storage", "Look for damaged records", "Remove", "Remove for good")
    assert not [key for key in phone.storage if ":journal:" in key]


def test_a_backup_carries_what_cannot_be_opened_with_its_journal():
    phone, key, _ = with_bif_damaged()
    stranded = json.loads(people.backup_of(phone))["unreadable"]
    assert key.removeprefix("unshakable:") in stranded and len(stranded) == 3
