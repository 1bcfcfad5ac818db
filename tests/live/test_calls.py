"""Calls at a live table: the bar, opposed and secret rolls, and the turn that each begins."""

import pytest

from tests.games.cast import scout, wound
from tests.live.air import bar, call, feed, in_full, party, seated, sit
from tests.live.test_will import WEEK, either_game, has, moment
from tests.table.players import add_extra, game_master, join, player, roll, take, with_dice


def taps(*phones):
    return sum(each.taps for each in phones)


def against_the_duchess(gm, faces, who=""):
    gm.open("#/table")
    gm.tap("Call for a roll")
    if who:
        gm.pick("Who rolls", who)
    gm.pick("Against", "An opponent")
    gm.write("Opponent's name", "The Duchess")
    gm.pick("Their pool", f"{len(faces.split())} dice")
    gm.will_throw(faces)


def test_an_opposed_call_is_no_fight_and_the_table_hears_who_won():
    _, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    against_the_duchess(gm, "9 9 1 2 3 4")
    gm.pick("Skill", "Fight")
    gm.tap("Call")
    assert "against The Duchess" in bar(ned) and "9" not in ned.page.root.text
    roll(ned, "4 4 4 1 2", "Roll Body + Fight")
    assert "2×9" in ned.text and "Ned wins" in feed(bif)[0]
    assert not [e for e in ("Unhurt", "weapon", "Punch", "Second player") if e in ned.page.html]
    assert not ned.page.root.having("class", "body")
    roll(bif, "4 4 1 2 3", "Roll Body + Fight")
    assert "The Duchess wins" in gm.text


def test_a_spoil_turns_an_opposed_call_and_everyone_hears_again():
    _, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    before = taps(gm, ned)
    against_the_duchess(gm, "9 9 1 2", "Ned")
    gm.tap("Call")
    assert not bif.buttons("Roll Sense")
    roll(ned, "1 2 3", "Roll Sense")
    assert "The Duchess wins" in gm.text
    ned.tap("Spoil")
    assert ned.character.points == 0 and "Nobody has a set" in gm.text
    assert taps(gm, ned) - before == 7, "and one more to type the name"
    assert has(moment(bif), "Ned spends", "Nobody has a set")
    outcomes = [each for each in feed(bif) if each.startswith("Contest")]
    assert len(outcomes) == 1 and "Nobody has a set" in outcomes[0]


@pytest.mark.parametrize("first", ["Ned", "Bif"])
@either_game
def test_two_players_roll_in_either_order_and_both_hear_who_won(game, first):
    _, gm, ned, bif = seated(game, "Ned", "Bif")
    before = taps(gm, ned, bif)
    gm.open("#/table")
    gm.tap("Call for a roll")
    gm.pick("Against", "Bif")
    gm.tap("Call")
    assert "against Bif" in bar(ned) and "against Ned" in bar(bif)
    dice = {"Ned": "8 8 8", "Bif": "7 7 2"}
    for name, phone in sorted({"Ned": ned, "Bif": bif}.items(), key=lambda e: e[0] != first):
        phone.open("#/roll")
        faces = dice[name] + " 3 4" * (game == "Scarterra")
        roll(phone, faces, "Roll Sense" if game == "REIGN" else "Roll Willpower")
    assert taps(gm, ned, bif) - before == 5
    assert "You win" in ned.result and "Ned wins" in bif.result
    assert sum("Ned wins" in e.text for e in gm.page.root.having("class", "reply")) == 1
    assert "Yet to answer" not in gm.text


def test_the_resister_rolls_his_own_skill_and_may_spoil():
    _, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    gm.open("#/table")
    gm.tap("Ned", "Call for a roll")
    gm.pick("Against", "Bif")
    gm.pick("Resisted with", "Fight")
    gm.tap("Call")
    roll(ned, "8 8 1", "Roll Sense + Sight")
    roll(bif, "1 2 3 4 5", "Roll Body + Fight")
    bif.tap("Spoil")
    assert "Nobody has a set" in ned.result and "Nobody has a set" in gm.text
    assert (ned.character.points, bif.character.points) == (1, 0)
    assert not any(ned.character.boxes.values())


def outcomes(phone):
    phone.open("#/table")
    lines = phone.page.root.having("data-testid", "feed")[0].having("class", "fight")
    return [each.text for each in lines if "undone" not in each.text]


