"""What the table is waiting for from this phone, each with the one tap that does it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from unshakable.core.call import Call
from unshakable.core.character import Character
from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.errors import Malformed
from unshakable.core.kinds import AWARD, CALL, ENCOUNTER, OPEN_ENCOUNTERS, RUNNING_FIGHTS
from unshakable.core.live import LiveTable
from unshakable.core.refusal import Refused
from unshakable.storage.session import Session
from unshakable.storage.steps import Do
from unshakable.table import answering, awards, concerns, inbox, links, replies, takeover
from unshakable.table.live import membership
from unshakable.table.live.hearing import EVENING
from unshakable.table.live.membership import joined


class Prompt(NamedTuple):
    """One that `opens` an encounter, or `shows` a link, only leads there. `why` is its reason.

    Of a call, `pool` is what a tap throws, `spend` rolls it with a point, and `set_up` readies it
    for real dice or other terms. A fight or an award shows `beneath` a call.
    """

    text: str
    do: Do | None = None
    skip: Do | None = None
    opens: str = ""
    shows: str = ""
    set_up: Do | None = None
    why: str = ""
    pool: str = ""
    spend: tuple[str, Do] | None = None
    beneath: "Prompt | None" = None


def prompts(session: Session, table: LiveTable) -> list[Prompt]:
    """The most pressing come first."""
    character, playing = joined(session, table), session.character()
    is_a_player = playing.has_sheet and playing.role == "player" and session.campaign.role != "gm"
    if is_a_player and playing != character:
        why = f"{playing.name} is not at the live table"
        return [Prompt(f"Join as {playing.name}", membership.join_as(playing.id), why=why)]
    if character and table.is_quiet:
        why = f"{character.name} is being played on another phone"
        return [Prompt("Play here", membership.join_as(character.id), why=why)]
    joining = [each for name, each in fights(session, table).items() if name not in table.passed]
    awaited = [*_awaited(session)]
    called = [*_called(session, table, character)] if character else []
    given = [*_awards(session, character)] if character else []
    if called and (others := [*joining, *awaited, *given]):
        called[0] = called[0]._replace(beneath=others[0])
    return [*called, *joining, *given, *awaited, *_hosted_elsewhere(session, table)]


def _called(session: Session, table: LiveTable, who: Character) -> Iterator[Prompt]:
    """The newest call first, since an older one may have been overtaken."""
    for name, link in reversed(table.links.items()):
        call = session.at(name) if CALL.has(name) else None
        if isinstance(call, Call) and _is_due(session, call, link, who):
            title, roll = call.as_asked_of(who.id).title, answering.roll_for_it(link, who.id)
            skip, pool = answering.skip(call.id, who.id), answering.pool_for(session, link, who)
            if pool:
                pool = f"Only the GM sees · {pool}" if call.secret else pool
                spend = answering.with_a_point(session, link, who)
                set_up = answering.set_it_up(link, who.id, True)
                yield Prompt(f"Roll {title}", roll, skip, set_up=set_up, pool=pool, spend=spend)
            else:
                yield Prompt(f"Set up {title}", answering.set_it_up(link, who.id), skip)


def _awards(session: Session, who: Character) -> Iterator[Prompt]:
    for award in sorted(session.every(AWARD.mentioning(who.id)), key=lambda each: each.made):
        if award.heard and who.id in award.among and award.id not in who.taken:
            take, decline = awards.take_award(award.id, who.id), awards.decline(award.id, who.id)
            yield Prompt(f"Take: {award.title}", take, decline)


def _is_due(session: Session, call: Call, link: str, who: Character) -> bool:
    """She may have answered from another phone."""
    is_set_up = who.setup.asked and who.setup.asked.id == call.id
    is_hers = call.heard and call.is_for(who.id)
    if is_set_up or not is_hers or who.id in call.skipped or session.now() - call.made > EVENING:
        return False
    with suppress(Malformed, Refused):
        is_done = not call.replies and who.id in links.holding(session, link, Call)[1].answered
        return not is_done and len(replies.made(session, who, call.id)) < call.times
    return False


def fights(session: Session, table: LiveTable) -> dict[str, Prompt]:
    """The GM's that this phone is not in, by name, even if they were waved away."""
    if table.is_quiet or not (who := joined(session, table)):
        return {}
    ways = (
        (ENCOUNTER.key(fight.id), _way_into(session, who, link, fight))
        for link, fight, age in _offered(session, table)
        if fight.ended or age <= EVENING
    )
    return {name: way._replace(skip=membership.wave_away(name)) for name, way in ways if way}


