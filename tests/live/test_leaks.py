"""What belongs to one group reaches no other, and a whisper reaches only its two ends."""

import json

import pytest

from tests.formats.frozen import sample
from tests.live.air import (
    answer_the_call,
    award,
    bar,
    beside,
    call,
    change_will,
    feed,
    in_full,
    invitation,
    link_to_the_call,
    party,
    seated,
    sit,
)
from tests.phone import Phone
from tests.table.players import (
    GAMES,
    add_blow,
    add_extra,
    declare,
    end_the_fight,
    game_master,
    join,
    make,
    player,
    take,
    with_dice,
)

either_game = pytest.mark.parametrize("game", GAMES)


def feed_of(phone):
    return phone.session.journal(phone.session.campaign.id).entries()


def log(phone):
    phone.open("#/log")
    return phone.text


@either_game
@pytest.mark.parametrize("name", ["Tam", "Ned"])
def test_another_groups_fight_is_played_by_link_and_stays_off_this_table(game, name):
    air, gm, ned, bif = seated(game, "Ned", "Bif")
    other = game_master(game, "Basilisk")
    if name == "Tam":
        make(ned, game, "Tam")
    ned.open(other.share())
    ned.tap(f"Join as {name}")
    ned.tap(*["Automatic success"] * (game == "Scarterra"))
    with_dice(ned, 7, "Roll" if game == "REIGN" else "Attack")
    assert ned.buttons("Share")
    take(other, ned.share())
    add_blow(other, name)
    take(ned, other.share())
    for said in (air.sent, gm.storage, bif.storage):
        assert not [each for each in ("Basilisk", "Tam") if each in in_full(said)]
    assert not feed(bif) and not bif.buttons("Join the fight")
    assert ("Unhurt" in party(gm)[1]) == (name == "Tam")


@either_game
def test_another_groups_call_award_and_witness_stay_off_this_table(game):
    air, gm, ned = seated(game, "Ned")
    other, stranger = game_master(game), player(game, "Ulf")
    call(other, "for the basilisk")
    ned.open(other.device.sent[-1])
    ned.tap("Roll")
    assert "accent" in ned.button("Share")["class"]
    take(other, ned.share())
    if game == "Scarterra":
        change_will(ned)
    before = len(feed(gm))
    award(other, "Ned", "slaying the basilisk")
    ned.open(other.device.sent[-1])
    ned.tap("Apply it")
    ned.open(declare(stranger))
    ned.tap("Throw the dice", "Share")
    assert not [each for each in ("basilisk", "Ulf") if each in in_full(air.sent)]
    assert len(feed(gm)) == before and ned.character.tally in party(gm)[0]


@either_game
def test_a_stranger_whose_roll_the_gm_keeps_or_answers_is_no_member(game):
    air, gm, _ = seated(game, "Ned")
    ulf = player(game, "Ulf")
    gm.open(ulf.share("Roll", "Share"))
    gm.tap("Keep in the Log", "Answer", "Roll", "Share")
    assert "Ulf" not in in_full(air.sent) and len(party(gm)) == 1


@pytest.mark.parametrize("version", [2, 3])
def test_a_link_of_an_older_format_reaches_no_table(version):
    air, _, zed = seated("REIGN", "Zed")
    before, links = len(air.sent), sample(version, "links")
    zed.open(next(e for name, e in links.items() if name == "REIGN fight")["fragment"])
    zed.tap("Join as Zed", "Roll", "Share")
    assert not [e for *_, text in air.sent[before:] for e in json.loads(text)["links"]]


@either_game
def test_a_character_who_moves_takes_her_journal_and_the_new_table_hears_only_what_follows(game):
    air, first, ned = seated(game, "Ned")
    with_dice(ned, 9, "Roll")
    first.open("#/fight")
    add_extra(first, "Basilisk")
    first.tap("Invite the table")
    ned.tap("Join the fight")
    air.connect(second := game_master(game))
    ned.open(invitation(second))
    assert "leaves another table" in ned.button("Join as Ned").text
    ned.tap("Join as Ned")
    assert not feed(second) and "Basilisk" not in in_full(second.storage)
    assert "left the table" in party(first)[0]
    ned.open("#/fight")
    assert "No fight yet" in ned.text and "9 9 9 9" in log(ned)
    ned.open("#/roll")
    ned.tap("Roll")
    assert len(feed(second)) == 1 == len(feed(first))


