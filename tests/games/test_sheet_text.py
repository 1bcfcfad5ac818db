import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.sheets import (
    SHEETS,
    as_case,
    guesses,
    left_over,
    parts,
    read_off,
    sure,
    understood,
)
from unshakable.core.errors import Malformed
from unshakable.games.reign.rules.traits import SKILLS
from unshakable.games.scarterra.rules.traits import ABILITIES, ATTRIBUTES
from unshakable.readers.sheets import reader, writer
from unshakable.readers.sheets.block import Item, StatBlock, Trait
from unshakable.readers.typed import name_key

NUI = {"Body": 3, "Coordination": 2, "Fight": "3+ED", "Dodge": 1, "Mission": "Win, or die"}
NUI_WRITTEN = [
    "Body 3, Coordination 2\nFight 3+ED, Dodge 1\nMission: Win, or die",
    "Body 3, Coordination 2, Fight 3+ED, Dodge 1. Mission: Win, or die",
    "body:3 coord:2 fight:3+ed dodge:1\nmission - Win, or die",
    "BODY 3; COORDINATION 2; FIGHT 3 ED; DODGE 1; MISSION: Win, or die",
    "Body 3 • Coord. 2 • Fight 3 (Expert Die) • Dodge 1\nPassions: Mission: Win, or die",
    "Body 3 | Coordination 2 | Fight 3d+ED | Dodge 1d\nMission (Win, or die)",
    "Body 3 / Coordination 2 / Fight 3+1ED / Dodge 1\nPassion (Mission): Win, or die",
    "Body 3 - Coordination 2 - Fight 3 + ED - Dodge 1\nMission — Win, or die",
    "Body3,Coordination2,Fight3+ED,Dodge1\nMission=Win, or die",
    "Body (3), Coordination [2], Fight (3+ED), Dodge (1)\nMission: “Win, or die”",
    "Body 3 (Fight 3+ED)\nCoordination 2 (Dodge 1)\nMission: Win, or die\nDuty: none\nCraving:",
    "Body 3: Fight 3+ED\nCoordination 2: Dodge 1\nMission:\nWin, or die",
    "Body....3\nCoordination....2\nFight....3+ED\nDodge....1\nMission: Win, or die",
    "Body ●●●\nCoordination ●●\nFight ●●● +ED\nDodge ●\nMission: Win, or die",
    "Body\n3\nCoordination\n2\nFight\n3+ED\nDodge\n1\nMission\nWin, or die",
    "1. Body - 3\n2. Coordination – 2\n3. Fight = 3+ED\n4. Dodge-1\n5. Mission: Win, or die",
    "# Nui\n## Stats\n- **Body:** 3\n  - *Fight*: **3**+ED\n- __Coordination__ 2\n  - Dodge `1`\n"
    "### Mission\n\nWin, or die",
    "> **Body** 3, **Coordination** 2\n> Fight 3\\+ED, Dodge 1\n> ***Mission:*** Win, or die",
    "```\nBody  Coord  Fight  Dodge\n3     2      3+ED   1\n```\nMission: Win, or die",
    "==Stats==\n*'''[[Body]]''' 3\n**[[Skills|Fight]] 3+ED\n*Coordination 2\n**Dodge 1\n"
    ";Mission\n:Win, or die",
    "[h2]Stats[/h2][list][*][b]Body[/b] 3\n[*]Coordination 2[/list]\nFight 3+ED[br]Dodge 1\n"
    "[color=red]Mission:[/color] Win, or die",
    "<p><b>Body</b>&nbsp;3<br/>Coordination 2</p><ul><li>Fight 3&#43;ED</li><li>Dodge 1</li></ul>"
    "<p>Mission: Win, or die</p>",
    "<table>\n<tr>\n<th>Body</th>\n<th>Coordination</th>\n</tr>\n<tr><td>3</td><td>2</td></tr>"
    "<tr><td>Fight</td><td>3+ED</td></tr><tr><td>Dodge</td><td>1</td></tr></table>\n"
    "Mission: Win, or die",
    "| Trait | Rating |\n|:--|--:|\n| Body | 3 |\n| Coordination | 2 |\n| Fight | 3+ED |\n"
    "| Dodge | 1 |\n| Mission | Win, or die |",
    "| Body | Coordination | Fight | Dodge | Mission |\n|---|---|---|---|---|\n"
    "| 3 | 2 | 3+ED | 1 | Win, or die |",
    '{| class="wikitable"\n! Body !! Coordination\n|-\n| 3 || 2\n|}\n{|\n|-\n! Fight\n| 3+ED\n|-\n'
    '| style="color:red" | Dodge\n| 1\n|}\nMission: Win, or die',
    "{{Character\n| body = 3\n| coordination = 2\n| fight = 3+ED\n| dodge = 1\n"
    "| mission = Win, or die\n}}",
    "Body\t3\tFight\t3\tED\nCoordination\t2\tDodge\t1\t\nMission:\tWin, or die",
    "Body 3, Coordination 2\nFight\tBody\t3+ED\nDodge\tCoordination\t1\nMission\tWin, or die",
    "Body 3, Coord 2\nSkill,Stat,Dots,Special,Pool\nFight,Body,3,ED,7\nDodge,Coordination,1,,3\n"
    "Mission: Win, or die",
    'Trait,Value\nBody,3\nCoordination,2\nFight,3+ED\nDodge,1\nMission,"Win, or die"',
    "Body,3\nCoordination,2\nFight,3+ED\nDodge,1\nMission,Win, or die",
    ',"Body","3",,\n,"Coordination","2",,\n,,,,\n'
    ',Fight,3+ED,,\n,Dodge,1.0,,\n,Mission,"Win, or die",,',
    "Body;3,00\nCoordination;2\nFight;3+ED\nDodge;1\nMission;Win, or die",
    '"Trait","Value"\n"Body","3"\n"Coordination","2"\n"Fight","3+ED"\n"Dodge","1"\n'
    '"Mission","Win, or die"',
    'Name,Body,Coordination,Fight,Dodge,Mission\nNui,3,2,3+ED,1,"Win, or die"',
    "Body,Coordination,Fight,Dodge,Mission\n(dots),(dots),,,\n"
    '3,2,3+ED,1,"Win,\nor die"\n4,4,2,2,Run',
    "💪 Body 3\n🤸 Coord 2\nCombat Skills: Fight (ED) 3, Dodge 1\nPassions\nMission: Win, or die",
    "\x1b[1;31mBody\x1b[0m 3 Coord 2 Fight 3+ED Dodge 1 Age 32 years\nMission: Win, or die\0",
    '{\n "Body": 3,\n "Coordination": 2,\n "Fight": "3+ED",\n "Dodge": 1,\n'
    ' "Mission": "Win, or die"\n}',
]
KIT = {"Strength": 3, "Dexterity": 2, "Animal Ken": 1, "Seafaring": 4, "Willpower": 6}
KIT_WRITTEN = [
    "Str 3, Dex 2, Animal Ken 1, Seafaring 4, WP 6",
    "STRENGTH 3\nDEXTERITY 2\nANIMAL KEN 1\nSEAFARING 4\nWILLPOWER 6",
    "strength 3\ndexterity 2\n\nseafaring 4\nanimal-ken 1\n\nwillpower 6",
    "Physical: Strength 3, Dexterity 2. Skills: Seafaring 4, Animal Ken 1. Willpower: 6",
    "Attributes - Strength 3/5, Dexterity 2/5\nAbilities - Seafaring 4/5, Animal Ken 1/5\nWP 6",
    "Attributes (7/5/3)\nStrength 3\nDexterity 2\n\nAbilities (13)\n\nSeafaring 4\n\nAnimal Ken 1\n"
    "Willpower 6",
    "3 Strength, 2 Dexterity, 1 Animal Ken\n●●●● Seafaring\n6 Willpower",
    "Strength three, Dexterity two, Animal Ken one, Seafaring 4, Willpower six",
    "Strength ●●● (3), Dexterity 2 ●●○○○, Animal Ken ● (1), Seafaring ●●●●, WP 6 (Confident)",
    "STR DEX\n3 2\nAbilities\nAnimal Ken 1\nSeafaring 4\nWillpower 6",
    "Ｓｔｒｅｎｇｔｈ：３，Dexterity：２，Animal Ken：１，Seafaring：４，Willpower：６",
    "Attribute\tDots\tAbility\tDots\nStrength\t3\tAnimal Ken\t1\nDexterity\t2\tSeafaring\t4\n"
    "Willpower\t6",
    "Type;Name;Rating\nAttribute;Strength;3\nAttribute;Dexterity;2\nAbility;Seafaring;4\n"
    "Ability;Animal Ken;1\nOther;Willpower;6",
    "Strength;Dexterity;Animal Ken;Seafaring;Willpower;Age\n3;2;1;4;6;32",
]
SAVED_AS = [
    lambda text: text,
    lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\r\n",
    lambda text: "\n\n" + text.replace("\n", " \n\n"),
    lambda text: text.replace(" ", "\u00a0"),
    lambda text: re.sub("(?m)^", "    ", text),
]


