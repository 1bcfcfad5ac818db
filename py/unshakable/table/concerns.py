"""Whether a message concerns this phone, through its rolls, calls, copies and sheets."""

from collections.abc import Iterable

from unshakable.core.call import Gain
from unshakable.core.character import Character
from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.errors import Malformed
from unshakable.core.kinds import ENCOUNTER
from unshakable.core.roll import Roll
from unshakable.core.seat import Seat
from unshakable.storage.draft import Sendable
from unshakable.storage.session import Session
from unshakable.table import calls, contests, links, opposed, party, rolls
from unshakable.table.settlement import can_tell


def is_news(session: Session, link: str) -> bool:
    try:
        game, thing, _ = links.open_link(session.games, link)
    except Malformed:
        return False
    return concerns_us(session, game, thing)


def concerns_us(session: Session, game: str, thing: Sendable) -> bool:
    """Whether it tells of something that this phone is already part of."""
    if isinstance(thing, Seat):
        is_awaited = replies_in(session, [thing]) or opposed.resisting(session, thing)
        return bool(is_awaited or with_newer(session, thing.rolls[-1]))
    if not isinstance(thing, Encounter):
        return isinstance(thing, Gain)
    return bool(replies_in(session, thing.seats)) or is_ours(session, game, thing)


def replies_in(session: Session, seats: Iterable[Seat]) -> list[tuple[str, Roll]]:
    """Rolls that this phone called for, each after its member's id. They may be in a contest."""
    thrown = ((seat.member, roll) for seat in seats for roll in seat.rolls)
    return [(who, roll) for who, roll in thrown if calls.call_answered(session, roll)]


def is_ours(session: Session, game: str, thing: Encounter) -> bool:
    if why_read_only(session, game, thing):
        return False
    copy = session.find(ENCOUNTER, thing.id)
    thrown = (roll.id for seat in thing.seats for roll in seat.rolls if not thing.fight)
    return bool(
        (copy and copy.game == game)
        or any(rolls.find(session, each) or rolls.was_voided(session, each) for each in thrown)
        or contests.beaten_by(session, thing)
        or sheets_here(session, game, thing)
    )


def sheets_here(session: Session, game: str, sent: Encounter) -> dict[str, Character]:
    """The players on this phone who have been in it, by seat, wherever they were then."""
    found = {}
    for who in _played_here(session, game):
        account = who.accounts.get(sent.id)
        for seat in sent.seats:
            claimed = account and seat.id in account.seats
            if claimed or (seat.member == who.id and seat.run_by == "player"):
                found[seat.id] = who
    return found


def _played_here(session: Session, game: str) -> list[Character]:
    """The live table's news is for the character who joined it, and no other on the phone."""
    here = [each for each in session.everyone(game) if party.played_here(session, each.id)]
    table = session.live if session.is_hearing else None
    return [each for each in here if each.id == table.who] if table else here


def why_read_only(session: Session, game: str, sent: Encounter) -> str:
    """Empty unless acting on it could wound or charge twice, or start a finished fight again."""
    if session.find(ENCOUNTER, sent.id):
        return ""
    if sent.id in session.phone.finished:
        return "This fight is long over, so its link can only be read."
    for who in _played_here(session, game):
        if not can_tell(who, sent.id):
            return f"{who.name} settled this long ago, so its link can only be read."
        if sent.id in who.accounts and who.accounts[sent.id].stage == "over" and not sent.ended:
            return f"This fight has since ended for {who.name}, so this link can only be read."
    return ""


def with_newer(session: Session, roll: Roll) -> Copy | None:
    """The encounter here with a roll that its roller has since rerolled, or read another way."""
    for copy, seat in contests.holding(session, roll.id):
        old = next(each for each in seat.rolls if each.id == roll.id)
        is_open = not copy.encounter.is_over(seat.round)
        if (
            old.revision < roll.revision
            and is_open
            and (seat.run_by == "gm" or seat.id not in copy.mine)
        ):
            changed = copy.encounter.with_seats(seat.holding(roll.aimed_as(old)))
            return copy.writing(changed) if seat.id in copy.mine else copy.but(encounter=changed)
    return None
