"""Two campaigns on one phone, and who is who at a table."""

import pytest

from tests.live.air import (
    Air,
    answer_the_call,
    award,
    bar,
    beside,
    call,
    change_will,
    feed,
    in_full,
    invitation,
    leave,
    link_to_the_call,
    party,
    seated,
    sit,
)
from tests.phone import Phone
from tests.storage.people import backup_of, restore
from tests.table.players import (
    GAMES,
    add_blow,
    add_extra,
    game_master,
    join,
    make,
    marks,
    moved,
    player,
    rename,
    take,
)

either_game = pytest.mark.parametrize("game", GAMES)


def replies(gm):
    return [each.text for each in gm.page.root.having("class", "reply")]


def test_a_gm_runs_a_table_of_each_game_and_a_second_of_one():
    air, gm, ned = seated("REIGN", "Ned")
    air.connect(scout := player("Scarterra", "Scout"), bif := player("REIGN", "Bif"))
    gm.switch_to("GM of Scarterra")
    sit(scout, gm)
    gm.switch_to("Run another group")
    gm.tap("REIGN")
    gm.write("Its name", "Thursdays")
    gm.tap("Start it")
    sit(bif, gm)
    for phone in (ned, scout, bif):
        phone.tap("Roll")
    for seat, name in (("REIGN", "Ned"), ("Scarterra", "Scout"), ("Thursdays", "Bif")):
        gm.switch_to(f"GM of {seat}")
        assert [each.split()[0] for each in party(gm)] == [name]
        assert [each.split(":")[0] for each in feed(gm)] == [name]
    assert "Thursdays" in bif.page.root.having("class", "who")[0].text


@either_game
def test_a_character_who_has_not_joined_is_not_said_to_be_live(game):
    _, gm, ned = seated(game, "Ned")
    make(ned, game, "Tam").tap("Roll")
    assert "Tam is not at the live table" in bar(ned) and not feed(gm)
    ned.tap("Join as Tam", "Roll")
    assert feed(gm)[0].startswith("Tam") and "left" in party(gm)[0]


@pytest.mark.parametrize("has_two", [False, True])
def test_six_players_alternate_between_two_tables_for_weeks(has_two):
    air, gms = Air(), [game_master("REIGN"), game_master("REIGN")]
    phones = [player("REIGN", f"P{n}") for n in range(6)]
    for week in range(8):
        gm = gms[week % 2]
        for phone in (*gms, *phones):
            phone.clock += 7 * 86400
        link = invitation(gm)
        for n, phone in enumerate(phones):
            name = f"{'PQ'[week % 2 * has_two]}{n}"
            if has_two and week == 1:
                make(phone, "REIGN", name)
            if has_two and week > 1:
                phone.switch_to(name)
            else:
                phone.open(link)
                phone.tap(f"Join as {name}")
            air.hear(phone)
        air.hear(gm)
        call(gm)
        air.hear(gm)
        for phone in phones:
            air.hear(phone)
            answer_the_call(phone)
            air.hear(phone)
        air.hear(gm)
        assert len(replies(gm)) == 6 and "Yet to answer" not in gm.text
    assert [len(each) for each in air.latest.values()] == [7, 7]


@either_game
def test_the_gms_copy_of_a_character_is_not_the_player(game):
    air, gm = seated(game)
    make(gm, game, "Ned").open("#/details")
    air.connect(ned := Phone())
    ned.open(gm.share("Send as a link"))
    ned.tap("Add to this phone")
    gm.switch_to(f"GM of {game}")
    sit(ned, gm)
    change_will(ned)
    (row,) = party(gm)
    assert ned.character.tally in row and "Live" in row and feed(gm)
    (copy,), before = gm.session.characters(), ned.character.points
    award(gm, "Ned")
    ned.tap("Take")
    assert ned.character.points == before + 1 and gm.session.characters() == [copy]
    gm.open("#/fight")
    gm.tap("Add fighters", "Add Ned", "Done", "Invite the table")
    add_blow(gm, "Ned")
    assert marks(ned) == 1 and gm.session.characters() == [copy]


