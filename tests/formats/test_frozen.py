"""From format 2 on: no shape changes without a new version, and every version opens whole."""

import json

import pytest

from tests.formats import schema
from tests.formats.first import plain, same
from tests.formats.frozen import LATER, restored, sample, stored
from tests.phone import Phone
from tools import freeze, shapes
from unshakable.formats import upgrades
from unshakable.formats.envelope import unseal
from unshakable.games.registry import GAMES
from unshakable.storage import damage
from unshakable.table import copies, links

LINKS = {(n, name): link for n in LATER for name, link in sample(n, "links").items()}

# Format 3 keeps these in other shapes. test_format_2.py checks what they come to.
RESHAPED = {"accounts", "mine", "follows", "hosting", "told", "set_aside", "totals", "dismissed"}
RESHAPED |= {"plain_proposals", "counted", "prepaid", "brought", "routed", "bought", "kinds"}
# Format 4 has a plan for each action, remembers no picks or choice of fight, and names a seat's
# blows.
PLANNED = {"plan", "picked", "blows_taken", "is_kind_chosen"}


def kept_as_it_was(version, data):
    """A restored copy is given a name of its own among its `phones`."""
    if isinstance(data, dict):
        gone = {2: RESHAPED | PLANNED, 3: {"phones"} | PLANNED}.get(version, {"phones"})
        kept = {key: kept_as_it_was(version, each) for key, each in data.items() if key not in gone}
        if version == 3 and kept.get("gear"):
            # It held a copy of its roller's wounds.
            kept["gear"] = kept["gear"][:2]
        if version == 3 and "stage" in kept:
            # Whether a blow was marked early is now kept beside it.
            kept["blows"] = {name: each[:2] for name, each in kept["blows"].items()}
        return kept
    if not isinstance(data, list):
        return data
    if data and all(isinstance(each, dict) and "sources" in each for each in data):
        # A seat now keeps its rolls in this order.
        data = sorted(data, key=lambda roll: (roll["number"], roll["id"]))
    return [kept_as_it_was(version, each) for each in data]


@pytest.mark.parametrize("kind", schema.VERSIONS)
def test_no_shape_has_changed_without_a_new_version(kind):
    now, then = schema.snapshot()[kind], sample(LATER[-1], "schema")[kind]
    assert now["version"] == then["version"], "freeze the new version: python -m tools.freeze"
    assert now["shapes"] == then["shapes"], f"raise the version of {kind}: see docs/data.md"


def test_links_are_packed_against_the_fields_that_the_models_have():
    """Their defaults may differ: those of the format stay, whatever the models' become."""
    assert [[*each] for each in upgrades.layout().shapes] == [[*each] for each in shapes.shapes()]


@pytest.mark.parametrize("opening", [stored, restored])
@pytest.mark.parametrize("version", LATER)
def test_characters_journals_and_fights_open_whole(version, opening):
    phone, then = opening(version), sample(version, "backup")
    session = phone.session
    assert damage.unreadable(session) == []
    records = {f"character:{each['record']['id']}": each["record"] for each in then["characters"]}
    for key, record in (records | then["table"]).items():
        fields = {name: each for name, each in record.items() if name not in ("version", "made")}
        if key.startswith("live:"):
            # A restored table has a voice of its own.
            key = f"live:{record.get('home') or record['game']}"
            fields = {name: record[name] for name in ("game", "secret", "who")}
        same(plain(session.at(key)), kept_as_it_was(version, fields), key)
    for each in then["characters"]:
        entries = session.journal(each["record"]["id"]).entries()
        assert [list(entry[:5]) for entry in entries] == [row[:5] for row in each["journal"]]
    for game in GAMES.titles:
        phone.open(f"#/fight:{copies.running(session, game).id}")
        assert "Guard" in phone.text


@pytest.mark.parametrize("name", LINKS, ids=str)
def test_each_link_opens_whole(name):
    then = LINKS[name]
    opened = links.open_link(GAMES, then["fragment"])
    same(plain(opened.thing), kept_as_it_was(name[0], then["holds"]))
    assert not opened.false_claim
    assert "cannot be" not in Phone(fragment=f"#{then['fragment']}").text


def test_the_samples_have_every_kind_of_link_in_each_game():
    kinds = {
        GAMES.codes[game] << 4 | code
        for game in GAMES.titles
        for code, kind in upgrades.LINK_KINDS.items()
    }
    assert {unseal(each["fragment"]).kind for each in sample(LATER[-1], "links").values()} == kinds


def test_the_next_version_can_be_frozen_and_no_version_twice(tmp_path):
    freeze.freeze(tmp_path / "next")
    written = json.loads((tmp_path / "next/links.json").read_bytes())
    assert written.keys() >= sample(LATER[-1], "links").keys()
    with pytest.raises(SystemExit, match="is frozen"):
        freeze.freeze(tmp_path / "next")
