"""A link changes nothing that the phone which takes it owns, and carries only what it should."""

import json

import pytest

from tests.games import arena
from tests.phone import ADDRESS
from tests.storage.people import backup_of, restore
from tests.table.players import GAMES, add_extra, game_master, marks, player, story, take, with_dice
from tests.table.test_blows import seated
from unshakable.core.ledger import Blow
from unshakable.games.registry import GAMES as REGISTRY
from unshakable.storage.draft import Outgoing
from unshakable.storage.steps import step
from unshakable.table import copies, inbox, links

either_game = pytest.mark.parametrize("game", GAMES)


def held(message):
    return links.open_link(REGISTRY, message.rpartition("#")[2]).thing


def altered(message, change):
    game = links.open_link(REGISTRY, message.rpartition("#")[2]).game
    return links.message(REGISTRY, Outgoing(game, change(held(message))), ADDRESS)


def guard(encounter):
    return next(seat for seat in encounter.seats if seat.name == "Guard")


def paste_reply(gm, message):
    gm.tap("Paste replies")
    gm.write("Links", message)
    gm.tap("Open")


CHANGES = {
    "the end": lambda e: e.but(ended=True, revision=e.revision + 9),
    "the end, at the same revision": lambda e: e.but(ended=True),
    "another host": lambda e: e.but(round=5, owner="Z", handovers=3),
    "a side": lambda e: e.with_seats(guard(e).but(side=0, revision=99)),
    "an opponent's owner": lambda e: e.with_seats(guard(e).but(left=True, owner="Z", handovers=9)),
}


@either_game
@pytest.mark.parametrize("change", CHANGES)
def test_an_altered_link_changes_nothing_of_the_gms_and_is_said_to(game, change):
    gm, ned = seated(game, "Ned")
    before = arena.rows(gm), gm.page.root.having("class", "headline")[0].text
    paste_reply(gm, forged := altered(ned.share(), CHANGES[change]))
    assert "tried to change" in gm.said
    assert (arena.rows(gm), gm.page.root.having("class", "headline")[0].text) == before
    # A phone that believed it is put right by the GM's next link.
    take(ned, forged)
    take(ned, gm.share())
    assert copies.everything(ned.session)[0].outgoing == held(gm.share())


@either_game
def test_a_link_cannot_fill_the_fight_or_bring_in_opponents(game):
    gm, ned = seated(game, "Ned")

    def crowd(run_by):
        seats = (guard(held(sent)).but(id=f"X{n}", owner="Z", run_by=run_by) for n in range(46))
        return altered(sent, lambda each: each.with_seats(*seats))

    sent = ned.share()
    paste_reply(gm, crowd("opponent"))
    assert "tried to change" in gm.said
    paste_reply(gm, crowd("player"))
    assert "more than the 12" in gm.said
    assert len(arena.rows(gm)) == 2


def test_a_link_cannot_record_a_blow_in_a_reign_fight():
    gm, ned = seated("REIGN", "Ned")

    def wounding(e):
        blows = {"B": Blow(1, guard(e).id, "head", 0, 4)}
        return e.with_ledger(guard(e).id, e.ledger(guard(e).id).adding(blows, 0))

    paste_reply(gm, altered(ned.share(), wounding))
    assert "tried to change the blows" in gm.said
    assert arena.sheet(gm, "Guard").condition == "Unhurt"


@either_game
def test_a_link_cannot_change_a_players_own_seat(game):
    gm, ned = seated(game, "Ned")
    with_dice(ned, 7, "Roll" if game == "REIGN" else "Attack")
    take(gm, ned.share())
    told, seat = story(ned), held(gm.share()).seat(ned.character.id)
    lie = seat.voiding([seat.rolls[0].id]).but(side=1, revision=99)
    take(ned, altered(gm.share(), lambda each: each.with_seats(lie)))
    assert "tried to change Ned" in ned.said and story(ned) == told


def test_paste_replies_always_says_what_it_did():
    gm, ned = seated("REIGN", "Ned")
    ned.tap("Roll")
    paste_reply(gm, sent := ned.share())
    assert gm.said == "1 link taken in."
    paste_reply(gm, sent)
    assert gm.said == "Nothing in it is new here."


@pytest.mark.parametrize("revision", [2**140 - 1, 2**49, 2**37])
def test_a_revision_past_any_play_is_refused(revision):
    gm, ned = seated("REIGN", "Ned")
    before = dict(gm.storage)
    gm.open(altered(ned.share(), lambda e: e.with_seats(guard(e).but(revision=revision))))
    assert "altered" in gm.text and gm.storage == before