@either_game
def test_two_of_one_name_are_two_and_a_renamed_player_is_the_same(game):
    air, gm, one = seated(game, "Sam")
    air.connect(other := make(Phone(), game, "Sam"))
    sit(other, gm)
    assert [each.split(" W")[0].split(" 5")[0] for each in party(gm)] == ["Sam", "Sam (2)"]
    call(gm)
    answer_the_call(one)
    assert gm.text.count("Yet to answer: Sam") == 1
    answer_the_call(other)
    assert sorted(each.split(":")[0] for each in replies(gm)) == ["Sam", "Sam (2)"]
    rename(one, "Samantha")
    assert "Yet to answer" not in gm.text and "Rolled again" not in gm.text


@either_game
@pytest.mark.parametrize("how", ["rejoin", "backup", "link"])
def test_a_newcomer_sees_the_will_that_she_has_now(game, how):
    air, gm, ned = seated(game, "Ned")
    if how == "rejoin":
        leave(ned)
        sit(new := ned, gm)
    else:
        air.disconnect(ned)
        air.connect(new := beside(ned) if how == "backup" else moved(ned))
        if how == "link":
            sit(new, gm)
    change_will(new)
    for order in (1, -1):
        late = player(game, f"Zed {order}")
        sit(late, gm)
        air.hear(late, air.replay(late)[::order])
        (row,) = (each for each in party(late) if each.startswith("Ned"))
        assert new.character.tally in row and "Live" in row


@either_game
def test_links_out_of_order_do_not_turn_party_back(game):
    gm, ned, sent = game_master(game), player(game, "Ned"), []
    for _ in range(2):
        call(gm)
        change_will(ned)
        ned.open(gm.device.sent[-1])
        sent.append(ned.share("Roll", "Share"))
    for message in sent[::-1]:
        take(gm, message)
    assert party(gm)[0].startswith("Ned 3 points")


def test_a_chat_players_reply_and_earned_point_reach_party_and_the_live_phones():
    _, gm, ned = seated("REIGN", "Ned")
    nui = player("REIGN", "Nui")
    call(gm)
    nui.open(link_to_the_call(gm))
    nui.will_throw("8 8 8")
    take(gm, nui.share("Roll", "Share"))
    assert "For Nui" in gm.button("Share again").text
    take(gm, nui.share("Duty", "Earn the point", "Say what for", "Share"))
    for phone in (gm, ned):
        assert party(phone)[1].startswith("Nui 2 points") and "By link" in party(phone)[1]
        lines = " | ".join(feed(phone))
        assert lines.count("3×8") == 1 == lines.count("Nui: Sacrificed")
    gm.tap("Nui", "Take out of the party")
    assert len(party(gm)) == 1 == len(party(ned))


@either_game
def test_a_player_who_left_is_not_live_or_awaited_and_lights_share_until_taken_out(game):
    _, gm, ned, bif = seated(game, "Ned", "Bif")
    gm.open("#/fight")
    add_extra(gm, "Guard")
    gm.tap("Invite the table")
    bif.tap("Join the fight")
    assert not gm.page.root.having("class", "dock")[0].text.count("Share")
    leave(bif)
    assert gm.page.root.having("class", "dock")[0].text.count("Share")
    assert all("Has left" in party(each)[each is ned] for each in (gm, ned))
    call(gm)
    assert "Yet to answer: Ned." in gm.text and "accent" in gm.button("Share again")["class"]
    gm.open("#/table")
    gm.tap("Bif", "Take out of the party")
    assert len(party(gm)) == 1 == len(party(ned))