@pytest.mark.parametrize(
    ("game", "text", "expected"),
    [("reign", text, NUI) for text in NUI_WRITTEN]
    + [("scarterra", text, KIT) for text in KIT_WRITTEN],
)
def test_ordinary_ways_of_writing_a_sheet_give_the_same(game, text, expected):
    for saved in SAVED_AS:
        asked = guesses(game, saved(text))
        assert asked in ([], [["Seafaring 4"]])
        assert as_case(game, saved(text)) | ({"Seafaring": 4} if asked else {}) == expected


@pytest.mark.parametrize("between", [" ", ", ", "\n", "\n* "])
@pytest.mark.parametrize(
    "marks",
    ["●", "●○", "•", "•◦", "⚫⚪", "⬤◯", "o", "*", "★☆", "■□", "Xo", "●o", "Oo", ("● ", "○ ")],
)
def test_dots_of_any_kind(marks, between):
    drawn = (f"{n} {marks[0] * dots}{''.join(marks[1:]) * (5 - dots)}" for n, dots in KIT.items())
    assert as_case("scarterra", f"Skills\n{between.join(drawn)}") == KIT


def test_a_wiki_page_comes_apart_in_three():
    page = (
        "= Nui of the Mill =\n"
        "Age 32, Height 6 ft\n"
        "She is about 40, and can ride 3 horses at once.\n"
        "== Notes ==\n"
        "Fight 2 wars, then retire.\n"
        "== Stats ==\n"
        "Body 3\n* Fight 3+ED\n* Swimming 2\n"
        "Charm 2, XP 12\n"
        "== Equipment ==\n"
        "* '''Torches''' 3\n"
        "Horse: Run 3\n"
        "Duty: The queen"
    )
    assert understood("reign", page) == [
        *("Name: Nui of the Mill", "Body 3", "Fight 3+ED", "Charm 2", "Duty: The queen")
    ]
    assert guesses("reign", page) == [["Swimming 2"], ["Run 3"]]
    assert left_over("reign", page) == [
        *("Age 32, Height 6 ft", "She is about 40, and can ride 3 horses at once.", "Notes"),
        *("Fight 2 wars, then retire.", "XP 12", "Equipment", "Torches 3", "Horse: Run 3"),
    ]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Nui\nBody 3", "Nui"),
        ("**Nui, Captain of the Guard**\nBody 3", "Nui, Captain of the Guard"),
        ("# Guard 2\nBody 3", "Guard 2"),
        ("Nui: Body 3, Fight 2", "Nui"),
        ("Town Guard — Fight 2, Body 3", "Town Guard"),
        ("Town Guard (Body 3, Fight 2)", "Town Guard"),
        ("Nui Body 3 Fight 2", "Nui"),
        ("Character Sheet\nName: Nui   Player: Sam\nBody 3", "Nui"),
        ("Name: Nui, Body 3", "Nui"),
        ("Name,Nui\nBody,3", "Nui"),
        ("Name\tBody\nNui\t3", "Nui"),
        ("Name,Nui,checked\nBody,3,checked", "Nui"),
        ("Details\tNumbers\nBody\t3", ""),
        ("Rating,Trait\nNui,Name\n3,Body", "Nui"),
        ("Stats\nBody 3", ""),
        ("Character Name: Scout   Player Name: Jo\nBody 3", "Scout"),
        ("Character Name: Scout Player Name: Jo\nBody 3", "Scout"),
        ("Name: Old Ada   Hair Colour: grey\nBody 3", "Old Ada"),
        ("Physical  Social  Mental\nBody 3", ""),
        ("Age 32\nBody 3", ""),
        ("Here is my sheet\nBody 3", ""),
    ],
)
def test_the_name(text, name):
    names = [each.value for each in sure("reign", text) if each[0] == "Name"]
    assert ("".join(names), as_case("reign", text)["Body"]) == (name, 3)


