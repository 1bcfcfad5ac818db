"""Where a point would do most in an attack, from what one phone knows of it."""

from unshakable.core.d10 import MOST_DICE
from unshakable.core.frozen import narrow
from unshakable.core.refusal import Refused, why_not
from unshakable.games.scarterra.play.attacks import Attack
from unshakable.games.scarterra.play.fighting import Acting, pool_for
from unshakable.games.scarterra.play.seat import ScarterraSeat
from unshakable.games.scarterra.rules import fatigue, spending
from unshakable.games.scarterra.rules.attack import Step
from unshakable.games.scarterra.rules.attack_odds import Chain, PointUse, best_point
from unshakable.games.scarterra.rules.pool import Pool
from unshakable.storage.session import Session


def chain_of(session: Session, now: Acting, target_id: str, attack: Attack | None) -> Chain:
    """Of an attack under way, or else of the one that this seat would make on the target."""
    target = narrow(ScarterraSeat, now.encounter.at_end(target_id))
    blow = (
        attack.blow
        if attack
        else now.encounter.blow(now.seat.but(weapon=now.character.wielded), target_id)
    )
    defending, state = target_id == now.seat.id, now.character.state
    tired = fatigue.dice_lost(state) * (not state.pain_ignored)

    def ahead(step: Step, dice: int) -> Pool | int:
        if attack and step in attack.rolls:
            return attack.result(step).successes
        if defending and step == "defence":
            return 0 if why_not(pool_for, session, now, step) else pool_for(session, now, step)
        return Pool(dice=min(max(dice - tired * defending, 0), MOST_DICE)) if dice > 0 else 0

    return Chain(
        attack.result("attack").successes if attack else pool_for(session, now, "attack"),
        ahead("defence", 0 if target.is_down else target.defence - target.health.dice_lost),
        ahead("soak", target.soak_against(blow.damage)),
        blow.base,
        attack.result("damage").successes if attack and "damage" in attack.rolls else None,
        -tired * (not defending),
    )


def uses(session: Session, now: Acting, target_id: str, attack: Attack | None) -> list[PointUse]:
    """Best first, and none if this seat cannot spend."""
    state = now.character.state
    try:
        chain = chain_of(session, now, target_id, attack)
        numbed = now._replace(character=now.character.but(state=spending.ignore_pain(state)))
        eased = (
            chain_of(session, numbed, target_id, attack) if spending.pain_weighs(state) else None
        )
    except Refused:
        return []
    return best_point(chain, target_id != now.seat.id, eased)
