import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.app.players import Small, journal, reign, scarterra, size, tab, throw, will
from unshakable.app import backup, carrying, characters
from unshakable.app.backup import Arrival, Backup
from unshakable.app.reign import spending
from unshakable.app.store import InMemory
from unshakable.core.errors import Malformed
from unshakable.core.refusal import Refused


def restored(content, session=None, choices=None):
    session = session or tab()
    carrying.bring_in(session, backup.read(content), choices or {})
    return session


@given(
    st.text(st.characters(codec="utf-8"), max_size=200),
    st.lists(st.integers(1, 10), min_size=2, max_size=10),
)
def test_everything_comes_back(notes, faces):
    storage = InMemory()
    scarterra("ミラ 🎲 <b>", storage=storage)
    session = reign("نوي", storage=storage)
    characters.write_notes(session, notes)
    throw(session, *faces)
    session.keep(session.phone.but(options={"split": True}))
    copy = restored(backup.write(session).encode())
    assert copy.saves.characters() == session.saves.characters()
    assert copy.journal(session.record.id).entries() == journal(session)
    assert copy.phone.options.split


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent="\t").replace("\n", "\r\n").encode(),
        lambda text: (json.dumps(json.loads(text), indent=4, sort_keys=True) + "\n\n").encode(),
    ],
)
def test_a_backup_saved_another_way_restores_the_same(resave):
    session = reign("Nuï 🎲")
    assert restored(resave(backup.write(session))).record == session.record


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.7", "a PDF"),
        (b"PK\x03\x04\x14", "zip"),
        (b"name,will\nNui,1", "not JSON"),
        (b'{"format":"unshakable-backup","vers', "cut short or damaged, at line 1"),
        (b'{"todo":[]}', "not an Unshakable backup"),
        (b'{"format":"unshakable-backup","version":2}', "newer version"),
        (b'{"format":"unshakable-backup","version":1,"made":0}', "characters: Field required"),
        (b"[" * 200_000, "not JSON"),
        (b" " * (backup.FILE_LIMIT + 1), "too big"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_any_other_file_names_the_cause(content, cause):
    with pytest.raises(Malformed, match=cause):
        backup.read(content)


@given(st.binary())
def test_any_bytes_are_refused_clearly(content):
    with pytest.raises(Malformed, match="That file"):
        backup.read(content)


def test_one_damaged_character_does_not_keep_the_others_out():
    storage = InMemory()
    reign("Bif", storage=storage)
    data = json.loads(backup.write(reign("Ned", storage=storage)))
    data["characters"][0]["record"]["passions"] = "many"
    read = backup.read(json.dumps(data).encode())
    assert [each.record.name for each in read.arrivals] == ["Ned"]
    assert "Character 1 cannot be opened" in read.left_out[0]


def test_restoring_twice_adds_nothing():
    content = backup.write(reign()).encode()
    session = restored(content, restored(content))
    assert (len(session.saves.characters()), len(journal(session))) == (1, 1)


@pytest.mark.parametrize(
    ("choice", "left"),
    [
        (None, {("Nui", "playing", 1), ("Nui (copy)", "playing", 0)}),
        ("mine", {("Nui", "playing", 1)}),
        ("theirs", {("Nui", "playing", 0), ("Nui (replaced)", "deleted", 1)}),
    ],
)
def test_a_character_that_differs_is_never_lost(choice, left):
    session = reign(full=())
    old = backup.write(session).encode()
    spending.fill(session, "craving")
    restored(old, session, choice and {session.record.id: choice})
    here = session.saves.characters()
    assert {(each.name, each.status, each.passions[1].full) for each in here} == left


def test_an_import_never_takes_the_place_of_an_unreadable_record():
    record = reign().record
    storage = InMemory({f"unshakable:{record.key}": "{cut"})
    session = tab(storage)
    carrying.bring_in(session, Backup((Arrival(record, None),)), {})
    assert storage[f"unshakable:{record.key}"] == "{cut"
    assert will(session) == ("craving",)


def test_a_downloaded_record_can_be_restored_by_itself():
    session = reign()
    assert restored(session.store.get(session.record.key).encode()).record == session.record


def test_nobody_is_replaced_unless_their_copy_is_safely_stored():
    storage = Small()
    session = reign(full=(), storage=storage)
    old = backup.write(session).encode()
    spending.fill(session, "craving")
    storage.room = size(storage) - 200
    with pytest.raises(Refused, match="cannot be replaced safely"):
        restored(old, session, {session.record.id: "theirs"})
    assert tab(storage).saves.characters() == [session.record]
    assert (will(tab(storage)), len(journal(tab(storage)))) == (("craving",), 2)


def test_a_damaged_characters_journal_is_backed_up_and_rejoins_the_mended_record():
    storage = InMemory()
    key = f"unshakable:{reign(storage=storage).record.key}"
    mended, storage[key] = storage[key], "{cut"
    assert "Character made" in backup.write(tab(storage))
    assert [each.text for each in journal(restored(mended.encode(), tab(storage)))] == [
        "Character made"
    ]


def test_one_damaged_journal_entry_costs_only_itself():
    data = json.loads(backup.write(reign()))
    data["characters"][0]["journal"].append(["yesterday"])
    read = backup.read(json.dumps(data).encode())
    assert (len(read.arrivals[0].journal), read.left_out) == (
        1,
        ("Nui's journal is damaged in 1 place.",),
    )


def test_a_damaged_fight_keeps_no_character_out():
    data = json.loads(backup.write(reign())) | {"table": {"version": 1, "round": "lost"}}
    read = backup.read(json.dumps(data).encode())
    assert (read.arrivals[0].record.name, read.table) == ("Nui", None)
    assert read.left_out[0].startswith("The fight cannot be opened")
