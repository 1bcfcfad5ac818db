import pytest
from pydantic import ValidationError

from unshakable.games.reign.rules.traits import Traits, action_of, smallest


def test_an_unset_stat_is_two_and_an_unset_skill_is_none():
    assert Traits().pool("Body", "Fight") == (2, None)


def test_any_skill_goes_with_any_stat_and_its_special_die_is_one_more():
    traits = Traits(stats={"Charm": 3}, skills={"Fight": 2}, specials={"Fight": "master"})
    assert traits.pool("Charm", "Fight") == (6, "master")


def test_players_add_their_own_skills():
    traits = Traits(own={"Sail": "Coordination"})
    assert traits.under("Coordination")[-1] == "Sail"
    assert (traits.home("Sail"), traits.home("Fly")) == ("Coordination", None)


@pytest.mark.parametrize(
    "dots", [{"stats": {"Body": 0}}, {"stats": {"Body": 11}}, {"skills": {"Run": 7}}]
)
def test_traits_stay_in_range(dots):
    with pytest.raises(ValidationError):
        Traits(**dots)


def test_several_actions_use_the_smallest_pool_and_the_plainest_among_equals():
    assert smallest([(6, None), (5, "master")]) == (5, "master")
    assert smallest([(5, "master"), (5, None), (5, "expert")]) == (5, None)


def test_a_creature_may_have_a_stat_of_ten():
    assert Traits(stats={"Body": 10}).pool("Body", "Fight") == (10, None)


def test_a_name_is_found_whatever_its_case_and_spacing():
    traits = Traits(own={"Fire Magic": "Knowledge"})
    names = [" fire  magic", "FIREMAGIC", "body", "parry", "Fire", ""]
    assert [traits.find(each) for each in names] == [
        *["Fire Magic"] * 2,
        "Body",
        "Parry",
        None,
        None,
    ]


def test_a_skill_suggests_the_kind_of_action():
    skills = ["Parry", "dodge", "Fight", "Weapon: Axe", "Sight", "Firefighting"]
    assert [action_of(each) for each in skills] == [
        "parry",
        "dodge",
        "attack",
        "attack",
        "other",
        "other",
    ]


def test_an_armed_attack_takes_the_best_skill_that_fits():
    traits = Traits(skills={"Fight": 2, "Weapon: Axe": 4}, own={"Weapon: Axe": "Coordination"})
    assert [traits.for_action("attack", armed) for armed in (True, False)] == [
        "Weapon: Axe",
        "Fight",
    ]
