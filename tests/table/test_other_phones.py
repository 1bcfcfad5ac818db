"""Old links, old backups and second phones neither wound twice nor heal."""

import pytest

from tests.games import arena
from tests.phone import Phone
from tests.storage.people import backup_of, restore
from tests.table.players import (
    GAMES,
    REIGN_SHEET,
    add_caller,
    game_master,
    hit,
    join,
    marks,
    moved,
    player,
    roll,
    row,
    story,
    take,
    with_dice,
)
from tests.table.test_blows import seated
from unshakable.table import copies

either_game = pytest.mark.parametrize("game", GAMES)


def contests(phone, count):
    """Each costs the phone a point, so that its sheet has something to remember of it."""
    for _ in range(count):
        phone.open("#/roll")
        with_dice(phone, 2, "Roll")
        if phone.character.game == "reign":
            if not phone.character.points:
                phone.tap("Mission", "Earn the point")
            phone.tap("Contest", "Widest set wins", "6×", "9", "Reroll")
            phone.tap(*["Pay from"] * bool(phone.page.dialog))
        else:
            phone.tap("Resisted", "1")
    phone.open("#/roll")


def act_on(phone, message):
    phone.open(message)
    for name in ("I am", "Join as", "Take it in"):
        if found := [each for each in phone.buttons(name) if not each.refused]:
            return phone.press(found[0])


def settled(game):
    """Ned has taken 2 from a fight that the GM ran for him, and that is over."""
    gm, ned = game_master(game, "Guard"), player(game, "Ned")
    add_caller(gm, "Ned")
    if game == "REIGN":
        roll(gm, "7 7 1 2", "Throw for")
        gm.tap("Enter Ned's dice", "No set")
    else:
        gm.tap("Guard")
        roll(gm, "8 2 2 2", "Attack")
        gm.tap("Ned")
        roll(gm, "8 8 2 2", "0")
    gm.tap("End the fight")
    act_on(ned, last := gm.share())
    assert marks(ned) == 2
    return ned, last


@either_game
@pytest.mark.parametrize("since", [0, 3])
def test_a_settled_link_does_nothing_more_in_another_browser(game, since):
    ned, last = settled(game)
    contests(ned, since)
    act_on(ned := moved(ned), last)
    assert marks(ned) == 2
    assert ("can only be read" in ned.text) == bool(since)


@either_game
def test_a_settled_link_can_only_be_read_after_forty_contests(game):
    ned, last = settled(game)
    contests(ned, 41)
    act_on(ned, last)
    assert marks(ned) == 2 and "can only be read" in ned.text


@either_game
def test_joining_from_another_phone_resumes_the_seat(game):
    gm, old = seated(game, "Ned")
    hit(gm, [old])
    take(old, gm.share())
    contests(old, 4)
    join(ned := moved(old), gm.share())
    with_dice(ned, 7, "Roll" if game == "REIGN" else "Attack")
    take(gm, ned.share())
    assert sorted(arena.rows(gm)) == ["Guard", "Ned"]
    assert marks(ned) == 2 and "Unhurt" not in row(gm, "Ned") and "Ned" in story(gm)
    take(old, gm.share())
    assert "being played on another phone" in old.result


def test_a_second_phone_cannot_throw_again_for_a_seat_that_has_thrown():
    gm, old = seated("REIGN", "Ned")
    before = gm.share()
    roll(old, "1 2 3 4 5")
    take(gm, old.share())
    join(ned := moved(old), before)
    roll(ned, "10 10 10 10 10")
    take(gm, ned.share())
    assert "Nobody is hit" in story(gm)


@either_game
@pytest.mark.parametrize("by", ["link", "backup"])
def test_nothing_old_starts_a_finished_fight_again(game, by):
    gm, ned = seated(game, "Ned")
    early, backup = gm.share(), backup_of(ned)
    hit(gm, [ned])
    gm.tap("End the fight")
    take(ned, gm.share())
    contests(ned, 31)
    act_on(ned, early) if by == "link" else restore(ned, backup)
    assert marks(ned) == 2
    assert copies.running(ned.session, ned.character.game) is None