@pytest.mark.parametrize(
    ("game", "text", "trait"),
    [
        ("reign", "Coordination: Juggling 2", Trait("Juggling", 2, home="Coordination")),
        ("reign", "Body 3, Charm 2\nSorcery 3+MD", Trait("Sorcery", 3, "master", "Knowledge")),
        ("reign", "Skills: Oratory (Command) 2", Trait("Oratory", 2, home="Command")),
        ("reign", "Skills: Sea Lore 2", Trait("Sea Lore", 2, home="Knowledge")),
        ("reign", "Body 2: Sea Legs 2", Trait("Sea Legs", 2, home="Body")),
        ("reign", "Parry +MD", Trait("Parry", 0, "master")),
        ("reign", "Weapon (Sword) 3, Weapon: Bow 2", Trait("Weapon: Bow", 2, home="Coordination")),
        ("scarterra", "Melee 3 (swords, axes)", Trait("Melee", 3, specialties=("swords", "axes"))),
        ("scarterra", "Schools of Magic\n- Fire magic 4", Trait("Fire magic", 4, home="school")),
        ("scarterra", "Willpower: Permanent 6, Temporary 4", Trait("Points", 4)),
        ("scarterra", "Spheres: Healing ●●●●", Trait("Healing", 4, home="school")),
        ("scarterra", "Willpower 4/6", Trait("Points", 4)),
        ("scarterra", "Willpower 6 (current 4)", Trait("Points", 4)),
    ],
)
def test_own_traits_specialties_and_points(game, text, trait):
    assert trait in [part.readings[0] for part in parts(game, text)]
    assert not left_over(game, text)


