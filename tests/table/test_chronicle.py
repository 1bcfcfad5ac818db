"""The Log remembers what other phones did, and the recap tells it."""

import pytest

from tests.games.arena import add, log
from tests.games.scarterra import arena as scarterra
from tests.phone import Phone
from tests.table.players import answer, game_master, join, player, roll, roll_skill, take, with_dice


def everyones(phone, search=""):
    phone.open("#/log")
    phone.tap("Everyone")
    phone.write("Search", search)
    return [each.text for each in phone.page.root.having("class", "words")]


def recap(phone):
    everyones(phone)
    return phone.share("Share a recap")


def bandit_is_killed():
    gm, ned = game_master("REIGN", "Bandit"), player("REIGN", "Ned")
    ned.open("#/details")
    ned.pick("Weapon", "Broadsword")
    join(ned, gm.share())
    roll(ned, "1 2 3 4 5")
    roll(ned, "10 10 10 4 5", "Reroll")
    take(gm, ned.share())
    roll(gm, "1 2 3 4", "Throw for")
    gm.tap("Mark damage")
    take(ned, gm.share())
    return gm, ned


KILL = "Ned kills Bandit, with 4 Killing to the head."


def test_a_ruling_after_the_end_rewrites_the_fights_one_summary():
    gm, ned = bandit_is_killed()
    gm.tap("End the fight")
    take(ned, gm.share())
    gm.tap("Strike out")
    take(ned, gm.share())
    for phone in (gm, ned):
        assert recap(phone).count("Bandit: ") == recap(phone).count("Bandit: Unhurt") == 1


def test_both_phones_remember_who_killed_a_bandit_long_after_the_fight_has_gone():
    gm, ned = bandit_is_killed()
    gm.tap("End the fight")
    take(ned, gm.share())
    for _ in range(31):
        gm.open("#/roll")
        gm.tap("Roll", "Contest")
    for phone in (gm, ned):
        assert everyones(phone, "bandit killed ned")[-1] == KILL
        assert len(everyones(phone, "a fight of")) == 1


def test_the_gms_recap_has_the_players_rolls_points_and_kills():
    gm, _ = bandit_is_killed()
    told = recap(gm)
    assert f"Felled\n• {KILL}" in told
    assert "Ned: Reroll, paid from Mission: No set became 3×10" in told
    assert told.endswith("2 rolls in all.")


def test_news_that_arrives_twice_is_written_once():
    gm, ned = bandit_is_killed()
    before = everyones(gm), everyones(ned)
    for message in (*gm.device.sent, *ned.device.sent):
        for phone in (gm, ned):
            take(phone, message)
    assert (everyones(gm), everyones(ned)) == before


@pytest.mark.parametrize("way", ["Undo", "Strike out"])
def test_a_blow_that_is_taken_back_is_struck_through_and_left_out_of_the_recap(way):
    gm = scarterra.one_phone(armour="None")
    with_dice(gm, 8, "Scout", "Attack")
    assert "Scout fells Orc" in recap(gm)
    gm.open("#/fight")
    gm.tap(*["Every blow"] * (way != "Undo"), way)
    assert [line.endswith("undone") for line in everyones(gm, "fells")] == [True]
    gm.visit("Roll")
    gm.tap("Roll")
    assert "fells" not in recap(gm)


def test_a_spoil_from_another_phone_says_what_it_changed():
    gm, ned = game_master("REIGN", "Guard"), player("REIGN", "Ned")
    join(ned, gm.share())
    roll(ned, "1 2 3 4 5")
    take(gm, ned.share())
    roll(gm, "7 7 1 2", "Throw for")
    take(ned, gm.share())
    ned.tap("Spoil")
    take(gm, ned.share())
    assert all("against Guard, Guard misses Ned" in recap(each) for each in (gm, ned))


def test_a_point_earned_on_another_phone_is_kept_once_with_its_latest_reason():
    gm, ned = Phone(), player("REIGN", "Ned")
    first = ned.share("Duty", "Earn the point", "Say what for", "Share")
    ned.write("The deed", "Held the miller’s gate")
    for message in (first, ned.share(), ned.device.sent[-1]):
        take(gm, message)
    assert everyones(gm, "GATE miller's ned") == [
        "Ned: Sacrificed for the Duty: Home — The deed: Held the miller’s gate"
    ]
    assert recap(gm).count("Sacrificed") == 1
    ned.open(first)
    assert "on this phone" in ned.refusal("Take it in")


def test_the_recap_gives_nothing_of_an_opponents_sheet_away():
    gm = game_master("Scarterra")
    gm.visit("Opponents")
    gm.tap("Villain", "Villain 1")
    gm.open("#/details")
    gm.tap("Add a counter")
    gm.write("Its name", "Secret hoard")
    gm.tap("Add it", "Secret hoard: more")
    gm.step_to("Points", gm.character.points - 1)
    gm.switch_to("Scarterra")
    gm.visit("Roll")
    gm.tap("Roll")
    assert everyones(gm, "hoard")
    assert "Villain" not in recap(gm)


def test_a_deleted_character_stays_in_past_evenings_until_she_is_erased():
    phone = player("REIGN", "Nui")
    phone.tap("Duty", "Earn the point")
    phone.open("#/details")
    phone.tap("Delete")
    assert "Nui: Sacrificed" in recap(phone)
    phone.switch_to("Erase Nui")
    phone.tap("Erase for good")
    assert not everyones(phone, "nui")