@either_game
def test_an_old_link_on_another_phone_neither_heals_nor_restarts(game):
    gm, ned = seated(game, "Ned")
    early = gm.share()
    hit(gm, [ned])
    take(ned, gm.share())
    act_on(second := moved(ned), early)
    gm.tap("End the fight", *["End it without them"] * (game == "REIGN"))
    take(ned, gm.share())
    act_on(third := moved(ned), early)
    assert (marks(second), marks(third)) == (2, 2)
    assert "has since ended" in third.text


@either_game
def test_a_running_fight_outlasts_any_number_of_contests(game):
    gm, ned = seated(game, "Ned")
    hit(gm, [ned])
    take(ned, gm.share())
    contests(ned, 42)
    assert len(copies.everything(ned.session)) == 31
    ned.open("#/fight")
    assert ned.buttons("Guard")
    hit(gm, [ned])
    take(ned, gm.share())
    assert marks(ned) == 4


def test_the_gm_takes_over_a_seat_whose_phone_has_gone_and_hands_it_back():
    gm, ned = seated("REIGN", "Ned")
    hit(gm, [ned])
    gm.tap("Ned", "Take the seat over", "3")
    roll(gm, "9 9 9 1", "Throw for")
    gm.tap("Next round")
    assert "torso 5 Shock" in row(gm, "Ned")
    take(ned, gm.share())
    assert ned.character.condition == "torso 5 Shock" and not ned.buttons("Roll")
    gm.tap("Ned", "Hand the seat back")
    take(ned, gm.share())
    roll(ned, "8 8 1 2 3")
    take(gm, ned.share())
    assert "Ned hits Guard's torso with 2×8" in story(gm)


@either_game
def test_a_player_who_was_sent_away_can_be_let_back_in(game):
    gm, ned = seated(game, "Ned")
    gm.tap("Ned", "Leave the fight")
    take(ned, sent_away := gm.share())
    ned.open(sent_away)
    assert "taken out of this fight" in ned.refusal("Join as Ned")
    gm.tap("Add fighters", "Let Ned back in", "Done")
    take(ned, gm.share())
    with_dice(ned, 7, "Roll" if game == "REIGN" else "Attack")
    take(gm, ned.share())
    assert "Ned" in story(gm)


def test_a_player_who_was_entered_again_by_hand_settles_both_seats():
    gm, ned = seated("REIGN", "Ned")
    hit(gm, [ned])
    gm.tap("Ned", "Leave the fight")
    add_caller(gm, "Ned")
    hit(gm, [], 3)
    ned.open(last := gm.share())
    ned.tap("The GM runs my fighter", "I am Ned 2")
    take(ned, last)
    assert marks(ned) == 5


def test_two_characters_on_one_phone_both_settle():
    gm, phone = game_master("REIGN"), player("REIGN", "Bif").make_reign("Ned", REIGN_SHEET)
    for name in ("Bif", "Ned"):
        add_caller(gm, name)
    gm.tap("Add fighters")
    gm.tick("They are a mob")
    gm.tap("Add the extra", "Done")
    roll(gm, "9 9 7 7 1 2", "Throw for")
    gm.tap("Next round", "Go on without them")
    for name in ("Bif", "Ned"):
        phone.open(gm.share())
        phone.tap(f"I am {name}")
    assert [each.condition for each in phone.session.characters()] == ["torso 2 Shock"] * 2


@either_game
def test_a_gm_on_a_new_phone_catches_up_from_a_players_link(game):
    gm, ned = seated(game, "Ned")
    backup = backup_of(gm)
    hit(gm, [ned])
    take(ned, gm.share())
    take(gm := restore(Phone(), backup), ned.share())
    assert " 2 ·" in gm.text and "tried to change" not in gm.said
    gm.open("#/roll")
    gm.press(gm.page.root.having("class", "who")[0])
    gm.press(next(e for e in gm.page.front.all("button") if game in e.text))
    hit(arena.to_the_fight(gm), [ned])
    take(ned, gm.share())
    assert marks(ned) == 4
