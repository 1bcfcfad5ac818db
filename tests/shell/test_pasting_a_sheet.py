"""A character in one paste, and back out as text."""

from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.phone import Phone
from unshakable.core.frozen import as_data
from unshakable.table import characters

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


def section(phone, title):
    return "".join(each.text for each in phone.page.front.having("aria-label", title))


def make(phone):
    phone.tap("Make the character")
    return phone.character


def sheet(character):
    """The text is compared for the traits, as it also writes those that were never set."""
    return character.but(id="A", changed=0, traits={})


def test_a_character_takes_three_taps_and_nothing_is_saved_before_the_last():
    phone = Phone()
    phone.tap("New character", "Paste a sheet")
    phone.write("The sheet, as text", NUI)
    assert phone.field("Name")["value"] == "Nui" and phone.field("Duty")["value"] == "The village"
    for words in ("Fight (expert) 3", "Sorcery (new, under Knowledge) 4"):
        assert words in section(phone, "What was understood")
    assert "She owes Bif 12 crowns." in section(phone, "Left over")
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


def test_a_guess_is_saved_only_once_it_is_accepted_and_otherwise_goes_in_the_notes():
    text = "Name: Nui\nBody 3, Fight 9, Sailing 2, Cookery 1\nParry 2\nParry 4\nDodge 1ed"
    unanswered = pasted("REIGN", text)
    assert "4 guesses not accepted" in unanswered.text
    made = make(unanswered)
    assert (made.traits.skills, made.traits.specials, made.traits.own) == ({}, {}, {})
    assert made.notes == "Fight 9, Sailing 2, Cookery 1\nParry 2\nParry 4\nDodge 1ed"

    phone = pasted("REIGN", text)
    phone.tap("Parry 2", "Parry 4", "Dodge 0+ED", "Cookery 1", "Cookery 1", within="Guesses")
    phone.tap("Accept all")
    made = make(phone)
    assert made.traits.skills == {"Parry": 4, "Sailing": 2}
    assert (made.traits.specials, made.notes) == ({"Dodge": "expert"}, "Fight 9, Cookery 1")


def test_an_answer_outlasts_other_edits_but_not_a_change_to_its_own_line_or_game():
    phone = pasted("REIGN", "Name: Nui\nSailing 2\nCookery 1")
    phone.tap("Accept all")
    phone.write("The sheet, as text", "Name: Nui\nBody 3\nCookery 3\nSense 1, Charm 1\nSailing 2")
    phone.tap("Scarterra")
    assert not phone.button("Sailing 2").pressed
    phone.tap("REIGN")
    assert make(phone).traits.skills == {"Sailing": 2}


def test_a_bonus_can_be_added_to_the_score():
    phone = pasted("REIGN", "Name: Nui\nCommand 3\n+1 Command")
    phone.tap("Command 4")
    assert "Command 4" in section(phone, "What was understood")
    assert make(phone).traits.stat("Command") == 4


def test_missing_stats_are_named_and_can_be_set():
    phone = pasted("REIGN", NUI)
    assert "Sense, Knowledge, Command and Charm" in section(phone, "Missing")
    phone.step_to("Charm", 4)
    assert make(phone).traits.stats == {"Body": 3, "Coordination": 2, "Charm": 4}


@pytest.mark.parametrize(
    ("chosen", "text", "meant"), [("REIGN", SCOUT, "Scarterra"), ("Scarterra", NUI, "REIGN")]
)
def test_the_other_games_sheet_offers_to_switch(chosen, text, meant):
    phone = pasted(chosen, text)
    phone.tap(f"Switch to {meant}")
    assert not phone.buttons("Switch to")
    assert make(phone).game == meant.lower()


@pytest.mark.parametrize(
    ("game", "line", "taps", "field", "value"),
    [
        ("REIGN", "Fight 9", [], "traits.skills", {"Fight": 6}),
        ("REIGN", "XP 12", [], "counters", [["XP", 12, None]]),
        ("REIGN", "Weapons: Sling", ["Shock +: more"], "wielded.shock", [1, False]),
        ("REIGN", "Loot: Flail (W+2 S)", [], "wielded.shock", [2, True]),
        ("REIGN", "Armor Rating: 2", [], "armour.left leg", 2),
        ("REIGN", "Problems: Lame", ["Dice: less"], "modifiers", [["Lame", -1, False, 0]]),
        ("Scarterra", "Humanity: 5", ["Trait"], "traits.abilities", {"Humanity": 5}),
        ("Scarterra", "Mana 3/10", [], "counters", [["Mana", 3, 10]]),
        ("Scarterra", "Armor Rating: 5", [], "armour", "medium"),
        ("Scarterra", "Weapons: Shortbow", [], "wielded.ability", "Archery"),
        (
            "Scarterra",
            "Merits: Stoic",
            ["Merit", "Pain Tolerance"],
            "state.merits",
            ["pain tolerance"],
        ),
        ("Scarterra", "Vertigo (mild)", ["Derangement"], "derangements", ["Vertigo"]),
    ],
)
def test_a_leftover_line_is_made_into_something(game, line, taps, field, value):
    phone = pasted(game, f"Name: Kit\nWillpower 3\n{line}")
    phone.tap(line, *taps, "Add it", within="Left over")
    assert "Added as" in section(phone, "Left over")
    assert reduce(getitem, field.split("."), as_data(make(phone))) == value


