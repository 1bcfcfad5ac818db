"""The house rule's three examples, played through the screen."""

from playwright.sync_api import expect

from tests.e2e.phones import reload


def seat(player, **typed):
    """Ned is a stored character who parries. The others are extras who attack."""
    player.make_reign("Ned", full=["duty"], duty="The village")
    player.visit("Table", "REIGN fight")
    player.tap("Add fighters", "Add Ned")
    for name in typed.keys() - {"Ned"}:
        player.write("Name", name)
        player.tap("Add the extra")
    player.tap("Done")
    player.pick("Ned: action 1", "Parry")
    for name, dice in typed.items():
        player.tap("Real dice", within=card(player, name))
        player.enter_dice(dice)
    return player.page.get_by_test_id("round")


def card(player, name):
    return player.page.get_by_role("region", name=name, exact=True)


def test_ned_spoils_both_pairs_in_a_contest_on_the_roll_screen(player):
    player.make_reign("Ned", full=["duty"], duty="The village")
    player.real_dice("3 3 7 9")
    player.tap("Contest", "10")
    player.write("Their name", "Bif")
    player.page.keyboard.press("Enter")
    expect(player.dialog).to_contain_text(
        "Now: Bif hits your head with 2×10. With Will: nobody is hit."
    )
    expect(player.dialog).to_contain_text("A reroll stops 2×10: 5%")
    player.tap("Spoil", "Close")
    expect(player.result).to_contain_text("Nobody is hit")
    expect(player.will).to_have_text("Will 0/1")


def test_ned_spoils_both_pairs_on_the_table(player):
    story = seat(player, Bif="2x10", Ned="3,3,7,10")
    expect(story).to_contain_text("Bif hits Ned's head with 2×10, for 2 Shock.")
    player.tap("Spoil…", within=card(player, "Ned"))
    expect(player.dialog).to_contain_text(
        "Now: Bif hits Ned's head with 2×10. With Will: nobody is hit."
    )
    player.tap("Spoil against Bif")
    expect(story).to_contain_text("Nobody is hit.")
    expect(card(player, "Ned")).to_contain_text("Will 0/1")


def test_bifs_triple_survives_slower_and_its_damage_is_marked_once(player):
    story = seat(player, Bif="3×2", Ned="1 1 7 0")
    player.tap("Spoil…", within=card(player, "Ned"))
    player.tap("Spoil against Bif")
    reload(player.page)
    expect(story).to_contain_text("Bif hits Ned's right leg with 2×2, for 2 Shock.")
    player.tap("Mark damage")
    assert player.refused("Mark damage") == "Already marked."
    player.visit("Party")
    expect(player.button("Ned Will")).to_contain_text("right leg 2 Shock")
    player.tap("Undo")
    expect(player.button("Ned Will")).to_contain_text("Unhurt")


def test_slowed_by_will_bif_is_interrupted(player):
    story = seat(player, Bif="3x2", Ned="2x1", Ada="3x7")
    player.pick("Ada: action 1", "Attack Bif")
    expect(story).to_contain_text("At the same moment, Bif hits Ned's right leg with 3×2")
    player.tap("Spoil…", within=card(player, "Ned"))
    player.tap("Spoil against Bif")
    expect(story.get_by_role("listitem")).to_have_text(
        [
            "Ned spends Will (Duty) on Spoil against Bif.",
            "Ada hits Bif's torso with 3×7, for 3 Shock.",
            "Bif's 2×2 attack is ruined.",
        ]
    )
    player.tap("Next round")
    expect(card(player, "Bif")).to_contain_text("torso 3 Shock")
    player.tap("Throw for everyone")
    expect(card(player, "Bif").locator("[data-face]")).to_have_count(4)


def test_the_players_can_overrule_a_proposal(player):
    story = seat(player, Bif="2x5", Ned="2x9")
    expect(story).to_contain_text("it is stopped")
    player.pick("Gobble Dice to use", "Use no Gobble Dice")
    expect(story).to_contain_text("Bif hits Ned's right arm with 2×5")


def test_width_and_height_can_be_tapped_in_either_order_and_for_several_sets(player):
    player.real_dice("3 3")
    player.tap("Contest", "8", "4×")
    player.pick("Their weapon", "Dagger: Width Killing")
    expect(player.dialog).to_contain_text("hits your torso with 4×8, for 4 Killing")
    player.tap("Another set", "3×", "5")
    expect(player.dialog).to_contain_text("Spare: 3×5")


def test_a_race_goes_by_the_named_measure(player):
    player.real_dice("2 2 2")
    player.tap("Contest", "9")
    player.pick("The kind of contest", "A race, by Width")
    expect(player.dialog).to_contain_text("Now: you win by Width with 3×2")
    player.pick("The kind of contest", "A race, by Height")
    expect(player.dialog).to_contain_text("Now: Opponent wins by Height with 2×9")
