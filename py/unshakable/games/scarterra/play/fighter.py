"""A seat that this phone owns: the pools that it rolls, and whether it can spend."""

from typing import NamedTuple

from unshakable.core.frozen import narrow
from unshakable.core.refusal import Refused, why_not
from unshakable.games.scarterra.play.attacks import Attack
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.play.encounter import ScarterraCopy, ScarterraEncounter
from unshakable.games.scarterra.play.roll import Harm
from unshakable.games.scarterra.play.seat import ScarterraSeat
from unshakable.games.scarterra.play.setup import ScarterraSetup
from unshakable.games.scarterra.rules import ONE_A_TURN, spends
from unshakable.games.scarterra.rules.armoury import FISTS, attack_traits, defence_traits
from unshakable.games.scarterra.rules.attack import Step, damage_dice, step_attempt
from unshakable.games.scarterra.rules.pool import Pool, pool
from unshakable.games.scarterra.rules.roll import declare
from unshakable.storage.session import Session
from unshakable.table import copies, plans

ACTIONS: tuple[Step, ...] = ("attack", "defence")
# Not under its usual rule, whose way out is the sheet's own Next turn.
ONE_POINT = Refused("One point a turn.", "attack")


class OwnSeat(NamedTuple):
    copy: ScarterraCopy
    seat: ScarterraSeat
    character: ScarterraCharacter

    @property
    def encounter(self) -> ScarterraEncounter:
        return self.copy.encounter

    @property
    def ignoring_pain(self) -> "OwnSeat":
        """As it would be after Ignore pain."""
        state = spends.ignore_pain(self.character.state)
        return self._replace(character=self.character.but(state=state))

    def harm_to(self, target: str) -> Harm:
        return self.encounter.harm(self.seat.but(weapon=self.character.wielded), target)


def own_seat(session: Session, encounter_id: str, seat_id: str) -> OwnSeat:
    copy = narrow(ScarterraCopy, copies.current(session, encounter_id))
    character = narrow(ScarterraCharacter, copies.fighter(session, copy, seat_id))
    if not copy.encounter.is_present(seat_id):
        raise Refused(f"{copy.encounter.name(seat_id)} has left the fight.")
    return OwnSeat(copy, narrow(ScarterraSeat, copy.encounter.standing(seat_id)), character)


def plan_name(what: Step | None) -> str:
    """An attack and a defence take whatever terms were set for the next of them."""
    return "" if what else "other"


def plan_of(now: OwnSeat, what: Step | None) -> ScarterraSetup:
    plan = plans.plan_of(now.character, now.copy, now.seat.id, plan_name(what))
    return narrow(ScarterraSetup, plan)


def roll_name(what: Step | None, attack: Attack | None) -> str:
    """What a spend is switched on for."""
    return f"{what} {attack.id}" if attack else what or "other"


def spend_of(session: Session, now: OwnSeat, what: Step | None, attack: Attack | None) -> str:
    """What is switched on for this very roll, so long as it can be paid for."""
    spend = plans.armed(now.character, now.copy, roll_name(what, attack))
    return "" if not spend or cannot_buy(session, now, what, attack) else spend


def cannot_buy(
    session: Session, now: OwnSeat, what: Step | None, attack: Attack | None
) -> Refused | None:
    character = now.character
    if now.encounter.fight and (spent := cannot_spend(now)):
        return spent
    if not character.has_sheet:
        return None
    attempt = character.attempt(setup_for(now, what, attack), session.options(now.copy.game))
    return why_not(declare, character.state, attempt, True)


def setup_for(now: OwnSeat, what: Step | None, attack: Attack | None = None) -> ScarterraSetup:
    """`what` is None if it is no part of an attack. Damage and soak need their `attack`."""
    character = now.character
    if attack and what in ("damage", "soak"):
        dice = attack.damage_dice if what == "damage" else now.seat.soak_against(attack.blow.damage)
        # A pool of none is written as one die less one.
        plain = ScarterraSetup(kind="reflexive", dice=min(max(dice, 1), 20), penalty=int(not dice))
        return plain.but(name=str(what).title())
    plan = plan_of(now, what)
    if what is None or not character.has_sheet:
        return character.fitting(plan)
    plan = plan.but(kind="action", attribute=None, ability="")
    if plain_pool := character.pools.get("attack" if what == "attack" else "defence"):
        return plan.but(name=what.title(), dice=plain_pool)
    if what == "attack":
        attribute, ability = character.attacks_with or attack_traits(character.wielded or FISTS)
    else:
        attribute, ability = character.defends_with or defence_traits(character.traits)
    return character.fitting(plan.but(attribute=attribute, ability=ability))


def pool_for(
    session: Session, now: OwnSeat, what: Step | None, attack: Attack | None = None
) -> Pool:
    attempt = now.character.attempt(setup_for(now, what, attack), session.options(now.copy.game))
    return pool(now.character.state, attempt)


def damage_ahead(now: OwnSeat, target: str, successes: int) -> int:
    """As many dice as the hit would have if it were not defended."""
    dice = damage_dice(now.harm_to(target).base, successes)
    return pool(now.character.state, step_attempt("damage", dice)).dice


def cannot_spend(now: OwnSeat) -> Refused | None:
    """The fight's turn counts, even if the sheet has been moved on by hand."""
    refusal = why_not(spends.pay, now.character.state) if now.character.has_sheet else None
    if refusal and refusal.rule != ONE_A_TURN:
        return Refused(refusal.reason, "attack")
    return ONE_POINT if refusal or now.encounter.spends_now(now.seat.id) else None


def cannot_roll(session: Session, now: OwnSeat, found: Attack) -> Refused | None:
    """Why the roll that is due cannot be made, even with Ignore pain."""
    if not now.character.has_sheet:
        return None
    return why_not(
        pool_for, session, now if cannot_spend(now) else now.ignoring_pain, found.awaits, found
    )
