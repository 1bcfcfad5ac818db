import pytest

from tests.games.arena import offered
from tests.games.scarterra.arena import hurt, scout


def on_wounds(lethal=0, fatigue=None):
    phone = hurt(scout(), lethal, fatigue)
    phone.open("#/wounds")
    return phone


def marks(phone):
    return phone.character.state.health.marks


def costs(phone):
    return [name.partition(", ")[2].partition(":")[0] for name in offered(phone, "Health track")]


def test_a_third_box_is_marked_and_cleared_without_touching_two_real_wounds():
    phone = on_wounds(2)
    phone.tap("Box 3", "Mark bashing", "Box 3", "Make it lethal", "Box 3", "Heal it")
    assert marks(phone) == ("lethal", "lethal")


def test_the_expendable_track_has_five_boxes_and_the_fifth_incapacitates():
    phone = on_wounds(4)
    phone.tap("Kind of track", "Expendable")
    assert costs(phone) == ["0", "−1", "−1", "−3", "out"]
    phone.tap("Lethal: more")
    assert phone.character.condition == "Incapacitated"


def test_a_sheet_may_have_a_track_of_its_own_and_go_back():
    phone = on_wounds(3)
    phone.tap("Kind of track")
    phone.write("Dice lost at each box", "0, -1, −2 4")
    phone.tap("Use this track")
    assert costs(phone) == ["0", "−1", "−2", "−4", "out"]
    assert phone.character.condition == "Wounds −2d"
    phone.tap("Important")
    assert (len(costs(phone)), len(marks(phone))) == (10, 3)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "Write the dice lost"),
        ("0 one", "“one” is not a number"),
        ("0 21 1", "0 to 20 dice"),
        ("1", "do not fit"),
        ("1 " * 30, "30 boxes at most"),
    ],
)
def test_a_track_that_cannot_be_says_why_and_changes_nothing(typed, reason):
    phone = on_wounds(3)
    phone.tap("Kind of track")
    phone.write("Dice lost at each box", typed)
    phone.tap("Use this track")
    assert reason in phone.said
    assert phone.character.state.health.track == "important"


def test_the_incapacitated_are_told_to_heal_a_box_and_can_speak_for_a_point():
    phone = on_wounds(10)
    assert "Healing a box lets them act." in phone.text
    phone.tap("Speak")
    assert phone.character.points == 4
    assert phone.refusal("Speak") == "One point a turn."


def test_the_dead_are_told_how_to_take_it_back():
    phone = on_wounds(10)
    phone.tap("Lethal: more")
    assert "Healing a box takes the death back." in phone.text
    assert not phone.buttons("Speak")
    phone.tap("Lethal: less")
    assert phone.character.condition == "Wounds −5d"


def test_someone_who_has_collapsed_is_offered_rest_before_anything_else():
    phone = on_wounds(fatigue="Out")
    assert phone.text.index("Collapsed: rest to wake") < phone.text.index("Health")
    phone.tap("Rest")
    assert phone.character.condition == "Unhurt"
