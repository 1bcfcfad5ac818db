"""A tap is saved whole or not at all."""

import json
from pathlib import Path

import pytest

from tests.monkey import Group, kind_of
from tests.phone import Phone
from tests.storage import people
from tests.storage.disks import Died, Disk, as_read, key_of
from tests.storage.failing import prove_all_or_nothing
from unshakable.games.registry import GAMES
from unshakable.shell import events
from unshakable.table import characters


@pytest.mark.parametrize("fighting", [False, True])
@pytest.mark.parametrize("game", GAMES.titles)
def test_each_kind_of_tap_in_play_survives_the_failure_of_each_of_its_writes(game, fighting):
    proved = set()

    class Failing(Group):
        def press(self, element):
            do = element["data-do"] or element["data-submit"] or element["value"]
            if kind_of(do) not in proved and prove_all_or_nothing(self.phone, do):
                proved.add(kind_of(do))
            super().press(element)

    group = Failing(game, fighting)
    for move in range(300):
        group.move(move)
    assert len(proved) >= 10


def marking_damage():
    phone = people.in_a_fight(people.bif())
    phone.will_throw("7 7 7 7 7 7 7 7 7")
    phone.tap("Throw for everyone")
    return phone, "Mark damage"


def restoring():
    backup = people.backup_of(people.in_a_fight(people.with_journal(people.bif(), 120)))
    phone = people.scout()
    phone.choose_file(backup)
    return phone, "Bring them in"


def erasing():
    phone = people.with_journal(people.bif(), 120)
    people.delete(phone)
    phone.tap("Menu", "Storage", "Erase Bif")
    return phone, "Erase for good"


def trimming():
    phone = people.with_journal(people.bif(), 400)
    phone.tap("Menu", "Storage", "Trim the journal of Bif")
    return phone, "Keep only the latest 200"


def removing_a_damaged_record():
    phone = people.with_journal(people.bif(), 120)
    phone.storage[key_of(phone.character)] = "{"
    phone.reload()
    phone.tap("See", "Remove")
    return phone, "Remove for good"


def unlocking():
    phone = people.bif().make_scarterra("Scout", 5)
    phone.do(characters.mark_moved())
    return phone, "Play here"


def undoing():
    phone, mark = marking_damage()
    phone.tap(mark)
    return phone, "Undo"


@pytest.mark.parametrize(
    "about_to",
    [marking_damage, restoring, erasing, trimming, removing_a_damaged_record, unlocking, undoing],
)
def test_so_does_each_tap_that_moves_much_at_once(about_to):
    phone, name = about_to()
    assert prove_all_or_nothing(phone, phone.button(name)["data-do"]) > 2


def test_only_the_store_writes_and_only_a_commit_asks_it_to():
    sources = {
        path: path.read_text("utf-8") for path in Path(characters.__file__).parents[1].rglob("*.py")
    }

    def users(*calls):
        return {path.name for path, text in sources.items() if any(c in text for c in calls)}

    assert users("_storage.put(") == {"store.py"}
    assert users("store.save(", "store.remove(") == {"commit.py", "events.py"}
    assert users("session.commit(") == {"steps.py"}


def test_damage_that_does_not_fit_is_neither_marked_nor_taken_after_a_reload():
    phone, mark = marking_damage()
    phone.storage.leave_free(20)
    phone.tap(mark)
    assert "Not saved. This browser's storage is full" in phone.text
    assert phone.said == "That is not saved: it lasts only while this page is open."
    assert phone.character.condition != "Unhurt"
    phone.storage.quota = None
    phone.reload()
    assert phone.character.condition == "Unhurt"
    phone.tap(mark)
    assert phone.character.condition != "Unhurt"
    phone.tap("Undo")
    assert phone.character.condition == "Unhurt"


def test_a_point_and_its_line_in_the_log_are_lost_together():
    phone = people.scout()
    phone.storage.leave_free(20)
    phone.tap("Automatic success", "Roll")
    assert phone.character.points == 4
    phone.reload()
    assert (phone.character.points, len(people.journal_of(phone))) == (5, 1)


@pytest.mark.parametrize("second", [1, 2, 3, 4])
def test_a_tab_that_dies_while_clearing_up_after_another_leaves_nothing_half_done(second):
    phone = people.scout()
    disk, before = phone.storage, as_read(phone.storage)
    for write in (4, second):
        disk.writes, disk.failing, disk.failure = 0, write, Died
        with pytest.raises(Died):
            phone.tap("Roll")
        phone.reload()
        assert as_read(disk) == before
    disk.failing = None
    phone.tap("Roll")
    assert [each.number for each in people.journal_of(phone)] == [0, 1]
    assert "unshakable:pending" not in disk


def test_unsaved_play_never_overwrites_what_another_tab_saved_since():
    first = people.scout()
    first.storage.leave_free(0)
    first.tap("Automatic success", "Roll")
    first.storage.quota = None
    second = Phone(first.storage)
    second.tap("Roll")
    saved = as_read(first.storage)
    events.look_around(first.tab)
    first.tap("Next turn")
    assert as_read(first.storage) == saved
    assert "Another tab has saved since" in first.text


def test_with_storage_blocked_play_goes_on_and_a_backup_holds_it():
    disk = Disk()
    disk.failing, disk.for_good = 1, True
    phone = Phone(disk).make_scarterra("Scout", 5)
    phone.tap("Roll", "Back up")
    assert phone.said.startswith("Backed up")
    (carried,) = json.loads(phone.device.files[-1])["characters"]
    assert (carried["record"]["name"], len(carried["journal"]), disk) == ("Scout", 2, {})
