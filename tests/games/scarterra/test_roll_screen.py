"""Setting up and reading a Scarterra roll, and Fatigue checks."""

import pytest

from tests.games.cast import clock, log, odds, pick, scout, set_points, shortcuts, throw, wound
from tests.phone import Phone


def tap_willpower(phone):
    """The trait on the sheet, and not the bar above it."""
    phone.press(phone.page.root.having("aria-label", "Willpower 5")[0])


@pytest.mark.parametrize(
    ("faces", "verdict", "logged"),
    [
        ("1 5 6 8", "1 success marginal", "1 success, a marginal success"),
        ("6 7 8 10", "4 successes exceptional", "4 successes, an exceptional success"),
        ("1 1 7", "Failure", "Failure"),
        ("1 2 5", "Botch", "Botch"),
    ],
)
def test_anyone_can_roll_and_read_the_result(faces, verdict, logged):
    phone = Phone()
    phone.tap("Scarterra")
    phone.step_to("Dice", dice := len(faces.split()))
    throw(phone, faces)
    assert verdict in phone.result
    assert log(phone)[0] == f"{dice} dice, difficulty 6: {logged} {faces}"


def test_a_refused_cast_offers_the_way_out():
    phone = scout()
    set_points(phone, 0)
    pick(phone, "Intelligence 3", "Spellcraft 2")
    assert phone.refusal("Cast") == "Listless: no spell can be cast."
    assert phone.buttons("Regain", within="Message")


def test_picking_traits_keeps_the_difficulty_and_the_specialty():
    phone = scout()
    phone.step_to("Difficulty", 8)
    phone.tap("More", "Specialty", "Done")
    pick(phone, "Dexterity 4", "Melee 3")
    assert "7 + 1 specialty = 8 dice, difficulty 8" in odds(phone)


@pytest.mark.parametrize(
    ("kind", "pool"),
    [
        ("Reflexive", "Stamina (reflexive): 3 dice"),
        ("Pick Willpower", "Willpower + Stamina: 8 dice"),
    ],
)
def test_picking_a_trait_does_not_turn_a_roll_into_a_wounded_action(kind, pool):
    phone = scout()
    wound(phone, 6)
    phone.tap(kind)
    pick(phone, "Stamina 3")
    assert odds(phone).startswith(pool)


def test_stamina_and_willpower_pair_in_either_order():
    phone = scout()
    pick(phone, "Melee 3", "Roll")
    phone.visit("Sheet")
    phone.tap("Stamina 3")
    tap_willpower(phone)
    assert phone.buttons("Willpower + Stamina")
    phone.tap("Wits 2")
    assert phone.buttons("Willpower + Wits")


def test_willpower_rolls_the_full_rating_without_an_attribute_left_from_another_pool():
    phone = scout()
    pick(phone, "Stamina 3", "Athletics 1")
    set_points(phone, 0)
    phone.tap("Pick Willpower")
    assert odds(phone).startswith("Willpower: 5 dice, difficulty 6")


def test_a_trait_that_willpower_cannot_use_says_what_it_changed():
    phone = scout()
    phone.visit("Sheet")
    tap_willpower(phone)
    phone.tap("Dexterity 4")
    assert phone.said == "Willpower cannot use that trait, so this is now an action."


def test_a_second_tap_lets_an_ability_go_and_a_roll_leaves_nothing_lit():
    phone = scout()
    pick(phone, "Melee 3", "Dexterity 4")
    pick(phone, "Melee 3")
    assert odds(phone).startswith("Dexterity: 4 dice")
    pick(phone, "Melee 3", "Roll")
    phone.visit("Sheet")
    assert phone.buttons("Again: Dexterity + Melee") and not phone.button("Melee 3").pressed
    pick(phone, "Dexterity 4", "Melee 3")
    assert odds(phone).startswith("Dexterity + Melee: 7 dice")


def test_a_school_makes_a_spell_for_as_long_as_it_is_picked():
    phone = scout()
    pick(phone, "Intelligence 3", "Fire Magic 4")
    assert odds(phone).startswith("Intelligence + Fire Magic (spell): 7 dice")
    pick(phone, "Melee 3")
    assert odds(phone).startswith("Intelligence + Melee: 6 dice")


def test_a_specialty_follows_the_table_option():
    phone = scout()
    phone.tap("Menu", "Table options", "Makes each 10 two hits", "Close")
    pick(phone, "Melee 3", "Specialty applies: Swords")
    throw(phone, "10 1 8")
    assert "2 successes" in phone.result


