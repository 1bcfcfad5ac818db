"""Backups that really leave the phone, moving to the installed app, and a character's link."""

import pytest

from tests.phone import Phone
from tests.storage import people


def last_backup(phone):
    phone.open("#/roll/menu")
    return phone.button("Back up everything").text.partition("Last backup: ")[2]


def a_party(**device):
    phone = people.bif().make_scarterra("Scout", 5)
    vars(phone.device).update(device)
    phone.draw()
    return phone


def test_the_date_is_recorded_once_the_file_has_gone():
    phone = people.bif()
    assert last_backup(phone) == "never"
    phone.tap("Back up everything")
    assert last_backup(phone).startswith("today")
    phone.clock += 3 * 86_400
    assert last_backup(phone) == "3 days ago"


def test_a_share_sheet_that_is_cancelled_records_no_date():
    phone = people.bif()
    phone.device.outcome = "cancelled"
    phone.tap("Menu", "Back up everything")
    assert (phone.said, last_backup(phone)) == ("Not shared.", "never")


@pytest.mark.parametrize(("answer", "date"), [("Yes", "today"), ("No", "never")])
def test_where_a_download_may_do_nothing_the_player_is_asked(answer, date):
    phone = people.bif()
    phone.device.outcome = "doubtful"
    phone.tap("Menu", "Back up everything")
    assert "Did the file arrive?" in phone.text
    phone.tap(answer)
    assert last_backup(phone).startswith(date)


def test_a_backup_copied_as_text_counts_once_it_is_pasted_and_reads_back():
    phone = people.bif()
    text = phone.share("Menu", "Storage", "Copy the backup as text")
    assert not phone.session.phone.backed_up
    phone.tap("I have pasted it")
    assert last_backup(phone).startswith("today")
    other = Phone()
    other.paste(f"My backup\n {text}\nSent from my phone")
    other.tap("Bring them in")
    assert other.character == phone.character


def test_safari_locks_what_it_copies_and_play_here_unlocks_it_all():
    phone = a_party(ios=True, safari=True)
    text = phone.share("Keep safe", "Copy my characters")
    assert set(people.statuses(phone).values()) == {"moved"}
    app = Phone()
    app.paste(text)
    app.tap("Bring them in")
    assert people.statuses(app) == {"Bif": "playing", "Scout": "playing"}
    phone.open("#/roll")
    assert not phone.buttons("Roll")
    phone.tap("Play here")
    assert set(people.statuses(phone).values()) == {"playing"}


def test_a_moved_character_cannot_be_changed_from_the_table():
    phone = a_party(ios=True, safari=True)
    phone.open("#/fight")
    people.in_a_fight(phone).tap("Keep safe", "Copy my characters")
    before = phone.session.characters()
    phone.open("#/fight")
    for each in phone.buttons("Next turn"):
        phone.press(each)
    assert phone.session.characters() == before


@pytest.mark.parametrize("outcome", ["cancelled", "unable"])
def test_nothing_is_locked_if_the_copy_did_not_happen(outcome):
    phone = a_party(ios=True, safari=True, outcome=outcome)
    phone.tap("Keep safe", "Copy my characters")
    assert set(people.statuses(phone).values()) == {"playing"}


@pytest.mark.parametrize(("ios", "browser"), [(True, "Safari"), (False, "Chrome")])
def test_a_chat_apps_browser_says_where_to_go_and_locks_only_when_told(ios, browser):
    phone = a_party(in_app=True, ios=ios)
    phone.tap("Keep safe")
    assert f"Open this page in {browser}" in phone.text
    assert "Scout" in phone.share("Copy my characters")
    assert set(people.statuses(phone).values()) == {"playing"}
    phone.tap("They have arrived")
    assert set(people.statuses(phone).values()) == {"moved"}


def test_any_other_browser_keeps_the_copy_route_too():
    phone = a_party()
    assert "Scout" in phone.share("Menu", "Install the app", "Copy my characters")
    assert set(people.statuses(phone).values()) == {"playing"}


def test_the_menu_does_not_say_that_the_screen_stays_awake_where_it_does_not():
    phone = Phone()
    phone.tap("Menu", "Keep the screen awake")
    assert "will not allow it" in phone.button("Keep the screen awake").text


@pytest.mark.parametrize(("answer", "notes"), [("Without", ""), ("With the notes", "A traitor")])
def test_a_characters_link_carries_the_notes_only_if_asked(answer, notes):
    phone = people.bif()
    people.write_notes(phone, "A traitor")
    phone.open("#/details")
    other = Phone()
    other.open(phone.share("Send as a link", answer))
    other.tap("Add to this phone")
    assert (other.character.name, other.character.notes) == ("Bif", notes)


def test_a_link_without_the_notes_does_not_erase_those_already_here():
    phone = people.scout()
    people.write_notes(phone, "A traitor")
    other = people.restore(Phone(), people.backup_of(phone))
    phone.tap("Automatic success", "Roll")
    phone.open("#/details")
    other.open(phone.share("Send as a link", "Without"))
    other.tap("Replace the one here", "Add to this phone")
    assert (other.character.points, other.character.notes) == (4, "A traitor")
