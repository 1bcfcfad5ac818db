"""What goes wrong when players act on what their own phone shows, and the chat catches up later."""

from tests.phone import Phone
from tests.table.players import answer, game_master, join, player, roll, roll_skill, story, take


def thugs_hit_both(points=1):
    gm = game_master("REIGN")
    gm.tap("Add fighters")
    gm.tick("They are a mob")
    gm.write("Name", "Thugs")
    gm.tap("Add the extra", "Done")
    opening, party = gm.share(), [player("REIGN", name, points) for name in ("Bif", "Nui")]
    for each in party:
        join(each, opening)
        roll(each, "1 2 3 4 5")
        take(gm, each.share())
    roll(gm, "9 9 7 7 2 3", "Throw for")
    return gm, party


def test_opening_a_contest_does_not_lock_out_the_answer_in_the_chat():
    bif, ned = player("REIGN", "Bif"), player("REIGN", "Ned")
    roll_skill(bif, "Fight", "7 7 1 2 3")
    attack = bif.share()
    bif.tap("Contest")
    answer(ned, attack, "1 2 3 4 5")
    take(bif, ned.share())
    assert "You hit Ned's torso with 2×7" in story(bif)
    bif.visit("Log")
    assert "Waiting for Opponent" not in bif.text


def test_of_two_spoils_that_cross_only_the_one_that_is_needed_is_paid_for():
    gm, party = thugs_hit_both()
    the_round = gm.share()
    for each in party:
        take(each, the_round)
        each.tap("Spoil against Thugs")
        take(gm, each.share())
    the_round = gm.share()
    for each in party:
        take(each, the_round)
        assert each.character.condition == "Unhurt"
    assert sorted(each.character.points for each in party) == [0, 1]
    assert "Spoil is refunded" in story(gm)


def test_the_gm_is_asked_before_closing_a_round_that_players_could_still_spend_on():
    gm, _ = thugs_hit_both()
    for closing in ("Next round", "End the fight"):
        gm.tap(closing)
        assert "could still spend a point" in gm.text
        gm.tap("Close")
    gm.share()
    gm.tap("Next round")
    assert "Round 2" in gm.text


def test_a_finished_fight_tells_each_blow_and_its_recovery_waits_on_the_sheet():
    gm, (bif, _) = thugs_hit_both(points=0)
    gm.tap("End the fight")
    take(bif, gm.share())
    assert "Round 1" in bif.text
    assert "Bif: 2 Shock to the torso from Thugs." in bif.text
    bif.visit("Sheet", "Wounds")
    bif.tap("Recover")
    assert bif.character.condition == "torso 1 Shock"
    assert not bif.buttons("Recover")


def test_will_can_be_earned_without_leaving_the_fight():
    gm, (bif, _) = thugs_hit_both(points=0)
    take(bif, gm.share())
    bif.tap("Earn Will", "Fill Duty")
    assert "1/3" in bif.will
    assert not bif.button("Spoil against Thugs").refused


def test_a_calls_terms_end_with_the_reply():
    gm, bif = Phone(), player("REIGN", "Bif")
    gm.visit("Table")
    gm.tap("Call for a roll")
    gm.step_to("Difficulty", 3)
    bif.open(gm.share("Share"))
    bif.tap("Set it up", "Roll")
    roll_skill(bif, "Fight", "1 1 4 5 6")
    assert "2×1 success" in bif.result


def test_a_pasted_list_of_weapons_and_armour_is_taken_up():
    sheet = "Body 3\nWeapons: Battleaxe, Dagger, a sharp tongue\nArmor: Chain shirt, iron cap"
    bif = Phone().make_reign("Bif", sheet).character
    assert bif.wielded.name == "Battleaxe"
    assert [each.name for each in bif.weapons] == ["Battleaxe", "Dagger"]
    assert bif.armour == {"head": 2, "torso": 2, "left arm": 2, "right arm": 2}
    assert "a sharp tongue" in bif.notes
