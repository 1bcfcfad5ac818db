"""Starting a live table, joining one and leaving it, and choosing what goes to it."""

from unshakable.core.call import Award, Call
from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.frozen import narrow
from unshakable.core.kinds import AWARD, CALL, ENCOUNTER, RUNNING_FIGHTS, kind_in
from unshakable.core.live import SECRET_LENGTH, VOICE_LENGTH, Invitation, LiveTable
from unshakable.core.refusal import Refused
from unshakable.core.seat import Seat
from unshakable.storage.draft import Outgoing
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import contests, copies, inbox, links
from unshakable.table.live.bulletin import ROLL

_MOST_KEPT = {ENCOUNTER.name: 3, CALL.name: 4, AWARD.name: 10}
_MOST_POSTED = 5
_MOST_PASSED = 60


def table_of(session: Session) -> LiveTable:
    if not (table := session.live):
        raise Refused("This phone is at no live table.")
    return table


@step
def start(session: Session, game: str) -> None:
    if session.live:
        raise Refused("This phone is already at a live table.")
    secret, voice = session.new_id(SECRET_LENGTH), session.new_id(VOICE_LENGTH)
    session.put(LiveTable(game=game, secret=secret, voice=voice, is_gm=True))
    session.put(session.phone.but(is_gm=True))


@step
def invite_anew(session: Session) -> None:
    """Nobody who has only the old invitation hears any more."""
    table = table_of(session)
    session.put(table.but(secret=session.new_id(SECRET_LENGTH), voices={}))
    session.say("The old invitation is void. Everyone who is to stay must open the new one.", True)


@step
def join(session: Session, link: str, character_id: str) -> None:
    """With no character, the player goes on to make one."""
    invitation, table = links.holding(session, link, Invitation)[1], session.live
    if not table or table.secret != invitation.secret:
        fresh = LiveTable(**invitation.fields, voice=session.new_id(VOICE_LENGTH))
        if table and table.who == character_id:
            # The same group, under a new invitation, goes on where it was.
            fresh = fresh.but(
                who=table.who, since=table.since, keys=table.keys, passed=table.passed
            )
        session.put(fresh)
    if character_id:
        join_as.run(session, character_id)
        session.show_next(session.character(character_id))
    else:
        session.switch(invitation.game)


@step
def join_as_the_gm(session: Session, link: str) -> None:
    """From a second device, or after leaving."""
    join.run(session, link, "")
    session.put(table_of(session).but(is_gm=True), session.phone.but(is_gm=True))


@step
def join_as(session: Session, character_id: str) -> None:
    """Nothing that she did before goes to the table."""
    table, last = table_of(session), session.journal(character_id).last()
    if table.who != character_id:
        session.put(table.but(who=character_id, since=f"{last.at} {last.tag}" if last else ""))


@step
def leave(session: Session) -> None:
    session.draft.erased.append(session.records.place(table_of(session).key))
    session.say("You have left the live table.")


@step
def invite_to(session: Session, encounter_id: str) -> None:
    share_record(session, copies.current(session, encounter_id).key)


@step
def join_the_fight(session: Session, link: str) -> None:
    """A player who only stopped following it still has their seat."""
    who, sent = table_of(session).who or "", links.holding(session, link, Encounter)[1]
    copy = session.find(ENCOUNTER, sent.id)
    if copy and any(
        copy.sheets.get(e) == who and not copy.encounter.seat(e).left for e in copy.mine
    ):
        session.show_next(copies.save(session, copy.but(put_away=False)))
    else:
        inbox.join.run(session, link, who)
    share_record(session, ENCOUNTER.key(sent.id))


@step
def answer(session: Session, link: str, character_id: str) -> None:
    contests.answer.run(session, link, character_id)
    share_record(session, narrow(Copy, session.draft.shown_next).key)


@step
def wave_away(session: Session, *names: str) -> None:
    table = table_of(session)
    session.put(table.but(passed=(*table.passed, *names)[-_MOST_PASSED:]))


def share_record(session: Session, key: str) -> None:
    """The latest few of each kind are kept, and a fight is never pushed out by contests."""
    table = table_of(session)
    if key in table.keys:
        return
    fights = {each.key for each in session.every(RUNNING_FIGHTS)}
    alike = [e for e in (*table.keys, key) if kind_in(e) == kind_in(key) and e not in fights]
    old = alike[: -_MOST_KEPT[kind_in(key)]]
    session.put(table.but(keys=[each for each in (*table.keys, key) if each not in old]))


def share_too(session: Session, outgoing: Outgoing) -> None:
    """Whatever is shared goes to the live table as well, but for a character."""
    table, thing = table_of(session), outgoing.thing
    if outgoing.game != table.game:
        return
    if isinstance(thing, Encounter) and thing.fight:
        share_record(session, ENCOUNTER.key(thing.id))
    elif isinstance(thing, Call | Award):
        share_record(session, thing.key)
    elif isinstance(thing, Seat) and thing.id != table.who:
        link = links.fragment(session.games, table.game, thing)
        posted = [*(table.posted | {ROLL + thing.rolls[-1].id: link}).items()]
        session.put(table.but(posted=dict(posted[-_MOST_POSTED:])))
