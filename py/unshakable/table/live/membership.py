"""Starting a live table, joining one and leaving it."""

from unshakable.core.campaign import Campaign
from unshakable.core.character import Character
from unshakable.core.encounter import Encounter
from unshakable.core.kinds import CHARACTER, ENCOUNTER, LIVE
from unshakable.core.live import SECRET_LENGTH, VOICE_LENGTH, Invitation, LiveTable
from unshakable.core.refusal import Refused
from unshakable.core.seat import Seat
from unshakable.storage.draft import Outgoing
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import campaigns, copies, host, inbox, links
from unshakable.table.live.bulletin import ROLL

_MOST_SHOWN = 5
_MOST_PASSED = 60


def table_of(session: Session) -> LiveTable:
    if not (table := session.live):
        raise Refused("This phone is at no live table.")
    return table


def joined(session: Session, table: LiveTable) -> Character | None:
    found = session.find(CHARACTER, table.who) if table.who else None
    return found if found and (found.status, found.game) == ("playing", table.game) else None


def invitation_to(session: Session, table: LiveTable) -> Invitation:
    campaign = session.campaign_of(table)
    return Invitation(
        game=table.game,
        campaign=campaign.known_as,
        name=campaign.name,
        number=table.number,
        secret=table.secret or "",
    )


@step
def start(session: Session) -> None:
    """Someone who played in another's campaign starts one that is not taken for it."""
    if session.live:
        raise Refused("This phone is already at a live table.")
    if (campaign := session.campaign).role == "player":
        campaign = campaign.but(known_as="", party={})
    session.put(campaign.but(role="gm", known_as=campaign.known_as or session.new_id()))
    table = _table(session, campaign)
    secret = session.new_id(SECRET_LENGTH)
    session.put(table.but(secret=secret, number=table.number + 1, is_shut_out=False))


@step
def join(session: Session, link: str, character_id: str) -> None:
    """With no character, the player goes on to make one."""
    character = session.character(character_id) if character_id else None
    campaign = _sit_down(session, links.holding(session, link, Invitation)[1], character)
    # The table's only GM may play a character too. Any other phone that does is a player's.
    is_the_only_gm = campaign.role == "gm" and not _table(session, campaign).hears_a_gm
    session.put(campaign := campaign.but(role="gm" if is_the_only_gm else "player"))
    if character:
        campaigns.move_in(session, character, campaign)
        session.show_next(session.character(character_id))
        join_as.run(session, character_id)
    else:
        session.switch(campaign.id)
        session.put(table_of(session).but(who=None))


@step
def join_as_the_gm(session: Session, link: str) -> None:
    """From a second device, or after leaving."""
    campaign = _sit_down(session, links.holding(session, link, Invitation)[1], None)
    session.put(campaign.but(role="gm"))
    session.switch(campaign.id)


def why_not_join(session: Session, invitation: Invitation) -> Refused | None:
    campaign = campaigns.known_as(session, invitation.game, invitation.campaign)
    table = campaign and session.find(LIVE, campaign.id)
    if table and invitation.number < table.number and (table.secret or table.is_shut_out):
        return Refused("The GM has made a new invitation since this one.", "live")
    return None


def _sit_down(session: Session, invitation: Invitation, character: Character | None) -> Campaign:
    if refusal := why_not_join(session, invitation):
        raise refusal
    campaign = campaigns.known_as(session, invitation.game, invitation.campaign)
    campaign = campaign or _room_for(session, invitation, character)
    table = _table(session, campaign)
    if table.secret != invitation.secret:
        number = invitation.number
        session.put(
            table.but(secret=invitation.secret, number=number, is_shut_out=False, voices={})
        )
    return campaign


def _room_for(session: Session, invitation: Invitation, character: Character | None) -> Campaign:
    """A campaign that holds nothing but her becomes the table's, so that she sees nothing new."""
    old = session.campaign_of(character) if character else session.campaign_for(invitation.game)
    others = [e for e in session.every(CHARACTER, old) if not e.is_guest and e != character]
    is_run_here = old.role == "gm" and (character or old.party)
    if others or old.known_as or old.name or is_run_here:
        name = (
            f"{character.name[:50]}'s table"
            if character
            else f"{session.games.titles[old.game]} table"
        )
        campaign = campaigns.new(session, old.game, name).but(options=old.options)
    else:
        campaign = old.but(party={}, role="")
    session.put(
        campaign := campaign.but(
            known_as=invitation.campaign, name=invitation.name or campaign.name
        )
    )
    return campaign


def _table(session: Session, campaign: Campaign) -> LiveTable:
    """A phone keeps its voice, through leaving and rejoining."""
    return session.find(LIVE, campaign.id) or LiveTable(
        game=campaign.game, home=campaign.home, voice=session.new_id(VOICE_LENGTH)
    )


@step
def join_as(session: Session, character_id: str) -> None:
    """It takes her over from any other phone. Nothing that she did before goes to the table."""
    table, campaign = table_of(session), session.campaign
    known = campaign.party.get(character_id)
    claim = max(table.claim, known.claim if known else 0) + 1
    session.put(table.but(who=character_id, claim=claim, is_claiming=True, is_quiet=False))
    session.put(campaign.but(party={e: m for e, m in campaign.party.items() if e != character_id}))


def join_if_nobody_has(session: Session, character: Character) -> None:
    if not joined(session, table_of(session)):
        join_as.run(session, character.id)


@step
def leave(session: Session) -> None:
    get_up(session, table_of(session).with_a_farewell())
    session.say("You have left the live table.")


@step
def accept_being_shut_out(session: Session) -> None:
    session.put(session.get(LIVE, session.campaign.id).but(is_shut_out=False))


def get_up(session: Session, table: LiveTable) -> None:
    """Nobody is live to a phone that cannot hear them."""
    campaign = session.campaign
    session.put(table.but(secret=None, who=None, is_quiet=False, voices={}, shown={}, said=()))
    session.put(
        campaign.with_members(*(each._replace(voice="") for each in campaign.party.values()))
    )


@step
def invite_to(session: Session, encounter_id: str) -> None:
    """A fight that names no campaign, or an earlier id of this one, becomes this one's."""
    copy = host.hosted(session, encounter_id)
    copy = copy.writing(copy.encounter.but(campaign=session.campaign.known_as))
    copies.let_go(session, copy, to_the_chat=False)


@step
def join_the_fight(session: Session, link: str) -> None:
    """A player who only stopped following it still has their seat."""
    who, sent = table_of(session).who or "", links.holding(session, link, Encounter)[1]
    copy = session.find(ENCOUNTER, sent.id)
    if copy and any(
        copy.sheets.get(e) == who and not copy.encounter.seat(e).left for e in copy.mine
    ):
        session.show_next(
            copies.save(session, copy.but(put_away=False, home=session.campaign.home))
        )
    else:
        inbox.join.run(session, link, who)


@step
def wave_away(session: Session, *names: str) -> None:
    table = table_of(session)
    session.put(table.but(passed=(*table.passed, *names)[-_MOST_PASSED:]))


def show_roll(session: Session, outgoing: Outgoing) -> None:
    """A roll that is shown to the table, and that it would not hear of as its player's."""
    table, thing = table_of(session), outgoing.thing
    if isinstance(thing, Seat) and thing.id != table.who:
        link = links.fragment(session.games, table.game, thing)
        shown = [*(table.shown | {ROLL + thing.rolls[-1].id: link}).items()]
        session.put(table.but(shown=dict(shown[-_MOST_SHOWN:])))
