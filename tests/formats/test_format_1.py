"""What the first release wrote must always open whole.

1/ has one of everything. 1-played/ came from random taps on that release, and gives beside each
phone and link what that release made of it.
"""

import json
from contextlib import suppress

import pytest

from tests.formats import first
from tests.formats.frozen import restored, sample, stored
from tests.phone import Phone
from tests.storage.disks import Died, Disk, as_read
from unshakable.core.d10 import digits
from unshakable.core.kinds import ENCOUNTER
from unshakable.games.registry import GAMES
from unshakable.shell import events
from unshakable.storage import damage
from unshakable.storage.store import NotSaved
from unshakable.table import copies, links

LINKS = sample(1, "links") | dict(enumerate(sample("1-played", "links")))
PLAYED = sample("1-played", "phones")
NUI, SCOUT = "FH59ZTNJ", "9E32XV3G"

either_way = pytest.mark.parametrize("opening", [stored, restored])


def rows_of(session, character_id):
    return [
        [*each[:5], digits(each.faces), each.undone]
        for each in session.journal(character_id).entries()
    ]


@either_way
def test_sheets_journals_and_options_open_field_by_field(opening):
    session = opening(1).session
    assert damage.unreadable(session) == []
    for game, who in (("REIGN", NUI), ("Scarterra", SCOUT)):
        then = LINKS[f"{game} character"]["holds"]
        first.same_character(session.character(who).for_link(notes=True), then)
    for carried in sample(1, "backup")["characters"]:
        record, now = carried["record"], session.character(carried["record"]["id"])
        assert rows_of(session, now.id) == carried["journal"]
        first.same(first.plain(now), first.only(record, "setup", "recent", "taken"))
        assert now.showing == record["shown"]["id"]
    assert session.options("reign").split


@either_way
def test_the_fight_in_progress_is_as_it_was_and_goes_on(opening):
    phone = opening(1)
    phone.switch_to("Nui")
    fight = copies.running(phone.session, "reign").encounter
    first.same_round(fight, LINKS["REIGN round"]["holds"])
    phone.open("#/fight")
    assert "Nobody is hit" in phone.text
    phone.tap("Next round")
    assert "Round 2" in phone.text
    assert phone.character.wounds.at("head").shock == 3


@either_way
def test_a_roll_that_waited_for_its_witness_takes_the_old_answer(opening):
    phone = opening(1)
    first.same_roll(
        phone.session.character(NUI).rolls["XNBKXW"], LINKS["REIGN declaration"]["holds"]
    )
    phone.open(LINKS["REIGN witnessed roll"]["fragment"])
    phone.press(next(e for e in phone.page.front.all("button") if "primary" in e["class"]))
    assert phone.character.id == NUI
    assert "2×7" in phone.result


@either_way
def test_a_contest_that_was_settled_is_not_charged_again(opening):
    phone = opening(1)
    before = phone.session.character(NUI)
    phone.open(LINKS["REIGN exchange"]["fragment"])
    for each in phone.buttons("Take it in"):
        phone.press(each)
    phone.open("#/fight:C6P5TN")
    assert not phone.buttons("Mark damage")
    after = phone.session.character(NUI)
    assert (after.wounds, after.passions) == (before.wounds, before.passions)


@pytest.mark.parametrize("then", PLAYED, ids=range(len(PLAYED)))
def test_a_phone_that_was_played_at_random_opens_whole(then):
    phone = Phone(Disk(then["storage"]))
    session = phone.session
    assert damage.unreadable(session) == []
    encounters = [each.encounter for each in session.every(ENCOUNTER)]
    for who, character in then["characters"].items():
        first.same_character(session.character(who), character, encounters)
        pages = [page for key, page in sorted(then["storage"].items()) if f"journal:{who}:" in key]
        assert rows_of(session, who) == [row for page in pages for row in json.loads(page)]
    if fight := then["fight"]:
        copy = copies.current(session, fight["round"]["id"])
        first.same_round(copy.encounter, fight["round"], fight["wounds"])
        for each in fight["round"]["fighters"]:
            if each["setup"] and (fighter := copies.character_of(session, copy, each["id"])):
                first.same_setup(fighter.plans[""], each["setup"])
    for screen in ("log", "table", *(f"fight:{each.id}" for each in encounters)):
        phone.open(f"#/{screen}")


@pytest.mark.parametrize("name", LINKS)
def test_a_link_shows_what_it_showed(name):
    then = LINKS[name]
    opened = links.open_link(GAMES, then["fragment"])
    first.same_link(opened.thing, then["holds"], then.get("wounds"))
    # A call's reason may now follow a colon.
    said = opened.thing.telling().summary.verdict
    assert said.replace(":", "") == then["verdict"].replace(":", "")
    assert not opened.false_claim
    shown = Phone(fragment=f"#{then['fragment']}").text
    assert "cannot be" not in shown and "Corrected" not in shown


@pytest.mark.parametrize("failure", [Died, NotSaved])
def test_an_upgrade_that_fails_at_any_write_loses_nothing(failure):
    whole = stored(1).storage
    old, new = as_read(sample(1, "storage")), as_read(whole)
    for write in range(1, whole.writes + 1):
        disk = Disk(sample(1, "storage"))
        disk.failing, disk.failure, disk.for_good = write, failure, True
        with suppress(Died):
            Phone(disk)
        assert as_read(disk) in (old, new)
        disk.failing = None
        Phone(disk)
        assert as_read(disk) == new


def test_with_no_room_to_upgrade_everything_opens_and_is_saved_once_there_is():
    disk = Disk(sample(1, "storage"))
    disk.leave_free(20)
    phone = Phone(disk)
    assert phone.session.characters() == stored(1).session.characters()
    phone.tap("Next turn")
    assert "Not saved." in phone.text
    assert disk == sample(1, "storage")
    disk.quota = None
    events.look_around(phone.tab)
    phone.reload()
    assert "Turn 3" in phone.text
    assert copies.running(phone.session, "reign")


def test_a_damaged_record_is_left_as_it_is_while_the_rest_is_upgraded():
    disk = Disk(sample(1, "storage"))
    key = f"unshakable:character:{NUI}"
    disk[key] = damaged = disk[key].replace('"roll":', '"rol":')
    phone = Phone(disk)
    assert [each.title for each in damage.unreadable(phone.session)] == ["A character: Nui 🎲"]
    assert (disk[key], phone.character.name) == (damaged, "Scout")
