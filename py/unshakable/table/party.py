"""The members of a campaign who are played on other phones, and the newest news of each."""

from unshakable.core.call import Addressee
from unshakable.core.campaign import Campaign, Member
from unshakable.core.card import Card
from unshakable.core.character import Character
from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.frozen import NAME_LIMIT
from unshakable.core.kinds import CAMPAIGN, LIVE
from unshakable.core.refusal import Refused
from unshakable.core.seat import Seat
from unshakable.core.words import clip
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import campaigns, links


def played_here(session: Session, who: str) -> Character | None:
    """A copy of a member is not the player. GMs often make the characters and send them out."""
    character = session.anyone(who or "-")
    homes = (session.campaign, session.campaign_of(character)) if character else ()
    return None if any(each.role != "player" and each.has(who) for each in homes) else character


def card_of(session: Session, who: str) -> Card:
    if session.campaign.has(who):
        return session.campaign.party[who].card._replace(name=session.campaign.name_of(who))
    if here := session.anyone(who):
        return here.card
    raise Refused("That player is no longer in the party.")


def addressee(session: Session, who: str) -> Addressee | None:
    return Addressee(who, clip(card_of(session, who).name, NAME_LIMIT)) if who else None


def note(session: Session, campaign: Campaign, member: Member) -> None:
    session.put(session.get(CAMPAIGN, campaign.id).with_members(member))


def campaign_with(session: Session, game: str, who: str) -> Campaign:
    """For news that names no campaign: one that she is in, or else the one in play."""
    current = session.campaign_for(game)
    return next((each for each in (current, *session.campaigns()) if each.has(who)), current)


def welcomes(session: Session, campaign: Campaign, who: str) -> bool:
    """Whether news of someone may make her a member, though it does not name the campaign."""
    is_anothers = any(each.has(who) for each in session.campaigns())
    is_this_phones = session.anyone(who) and campaign.role != "gm"
    return campaign.has(who) or not (
        is_anothers or is_this_phones or session.find(LIVE, campaign.id)
    )


def meet(session: Session, campaign: Campaign, seat: Seat, tells_of_wounds: bool) -> None:
    if seat.run_by == "player" and seat.name and not seat.is_kept:
        condition = clip(seat.condition, 300) if tells_of_wounds else None
        hear_of(session, campaign, Card(seat.member, seat.name), seat.count, seat.will, condition)


def hear_of(
    session: Session,
    campaign: Campaign,
    who: Card,
    count: int,
    points: int | None,
    condition: str | None = None,
) -> None:
    """This tells less than a card, so the rest of what was known stays. The newest news wins, by
    her own `count`. A player's phone has its Party from the live table alone.
    """
    campaign = session.get(CAMPAIGN, campaign.id)
    member = known = campaign.party.get(who.id) or Member(who)
    if campaigns.is_a_players(session, campaign) or (known.is_live and count <= known.card_count):
        return
    # News of an older format has no count, and the latest to be taken in stands.
    if count > known.card_count or count == known.card_count == 0:
        card = known.card.with_points(points)._replace(name=who.name)
        voice = known.voice if known.is_live else ""
        member = member._replace(card=card, card_count=count, status="playing", voice=voice)
    elif count == known.card_count and points is not None:
        # The GM's ledger can refund a point that her phone has yet to hear of.
        card = known.card.with_points(points)
        member = member._replace(card=card) if card.tally != known.card.tally else member
    if condition is not None and count >= known.wounds_count:
        member = member._replace(card=member.card._replace(condition=condition), wounds_count=count)
    if member != campaign.party.get(who.id):
        note(session, campaign, member._replace(at=int(session.now()) - session.draft.age))


def follow(session: Session, was: Encounter | None, copy: Copy) -> None:
    """Whoever an encounter has something new to say about."""
    now, campaign = copy.encounter, session.campaign_of(copy)
    others = (e for e in now.present if (e.owner or e.rolls) and e.id not in copy.sheets)
    for seat in (_as_it_stands(now, each.id) for each in others):
        before = was and was.is_present(seat.id) and _news(_as_it_stands(was, seat.id))
        is_the_gms = copy.hosting and campaign.owns(copy)
        if before != _news(seat) and (is_the_gms or welcomes(session, campaign, seat.member)):
            meet(session, campaign, seat, now.fight or any(e.is_combat for e in seat.rolls))


def _as_it_stands(encounter: Encounter, seat_id: str) -> Seat:
    seat = encounter.at_end(seat_id) if encounter.closed else encounter.standing(seat_id)
    return seat.but(will=encounter.points_of(seat_id))


def _news(seat: Seat) -> tuple[object, ...]:
    return seat.name, seat.will, seat.condition, seat.owner


def pass_on(session: Session, campaign: Campaign, who: str, tag: str) -> None:
    """What the GM takes in from a member in the chat reaches the live phones."""
    campaign = session.get(CAMPAIGN, campaign.id)
    if campaign.has(who) and not campaign.is_live(who):
        session.draft.passed_on.add(tag)


@step
def add(session: Session, link: str) -> None:
    """From a character's link, of which only the card is kept."""
    game, character = links.holding(session, link, Character)
    campaigns.must_be_the_gm(session, game)
    campaign, card, count = session.campaign_for(game), character.card, character.count
    known = campaign.party.get(card.id) or Member(card)
    member = known if known.status == "playing" else known._replace(status="playing", voice="")
    if count < known.card_count:
        notes = known.card.notes or card.with_points(None).notes
        note(session, campaign, member._replace(card=known.card._replace(notes=notes)))
        session.say(f"You have later news of {card.name}, which still stands.")
        return
    if count == known.wounds_count and not known.is_live:
        # Blows may have fallen that her sheet had yet to take.
        card = card._replace(condition=known.card.condition or card.condition)
    now = int(session.now())
    note(
        session, campaign, member._replace(card=card, card_count=count, wounds_count=count, at=now)
    )
    session.say(f"{card.name} is in your party.")


@step
def take_out(session: Session, who: str) -> None:
    """She is remembered as out, so that older news does not bring her back."""
    if (campaign := session.campaign).has(who):
        note(session, campaign, campaign.party[who]._replace(status="out"))