@pytest.mark.parametrize(
    ("game", "text", "expected"),
    [
        ("scarterra", "Strength: XXXOO\nBrawl: OOOOO", ["Strength 3", "Brawl 0"]),
        ("scarterra", "Strength X X X O O\nWits [X][X][ ]", ["Strength 3", "Wits 2"]),
        (
            "scarterra",
            "Dexterity\n4\nAnimal\nKen 3\nPer-\nformance 3",
            ["Dexterity 4", "Animal Ken 3", "Performance 3"],
        ),
        ("scarterra", "Skills: Ride 1, Sea\nLore 2, Law\n3", ["Ride 1", "Sea Lore 2", "Law 3"]),
        (
            "scarterra",
            "Attributes: Wits\n3, Str XXO, Dex\n4",
            ["Wits 3", "Strength 2", "Dexterity 4"],
        ),
        ("scarterra", "Strength, Wits\n3, 2", ["Strength 3", "Wits 2"]),
        ("scarterra", "Wits\t2  Ride\t1 Melee\t3", ["Wits 2", "Ride 1", "Melee 3"]),
        ("scarterra", "3 Strength 2 Dexterity", ["Strength 3", "Dexterity 2"]),
        (
            "scarterra",
            "Wields: Longbow (Strength + 3 lethal)",
            ["Wields: Longbow (Strength + 3 lethal, with Archery)"],
        ),
        (
            "scarterra",
            "Weapons: Sword (Str+3L), Claws (Str agg)",
            [
                "Weapon: Sword (Strength + 3 lethal, with Melee)",
                "Weapon: Claws (Strength + 0 aggravated, with Brawl)",
            ],
        ),
        ("scarterra", "Armor: Medium (chain shirt)", ["Armour: medium"]),
        ("scarterra", "Merits: Pain Tolerance (2), Ambidextrous (1)", ["Merit: Pain Tolerance"]),
        (
            "scarterra",
            "Merits\nCode of Honour\nDerangements\nParanoia\nVertigo - mild, mostly\nWits 2",
            ["Merit: Code of Honor", "Derangement: Paranoia", "Derangement: Vertigo", "Wits 2"],
        ),
        ("scarterra", "Derangements\nNone\nWits 2", ["Wits 2"]),
        ("scarterra", "Flaws: One Eye (+1 difficulty)", ["Modifier: One Eye (+1 difficulty)"]),
        ("reign", "Problems: One Eye (-1d to Sight)", ["Modifier: One Eye (−1d)"]),
        ("reign", "Modifier: Lame (-2 dice)", ["Modifier: Lame (−2d)"]),
        ("reign", "Parry 2d+1wd", ["Parry 2+MD"]),
        ("reign", "Weapon: Battleaxe W+2 K", ["Weapon: Battleaxe (Width+2 Killing)"]),
        ("reign", "Weapons: Battleaxe (W+2 K)", ["Weapon: Battleaxe (Width+2 Killing)"]),
        ("reign", "Gear: Axe (W SK), 30 ft rope", ["Weapon: Axe (Width Killing and Width Shock)"]),
        ("reign", "Weapon|Killing|Shock\nAxe|W+1|1", ["Weapon: Axe (Width+1 Killing and 1 Shock)"]),
        ("reign", "chain shirt (AR2)", ["Armour: torso 2, left arm 2, right arm 2"]),
        ("reign", "Armor: breastplate (AR 4), iron cap", ["Armour: torso 4", "Armour: head 2"]),
        ("reign", "Counter: Wealth 1,200", ["Counter: Wealth 1200"]),
    ],
)
def test_what_is_understood_without_asking(game, text, expected):
    assert (understood(game, text), guesses(game, text)) == (expected, [])