@either_game
def test_a_players_phone_has_none_of_the_gms_tools_and_her_rest_is_her_own(game):
    _, _, ned, bif = seated(game, "Ned", "Bif")
    tools = ("Call for a roll", "A night's rest", "An award", "Call on or award", "Give the point")
    tools += ("Add fighters", "New opponent", "Share the invitation", "New invitation")
    for place, taps in (
        ("table", ["The invitation"]),
        ("table", ["Bif"]),
        ("fight", []),
        ("opponents", []),
    ):
        ned.open(f"#/{place}")
        ned.tap(*taps)
        assert not [each for each in tools if ned.buttons(each)]
    if game == "Scarterra":
        change_will(ned)
        ned.tap("Willpower 5", "A night's rest")
        assert ned.character.points == 5 and not bif.buttons("Take")


@either_game
def test_a_fresh_phone_joins_as_the_gm_in_mid_fight_and_can_take_it_over(game):
    air, gm, ned = seated(game, "Ned")
    link = invitation(gm)
    gm.open("#/fight")
    add_extra(gm, "Guard")
    gm.tap("Invite the table")
    ned.tap("Join the fight")
    air.connect(second := Phone())
    second.open(link)
    second.tap("Join as the GM")
    second.open("#/fight")
    assert (
        second.tab.title == "The GM" and second.buttons("Guard") and not second.buttons("End the")
    )
    second.tap("Play here")
    add_blow(second, "Ned")
    assert marks(ned) == 1 and "another phone" in gm.text and not gm.buttons("End the fight")


def test_the_gms_own_new_invitation_is_not_another_table():
    _, gm, ned = seated("REIGN", "Ned")
    invitation(gm)
    gm.tap("New invitation", "Make a new one")
    for phone in (gm, ned):
        phone.open(invitation(gm))
        assert "your table's invitation" in phone.text and "another table" not in phone.text


def next_round(gm):
    gm.open("#/fight")
    gm.press(next(e for e in gm.page.front.all("button") if e.name.startswith("Next ")))
    if gm.tab.question:
        gm.tap(gm.tab.question.answers[-1][0])


@either_game
def test_the_gms_backup_beside_the_original_takes_over_at_a_tap_and_gives_it_back_at_one(game):
    air, gm, ned = seated(game, "Ned")
    gm.open("#/fight")
    add_extra(gm, "Guard")
    gm.tap("Invite the table")
    ned.tap("Join the fight")
    second = beside(gm, air)
    add_extra(gm, "Wolf")
    next_round(gm)
    assert "Play here" not in bar(gm)
    next_round(second)
    assert " 3 · " in ned.result and ned.buttons("Wolf")
    gm.open("#/fight")
    assert "another phone" in gm.text and not gm.buttons("End the fight")
    gm.tap("Play here")
    next_round(gm)
    assert " 4 · " in ned.result and not second.buttons("End the fight")


@either_game
def test_of_a_players_two_phones_only_the_later_answers(game):
    air, gm, ned = seated(game, "Ned")
    second = beside(ned, air)
    call(gm)
    assert "being played on another phone" in bar(ned)
    answer_the_call(second)
    ned.tap("Play here")
    assert "Roll" not in ned.page.root.having("class", "live-bar")[0].text.partition("Live")[0]
    assert second.buttons("Play here") and len(replies(gm)) == 1
    change_will(ned)
    assert ned.character.tally in party(gm)[0]


@either_game
def test_a_backup_keeps_the_gms_party_and_seat_and_who_was_in_play(game):
    gm, ned = game_master(game, "Guard"), player(game, "Ned")
    gm.switch_to(f"GM of {game}")
    join(ned, gm.share())
    take(gm, ned.share())
    new = beside(gm)
    assert new.tab.title == "The GM" and party(new)[0].startswith("Ned")
    make(make(ned, game, "Tam"), game, "Zed").switch_to("Tam")
    assert beside(ned).character.name == "Tam"


