"""Starting a campaign, choosing one, and moving a character between them."""

from unshakable.core.campaign import Campaign
from unshakable.core.character import Character
from unshakable.core.frozen import NAME_LIMIT
from unshakable.core.kinds import CAMPAIGN, CHARACTER, ENCOUNTER, LIVE
from unshakable.core.refusal import Refused
from unshakable.readers import typed
from unshakable.storage.session import ID_LENGTH, Session
from unshakable.storage.steps import step

MOST_CAMPAIGNS = 40


def title(session: Session, campaign: Campaign) -> str:
    return campaign.name or session.games.titles[campaign.game]


def in_use(session: Session) -> list[Campaign]:
    """The rest have nobody in them, and are not shown."""
    homes = {session.campaign_of(e).id for e in session.characters() if e.status != "deleted"}
    return [each for each in session.campaigns() if each.id in homes or each.role == "gm"]


def is_a_players(session: Session, campaign: Campaign) -> bool:
    """Whether someone else runs it. With no live table, any phone may be the one that does."""
    table = campaign.role == "player" and session.find(LIVE, campaign.id)
    return bool(table and table.secret)


def must_be_the_gm(session: Session, game: str) -> None:
    if is_a_players(session, session.campaign_for(game)):
        raise Refused("At a live table, that is for the GM.", "live")


def for_its_links(session: Session, game: str) -> str:
    """The id that the campaign in play is known by. A player cannot speak in its name."""
    campaign = session.campaign_for(game)
    if not campaign.known_as:
        session.put(campaign := campaign.but(known_as=session.new_id()))
    return "" if campaign.role == "player" else campaign.known_as


def known_as(session: Session, game: str, name: str) -> Campaign | None:
    """The campaign here that a link names."""
    return next(
        (e for e in session.campaigns() if name and (e.game, e.known_as) == (game, name)), None
    )


def new(session: Session, game: str, name: str = "") -> Campaign:
    if len(session.campaigns()) >= MOST_CAMPAIGNS:
        raise Refused(f"One phone holds {MOST_CAMPAIGNS} campaigns.")
    session.put(campaign := Campaign(game=game, id=session.new_id(ID_LENGTH), name=name))
    session.put(session.character(campaign.id))
    return campaign


@step
def start_another(session: Session, game: str, name: str) -> None:
    campaign = new(session, game, typed.text(name, "The name", NAME_LIMIT, required=True))
    session.put(campaign.but(role="gm"))
    session.switch(campaign.id)


@step
def rename(session: Session, campaign_id: str, name: str) -> None:
    name = typed.text(name, "The name", NAME_LIMIT, required=True)
    session.put(session.get(CAMPAIGN, campaign_id).but(name=name))


@step
def remove_unused(session: Session, campaign_id: str) -> None:
    """For one that was started by mistake. With no seat and nobody in it, it is not shown."""
    campaign = session.get(CAMPAIGN, campaign_id)
    people = [each for each in session.every(CHARACTER, campaign) if not each.is_guest]
    if people or campaign.known_as or campaign.party:
        raise Refused("It has been played in.")
    session.put(campaign.but(role="", name=""))
    if session.campaign.id == campaign_id:
        session.switch(campaign.game)


@step
def play_without_a_character(session: Session, game: str, as_the_gm: bool) -> None:
    """In a campaign that is no group's, so that plain dice reach no table and unseat no GM."""

    def is_free(each: Campaign) -> bool:
        is_run = each.role == "gm" and (each.known_as or each.party)
        is_a_groups = is_run or each.name or session.find(LIVE, each.id)
        return each.game == game and not is_a_groups

    campaign = next(filter(is_free, session.campaigns()), None) or new(session, game)
    if as_the_gm:
        name = f"My {session.games.titles[game]} game" if campaign.home else ""
        session.put(campaign.but(role="gm", name=name))
    elif campaign.role:
        session.put(campaign.but(role=""))
    session.switch(campaign.id)


@step
def dice_of(session: Session, game: str) -> None:
    session.switch(session.campaign_for(game).id)


@step
def move(session: Session, character_id: str, campaign_id: str) -> None:
    character, campaign = session.character(character_id), session.get(CAMPAIGN, campaign_id)
    move_in(session, character, campaign)
    session.say(f"{character.name} is now in {title(session, campaign)}.")


def move_in(session: Session, character: Character, campaign: Campaign) -> None:
    """She takes her sheet, her journal, and any encounter that is not the old campaign's own."""
    old = session.campaign_of(character)
    if old.id == campaign.id:
        return
    if character.game != campaign.game:
        raise Refused(f"{character.name} is of the other game.")
    session.put(character.but(home=campaign.home))
    for copy in session.every(ENCOUNTER.mentioning(character.id), old):
        if character.id in copy.sheets.values() and not old.owns(copy):
            session.put(copy.but(home=campaign.home))
    if (table := session.find(LIVE, old.id)) and table.who == character.id:
        session.put(table.with_a_farewell())
