"""Outside a fight nobody counts Scarterra's turns, so the app knows when one begins."""

from tests.games.cast import scout, wound
from tests.live.air import call, seated
from tests.live.test_will import WEEK
from tests.table.players import add_extra, game_master, join, player, take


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
