"""A REIGN encounter: a fight or a race, as the rules see its seats."""

import zlib
from collections.abc import Iterable, Mapping
from typing import ClassVar, Self, final

from pydantic_core import to_json
from typing_extensions import override

from unshakable.core.copy import Copy
from unshakable.core.encounter import Encounter
from unshakable.core.frozen import narrow
from unshakable.core.ledger import Blow, Spend
from unshakable.core.moment import Purchase
from unshakable.core.roll import Roll
from unshakable.core.seat import Seat
from unshakable.core.telling import Sentence
from unshakable.core.words import count
from unshakable.games.reign.play import report, resolution
from unshakable.games.reign.play.conditions import MOB, harm
from unshakable.games.reign.play.roll import SPENDS, ReignRoll
from unshakable.games.reign.play.seat import ReignSeat
from unshakable.games.reign.play.story import Story
from unshakable.games.reign.rules.actions import DEFENCES, ActionKind
from unshakable.games.reign.rules.declarations import Declared, declaring_order
from unshakable.games.reign.rules.options import Options
from unshakable.games.reign.rules.sets import Measure
from unshakable.games.reign.rules.wounds import BOXES, Marks


@final
class ReignEncounter(Encounter):
    seats: tuple[ReignSeat, ...] = ()
    options: Options
    race: Measure | None = None

    SPENDS: ClassVar[Mapping[str, str]] = SPENDS
    PLACES: ClassVar[tuple[str, ...]] = (*BOXES, MOB)
    AMOUNTS: ClassVar[tuple[str, ...]] = ("Shock", "Killing")

    @property
    def fighters(self) -> list[ReignSeat]:
        return [narrow(ReignSeat, seat) for seat in self.present]

    @property
    def resolved(self) -> resolution.Resolved:
        return resolution.resolved(self)

    def story(self, you: str = "") -> Story:
        return Story(*self.resolved, you)

    @property
    def awaited(self) -> tuple[str, ...]:
        return resolution.awaited(self)

    def targets(self, seat: Seat) -> Iterable[str]:
        return (each for roll in narrow(ReignSeat, seat).rolls[:1] for each in roll.targets if each)

    @override
    def hits(self, seat_id: str) -> dict[str, Blow]:
        return resolution.hits(self).get(seat_id, {})

    @override
    def holds_still(self, seat: Seat) -> bool:
        """An opponent who is tapped in does not, since their dice come before their weapon."""
        now = narrow(ReignSeat, self.now(seat.id))
        if now.roll and now.roll.aloud and not now.roll.kinds:
            return False
        is_decided = not self.fight and not self.awaited
        return bool(now.rolls or self.closed or is_decided)

    @property
    @override
    def can_wound(self) -> bool:
        return self.fight or not self.race

    @override
    def dealing(self, seat_id: str, blows: Mapping[str, Blow], after: int | None = None) -> Self:
        is_late = self.now(seat_id).rolls or any(seat_id in self.targets(e) for e in self.present)
        routs = {n: e for n, e in blows.items() if (e.where, e.by) == (MOB, seat_id)}
        late = {name: each._replace(heavy=int(bool(is_late))) for name, each in routs.items()}
        return super().dealing(seat_id, {**blows, **late}, after)

    def dice_named(self, *seat_ids: str) -> str:
        """A short name for the rolls that a Spoil between two seats is made against."""
        rolls = [(roll.id, roll.revision) for each in seat_ids for roll in self.now(each).rolls[:1]]
        return f"{zlib.crc32(to_json(rolls)) % 10**4:04}"

    @property
    def undeclared(self) -> list[ReignSeat]:
        """Lowest Sense first. The first throw ends the declaring."""
        if self.race or not self.fight or any(seat.rolls for seat in self.present):
            return []
        due = [seat for seat in self.fighters if seat.id in self.awaited and not seat.ready]
        return sorted(due, key=lambda seat: declaring_order(seat.sense, seat.name))

    @property
    def all_dice(self) -> str:
        """It changes with any reroll or Spoil, and then everyone may think again."""
        return f"{self.dice_named(*(seat.id for seat in self.present))} {len(self.spoils)}"

    @property
    @override
    def deciding(self) -> tuple[str, ...]:
        if self.awaited or self.is_over(self.round) or not self.fight:
            return ()
        able = (e for e in self.fighters if e.run_by == "player" and e.will and e.roll)
        return tuple(seat.id for seat in able if seat.kept != self.all_dice)

    @property
    def spoils(self) -> dict[str, tuple[str, str]]:
        """Those that stand, by id: each one's spender and opponent."""
        return resolution.spoils(self)

    def spends_now(self, seat_id: str) -> dict[str, Spend]:
        seat = self.now(seat_id)
        counted = (*self.spoils, *(name for roll in seat.rolls[:1] for name in roll.spends_by_id))
        return {name: spend for name, spend in seat.spends.items() if name in counted}

    def headline(self, you: str = "") -> str:
        if len(self.present) < 2 and not any(seat.rolls for seat in self.present):
            return "Open to join"
        if you in self.awaited:
            return "Your roll"
        if any(seat.ready for seat in self.fighters) and (late := self.undeclared):
            return f"Still to declare: {self.names(seat.id for seat in late)}"
        if awaited := self.awaited:
            return f"Waiting for {self.names(awaited) if len(awaited) < 4 else 'the dice'}"
        if not self.story_holds:
            return "The round is closed"
        return report.saved_by_spoil(self, you) or self.story(you).headline()

    @override
    def tell_tags(self, seat_id: str) -> str:
        """A tag that crossed with a roll, or came after it, must not seem to have counted."""
        roll = narrow(ReignSeat, self.now(seat_id)).roll
        counted = (roll.called_from or roll.dice.attempt).named if roll else ()
        missed = roll and any(e.dice and e not in counted for e in self.tags.get(seat_id, ()))
        return super().tell_tags(seat_id) + (" (not on these dice)" if missed else "")

    @property
    def story_holds(self) -> bool:
        """False if the GM has closed the round on other blows than its dice would now deal."""
        return not self.closed or all(
            self.hits(seat.id).keys() == self.blows_of_the_round(seat.id).keys()
            for seat in self.present
        )

    @property
    def figures(self) -> frozenset[str]:
        played = self.resolved.played
        sets = [getattr(event, "set", "") for event in played.outcome.events]
        best = played.race.best if played.race else ()
        return frozenset(map(str, (*sets, *best, len(played.outcome.hits))))

    def sentences(self, you: str = "") -> list[Sentence]:
        return report.sentences(self, you)

    @override
    def attempts(self) -> list[Sentence]:
        return report.attempts(self)

    @override
    def thrown(self, seat: Seat) -> list[Roll]:
        """With its Master Die and its set as they are proposed."""
        if not (roll := narrow(ReignSeat, seat).roll):
            return []
        round, played = self.resolved
        return [roll.but(dice=played.rolls[round.place(seat.id)] or roll.dice)]

    @override
    def changed_by(self, seat_id: str, spend_id: str) -> Purchase:
        if spend_id in self.spoils:
            return report.spoiled(self, spend_id)
        return super().changed_by(seat_id, spend_id)

    @override
    def blow_sentence(self, seat_id: str, blow: Blow) -> str:
        if blow.where != MOB:
            return super().blow_sentence(seat_id, blow)
        if blow.by == seat_id:
            return f"{blow.light} of {self.name(seat_id)} flee."
        return f"{self.name(blow.by)} fells one of {self.name(seat_id)}."

    def tell_wound(self, blow: Blow) -> str:
        if blow.where == MOB:
            return f"the loss of {count(blow.light, 'member')}"
        return f"{harm(Marks(blow.light, blow.heavy))} to the {blow.where}"

    def between(self, rolled: Seat, other: Seat, by_link: bool) -> Self:
        """An attack meets a parry, a defence an attack, and anything else a race."""
        first = narrow(ReignSeat, rolled)
        roll = first.rolls[0]
        kinds = roll.kinds or unsaid(roll.dice.attempt.actions, "attack" if by_link else "parry")
        reply: ActionKind = "attack" if kinds[0] in DEFENCES else "parry"
        race = roll.measure if set(kinds) == {"other"} else None
        return self.but(
            options=Options(ties=roll.ties, split=roll.dice.split), race=race
        ).with_seats(
            first if roll.kinds else first.but(actions=[Declared(kind) for kind in kinds]),
            narrow(ReignSeat, other).but(actions=[Declared("other" if race else reply)]),
        )

    def aimed(self, seat: Seat, roll: Roll, target: str) -> Roll:
        sent, gear = narrow(ReignRoll, roll), narrow(ReignSeat, seat).gear
        kinds = sent.kinds or unsaid(sent.dice.attempt.actions, "attack")
        targets = [target if kind == "attack" else None for kind in kinds]
        weapon = sent.gear.weapon if sent.gear else gear.weapon
        return sent.but(kinds=kinds, targets=targets, gear=gear._replace(weapon=weapon))


@final
class ReignCopy(Copy):
    encounter: ReignEncounter


def unsaid(actions: int, first: ActionKind) -> tuple[ActionKind, ...]:
    """A proposal for plain dice: a further action is the other half of a fight."""
    second: ActionKind = "parry" if first == "attack" else "attack"
    return tuple(first if n == 0 else second if n == 1 else "other" for n in range(actions))