def test_a_leftover_leaves_the_notes_only_if_all_of_it_was_used():
    phone = pasted("REIGN", "Name: Kit\nXP 12\nGold 3, owed to Bif\nAge 30")
    phone.tap("XP 12", "Add it", "Gold 3", "Add it", "Age 30", "Add it")
    phone.tap("Age 30", "Leave it in Notes")
    made = make(phone)
    assert [each[:2] for each in made.counters] == [("XP", 12), ("Gold", 3)]
    assert made.notes == "Gold 3, owed to Bif\nAge 30"


def test_a_leftovers_form_says_what_it_lacks_and_stays_open():
    phone = pasted("REIGN", "Name: Kit\nProblems: Lame")
    phone.tap("Problems: Lame", "Add it")
    assert "Give it one" in phone.said
    phone.write("Its name", " ")
    phone.tap("Dice: less", "Add it")
    assert phone.said == "The name is missing." and phone.buttons("Add it")


def test_a_line_that_is_left_over_whole_goes_in_the_notes_as_it_was_written():
    lines = "1. See [her page](https://example.org/nui)\n\n<b>Bold</b> & **brave**"
    made = make(pasted("REIGN", f"Name: Nui\nGear: Axe (W K), rope\n{lines}"))
    assert made.notes == f"Gear: rope\n{lines}"


def test_a_merit_must_be_chosen_before_it_is_added():
    phone = pasted("Scarterra", "Name: Kit\nMerits: Stoic")
    phone.tap("Merits: Stoic", "Merit", "Add it")
    assert "Fill in the form" in phone.said and "Added as" not in phone.text


def test_a_sheet_holds_twenty_carried_weapons():
    lines = (f"Carries: Knife {letter} (Width Killing)" for letter in "ABCDEFGHIJLMNPQRTUVY")
    made = make(pasted("REIGN", "\n".join(["Name: Nui", *lines])))
    assert (len(made.weapons), made.wielded, made.notes) == (20, None, "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Body 3", "The name is missing."),
        (f"Name: {'N' * 61}\nBody 3", "The name has 61 characters. The most is 60."),
        (f"Name: Nui\nDuty: {'d' * 121}", "The Duty has 121 characters. The most is 120."),
        (f"Name: Nui\nBody 3\n{'tale ' * 900}", "Notes hold 4,000"),
    ],
    ids=["no name", "long name", "long Passion", "long notes"],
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
    assert phone.character.notes == "Melee 3 (Ax, Bill, Club, Dirk, Foil, Whip)"
    assert len(phone.character.traits.specialties["Melee"]) == 5


def test_the_two_merits_and_any_derangements_are_picked_out_of_their_lists():
    lists = "Merits: Tough, Pain Tolerance\nDerangements: Paranoia, Vertigo"
    phone = pasted("Scarterra", f"Name: Ada\nWits 3\n{lists}")
    assert "Merit: Pain Tolerance" in phone.text
    phone.tap("4", "Make the character")
    assert phone.character.state.merits == ("pain tolerance",)
    assert phone.character.derangements == ("Paranoia", "Vertigo")
    assert phone.character.notes == "Merits: Tough"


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


AWKWARD = st.sampled_from(["Axe, old", "W+1 K", "Body 3", "a) (b", "Duty: x", "None", "**", "5"])
NAMES = AWKWARD | st.text(st.characters(codec="utf-8", min_codepoint=33), min_size=1, max_size=9)


def unusual(game, one, other):
    """Every field that only the Details, Wounds and fight screens can set."""
    roll = {"name": one, "bonus": 2, "modifiers": [other, one]}
    both = {
        "counters": [[one, 3, 10]],
        "modifiers": [[other, -1, False, 2]],
        "pools": {"attack": 7},
    }
    if game == "reign":
        weapon = {"name": one, "shock": [-1, True], "killing": [2, False], "piercing": 1}
        roll |= {"stat": "Body", "skill": other, "called_shot": True, "others": ["", "Parry"]}
        return both | {
            **{"weapons": [weapon], "wielded": weapon, "attacks_with": other, "saved": [roll]},
            **{"wounds": {"boxes": {"head": 3, "torso": 40}}, "armour": {"left arm": 4}},
        }
    weapon = {"name": one, "soft": 3, "hard": 0, "ability": other, "damage": "aggravated"}
    roll |= {"kind": "spell", "ability": other, "difficulty": 8, "lengthy": True}
    return both | {
        **{"weapons": [weapon], "wielded": weapon, "saved": [roll], "derangements": [other]},
        **{"attacks_with": ["Strength", other], "defends_with": [None, "Athletics"]},
        "soak": {"lethal": 0},
        "state": {"health": {"track": "own", "own": [0, 2]}, "fatigue": 2, "checks": 5},
    }


