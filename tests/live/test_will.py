"""A point is an event: its card, on every phone and in every link, and its place afterwards."""

import pytest

from tests.games.cast import entries, nui, scout, text_of, throw
from tests.live.air import award, feed, in_full, party, seated
from tests.phone import Phone
from tests.table.players import add_extra, game_master, join, player, reopen, roll, take

WEEK = 7 * 24 * 3600
either_game = pytest.mark.parametrize("game", ["REIGN", "Scarterra"])


def moment(phone):
    return " | ".join(each.text for each in phone.page.root.having("data-testid", "moment"))


def earn(phone, slot, deed=""):
    phone.tap(slot)
    phone.write("The deed", deed)
    phone.tap("Earn the point")


def has(text, *parts):
    return all(each in text for each in parts)


def with_a_nature(phone, words="Protects the weak"):
    phone.open("#/details")
    phone.write("Nature", words)
    phone.open("#/roll")
    return phone


def test_reading_an_empty_slot_tells_nobody_and_a_second_tap_tells_everyone():
    air, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    ned.open("#/roll")
    sent = len(air.sent)
    ned.tap("Duty")
    assert "Home" in ned.text and ned.character.points == 1 and len(air.sent) == sent
    ned.write("The deed", "Gave his <b>horse</b> away")
    ned.tap("Earn the point")
    assert ned.character.points == 2 and not ned.buttons("Say what for")
    assert has(moment(ned), "Ned earns", "Duty Home", "Gave his <b>horse</b> away", "Will 2/3")
    assert moment(gm) == moment(bif) == moment(ned)
    assert "Gave his <b>horse</b> away" in bif.tab.announcement


def test_the_card_goes_with_the_next_tap_and_from_every_phone_with_undo():
    _, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    ned.open("#/roll")
    earn(ned, "Duty")
    bif.tap("Menu")
    assert moment(gm) and not moment(bif)
    ned.tap("Undo")
    assert not moment(gm) and not moment(ned)


def test_a_deed_that_is_told_afterwards_shows_the_card_again():
    _, gm, ned = seated("REIGN", "Ned")
    ned.open("#/roll")
    earn(ned, "Duty")
    gm.tap("Menu", "Close")
    ned.tap("Say what for")
    ned.write("The deed", "Held the gate")
    ned.tap("Write it down")
    assert "Held the gate" in moment(gm)


def test_a_phone_that_wakes_hours_later_has_the_line_and_no_card():
    air, gm, ned = seated("REIGN", "Ned")
    air.disconnect(gm)
    ned.open("#/roll")
    earn(ned, "Duty", "Held the gate")
    ned.clock = gm.clock = ned.clock + 4000
    air.connect(gm)
    assert not moment(gm) and "Held the gate" in feed(gm)[0]


def test_a_reroll_shows_what_it_changed_here_live_and_in_its_link():
    _, gm, ned = seated("REIGN", "Ned")
    ned.open("#/roll")
    roll(ned, "1 2 3 4")
    roll(ned, "8 8 8 4", "Reroll")
    card = moment(ned)
    assert has(card, "Ned spends", "No set became 3×8", "Reroll", "Mission Find the heir")
    reader = Phone()
    reader.open(ned.share("Narrate", "Share"))
    assert moment(gm) == moment(reader) == card


def test_a_shared_gain_opens_on_the_same_card():
    phone, reader = nui(), Phone()
    earn(phone, "Craving", "Poured it away")
    card = moment(phone)
    assert [each.text for each in phone.page.root.having("aria-label", "Message")] == [
        "Tell the group"
    ]
    reader.open(phone.share("Tell the group"))
    assert moment(reader) == card and has(card, "Nui", "Wine", "Poured it away")


def test_a_point_that_is_set_by_hand_is_no_event():
    phone = scout()
    phone.open("#/details")
    phone.tap("Points: less")
    assert phone.character.points == 4 and not moment(phone)


