import pytest
from pydantic import ValidationError

from unshakable.games.reign.rules.traits import Traits, smallest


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
    "dots", [{"stats": {"Body": 0}}, {"stats": {"Body": 7}}, {"skills": {"Run": 7}}]
)
def test_traits_stay_in_range(dots):
    with pytest.raises(ValidationError):
        Traits(**dots)


def test_several_actions_use_the_smallest_pool_and_the_plainest_among_equals():
    assert smallest([(6, None), (5, "master")]) == (5, "master")
    assert smallest([(5, "master"), (5, None), (5, "expert")]) == (5, None)