@pytest.mark.parametrize("how", [["Undo"], ["Change the action", "Void the roll", "Void it"]])
@pytest.mark.parametrize("against", ["An opponent", "Ned"])
def test_dice_that_follow_a_void_meet_the_same_dice_and_one_outcome_stands(how, against):
    _, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    against_the_duchess(gm, "8 8 3", "Bif" if against != "Ned" else "Ned")
    if against == "Ned":
        gm.loaded_dice.clear()
        gm.pick("Against", "Bif")
    gm.tap("Call")
    if against == "Ned":
        roll(ned, "8 8 3", "Roll Sense")
    roll(bif, "7 7 2", "Roll Sense")
    bif.tap(*how)
    assert "wins" not in gm.page.root.having("class", "card")[0].text and not outcomes(ned)
    roll(bif, "9 9 9", "Roll Sense")
    assert "You win" in bif.result and "Bif wins" in gm.text
    assert [["Bif wins" in line for line in outcomes(e)] for e in (gm, ned, bif)] == [[True]] * 3


def test_the_resister_may_roll_long_after_her():
    _, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    gm.open("#/table")
    gm.tap("Call for a roll")
    gm.pick("Against", "Bif")
    gm.tap("Call")
    roll(ned, "8 8 3", "Roll Sense")
    ned.tap(*["Roll"] * 4)
    roll(bif, "7 7 2", "Roll Sense")
    assert "Ned wins" in gm.text


def test_until_she_answers_a_secret_call_nothing_that_she_rolls_or_spends_is_told():
    _, gm, ned, bif = seated("Scarterra", "Ned", "Bif")
    wound(ned, 5)
    call(gm, only="Ned")
    ned.tap("Ignore pain", "Roll")
    assert not moment(bif) and not feed(bif)
    ned.tap("Roll Willpower", "Roll")
    assert len(feed(bif)) == 1


def test_no_recap_tells_of_a_secret_roll_and_undo_takes_its_card_from_the_gm():
    _, gm, ned = seated("Scarterra", "Ned")
    ned.open("#/roll")
    ned.tap("Roll")
    call(gm, only="Ned")
    ned.tap("Roll with Automatic success")
    for phone in (ned, gm):
        phone.open("#/log")
        assert "Automatic success" in phone.text
        assert "Automatic success" not in phone.share("Share a recap")
    call(gm, only="Ned")
    ned.tap("Roll with Automatic success")
    assert moment(gm)
    ned.tap("Undo")
    assert not moment(gm)


def test_a_secret_call_against_another_player_is_refused_and_not_sent_openly():
    _, gm, _, bif = seated("REIGN", "Ned", "Bif")
    gm.open("#/table")
    gm.tap("Ned", "Call for a roll")
    gm.tick("Only the GM sees")
    gm.pick("Against", "Bif")
    gm.tap("Call")
    assert "cannot be for the GM alone" in gm.said and not bif.buttons("Roll Sense")


def test_an_opposed_call_works_through_the_chat():
    gm, ned = game_master("REIGN"), player("REIGN", "Ned")
    against_the_duchess(gm, "9 9 1 2")
    ned.open(gm.share())
    roll(ned, "1 2 3")
    take(gm, ned.share())
    assert "The Duchess wins" in gm.text
    ned.tap("Spoil")
    take(gm, ned.share())
    assert "Nobody has a set" in gm.text and "The Duchess wins" not in gm.text


def test_undoing_an_opposed_roll_voids_it_in_plain_sight():
    _, gm, ned = seated("REIGN", "Ned")
    against_the_duchess(gm, "9 9 1 2")
    gm.tap("Call")
    roll(ned, "1 2 3", "Roll Sense")
    ned.tap("Undo")
    assert "Voided" in gm.text and "The Duchess wins" not in gm.text
    roll(ned, "5 5 5", "Roll Sense")
    assert has(gm.text, "Ned wins", "a roll before it was voided")


@either_game
def test_a_point_on_a_secret_roll_changes_her_count_and_says_no_more(game):
    air, gm, ned, bif = seated(game, "Ned", "Bif")
    call(gm, "to see that Bif lies", only="Ned")
    assert "Only the GM sees" in bar(ned)
    if game == "REIGN":
        roll(ned, "1 2 3", "Roll Sense")
        roll(ned, "6 6 3", "Reroll")
    else:
        ned.tap("Roll with Automatic success")
    assert moment(ned) and moment(gm) and not moment(bif) and not feed(bif)
    assert ("Will 0/3" if game == "REIGN" else "4/5") in " ".join(party(bif))
    assert "lies" not in in_full([air.sent, bif.storage]).replace("replies", "")