@either_game
def test_an_award_with_its_reason_is_shown_and_asks_for_none(game):
    _, gm, ned = seated(game, "Ned")
    if game == "Scarterra":
        with_a_nature(ned).tap("Automatic success", "Roll")
    award(gm, "Ned", "holding the gate")
    ned.tap("Take")
    assert has(moment(gm), "holding the gate", "Home" if game == "REIGN" else "Protects the weak")
    assert not ned.buttons("Say what for")
    gm.open("#/log")
    assert gm.share("Share a recap").count("holding the gate") == 1


@either_game
def test_an_award_by_chat_is_in_the_gms_recap_and_will_filter(game):
    gm, ned = game_master(game), player(game, "Ned")
    gm.tap("Open a fight and share it")
    join(ned, gm.device.sent[-1])
    take(gm, ned.share())
    award(gm, "Ned", "holding the gate")
    gm.open("#/log")
    gm.tap("Will")
    assert [has(each, "Ned", "holding the gate") for each in entries(gm)] == [True]
    assert "holding the gate" in gm.share("Share a recap").partition("Earned")[2]


def test_the_table_sees_which_passion_a_die_was_claimed_for():
    _, gm, ned = seated("REIGN", "Ned")
    ned.open("#/roll")
    assert "Home" in ned.button("For Duty").text
    ned.tap("For Duty")
    roll(ned, "7 7 1 2 3")
    assert "for Duty: Home" in feed(gm)[0] and "For Duty: Home" in ned.share("Narrate", "Share")


def test_a_nature_is_pasted_shown_to_the_gm_and_copied_out():
    pasted = Phone().make_scarterra("Tam", 5, "Strength 3\nNature: Never leaves a friend, ever")
    assert pasted.character.nature == "Never leaves a friend, ever"
    _, gm, ned = seated("Scarterra", "Ned")
    with_a_nature(ned).tap("Automatic success", "Roll", "Willpower 5", "True to nature")
    assert has(moment(gm), "True to nature", "Nature Protects the weak", "5/5")
    assert "Nature: Protects the weak" in party(gm)[0]


def ambush():
    """The Raiders hit Ned, while Bif hits the Captain."""
    _, gm, ned, bif = seated("REIGN", "Ned", "Bif")
    gm.open("#/fight")
    add_extra(gm, "Raider")
    add_extra(gm, "Captain")
    gm.tap("Invite the table")
    ned.tap("Join the fight")
    bif.tap("Join the fight")
    for foe, victim in (("Raider", "Ned"), ("Captain", "Bif")):
        gm.tap(foe)
        gm.tap(victim) if gm.buttons(victim) else gm.pick("Target", victim)
        gm.tap("Close")
    gm.will_throw("9 9 1 2 7 7 1 2")
    gm.tap("Throw for")
    roll(bif, "1 2 3 4 5")
    roll(ned, "1 2 3 4 5")
    return gm, ned, bif


def test_the_choice_leads_with_the_stake_and_each_spend_has_one_form():
    _, ned, _ = ambush()
    stage = ned.result
    assert stage.index("At stake") < stage.index("With Spoil") < stage.index("A reroll")
    offers = ned.page.root.having("class", "offer")
    assert [next(each.all("button"))["class"] for each in offers] == ["button spend"] * 2
    assert "Raider misses you" in offers[0].text and "primary" not in ned.button("Keep")["class"]


def test_a_spoil_that_saves_her_is_her_headline_everyones_card_and_in_the_account():
    gm, ned, bif = ambush()
    ned.tap("Spoil against Raider")
    assert "Raider misses you" in text_of(ned, "verdict")
    assert has(moment(bif), "Ned spends", "Raider misses Ned", "Find the heir")
    reader = Phone()
    reader.open(gm.share("Narrate", "Share"))
    assert moment(reader) == moment(bif)
    bif.tap("Keep")
    gm.tap("Next round")
    assert "Ned spends a point on Spoil" in bif.text


