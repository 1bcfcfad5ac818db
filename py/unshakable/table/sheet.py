"""The parts of a sheet that are the same in any game. `who` is a character's id."""

from collections.abc import Mapping

from unshakable.core.character import (
    MOST_COUNTED,
    MOST_ON_A_LIST,
    NOTES_LIMIT,
    Character,
    Counter,
    PoolName,
)
from unshakable.core.d10 import Modifier
from unshakable.core.errors import Malformed
from unshakable.core.frozen import NAME_LIMIT
from unshakable.core.refusal import Refused
from unshakable.core.words import listed
from unshakable.readers import typed
from unshakable.storage.session import Session
from unshakable.storage.steps import step


def edit(session: Session, label: str, changed: Character) -> None:
    session.name_step(label)
    session.put(changed)


def new_name(name: str, what: str, taken: list[str], most: int = MOST_ON_A_LIST) -> str:
    """For one more on a list."""
    name = typed.text(name, f"The {what}'s name", NAME_LIMIT, required=True)
    if any(typed.same_name(name, each) for each in taken):
        raise Malformed(f"{name} is already on the sheet.")
    if len(taken) >= most:
        raise Refused(f"The sheet has no room for another {what}. Remove one first.")
    return name


def new_modifier(name: str, dice: int, difficulty: int) -> Modifier:
    if not (dice or difficulty):
        raise Malformed("A modifier changes the dice, the difficulty or both. Give it one.")
    return Modifier(name, dice, difficulty=difficulty)


def new_counter(name: str, start: str, most: str) -> Counter:
    top = _number(most, "The maximum") if most.strip() else None
    if top is not None and top < 1:
        raise Malformed("A maximum is 1 or more. Leave it blank for none.")
    value = _number(start, "The amount") if start.strip() else top or 0
    return _within(Counter(name, 0, top), value)


def set_trait(session: Session, who: str, table: str, name: str, value: object) -> None:
    """Sets one entry in one of the tables of a sheet's traits, or with None removes it."""
    character = session.character(who)
    entries = {**getattr(character.traits, table), name: value}
    entries = {key: each for key, each in entries.items() if each is not None}
    edit(session, name, character.but(traits=character.traits.but(**{table: entries})))


def forget(session: Session, character: Character, trait: str) -> None:
    """Puts the character without the shortcuts that use a trait which has gone from the sheet."""
    setup = character.setup
    if lost := [each.name for each in character.saved if trait in each.traits]:
        session.say(f"{trait} is removed, and {listed(lost)} with it.")
    without = character.but(
        setup=setup.afresh() if trait in setup.traits else setup,
        recent=[each for each in character.recent if trait not in each.traits],
        saved=[each for each in character.saved if trait not in each.traits],
        plans={},
    )
    session.put(without)


@step
def rename(session: Session, who: str, name: str) -> None:
    """Runs at each keystroke. A blank name is not saved, since another is about to be typed."""
    character = session.character(who)
    if (name := typed.text(name, "The name", NAME_LIMIT)) or character.is_guest:
        session.draft.continues = True
        edit(session, "The name", character.but(name=name))


@step
def write_notes(session: Session, who: str, notes: str) -> None:
    """Typing and deleting are separate steps, so that Undo can bring deleted text back."""
    character = session.character(who)
    if len(notes) > NOTES_LIMIT:
        raise Malformed(
            f"The notes have {len(notes):,} characters, and the most is {NOTES_LIMIT:,}. "
            "Shorten them to save them."
        )
    session.draft.continues = abs(len(notes) - len(character.notes)) < 10
    label = "Writing in the notes" if len(notes) >= len(character.notes) else "Cutting the notes"
    edit(session, label, character.but(notes=notes))


@step
def set_pool(session: Session, who: str, pool: PoolName, dice: int | None) -> None:
    character = session.character(who)
    pools = {key: each for key, each in {**character.pools, pool: dice}.items() if each}
    edit(session, f"The {pool} pool", character.but(pools=pools))


