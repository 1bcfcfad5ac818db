"""How hurt a fighter is has one answer, on every phone and every screen."""

import json

import pytest

from tests.formats.frozen import sample
from tests.games import arena as both
from tests.games.cast import pick
from tests.games.reign import arena as reign
from tests.games.scarterra import arena as scarterra
from tests.live import air
from tests.phone import Phone
from tests.storage.disks import Disk
from tests.table.players import (
    GAMES,
    add_blow,
    end_the_fight,
    game_master,
    join,
    mark,
    marks,
    player,
    roll,
    row,
    story,
    take,
    with_dice,
)
from unshakable.games.reign.rules.spoil import useful_spoils
from unshakable.table import copies


def fight(*names, foe="Captain", points=1, **details):
    gm, party = game_master("REIGN"), [player("REIGN", name, points) for name in names]
    reign.add_extra(gm, foe, **details)
    for phone in party:
        join(phone, gm.share())
        take(gm, phone.share())
    tell(gm, *party)
    return gm, *party


def to_the_fight(phone):
    """Though it may have ended."""
    phone.open(f"#/fight:{copies.everything(phone.session)[0].id}")


def tell(sender, *readers):
    to_the_fight(sender)
    message = sender.share()
    for each in readers:
        take(each, message)
    return message.rpartition("\n")[0]


def go_on(gm):
    gm.tap("Next")
    if gm.tab.question:
        gm.tap(gm.tab.question.answers[-1][0])


def strike_out(gm, place=0):
    to_the_fight(gm)
    gm.tap(*["Every blow"] * (bool(gm.buttons("Every blow")) and not gm.buttons("Add a blow")))
    gm.press(gm.buttons("Strike out")[place])


def rule(gm, name, **amounts):
    gm.open("#/fight")
    gm.tap(*["Every blow"] * (not gm.buttons("Add a blow")), "Add a blow", name)
    gm.tap(*amounts.pop("where", ()))
    for kind, amount in amounts.items():
        gm.step_to(kind.title(), amount)
    gm.tap("Add the blow")


def test_a_blow_that_is_struck_out_after_a_roll_cannot_help_to_kill():
    gm, bif = fight("Bif", weapon="Dagger", attack_pool=5)
    roll(gm, "8 8 8 8 8", "Throw for")
    go_on(gm)
    tell(gm, bif)
    roll(bif, "6 6 6 6 1")
    take(gm, bif.share())
    strike_out(gm)
    roll(gm, "8 8 8 8 8", "Throw for")
    tell(gm, bif)
    for phone in (gm, bif):
        assert "dead" not in story(phone) and "with 3×6" in story(phone)
        assert "torso 5 Killing" in row(phone, "Bif")


def test_a_strike_after_a_reply_reaches_the_end_screen_and_its_message():
    gm, ned = fight("Ned", foe="Thugs")
    roll(gm, "8 8 1 2", "Throw for")
    go_on(gm)
    rule(gm, "Ned", where=["Left arm"], shock=1)
    tell(gm, ned)
    roll(ned, "1 2 3 4 5")
    take(gm, ned.share())
    strike_out(gm)
    end_the_fight(gm)
    assert "Ned left arm 1 Shock" in gm.text
    message = tell(gm, ned)
    assert "Ned: left arm 1 Shock" in message and "Ned: torso" not in message
    assert ned.character.condition == "left arm 1 Shock" and "Left arm 1 Shock" in air.party(gm)[0]


def test_scarterras_gm_drops_the_penalty_of_a_struck_blow():
    gm, scout = scarterra.two_phones()
    rule(gm, "Scout", levels=8)
    tell(gm, scout)
    scout.tap("Spell or other roll", "Roll")
    take(gm, scout.share())
    assert "Wounds −3d" in row(gm, "Scout")
    strike_out(gm)
    assert "Unhurt" in row(gm, "Scout")


def test_a_struck_knock_out_is_awaited_again():
    gm, bif = fight("Bif")
    rule(gm, "Bif", where=["Head"], shock=4)
    tell(gm, bif)
    bif.open("#/details")
    bif.pick("Weapon", "Dagger")
    tell(bif, gm)
    strike_out(gm)
    assert "Waiting for Bif and Captain" in gm.text or "Waiting for Captain and Bif" in gm.text


