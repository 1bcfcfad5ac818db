"""The players on other phones whom this one has heard from."""

from unshakable.core.call import Addressee
from unshakable.core.card import Card
from unshakable.core.character import Character
from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.refusal import Refused
from unshakable.core.seat import Seat
from unshakable.core.words import clip, count
from unshakable.storage.phone import MOST_MEMBERS, Member
from unshakable.storage.session import Session
from unshakable.storage.steps import step
from unshakable.table import links


def members(session: Session, game: str) -> list[Member]:
    known = (
        e for who, e in session.phone.party.items() if e.game == game and not session.anyone(who)
    )
    return sorted(known, key=lambda each: each.card.name.casefold())


def card_of(session: Session, who: str) -> Card:
    if here := session.anyone(who):
        return here.card
    if who not in session.phone.party:
        raise Refused("That player is no longer in the party.")
    return session.phone.party[who].card


def addressee(session: Session, who: str) -> Addressee | None:
    return Addressee(who, card_of(session, who).name) if who else None


def meet(session: Session, game: str, seat: Seat, tells_of_wounds: bool) -> None:
    """A seat tells less than a card, so the rest of what was known stays."""
    is_elsewhere = seat.run_by == "player" and seat.name and not session.anyone(seat.id)
    if not is_elsewhere or seat.name in at_the_live_table(session):
        return
    namesakes = (
        e.card for e in members(session, game) if e.card.id == seat.id or e.card.name == seat.name
    )
    card = next(namesakes, Card(seat.id, seat.name))
    condition = clip(seat.condition, 300) if tells_of_wounds else card.condition
    known = card.with_points(seat.will)
    note(session, game, known._replace(id=seat.id, name=seat.name, condition=condition))


def follow(session: Session, was: Encounter | None, copy: Copy) -> None:
    """Whoever an encounter has something new to say about."""
    now = copy.encounter
    for seat in (_as_it_stands(now, e.id) for e in now.present if e.owner or e.rolls):
        before = was and was.is_present(seat.id) and _news(_as_it_stands(was, seat.id))
        if before != _news(seat) and seat.id not in copy.sheets:
            meet(session, copy.game, seat, now.fight or any(e.is_combat for e in seat.rolls))


def _as_it_stands(encounter: Encounter, seat_id: str) -> Seat:
    seat = encounter.at_end(seat_id) if encounter.closed else encounter.standing(seat_id)
    return seat.but(will=encounter.points_of(seat_id))


def _news(seat: Seat) -> tuple[object, ...]:
    return seat.will, seat.condition, seat.owner


@step
def add(session: Session, link: str) -> None:
    """From a character's link, of which only the card is kept."""
    game, character = links.holding(session, link, Character)
    known, card = session.phone.party.get(character.id), character.card
    is_same = known and (
        known.card.condition in ("", card.condition)
        and known.card.tally in ("", card.tally, count(character.points, "point"))
    )
    if known and not is_same and known.heard > character.changed:
        notes = card.with_points(None).notes
        note(session, game, known.card._replace(notes=notes), known.heard)
        session.say(f"You have later news of {card.name}, which still stands.")
    else:
        note(session, game, card)
        session.say(f"{card.name} is in your party.")


def note(session: Session, game: str, card: Card, heard: int = 0) -> None:
    """A character who has been made anew takes the place of the one with that name."""
    others = [
        (who, each)
        for who, each in session.phone.party.items()
        if who != card.id and (each.game, each.card.name) != (game, card.name)
    ]
    party = [*others, (card.id, Member(game, heard or int(session.now()), card))]
    session.put(session.phone.but(party=dict(party[-MOST_MEMBERS:])))


@step
def forget(session: Session, member_id: str) -> None:
    party = {who: each for who, each in session.phone.party.items() if who != member_id}
    session.put(session.phone.but(party=party))


def at_the_live_table(session: Session) -> set[str]:
    """By name, since a seat that the GM kept for someone has an id of its own."""
    here = session.live.players if session.live else ()
    return {each.card.name for who, each in session.phone.party.items() if who in here}
