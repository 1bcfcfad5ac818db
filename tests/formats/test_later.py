"""Whatever a later release writes is met with "update the app", and left as it is."""

import json

import pytest

from tests.phone import Phone
from tests.storage import people
from tests.storage.disks import Disk
from unshakable.core.telling import Summary
from unshakable.formats import envelope
from unshakable.formats.versions import BACKUPS, LINKS, RECORDS


def later(record):
    return record | {"version": RECORDS + 1, "novelty": True}


def test_later_records_are_untouched_by_play_and_cannot_be_removed():
    old = people.in_a_fight(people.bif())
    newer = {
        key: json.dumps({"rows": json.loads(raw)} if ":journal:" in key else later(json.loads(raw)))
        for key, raw in old.storage.items()
    }
    newer["unshakable:company:A1"] = json.dumps(later({}))
    phone = Phone(Disk(newer))
    assert "cannot be opened until you update the app" in phone.text
    phone.tap("Roll", "Undo", "See")
    assert "damaged" not in phone.text.partition("restored.")[2]
    assert not phone.buttons("Remove")
    phone.tap("Close")
    people.restore(people.in_a_fight(phone.make_reign("Ned")), people.backup_of(old))
    assert {key: phone.storage[key] for key in newer} == newer


def test_a_later_backup_is_refused_whole():
    phone = Phone()
    phone.choose_file(
        json.dumps(json.loads(people.backup_of(people.bif())) | {"version": BACKUPS + 1})
    )
    assert "Update the app" in phone.said
    assert not phone.storage


def test_later_records_in_a_backup_of_this_version_are_named():
    backup = json.loads(people.backup_of(people.bif()))
    backup["characters"][0]["record"] = later(backup["characters"][0]["record"])
    phone = Phone()
    phone.choose_file(json.dumps(backup))
    assert phone.said.startswith("Bif cannot be opened") and "update the app" in phone.said


@pytest.mark.parametrize(("version", "kind"), [(LINKS + 1, 0x11), (LINKS, 0x1F), (LINKS, 0xF1)])
def test_a_link_of_a_later_version_kind_or_game_asks_for_an_update(version, kind, monkeypatch):
    monkeypatch.setitem(envelope.VOCABULARIES, LINKS + 1, b"other words")
    link = envelope.seal(envelope.Envelope(kind, Summary("Bif", "", "", ""), b"\xe5?", version))
    assert "Update the app" in Phone(fragment=f"#{link}").text
