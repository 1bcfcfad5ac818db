import json

import pytest

from tests.app.players import Small, journal, reign, size, tab, throw, will
from unshakable.app import backup, characters
from unshakable.app.journal import MOST_ENTRIES, Entry
from unshakable.app.reign import spending
from unshakable.app.store import InMemory
from unshakable.core.errors import Malformed
from unshakable.core.frozen import LINE_LIMIT
from unshakable.core.refusal import Refused


def test_full_storage_is_reported_and_play_and_export_go_on():
    storage = Small()
    session = reign(full=(), storage=storage)
    storage.room, before = 0, dict(storage)
    spending.fill(session, "craving")
    assert (session.store.trouble, dict(storage)) == ("Storage is full", before)
    assert backup.read(backup.write(session).encode()).arrivals[0].record == session.record


def test_what_was_held_back_is_saved_once_there_is_room():
    storage = Small()
    session = reign(full=(), storage=storage)
    storage.room = 0
    spending.fill(session, "craving")
    storage.room = 10**9
    session.store.flush()
    assert session.store.trouble == ""
    assert will(tab(storage)) == ("craving",)


def test_what_was_held_back_never_overwrites_another_tab():
    storage = Small()
    session = reign(full=(), storage=storage)
    storage.room = 0
    spending.fill(session, "craving")
    storage.room = 10**9
    spending.fill(tab(storage), "mission")
    session.store.refresh()
    session.store.flush()
    assert "Another tab" in session.store.trouble
    assert will(tab(storage)) == ("mission",)


@pytest.mark.parametrize("raw", ['{"version":1,"game"', '{"version":2}', "[]", "", "[" * 100_000])
@pytest.mark.parametrize("key", ["character:OLD", "character:reign", "phone", "undo", "table"])
def test_an_unreadable_record_is_kept_and_play_goes_on(key, raw):
    storage = InMemory({f"unshakable:{key}": raw, "another site": "its data"})
    throw(tab(storage), 3, 3)
    session = reign(storage=storage)
    throw(session, 4, 4)
    assert storage[f"unshakable:{key}"] == raw
    assert storage["another site"] == "its data"
    assert [each.key for each in backup.unreadable(session)] == [key]
    assert tab(storage).record == session.record


def test_a_record_from_a_newer_version_says_so():
    session = tab(InMemory({"unshakable:character:NEW": json.dumps({"version": 2})}))
    assert "newer version" in session.saves.unreadable()[0].reason


def test_a_damaged_page_of_a_journal_is_written_past():
    storage = InMemory()
    page = f"unshakable:journal:{reign(storage=storage).record.id}:000000"
    storage[page] = "[[1,"
    session = tab(storage)
    throw(session, 4, 4)
    assert storage[page] == "[[1,"
    assert [each.faces for each in journal(session)] == [(4, 4)]


def test_twenty_journals_of_500_of_the_longest_gains_fit_in_two_million_characters():
    storage = InMemory()
    for _ in range(20):
        session = reign("N" * 60, storage=storage)
        characters.write_notes(session, "n" * 4000)
        gain = Entry(
            2**31, "gain", "Accomplished the Mission: " + "r" * LINE_LIMIT, "AAAAAA", 0, (), False
        )
        session.journal(session.record.id).add([gain] * 499)
        session.store.flush()
    assert len(journal(session)) == 500
    assert size(storage) < 2_000_000


def test_a_roll_rewrites_only_the_last_page_of_the_journal():
    storage = InMemory()
    session = reign(storage=storage)
    session.journal(session.record.id).add(journal(session) * 500)
    session.store.flush()
    before = dict(storage)
    throw(session, 4, 4)
    assert len([key for key in storage if "journal" in key and storage[key] != before[key]]) == 1


def test_a_journal_at_its_limit_drops_only_its_oldest_page():
    session = reign()
    session.journal(session.record.id).add(journal(session) * (MOST_ENTRIES - 1))
    throw(session, 4, 4)
    assert MOST_ENTRIES - 50 <= len(session.journal(session.record.id)) <= MOST_ENTRIES
    assert journal(session)[-1].faces == (4, 4)


def test_limits_are_refused_by_name(monkeypatch):
    session = reign()
    with pytest.raises(Malformed, match="4,000"):
        characters.write_notes(session, "n" * 4001)
    monkeypatch.setattr(characters, "MOST_CHARACTERS", 1)
    with pytest.raises(Refused, match="holds 1 characters"):
        characters.create(session, "reign", "Ned")