def test_an_opponents_passions_stay_with_the_gm():
    air, gm, _ = seated("REIGN", "Ned")
    gm.open("#/opponents")
    gm.tap("New opponent")
    gm.write("Name", "Duke")
    gm.tap("Save the opponent", "Duke")
    gm.open("#/details")
    gm.tap("Edit Passions")
    gm.write("Mission", "Poison the king")
    gm.tick("Mission has a point")
    gm.tap("Save")
    gm.open("#/roll")
    gm.tap("For Mission")
    roll(gm, "1 2 3 4 5")
    roll(gm, "8 8 3 4 5", "Reroll")
    gm.tap("Show the table")
    assert gm.character.points == 0
    assert "Poison" not in in_full([air.sent, gm.share()])


def last_week():
    phone = nui("mission")
    earn(phone, "Duty", "Gave her horse away")
    earn(phone, "Craving", "Poured it away")
    throw(phone, "1 2 3 4")
    phone.will_throw("8 8 8 1")
    phone.tap("Reroll", "Pay from Duty")
    throw(phone, "1 2 3 5")
    phone.clock += WEEK
    phone.reload()
    return phone


def test_a_new_evening_opens_on_last_time_and_offers_no_old_reroll():
    phone = last_week()
    told = text_of(phone, "last-time")
    assert has(told, "Gave her horse away → Reroll", "No set became 3×8", "Will 2/3", "Unhurt")
    assert not phone.buttons("Reroll")
    phone.tap("Dice: more")
    assert text_of(phone, "last-time") == told
    phone.tap("Roll", "Undo")
    assert not phone.buttons("Reroll") and "Last time" not in phone.text


@pytest.mark.parametrize("is_shared", [False, True])
def test_last_weeks_roll_can_be_rerolled_from_the_log_only_if_it_went_to_the_chat(is_shared):
    phone = nui("duty")
    throw(phone, "1 2 3 4")
    phone.tap(*["Share"] * is_shared)
    phone.clock += WEEK
    phone.reload()
    reopen(phone, "No set")
    assert "No set" in phone.result
    assert bool(phone.buttons("Reroll")) == ("reroll would" in phone.text) == is_shared
    throw(phone, "1 2 3 4")
    assert not phone.button("Reroll").refused


def test_a_new_evening_is_stored_only_with_her_next_change():
    phone = nui()
    throw(phone, "1 2 3 4")
    before = dict(phone.storage)
    phone.clock += WEEK
    phone.reload()
    assert phone.storage == before and "Last time" in phone.text


def test_the_page_of_will_sets_each_purchase_beside_its_deed():
    phone = last_week()
    throw(phone, "1 2 3 4")
    phone.will_throw("5 5 2 1")
    phone.tap("Reroll", "Pay from Mission")
    phone.visit("Sheet", "Will")
    mission, craving, duty = (each.text for each in phone.page.root.having("class", "point"))
    assert has(mission, "already in hand", "No set became 2×5")
    assert has(craving, "Poured it away", "not yet spent") and "→" not in craving
    assert has(duty, "Gave her horse away", "No set became 3×8")


def test_a_point_that_was_refunded_has_bought_nothing():
    phone = nui()
    earn(phone, "Duty", "Gave her horse away")
    phone.tap("Dice: less")
    throw(phone, "1 2 3")
    throw(phone, "7 7 3", "Reroll")
    phone.do(f'["table.rolls.void", "{phone.character.showing}"]')
    phone.visit("Sheet", "Will")
    assert phone.character.points == 1 and has(text_of(phone, "point"), "horse", "not yet spent")


def test_the_gm_is_told_whom_a_live_award_went_to_and_what_for():
    _, gm, _ = seated("Scarterra", "Ned")
    award(gm, "Ned", "Saved the cat")
    assert has(gm.said, "For Ned", "Saved the cat")