def test_a_secret_opposed_roll_is_heard_by_the_gm_alone():
    air, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    against_the_duchess(gm, "9 9 1 2", "Ned")
    gm.tick("Only the GM sees")
    gm.tap("Call")
    roll(ned, "1 2 3", "Roll Sense")
    ned.tap("Spoil")
    assert "Nobody has a set, after Ned's Spoil" in gm.text and not feed(bif)
    assert "Duchess" not in in_full([air.sent, bif.storage])


def test_a_call_to_one_player_that_is_not_secret_is_rolled_in_the_open():
    _, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    gm.open("#/table")
    gm.tap("Ned", "Call for a roll", "Call")
    roll(ned, "6 6 3", "Roll Sense")
    assert "2×6" in feed(bif)[0] and not bif.buttons("Roll Sense")


def test_a_first_perception_takes_six_taps_and_the_next_call_one():
    _, gm, ned, bif = seated("Scarterra", "Ned", "Bif")
    gm.open("#/roll")
    before = taps(gm, ned, bif)
    gm.visit("Table")
    gm.tap("Call for a roll", "Perception + Alertness", "Call")
    for phone in (ned, bif):
        phone.tap("Roll Perception + Alertness")
    assert taps(gm, ned, bif) - before == 6 and len(gm.page.root.having("class", "reply")) == 2
    gm.tap("Done", "↻ Perception + Alertness")
    assert ned.buttons("Roll Perception + Alertness") and "No reply yet" in gm.text


def test_an_ability_makes_a_call_an_action_without_saying_so():
    _, gm, ned = seated("Scarterra", "Ned")
    gm.open("#/table")
    gm.tap("Call for a roll")
    gm.pick("Attribute", "Wits")
    gm.pick("Ability", "Alertness")
    gm.tap("Call")
    assert ned.buttons("Roll Wits + Alertness")


def test_real_dice_are_one_tap_from_the_bar():
    _, gm, ned = seated("REIGN", "Ned")
    call(gm)
    ned.open("#/log")
    ned.tap("Real dice for the call")
    ned.enter_dice("6 6 1")
    assert has(gm.text, "2×6", "real dice")


def test_the_bar_offers_ignore_penalties_only_against_a_penalty():
    _, gm, ned = seated("REIGN", "Ned")
    call(gm)
    assert not ned.buttons("Roll with")
    ned.tap("Skip")
    gm.tap("Done", "Call for a roll", "Penalty: more", "Call")
    roll(ned, "6 6 1", "Roll with Ignore penalties, from Mission")
    assert ned.character.points == 0


def test_calls_and_contests_open_among_the_gms_three_columns():
    _, gm, _ = seated("REIGN", "Ned")
    gm.device.is_wide = True
    call(gm)
    assert "No reply yet" in gm.page.root.having("class", "desk")[0].text
    gm.open("#/roll")
    gm.tap("Roll", "Contest")
    assert "Contest" in gm.page.root.having("class", "desk")[0].text


@pytest.mark.parametrize(("foe", "waits"), [("Beast or undead", False), ("Villain", True)])
def test_an_opponent_with_nothing_to_spend_defends_by_itself(foe, waits):
    _, gm, ned = seated("Scarterra", "Ned")
    gm.open("#/opponents")
    gm.tap(foe)
    gm.open("#/fight")
    gm.tap("Add fighters", "Add Villain" if waits else "Add Creature", "Done", "Invite the table")
    ned.tap("Join the fight")
    ned.will_throw("9 9 9 9 9")
    ned.tap("Attack")
    assert bool(gm.buttons("Roll defence")) == waits
    assert ("Waiting for" in ned.result) == waits


def test_each_call_begins_a_turn():
    _, gm, ned = seated("Scarterra", "Ned")
    for left in (4, 3, 2):
        call(gm)
        ned.tap("Roll with Automatic success")
        assert ned.character.points == left
    assert ned.refusal("Automatic success") == "One point a turn."


def test_ignore_pain_carries_into_a_call_only_until_a_roll_has_used_it():
    _, gm, ned = seated("Scarterra", "Ned")
    wound(ned, 5)
    ned.tap("Ignore pain")
    for is_ignored in (True, False):
        gm.open("#/table")
        gm.tap("Call for a roll", "Dexterity + Athletics", "Call")
        ned.tap("Roll Dexterity" if ned.buttons("Roll Dexterity") else "Set up")
        assert ned.character.state.pain_ignored == is_ignored


def test_a_call_in_a_fight_gives_no_second_point():
    _, gm, ned = seated("Scarterra", "Ned")
    gm.open("#/fight")
    add_extra(gm, "Orc")
    gm.tap("Invite the table")
    ned.tap("Join the fight", "Automatic success", "Attack")
    call(gm)
    assert ned.buttons("Roll Willpower") and not ned.buttons("Roll with")


