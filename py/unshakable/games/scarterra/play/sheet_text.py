"""A Scarterra sheet as text, to paste in or to copy out."""

from unshakable.core.frozen import as_data
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.play.sheet_items import KINDS
from unshakable.games.scarterra.rules import traits as rules
from unshakable.games.scarterra.rules.traits import ABILITIES, ATTRIBUTES, MOST_SPECIALTIES
from unshakable.readers.sheets import items
from unshakable.readers.sheets.blank import POINTS, WILLPOWER, BlankSheet
from unshakable.readers.sheets.block import Item, StatBlock, Trait

SHEET = BlankSheet(
    character=ScarterraCharacter,
    stats_title="Attributes",
    stats=ATTRIBUTES,
    stat_dots=range(rules.MOST_DOTS + 1),
    usual_stat=rules.USUAL_ATTRIBUTE,
    skills=dict.fromkeys(ABILITIES, "ability"),
    skill_dots=range(rules.USUAL_DOTS + 1),
    home_titles={"ability": "Abilities", "school": "Schools"},
    headings={
        "ability": "Ability, Skills, Skill, Talents, Knowledges, Other Abilities",
        "school": "School, Schools of Magic, School of Magic, Magic, Sphere, Spheres",
    },
    spellings={
        "Melee": "Mêlée, Melée",
        WILLPOWER: "Willpower, WP, Will, Willpower rating, Permanent Willpower",
        POINTS: "Willpower points, Temporary Willpower, Temp Willpower, Current Willpower",
    },
    kinds=KINDS,
    most_specialties=MOST_SPECIALTIES,
)


def to_sheet(block: StatBlock) -> items.Data:
    """Without the rating and points, since they may yet have to be asked for."""
    rated = [each for each in block.traits if each.home or each.name not in (WILLPOWER, POINTS)]
    traits = {
        "attributes": {each.name: each.dots for each in rated if each.name in ATTRIBUTES},
        "abilities": {e.name: e.dots for e in rated if e.name not in ATTRIBUTES and e.dots},
        "own": {each.name: each.home for each in rated if each.home},
        "specialties": {each.name: each.specialties for each in rated if each.specialties},
    }
    return {"traits": traits, "state": {}, **items.to_data(block.items, SHEET)}


def to_block(character: ScarterraCharacter) -> StatBlock:
    traits, state = character.traits, character.state
    dots: dict[str, int] = {name: traits.attribute(name) for name in ATTRIBUTES}
    for name in (*ABILITIES, *traits.own):
        if traits.ability(name) or name in traits.own or name in traits.specialties:
            dots[name] = traits.ability(name)
    rated = [
        Trait(name, value, None, traits.own.get(name, ""), traits.specialties.get(name, ()))
        for name, value in dots.items()
    ]
    said = [Item("Name", character.name)]
    if state.rating is None:
        said.append(Item(WILLPOWER, "no score"))
    else:
        rated.append(Trait(WILLPOWER, state.rating))
    if state.points != state.rating:
        rated.append(Trait(POINTS, character.points))
    said += items.from_data(as_data(character.with_boxes({})), SHEET)
    return StatBlock(tuple(rated), tuple(each for each in said if each.value), character.notes)
