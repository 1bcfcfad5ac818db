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
from unshakable.storage.session import Session
from unshakable.table import copies, seats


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


def setup_of(now: OwnSeat) -> ReignSetup:
    """The Skills follow the declared actions, unless one was picked for the first."""
    character = now.character
    plan = narrow(ReignSetup, seats.plan_of(character, now.copy, now.seat.id))
    kinds: list[ActionKind] = (
        ["other"] if now.encounter.race else [each.kind for each in now.seat.actions]
    )
    plan = plan.but(actions=len(kinds), meant_as=kinds[0])
    if not character.has_sheet or character.mob:
        return plan
    if character.pools and not plan.skill:
        wanted = ("defence" if kind in DEFENCES else "attack" for kind in kinds)
        pools = cast(dict[str, int], character.pools)
        return plan.but(dice=min(pools.get(each, max(pools.values())) for each in wanted))

    if now.encounter.race and not (now.encounter.fight or plan.skill):
        # Nothing says what an answer to such a roll should be made with.
        return plan

    def skill_for(kind: str) -> str:
        if kind == "other":
            return "Run" if now.encounter.race else "Athletics"
        chosen = character.attacks_with if kind == "attack" else ""
        return chosen or character.traits.for_action(kind, bool(character.wielded))

    first, *others = map(skill_for, kinds)
    skill = plan.skill or first
    return plan.but(stat=plan.stat or character.traits.home(skill), skill=skill, others=others)