def test_a_fight_of_two_characters_on_one_phone_has_one_summary_in_each_log():
    phone = player("REIGN", "Nui").make_reign("Bif")
    add(phone, "Nui", "Bif")
    phone.tap("End the fight")
    for lines in (log(phone), everyones(phone)):
        assert sum(line.startswith("A fight of") for line in lines) == 1


def test_a_backup_carries_the_tables_lines_and_a_second_restore_adds_none():
    gm, _ = bandit_is_killed()
    gm.tap("Menu", "Back up everything", "Close")
    new = Phone()
    for _ in range(2):
        new.choose_file(gm.device.files[-1])
        new.tap("Bring them in")
    assert everyones(new) == everyones(gm)


def test_a_wound_that_changes_is_one_sentence_and_one_that_stays_is_none():
    for again, said in [("8 8 8 1 2", "now takes 3 Shock"), ("8 8 1 2 3", "dice have changed.")]:
        bif, ned = player("REIGN", "Bif"), player("REIGN", "Ned", points=0)
        roll_skill(bif, "Fight 2", "7 7 1 2 3")
        answer(ned, bif.share(), "1 2 3 4 5")
        take(bif, ned.share())
        bif.tap("Reroll")
        roll(bif, again, "Pay from")
        take(ned, bif.share())
        assert said in ned.said
        assert ned.said.count(".") == 1 and ned.said.count("takes") <= 1


def test_a_join_and_a_newcomers_hit_raise_no_alarm():
    gm, ned, bif = game_master("REIGN", "Guard"), player("REIGN", "Ned"), player("REIGN", "Bif")
    join(ned, opening := gm.share())
    roll(ned, "7 7 1 2 3")
    take(gm, ned.share())
    roll(gm, "7 7 1 2", "Throw for")
    take(ned, gm.share())
    join(bif, opening)
    for _ in range(2):
        take(gm, bif.share())
        take(ned, gm.share())
        assert gm.said == ned.said == ""
        if bif.buttons("Roll"):
            roll(bif, "1 1 2 3 4")


def test_an_old_link_keeps_a_points_reason():
    gm, ned = Phone(), player("REIGN", "Ned")
    old = ned.share("Duty", "Earn the point", "Say what for", "Share")
    ned.write("The deed", "Held the gate")
    take(gm, ned.share())
    take(gm, old)
    assert len(everyones(gm, "held the gate")) == 1


def test_a_point_on_a_defence_against_a_voided_attack_is_told_by_nobody():
    gm, scout = scarterra.two_phones()
    with_dice(gm, 8, "Orc", "Attack")
    take(scout, gm.share())
    with_dice(scout, 2, "Automatic success", "Roll defence")
    gm.tap("Undo")
    take(gm, scout.share())
    assert "spends" not in gm.share()
    gm.visit("Roll")
    gm.tap("Roll")
    assert "Automatic" not in recap(gm)


def test_a_reply_that_is_rolled_again_is_struck_through():
    gm, ned = game_master("REIGN"), player("REIGN", "Ned")
    gm.open("#/table")
    call = gm.share("Call for a roll", "Share")
    for faces in ("1 2 3", "9 9 9"):
        ned.open(call)
        roll(ned, faces)
        take(gm, ned.share())
        ned.tap("Undo")
    assert recap(gm).endswith("1 roll in all.")


def test_a_point_spent_in_a_round_that_closed_unshared_reaches_the_chat_and_the_others_logs():
    gm, ned, bif = game_master("REIGN", "Guard"), player("REIGN", "Ned"), player("REIGN", "Bif")
    for phone in (bif, ned):
        join(phone, gm.share())
        roll(phone, "1 2 3 4 5")
        take(gm, phone.share())
    roll(gm, "1 2 3 4", "Throw for")
    take(ned, gm.share())
    take(bif, gm.device.sent[-1])
    roll(ned, "9 9 9 1 2", "Reroll")
    take(gm, ned.share())
    gm.tap("Next round")
    take(bif, gm.share())
    assert "Ned spends on Reroll" in gm.device.sent[-1]
    assert recap(bif).count("Ned: Reroll") == recap(gm).count("Ned: Reroll") == 1


def test_both_phones_count_the_same_rolls_of_an_attack():
    gm, scout = scarterra.two_phones()
    with_dice(scout, 8, "Attack")
    take(gm, scout.share())
    with_dice(gm, 2, "Roll defence")
    take(scout, gm.share())
    assert all(recap(each).endswith("4 rolls in all.") for each in (gm, scout))


def test_who_won_a_contest_is_in_both_logs_and_a_bystander_can_keep_the_roll():
    bif, ned, gm = player("REIGN", "Bif"), player("REIGN", "Ned"), Phone()
    roll_skill(bif, "Intimidate", "6 6")
    answer(ned, challenge := bif.share(), "7 7 2", skill="Sight")
    take(bif, ned.share())
    assert "Intimidate with 2×6" in ned.device.sent[-1]
    assert all(len(everyones(each, "ned wins")) == 1 for each in (bif, ned))
    gm.open(challenge)
    gm.tap("Keep in the Log", "Keep in the Log")
    assert len(everyones(gm, "bif intimidate")) == 1
