"""Wounds marked on a character, with their line in the journal."""

from collections.abc import Sequence

from unshakable.app.reign.character import Character
from unshakable.app.reign.story import harm
from unshakable.app.session import Edit, Note, Session
from unshakable.games.reign.rules import wounds
from unshakable.games.reign.rules.wounds import Blow, Location, Marks


def wounded(character: Character, blows: Sequence[Blow], reason: str) -> Edit:
    """The character's own armour counts, whatever another phone took it to be."""
    hurt, notes = character.wounds, []
    for blow in blows:
        hurt = wounds.suffer(hurt, blow, character.armour)
        damage = harm(wounds.through_armour(blow, character.armour))
        notes.append(Note("wound", f"{reason}: {damage} to the {wounds.location_of(blow.height)}"))
    return Edit(character.but(wounds=hurt), tuple(notes))


def take_hit(session: Session, location: Location, damage: Marks) -> None:
    blow = Blow(wounds.HEIGHTS[location][0], *damage)
    session.commit(f"Hit to the {location}", wounded(session.character(Character), [blow], "Hit"))


def set_marks(session: Session, location: Location, marks: Marks) -> None:
    character = session.character(Character)
    changed = character.but(wounds=wounds.set_marks(character.wounds, location, marks))
    note = Note("wound", f"The {location} is set to {harm(marks)}")
    session.commit(f"Boxes of the {location}", Edit(changed, (note,)))