def _way_into(session: Session, who: Character, link: str, fight: Encounter) -> Prompt | None:
    """If a seat that is nobody's may be hers, she is shown the fight, and chooses."""
    copy = session.find(ENCOUNTER, fight.id)
    is_following = copy and not (copy.put_away or _is_played_elsewhere(copy, who))
    if is_following or concerns.why_read_only(session, who.game, fight):
        return None
    free = [] if copy and copy.sheets else inbox.claimable(fight, copy, who)
    is_over = fight.ended or (copy and copy.encounter.ended)
    if hers := next((each.id for each in free if each.member == who.id), ""):
        text = "Settle the fight" if is_over else "Join the fight"
        return Prompt(text, inbox.claim(link, hers, who.id))
    if is_over:
        hurt = fight.names(each.id for each in free if each.is_kept and each.id in fight.ledgers)
        return Prompt(f"Were you {hurt}?", shows=link) if hurt else None
    if any(each.is_kept or inbox.is_likely(each, who) for each in free):
        return Prompt("Join the fight", shows=link)
    return Prompt("Join the fight", membership.join_the_fight(link))


def _is_played_elsewhere(copy: Copy, who: Character) -> bool:
    """By a phone from which she has since been taken back."""
    hers = (copy.encounter.seat(each) for each, sheet in copy.sheets.items() if sheet == who.id)
    return any(each.owner not in (*copy.phones, copy.encounter.owner) for each in hers)


def _offered(session: Session, table: LiveTable) -> list[tuple[str, Encounter, float]]:
    """Each fight's link and age. Of several GMs' phones, the one with the latest counts."""
    found = []
    for voice in (each for each in table.voices.values() if each.is_gm):
        for link in (each for name, each in voice.links.items() if ENCOUNTER.has(name)):
            with suppress(Malformed, Refused):
                fight = links.holding(session, link, Encounter)[1]
                if fight.fight and fight.campaign == session.campaign.known_as:
                    found.append((link, fight, session.now() - voice.at))
    return [*{each[1].id: each for each in sorted(found, key=lambda each: each[1].rank)}.values()]


def _awaited(session: Session) -> Iterator[Prompt]:
    for copy in filter(session.campaign.owns, session.every(OPEN_ENCOUNTERS)):
        is_private = copy.hosting and not copy.was_shared
        if not (copy.put_away or copy.encounter.ended or is_private):
            encounter, mine = copy.encounter, set(copy.mine)
            where = encounter.title.partition(":")[0]
            if mine & {*encounter.awaited, *encounter.yet_to_act}:
                yield Prompt(f"{where}: your move", opens=copy.id)
            elif mine & {*encounter.deciding} and not copy.hosting:
                yield Prompt(f"{where}: keep or spend", opens=copy.id)


def _hosted_elsewhere(session: Session, table: LiveTable) -> Iterator[Prompt]:
    for copy in session.every(RUNNING_FIGHTS) if session.campaign.role == "gm" else ():
        if session.campaign.owns(copy) and not copy.hosting and copy.key not in table.passed:
            do, skip = takeover.host_here(copy.id), membership.wave_away(copy.key)
            yield Prompt("Play here", do, skip, opens=copy.id, why=takeover.ELSEWHERE)
