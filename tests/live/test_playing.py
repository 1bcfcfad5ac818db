"""What a live table does, with no link after the invitation."""

from contextlib import contextmanager

import pytest

from tests.live.air import bar, feed, invitation, leave, party, seated
from tests.phone import Phone
from tests.table.players import (
    GAMES,
    add_extra,
    join,
    marks,
    moved,
    player,
    roll,
    roll_skill,
    row,
    story,
    take,
    with_dice,
)


@contextmanager
def at_most(taps, *phones):
    """And with nothing handed to the chat."""
    before = sum(each.taps for each in phones)
    yield
    assert sum(each.taps for each in phones) - before <= taps
    assert not any(each.device.sent for each in phones)


def fighting(game, *foes, points=1, declared=True):
    """With `declared`, all but Ned have, so he can roll."""
    air, gm, ned, bif = seated(game, "Ned", "Bif", points=points)
    gm.open("#/fight")
    for foe in foes:
        add_extra(gm, foe)
    assert "Join" not in bar(ned)
    gm.tap("Invite the table")
    for phone in (ned, bif):
        phone.tap("Join the fight")
    for phone in (gm, bif) if declared and game == "REIGN" else ():
        phone.tap("Declare")
    return air, gm, ned, bif


@pytest.mark.parametrize("game", GAMES)
def test_a_call_takes_at_most_seven_taps_in_all(game):
    _, gm, ned, bif = seated(game, "Ned", "Bif")
    gm.visit("Roll")
    with at_most(7, gm, ned, bif):
        gm.visit("Table")
        gm.tap("Call for a roll", "Call")
        with_dice(ned, 7, "Roll Sense" if game == "REIGN" else "Roll Willpower")
        assert "Yet to answer: Bif" in gm.text
        with_dice(bif, 2, "Roll Sense" if game == "REIGN" else "Roll Willpower")
    replies = [each.text for each in gm.page.root.having("class", "reply")]
    expected = ("Ned: 3×7", "Bif: 3×2") if game == "REIGN" else ("Ned: 5 succ", "Bif: Failure")
    assert all(map(str.startswith, replies, expected)) and len(replies) == 2
    assert "Roll " not in bar(ned)


def test_three_reign_rounds_take_at_most_eight_taps_each():
    air, gm, ned, bif = fighting("REIGN", "Guard", declared=False)
    for round in range(1, 4):
        events = len(air.sent)
        with at_most(8, gm, ned, bif):
            gm.tap("Declare")
            assert "Attack" in row(ned, "Guard") and not ned.buttons("Roll")
            ned.tap("Declare")
            assert "Waiting for Bif to declare" in ned.text
            roll(bif, "3 3 1 2 4" if round < 3 else "1 2 3 4 5")
            roll(ned, "1 2 3 4 5")
            roll(gm, "7 7 1 2", "Throw for")
            assert "Still deciding" in gm.button("Next round").text
            ned.tap("Keep")
            assert (
                "Ned" not in gm.button("Next round").text and "Bif" in gm.button("Next round").text
            )
            bif.tap("Keep")
            gm.tap("Next round")
        assert len(air.sent) - events <= 11
        assert marks(ned) + marks(bif) == 2 * round
    assert "left arm 4 Shock" in row(gm, "Guard") and "Badly hurt" in row(ned, "Guard")


def test_three_scarterra_turns_take_at_most_twelve_taps_each():
    _, gm, ned, bif = fighting("Scarterra", "Orc", "Wolf")
    for turn in range(1, 4):
        with at_most(12, gm, ned, bif):
            for foe in ("Orc", "Wolf"):
                gm.tap(f"{foe}'s attack")
                roll(gm, "8 2 2 2 8 2 2 2", "Attack")
            for phone in (ned, bif):
                with_dice(phone, 2, "Roll defence")
                phone.will_throw("8")
                with_dice(phone, 2, "Attack")
            with_dice(gm, 2, "Roll defence", "Roll defence")
            gm.tap("Next turn")
        assert (marks(ned), marks(bif), ned.character.state.turn) == (turn, turn, turn + 1)


def test_a_reroll_lets_someone_who_had_kept_think_again_and_the_gm_is_asked_before_going_on():
    _, gm, ned, bif = fighting("REIGN", "Guard")
    for phone in (ned, bif):
        roll(phone, "1 2 3 4 5")
    roll(gm, "7 7 1 2", "Throw for")
    ned.tap("Keep")
    roll(bif, "1 2 3 4 6", "Reroll")
    assert ned.buttons("Keep") and not bif.buttons("Keep")
    gm.tap("Next round")
    assert "Ned could still spend" in gm.text


def test_rolls_and_points_reach_the_bar_and_the_feed_and_an_undo_strikes_them():
    _, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    roll_skill(ned, "Fight 2", "1 2 3 4 5")
    assert "Ned: Body + Fight: No set" in bar(bif)
    roll(ned, "7 7 1 2 3", "Reroll")
    ned.tap("Duty", "Earn the point")
    for phone in (gm, bif):
        lines = " | ".join(feed(phone))
        assert all(lines.count(e) == 1 for e in ("Sacrificed", "Reroll, paid", "rerolled: 2×7"))
    ned.tap("Undo")
    assert feed(gm)[0].endswith("undone") and "Taken back" in bar(gm)


