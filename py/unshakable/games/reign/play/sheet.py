"""Editing a REIGN sheet. `who` is a character's id."""

from collections.abc import Sequence

from unshakable.core.errors import Malformed
from unshakable.core.frozen import LINE_LIMIT, MOST_OWN, narrow
from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.rules import will, wounds
from unshakable.games.reign.rules.armoury import ARMOURS, wearing, without
from unshakable.games.reign.rules.mobs import Mob
from unshakable.games.reign.rules.pool import Special
from unshakable.games.reign.rules.traits import Stat
from unshakable.games.reign.rules.will import PassionKind, Passions
from unshakable.games.reign.rules.wounds import Location
from unshakable.readers import typed
from unshakable.storage.journal import Topic
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table.sheet import edit, forget, new_name, set_trait

Written = Sequence[tuple[PassionKind, str, bool]]
"""Each Passion that is held, with its text and whether its slot is full."""


def sheet_of(session: Session, who: str = "") -> ReignCharacter:
    return narrow(ReignCharacter, session.character(who))


def passions(written: Written) -> Passions:
    made: Passions = ()
    for kind, text, full in written:
        made = will.reword(made, kind, typed.text(text, f"The {kind.title()}", LINE_LIMIT))
        made = will.fill(made, kind) if full else made
    return made


@step
def set_passions(session: Session, who: str, written: Written) -> None:
    before = sheet_of(session, who)
    after = before.but(passions=passions(written))
    session.name_step("The Passions")
    if after.points != before.points:
        topic: Topic = "gain" if after.points > before.points else "spend"
        session.log(after, topic, f"Set to {after.tally} on the sheet")
    session.put(after)
    was = {each.kind: each.text for each in before.passions}
    for each in after.passions:
        if each.text != was.get(each.kind):
            session.log(after, "note", f"A new {each.kind.title()}: {each.text}")


@step
def set_stat(session: Session, who: str, stat: Stat, dots: int) -> None:
    set_trait(session, who, "stats", stat, dots)


@step
def set_skill(session: Session, who: str, skill: str, dots: int) -> None:
    set_trait(session, who, "skills", skill, dots or None)


@step
def set_special(session: Session, who: str, skill: str, special: Special | None) -> None:
    set_trait(session, who, "specials", skill, special)


@step
def add_skill(session: Session, who: str, name: str, stat: str) -> None:
    traits = sheet_of(session, who).traits
    name = new_name(name, "Skill", [*traits.own], MOST_OWN)
    if known := traits.find(name):
        raise Malformed(f"{known} is already on the sheet.")
    set_trait(session, who, "own", name, stat)
    session.say(f"{name} is added under {stat}.")


@step
def remove_skill(session: Session, who: str, skill: str) -> None:
    session.name_step(f"Removing {skill}")
    for table in ("own", "skills", "specials"):
        set_trait(session, who, table, skill, None)
    character = sheet_of(session, who)
    attacks_with = character.attacks_with if character.attacks_with != skill else ""
    forget(session, character.but(attacks_with=attacks_with), skill)


@step
def attack_with(session: Session, who: str, skill: str) -> None:
    edit(session, "The Skill to attack with", sheet_of(session, who).but(attacks_with=skill))


@step
def wear(session: Session, who: str, piece: str | None) -> None:
    character = sheet_of(session, who)
    armour = wearing(character.armour, ARMOURS[piece]) if piece else {}
    edit(session, piece or "Taking off all armour", character.but(armour=armour))


@step
def step_armour(session: Session, who: str, location: Location | None, change: int) -> None:
    """At one location, or with None at all of them."""
    character = sheet_of(session, who)
    stepped = wounds.all_over(character.armour, change)
    if location:
        stepped = {**character.armour, location: stepped.get(location, 0)}
    edit(session, "The armour", character.but(armour={at: n for at, n in stepped.items() if n}))


@step
def set_mob(session: Session, who: str, count: int, threat: int) -> None:
    """`count` is how many are standing. A mob that has had losses keeps its full strength."""
    before = sheet_of(session, who)
    full = max(count, before.mob.count if before.mob and before.felled else 0)
    changed = before.but(mob=Mob(count=full, threat=threat), felled=full - count)
    edit(session, "The mob", changed.healed_from(before))


@step
def take_off(session: Session, who: str, piece: str) -> None:
    character = sheet_of(session, who)
    edit(session, f"{piece} off", character.but(armour=without(character.armour, piece)))