@step
def wield(session: Session, who: str, written: Mapping[str, object]) -> None:
    """It joins the character's weapons, in place of any of the same name."""
    character = session.character(who)
    name = typed.text(str(written["name"]), "The weapon's name", NAME_LIMIT, required=True)
    weapon, weapons = character.BARE_HANDS.of({**written, "name": name}), character.weapons
    if weapon not in (character.BARE_HANDS, *weapons):
        if old := next((each for each in weapons if typed.same_name(each.name, name)), None):
            session.say(f"It takes the place of the {old.name} that was on the sheet.")
        weapons = (*(each for each in weapons if each != old), weapon)
    if len(weapons) > MOST_ON_A_LIST:
        raise Refused(f"A sheet holds {MOST_ON_A_LIST} weapons. Remove one first.")
    armed = character.wielding(None if weapon == character.BARE_HANDS else weapon)
    edit(session, f"Wielding {name}", armed.but(weapons=weapons))


@step
def remove_weapon(session: Session, who: str, name: str) -> None:
    character = session.character(who)
    weapons = [each for each in character.weapons if each.name != name]
    wielded = None if character.wielded and character.wielded.name == name else character.wielded
    edit(session, f"Removing {name}", character.but(weapons=weapons, wielded=wielded))


@step
def add_modifier(session: Session, who: str, name: str, dice: int, difficulty: int) -> None:
    character = session.character(who)
    name = new_name(name, "modifier", [each.label for each in character.modifiers])
    modifiers = (*character.modifiers, new_modifier(name, dice, difficulty))
    edit(session, f"Adding {name}", character.but(modifiers=modifiers))


@step
def remove_modifier(session: Session, who: str, name: str) -> None:
    character = session.character(who)
    setup = character.setup.but(modifiers=[m for m in character.setup.modifiers if m != name])
    edit(
        session,
        f"Removing {name}",
        character.but(
            modifiers=[each for each in character.modifiers if each.label != name],
            setup=setup,
            recent=[each for each in character.recent if name not in each.modifiers],
            saved=[e.but(modifiers=[m for m in e.modifiers if m != name]) for e in character.saved],
        ),
    )


@step
def add_counter(session: Session, who: str, name: str, start: str, most: str) -> None:
    character = session.character(who)
    name = new_name(name, "counter", [each.name for each in character.counters])
    counter = new_counter(name, start, most)
    session.name_step(f"Adding {name}")
    counted = character.but(counters=(*character.counters, counter))
    session.log(counted, "counter", f"{name} starts at {counter.value:,}")


@step
def count(session: Session, who: str, name: str, change: str, reason: str = "") -> None:
    character, amount = session.character(who), _number(change, "The amount")
    old = next((each for each in character.counters if each.name == name), None)
    if old is None:
        raise Refused(f"{name} is no longer on the sheet.")
    if not amount:
        raise Malformed("An amount of 0 would change nothing.")
    new = _within(old, old.value + amount)
    text = f"{name} {'+' if amount > 0 else '−'}{abs(amount):,}, now {new.value:,}"
    reason = typed.text(reason, "The reason", NAME_LIMIT * 2)
    session.name_step(text)
    counted = character.but(counters=[new if each == old else each for each in character.counters])
    session.log(counted, "counter", f"{text}: {reason}" if reason else text)


@step
def remove_counter(session: Session, who: str, name: str) -> None:
    character = session.character(who)
    counters = [each for each in character.counters if each.name != name]
    edit(session, f"Removing {name}", character.but(counters=counters))


def _within(counter: Counter, value: int) -> Counter:
    if value < 0 or value > (most := counter.most or MOST_COUNTED):
        limit = "below 0" if value < 0 else f"above {most:,}"
        raise Refused(f"{counter.name} cannot go {limit}.")
    return counter._replace(value=value)


def _number(text: str, what: str) -> int:
    plain = "".join(text.replace("−", "-").replace(",", "").split())
    try:
        if len(plain) < 11 and abs(int(plain)) <= MOST_COUNTED:
            return int(plain)
    except ValueError:
        pass
    raise Malformed(f"{what} must be a whole number, up to {MOST_COUNTED:,}, not “{text[:20]}”.")