@settings(max_examples=25)
@given(st.sampled_from(["REIGN", "Scarterra"]), NAMES.filter(str.strip), NAMES.filter(str.strip))
def test_copy_as_text_reads_back_whole(game, one, other):
    phone = Phone()
    phone.do(characters.make(game.lower(), "Kit", unusual(game.lower(), one, other)))
    phone.open("#/details")
    copy = pasted(game, phone.share("Copy as text"))
    assert sheet(make(copy)) == sheet(phone.character)


@pytest.mark.parametrize(
    ("game", "fields"),
    [
        ("REIGN", {"mob": {"count": 8, "threat": 2}}),
        ("Scarterra", {"state": {"health": {"track": "important"}}}),
    ],
)
def test_a_mob_or_a_creature_with_no_score_reads_back_whole(game, fields):
    first = Phone()
    first.do(characters.make(game.lower(), "Them", fields | {"role": "opponent"}))
    [foe] = first.session.players(game.lower(), "opponent")
    gm = pasted_opponent(game, first.tab.screens_of(foe.game).sheets.write(foe))
    gm.tap("Save the opponent")
    assert [*map(sheet, gm.session.players(foe.game, "opponent"))] == [sheet(foe)]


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
    *["+9 Body", "Fight 1ed", "Points 3", "Weapons: " + "x" * 70, "Gold 99999999999", "-1"],
    *["Abilities: Points 3", "Will in: Craving", "Merits: Code of Honor, code of honour"],
]


@settings(max_examples=40)
@given(
    st.sampled_from(["REIGN", "Scarterra"]),
    st.lists(st.sampled_from(_LINES), max_size=25),
    st.lists(st.integers(0, 999), max_size=12),
)
def test_any_mix_of_lines_and_taps_makes_a_character_or_says_why_not(game, lines, taps):
    phone = pasted(game, "\n".join(lines))
    for tap in taps:
        parts = (each for each in phone.page.front.all("div") if (each["id"] or "")[:4] == "part")
        if buttons := [each for part in parts for each in part.all("button")]:
            phone.press(buttons[tap % len(buttons)])
    phone.write("Name", "Kit")
    phone.tap("Make the character")
    assert phone.character.name == "Kit" or phone.said.endswith(".")


@pytest.mark.parametrize(("game", "place"), [("REIGN", 1), ("Scarterra", 2)])
def test_the_manuals_examples_are_wholly_understood(game, place):
    manual = (Path(__file__).parents[2] / "docs/playing.md").read_text(encoding="utf-8")
    phone = pasted(game, manual.split("```text\n")[place].partition("```")[0])
    phone.tap("Make the character")
    assert phone.character.modifiers and phone.character.notes == ""


def reviewing(text):
    phone = Phone()
    phone.tap("New character", "Scarterra", "Paste a sheet")
    phone.write("The sheet, as text", text.replace(" / ", "\n"))
    phone.write("Name", "Tam")
    return phone


def test_a_number_under_another_name_is_not_her_points():
    phone = reviewing("Willpower 6 / Taint: / Permanent 5, Temporary 1")
    phone.tap("Accept all", "Make the character")
    assert phone.character.tally == "6/6 points"


@pytest.mark.parametrize(
    "text",
    [
        "Contents / 1 Attributes / 2 Abilities / 3 Willpower / Willpower[edit] / 7",
        "Derangements / Paranoia / Relationships / Her brother Tom / Trivia / She likes cats",
        "Flaws / One Eye (2 pt Flaw) / She has +1 difficulty on ranged attacks.",
        "Flaws: She has +1 difficulty on ranged attacks",
        "Strength / 4",
        "Skills / Seafaring 4",
    ],
)
def test_what_only_a_heading_a_neighbour_or_a_sentence_gives_is_asked_about(text):
    phone = reviewing(text)
    assert "Guesses" in phone.text and "What was understood" not in phone.text


def test_guesses_of_one_kind_are_accepted_together_and_no_others():
    phone = reviewing("Derangements / Paranoia / Fugue /  / 3 Wits / Willpower 5")
    phone.tap("Accept all 2", "Make the character")
    assert phone.character.derangements == ("Paranoia", "Fugue")
    assert phone.character.traits.attribute("Wits") == 2 and "3 Wits" in phone.character.notes


def test_anything_understood_can_be_removed_and_goes_in_the_notes():
    phone = reviewing("Willpower 5, Melee 3 / Modifier: Limp (–1d) / Modifier: Keen (+1d)")
    phone.tap("Remove Melee", "Remove Modifier: Keen", "Make the character")
    made = phone.character
    assert made.traits.ability("Melee") == 0 and [e[:2] for e in made.modifiers] == [("Limp", -1)]
    assert "Melee 3" in made.notes and "Keen" in made.notes


def test_notes_that_are_too_long_are_reported_in_the_review():
    assert "Notes hold 4,000" in reviewing("Willpower 5 / " + "She is tall. " * 400).text
