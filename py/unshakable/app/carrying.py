"""Bringing characters in from a backup or a link. Nothing here is ever written over unasked."""

from collections.abc import Mapping
from typing import Literal

from unshakable.app.backup import Arrival, Backup
from unshakable.app.characters import ID_LENGTH, erase, make_room
from unshakable.app.phone import Options
from unshakable.app.record import AnyRecord
from unshakable.app.reign.table import Table
from unshakable.app.session import Session
from unshakable.core.frozen import NAME_LIMIT
from unshakable.core.refusal import Refused
from unshakable.core.words import clip

Standing = Literal["new", "same", "different"]
LINK_TAKEN = 40


def for_link(record: AnyRecord) -> AnyRecord:
    """The sheet and how it stands, without the rolls that would only lengthen the link."""
    bare = record.but(recent=(), sent=(), voided=(), shown=None, prompt=None, answering=None)
    return bare.but(setup={}, taken=record.taken[-LINK_TAKEN:], status="playing")


def standing(session: Session, arrival: Arrival) -> Standing:
    here = session.saves.character(arrival.record.id)
    if here is None or (here.is_guest and not here.revision):
        return "new"
    same = for_link(here).but(revision=0) == for_link(arrival.record).but(revision=0)
    return "same" if same or here.is_guest else "different"


def brings_options(session: Session, backup: Backup) -> bool:
    return session.phone.options == Options() and backup.options not in (None, Options())


def brings_table(session: Session, backup: Backup) -> bool:
    return bool(backup.table) and not session.saves.single("table", Table).round


def bring_in(session: Session, backup: Backup, choices: Mapping[str, str]) -> list[AnyRecord]:
    """`choices` settles each character who is here already and differs. Both, by default."""
    plan = [
        (arrival, standing(session, arrival), choices.get(arrival.record.id, "both"))
        for arrival in backup.arrivals
    ]
    plan = [each for each in plan if each[1:] != ("different", "mine")]
    make_room(session, sum(each[1] != "same" and not each[0].record.is_guest for each in plan))
    brought = [_bring(session, *each) for each in plan]
    if brings_options(session, backup):
        session.keep(session.phone.but(options=backup.options))
    if backup.table and brings_table(session, backup):
        session.keep(backup.table)
    playing = [each for each in brought if each.status == "playing" and not each.is_guest]
    if playing and (len(playing) == 1 or session.record.is_guest):
        session.switch(playing[0].id)
    return playing


def _bring(session: Session, arrival: Arrival, standing: Standing, choice: str) -> AnyRecord:
    record, journal = arrival
    if record.status == "moved":
        record = record.but(status="playing")
    here = session.saves.character(record.id)
    if here and standing == "same":
        # The same sheet may have come by link first, with no journal.
        if len(session.journal(here.id)):
            journal = None
        record = here.but(status=record.status) if record.status == "playing" else here
    elif here and standing == "different" and choice == "theirs":
        _set_aside(session, here)
        session.forget(here.key)
        if journal is not None:
            session.journal(here.id).erase()
        record = record.but(revision=here.revision + 1, rolls=max(record.rolls, here.rolls))
    elif standing == "different" or (here is None and session.store.get(record.key) is not None):
        if here is None:
            # The place is held by an unreadable record, whose journal is still sound.
            journal = journal or tuple(session.journal(record.id).entries())
        record = _copy(session, record, "copy")
    if journal:
        session.journal(record.id).add(journal)
    session.keep(record)
    return record


def _set_aside(session: Session, record: AnyRecord) -> None:
    """Among the deleted, and safely in storage before its place is written over."""
    old = _copy(session, record, "replaced").but(status="deleted")
    session.journal(old.id).add(session.journal(record.id).entries())
    session.keep(old)
    if trouble := session.store.trouble:
        erase(session, old)
        raise Refused(f"{trouble}, so {record.name} cannot be replaced safely, and was not.")


def _copy(session: Session, record: AnyRecord, mark: str) -> AnyRecord:
    name = f"{clip(record.name, NAME_LIMIT - len(mark) - 3)} ({mark})"
    return record.but(id=session.new_id(ID_LENGTH), name=name)