def test_tapping_a_roll_answers_it_and_both_sheets_follow():
    _, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    roll_skill(ned, "Fight 2", "7 7 7 2 3")
    bif.open("#/table")
    with at_most(4, ned, bif, gm):
        bif.press(next(bif.page.root.having("data-testid", "feed")[0].all("button")))
        assert "Bif" not in ned.result
        roll(bif, "1 2 3 4 5")
        assert "You hit Bif's torso" in ned.result
        bif.tap("Spoil", "Done")
    assert (bif.character.condition, bif.character.points) == ("torso 2 Shock", 0)
    assert "2×7" in ned.result


def test_an_award_is_taken_in_one_tap_once_and_waits_a_week_for_whoever_missed_it():
    air, gm, ned, bif = seated("Scarterra", "Ned", "Bif")
    for phone in (ned, bif):
        phone.tap("Automatic success", "Roll", "Next turn", "Automatic success", "Roll")
    air.disconnect(bif)
    gm.tap("An award", "Give to the table")
    ned.tap("Take")
    for phone in (gm, ned, bif):
        phone.clock += 7 * 86400
    gm.tap("Call for a roll", "Call")
    bif.reload()
    air.connect(bif, late := player("Scarterra", "Nui"))
    late.clock = gm.clock
    late.open(invitation(gm))
    late.tap("Join as")
    for phone in (bif, late):
        phone.tap("Skip")
    bif.tap("Take")
    assert [each.character.points for each in (ned, bif)] == [4, 4]
    assert not any(each.buttons("Take") for each in (ned, bif, late))


def test_news_disturbs_no_dialog_no_typing_and_no_armed_spend():
    _, gm, ned, bif = seated("Scarterra", "Ned", "Bif")
    ned.tap("Automatic success", "More")
    ned.write("Keep this roll", "Half a na")
    bif.tap("Roll")
    gm.tap("Call for a roll", "Call")
    assert ned.field("Keep this roll")["value"] == "Half a na"
    ned.tap("Done")
    assert "spends a point" in ned.button("Roll")["data-note"] and not ned.said


def test_a_phone_that_slept_through_two_rounds_takes_each_wound_once():
    air, gm, ned, bif = fighting("REIGN", "Guard", "Wolf")
    air.disconnect(ned)
    for _ in range(2):
        roll(gm, "7 7 1 2 8 8 1 2", "Throw for")
        roll(bif, "1 2 3 4 5")
        gm.tap("Next round", "Go on without them")
    air.connect(ned)
    for old in air.sent[::-1]:
        air.hear(ned, [old])
    assert (marks(ned), marks(bif)) == (4, 4)
    assert "Round 3" in ned.result


def test_a_reply_waits_for_a_gm_who_slept_through_many_later_rolls():
    air, gm, ned = seated("REIGN", "Ned")
    gm.tap("Call for a roll", "Call")
    air.disconnect(gm)
    roll(ned, "7 7 1", "Roll Sense")
    ned.tap(*["Roll"] * 35)
    air.connect(gm)
    assert "Ned: 2×7" in gm.page.root.having("class", "reply")[0].text


def test_a_latecomer_hears_the_dice_that_were_thrown_before_she_joined_the_fight():
    air, gm, ned, _ = fighting("REIGN", "Guard")
    roll(ned, "9 9 9 1 2")
    air.connect(nui := player("REIGN", "Nui"))
    nui.open(invitation(gm))
    nui.tap("Join as", "Join the fight")
    assert "Ned hits Guard's torso with 3×9" in story(nui)


def test_a_player_in_the_chat_plays_through_the_gm():
    _, gm, ned, bif = fighting("REIGN", "Guard")
    nui = player("REIGN", "Nui")
    join(nui, gm.share("Narrate", "Share"))
    roll(nui, "9 9 9 1 2")
    take(gm, nui.share())
    assert "Nui hits Guard's torso with 3×9" in story(ned)
    for phone in (ned, bif):
        roll(phone, "1 2 3 4 5")
    roll(gm, "1 2 3 4", "Throw for")
    assert "primary" in gm.button("Share")["class"]
    gm.tap("Next round", "Go on anyway")
    assert "Nui hits Guard, for 3 Shock" in gm.share()


def test_with_no_relay_the_screen_says_so_and_share_leads_again():
    air, gm, ned, _ = fighting("REIGN", "Guard")
    air.disconnect(ned)
    air.hear(ned, [], "down")
    roll(ned, "9 9 9 1 2")
    assert "Not live" in bar(ned) and "primary" in ned.button("Share")["class"]
    take(gm, ned.share())
    air.connect(ned)
    assert story(gm).count("3×9") == 1