@pytest.mark.parametrize("game", GAMES)
def test_party_follows_a_strike_while_a_live_player_sleeps(game):
    relays, gm, bif, ned = air.seated(game, "Bif", "Ned")
    gm.open("#/fight")
    gm.tap("Add fighters", "Add the extra", "Done", "Invite the table")
    bif.tap("Join the fight")
    ned.tap("Join the fight")
    add_blow(gm, "Bif")
    assert marks(bif) == 1 and "Unhurt" not in air.party(gm)[0]
    relays.disconnect(bif)
    end_the_fight(gm)
    strike_out(gm)
    assert all("Unhurt" in next(e for e in air.party(each) if "Bif" in e) for each in (gm, ned))
    relays.connect(bif)
    bif.open("#/wounds")
    bif.tap(*["Torso", "Shock: more"] if game == "REIGN" else ["Bashing: more"])
    assert marks(bif) == 1 and "Unhurt" not in air.party(gm)[0]


@pytest.mark.parametrize("points", [0, 1])
def test_a_contest_knows_of_wounds_that_came_after_its_roll(points):
    bif, ned = player("REIGN", "Bif", points), player("REIGN", "Ned")
    pick(bif, "Fight 2")
    roll(bif, "1 2 3 4 5")
    ned.open(bif.share())
    reign.mark(bif, "Torso", killing=9)
    ned.tap("Answer", "Attack back")
    ned.pick("Your weapon", "Mace")
    roll(ned, "8 8 1 2 3")
    take(bif, ned.share())
    assert "Dead, torso 10 Killing" in row(bif, "Bif") and "dead" in story(bif)
    assert ("With Spoil: Ned misses you" in bif.text) == bool(points)


def test_a_contest_that_is_over_is_not_retold_by_later_wounds():
    bif, ned = player("REIGN", "Bif", 0), player("REIGN", "Ned", 0)
    pick(bif, "Fight 2")
    roll(bif, "8 8 1 2 3")
    ned.open(bif.share())
    ned.tap("Answer")
    roll(ned, "1 2 3 4 5")
    take(bif, answer := ned.share())
    told = story(bif)
    reign.mark(bif, "Head", shock=4)
    take(bif, answer)
    assert story(bif) == told


def test_armour_is_fixed_once_anyone_has_thrown_at_it():
    gm = player("REIGN", "Bo")
    both.add(gm, "Bo")
    reign.add_extra(gm, "Guard")
    reign.roll(gm, "Guard", "8 8 1 2")
    gm.open("#/details")
    gm.tap("Full plate")
    gm.open("#/fight")
    assert "for 2 Shock" in story(gm)
    reign.roll(gm, "Bo", "1 2 3 4 5")
    assert "for 2 Shock" in story(gm)
    gm.tap("Next round")
    reign.roll(gm, "Guard", "8 8 1 2")
    assert "no damage" in story(gm) and marks(gm) == 2


def test_so_is_a_soak():
    gm = scarterra.one_phone()
    gm.tap("Orc")
    scarterra.throw(gm, "8 2 2 2", "Attack")
    gm.open("#/details")
    gm.tap("Heavy", within="Armour")
    gm.open("#/fight")
    scarterra.throw(gm, "2 2 2 2 2 | 8 8 2 2", "Roll defence")
    assert marks(gm) == 2


@pytest.mark.parametrize("game", GAMES)
def test_a_kept_seat_has_the_wounds_that_party_knows(game):
    gm, bif = game_master(game, "Guard"), player(game, "Bif")
    mark(bif, {"torso killing": 4} if game == "REIGN" else {"lethal": 4})
    bif.open("#/details")
    gm.open(bif.share("Send as a link"))
    gm.tap("Show in my party")
    both.add(gm, "Bif")
    assert bif.character.condition in row(gm, "Bif")


def test_a_fight_of_format_2_shows_the_sheets_name():
    stored = dict(sample("2-played", "phones")["bif"])
    key = next(key for key, text in stored.items() if ":character:" in key and '"Bif"' in text)
    stored[key] = json.dumps(json.loads(stored[key]) | {"name": "Sir Bif"})
    phone = Phone(Disk(stored), fragment="#/fight")
    assert "Sir Bif" in both.rows(phone)


