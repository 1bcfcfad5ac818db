"""What the table is waiting for from this phone, each with the one tap that does it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple, cast

from unshakable.core.call import must_be_for
from unshakable.core.character import Character
from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.errors import Malformed
from unshakable.core.kinds import AWARD, CALL, ENCOUNTER, Kind, id_in
from unshakable.core.live import LiveTable
from unshakable.core.refusal import Refused, why_not
from unshakable.storage.session import Session
from unshakable.storage.steps import Do
from unshakable.table import calls, inbox, links
from unshakable.table.calls import SentT
from unshakable.table.live import membership
from unshakable.table.live.speaking import joined

_EVENING = 12 * 3600


class Prompt(NamedTuple):
    """One with a `name` can be waved away, and one that `opens` an encounter only leads there.

    `set_up` is for a player who would spend first, or throw real dice.
    """

    text: str
    do: Do | None = None
    name: str = ""
    opens: str = ""
    set_up: Do | None = None


def prompts(session: Session, table: LiveTable) -> list[Prompt]:
    """The most pressing come first."""
    character, playing = joined(session, table), session.character()
    if not (character or table.is_gm):
        may_join = playing.game == table.game and playing.has_sheet and playing.role == "player"
        return (
            [Prompt(f"Join as {playing.name}", membership.join_as(playing.id))] if may_join else []
        )
    asked = [*_asked(session, table, character)] if character else []
    return [*asked, *_awaited(session, table)]


def _asked(session: Session, table: LiveTable, who: Character) -> Iterator[Prompt]:
    """The newest call first, since an older one may have been overtaken. Awards come in order."""
    for name, link, call in reversed(_offered(session, table, CALL)):
        is_set_up = who.setup.asked and who.setup.asked.id == call.id
        is_due = _is_of_this_evening(session, call.made) and not why_not(
            must_be_for, call.only, who
        )
        if is_due and not (is_set_up or calls.has_replied(session, who, call)):
            set_up, roll = calls.set_it_up(link, who.id), calls.roll_for_it(link, who.id)
            if call.setup.traits:
                yield Prompt(f"Roll {call.title}", roll, name, set_up=set_up)
            else:
                yield Prompt(f"Set up {call.title}", set_up, name)
    if (fight := fight_to_join(session, table)) and fight.name not in table.passed:
        yield fight
    for name, link, award in _offered(session, table, AWARD):
        is_due = who.id in award.among or _is_of_this_evening(session, award.made)
        if is_due and award.id not in who.taken and not why_not(must_be_for, award.only, who):
            yield Prompt(f"Take: {award.title}", calls.take_award(link, who.id), name)


def fight_to_join(session: Session, table: LiveTable) -> Prompt | None:
    """One that is running and that this phone is not following, even if it was waved away."""
    fresh = (e for e in table.voices.values() if _is_of_this_evening(session, e.heard))
    names = {name for each in fresh for name in each.links if ENCOUNTER.has(name)}
    for name, link in reversed(table.links.items()):
        copy, who = session.find(ENCOUNTER, id_in(name)), joined(session, table)
        if who and name in names and not (copy and (copy.encounter.ended or not copy.put_away)):
            with suppress(Malformed, Refused):
                fight = links.holding(session, link, Encounter)[1]
                run = [e for e in inbox.claimable(fight, copy, who) if inbox.is_plainly(e, who)]
                do = (
                    inbox.claim(link, run[0].id, who.id) if run else membership.join_the_fight(link)
                )
                if fight.fight and not fight.ended:
                    return Prompt("Join the fight", do, name)
    return None


def _offered(session: Session, table: LiveTable, kind: Kind[SentT]) -> list[tuple[str, str, SentT]]:
    """Each one's name and link, oldest first."""
    found = []
    for name, link in table.links.items():
        if kind.has(name) and name not in table.passed:
            with suppress(Malformed):
                thing = links.open_link(session.games, link).thing
                if getattr(thing, "key", "") == name:
                    found.append((name, link, cast(SentT, thing)))
    return found


def _is_of_this_evening(session: Session, time: int) -> bool:
    """So loosely that no two clocks need agree."""
    return session.now() - time < _EVENING


def _awaited(session: Session, table: LiveTable) -> Iterator[Prompt]:
    for copy in (session.at(key) for key in table.keys):
        if isinstance(copy, Copy) and not (copy.put_away or copy.encounter.ended):
            encounter, mine = copy.encounter, set(copy.mine)
            where = encounter.title.partition(":")[0]
            if mine & {*encounter.awaited, *encounter.yet_to_act}:
                yield Prompt(f"{where}: your move", opens=copy.id)
            elif mine & {*encounter.deciding} and not copy.hosting:
                yield Prompt(f"{where}: keep or spend", opens=copy.id)
