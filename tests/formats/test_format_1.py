"""What format 1 wrote must always open. The files in 1/ are never edited."""

import json
from pathlib import Path

import pytest

from tests.ui.stand_in import Phone
from unshakable.app import backup, carrying, links
from unshakable.app.envelope import unseal
from unshakable.app.games import TITLES, part
from unshakable.app.reign import table
from unshakable.app.store import InMemory
from unshakable.app.undo import undo

FOLDER = Path(__file__).with_name("1")
LINKS = json.loads((FOLDER / "links.json").read_bytes())


def holds_all(now, then):
    """A later release may add fields, but not lose or change one."""
    if isinstance(then, dict):
        return all(key in now and holds_all(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds_all, now, then))
    return now == then


def stored():
    return Phone(InMemory(json.loads((FOLDER / "storage.json").read_bytes())))


def restored():
    phone = Phone()
    carrying.bring_in(phone.session, backup.read((FOLDER / "backup.json").read_bytes()), {})
    return phone


@pytest.mark.parametrize("opening", [stored, restored])
def test_characters_journals_options_and_the_fight_open_whole(opening):
    session = opening().session
    assert backup.unreadable(session) == []
    then = json.loads((FOLDER / "backup.json").read_bytes())
    assert holds_all(json.loads(backup.write(session)) | {"made": then["made"]}, then)
    nui, scout = session.playing()
    assert (nui.name, nui.traits.pool("Body", "Parry")) == ("Nui 🎲", (6, "master"))
    assert (nui.shown.waiting_for, nui.wounds.at("head").shock) == ("Ada", 3)
    assert (scout.state.points, scout.state.suppressed) == (4, ("Fear of the dark",))
    assert [each.name for each in table.current(session).fighters] == ["Nui 🎲", "Bif"]


def test_a_stored_change_can_still_be_undone():
    session = stored().session
    undo(session)
    assert session.record.state.points == 5


@pytest.mark.parametrize("name", LINKS)
def test_each_kind_of_link_opens_whole(name):
    frozen = LINKS[name]
    opened = links.open_link(frozen["fragment"])
    assert holds_all(opened.thing.model_dump(mode="json"), frozen["holds"])
    assert opened.summary == opened.claimed
    assert opened.summary.verdict == frozen["verdict"]
    shown = Phone(fragment=f"#{frozen['fragment']}").page().text
    assert "cannot be" not in shown
    assert (opened.summary.who or opened.summary.what) in shown


def test_every_kind_of_link_is_among_them():
    kinds = {code for game in TITLES for code in part("app", game, "links").KINDS}
    assert {unseal(each["fragment"]).kind for each in LINKS.values()} == kinds
