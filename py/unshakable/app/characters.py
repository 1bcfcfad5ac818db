"""Making, renaming, deleting and bringing back characters, and their saved rolls."""

from unshakable.app.games import Game
from unshakable.app.record import MOST_SAVED, NOTES_LIMIT, AnyRecord
from unshakable.app.saves import blank_character
from unshakable.app.session import Edit, Note, Session
from unshakable.core import typed
from unshakable.core.errors import Malformed
from unshakable.core.frozen import NAME_LIMIT
from unshakable.core.refusal import Refused

MOST_CHARACTERS = 200
ID_LENGTH = 8


def make_room(session: Session, newcomers: int) -> None:
    if len(session.saves.characters()) + newcomers > MOST_CHARACTERS:
        raise Refused(
            f"One phone holds {MOST_CHARACTERS} characters, deleted ones included. Erase some."
        )


def create(session: Session, game: Game, name: str, **sheet: object) -> AnyRecord:
    name = typed.text(name, "The name", NAME_LIMIT, required=True)
    make_room(session, 1)
    record = blank_character(game, session.new_id(ID_LENGTH)).but(name=name, **sheet)
    session.commit(f"Make {name}", Edit(record, (Note("note", "Character made"),)))
    return record


def rename(session: Session, name: str) -> None:
    name = typed.text(name, "The name", NAME_LIMIT, required=True)
    if name != session.record.name:
        session.commit("Rename", Edit(session.record.but(name=name)))


def write_notes(session: Session, notes: str) -> None:
    if len(notes) > NOTES_LIMIT:
        raise Malformed(
            f"The notes have {len(notes):,} characters, and the most is {NOTES_LIMIT:,}. "
            "Shorten them to save them."
        )
    session.keep(session.record.but(notes=notes))


def delete(session: Session, record: AnyRecord) -> None:
    session.commit(f"Delete {record.name}", Edit(record.but(status="deleted")))


def bring_back(session: Session, record: AnyRecord) -> None:
    session.commit(f"Bring back {record.name}", Edit(record.but(status="playing")))
    session.switch(record.id)


def erase(session: Session, record: AnyRecord) -> None:
    """For good, and only after deletion."""
    if record.status != "deleted":
        raise Refused(f"{record.name} is not among the deleted.")
    session.journal(record.id).erase()
    session.store.put(record.key, None)
    session.forget(record.key)
    session.store.flush()


def mark_moved(session: Session) -> None:
    for record in session.playing():
        session.settle(record.but(status="moved"))


def save_roll(session: Session, name: str) -> None:
    record = session.record
    setup = record.setup.but(name=typed.text(name, "The roll's name", NAME_LIMIT, required=True))
    others = [each for each in record.saved if each.name != setup.name]
    if len(others) == MOST_SAVED:
        raise Refused(f"A character keeps {MOST_SAVED} saved rolls. Remove one first.")
    recent = [each for each in record.recent if each != record.setup]
    session.commit(
        f"Save {setup.name}", Edit(record.but(saved=(*others, setup), setup=setup, recent=recent))
    )


def forget_roll(session: Session, name: str) -> None:
    record = session.record
    saved = [each for each in record.saved if each.name != name]
    session.commit(f"Remove {name}", Edit(record.but(saved=saved)))
