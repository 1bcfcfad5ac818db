"""Editing a REIGN sheet."""

from unshakable.app.reign.character import MOST_WEAPONS, Character
from unshakable.app.session import Edit, Note, Session
from unshakable.core import typed
from unshakable.core.errors import Malformed
from unshakable.core.frozen import LINE_LIMIT, NAME_LIMIT
from unshakable.core.refusal import Refused
from unshakable.games.reign.rules import will
from unshakable.games.reign.rules.pool import Special
from unshakable.games.reign.rules.traits import MOST_OWN, SKILLS, Stat
from unshakable.games.reign.rules.will import Kind, Passions
from unshakable.games.reign.rules.wounds import Damage, Weapon


def passions(written: dict[Kind, tuple[str, bool]]) -> Passions:
    """From the text of each Passion that is held, and whether its slot is full."""
    made: Passions = ()
    for kind, (text, full) in written.items():
        made = will.reword(made, kind, typed.text(text, f"The {kind.title()}", LINE_LIMIT))
        made = will.fill(made, kind) if full else made
    return made


def set_passions(session: Session, new: Passions) -> None:
    character = session.character(Character)
    was, now = will.full_slots(character.passions), will.full_slots(new)
    notes = [
        Note("gain", f"{kind.title()} set to full on the sheet") for kind in now if kind not in was
    ]
    notes += [
        Note("spend", f"{kind.title()}'s point removed on the sheet")
        for kind in was
        if kind not in now
    ]
    if new != character.passions:
        session.commit("Passions", Edit(character.but(passions=new), tuple(notes)))


def set_stat(session: Session, stat: Stat, dots: int) -> None:
    _change(session, stat, stats={**session.character(Character).traits.stats, stat: dots})


def set_skill(session: Session, skill: str, dots: int) -> None:
    skills = {**session.character(Character).traits.skills, skill: dots}
    _change(session, skill, skills={name: value for name, value in skills.items() if value})


def set_special(session: Session, skill: str, special: Special | None) -> None:
    specials = {**session.character(Character).traits.specials, skill: special}
    _change(session, skill, specials={name: value for name, value in specials.items() if value})


def add_skill(session: Session, name: str, stat: Stat) -> None:
    traits = session.character(Character).traits
    name = typed.text(name, "The Skill's name", NAME_LIMIT, required=True)
    if any(name.casefold() == each.casefold() for home in SKILLS for each in traits.under(home)):
        raise Malformed(f"{name} is already on the sheet.")
    if len(traits.own) == MOST_OWN:
        raise Refused(f"A sheet holds {MOST_OWN} Skills of your own.")
    _change(session, name, own={**traits.own, name: stat})


def remove_skill(session: Session, skill: str) -> None:
    traits = session.character(Character).traits
    kept = {
        field: {name: value for name, value in getattr(traits, field).items() if name != skill}
        for field in ("own", "skills", "specials")
    }
    _change(session, f"Remove {skill}", **kept)


def weapon(name: str, shock: Damage, killing: Damage) -> Weapon:
    name = typed.text(name, "The weapon's name", NAME_LIMIT, required=True)
    if not any((*shock, *killing)):
        raise Malformed("A weapon does Shock, Killing or both. Give it one.")
    return Weapon(name=name, shock=shock, killing=killing)


def add_weapon(session: Session, new: Weapon) -> None:
    """One of the same name is replaced."""
    character = session.character(Character)
    others = [each for each in character.weapons if each.name != new.name]
    if len(others) == MOST_WEAPONS:
        raise Refused(f"A sheet holds {MOST_WEAPONS} weapons.")
    session.commit(new.name, Edit(character.but(weapons=(*others, new), wielded=new)))


def remove_weapon(session: Session, name: str) -> None:
    character = session.character(Character)
    weapons = [each for each in character.weapons if each.name != name]
    wielded = None if character.wielded and character.wielded.name == name else character.wielded
    session.commit(f"Remove {name}", Edit(character.but(weapons=weapons, wielded=wielded)))


def _change(session: Session, label: str, **changes: object) -> None:
    character = session.character(Character)
    session.commit(label, Edit(character.but(traits=character.traits.but(**changes))))
