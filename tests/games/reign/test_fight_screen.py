from tests.games.arena import add, log, offered, rows, send, sheet, story, to_the_fight
from tests.games.reign.arena import add_extra, bif, bif_against, roll
from tests.phone import Phone
from tests.table.players import game_master, join

NO_SET = "1 2 3 4 5 6"


def two_a_side():
    gm = bif_against("Guard")
    gm.make_reign("Ned", "Body 3, Fight 3, Parry 3, Sense 1")
    add(gm, "Ned")
    add_extra(gm, "Archer")
    return gm


def test_fighters_are_listed_in_declaring_order_and_their_sides_have_signs():
    listed = rows(gm := two_a_side())
    assert list(listed) == ["Ned", "Archer", "Guard", "Bif"]
    assert [each.children[0] for each in gm.page.root.having("class", "side")] == [*"●▲▲●"]


def test_a_row_shows_will_action_and_dice():
    gm = bif_against("Guard")
    roll(gm, "Bif", "7 7 7 1 2 3")
    assert rows(gm)["Bif"] == "Bif 1 Attack Guard 3×7"


def test_targets_are_foes_and_a_parry_covers_friends_unless_the_gm_asks():
    gm = two_a_side()
    gm.tap("Bif")
    assert sorted(offered(gm, "Target of action 1")) == ["Archer", "Guard"]
    gm.tap("Parry")
    assert offered(gm, "Target of action 1") == ["Self", "Cover Ned"]
    gm.tap("Attack", "Other targets")
    assert "Ned" in offered(gm, "Target of action 1")


def test_proposed_targets_are_spread_over_the_other_side():
    targets = {
        name: text.partition("Attack ")[2].split()[0] for name, text in rows(two_a_side()).items()
    }
    assert {targets["Bif"], targets["Ned"]} == {"Guard", "Archer"}
    assert {targets["Guard"], targets["Archer"]} == {"Bif", "Ned"}


def test_a_fighter_who_changes_sides_changes_targets():
    gm = two_a_side()
    gm.tap("Archer", "Set up", "Players", "Done", "Close")
    assert rows(gm)["Archer"].startswith("Archer Attack Guard")


def test_spoil_lists_only_what_changes_something_with_the_best_first():
    gm = bif_against("Guard", weapon="Broadsword")
    for name in ("Archer", "Idler"):
        add_extra(gm, name)
    roll(gm, "Archer", "1 1 1 2")
    roll(gm, "Guard", "10 10 1 2")
    roll(gm, "Idler", "1 2 3 4")
    roll(gm, "Bif", NO_SET)
    gm.tap("Bif", "Other Spoils…")
    assert [each.text for each in gm.page.front.having("class", "preview")] == [
        "With Spoil: Guard misses Bif.",
        "With Spoil: Archer's 3×1 on Bif drops to 2×1, for 2 Shock.",
    ]


def test_a_heavy_crossbow_ignores_one_point_of_armour():
    for weapon, killing in (("Broadsword", 1), ("Heavy crossbow", 2)):
        gm = bif_against("Guard", weapon=weapon)
        gm.open("#/details")
        gm.tap("Chain shirt")
        roll(to_the_fight(gm), "Guard", "8 8 1 2")
        assert story(gm) == [
            f"Guard hits Bif's torso with 2×8, for {killing} Killing after armour."
        ]


def test_an_elephant_with_a_body_of_forty_boxes_survives_twelve_killing():
    gm = bif()
    gm.open("#/opponents")
    gm.tap("New opponent", "Paste a sheet")
    gm.write("The sheet, as text", "Body 7, Fight 2")
    gm.write("Name", "Elephant")
    gm.tap("Save the opponent", "Elephant")
    gm.open("#/wounds")
    gm.tap("Torso", "A creature's own boxes", "Ten more", "Ten more", "Ten more")
    gm.step_to("Hit's Killing", 12)
    gm.tap("Take the hit")
    assert "On their feet" in gm.text
    assert "12╳ 0╱ of 40" in gm.text
    add(gm, "Elephant", "Bif")
    roll(gm, "Bif", "8 8 8 1 2 3")
    roll(gm, "Elephant", "1 2 3 4 5 6 7 8 9")
    gm.tap("End the fight")
    assert sheet(gm, "Elephant").condition == "torso 12 Killing and 3 Shock"


def test_the_end_of_a_fight_goes_in_the_log_once_in_the_order_of_joining():
    gm = bif_against("Guard")
    add_extra(gm, "Archer")
    roll(gm, "Bif", "7 7 7 1 2 3", "Guard")
    gm.will_throw("1 2 3 4 1 2 3 4")
    gm.tap("Throw for Guard and Archer", "End the fight", "Undo", "End the fight")
    assert [line for line in log(gm) if "A fight" in line and "undone" not in line] == [
        "A fight of 1 round: 3 fighters. Bif: Unhurt; Guard: Hurt; Archer: Unhurt"
    ]


def test_a_player_reads_their_own_part_first_and_recovers_when_the_fight_ends():
    gm, player = Phone(), bif()
    add_extra(gm, "Guard")
    player.open(gm.share())
    player.tap("Join as Bif")
    player.will_throw(NO_SET)
    player.tap("Roll")
    send(player, gm)
    roll(gm, "Guard", "8 8 8 1")
    send(gm, player)
    assert "Guard hits your torso with 3×8" in player.result
    assert player.text.index("With Spoil") < player.text.index("Guard Attack")
    gm.tap("End the fight")
    send(gm, player)
    player.tap("Recover: Bif")
    assert player.character.condition == "torso 1 Shock"
    assert any(line.startswith("A fight of 1 round") for line in log(player))


def test_a_swordsman_with_no_sword_on_his_sheet_is_asked_what_he_holds():
    gm = game_master("REIGN", "Thug")
    ned = Phone().make_reign("Ned", "Body 2, Coordination 3, Weapon: Sword 3")
    join(ned, gm.share())
    assert "(Punch)" in ned.text
    ned.pick("Weapon", "Broadsword")
    assert "(Broadsword)" in ned.text and not ned.page.front.having("aria-label", "Weapon")
