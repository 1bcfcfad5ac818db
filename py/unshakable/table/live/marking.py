"""What a step means for a live table: which of its lines are told, and who is owed what."""

from unshakable.core.call import Call
from unshakable.core.campaign import THE_GM, Campaign
from unshakable.core.character import Character
from unshakable.core.copy import Copy
from unshakable.core.kinds import LIVE
from unshakable.core.record import Record
from unshakable.storage.journal import TOLD, Entry
from unshakable.storage.session import Session
from unshakable.table import replies, rolls


def follow(session: Session) -> None:
    draft = session.draft
    for place, (who, entry) in enumerate(draft.lines):
        character = session.character(who)
        if entry.topic in TOLD and _is_told(session, character, entry):
            told = entry._replace(told=session.campaign_of(character).known_as)
            draft.lines[place] = draft.lines[place]._replace(entry=told)
    for record in [] if draft.must_fit else [*draft.records.values()]:
        if isinstance(record, Character) and record.status == "deleted":
            table = session.find(LIVE, session.campaign_of(record).id)
            if table and table.who == record.id:
                session.put(table.with_a_farewell())
        elif isinstance(record, Copy | Call):
            campaign = session.campaign_of(record)
            if campaign.owns(record) and session.find(LIVE, campaign.id):
                _owe(session, campaign, record, session.stored(record.key))


def _is_told(session: Session, character: Character, line: Entry) -> bool:
    """A line is private unless this says otherwise, so nothing from before joining ever goes."""
    draft, campaign = session.draft, session.campaign_of(character)
    table = session.find(LIVE, campaign.id)
    if not table or not table.secret or draft.is_aside or line.is_secret:
        return False
    if line.opens and not campaign.owns(session.at(line.opens)):
        return False
    if character.is_guest:
        return campaign.role == "gm" and line.tag in draft.passed_on
    about = {*draft.about, *(roll for _, roll in draft.threw)}
    # By now a roll may have gone from her into a contest.
    found = filter(None, (rolls.find(session, each) for each in about))
    is_in_the_open = all(replies.is_in_the_open(session, character, e.roll.asked) for e in found)
    return character.id == table.who and not table.is_quiet and is_in_the_open


def _owe(session: Session, campaign: Campaign, now: Copy | Call, was: Record | None) -> None:
    if isinstance(now, Call):
        before = was.for_link() if isinstance(was, Call) else now.bare
        if now.heard and now.for_link().but(made=0) != before.but(made=0):
            session.put(now.but(waits_for=(THE_GM,)))
    elif now.hosting and now.encounter.fight:
        if not isinstance(was, Copy) or was.encounter != now.encounter:
            session.put(now.but(waits_for=_fighters(campaign, now)))
    elif now.mine and not (isinstance(was, Copy) and own_parts(was) == own_parts(now)):
        others = (each.member for each in now.encounter.seats if each.id not in now.mine)
        to = [who if campaign.has(who) and not now.encounter.fight else THE_GM for who in others]
        session.put(now.but(waits_for=sorted({*to})))


def _fighters(campaign: Campaign, fight: Copy) -> list[str]:
    """Anyone without a seat may be the player for whom one was kept."""
    seats = fight.encounter.seats
    seated = {each.member for each in seats}
    is_anyones = any(each.is_kept and each.id in fight.encounter.ledgers for each in seats)
    return [e.id for e in campaign.members if e.id in seated or (is_anyones and e.is_live)]


def own_parts(copy: Copy) -> list[object]:
    """What changes only by this phone's own doing, or by a seat finding its player."""
    encounter = copy.encounter
    return [
        copy.hosting and (encounter.rank, [each.player for each in encounter.seats if each.player]),
        [encounter.seat(each).rank for each in copy.mine],
        [encounter.ledger(each) for each in copy.mine if not encounter.fight],
    ]
