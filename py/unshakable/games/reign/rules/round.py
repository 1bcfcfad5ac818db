"""The round: every set resolves, from the greatest Width down."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from unshakable.core.d10 import digits
from unshakable.games.reign.rules import wounds
from unshakable.games.reign.rules.events import (
    Acted,
    Defended,
    Event,
    Gobbled,
    Hit,
    Shaken,
    Worsened,
)
from unshakable.games.reign.rules.fighters import Action, Combatant
from unshakable.games.reign.rules.giving import DEFENCES
from unshakable.games.reign.rules.pool import CAP
from unshakable.games.reign.rules.sets import Set
from unshakable.games.reign.rules.wounds import Blow, Wounds

Ties = Literal["together", "height"]
Slot = tuple[int, int]
"""A fighter's place, and the place of one of their actions."""


class Outcome(NamedTuple):
    events: tuple[Event, ...]
    wounds: tuple[Wounds, ...]

    @property
    def hits(self) -> tuple[Hit, ...]:
        return tuple(event for event in self.events if isinstance(event, Hit))


def resolve(fighters: Sequence[Combatant], ties: Ties, choices: Mapping[str, str]) -> Outcome:
    """`choices` overrides proposals. One that no longer applies is passed over."""
    fight = _Fight(fighters, choices)
    for width in range(CAP, 1, -1):
        fight.defend(width)
        heights = sorted({each.height for each in fight.sets.values() if each.width == width})
        for moment in [heights] if ties == "together" else [[each] for each in reversed(heights)]:
            fight.strike([Set(width, height) for height in moment])
    return Outcome(tuple(fight.events), tuple(fight.wounds))


class _Fight:
    def __init__(self, fighters: Sequence[Combatant], choices: Mapping[str, str]) -> None:
        self.fighters = fighters
        self.choices = choices
        self.events: list[Event] = []
        self.wounds = [fighter.wounds for fighter in fighters]
        self.gobble_dice: list[list[int]] = [[] for _ in fighters]
        # The sets that have yet to resolve, as they now stand.
        self.sets: dict[Slot, Set] = {
            (place, index): action.set
            for place, fighter in enumerate(fighters)
            for index, action in enumerate(fighter.actions)
            if action.set and not wounds.is_down(fighter.wounds)
        }

    def action(self, slot: Slot) -> Action:
        return self.fighters[slot[0]].actions[slot[1]]._replace(set=self.sets.get(slot))

    def defend(self, width: int) -> None:
        for slot, dice in list(self.sets.items()):
            if dice.width == width and (action := self.action(slot)).kind in DEFENCES:
                covered = slot[0]
                if action.kind == "parry" and action.target is not None:
                    covered = action.target
                self.gobble_dice[covered] += [dice.height] * width
                self.events.append(Defended(slot[0], action, covered))
                del self.sets[slot]

    def strike(self, moment: list[Set]) -> None:
        """Everything in `moment` lands at once, so no hit here can ruin another."""
        due = [slot for slot, dice in self.sets.items() if dice in moment]
        due.sort(key=lambda slot: (-self.sets[slot].height, self.fighters[slot[0]].name))
        for slot in due:
            if (action := self.action(slot)).kind == "attack" and action.target is not None:
                self.gobble(slot, action.target)
        hits = []
        for slot in due:
            action = self.action(slot)
            if action.kind == "spare" or action.set is None or action.set not in moment:
                continue
            del self.sets[slot]
            if action.kind == "attack" and action.target is not None:
                hits.append((slot, self.hit(slot[0], action.set, action.target)))
            else:
                self.events.append(Acted(slot[0], action.set))
        for slot, hit in hits:
            self.shake(slot, hit.target)
            self.wound(hit)

    def gobble(self, slot: Slot, target: int) -> None:
        attack = self.sets[slot]
        able = sorted(die for die in self.gobble_dice[target] if die >= attack.height)
        if not able:
            return
        uses = (
            tuple(able[start : start + count])
            for count in range(min(len(able), attack.width - 1), -1, -1)
            for start in range(len(able) - count + 1)
        )
        options = {digits(use): use for use in uses}
        choice = f"g{slot[0]}.{slot[1]}.{attack.width}"
        picked = self.pick(choice, options)
        for die in options[picked]:
            self.gobble_dice[target].remove(die)
        left = self.narrow(slot, len(options[picked]))
        self.events.append(Gobbled(slot[0], attack, target, choice, options, picked, left))

    def hit(self, attacker: int, attack: Set, target: int) -> Hit:
        weapon, width = self.fighters[attacker].weapon, attack.width
        blow = Blow(attack.height, weapon.shock.at_width(width), weapon.killing.at_width(width))
        damage = wounds.through_armour(blow, self.fighters[target].armour)
        self.events.append(hit := Hit(attacker, attack, target, blow, damage))
        return hit

    def shake(self, attack: Slot, victim: int) -> None:
        """Even a hit that armour stops takes a die: by preference a spare, wide, low one."""

        def preference(slot: Slot) -> tuple[bool, int, int]:
            return self.action(slot).kind != "spare", -self.sets[slot].width, self.sets[slot].height

        slots = sorted((slot for slot in self.sets if slot[0] == victim), key=preference)
        if slots:
            options = {str(slot[1]): self.action(slot) for slot in slots}
            choice = f"h{attack[0]}.{attack[1]}"
            picked = self.pick(choice, options)
            left = self.narrow((victim, int(picked)), 1)
            self.events.append(Shaken(victim, choice, options, picked, left))

    def wound(self, hit: Hit) -> None:
        victim, before = hit.target, self.wounds[hit.target]
        after = self.wounds[victim] = wounds.suffer(before, hit.blow, self.fighters[victim].armour)
        if wounds.state(after) != wounds.state(before):
            lost = [slot for slot in self.sets if slot[0] == victim and wounds.is_down(after)]
            self.events.append(
                Worsened(victim, wounds.state(after), tuple(self.sets.pop(slot) for slot in lost))
            )

    def pick(self, choice: str, options: Mapping[str, object]) -> str:
        wish = self.choices.get(choice)
        return wish if wish is not None and wish in options else next(iter(options))

    def narrow(self, slot: Slot, dice: int) -> Set | None:
        if left := self.sets[slot].less(dice):
            self.sets[slot] = left
        else:
            del self.sets[slot]
        return left
