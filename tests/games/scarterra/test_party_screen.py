"""What the GM does to a whole group."""

import pytest

from tests.games.cast import set_points, text_of
from tests.phone import Phone


@pytest.fixture
def gm():
    phone = Phone().make_reign("Nui")
    for name in ("Ada", "Scout"):
        set_points(phone.make_scarterra(name, 5), 1)
    phone.open("#/table")
    return phone


def points(gm):
    return [
        each.having("class", "value")[0].text for each in gm.page.root.having("class", "member")
    ]


def test_only_the_game_being_played_is_shown(gm):
    assert "Nui" not in gm.text and "REIGN" not in gm.text
    gm.switch_to("Nui")
    assert "Ada" not in gm.text and "Scarterra" not in gm.text


def test_the_chosen_group_is_kept_through_a_reload(gm):
    gm.tap("Include Ada")
    gm.reload()
    gm.tap("A night's rest", "Apply to 1 character")
    assert points(gm) == ["1/5 points", "2/5 points"]


def test_an_award_goes_to_everyone_ticked_and_names_who_could_not_take_it(gm):
    gm.make_scarterra("Golem", "No score at all")
    gm.tap("An award", "Points: more", "Apply to 3 characters")
    assert "Left out: Golem: No Willpower score." in gm.said
    assert points(gm).count("3/5 points") == 2


@pytest.mark.parametrize(("goals", "left"), [("Some goals met", 5), ("None met", 1)])
def test_a_storys_end_starts_a_scene_and_refills_only_if_a_goal_was_met(gm, goals, left):
    gm.tap("Story's end", goals, "Apply to 2 characters")
    assert points(gm) == [f"{left}/5 points"] * 2
    assert [each.state.scene for each in gm.session.players()] == [2, 2]


def test_the_party_shows_turns_scenes_and_effects_and_says_whose_has_ended(gm):
    gm.tap("Ada", "Willpower 5", "Keep sanity", "Spend a point")
    gm.visit("Table")
    gm.tap("Next turn")
    assert "Listless · Scene 1 · Turn 2 A problem held off" in text_of(gm, "member")
    gm.tap("Next scene")
    assert "Ada: Holding off a problem has ended." in gm.said


def test_a_shared_award_is_taken_once(gm):
    gm.tap("An award")
    gm.write("What for", "saving the mill")
    message = gm.share()
    player = Phone().make_scarterra("Kit", 5)
    set_points(player, 1)
    for _ in range(2):
        player.open(message)
        for button in player.page.front.having("class", "primary")[:1]:
            player.press(button)
    assert player.character.points == 2


@pytest.mark.parametrize(
    ("button", "said"),
    [
        ("Ordinary person", "Person 1: Willpower"),
        ("Villain", "Villain 1: Willpower"),
        ("Beast or undead", "Creature 1: no Willpower."),
    ],
)
def test_an_opponent_is_made_in_one_tap(gm, button, said):
    gm.visit("Opponents")
    gm.tap(button)
    assert gm.said.startswith(said)
