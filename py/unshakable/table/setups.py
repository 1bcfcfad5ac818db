"""Setting up the coming roll on the Roll screen, and keeping one under a name."""

from collections.abc import Callable

from unshakable.core.character import MOST_ON_A_LIST, Character, Stage
from unshakable.core.frozen import NAME_LIMIT, narrow
from unshakable.core.refusal import Refused
from unshakable.core.setup import Setup
from unshakable.readers import typed
from unshakable.storage.session import Session
from unshakable.storage.steps import step


def change_setup(session: Session, setup: Setup, stage: Stage = "picking") -> None:
    character = session.character()
    if character.setup.asked and not setup.asked:
        session.say("This is another roll, so it will not answer the call.")
    if setup.traits != character.setup.traits:
        session.draft.announced = character.fitting(setup).title
    session.put(character.but(setup=setup, stage=stage))


def lit(character: Character) -> Setup:
    """What the sheet shows as picked, and so what a tap on a trait adds to."""
    setup = character.setup
    if character.stage == "adjusted":
        return setup.without_traits()
    return setup.afresh() if character.stage == "rolled" else setup


def pick(session: Session, trait: str, change: Callable[[Setup], Setup]) -> None:
    """A call's traits stay as they are. Any other makes another roll, without the call's terms."""
    setup = lit(session.character())
    if not setup.asked or setup.asked.any_traits:
        change_setup(session, change(setup))
    elif trait not in setup.traits:
        change_setup(session, change(setup.traits_alone()))


def _adjust(session: Session, setup: Setup) -> None:
    change_setup(
        session, setup, "picking" if session.character().stage == "picking" else "adjusted"
    )


@step
def set_up(session: Session, field: str, value: object) -> None:
    _adjust(session, session.character().setup.changing(field, value))


@step
def step_dice(session: Session, change: int) -> None:
    character = session.character()
    _adjust(session, character.setup.stepped(change, character.has_sheet))


@step
def start_afresh(session: Session) -> None:
    character = session.character()
    session.put(character.but(setup=character.setup.afresh().but(modifiers=()), stage="picking"))


def coming(character: Character, cast: bool = False) -> Setup:
    """What the Roll screen's Roll throws, or else its Cast."""
    return narrow(Setup, (character.as_a_spell if cast else character.fitting)(character.setup))


@step
def save_roll(session: Session, cast: bool, name: str) -> None:
    character = session.character()
    name = typed.text(name, "The roll's name", NAME_LIMIT, required=True)
    unnamed = coming(character, cast)
    setup = unnamed.but(name=name, asked=None)
    others = [each for each in character.saved if not typed.same_name(each.name, name)]
    if len(others) == MOST_ON_A_LIST:
        raise Refused(f"A character keeps {MOST_ON_A_LIST} saved rolls. Remove one first.")
    session.name_step(f"Saving {name}")
    recent = [each for each in character.recent if each.shortcut_key != unnamed.shortcut_key]
    session.put(character.but(saved=(*others, setup), setup=unnamed.but(name=name), recent=recent))


@step
def forget_roll(session: Session, who: str, name: str) -> None:
    character = session.character(who)
    session.name_step(f"Removing {name}")
    session.put(character.but(saved=[each for each in character.saved if each.name != name]))