@pytest.mark.parametrize(
    ("game", "text", "readings"),
    [
        ("reign", "+1 Command, +2 Graces", [["Command 1", "Command 3"], ["Graces 2"]]),
        ("reign", "Stealth +2", [["Stealth 2", "Stealth 3"]]),
        ("reign", "Dodge 1ed", [["Dodge 0+ED", "Dodge 1+ED"]]),
        ("reign", "Fight | 3 | 5", [["Fight 3", "Fight 5"]]),
        ("reign", "Fight 3 -> 4", [["Fight 3", "Fight 4"]]),
        ("reign", "Nui has Body 3 and a Coordination of 2.", [["Body 3"], ["Coordination 2"]]),
        ("reign", "Fight 2/3", [["Fight 2", "Fight 3"]]),
        ("reign", "Fight 2\nFight 2+ED", [["Fight 2", "Fight 2+ED"]] * 2),
        ("reign", "Duty: King\nDuty: Queen", [["Duty: King", "Duty: Queen"]] * 2),
        ("reign", "Sailing 2", [["Sailing 2"]]),
        ("reign", "Weapon: Axe (W+1)", [["Weapon: Axe (Width+1 Killing)"]]),
        ("reign", "Gear: rope, dagger", [["Weapon: Dagger (Width Killing)"]]),
        ("reign", "Horse: Body 5, Armour: head 1", [["Body 5"], ["Armour: head 1"]]),
        ("scarterra", "Her horse has Strength 5.", [["Strength 5"]]),
        ("scarterra", "Melee ●●● (4)", [["Melee 3", "Melee 4"]] * 2),
        ("scarterra", "Brawl: OOOOO", [["Brawl 0", "Brawl 5"]]),
        ("scarterra", "Willpower ○○○○○○○○○○", [["Willpower 0"]]),
        ("scarterra", "Stealth ●○○○○, Stamina ooo", [["Stamina 0", "Stamina 3"]]),
        ("scarterra", "Willpower 6/4", [["Willpower 6", "Willpower 4"]]),
        ("scarterra", "Skills: Mele 3", [["Melee 3", "Mele 3"]]),
        ("scarterra", "Skills\nStealth 1\nRenown: 3", [["Renown 3"]]),
        ("scarterra", "Skills\nStealth 1\n\nRenown 3", [["Renown 3"]]),
        ("scarterra", "Skill|Dots|Flaw|Points\nStealth|1|One Eye|2", [["One Eye 2"]]),
        ("scarterra", "Armor: heavy cloak", [["Armour: heavy"]]),
    ],
)
def test_what_is_in_doubt_is_asked_about(game, text, readings):
    text = f"Stealth 1\n{text}"
    assert (set(understood(game, text)), guesses(game, text)) == ({"Stealth 1"}, readings)


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("reign", "Body 0", "from 1 to 10"),
        ("reign", "Fight 7", "from 0 to 6"),
        ("reign", "Fight -1", "whole number"),
        ("reign", "Fight 2.5", "whole number"),
        ("reign", "Fight 2-3", "whole number"),
        ("reign", "Body 3+ED", "special die"),
        ("reign", "Wields: Axe (99 Killing)", "more than a sheet can hold"),
        ("scarterra", "Willpower 11", "from 0 to 10"),
    ],
)
def test_what_no_sheet_can_hold_is_left_over_with_the_reason(game, text, cause):
    [part] = parts(game, text)
    assert (part.text, part.readings) == (text, ()) and cause in part.doubt


