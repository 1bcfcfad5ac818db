"""Between a Scarterra sheet and the traits that its text gives."""

from unshakable.core.stat_block.block import StatBlock, Trait
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.play.sheet_text import POINTS, WILLPOWER
from unshakable.games.scarterra.rules.traits import ABILITIES, ATTRIBUTES, MOST_SPECIALTIES


def to_sheet(block: StatBlock) -> dict[str, object]:
    will = {e.name: e.dots for e in block.traits if e.name in (WILLPOWER, POINTS) and not e.home}
    rated = [each for each in block.traits if each.name not in will]
    traits = {
        "attributes": {each.name: each.dots for each in rated if each.name in ATTRIBUTES},
        "abilities": {e.name: e.dots for e in rated if e.name not in ATTRIBUTES and e.dots},
        "own": {each.name: each.home for each in rated if each.home},
        "specialties": {e.name: e.specialties[:MOST_SPECIALTIES] for e in rated if e.specialties},
    }
    if WILLPOWER not in will:
        return {"traits": traits}
    rating = will[WILLPOWER]
    return {
        "traits": traits,
        "state": {"rating": rating, "points": min(will.get(POINTS, rating), rating)},
    }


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
    if state.rating is not None:
        rated.append(Trait(WILLPOWER, state.rating))
        rated += [Trait(POINTS, character.points)] * (state.points != state.rating)
    return StatBlock(character.name, tuple(rated), {}, character.notes)
