"""A Scarterra encounter: a fight in turns, or one resisted roll."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import ClassVar, Self, final

from typing_extensions import override

from unshakable.core.character import Character
from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter, ToldAttack
from unshakable.core.frozen import LINE_LIMIT, narrow
from unshakable.core.ledger import Blow, Spend
from unshakable.core.moment import Purchase
from unshakable.core.recall import worked_out_once
from unshakable.core.refusal import Refused
from unshakable.core.roll import Roll
from unshakable.core.seat import Seat
from unshakable.core.telling import Sentence
from unshakable.core.words import clip, count, listed, sentence
from unshakable.games.scarterra.play.attacks import Attack, attacks_among
from unshakable.games.scarterra.play.character import ScarterraCharacter
from unshakable.games.scarterra.play.roll import SPENDS, Harm, ScarterraRoll, successes
from unshakable.games.scarterra.play.seat import ScarterraSeat
from unshakable.games.scarterra.play.setup import ScarterraSetup
from unshakable.games.scarterra.rules.armoury import FISTS, base_damage
from unshakable.games.scarterra.rules.attack import ATTACKER_STEPS
from unshakable.games.scarterra.rules.health import WORST_FIRST
from unshakable.games.scarterra.rules.options import Options
from unshakable.games.scarterra.rules.result import Resisted, resisted_roll

_LOGGED = {
    "attack": "Attack on",
    "defence": "Defence against",
    "damage": "Damage to",
    "soak": "Soak against",
}


@final
class ScarterraEncounter(Encounter):
    """In a resisted roll, the seat on the first side acts and the other resists."""

    seats: tuple[ScarterraSeat, ...] = ()
    options: Options

    ROUND: ClassVar[str] = "turn"
    SPENDS: ClassVar[Mapping[str, str]] = SPENDS
    PLACES: ClassVar[tuple[str, ...]] = WORST_FIRST
    AMOUNTS: ClassVar[tuple[str, ...]] = ("Levels",)
    RECORDS_AT_ONCE: ClassVar[bool] = True

    @property
    def fighters(self) -> list[ScarterraSeat]:
        return [narrow(ScarterraSeat, seat) for seat in self.present]

    @property
    def attacks(self) -> list[Attack]:
        return _attacks(self)

    @property
    def awaited(self) -> tuple[str, ...]:
        if not self.fight:
            return tuple(seat.id for seat in self.fighters if not _landed(seat))
        due = (each.next_to_roll for each in self.attacks if each.awaits)
        waiting = (seat.id for seat in due if not seat.left)
        return () if self.ended else tuple(dict.fromkeys(waiting))

    @property
    def resisted(self) -> tuple[ScarterraSeat, Resisted, str] | None:
        """Who acts, how it ends for them, and the sum."""
        seats = sorted(self.fighters, key=lambda seat: seat.side)
        rolls = [roll for seat in seats if (roll := _landed(seat))]
        if self.fight or self.awaited or len(rolls) != 2:
            return None
        acting, against = (each.result for each in rolls)
        return seats[0], resisted_roll(acting, against), f"{acting.successes} − {against.successes}"

    def targets(self, seat: Seat) -> Iterable[str]:
        rolls = narrow(ScarterraSeat, seat).rolls
        return (roll.against for roll in rolls if roll.step == "attack" and roll.against)

    @override
    def thrown(self, seat: Seat) -> list[Roll]:
        """With any damage that it threw ahead, once due, and without any for a voided attack."""
        if not self.fight:
            return super().thrown(seat)
        in_attacks = [
            roll
            for attack in self.attacks
            for step, roll in attack.rolls.items()
            if (attack.attacker if step in ATTACKER_STEPS else attack.target).id == seat.id
            if not roll.declined
        ]
        return [*in_attacks, *_other_actions(seat)]

    def spends_now(self, seat_id: str) -> dict[str, Spend]:
        """A point on a roll whose attack was voided does not stand."""
        seat = self.now(seat_id)
        chained = [roll for each in self.attacks for roll in each.rolls.values()]
        chained += _other_actions(seat)
        live = {
            name
            for roll in (chained if self.fight else seat.rolls[:1])
            for name in roll.spends_by_id
        }
        bought = {name for name, each in seat.bought.items() if not each.void}
        return {n: spend for n, spend in seat.spends.items() if n in bought or n in live}

    def recording(self, attack: Attack) -> Self:
        """With the blow of an attack whose last roll has been made, and the points spent on it."""
        blow = Blow(self.round, attack.attacker.id, attack.blow.damage, attack.levels)
        recorded = self.dealing(attack.target.id, {attack.blow_id: blow})
        on_it = {name for roll in attack.rolls.values() for name in roll.spends_by_id}
        for seat in (attack.attacker, attack.target):
            spends = {n: each for n, each in self.spends_now(seat.id).items() if n in on_it}
            recorded = recorded.keeping_spends(seat.id, spends)
        return recorded

    @override
    def mended(self) -> Self:
        chained = {roll.id for each in self.attacks for roll in each.rolls.values()}
        thrown = {roll.id for seat in self.fighters for roll in seat.rolls if roll.step}
        broken = (*(thrown - chained), *(name for seat in self.seats for name in seat.void))
        mended = self
        for seat_id, ledger in self.ledgers.items():
            names = (*ledger.blows, *ledger.spends)
            gone = {name for name in names if name.startswith(broken) or name.endswith(broken)}
            # Two phones may each have soaked one damage roll, in a turn that is now over.
            past = sorted(n for n, e in ledger.standing.items() if e.round < self.round)
            past = [name for name in past if name not in gone]
            gone |= {later for one, later in pairwise(past) if one[:6] == later[:6]}
            mended = mended.with_ledger(seat_id, ledger.striking(gone)) if gone else mended
        return mended

    @override
    def is_thrown_at(self, seat_id: str) -> bool:
        return any(each.awaits and each.target.id == seat_id for each in self.attacks)

    def headline(self, you: str = "") -> str:
        if awaited := self.awaited:
            return f"Waiting for {listed('you' if e == you else self.name(e) for e in awaited)}"
        if found := self.resisted:
            actor, (outcome, net), sums = found
            name = "You" if actor.id == you else self.name(actor.id)
            verbs = {"wins": "win", "resisted": "are resisted", "fails": "fail", "botches": "botch"}
            verb = verbs[outcome] if actor.id == you else outcome.replace("res", "is res")
            if outcome == "wins":
                return f"{name} {verb} by {net.successes} ({sums}, {net.tier})"
            return f"{name} {verb}" + (f" ({sums})" if outcome == "resisted" else "")
        own = [each for each in self.attacks if you in (each.attacker.id, each.target.id)]
        if len(parts := own or self.attacks) > 2:
            return f"{len(self.attacks)} attacks made"
        if not parts and (acted := [e.id for e in self.present if _other_actions(e)]):
            return f"{self.names(acted)} {'has' if len(acted) == 1 else 'have'} acted"
        if not parts:
            return "Open to join" if len(self.present) < 2 else "No attack yet"
        return "; ".join(self.tell_attack(each, you) for each in parts)

    @override
    def attacks_told(self) -> dict[str, ToldAttack]:
        return {
            each.id: ToldAttack(
                f"{self.tell_attack(each)}.",
                tuple(roll.id for roll in each.rolls.values()),
                (each.target.id, each.blow_id if each.levels else ""),
            )
            for each in self.attacks
        }

    def tell_attack(self, attack: Attack, you: str = "") -> str:
        one, other = (
            "you" if s.id == you else self.name(s.id) for s in (attack.attacker, attack.target)
        )
        mine = attack.attacker.id == you
        if attack.awaits:
            verb = "attack" if attack.awaits == "defence" else "hit"
            verb, rest = verb if mine else f"{verb}s", f", with {successes(attack.margin)}"
        elif not attack.margin:
            botched = attack.result("attack").botch
            verb, rest = "miss" if mine else "misses", ", with a botch" if botched else ""
        else:
            harm = f"{attack.levels} {attack.blow.damage}" if attack.levels else "no damage"
            verb, rest = "hit" if mine else "hits", f" for {harm}"
            if attack.levels and attack.blow_id in self.ledger(attack.target.id).struck:
                rest += ", but that is struck out"
        return f"{sentence(one) if mine else one} {verb} {other}{rest}"

    @property
    def figures(self) -> frozenset[str]:
        numbers = [len(self.attacks), *(n for e in self.attacks for n in (e.levels, e.margin))]
        if found := self.resisted:
            rolled = (roll.result.successes for seat in self.fighters for roll in seat.rolls)
            numbers += [found[1].net.successes, *rolled]
        return frozenset(map(str, numbers))

    def sentences(self, you: str = "") -> list[Sentence]:
        """The reader's own attacks come first."""
        lines = [
            Sentence(
                f"{self.tell_attack(each, you)}.",
                "needed" if each.awaits else "blow" if each.levels else "event",
                (each.attacker.id, each.target.id),
                each.sums,
            )
            for each in self.attacks
        ]
        for seat in self.present if self.fight else ():
            who = "You roll" if seat.id == you else f"{self.name(seat.id)} rolls"
            lines += [
                Sentence(f"{who} {e.what}: {e.verdict}.", "blow", (seat.id,))
                for e in _other_actions(seat)
            ]
        lines.sort(key=lambda line: you not in line.seats)
        for seat in self.fighters:
            if seat.ignores_pain:
                text = f"{self.name(seat.id)} spends a point on Ignore pain."
                lines.append(Sentence(text, "spent", (seat.id,)))
        lines += [*self.voided, *self.rulings]
        for seat in self.fighters:
            blows = [e for e in self.ledger(seat.id).standing.values() if e.round == self.round]
            if seat.is_down and blows:
                who = "You are" if seat.id == you else f"{self.name(seat.id)} is"
                seats = (seat.id, blows[-1].by)
                lines.append(Sentence(f"{who} {seat.condition.lower()}.", "blow", seats))
        return lines

    @property
    @override
    def yet_to_act(self) -> tuple[str, ...]:
        standing = [seat for seat in self.present if not (seat.is_down or seat.left)]
        done = {e.attacker.id for e in self.attacks} | {e.id for e in standing if _other_actions(e)}
        has_foes = len({seat.side for seat in standing}) > 1
        return tuple(seat.id for seat in standing if has_foes and seat.id not in done)

    @override
    def tell_dropped(self) -> str:
        pairs = ((e.attacker.id, e.target.id) for e in self.attacks if e.awaits)
        attacks = listed(f"{self.name(one)}'s attack on {self.name(other)}" for one, other in pairs)
        elsewhere = [each for each in self.awaited if self.seat(each).owner != self.owner]
        unless = f", unless {self.names(elsewhere)} answered it already" if elsewhere else ""
        return f"No wound will come of {attacks}{unless}."

    @override
    def due_from(self, seat_id: str) -> str:
        steps = (e.awaits for e in self.attacks if e.awaits and e.next_to_roll.id == seat_id)
        return f"roll {listed(dict.fromkeys(steps))}".strip()

    @override
    def as_logged(self, roll: Roll) -> Roll:
        step = narrow(ScarterraRoll, roll).step
        attack = next(
            (e for e in self.attacks if step in e.rolls and e.rolls[step].id == roll.id), None
        )
        if not (step and attack):
            return roll
        other = attack.target if step in ATTACKER_STEPS else attack.attacker
        traits = f", {roll.what}" if roll.what != step.title() else ""
        return roll.but(what=clip(f"{_LOGGED[step]} {self.name(other.id)}{traits}", LINE_LIMIT))

    @override
    def changed_by(self, seat_id: str, spend_id: str) -> Purchase:
        if spend_id in self.now(seat_id).bought:
            return Purchase(f"no dice lost to wounds or fatigue in turn {self.round}")
        return super().changed_by(seat_id, spend_id)

    def tell_wound(self, blow: Blow) -> str:
        return f"{count(blow.light, 'level')} of {blow.where} damage"

    def between(self, rolled: Seat, other: Seat, by_link: bool) -> Self:
        if narrow(ScarterraSeat, rolled).rolls[0].pool.kind == "fatigue":
            raise Refused("Nobody resists a Fatigue check.", "resisted")
        return self.with_seats(rolled, other)

    def aimed(self, seat: Seat, roll: Roll, target: str) -> Roll:
        if (sent := narrow(ScarterraRoll, roll)).pool.kind != "action":
            raise Refused("Only an action can be an attack.", "attack")
        harm = self.harm(narrow(ScarterraSeat, seat), target)
        return sent.but(step="attack", against=target, blow=harm)

    def harm(self, attacker: ScarterraSeat, target_id: str) -> Harm:
        weapon, target = attacker.weapon or FISTS, narrow(ScarterraSeat, self.standing(target_id))
        soaks = target.can_soak(weapon.damage)
        dice = base_damage(weapon, attacker.strength, target.hard)
        return Harm(dice, weapon.damage, not target.is_down, soaks)

    @override
    def proposed_setup(self, character: Character) -> ScarterraSetup:
        """A spell is met with Willpower, where there is any."""
        sheet = narrow(ScarterraCharacter, character)
        if self.fight:
            return ScarterraSetup()
        plain, last = sheet.setup.afresh(), sheet.setup.traits_alone()
        kinds = [roll.pool.kind for seat in self.fighters for roll in seat.rolls]
        if "spell" in kinds and sheet.state.rating:
            return plain.but(kind="willpower")
        return plain if sheet.fitting(last).kind in ("fatigue", "spell") else last


@final
class ScarterraCopy(Copy):
    encounter: ScarterraEncounter


def _other_actions(seat: Seat) -> list[ScarterraRoll]:
    """In a fight, the spells and whatever else is no part of an attack."""
    return [each for each in narrow(ScarterraSeat, seat).rolls if each.has_landed and not each.step]


def _landed(seat: ScarterraSeat) -> ScarterraRoll | None:
    return next((roll for roll in seat.rolls if roll.has_landed), None)


@worked_out_once
def _attacks(encounter: ScarterraEncounter) -> list[Attack]:
    return list(attacks_among(encounter.fighters)) if encounter.fight else []
