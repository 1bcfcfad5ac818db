"""What a GM is told of a table that is not working, and how little a round sends."""

import json

from tests.live.air import Air, call, invitation, party, seated
from tests.table.players import add_extra, game_master, player, roll
from unshakable.shell import live


def test_each_relay_is_listed_with_its_reason_as_text():
    gm = game_master("REIGN")
    invitation(gm)
    relays = [
        ["wss://one.example", "refusing", "<b>banned</b>"],
        ["wss://two.example", "down", "It cannot be reached."],
        ["wss://three.example", "slow", "rate-limited: wait"],
        ["wss://four.example", "live", ""],
    ]
    live.speak(gm.tab, 0)
    live.heard(gm.tab, "live", "[]", json.dumps(relays))
    gm.draw()
    assert [each.text for each in gm.page.root.having("aria-label", "Relays")[0].all("li")] == [
        "one.example: refusing <b>banned</b>",
        "two.example: unreachable It cannot be reached.",
        "three.example: slow rate-limited: wait",
        "four.example: working",
    ]


def test_the_invitation_folds_away_once_someone_joins_and_its_large_code_stays():
    air, gm, bif, ned = Air(), game_master("REIGN"), player("REIGN", "Bif"), player("REIGN", "Ned")
    air.connect(gm, bif, ned)
    link = invitation(gm)
    gm.tap("Larger")
    for each in (bif, ned):
        each.open(link)
        each.tap("Join as")
    assert "Joined: Bif and Ned" in gm.text
    gm.tap("Close")
    assert not gm.page.root.having("data-testid", "invitation")
    assert invitation(gm) == link


def test_a_member_who_has_not_been_heard_since_joining_can_be_sent_links():
    air, gm, bif, ned = seated("REIGN", "Bif", "Ned")
    air.disconnect(bif)
    for each in (bif, ned):
        each.tap("Roll")
    gm.open("#/table")
    assert "not been heard" not in gm.text
    gm.clock += 600
    gm.draw()
    assert "Bif has not been heard since joining" in gm.text and "Ned has not" not in gm.text
    gm.tap("Use links for Bif")
    call(gm)
    assert "For Bif" in gm.button("Share again").text
    air.connect(bif)
    assert all("Live" in each for each in party(gm)) and "not been heard" not in gm.text


def test_a_round_sends_one_bulletin_for_each_tap_and_none_for_its_wounds():
    air, gm, *players = seated("REIGN", "Bif", "Ned", "Nui", "Ada", points=0)
    for name in ("One", "Two", "Three", "Four"):
        gm.open("#/fight")
        add_extra(gm, name)
    gm.tap("Invite the table")
    for each in players:
        each.tap("Join the fight")
    before = len(air.sent)
    for each in players:
        each.tap("Declare")
    roll(gm, "1 1 3 4 " * 4, "Throw for")
    for each in players:
        roll(each, "1 2 3 4 5")
    gm.tap("Next round")
    assert len(air.sent) - before == 4 + 1 + 4 + 1
    assert all("Left leg 2 Shock" in each for each in party(gm))