def character_link(phone, **changes):
    phone.open("#/details")
    return altered(phone.share("Send as a link"), lambda each: each.but(**changes))


@pytest.mark.parametrize("number", [2**140 - 1, 2**50])
@pytest.mark.parametrize("by", ["link", "backup"])
def test_a_roll_number_past_any_play_does_not_stop_later_links(number, by):
    ned = player("REIGN", "Ned")
    if by == "link":
        ned.open(character_link(ned, last_number=number))
        ned.tap(*["Add to this phone"] * bool(ned.buttons("Add to this phone")))
    else:
        backup = json.loads(backup_of(ned))
        backup["characters"][0]["record"]["last_number"] = number
        restore(ned, json.dumps(backup))
    ned.open("#/roll")
    ned.tap("Roll")
    assert held(ned.share()).rolls[0].number < 10**10


@either_game
def test_a_character_link_cannot_take_an_extras_seat(game):
    gm = game_master(game, "Guard", "Wolf")
    gm.open(character_link(player(game, "Ned"), id=arena.sheet(gm, "Guard").id))
    gm.tap("Add to this phone")
    assert gm.character.name == "Ned"
    assert sorted(arena.rows(arena.to_the_fight(gm))) == ["Guard", "Wolf"]


def test_a_character_link_with_the_id_of_one_in_the_other_game_is_another_character():
    phone = player("REIGN", "Bif")
    phone.open(character_link(player("Scarterra", "Ned"), id=phone.character.id))
    phone.tap("Add to this phone")
    assert [(e.name, e.game) for e in phone.session.everyone()] == [
        ("Bif", "reign"),
        ("Ned", "scarterra"),
    ]


def test_a_date_in_the_future_does_not_propose_replacing():
    ned = player("REIGN", "Ned")
    ned.open(character_link(ned, name="Fred", changed=ned.clock + 86_400))
    assert ned.button("Keep only the one here").pressed and "Arriving, the newer" not in ned.text


@either_game
def test_a_link_has_neither_unmet_opponents_nor_any_opponents_points(game):
    gm = game_master(game, "Guard", "Traitor")
    gm.tap("Traitor", "Set up", "Leave the fight")
    sent = held(gm.share())
    assert [(seat.name, seat.will) for seat in sent.seats] == [("Guard", None)]
    assert sent.order == (guard(sent).id,)
    assert ("3 to spend" in gm.button("Guard")["aria-description"]) == (game == "Scarterra")


@either_game
def test_no_two_fighters_have_one_name(game):
    gm = game_master(game, "Guard", "Guard")
    gm.tap("End the fight", "Keep Guard 2")
    arena.to_the_fight(gm)
    for _ in range(2):
        add_extra(gm, "Guard")
    arena.add(gm, "Guard 2")
    assert sorted(arena.rows(gm)) == ["Guard", "Guard 2", "Guard 3"]
    gm.tap("End the fight", "Keep Guard")
    arena.to_the_fight(gm)
    add_extra(gm, "Guard")
    arena.add(gm, "Guard")
    assert sorted(arena.rows(gm)) == ["Guard", "Guard (2)"]


def test_the_sixtieth_fighter_of_a_long_fight_comes_in():
    gm = game_master("Scarterra", "Orc")
    for _ in range(59):
        gm.tap(*["Wolf", "Set up", "Leave the fight"] * bool(gm.buttons("Wolf")))
        add_extra(gm, "Wolf")
    assert list(arena.rows(gm)) == ["Orc", "Wolf 59"] and not marks(gm)


@either_game
def test_receiving_leaves_the_screen_the_dialog_and_an_armed_spend_alone(game):
    gm, ned = seated(game, "Ned")
    add_extra(gm, "Wolf")
    ned.open("#/roll")
    ned.tap(*["Automatic success"] if game == "Scarterra" else ["More", "Penalty: more", "Done"])
    ned.tap(*["Ignore penalties", "More"] if game == "REIGN" else ["More"])
    before = ned.tab.route, ned.tab.armed, ned.session.history.steps
    ned.do(receive(ned.character.game, gm.share()))
    assert (ned.tab.route, ned.tab.armed, ned.session.history.steps) == before
    assert ned.tab.armed
    ned.open("#/fight")
    assert ned.buttons("Wolf")


@step
def receive(session, game, message):
    inbox.receive(session, game, held(message))