@pytest.mark.parametrize(
    "text",
    [
        "A tall woman of about 40, in a grey cloak.",
        "Age 32",
        "XP 3",
        "Height: 5",
        "Appearance: 5'10\", thin",
        "Appearance: 5 feet tall",
        "Ride 3 miles in 2 days",
        "Dexterity + Melee 5",
        "Dex/Melee 5",
        "Melee 3d10",
        "Health Levels: OK, OK, -1, -1",
        "Humanity: 5",
        "Armor Rating: 2",
        "Merits: Tough 3",
        "Head 2, 3 lethal",
        "Strength\nDexterity\n3\n4",
        "Born in the hills, Chapter 3",
        "Gear\nTorches 3",
    ],
)
def test_other_numbers_are_left_over(text):
    sheet = f"Abilities\nStealth 1\n{text}"
    assert (understood("scarterra", sheet), guesses("scarterra", sheet)) == (["Stealth 1"], [])
    assert left_over("scarterra", sheet) == text.split("\n")


def test_a_table_of_flaws_gives_no_ability():
    table = "Abilities: Melee 2\n| Flaw | Points |\n|---|---|\n| One Eye | 2 |"
    assert understood("scarterra", table) == ["Melee 2"]
    assert left_over("scarterra", table) == ["Flaw: One Eye (2 Points)"]


def test_a_column_of_pools_gives_no_skill():
    assert understood("reign", "Skill|Total\nFight|5") == []
    assert understood("reign", "Skill|Pool|Dots\nFight|5|2") == ["Fight 2"]


def test_limits_are_named():
    names = [f"Skill {one}{two}" for one in "BCDFG" for two in "bcdfghjkl"]
    skills = "Skills\n" + "\n".join(f"{name} 1" for name in names)
    assert (len(read_off("reign", skills)), len(left_over("reign", skills))) == (40, 5)
    arms = "\n".join(f"Carries: {name} (Width Killing)" for name in names[:21])
    assert len(sure("reign", arms)) == 20 and "only 20" in parts("reign", arms)[-1].doubt
    with pytest.raises(Malformed, match="20,000"):
        parts("reign", "Body 3" + " " * 20_000)


# Each number is different, so that each can be followed. 7 is no scale, unlike the 5 of 3/5.
SHAPES = [
    *("Body {}", "Wits: {}", "Sailing {}", "+{} Stealth", "Ride {}/{}", "Ride ({}) {}", "{} Fight"),
    *("Age {}", "Melee {} ({})", "Dodge {}ed", "She rode {} miles", "{}", "Abilities ({})"),
    *("Weapon: Axe W+{} K", "Weapons: Bow (Str+{}L, {} yards)", "Armour: head {}", "AR {}"),
    *("Merits: Pain Tolerance ({})", "Flaws: Lame (-{}d, {} pts)", "Counter: Gold {}/{}"),
    *("Derangement: Fear {}", "Willpower {}/{}", "Duty: Kill {} kings", "Horse: Run {}"),
    *("Name: Guard {}", "Mob: count {}, threat {}", "Soak: lethal {}, lethal {}", "Armor: {}"),
    *(
        "Skills",
        "Merits",
        "Notes",
        "Skill|Dots|Pool",
        "Weapon|Damage",
        "Body\tSense",
        "Fight|{}|{}",
    ),
    *("Armour: head {}, head {}", "Armour: iron cap (AR {}) head {}", "Attack pool: {} or {}"),
]


@pytest.mark.parametrize("game", SHEETS)
@settings(max_examples=400)
@given(
    st.lists(st.tuples(st.sampled_from(SHAPES), st.sampled_from([*"\n\n\t ", ", "])), max_size=4),
    st.permutations([1, 2, 3, 4, 7, 8, 9, 11]),
)
def test_every_number_is_used_asked_about_or_left_over(game, pieces, numbers):
    shape = "".join(piece + joint for piece, joint in pieces)
    written = {str(each) for each in numbers[: shape.count("{}")]}
    text = shape.format(*numbers)
    asked = [part.text for part in parts(game, text) if not part.sure]
    assert written <= set(re.findall(r"\d+", " ".join([*understood(game, text), *asked]))), text