@either_game
@pytest.mark.parametrize("is_asleep", [False, True])
def test_a_new_invitation_is_whispered_to_those_who_stay_and_the_other_is_told(game, is_asleep):
    air, gm, ned, bif = seated(game, "Ned", "Bif")
    old = invitation(gm)
    if is_asleep:
        air.disconnect(ned)
    gm.tap("New invitation")
    gm.tick("Bif")
    gm.tap("Make a new one")
    taps, before = ned.taps, len(air.sent)
    with_dice(ned, 9, "Roll")
    if is_asleep:
        assert gm.session.live.notices
        air.connect(ned)
    assert ned.taps == taps + 1 and len(feed(gm)) == 1 and not gm.session.live.notices
    assert {air.origins[id(each)][0] for each in air.sent[before:]} == {gm.session.live.secret}
    assert "No longer at the table" in bar(bif) and not feed_of(bif)
    assert gm.session.live.secret not in in_full([air.sent, bif.storage])
    assert [each.split()[0] for each in party(gm)] == ["Ned"] == [e.split()[0] for e in party(ned)]
    for phone in (ned, bif, gm):
        phone.open(old)
        assert not phone.buttons("Join as")
    sit(bif, gm)
    assert "Live" in party(gm)[0]


def test_whoever_sleeps_through_two_invitations_follows_only_if_they_stayed_both_times():
    air, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    for phone in (ned, bif):
        air.disconnect(phone)
    invitation(gm)
    gm.tap("New invitation", "Make a new one", "New invitation")
    gm.tick("Bif")
    gm.tap("Make a new one")
    air.connect(ned, bif)
    assert ned.session.live.secret == gm.session.live.secret and not bif.session.live


@either_game
def test_a_characters_log_and_recap_hold_only_the_fights_that_she_was_in(game):
    phone, gm = player(game, "Ned"), game_master(game, "Basilisk")
    join(phone, gm.share())
    take(gm, phone.share())
    add_blow(gm, "Ned")
    end_the_fight(gm)
    take(phone, gm.share())
    assert "Basilisk" in log(phone) and "Basilisk" in phone.share("Share a recap")
    make(phone, game, "Tam")
    assert "Basilisk" not in log(phone) + phone.share("Share a recap")


@either_game
def test_a_call_for_one_player_and_its_reply_are_read_by_no_other_phone(game):
    air, gm, ned, bif = seated(game, "Ned", "Bif")
    call(gm, "to spot the traitor", only="Ned")
    ned.will_throw("9 " * (3 if game == "REIGN" else 5))
    answer_the_call(ned)
    assert gm.page.root.having("class", "reply")[0].text.startswith("Ned")
    said = in_full([air.sent, bif.storage])
    assert not [each for each in ("traitor", "'999", '"999') if each in said]
    assert not feed(bif)
    table = bif.session.live
    for news in (json.loads(text) for *_, text in air.sent):
        for sealed in news["whispers"].values():
            assert not bif.device.seals.open(table.private, news["key"], sealed)


def test_a_calls_replies_are_not_broadcast_with_it():
    air, gm, _ = seated("REIGN", "Ned")
    call(gm)
    nui = player("REIGN", "Nui")
    nui.open(link_to_the_call(gm))
    take(gm, nui.share("Roll", "Share"))
    last = next(json.loads(text) for *_, text in air.sent[::-1] if json.loads(text)["is_gm"])
    assert "'replies': {}" in in_full(last["links"]) and "Nui" not in in_full(last["links"])


def test_undo_on_the_table_takes_back_nothing_of_another_campaign():
    phone = game_master("REIGN", "Guard")
    phone.switch_to("GM of Scarterra")
    phone.open("#/table")
    assert "Nothing to undo" in phone.refusal("Undo")


def test_someone_with_one_character_meets_nothing_new():
    _, _, ned = seated("REIGN", "Ned")
    for phone in (ned, player("REIGN", "Bif"), Phone()):
        phone.open("#/details")
        assert "campaign" not in phone.text
        phone.press(phone.page.root.having("class", "who")[0])
        assert not phone.page.dialog.having("class", "stack tight") and not phone.buttons("Change")
        assert "campaign" not in phone.text and not phone.buttons("Run another group")


def test_a_sleeper_follows_a_new_invitation_from_the_gms_restored_phone():
    air, gm, ned = seated("REIGN", "Ned")
    air.disconnect(ned)
    invitation(gm)
    gm.tap("New invitation", "Make a new one")
    invitation(second := beside(gm, air))
    second.tap("New invitation", "Make a new one")
    air.connect(ned)
    assert ned.session.live.secret == second.session.live.secret == gm.session.live.secret
