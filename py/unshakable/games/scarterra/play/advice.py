"""Where a point would do most in an attack, from what one phone knows of it."""

from contextlib import suppress

from unshakable.core.frozen import narrow
from unshakable.core.refusal import Refused, why_not
from unshakable.games.scarterra.play.attacks import Attack
from unshakable.games.scarterra.play.fighter import OwnSeat, cannot_spend, own_seat, pool_for
from unshakable.games.scarterra.play.seat import ScarterraSeat
from unshakable.games.scarterra.rules import fatigue, spends
from unshakable.games.scarterra.rules.attack import REFLEXIVE_STEPS, Step, step_attempt
from unshakable.games.scarterra.rules.attack_odds import (
    Advice,
    Chain,
    best_point,
    of_levels,
)
from unshakable.games.scarterra.rules.pool import Pool, pool
from unshakable.games.scarterra.rules.state import State
from unshakable.storage.session import Session


def advise(session: Session, now: OwnSeat, target_id: str, attack: Attack | None) -> Advice | None:
    """For an attack under way, or else the one that this seat would make on the target."""
    state = now.character.state
    if why_not(_chain, session, now, target_id, attack):
        return None
    chain, eased = _chain(session, now, target_id, attack), None
    if cannot_spend(now):
        return Advice(of_levels(chain), [])
    if spends.pain_weighs(state, bool(attack and attack.awaits in REFLEXIVE_STEPS)):
        eased = _chain(session, now.ignoring_pain, target_id, attack)
    return Advice(of_levels(chain), best_point(chain, target_id != now.seat.id, eased))


def _chain(session: Session, now: OwnSeat, target_id: str, attack: Attack | None) -> Chain:
    target = narrow(ScarterraSeat, now.encounter.at_end(target_id))
    blow = attack.blow if attack else now.harm_to(target_id)
    thrown = {step: attack.result(step).successes for step in attack.rolls} if attack else {}
    attacker = _state(now, attack.attacker if attack else now.seat)
    return Chain(
        thrown["attack"] if attack else _own(session, now, "attack"),
        thrown["defence"] if "defence" in thrown else _defence(session, now, target),
        _foreseen(_state(now, target), "soak", target.soak_against(blow.damage)),
        blow.base,
        thrown.get("damage"),
        0 if attacker.pain_ignored else -fatigue.dice_lost(attacker),
    )


def _defence(session: Session, now: OwnSeat, target: ScarterraSeat) -> Pool | int:
    """A sheet on this phone also knows the modifiers that were set up for the roll."""
    if target.is_down:
        return 0
    if not target.owner:
        raise Refused("Nothing is known of their dice.")
    if target.id not in now.copy.mine:
        return _foreseen(target.state, "defence", target.defence)
    theirs = now if target.id == now.seat.id else own_seat(session, now.copy.id, target.id)
    if theirs.character.role == "called":
        raise Refused("Nothing is known of their dice.")
    return _own(session, theirs, "defence")


def _own(session: Session, now: OwnSeat, step: Step) -> Pool | int:
    with suppress(Refused):
        return pool_for(session, now, step)
    return 0


def _foreseen(state: State, step: Step, dice: int) -> Pool | int:
    with suppress(Refused):
        return pool(state, step_attempt(step, dice)) if dice else 0
    return 0


def _state(now: OwnSeat, seat: ScarterraSeat) -> State:
    return now.character.state if seat.id == now.seat.id else seat.state