def test_a_sheet_is_written_tidily():
    traits = (Trait("Wits", 3), Trait("Melee", 2, specialties=("swords",)))
    traits += (Trait("XP", 1, home="school"), Trait("Willpower", 6), Trait("Points", 4))
    block = StatBlock(traits, (Item("Name", "Kit"),), "Melee 5")
    assert writer.write(block, SHEETS["scarterra"]) == (
        "Name: Kit\nAttributes: Wits 3\nAbilities: Melee 2 (swords)\nSchools: ‹XP› 1\n"
        "Willpower 6\nWillpower points 4\nNotes (as written):\nMelee 5"
    )


AWKWARD = ["Body 3", "Str", "Skills", "Duty: ", "Notes (as written):", "ooo", "none", "Age", "ED"]
AWKWARD += ["Willpower", "Name", "<b>", "&amp;", "**", "\U000f0000", *" ,;:|()[]‹›●2x-#=\"'_."]
soup = st.lists(st.sampled_from(AWKWARD), max_size=5).map("".join)
words = (st.text(st.characters(codec="utf-8", min_codepoint=32), max_size=60) | soup).map(
    lambda text: text.strip()[:60].strip()
)
names = words.filter(bool)


@st.composite
def blocks(draw, game):
    if game == "reign":
        stats, skills = list(SKILLS), [skill for some in SKILLS.values() for skill in some]
        homes, labels, specials = stats, ["Mission", "Duty", "Craving"], [None, "expert", "master"]
    else:
        stats, skills = [*ATTRIBUTES, "Willpower"], ABILITIES
        homes, labels, specials = ["ability", "school"], [], [None]
    taken = set(map(name_key, [*stats, *skills, "Points"]))
    own = names.filter(lambda name: name_key(name) not in taken)
    specialties = st.lists(names, max_size=0 if labels else 2, unique=True).map(tuple)
    no, pick = st.just(""), st.sampled_from
    stat = st.builds(Trait, pick(stats), st.integers(1, 10), st.none(), no, specialties)
    skill = st.builds(Trait, pick(skills), st.integers(0, 5), pick(specials), no, specialties)
    added = st.builds(Trait, own, st.integers(0, 5), pick(specials), pick(homes), specialties)
    traits = draw(st.lists(stat | skill | added, min_size=1, unique_by=lambda t: name_key(t.name)))
    rated = [trait for trait in traits if trait.name == "Willpower" and not trait.home]
    for trait in rated * draw(st.booleans()):
        points = Trait("Points", draw(st.integers(0, trait.dots)))
        traits.insert(draw(pick([0, traits.index(trait) + 1])), points)
    said = [Item(label, draw(names)) for label in labels if draw(st.booleans())]
    notes = "\n".join(draw(st.lists(words))).strip()
    return StatBlock(tuple(traits), (Item("Name", draw(names)), *said), notes)


@pytest.mark.parametrize("game", SHEETS)
@given(st.data())
def test_what_is_written_reads_back_the_same(game, data):
    block = data.draw(blocks(game))
    found, notes = reader.read(writer.write(block, SHEETS[game]), SHEETS[game])
    assert [part.sure for part in found if part.text] == [
        *(block.items[0], *block.traits, *block.items[1:])
    ]
    assert notes == block.notes


@pytest.mark.parametrize("game", SHEETS)
@given(
    st.lists(st.sampled_from([*AWKWARD, "\n", "\t", "Ride", "{|", "<tr>"]) | st.text(max_size=3))
)
def test_any_text_is_read_or_refused_clearly(game, pieces):
    as_case(game, "".join(pieces))


@pytest.mark.parametrize(
    "piece",
    [
        *' \n\t*_(["<‹●o1a,;|=-',
        "a ",
        "a\n",
        "1 ",
        "(a",
        "* ",
        "<a ",
        "Body 1 ",
        "Duty:",
        ", ",
        "‹‹a",
    ],
)
def test_the_longest_sheet_is_read_or_refused_and_invents_nothing(piece):
    """A pattern that backtracks would never get through these."""
    for text in ((piece * 20_000)[:19_980] + "x 1", "Body " + (piece * 20_000)[:19_980] + "!"):
        read = as_case("reign", text)
        assert read == "refused" or all(e == 1 or isinstance(e, str) for e in read.values())
