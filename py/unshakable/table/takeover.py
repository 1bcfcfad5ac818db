"""One phone hosts a fight. Another of the GM's takes it over by a tap, and never by hearing."""

from unshakable.core.copy import Copy
from unshakable.core.words import listed
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import campaigns, copies, seats

ELSEWHERE = "The fight is being run on another phone"


@step
def host_here(session: Session, encounter_id: str) -> None:
    copy = copies.current(session, encounter_id)
    campaigns.must_be_the_gm(session, copy.game)
    copy = _hosted_here(session, copy).sending(to_the_chat=False).but(put_away=False)
    session.show_next(copies.save(session, copy))


def follow(session: Session) -> None:
    """With a fight from a backup, any tap that changes it takes it over."""
    if session.is_hearing or session.draft.must_fit:
        return
    for copy in [each for each in session.draft.records.values() if isinstance(each, Copy)]:
        was = session.stored(copy.key)
        is_changed = isinstance(was, Copy) and was.is_borrowed and was.encounter != copy.encounter
        if is_changed and copy.hosting:
            session.put(_hosted_here(session, copy))


def _hosted_here(session: Session, copy: Copy) -> Copy:
    """Every seat that the host ran comes at once, so that the other phone is left with none."""
    encounter, phone = copy.encounter, copy.phones[0]
    run = [each for each in encounter.seats if each.owner in (encounter.owner, *copy.phones)]
    lacking = [e.id for e in run if not (e.left or copies.character_of(session, copy, e.id))]
    sheets = {each: seats.stand_in(session, copy, each).id for each in lacking}
    if lacking:
        names = listed(map(encounter.name, lacking))
        session.say(f"This phone has no sheet for {names}, so tap their dice in.", stays=True)
    hosted = encounter.with_seats(*(each.but(owner=phone) for each in run)).but(owner=phone)
    return copy.writing(hosted).but(sheets=copy.sheets | sheets)