@pytest.mark.parametrize("screen", ["#/fight", "#/sheet", "#/log", "#/roll"])
def test_undo_takes_back_the_same_on_every_screen_and_names_the_wound(screen):
    gm = player("REIGN", "Ana")
    both.add(gm, "Ana")
    reign.add_extra(gm, "Guard")
    reign.roll(gm, "Guard", "8 8 1 2")
    reign.roll(gm, "Ana", "1 2 3 4 5")
    gm.tap("Next round")
    reign.roll(gm, "Guard", "1 2 3 4")
    gm.open(screen)
    for undone in ("Guard's roll", "The next round"):
        assert undone in gm.button("Undo")["data-note"]
        gm.tap("Undo")
        gm.tap(*["Take it back"] * bool(gm.tab.question))
    assert "Ana: Unhurt (was torso 2 Shock)." in gm.said
    gm.open("#/fight")
    assert "with 2×8" in story(gm)


def test_undo_names_a_point_that_it_gives_back():
    phone = player("Scarterra", "Bif")
    phone.tap("Automatic success", "Roll", "Undo")
    assert "Bif: 5/5 points (was 4/5 points)." in phone.said


def test_each_struck_blow_is_told_as_struck():
    gm, bif = fight("Bif")
    for shock in (1, 2, 3):
        rule(gm, "Bif", where=["Torso"], shock=shock)
    tell(gm, bif)
    for _ in range(3):
        strike_out(gm)
    lines = [each for each in tell(gm, bif).splitlines() if "Shock" in each]
    assert len(lines) == 3 and all(each.startswith("Struck out: ") for each in lines)


def test_a_blow_that_is_added_while_a_roll_is_awaited_is_told():
    gm, _, _ = fight("Bif", "Ned")
    rule(gm, "Bif", where=["Head"], shock=4)
    assert "Bif takes 4 Shock to the head by a ruling, and falls." in tell(gm)


def test_a_player_who_has_left_can_be_dealt_a_blow_and_is_on_the_end_screen():
    gm, bif = fight("Bif")
    bif.tap("Set up", "Leave the fight")
    tell(bif, gm)
    rule(gm, "Bif", where=["Torso"], shock=2)
    end_the_fight(gm)
    assert "Bif torso 2 Shock · Left the fight" in gm.text
    assert "Bif: torso 2 Shock" in tell(gm, bif) and marks(bif) == 2


def test_a_character_who_is_brought_back_is_back_in_her_fight():
    _, bif = fight("Bif")
    bif.open("#/details")
    bif.tap("Delete")
    bif.tap("Menu", "Storage", "Bring back")
    assert "Bif is back in the fight" in bif.said
    bif.open("#/fight")
    assert bif.buttons("Roll")


def test_a_wound_that_the_gm_lacks_is_the_next_thing_to_share():
    gm, scout = scarterra.two_phones()
    gm.tap("Orc's attack")
    with_dice(gm, 8, "Attack")
    tell(gm, scout)
    with_dice(scout, 2, "Roll defence")
    go_on(gm)
    tell(gm, scout)
    assert "The GM does not have Scout's 7 levels" in scout.said
    scout.reload()
    assert [e.text for e in scout.page.root.having("class", "primary")] == [
        "Share The GM does not have the last wound yet"
    ]
    assert "Turn 1: Orc hits Scout, for 7 levels" in tell(scout, gm)
    assert scout.buttons("Attack") and "Wounds −2d" in row(gm, "Scout")


@pytest.mark.parametrize("live", [False, True])
def test_to_stop_following_a_fight_tells_the_gm(live):
    if live:
        _, gm, bif = air.seated("REIGN", "Bif")
        gm.open("#/fight")
        gm.tap("Add fighters", "Add the extra", "Done", "Invite the table")
        bif.tap("Join the fight", "Set up", "Leave the fight")
    else:
        gm, bif = fight("Bif")
        take(gm, bif.share("Stop following the fight"))
    assert (
        "Bif" not in both.rows(gm) and "Bif" not in gm.page.root.having("class", "headline")[0].text
    )