def test_the_gms_rolls_stay_private_until_they_are_shown():
    air, gm, ned = seated("REIGN", "Ned")
    gm.visit("Roll")
    roll(gm, "9 9 9 9")
    assert not feed(ned) and not any("9999" in text for *_, text in air.sent)
    gm.tap("Show the table")
    assert "4×9" in feed(ned)[0] and not gm.device.sent


def test_a_witness_throws_from_the_feed():
    _, gm, ned = seated("REIGN", "Ned")
    ned.tap("More", "Have it witnessed")
    ned.write("Witness", "The GM")
    with at_most(3, gm, ned):
        ned.tap("Declare to the table")
        gm.press(next(gm.page.root.having("data-testid", "feed")[0].all("button")))
        roll(gm, "8 8 1 2", "Throw the dice")
    assert "2×8" in ned.result and "The GM, as witness" in ned.result


def test_a_character_who_is_made_on_joining_has_joined():
    air, gm = seated("Scarterra")
    air.connect(new := Phone())
    new.open(invitation(gm))
    new.tap("Join and make a character")
    new.write("Name", "Scout")
    new.tap("5", "Make the character")
    assert party(gm)[0].startswith("Scout 5/5") and not new.buttons("Join as")


def test_a_backup_keeps_the_table_and_says_so_and_speaks_with_a_voice_of_its_own():
    air, gm, ned = seated("REIGN", "Ned")
    ned.tap("Menu", "Back up everything")
    backup, secret = ned.device.files[-1], ned.session.live.secret
    assert "live table" in ned.said and ned.session.live.voice not in backup
    ned.tap("Close")
    air.connect(new := Phone())
    new.choose_file(backup)
    assert "live table" in new.text
    new.tap("Bring them in")
    roll(new, "9 9 9 9")
    assert "4×9" in bar(gm)
    assert not moved(ned).session.live and secret not in str(ned.device.sent)


def test_leaving_forgets_the_secret():
    _, _, bif = seated("REIGN", "Bif")
    secret = bif.session.live.secret
    leave(bif)
    assert secret not in str(bif.storage)


def test_declaring_goes_by_sense_and_each_sees_what_was_declared_before_theirs():
    _, gm, ned, bif = fighting("REIGN", "Guard", declared=False)
    bif.open("#/edit")
    bif.tap("Sense", "Sense 4")
    bif.open("#/fight")
    assert "primary" not in bif.button("Declare")["class"] and "Not declared" in row(bif, "Guard")
    ned.tap("Dodge", "Declare")
    gm.tap("Declare")
    assert "Dodge" in row(bif, "Ned") and "Attack" in row(bif, "Guard")
    assert bif.buttons("Roll") and not ned.buttons("Roll")


def test_an_answer_to_a_roll_that_was_voided_meanwhile_leaves_no_wound():
    _, _, ned, bif = seated("REIGN", "Ned", "Bif")
    roll_skill(ned, "Fight 2", "7 7 7 2 3")
    bif.open("#/table")
    bif.press(next(bif.page.root.having("data-testid", "feed")[0].all("button")))
    ned.tap("Undo")
    roll(bif, "1 2 3 4 5")
    bif.visit("Roll")
    assert marks(bif) == 0


def test_a_missed_award_outlasts_a_new_invitation_and_an_old_call_does_not_come_back():
    air, gm, ned = seated("Scarterra", "Ned")
    air.disconnect(ned)
    gm.tap("An award", "Give to the table", "Call for a roll", "Call")
    for phone in (gm, ned):
        phone.clock += 14 * 86400
    invitation(gm)
    gm.tap("New invitation", "Make a new one")
    air.connect(ned)
    ned.tap("Take")
    assert not ned.buttons("Roll Willpower")


def test_a_shown_roll_that_is_voided_is_struck_out_and_cannot_be_answered():
    _, gm, ned = seated("REIGN", "Ned")
    gm.visit("Roll")
    gm.tap("Roll", "Show the table", "Undo")
    assert feed(ned)[0].endswith("undone")
    assert not [*ned.page.root.having("data-testid", "feed")[0].all("button")]


@pytest.mark.parametrize(
    "taps", [["Undo"], ["Set up", "Leave the fight", "Stop following"], ["Undo", "Skip"]]
)
def test_there_is_always_a_way_back_into_the_fight(taps):
    _, gm, ned, _ = fighting("Scarterra", "Orc")
    ned.tap(*taps)
    ned.open("#/fight")
    ned.tap("Join the fight")
    assert ned.buttons("Attack") and gm.buttons("Ned")


def test_a_gm_who_left_comes_back_as_the_gm():
    _, gm, ned = seated("REIGN", "Ned")
    link = invitation(gm)
    gm.tap("Leave the table", "Leave")
    gm.open(link)
    gm.tap("Join as the GM", "Call for a roll", "Call")
    assert ned.buttons("Roll Sense")


def test_a_fight_that_ends_stays_on_the_screen_of_whoever_was_watching():
    _, gm, ned, _ = fighting("Scarterra", "Orc")
    ned.open("#/fight")
    gm.tap("End the fight")
    assert "The fight is over" in ned.text
