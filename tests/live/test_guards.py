"""What stays on the phone, and what a bad or flooding member cannot do."""

import json
from pathlib import Path

import pytest

from tests.formats.frozen import sample
from tests.live.air import Air, bar, feed, in_full, invitation, seated
from tests.phone import Phone
from tests.storage import people
from tests.table.evening import held
from tests.table.players import GAMES, add_extra, game_master, player, roll, row
from unshakable.formats.envelope import unseal
from unshakable.storage.steps import transact
from unshakable.table.live.hearing import MOST_A_DAY


@pytest.mark.parametrize("game", GAMES)
def test_notes_counters_earlier_deeds_other_characters_and_unmet_foes_stay_on_the_phone(game):
    air, gm, ned = Air(), game_master(game), player(game, "Ned")
    air.connect(gm, ned)
    ned.tap("More")
    ned.write("Keep this roll", "Poisoning")
    ned.tap("Save it", "Roll", "More", "Start afresh", "Done")
    ned.open(invitation(gm))
    ned.tap("Join as")
    ned.open("#/details")
    ned.write("Notes", "Owes the miller")
    ned.tap("Add a counter")
    ned.write("Its name", "Bribes")
    ned.tap("Add it", "Bribes: more")
    ned.make_reign("Tam") if game == "REIGN" else ned.make_scarterra("Tam", 3)
    ned.visit("Roll")
    ned.tap("Roll")
    gm.open("#/fight")
    for name in ("Guard", "Dragon"):
        add_extra(gm, name)
    gm.tap("Dragon", "Set up", "Leave the fight", "Invite the table")
    said = in_full(air.sent)
    assert "Guard" in said and "Ned" in said
    assert not [e for e in ("Poisoning", "miller", "Bribes", "Tam", "Dragon") if e in said]
    assert "'will': 3" not in said


GARBLED = ["", "null", "[]", "{", '{"version":3,"card":7}', "[" * 30_000, "x" * 50_000]
GARBLED += [json.dumps({"version": 3, "links": {"roll:A": "u" + "z" * 15_000, "call:B": "#"}})]


@pytest.mark.parametrize("text", GARBLED, ids=range(len(GARBLED)))
def test_a_garbled_bulletin_changes_nothing_that_shows(text):
    air, gm, ned = seated("REIGN", "Ned")
    before = gm.text
    air.hear(gm, [["STRANGER0000", 1, text]])
    assert gm.text == before
    ned.tap("Roll")
    assert len(feed(gm)) == 1


def test_a_newer_version_says_to_update():
    air, gm, ned = seated("REIGN", "Ned")
    air.hear(gm, [["STRANGER0000", 1, '{"version":5,"anything":1}']])
    ned.tap("Roll")
    assert "Update the app" in bar(gm)


def test_a_flood_from_one_member_adds_only_so_much_and_play_goes_on():
    air, gm = seated("REIGN")
    before = gm.storage.size("")
    for n in range(120):
        deeds = [[f"T{n}X{k}", "roll", "x" * 300, "1234", False] for k in range(30)]
        text = json.dumps({"version": 3, "card": [f"ID{n}", f"Bif {n}"], "deeds": deeds})
        air.hear(gm, [[f"VOICE{n:07}", 1, text]])
    assert gm.storage.size("") - before < MOST_A_DAY + 60_000
    assert "far more than an evening" in bar(gm)
    gm.visit("Roll")
    roll(gm, "9 9 9 9")
    assert "4×9" in gm.result


def test_news_is_not_sent_on():
    air, _, ned, _ = seated("REIGN", "Ned", "Bif")
    before = len(air.sent)
    ned.tap("Roll")
    ned.visit("Sheet", "Log", "Roll")
    ned.reload()
    air.flow()
    assert len(air.sent) == before + 1


def test_a_copy_built_with_no_relay_says_so():
    gm = game_master("REIGN")
    gm.device.has_relays = False
    gm.open("#/table")
    assert "no relays" in gm.refusal("Start a table")


@pytest.mark.parametrize("file", sorted(Path(__file__).parents[1].glob("formats/*/bulletins.json")))
def test_a_released_versions_bulletins_are_still_heard(file):
    air, _, bif = seated("REIGN", "Bif")
    said = json.loads(file.read_bytes())
    for link in (e for text in said.values() for e in json.loads(text)["links"].values()):
        if name := getattr(held(link), "campaign", ""):
            transact(bif.session, lambda s, name=name: s.put(s.campaign.but(known_as=name)))
    air.hear(bif, [[voice, 1, text] for voice, text in said.items()])
    assert any("Ned: Sacrificed" in line for line in feed(bif))
    bif.tap("Roll Sense", "Join the fight")
    assert bif.buttons("Guard") and "Not declared" not in row(bif, "Ned")


@pytest.mark.parametrize("version", [3, 4])
def test_a_backup_whose_table_names_the_other_game_offers_it_nothing_of_this_one(version):
    backup, air, phone = sample(version, "backup"), Air(), Phone()
    (table,) = (each for key, each in backup["table"].items() if key.startswith("live:"))
    table["game"] = "reign"
    if version == 3:
        table["keys"] = [key for key in backup["table"] if key.startswith(("call", "encounter"))]
    people.restore(phone, json.dumps(backup))
    for name in ("Nui", "Scout"):
        phone.switch_to(name)
        air.hear(phone)
    links = [e for *_, text in air.sent for e in json.loads(text)["links"].values()]
    assert bool(links) == (version == 3)
    assert all(unseal(each).kind >> 4 == 1 for each in links)
