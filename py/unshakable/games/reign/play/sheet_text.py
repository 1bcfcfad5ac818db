"""A REIGN sheet as text, to paste in or to copy out."""

from unshakable.core.frozen import as_data
from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.play.sheet_items import KINDS
from unshakable.games.reign.rules.traits import MOST_DOTS, MOST_STAT, SKILLS, USUAL_STAT
from unshakable.games.reign.rules.will import full_slots
from unshakable.readers.sheets import items
from unshakable.readers.sheets.blank import BlankSheet
from unshakable.readers.sheets.block import Item, StatBlock, Trait

SHEET = BlankSheet(
    character=ReignCharacter,
    stats_title="Stats",
    stats=tuple(SKILLS),
    stat_dots=range(1, MOST_STAT + 1),
    usual_stat=USUAL_STAT,
    skills={skill: stat for stat, skills in SKILLS.items() for skill in skills},
    skill_dots=range(MOST_DOTS + 1),
    home_titles={stat: f"{stat} Skills" for stat in ("Knowledge", *SKILLS)},
    headings={"": "Skills, Skill, Other Skills, Stats and Skills, Stats & Skills, Abilities"},
    spellings={
        "Healing": "Heal",
        "Intimidate": "Intimidation",
        "Language": "Languages",
        "Perform": "Performance",
        "Run": "Running",
        "Scrutinize": "Scrutinise, Scrutiny",
        "Vigor": "Vigour",
        "Command": "Cmd",
    },
    kinds=KINDS,
    passions=("Mission", "Duty", "Craving"),
    special_dice=True,
)


def to_sheet(block: StatBlock) -> items.Data:
    skills = [each for each in block.traits if each.name not in SKILLS]
    traits = {
        "stats": {each.name: each.dots for each in block.traits if each.name in SKILLS},
        "skills": {each.name: each.dots for each in skills if each.dots},
        "specials": {each.name: each.special for each in skills if each.special},
        "own": {each.name: each.home for each in skills if each.home},
    }
    return {"traits": traits, **items.to_data(block.items, SHEET)}


def to_block(character: ReignCharacter) -> StatBlock:
    traits = character.traits
    skills = [
        Trait(skill, traits.skill(skill), traits.specials.get(skill), traits.own.get(skill, ""))
        for stat in SKILLS
        for skill in traits.under(stat)
        if traits.skill(skill) or skill in traits.specials or skill in traits.own
    ]
    stats = [Trait(stat, traits.stat(stat)) for stat in SKILLS]
    said = [Item("Name", character.name)]
    said += [Item(each.kind.title(), each.text) for each in character.passions]
    said += [Item("Will in", [*full_slots(character.passions)])]
    said += items.from_data(as_data(character), SHEET)
    return StatBlock((*stats, *skills), tuple(e for e in said if e.value), character.notes)
