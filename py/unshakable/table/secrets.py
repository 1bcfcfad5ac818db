"""Which lines of a journal belong to a secret call. No live table and no recap tells of those."""

from unshakable.core.call import Call
from unshakable.core.character import Character
from unshakable.core.copy import Copy
from unshakable.core.kinds import SECRET_CALLS
from unshakable.storage.journal import Entry, evening_of
from unshakable.storage.session import Session


def follow(session: Session) -> None:
    draft, calls = session.draft, session.anywhere(SECRET_CALLS)
    for place, line in enumerate(draft.lines):
        who = session.character(line.character_id)
        if any(_belongs_to(session, each, who, line.entry) for each in calls):
            draft.lines[place] = line._replace(entry=line.entry._replace(is_secret=True))


def _belongs_to(session: Session, call: Call, who: Character, line: Entry) -> bool:
    opened = session.at(line.opens) if line.opens else None
    if isinstance(opened, Copy):
        thrown = (roll for seat in opened.encounter.seats for roll in seat.rolls)
        return any(roll.asked and roll.asked.id == call.id for roll in thrown)
    if opened:
        return opened.key == call.key
    if {*session.draft.about, *(roll for _, roll in session.draft.threw)} & call.replies.keys():
        return True
    # Until she answers, whatever she rolls or spends may be meant for it.
    is_due = call.heard and call.is_for(who.id) and call.due_from(who.id)
    is_open = who.id not in call.skipped and evening_of(call.made) == evening_of(line.at)
    return bool(is_due and is_open) and line.topic in ("roll", "spend")
