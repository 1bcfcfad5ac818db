import pytest

from unshakable.core.refusal import why_not
from unshakable.games.scarterra.rules.traits import Traits, add_specialty, pairing, remove_specialty


def test_a_name_is_found_whatever_its_case_and_spacing():
    traits = Traits(own={"Fire Magic": "school"})
    found = [traits.find(each) for each in ("fire  magic ", "animalken", "WITS", "Fire")]
    assert found == ["Fire Magic", "Animal Ken", "Wits", None]


@pytest.mark.parametrize(
    ("kind", "attribute", "kept"),
    [
        ("willpower", "Stamina", ("Stamina", "")),
        ("willpower", "Wits", ("Wits", "")),
        ("willpower", "Strength", (None, "")),
        ("fatigue", "Wits", ("Stamina", "")),
        ("spell", "Wits", ("Wits", "Melee")),
    ],
)
def test_what_each_kind_of_roll_may_be_paired_with(kind, attribute, kept):
    assert pairing(kind, attribute, "Melee") == kept


def test_a_trait_holds_up_to_five_different_specialties():
    traits = add_specialty(add_specialty(Traits(), "Melee", "Axes"), "Melee", "Swords")
    assert traits.specialties == {"Melee": ("Axes", "Swords")}
    assert why_not(add_specialty, traits, "Melee", "axes")
    assert why_not(add_specialty, Traits(specialties={"Melee": tuple("abcde")}), "Melee", "f")
    assert (
        remove_specialty(remove_specialty(traits, "Melee", "Axes"), "Melee", "Swords") == Traits()
    )