def test_a_second_specialty_joins_the_first():
    phone = scout()
    phone.visit("Sheet", "Details")
    phone.pick("Trait", "Melee")
    phone.write("Specialty", "Axes")
    phone.tap("Add the specialty")
    assert phone.character.traits.specialties == {"Melee": ("Swords", "Axes")}
    phone.tap("Remove Swords")
    assert phone.character.traits.specialties == {"Melee": ("Axes",)}


def test_a_roll_can_be_resisted():
    phone = scout()
    throw(phone, "6 7 8 2 2")
    phone.tap("Resisted", "1")
    assert "win by 2" in phone.text


def test_shortcuts_for_different_rolls_look_different():
    phone = scout()
    for attribute in ("Strength 3", "Stamina 3"):
        pick(phone, attribute, *["Athletics 1"] * (attribute == "Strength 3"))
        phone.tap("Roll")
    phone.tap("More", "Lengthy", "Done", "Roll")
    phone.tap("Reflexive")
    phone.tap("Roll", "Difficulty: more", "Roll")
    assert len(set(shortcuts(phone))) == 5


def test_a_shortcut_follows_the_wounds_and_goes_with_its_school():
    phone = scout()
    pick(phone, "Intelligence 3", "Fire Magic 4")
    phone.tap("Roll")
    wound(phone, 4)
    assert shortcuts(phone) == ["↻ Cast Intelligence + Fire Magic 6 dice"]
    phone.visit("Sheet")
    phone.tap("Edit traits", "Your own", "Remove Fire Magic")
    phone.visit("Roll")
    assert shortcuts(phone) == [] and "Fire Magic" not in odds(phone)


def test_traits_are_edited_one_group_at_a_time():
    phone = Phone().make_scarterra("Ada", 4)
    phone.visit("Sheet")
    phone.tap("Edit traits", "Strength 5", "Strength 6", "Abilities", "Ride 2", "Your own")
    phone.write("Its name", "Water")
    phone.tick("It is a school of magic")
    phone.tap("Add it", "Water 3", "Done")
    assert "Schools of magic" in phone.text
    assert all(phone.buttons(each) for each in ("Strength 6", "Ride 2", "Water 3"))


def test_the_chart_prices_each_spend():
    phone = scout()
    wound(phone, 6)
    phone.tap("Chart of the odds")
    assert "Result No point Automatic success Ignore pain Botch" in phone.text


def checking(points=5):
    phone = scout()
    set_points(phone, points)
    phone.visit("Sheet", "Wounds")
    phone.tap("Fatigue check")
    return phone


def test_each_fatigue_check_is_harder_and_a_failure_costs_a_die():
    phone = checking()
    throw(phone, "3 2 2")
    assert "3 dice, difficulty 4" in odds(phone)
    throw(phone, "3 2 2")
    assert "3 − 1 fatigue = 2 dice, difficulty 5" in odds(phone)
    phone.visit("Sheet", "Wounds")
    phone.tap("Rest")
    phone.visit("Roll")
    assert "3 dice, difficulty 3" in odds(phone) and phone.will == "5/5 points"


@pytest.mark.parametrize(("faces", "left"), [("2 2 2", ""), ("1 2 2", "Fatigue −1d")])
def test_pushing_on_undoes_a_failure_or_softens_a_botch(faces, left):
    phone = checking()
    throw(phone, faces)
    phone.tap("Push on")
    assert clock(phone) == f"Scene 1 · Turn 1 · point spent {left}".strip()
    assert phone.will == "4/5 points" and not phone.buttons("Push on")


def test_the_chance_to_push_on_passes_with_the_turn():
    phone = checking()
    throw(phone, "2 2 2")
    phone.tap("Willpower 5", "Next turn", "Close")
    assert phone.refusal("Push on") == "Only right after a failed Fatigue check."


@pytest.mark.parametrize("points", [0, 5])
def test_a_collapsed_character_is_told_to_rest(points):
    phone = checking(points)
    throw(phone, "1 2 2")
    assert "Unconscious" in clock(phone) and phone.buttons("Rest to wake")
    phone.refusal("Roll")
    phone.tap("Rest to wake", within="Message")
    assert "Unconscious" not in phone.text


def test_the_incapacitated_are_shown_the_way_out_and_can_pay_to_speak():
    phone = scout()
    wound(phone, 10)
    assert phone.refusal("Roll") == "Incapacitated: reflexive rolls only."
    assert phone.buttons("Heal a box")
    phone.tap("Willpower 5", "Speak")
    assert phone.will == "4/5 points"
