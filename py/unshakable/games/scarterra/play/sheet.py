"""Editing a Scarterra sheet. `who` is a character's id."""

from unshakable.core.errors import Malformed
from unshakable.core.frozen import LINE_LIMIT, MOST_OWN, NAME_LIMIT, narrow
from unshakable.games.scarterra.play.character import MOST_DERANGEMENTS, ScarterraCharacter
from unshakable.games.scarterra.rules import extras, state
from unshakable.games.scarterra.rules import traits as rules
from unshakable.games.scarterra.rules.armoury import Armour, Weapon
from unshakable.games.scarterra.rules.health import Damage
from unshakable.games.scarterra.rules.state import MERITS, RATING_NAMES, Merit
from unshakable.games.scarterra.rules.traits import Attribute, Own
from unshakable.readers import typed
from unshakable.storage.journal import Topic
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table.newcomers import new_character
from unshakable.table.sheet import edit, forget, new_name, set_trait

_EXTRAS: dict[extras.Extra, str] = {
    "ordinary": "Person",
    "villain": "Villain",
    "creature": "Creature",
}


def sheet_of(session: Session, who: str = "") -> ScarterraCharacter:
    return narrow(ScarterraCharacter, session.character(who))


@step
def set_attribute(session: Session, who: str, name: Attribute, dots: int) -> None:
    set_trait(session, who, "attributes", name, dots)


@step
def set_ability(session: Session, who: str, name: str, dots: int) -> None:
    set_trait(session, who, "abilities", name, dots or None)


@step
def add_ability(session: Session, who: str, name: str, kind: Own) -> None:
    traits = sheet_of(session, who).traits
    name = new_name(name, kind, [*traits.own], MOST_OWN)
    if known := traits.find(name):
        raise Malformed(f"{known} is already on the sheet.")
    set_trait(session, who, "own", name, kind)
    session.say(f"{name} is added.")


@step
def remove_ability(session: Session, who: str, name: str) -> None:
    session.name_step(f"Removing {name}")
    for table in ("own", "abilities", "specialties"):
        set_trait(session, who, table, name, None)
    character = sheet_of(session, who)
    pairings = {"attacks_with": character.attacks_with, "defends_with": character.defends_with}
    gone = {use: None for use, pair in pairings.items() if pair and pair.ability == name}
    forget(session, character.but(**gone), name)


@step
def add_specialty(session: Session, who: str, trait: str, specialty: str) -> None:
    character = sheet_of(session, who)
    specialty = typed.text(specialty, "The specialty", NAME_LIMIT, required=True)
    traits = rules.add_specialty(character.traits, trait, specialty)
    edit(session, f"Adding {specialty}", character.but(traits=traits))


@step
def remove_specialty(session: Session, who: str, trait: str, specialty: str) -> None:
    character = sheet_of(session, who)
    traits = rules.remove_specialty(character.traits, trait, specialty)
    edit(session, f"Removing {specialty}", character.but(traits=traits))


@step
def add_derangement(session: Session, who: str, name: str) -> None:
    character = sheet_of(session, who)
    name = new_name(name, "derangement", [*character.derangements], MOST_DERANGEMENTS)
    edit(session, f"Adding {name}", character.but(derangements=(*character.derangements, name)))


@step
def remove_derangement(session: Session, who: str, name: str) -> None:
    character = sheet_of(session, who)
    kept = [each for each in character.derangements if each != name]
    edit(session, f"Removing {name}", character.but(derangements=kept))


@step
def set_merit(session: Session, who: str, merit: Merit, held: bool) -> None:
    character = sheet_of(session, who)
    merits = sorted({*character.state.merits} - {merit}) + ([merit] if held else [])
    edit(session, MERITS[merit], character.but(state=character.state.but(merits=merits)))


@step
def set_rating(session: Session, who: str, rating: int | None) -> None:
    character = sheet_of(session, who)
    text = "No Willpower score" if rating is None else f"Willpower rating set to {rating}"
    session.name_step(text)
    session.log(character.but(state=state.set_rating(character.state, rating)), "note", text)


@step
def set_points(session: Session, who: str, points: int) -> None:
    character, text = sheet_of(session, who), f"Points set to {points} on the sheet"
    topic: Topic = "gain" if points > character.points else "spend"
    session.name_step(text)
    session.log(character.but(state=state.set_points(character.state, points)), topic, text)


@step
def set_nature(session: Session, who: str, words: str) -> None:
    session.draft.continues = True
    nature = typed.text(words, "The Nature", LINE_LIMIT)
    edit(session, "The Nature", sheet_of(session, who).but(nature=nature))


@step
def wear(session: Session, who: str, armour: Armour) -> None:
    edit(session, "The armour", sheet_of(session, who).but(armour=armour))


@step
def set_soak(session: Session, who: str, damage: Damage, dice: int | None) -> None:
    character = sheet_of(session, who)
    soak = {kind: n for kind, n in {**character.soak, damage: dice}.items() if n is not None}
    edit(session, f"The {damage} soak", character.but(soak=soak))


@step
def fight_with(session: Session, who: str, use: str, attribute: str | None, ability: str) -> None:
    """`use` is attack or defence. Chosen traits take the place of a plain pool."""
    character = sheet_of(session, who)
    pools = {name: dice for name, dice in character.pools.items() if name != use}
    field = "attacks_with" if use == "attack" else "defends_with"
    edit(session, f"The {use}", character.but(pools=pools, **{field: (attribute, ability)}))


@step
def make_extra(session: Session, kind: extras.Extra) -> None:
    names = {each.name for each in session.characters()}
    name = next(e for n in range(1, len(names) + 2) if (e := f"{_EXTRAS[kind]} {n}") not in names)
    drawn = extras.extra(kind, session.draw(extras.LOTS))
    session.name_step(f"Making {name}")
    attack, defence, weapon, damage, armour = extras.FIGHTING[kind]
    wielded = Weapon(name=weapon, soft=damage, damage="lethal", strength=False)
    sheet = {"pools": {"attack": attack, "defence": defence}, "wielded": wielded, "armour": armour}
    new_character(session, "scarterra", name, {**sheet, "state": drawn, "role": "opponent"})
    will = (
        f"Willpower {drawn.rating}, {RATING_NAMES[drawn.rating]}"
        if drawn.rating
        else "no Willpower"
    )
    session.say(f"{name}: {will}. Attack {attack}, defence {defence}, damage {damage}.")