def test_a_fight_begins_a_turn_and_so_does_its_end():
    gm, ned = game_master("Scarterra", "Orc"), player("Scarterra", "Ned")
    ned.tap("Automatic success", "Roll")
    join(ned, gm.share())
    ned.tap("Automatic success", "Attack")
    assert ned.character.points == 3
    take(gm, ned.share())
    gm.tap("End the fight", *["End it without"] * bool(gm.buttons("Roll defence")))
    take(ned, gm.share())
    ned.open("#/roll")
    assert not ned.button("Automatic success").refused


def test_every_check_of_a_march_can_be_pushed_through():
    _, gm, ned = seated("Scarterra", "Ned")
    gm.open("#/table")
    gm.tap("Call for a roll", "Fatigue", "Checks: more", "Checks: more", "Call")
    for button in ("Roll 3 Fatigue", "Roll", "Roll"):
        ned.will_throw("2 2")
        ned.tap(button, "Push on")
    assert (ned.character.points, ned.character.state.fatigue) == (2, 0)


def test_next_week_is_another_turn():
    phone = scout()
    phone.tap("Automatic success", "Roll")
    phone.clock += WEEK
    phone.reload()
    phone.tap("Automatic success", "Roll")
    assert phone.will == "3/5 points"


def test_the_refusal_offers_the_next_turn_and_the_spend_in_one_tap():
    phone = scout()
    assert "Turn 1" not in phone.text and not phone.buttons("Next turn")
    phone.tap("Automatic success", "Roll")
    assert "Turn 1" in phone.text
    phone.refusal("Automatic success")
    phone.tap("Next turn, and spend", "Roll")
    assert phone.will == "3/5 points"
    wound(phone, 5)
    phone.tap("Willpower 5")
    phone.refusal("Ignore pain")
    phone.tap("Next turn, and spend")
    assert phone.will == "2/5 points" and phone.character.state.pain_ignored
    phone.tap("Undo")
    assert phone.will == "3/5 points" and phone.character.state.spent_this_turn


@pytest.mark.parametrize("comes_back", [False, True])
@pytest.mark.parametrize("spend", ["Spoil", "Reroll"])
def test_a_point_that_a_live_player_has_to_send_by_chat_is_in_the_recap_once(spend, comes_back):
    air, gm, ned = seated("REIGN", "Ned")
    against_the_duchess(gm, "9 9 1 2")
    gm.tap("Call")
    air.disconnect(ned)
    air.hear(ned, state="down")
    roll(ned, "1 2 3", "Roll Sense")
    ned.tap(spend)
    take(gm, ned.share())
    if comes_back:
        air.connect(ned)
    gm.open("#/log")
    assert gm.share("Share a recap").count(f"Ned: {spend}") == 1


@pytest.mark.parametrize("real_dice", [False, True])
def test_an_attack_that_comes_by_link_is_defended_by_itself_unless_the_dice_are_real(real_dice):
    gm, ned = game_master("Scarterra"), player("Scarterra", "Ned")
    gm.open("#/opponents")
    gm.tap("Beast or undead", "Add Creature", "Open the fight")
    join(ned, gm.share())
    take(gm, ned.share())
    with_dice(ned, 9, "Attack")
    if real_dice:
        gm.tap("Creature 1", "Real dice")
        gm.enter_dice("2 2 2 2 2 2")
    gm.open(ned.share())
    with_dice(gm, 2, "Take it in")
    assert ("Ned hits Creature" in gm.text) != real_dice
    assert bool(gm.buttons("Roll defence")) == real_dice


@pytest.mark.parametrize("in_time", [False, True])
@either_game
def test_a_roll_that_crossed_with_the_next_round_is_told_to_its_player(game, in_time):
    air, gm, ned = seated(game, "Ned")
    gm.open("#/fight")
    add_extra(gm, "Orc")
    gm.tap("Invite the table")
    ned.tap("Join the fight")
    if game == "REIGN":
        with_dice(gm, 2, "Throw for")
    if not in_time:
        air.disconnect(ned)
    with_dice(ned, 9, "Roll" if game == "REIGN" else "Attack")
    gm.tap("Next")
    if gm.tab.question:
        gm.tap(gm.tab.question.answers[-1][0])
    air.hear(ned)
    assert ("before the GM had Ned's roll" in ned.tab.live.news) != in_time


