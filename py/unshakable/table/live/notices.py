"""A new invitation, and this phone's last words at tables where it no longer sits."""

from collections.abc import Collection
from contextlib import suppress

from unshakable.core.errors import Malformed
from unshakable.core.kinds import LIVE
from unshakable.core.live import SECRET_LENGTH, Invitation, LiveTable, Notice
from unshakable.core.refusal import Refused
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import campaigns, links, party
from unshakable.table.live.bulletin import INVITATION, Bulletin, Seals, whisper
from unshakable.table.live.membership import get_up, invitation_to, table_of


def seated(session: Session) -> dict[str, str]:
    """Each other voice at the table, with whose it is. That is blank for one that plays nobody."""
    campaign = session.campaign
    found = {each.voice: campaign.name_of(each.id) for each in campaign.playing if each.is_live}
    # A farewell has no key.
    rest = ((name, each) for name, each in table_of(session).voices.items() if each.key)
    gms = "Another phone of the GM's"
    return found | {name: gms if each.is_gm else "" for name, each in rest if name not in found}


@step
def invite_anew(session: Session, stay: Collection[str]) -> None:
    """The voices that `stay` are whispered the new one. Nobody else hears any more."""
    table, campaign = table_of(session), session.campaign
    campaigns.must_be_the_gm(session, table.game)
    voices = {name: each for name, each in table.voices.items() if name in stay}
    for member in (each for each in campaign.playing if each.is_live and each.voice not in stay):
        party.note(session, campaign, member._replace(status="out"))
    stays = {name: each.key for name, each in voices.items() if each.key}
    revision = table.revision + 1
    # Whoever has yet to follow an earlier one is sent straight to this, if they stay.
    earlier = [
        each._replace(
            revision=revision,
            stays={name: key for name, key in each.stays.items() if name in stay},
            is_delivered=False,
        )
        for each in table.notices
    ]
    session.put(
        table.but(
            secret=session.new_id(SECRET_LENGTH),
            number=table.number + 1,
            voices=voices,
            revision=revision,
            notices=(*earlier, Notice(table.secret or "", revision, True, stays)),
        )
    )
    session.say("The old invitation is void. Those who stay follow by themselves.", stays=True)
    if len(stays) < len(stay):
        session.say("Anyone whose app is out of date must open the new one.")


def follow_the_table(session: Session, gm: str, news: Bulletin) -> None:
    table = table_of(session)
    with suppress(Malformed, Refused):
        new = links.holding(session, news.links.get(INVITATION, ""), Invitation)[1]
        if new.campaign == session.campaign.known_as and new.number > table.number:
            voices = {n: each for n, each in table.voices.items() if n in (gm, *news.whispers)}
            session.put(table.but(secret=new.secret, number=new.number, voices=voices))
            return
    get_up(session, table.but(is_shut_out=True, number=table.number + 1))


def has_followed(session: Session, voice: str) -> None:
    table = table_of(session)
    if any(voice in each.stays for each in table.notices):
        rest = (
            e._replace(stays={n: k for n, k in e.stays.items() if n != voice})
            for e in table.notices
        )
        _keep(session, table, [*rest])


def delivered(session: Session, secret: str, revision: int) -> None:
    """A relay has taken one, and given it back."""
    for table in session.anywhere(LIVE.mentioning(secret)):
        marked = [
            each._replace(is_delivered=True) if each[:2] == (secret, revision) else each
            for each in table.notices
        ]
        _keep(session, table, marked)


def _keep(session: Session, table: LiveTable, notices: list[Notice]) -> None:
    session.put(
        table.but(notices=[each for each in notices if each.stays or not each.is_delivered])
    )


def written(session: Session, table: LiveTable, notice: Notice, seals: Seals) -> str:
    if not (notice.has_moved and table.private):
        return Bulletin().written()
    link = table.secret and links.fragment(session.games, table.game, invitation_to(session, table))
    whispers = {
        voice: whisper(seals, table.private, key, {INVITATION: link})
        for voice, key in notice.stays.items()
        if link
    }
    key = seals.public(table.private)
    return Bulletin(key=key, is_gm=True, has_moved=True, whispers=whispers).written()