def test_two_groups_stay_two_when_one_is_restored_onto_the_others_phone():
    _, first, _ = seated("REIGN", "Ned")
    _, second, _ = seated("REIGN", "Bif")
    restore(second, backup_of(first))
    parties = [[e.card.name for e in each.members] for each in second.session.campaigns()]
    assert sorted(filter(None, parties)) == [["Bif"], ["Ned"]]


def run_another_group(gm):
    gm.switch_to("Run another group")
    gm.write("Its name", "Thursdays")
    gm.tap("Start it")


def test_a_copy_in_the_gms_other_campaign_is_not_the_player_either():
    air, gm = seated("REIGN")
    make(gm, "REIGN", "Ned").open("#/details")
    air.connect(ned := Phone())
    ned.open(gm.share("Send as a link"))
    ned.tap("Add to this phone")
    run_another_group(gm)
    sit(ned, gm)
    award(gm, "Ned")
    ned.tap("Take")
    assert (ned.character.points, gm.session.characters()[0].points) == (2, 1)


def test_a_member_of_one_group_is_not_drawn_into_another_by_a_link():
    gm, nui = game_master("REIGN"), player("REIGN", "Nui")
    gm.switch_to("GM of REIGN")
    call(gm)
    nui.open(gm.device.sent[-1])
    take(gm, nui.share("Roll", "Share"))
    run_another_group(gm)
    gm.open(nui.share("Roll", "Share"))
    gm.tap("Answer", "Roll")
    take(gm, nui.share("Duty", "Earn the point", "Say what for", "Share"))
    assert not party(gm)
    gm.open("#/roll/characters")
    gm.tap("REIGN", within="Just dice")
    gm.switch_to("GM of REIGN")
    assert party(gm)[0].startswith("Nui 2 points")


def test_a_player_who_has_left_cannot_run_a_fight_in_the_tables_name():
    air, _, ned, bif = seated("REIGN", "Ned", "Bif")
    leave(ned)
    ned.open("#/fight")
    add_extra(ned, "Basilisk")
    join(bif, ned.share())
    assert "Basilisk" not in in_full(air.sent)


def test_joining_as_the_gm_by_mistake_is_mended_by_joining_as_a_character():
    air, gm = seated("REIGN")
    air.connect(ned := player("REIGN", "Ned"))
    ned.open(invitation(gm))
    ned.tap("Join as the GM")
    ned.open(invitation(gm))
    ned.tap("Join as Ned")
    assert len(party(ned)) == 1 and not ned.buttons("Call for a roll")


def test_a_character_who_is_deleted_has_left_and_one_who_was_replaced_is_no_copy():
    _, gm, ned = seated("REIGN", "Ned")
    make(ned, "REIGN", "Tam").tap("Join as Tam")
    assert sorted(each[:3] for each in party(ned)) == ["Ned", "Tam"] and "left" not in ned.text
    ned.open("#/details")
    ned.tap("Delete")
    assert all("Has left" in each for each in party(gm))


def test_a_phone_that_has_yet_to_make_its_character_can_stay():
    air, gm = seated("REIGN")
    air.connect(new := Phone())
    new.open(invitation(gm))
    new.tap("Join and make a character")
    gm.tap("New invitation")
    gm.tick("A phone that plays nobody")
    gm.tap("Make a new one")
    assert new.session.live.secret == gm.session.live.secret


def test_a_character_is_moved_from_her_details_and_an_unused_campaign_is_removed():
    gm = player("REIGN", "Nui")
    gm.switch_to("GM of REIGN")
    run_another_group(gm)
    for place, left in (("Thursdays", False), ("REIGN", True)):
        gm.switch_to("Nui")
        gm.open("#/details")
        gm.tap("Move to another campaign", place)
        gm.switch_to("Change Thursdays")
        assert bool(gm.buttons("Remove it")) == left
    gm.tap("Remove it")
    assert "Thursdays" not in gm.text and gm.buttons("Nui")
