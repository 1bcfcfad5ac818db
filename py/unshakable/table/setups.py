"""Setting up the coming roll on the Roll screen, and keeping one under a name."""

from collections.abc import Iterable

from unshakable.core.character import MOST_ON_A_LIST
from unshakable.core.frozen import NAME_LIMIT
from unshakable.core.refusal import Refused
from unshakable.core.setup import Setup
from unshakable.readers import typed
from unshakable.storage.session import Session
from unshakable.storage.steps import step


def change_setup(session: Session, setup: Setup, picked: Iterable[str] = ()) -> None:
    """`picked` are all of its fields that the player has set for the coming roll."""
    character = session.character()
    if character.setup.asked and not setup.asked:
        session.say("This is another roll, so it will not answer the call.")
    if setup.traits != character.setup.traits:
        session.draft.announced = setup.title
    session.put(character.but(setup=setup, picked=sorted({*picked})))


def pick(session: Session, setup: Setup, picked: Iterable[str]) -> None:
    """A trait or a kind of roll. A call keeps its terms for as long as it keeps its traits."""
    was = session.character().setup
    if was.asked and setup.traits == was.traits:
        setup = was
    elif was.asked:
        setup = setup.but(asked=None)
    change_setup(session, setup, picked)


def adjust(session: Session, setup: Setup) -> None:
    """The same roll, on other terms."""
    character = session.character()
    changed = (
        name for name, each in setup.fields.items() if each != getattr(character.setup, name)
    )
    change_setup(session, setup, {*character.picked, *changed} - {"name", "asked"})


@step
def set_up(session: Session, field: str, value: object) -> None:
    adjust(session, session.character().setup.changing(field, value))


@step
def step_dice(session: Session, change: int) -> None:
    character = session.character()
    adjust(session, character.setup.stepped(change, character.has_sheet))


@step
def start_afresh(session: Session) -> None:
    character = session.character()
    session.put(character.but(setup=character.setup.afresh(), picked=()))


@step
def save_roll(session: Session, name: str) -> None:
    character = session.character()
    name = typed.text(name, "The roll's name", NAME_LIMIT, required=True)
    setup = character.setup.but(name=name, asked=None)
    others = [each for each in character.saved if not typed.same_name(each.name, name)]
    if len(others) == MOST_ON_A_LIST:
        raise Refused(f"A character keeps {MOST_ON_A_LIST} saved rolls. Remove one first.")
    session.name_deed(f"Saving {name}")
    recent = [
        each for each in character.recent if each.shortcut_key != character.setup.shortcut_key
    ]
    coming = setup.but(asked=character.setup.asked)
    session.put(character.but(saved=(*others, setup), setup=coming, recent=recent))


@step
def forget_roll(session: Session, who: str, name: str) -> None:
    character = session.character(who)
    session.name_deed(f"Removing {name}")
    session.put(character.but(saved=[each for each in character.saved if each.name != name]))
