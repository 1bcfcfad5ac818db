"""A seat that this phone owns, and the pool that it rolls."""

from typing import NamedTuple, cast

from unshakable.core.frozen import narrow
from unshakable.core.refusal import Refused
from unshakable.games.reign.play.character import ReignCharacter
from unshakable.games.reign.play.encounter import ReignCopy, ReignEncounter
from unshakable.games.reign.play.seat import ReignSeat
from unshakable.games.reign.play.setup import ReignSetup
from unshakable.games.reign.rules.actions import DEFENCES, ActionKind
from unshakable.games.reign.rules.declarations import Declared
from unshakable.games.reign.rules.pool import CAP
from unshakable.games.reign.rules.traits import Stat
from unshakable.storage.session import Session
from unshakable.table import copies, plans


class OwnSeat(NamedTuple):
    """A seat that this phone owns."""

    copy: ReignCopy
    seat: ReignSeat
    character: ReignCharacter

    @property
    def encounter(self) -> ReignEncounter:
        return self.copy.encounter

    @property
    def actions(self) -> tuple[Declared, ...]:
        """As they were thrown, or else as they are declared and proposed."""
        round = self.encounter.resolved.round
        return round.fighters[round.place(self.seat.id)].actions


def own_seat(session: Session, encounter_id: str, seat_id: str) -> OwnSeat:
    return own_seat_in(session, narrow(ReignCopy, copies.current(session, encounter_id)), seat_id)


def own_seat_in(session: Session, copy: ReignCopy, seat_id: str) -> OwnSeat:
    character, encounter = copies.fighter(session, copy, seat_id), copy.encounter
    if not encounter.is_present(seat_id):
        raise Refused(f"{encounter.name(seat_id)} has left the fight.")
    seat = narrow(ReignSeat, encounter.standing(seat_id))
    return OwnSeat(copy, seat, narrow(ReignCharacter, character))


def has_traits_to_pick(now: OwnSeat) -> bool:
    character = now.character
    by_traits = character.has_sheet and not (character.pools or character.mob)
    return by_traits and not setup_of(now).traits


def kinds_of(now: OwnSeat) -> list[ActionKind]:
    return ["other"] if now.encounter.race else [each.kind for each in now.seat.actions]


def plan_of(now: OwnSeat, kind: str = "") -> ReignSetup:
    """The terms of the round's one roll, or else the traits chosen for a kind of action."""
    return narrow(ReignSetup, plans.plan_of(now.character, now.copy, now.seat.id, kind))


def traits_for(now: OwnSeat, kind: ActionKind) -> tuple[Stat | None, str]:
    """Those chosen for this kind of action, or else the usual ones."""
    character, chosen = now.character, plan_of(now, kind)
    if chosen.skill:
        skill = chosen.skill
    elif now.encounter.race and not now.encounter.fight:
        # Nothing says what an answer to such a roll should be made with.
        skill = ""
    elif kind == "other":
        skill = "Run" if now.encounter.race else "Athletics"
    else:
        usual = character.traits.for_action(kind, bool(character.wielded))
        skill = (character.attacks_with if kind == "attack" else "") or usual
    return chosen.stat or character.traits.home(skill), skill


def setup_of(now: OwnSeat) -> ReignSetup:
    """The roll that its declared actions make."""
    character, kinds = now.character, kinds_of(now)
    plan = plan_of(now).but(actions=len(kinds), meant_as=kinds[0], stat=None, skill="")
    if character.role == "called":
        # Their pool is not known here, so it must allow whatever they declare.
        return plan.but(dice=CAP)
    if not character.has_sheet or character.mob:
        return plan
    if character.pools:
        wanted = ("defence" if kind in DEFENCES else "attack" for kind in kinds)
        pools = cast(dict[str, int], character.pools)
        return plan.but(dice=min(pools.get(each, max(pools.values())) for each in wanted))
    stats, skills = zip(*(traits_for(now, kind) for kind in kinds), strict=True)
    return plan.but(stat=stats[0], skill=skills[0], other_stats=stats[1:], others=skills[1:])


def spend_of(now: OwnSeat) -> str:
    """The slot that will pay for Ignore penalties. Someone who calls their dice names none."""
    slot = plans.armed(now.character, now.copy)
    if not slot or now.character.role == "called":
        return slot
    return now.character.paying_to_ignore(setup_of(now), slot)
