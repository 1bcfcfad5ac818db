"""The players on other phones whom this one has heard from."""

from collections.abc import Iterable

from unshakable.core.card import Card
from unshakable.core.seat import Seat
from unshakable.storage.phone import MOST_MEMBERS, Member
from unshakable.storage.session import Session
from unshakable.storage.steps import step


def members(session: Session, game: str) -> list[Member]:
    known = (
        e for who, e in session.phone.party.items() if e.game == game and not session.anyone(who)
    )
    return sorted(known, key=lambda each: each.card.name.casefold())


def meet(session: Session, game: str, seats: Iterable[Seat]) -> None:
    """A seat tells less than a card, so the rest of what was known stays."""
    for seat in seats:
        has_come = bool(seat.owner or seat.rolls) and not seat.left
        if seat.run_by == "player" and seat.name and has_come:
            known = session.phone.party.get(seat.id)
            if known is None or known.card.name != seat.name:
                note(session, game, Card(seat.id, seat.name))


def note(session: Session, game: str, card: Card) -> None:
    """A character who has been made anew takes the place of the one with that name."""
    others = [
        (who, each)
        for who, each in session.phone.party.items()
        if who != card.id and (each.game, each.card.name) != (game, card.name)
    ]
    party = [*others, (card.id, Member(game, int(session.now()), card))]
    session.put(session.phone.but(party=dict(party[-MOST_MEMBERS:])))


@step
def forget(session: Session, member_id: str) -> None:
    party = {who: each for who, each in session.phone.party.items() if who != member_id}
    session.put(session.phone.but(party=party))


def at_the_live_table(session: Session) -> set[str]:
    """By name, since a seat that the GM kept for someone has an id of its own."""
    here = session.live.players if session.live else ()
    return {each.card.name for who, each in session.phone.party.items() if who in here}
