"""The players on other phones whom this one has heard from."""

from collections.abc import Iterable

from unshakable.core.seat import Seat
from unshakable.storage.phone import MOST_MEMBERS, Member
from unshakable.storage.session import Session
from unshakable.storage.steps import step


def members(session: Session, game: str) -> dict[str, Member]:
    known = sorted(session.phone.party.items(), key=lambda each: each[1].name.casefold())
    return {who: each for who, each in known if each.game == game and not session.anyone(who)}


def meet(session: Session, game: str, seats: Iterable[Seat]) -> None:
    """A character who has been made anew takes the place of the one with that name."""
    party = dict(session.phone.party)
    for seat in seats:
        is_kept_here = not (seat.owner or seat.rolls)
        if seat.run_by == "player" and seat.name and not (seat.left or is_kept_here):
            member = Member(game, seat.name)
            party = {who: each for who, each in party.items() if each != member} | {seat.id: member}
    if party != session.phone.party:
        session.put(session.phone.but(party=dict([*party.items()][-MOST_MEMBERS:])))


@step
def forget(session: Session, member_id: str) -> None:
    party = {who: each for who, each in session.phone.party.items() if who != member_id}
    session.put(session.phone.but(party=party))