def test_a_spoil_that_crossed_with_another_says_why_it_is_refunded():
    gm, *party = fight("Bif", "Ned")
    roll(gm, "8 8 1 2", "Throw for")
    for each in party:
        roll(each, "1 2 3 4 5")
        tell(each, gm)
    tell(gm, *party)
    for each in party:
        each.tap(*["Spoil…"] * (not each.buttons("Spoil against")), "Spoil against")
        tell(each, gm)
    assert "Another Spoil had left Captain no set" in story(gm) and "changed" not in story(gm)


def test_a_preview_never_hides_a_new_hit_on_the_spender():
    gm = Phone().make_reign("Bif", "Body 5, Fight 5, Parry 5", full=["duty"], duty="Home")
    both.add(gm, "Bif")
    reign.add_extra(gm, "Guard", attack_pool=5)
    reign.add_extra(gm, "Archer")
    gm.tap("Guard", "+ Action")
    gm.tap("Attack", within="Action 2")
    roll(gm, "1 1 10 10")
    gm.tap("Close")
    reign.roll(gm, "Archer", "8 8 1 2")
    gm.tap("Bif", "Guard", "+ Action")
    roll(gm, "5 5 9 9 1 2 3 4 6")
    now = copies.everything(gm.session)[0].encounter
    spoiling = next(
        e
        for e in useful_spoils(now.resolved.round, gm.character.id)
        if now.name(e.against) == "Guard"
    )
    preview = now.story().change(spoiling, gm.character.id, 2)
    assert preview.count(";") == 2 and "Archer hits Bif's torso with 2×8" in preview


def test_blows_are_listed_as_they_fell():
    gm = player("REIGN", "Bif")
    both.add(gm, "Bif")
    reign.add_extra(gm, "Guard", attack_pool=6)
    for bif, guard in (("1 1 1 2 3", "8 8 8 8 1 2"), ("1 1 1 1 3", "8 8 8 3 1 2")):
        reign.roll(gm, "Bif", bif)
        reign.roll(gm, "Guard", guard)
        gm.tap("Next round")
    end_the_fight(gm)
    blows = [each.text.split()[0] for each in gm.page.root.having("class", "blow")]
    assert blows == ["Guard", "Bif", "Bif", "Guard"]


@pytest.mark.parametrize("hears", ["each link", "the last link"])
def test_a_strike_among_blows_that_overflowed_leaves_the_gm_and_the_sheet_alike(hears):
    gm, bif = fight("Bif")
    for _ in range(2):
        rule(gm, "Bif", where=["Head"], shock=3)
    tell(gm, *[bif] * (hears == "each link"))
    strike_out(gm)
    tell(gm, bif)
    # The second blow took the last empty box, and made two of the first one's marks worse.
    assert bif.character.condition == "head 2 Killing" and "head 2 Killing" in row(gm, "Bif")


def test_shock_that_is_shaken_off_reaches_the_message_and_party():
    gm, bif = fight("Bif")
    rule(gm, "Bif", where=["Torso"], shock=4)
    end_the_fight(gm)
    tell(gm, bif)
    bif.tap("Recover")
    assert "Bif: torso 2 Shock" in tell(bif, gm) and "Bif torso 2 Shock" in gm.text
    assert "Torso 2 Shock" in air.party(gm)[0]


def test_party_adds_a_kept_seats_blows_to_those_of_an_earlier_fight():
    gm, bif = fight("Bif")
    rule(gm, "Bif", where=["Torso"], shock=4)
    tell(gm, bif)
    roll(bif, "1 2 3 4 5")
    tell(bif, gm)
    end_the_fight(gm)
    both.add(gm, "Bif")
    rule(gm, "Bif", where=["Head"], shock=1)
    assert "orso 4 Shock" in air.party(gm)[0] and "ead 1 Shock" in air.party(gm)[0]


def test_undo_names_a_wound_that_costs_no_die():
    phone = scarterra.hurt(player("Scarterra", "Bif"), 2)
    phone.tap("Undo")
    assert "Bif: 1 lethal (was 2 lethal)." in phone.said
