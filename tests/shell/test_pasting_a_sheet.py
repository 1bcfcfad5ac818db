"""A character in one paste, and back out as text."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.phone import Phone

NUI = """==Nui==
Body 3, Coordination 2
Fight 3+ED, Parry 2
Knowledge Skills: Sorcery 4
Mission: Win back the mill
Duty: The village
She owes Bif 12 crowns."""
SCOUT = """Name: Scout
Attributes: Strength ●●●, Dexterity ●●●●
Abilities: Melee 3 (Swords, Axes), Seafaring 2
Schools: Fire Magic 4
Willpower: 4/6
Tall, and about 40."""
HELD = "Counter: Mana 3/10\nCounter: Wealth 1200\nModifier: One Eye (−1d, +1 difficulty)\n"
REIGN_ITEMS = """Will in: Duty
Carries: Flail (Width−1 Killing and 2 Shock, pierces 1)
**Wields:** broadsword
Armour: head 2, torso 3"""
SCARTERRA_ITEMS = """Merit: Code of Honour
Derangement: Fear of the dark, and of bats
Carries: Bow (4 lethal, 2 on hard targets, with Archery)
Wields: Club (Strength + 1 bashing)
Armour: Medium"""


def pasted(game, text):
    phone = Phone()
    phone.tap("New character", game, "Paste a sheet")
    phone.write("The sheet, as text", text)
    return phone


def pasted_opponent(game, text):
    phone = Phone()
    phone.tap(game)
    phone.open("#/opponents")
    phone.tap("New opponent", "Paste a sheet")
    phone.write("The sheet, as text", text)
    return phone


def sheet(character):
    """The text is compared for the traits, as it also writes those that were never set."""
    return character.model_dump(exclude={"id", "changed", "traits"})


def test_a_character_takes_three_taps_and_nothing_is_saved_before_the_last():
    phone = Phone()
    phone.tap("New character", "Paste a sheet")
    phone.write("The sheet, as text", NUI)
    assert phone.field("Name")["value"] == "Nui" and phone.field("Duty")["value"] == "The village"
    for words in ("Fight (expert) 3", "Sorcery (new) 4", "in Notes: She owes Bif 12 crowns."):
        assert words in phone.text
    assert not phone.session.characters()
    phone.tap("Make the character")
    assert (phone.taps, phone.will) == (3, "Will 0/2")
    assert phone.character.notes == "She owes Bif 12 crowns."
    phone.visit("Sheet")
    assert phone.buttons("Fight 3 +ED") and phone.buttons("Sorcery 4", within="Knowledge")


def test_a_scarterra_sheet_brings_its_rating_points_schools_and_specialties():
    phone = pasted("Scarterra", SCOUT)
    phone.tap("Make the character")
    traits = phone.character.traits
    assert phone.will == "4/6 points"
    assert traits.own == {"Seafaring": "ability", "Fire Magic": "school"}
    assert traits.specialties == {"Melee": ("Swords", "Axes")}


def test_the_player_corrects_what_was_understood_within_what_a_sheet_holds():
    phone = pasted("REIGN", NUI)
    phone.step_to("Parry", 6)
    phone.step_to("Body", 1)
    assert phone.button("Parry: more").refused and phone.button("Body: less").refused
    phone.write("Name", "Nui the Bold")
    phone.tap("Make the character")
    assert phone.character.name == "Nui the Bold"
    assert phone.character.traits.pool("Body", "Parry") == (7, None)


def test_a_correction_lapses_when_the_text_gives_another_number():
    phone = pasted("REIGN", "Name: Nui\nBody 3")
    phone.tap("Body: more")
    phone.write("The sheet, as text", "Name: Bif\nBody 5")
    phone.tap("Make the character")
    assert phone.character.traits.stat("Body") == 5


def test_points_cannot_be_corrected_past_the_rating():
    phone = pasted("Scarterra", SCOUT)
    phone.step_to("Willpower", 3)
    phone.tap("Make the character")
    assert phone.said == "4 points are more than a rating of 3 holds."


def test_a_doubtful_number_is_named_left_out_and_kept_in_the_notes():
    phone = pasted("REIGN", "Name: Nui\nBody 3, Fight 9\nParry 2\nParry 4")
    assert "Parry is given twice, as 2 and 4." in phone.text and "Fight" in phone.text
    phone.tap("Make the character")
    assert phone.character.traits.skills == {}
    assert all(each in phone.character.notes for each in ("Fight 9", "Parry 2", "Parry 4"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A tall woman of about 40.", "No trait could be read"),
        ("Body 3", "The name is missing."),
        (f"Name: {'N' * 61}\nBody 3", "The name has 61 characters. The most is 60."),
        (f"Name: Nui\nDuty: {'d' * 121}", "The Duty has 121 characters. The most is 120."),
        (f"Name: Nui\nBody 3\n{'tale ' * 900}", "Notes hold 4,000"),
    ],
    ids=["no trait", "no name", "long name", "long Passion", "long notes"],
)
def test_what_cannot_be_kept_is_named_and_the_paste_stays(text, cause):
    phone = pasted("REIGN", text)
    phone.tap("Make the character")
    assert cause in phone.said and not phone.session.characters()
    assert phone.field("The sheet, as text").children == [f"\n{text}"]


def test_specialties_that_do_not_fit_go_in_the_notes():
    phone = pasted(
        "Scarterra", "Name: Ada\nWillpower 3\nMelee 3 (Ax, Bill, Club, Dirk, Foil, Whip)"
    )
    phone.tap("Make the character")
    assert phone.character.notes == "Melee: Whip"


def test_the_two_merits_and_any_derangements_are_picked_out_of_their_lists():
    lists = "Merits: Tough, Pain Tolerance\nDerangements: Paranoia, Vertigo"
    phone = pasted("Scarterra", f"Name: Ada\nWits 3\n{lists}")
    assert "Merit: Pain Tolerance" in phone.text
    phone.tap("4", "Make the character")
    assert phone.character.state.merits == ("pain tolerance",)
    assert (phone.character.derangements, phone.character.notes) == (("Paranoia", "Vertigo"), lists)


def test_a_line_given_twice_or_not_understood_goes_in_the_notes():
    phone = pasted("REIGN", "Name: Nui\nBody 3\nArmour: rusty\nWields: Dagger\nWields: Mace")
    assert "“Wields: Mace” is one too many." in phone.text
    phone.tap("Make the character")
    assert phone.character.notes == "Armour: rusty\nWields: Mace"


@pytest.mark.parametrize(
    ("game", "text"),
    [("REIGN", f"{NUI}\n{HELD}{REIGN_ITEMS}"), ("Scarterra", f"{SCOUT}\n{HELD}{SCARTERRA_ITEMS}")],
    ids=["reign", "scarterra"],
)
def test_a_sheet_that_is_copied_out_reads_back_the_same(game, text):
    phone = pasted(game, text)
    phone.tap("Make the character")
    made = phone.character
    assert [len(each) for each in (made.counters, made.modifiers, made.weapons)] == [2, 1, 2]
    assert made.wielded == made.weapons[1] and made.armour not in ({}, "none") and made.points
    phone.open("#/details")
    phone.write("Notes", "Body 6\nCounter: Debts 4")
    copy = pasted(game, text := phone.share("Copy as text"))
    copy.tap("Make the character")
    copy.open("#/details")
    assert copy.share("Copy as text") == text
    assert sheet(copy.character) == sheet(phone.character)


def test_the_gm_pastes_an_opponent_and_sees_its_passions_first():
    gm = pasted_opponent("REIGN", f"{NUI}\nWields: Mace\nAttack pool: 7")
    assert gm.field("Mission")["value"] == "Win back the mill"
    gm.tap("Save the opponent")
    [foe] = gm.session.players("reign", "opponent")
    assert (foe.name, foe.wielded.name, foe.pools) == ("Nui", "Mace", {"attack": 7})
    assert foe.traits.pool("Body", "Fight") == (7, "expert") and gm.character.is_guest


def test_a_pasted_scarterra_opponent_keeps_its_own_willpower_and_arms():
    gm = pasted_opponent("Scarterra", f"{SCOUT}\n{SCARTERRA_ITEMS}")
    gm.tap("Save the opponent")
    [foe] = gm.session.players("scarterra", "opponent")
    assert (foe.tally, foe.wielded.name, foe.armour) == ("4/6 points", "Club", "medium")


_LINES = [
    *f"{NUI}\n{SCOUT}\n{HELD}{REIGN_ITEMS}\n{SCARTERRA_ITEMS}".split("\n"),
    *["Counter: X 5/0", "Counter: X 9999999999", "Counter: mana 1", "Modifier: X (+0d)"],
    *["Wields: X (99 Killing)", "Wields: X (99 lethal)", "Armour: head 99", "Attack pool: 0"],
    *["Derangement: a\tb", f"Derangement: {'d' * 61}", f"Melee 2 ({'s' * 61})", "Willpower 0"],
    *["Abilities: Points 3", "Will in: Craving", "Merits: Code of Honor, code of honour"],
]


@settings(max_examples=40)
@given(st.sampled_from(["REIGN", "Scarterra"]), st.lists(st.sampled_from(_LINES), max_size=25))
def test_any_mix_of_lines_makes_a_character_or_says_why_not(game, lines):
    phone = pasted(game, "\n".join(["Name: Kit", *lines]))
    phone.tap("Make the character")
    assert phone.character.name == "Kit" or phone.said.endswith(".")


@pytest.mark.parametrize(("game", "place"), [("REIGN", 1), ("Scarterra", 2)])
def test_the_manuals_examples_are_wholly_understood(game, place):
    manual = (Path(__file__).parents[2] / "docs/playing.md").read_text(encoding="utf-8")
    phone = pasted(game, manual.split("```text\n")[place].partition("```")[0])
    phone.tap("Make the character")
    assert phone.character.modifiers and phone.character.notes == ""