def test_a_point_that_is_refunded_as_it_arrives_leaves_no_card():
    air, gm, ned = seated("Scarterra", "Ned")
    gm.open("#/fight")
    add_extra(gm, "Orc")
    gm.tap("Invite the table")
    ned.tap("Join the fight")
    air.disconnect(ned)
    with_dice(ned, 9, "Automatic success", "Attack")
    gm.tap("Next turn")
    air.connect(ned)
    assert ned.character.points == 5 and not moment(ned) and not moment(gm)


@pytest.mark.parametrize("spend", ["Spoil", "Reroll"])
def test_an_older_link_of_a_contest_does_not_bring_its_old_outcome_back(spend):
    gm, ned = game_master("REIGN"), player("REIGN", "Ned")
    against_the_duchess(gm, "9 9 1 2")
    ned.open(gm.share())
    roll(ned, "1 2 3")
    older = ned.share()
    with_dice(ned, 7, spend)
    take(gm, ned.share())
    gm.open(older)
    assert "later news" in gm.refusal("Take it in")
    gm.open("#/log")
    assert "Duchess wins" not in gm.share("Share a recap")


@pytest.mark.parametrize("is_secret", [False, True])
def test_the_live_table_hears_how_a_chat_players_contest_ends(is_secret):
    _, gm, bif = seated("REIGN", "Bif")
    ned = player("REIGN", "Ned")
    ned.open("#/details")
    gm.open(ned.share("Send as a link"))
    gm.tap("Show in my party")
    against_the_duchess(gm, "9 9 1 2", "Ned")
    if is_secret:
        gm.tick("Only the GM sees")
    ned.open(gm.share())
    assert ("Only the GM" in ned.text) == is_secret
    roll(ned, "3 3 1")
    take(gm, ned.share())
    assert ("The Duchess wins" in " ".join(feed(bif))) != is_secret
    ned.tap("Spoil")
    take(gm, ned.share())
    heard = " ".join(feed(bif))
    assert has(heard, "Spoil", "Nobody has a set") != is_secret and bool(heard) != is_secret
    assert "success" not in heard and "wins" not in heard


def test_a_late_spoil_is_not_taken_for_a_late_roll():
    gm, ned = game_master("REIGN", "Orc"), player("REIGN", "Ned")
    join(ned, gm.share())
    roll(ned, "1 2 3 4 5")
    take(gm, ned.share())
    roll(gm, "9 9 1 2", "Throw for")
    take(ned, gm.share())
    ned.tap("Spoil")
    gm.tap("Next round")
    take(ned, gm.share())
    assert "refunded" in ned.said and "before the GM had" not in ned.said


def test_a_point_from_a_closed_round_is_logged_once_when_its_player_is_heard_too():
    air, gm, ned = seated("Scarterra", "Ned")
    gm.open("#/fight")
    add_extra(gm, "Orc")
    gm.tap("Invite the table")
    bif = player("Scarterra", "Bif")
    join(bif, gm.share("Narrate", "Share"))
    ned.tap("Join the fight", "Automatic success")
    with_dice(ned, 9, "Attack")
    with_dice(gm, 2, "Roll defence")
    gm.tap("Next turn")
    take(bif, gm.share("Narrate", "Share"))
    air.connect(bif)
    sit(bif, gm)
    lines = bif.session.journal(bif.session.campaign.id).entries()
    assert [each.text[:22] for each in lines if each.topic == "spend"] == ["Ned: Automatic success"]


def test_every_contest_of_an_evening_is_in_the_recap():
    _, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    for _ in range(2):
        against_the_duchess(gm, "9 9 1 2")
        gm.tap("Call")
        for phone in (ned, bif):
            roll(phone, "1 2 3", "Roll Sense")
    for phone in (gm, ned):
        phone.open("#/log")
        phone.tap(*["Everyone"] * bool(phone.buttons("Everyone")))
        assert phone.share("Share a recap").count("The Duchess wins") == 4


@pytest.mark.parametrize("spend", ["Spoil", "Reroll"])
def test_a_chat_player_who_comes_to_the_table_is_not_told_her_own_points(spend):
    air, gm = seated("REIGN")
    ned = player("REIGN", "Ned")
    against_the_duchess(gm, "9 9 1 2")
    ned.open(gm.share())
    roll(ned, "1 2 3")
    ned.tap(spend)
    take(gm, ned.share())
    air.connect(ned)
    sit(ned, gm)
    ned.open("#/log")
    ned.tap("Everyone")
    recap = ned.share("Share a recap")
    assert recap.count(f"Ned: {spend}") == recap.count("Contest") == 1
