"""Who is at the live table, as its bulletins say. The highest claim to a character plays her."""

from collections.abc import Callable
from typing import get_args

from unshakable.core.campaign import Member, Status
from unshakable.storage.session import Session
from unshakable.table import party
from unshakable.table.live.bulletin import Bulletin
from unshakable.table.live.membership import table_of

Clock = Callable[[int], int]
"""Gives this phone's time for one of the sender's."""


def hear(session: Session, voice: str, news: Bulletin, clock: Clock) -> None:
    table, card = table_of(session), news.card
    for each in session.campaign.playing:
        if each.voice == voice and not (card and card.id == each.id):
            party.note(session, session.campaign, each._replace(status="left"))
            session.draft.announced = f"{session.campaign.name_of(each.id)} has left the table."
    if card and card.id == table.who:
        _meet_a_rival(session, voice, news.claim)
    elif card:
        at = clock(news.changed)
        _meet(session, Member(card, news.count, news.count, at, "playing", voice, news.claim))
    for each in news.party if news.is_gm else ():
        is_ours = each.id == table.who or (
            session.campaign.role == "player" and session.anyone(each.id)
        )
        if not is_ours and _is_news(each, session.campaign.party.get(each.id)):
            party.note(
                session, session.campaign, each._replace(at=clock(each.at), voice="", hurt_in="")
            )


def _is_news(told: Member, known: Member | None) -> bool:
    """Of what the GM passes on. A blow changes a card that her phone has yet to count."""
    if known is None or _rank(told) > _rank(known):
        return True
    return _rank(told) == _rank(known) and told.card != known.card and not known.is_live


def _rank(member: Member) -> tuple[int, ...]:
    standing = get_args(Status).index(member.status)
    return member.claim, member.card_count, member.wounds_count, standing


def _meet(session: Session, heard: Member) -> None:
    """A phone that has taken her over has its own count, which may be behind."""
    campaign = session.campaign
    known = campaign.party.get(heard.id)
    if known and (heard.claim, heard.voice) < (known.claim, known.voice):
        return
    if known and heard.voice == known.voice and heard.claim == known.claim:
        if heard.card_count < known.card_count:
            return
        heard = heard._replace(at=known.at) if heard.card == known.card else heard
    if known and (heard.card == known.card or party.is_still_in(session, known)):
        heard = heard._replace(hurt_in=known.hurt_in)
    party.note(session, campaign, heard)
    if not (known and known.is_live):
        session.draft.announced = f"{session.campaign.name_of(heard.id)} is at the table."


def _meet_a_rival(session: Session, voice: str, claim: int) -> None:
    """The tap that took her over could not know of this claim, and counts as later than it."""
    table = table_of(session)
    if table.is_claiming:
        session.put(table.but(claim=max(table.claim, claim + 1)))
    elif (claim, voice) > (table.claim, table.voice):
        session.put(table.but(claim=claim, is_quiet=True))
