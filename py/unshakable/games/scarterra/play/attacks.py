"""The attacks of a turn, each followed through the rolls that two seats have made for it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from unshakable.core.roll import REAL
from unshakable.games.scarterra.play.roll import Harm, ScarterraRoll
from unshakable.games.scarterra.play.seat import ScarterraSeat
from unshakable.games.scarterra.rules import attack as rules
from unshakable.games.scarterra.rules.attack import ATTACKER_STEPS, Step
from unshakable.games.scarterra.rules.pool import Pool
from unshakable.games.scarterra.rules.result import Result


class Attack(NamedTuple):
    """`awaits` is the step still to be rolled, if any."""

    attacker: ScarterraSeat
    target: ScarterraSeat
    blow: Harm
    rolls: dict[Step, ScarterraRoll]
    awaits: Step | None

    @property
    def id(self) -> str:
        return self.rolls["attack"].id

    @property
    def last(self) -> ScarterraRoll:
        return [*self.rolls.values()][-1]

    @property
    def is_thrown_ahead(self) -> bool:
        return self.rolls["attack"].ahead is not None

    @property
    def blow_id(self) -> str:
        """It starts with the throw that fixed the damage, and ends with the last roll."""
        return self.rolls["attack" if self.is_thrown_ahead else "damage"].id[:6] + self.last.id[-6:]

    @property
    def next_to_roll(self) -> ScarterraSeat:
        return self.attacker if self.awaits in ATTACKER_STEPS else self.target

    def by_hand(self, seat_id: str) -> bool:
        """Whether this side has used real dice in it, and so will want to again."""
        attacking = seat_id == self.attacker.id
        own = (roll for step, roll in self.rolls.items() if (step in ATTACKER_STEPS) == attacking)
        return any(REAL in roll.sources and not roll.declined for roll in own)

    def result(self, step: Step) -> Result:
        return self.rolls[step].result if step in self.rolls else Result(0)

    @property
    def margin(self) -> int:
        return rules.margin(self.result("attack"), self.result("defence"))

    @property
    def damage_dice(self) -> int:
        return rules.damage_dice(self.blow.base, self.margin)

    @property
    def levels(self) -> int:
        return 0 if self.awaits else rules.levels(self.result("damage"), self.result("soak"))

    @property
    def sums(self) -> str:
        parts = [
            f"no {step}"
            if roll.declined
            else f"{step} {roll.result.successes}" + (" (a point)" if roll.pool.bought else "")
            for step, roll in self.rolls.items()
        ]
        return " · ".join(parts + ([f"{self.awaits} to come"] if self.awaits else []))


def attacks_among(seats: Iterable[ScarterraSeat]) -> Iterator[Attack]:
    by_id = {seat.id: seat for seat in seats}
    for seat in by_id.values():
        for roll in seat.rolls:
            target = by_id.get(roll.against or "")
            if (
                roll.step == "attack"
                and roll.blow
                and roll.has_landed
                and target
                and target != seat
            ):
                yield _followed(Attack(seat, target, roll.blow, {"attack": roll}, None))


def _followed(attack: Attack) -> Attack:
    results = {step: attack.result(step) for step in attack.rolls}
    step = rules.next_step(results, attack.blow.defended, attack.blow.soaked)
    awaiting = attack._replace(awaits=step)
    if step == "damage" and attack.is_thrown_ahead:
        return _followed(attack._replace(rolls={**attack.rolls, step: _damage_shown(attack)}))
    for roll in awaiting.next_to_roll.rolls if step else ():
        if step and (roll.step, roll.against) == (step, attack.last.id) and roll.has_landed:
            blow = (
                attack.blow._replace(soaked=roll.soaks) if roll.soaks is not None else attack.blow
            )
            return _followed(attack._replace(blow=blow, rolls={**attack.rolls, step: roll}))
    return awaiting


def _damage_shown(attack: Attack) -> ScarterraRoll:
    """Its id ends in that of the roll before it, so voiding that one strikes out its blow."""
    ahead, base = attack.rolls["attack"].ahead or (), attack.blow.base
    faces = tuple(rules.damage_due(ahead, base, attack.result("attack"), attack.result("defence")))
    pool = Pool(kind="reflexive", dice=len(faces))
    roll = ScarterraRoll(id=f"D{attack.last.id[-6:]}", what="Damage", step="damage", pool=pool)
    return roll.but(against=attack.last.id).thrown(faces, attack.rolls["attack"].sources[0])
