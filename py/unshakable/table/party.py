"""The members of a campaign who are played on other phones, and the newest news of each."""

from unshakable.core.call import Addressee
from unshakable.core.campaign import Campaign, Member
from unshakable.core.card import Card
from unshakable.core.character import Character
from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.frozen import NAME_LIMIT
from unshakable.core.kinds import CAMPAIGN, ENCOUNTER, LIVE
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
    if (campaign := session.campaign).has(who):
        return as_she_stands(session, campaign.party[who]).card._replace(name=campaign.name_of(who))
    if here := session.anyone(who):
        return here.card
    raise Refused("That player is no longer in the party.")


def as_she_stands(session: Session, member: Member) -> Member:
    """With her wounds as the encounter has them, if that knows more than her card."""
    copy = session.find(ENCOUNTER, member.hurt_in) if member.hurt_in else None
    card = member.card
    if copy and (seat := _seat_of(copy.encounter, member.id)):
        hurt = card.hurt(seat.condition, seat.boxes)
        # Her own words say more, such as that she is listless.
        card = card if hurt.boxes == card.boxes and card.condition and member.is_live else hurt
    return member._replace(card=card, hurt_in="")


def _seat_of(encounter: Encounter, who: str) -> Seat | None:
    return next((encounter.hurt(e.id) for e in encounter.seats if e.member == who), None)


def is_still_in(session: Session, member: Member) -> bool:
    """While she is in a fight, her seat tells of every change to her wounds."""
    copy = session.find(ENCOUNTER, member.hurt_in) if member.hurt_in else None
    seat = copy and copy.is_running and _seat_of(copy.encounter, member.id)
    return bool(seat and not seat.left)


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
    if campaign.has(who):
        return True
    is_anothers = any(each.has(who) for each in session.campaigns())
    is_this_phones = session.anyone(who) and campaign.role != "gm"
    return not (is_anothers or is_this_phones or session.find(LIVE, campaign.id))


def meet(session: Session, campaign: Campaign, seat: Seat, tells_of_wounds: bool) -> None:
    if seat.run_by == "player" and seat.name and not seat.is_kept:
        wounds = seat if tells_of_wounds else None
        hear_of(session, campaign, Card(seat.member, seat.name), seat.count, seat.will, wounds)


def hear_of(
    session: Session,
    campaign: Campaign,
    who: Card,
    count: int,
    points: int | None,
    wounds: Seat | None = None,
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
    # An encounter may know of blows that her sheet had yet to take.
    if wounds and count >= known.wounds_count + bool(known.hurt_in and count):
        card = member.card.hurt(wounds.condition, wounds.boxes)
        member = member._replace(card=card, wounds_count=count, hurt_in="")
    if member != campaign.party.get(who.id):
        note(session, campaign, member._replace(at=int(session.now()) - session.draft.age))


def follow(session: Session, was: Encounter | None, copy: Copy) -> None:
    """Whoever an encounter has something new to say about."""
    now, campaign = copy.encounter, session.campaign_of(copy)
    known = {seat.id for seat in was.seats} if was else ()
    for told in (e for e in now.seats if e.run_by == "player" and e.id not in copy.sheets):
        seat = _as_it_stands(now, told.id)
        before = _as_it_stands(was, told.id) if was and told.id in known else None
        has_played = seat.owner or seat.rolls or seat.id in now.ledgers
        if not has_played or _news(before) == _news(seat):
            continue
        if (copy.hosting and campaign.owns(copy)) or welcomes(session, campaign, seat.member):
            meet(session, campaign, seat, False)
        member = session.get(CAMPAIGN, campaign.id).party.get(seat.member)
        if (
            member
            and now.can_wound
            and _is_the_latest(as_she_stands(session, member), copy, seat, before)
        ):
            count = max(member.wounds_count, seat.count)
            note(session, campaign, member._replace(hurt_in=copy.id, wounds_count=count))


def _is_the_latest(member: Member, copy: Copy, seat: Seat, before: Seat | None) -> bool:
    """Whether the seat knows all that Party does. Her sheet may have moved on without it."""
    if member.is_live and copy.is_running and not seat.left:
        return True
    is_as_it_was = before and member.card.hurt("", before.boxes).boxes == member.card.boxes
    return seat.count >= member.wounds_count or bool(is_as_it_was)


def _as_it_stands(encounter: Encounter, seat_id: str) -> Seat:
    return encounter.hurt(seat_id).but(will=encounter.points_of(seat_id))


def _news(seat: Seat | None) -> tuple[object, ...] | None:
    return seat and (seat.name, seat.will, seat.condition, seat.boxes, seat.owner)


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
    # Blows may have fallen that her sheet had yet to take.
    hurt_in = known.hurt_in if count == known.wounds_count else ""
    member = member._replace(card=card, card_count=count, wounds_count=count, hurt_in=hurt_in)
    note(session, campaign, member._replace(at=int(session.now())))
    session.say(f"{card.name} is in your party.")


@step
def take_out(session: Session, who: str) -> None:
    """She is remembered as out, so that older news does not bring her back."""
    if (campaign := session.campaign).has(who):
        note(session, campaign, campaign.party[who]._replace(status="out"))


@step
def play_by_links(session: Session, who: str) -> None:
    """Share then lights up for her, until the live table next hears from her phone."""
    if (campaign := session.campaign).is_live(who):
        note(session, campaign, campaign.party[who]._replace(voice=""))
        session.say(f"Share now sends {campaign.name_of(who)} each call and round as a link.")
