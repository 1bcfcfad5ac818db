"""Editing a Scarterra sheet."""

from unshakable.app.scarterra.character import MOST_DERANGEMENTS, Character
from unshakable.app.session import Edit, Session
from unshakable.core import typed
from unshakable.core.errors import Malformed
from unshakable.core.frozen import NAME_LIMIT
from unshakable.core.refusal import Refused
from unshakable.games.scarterra.rules.traits import ABILITIES, ATTRIBUTES, MOST_OWN, Attribute, Own


def set_attribute(session: Session, name: Attribute, dots: int) -> None:
    _put(session, "attributes", name, dots)


def set_ability(session: Session, name: str, dots: int) -> None:
    _put(session, "abilities", name, dots or None)


def add_specialty(session: Session, trait: str, specialty: str) -> None:
    _put(
        session,
        "specialties",
        trait,
        typed.text(specialty, "The specialty", NAME_LIMIT, required=True),
    )


def remove_specialty(session: Session, trait: str) -> None:
    _put(session, "specialties", trait, None)


def add_ability(session: Session, name: str, kind: Own) -> None:
    own = session.character(Character).traits.own
    name = typed.text(name, "The name", NAME_LIMIT, required=True)
    if name.casefold() in (each.casefold() for each in (*ATTRIBUTES, *ABILITIES, *own)):
        raise Malformed(f"{name} is already on the sheet.")
    if len(own) == MOST_OWN:
        raise Refused(f"A sheet holds {MOST_OWN} Abilities and schools of your own.")
    _put(session, "own", name, kind)


def remove_ability(session: Session, name: str) -> None:
    character = session.character(Character)
    kept = {
        field: {
            key: value for key, value in getattr(character.traits, field).items() if key != name
        }
        for field in ("own", "abilities", "specialties")
    }
    session.commit(f"Remove {name}", Edit(character.but(traits=character.traits.but(**kept))))


def add_derangement(session: Session, name: str) -> None:
    character = session.character(Character)
    name = typed.text(name, "The derangement", NAME_LIMIT, required=True)
    if name in character.derangements:
        raise Malformed(f"{name} is already on the sheet.")
    if len(character.derangements) == MOST_DERANGEMENTS:
        raise Refused(f"A sheet holds {MOST_DERANGEMENTS} derangements.")
    session.commit(name, Edit(character.but(derangements=(*character.derangements, name))))


def remove_derangement(session: Session, name: str) -> None:
    character = session.character(Character)
    kept = [each for each in character.derangements if each != name]
    session.commit(f"Remove {name}", Edit(character.but(derangements=kept)))


def _put(session: Session, field: str, name: str, value: object) -> None:
    """Set one entry of one of the sheet's tables, or with None remove it."""
    character = session.character(Character)
    table = {**getattr(character.traits, field), name: value}
    table = {key: each for key, each in table.items() if each is not None}
    session.commit(name, Edit(character.but(traits=character.traits.but(**{field: table}))))
