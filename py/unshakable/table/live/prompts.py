"""What the table is waiting for from this phone, each with the one tap that does it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from unshakable.core.call import Award, Call
from unshakable.core.character import Character
from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.errors import Malformed
from unshakable.core.kinds import AWARD
from unshakable.core.live import LiveTable
from unshakable.storage.draft import Sendable
from unshakable.storage.session import Session
from unshakable.storage.steps import Do
from unshakable.table import calls, inbox, links
from unshakable.table.live import membership
from unshakable.table.live.bulletin import ROLL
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
    offered = _offered(session, table) if character else []
    asked = [_asked(session, character, *each) for each in offered if character]
    return [*filter(None, asked), *_awaited(session, table)]


def _offered(session: Session, table: LiveTable) -> list[tuple[str, str, Sendable]]:
    """A call or a fight lapses with the evening, and an award waits."""
    voices = table.voices.values()
    fresh = {name for e in voices if session.now() - e.heard < _EVENING for name in e.links}
    found = []
    for name, link in table.links.items():
        is_due = AWARD.has(name) or (name in fresh and not name.startswith(ROLL))
        if is_due and name not in table.passed and name not in table.keys:
            with suppress(Malformed):
                found.append((name, link, links.open_link(session.games, link).thing))
    # The newest call first, since an older one has most likely been overtaken.
    found.reverse()
    return sorted(found, key=lambda each: AWARD.has(each[0]))


def _asked(
    session: Session, who: Character, name: str, link: str, thing: Sendable
) -> Prompt | None:
    if isinstance(thing, Award) and thing.only in (None, who.id) and thing.id not in who.taken:
        return Prompt(f"Take: {thing.title}", calls.apply_award(link, who.id), name)
    if isinstance(thing, Call) and thing.only in (None, who.id):
        is_set_up = who.setup.asked and who.setup.asked.id == thing.id
        if is_set_up or calls.has_replied(session, who, thing):
            return None
        set_up = calls.set_it_up(link, who.id)
        if not thing.setup.traits:
            return Prompt(f"Set up {thing.title}", set_up, name)
        return Prompt(f"Roll {thing.title}", calls.roll_for_it(link, who.id), name, set_up=set_up)
    if isinstance(thing, Encounter) and thing.fight and not thing.ended:
        run = [e for e in inbox.claimable(thing, None, who) if inbox.is_plainly(e, who)]
        do = inbox.claim(link, run[0].id, who.id) if run else membership.join_the_fight(link)
        return Prompt("Join the fight", do, name)
    return None


def _awaited(session: Session, table: LiveTable) -> Iterator[Prompt]:
    for copy in (session.at(key) for key in table.keys):
        if isinstance(copy, Copy) and not (copy.put_away or copy.encounter.ended):
            encounter, mine = copy.encounter, set(copy.mine)
            where = encounter.title.partition(":")[0]
            if mine & {*encounter.awaited, *encounter.yet_to_act}:
                yield Prompt(f"{where}: your move", opens=copy.id)
            elif mine & {*encounter.deciding} and not copy.hosting:
                yield Prompt(f"{where}: keep or spend", opens=copy.id)
