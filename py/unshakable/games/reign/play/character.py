"""A REIGN character."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar, Self, cast, final

from pydantic import Field
from typing_extensions import override

from unshakable.core.card import Note
from unshakable.core.character import MOST_ON_A_LIST, MOST_RECENT, Character
from unshakable.core.errors import Malformed
from unshakable.core.frozen import NAME_LIMIT, Count, Frozen, Id, Name, narrow
from unshakable.core.ledger import Blow, Spend
from unshakable.core.refusal import Refused, why_not
from unshakable.core.setup import Setup
from unshakable.core.weapon import BaseWeapon
from unshakable.core.words import clip
from unshakable.games.reign.play.conditions import MOB, boxes_of, hurt_by, in_short, with_boxes
from unshakable.games.reign.play.roll import SPENDS, Gear, ReignRoll
from unshakable.games.reign.play.setup import ReignSetup, base_pool
from unshakable.games.reign.rules import roll as rules
from unshakable.games.reign.rules import will, wounds
from unshakable.games.reign.rules.mobs import Mob
from unshakable.games.reign.rules.options import Options
from unshakable.games.reign.rules.pool import Attempt, ignoring_penalties, pool
from unshakable.games.reign.rules.traits import Traits
from unshakable.games.reign.rules.will import PassionKind, Passions
from unshakable.games.reign.rules.wounds import PUNCH, Armour, Weapon, Wounds


@final
class ReignCharacter(Character):
    """A `mob` is at its full strength, less those `felled`. `attacks_with` is a chosen Skill."""

    setup: ReignSetup
    recent: Annotated[tuple[ReignSetup, ...], Field(max_length=MOST_RECENT)] = ()
    saved: Annotated[tuple[ReignSetup, ...], Field(max_length=MOST_ON_A_LIST)] = ()
    plans: dict[Name, ReignSetup] = {}
    rolls: dict[Id, ReignRoll] = {}
    passions: Passions = ()
    traits: Traits = Traits()
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=MOST_ON_A_LIST)] = ()
    wielded: Weapon | None = None
    attacks_with: Name = ""
    armour: Armour = {}
    wounds: Wounds = Wounds()
    mob: Mob | None = None
    felled: Count = 0

    BARE_HANDS: ClassVar[BaseWeapon] = PUNCH
    WORDS: ClassVar[dict[str, str]] = Character.WORDS | {
        "passions": "Passions or Will",
        "mob": "the mob's numbers",
        "felled": "the mob's numbers",
    }

    @property
    def standing(self) -> Mob | None:
        return self.mob and self.mob.but(count=max(self.mob.count - self.felled, 0))

    @property
    def gear(self) -> Gear:
        return Gear(self.wielded, self.armour)

    @property
    def points(self) -> int:
        return len(will.full_slots(self.passions))

    @property
    def has_will(self) -> bool:
        return bool(self.passions)

    @property
    def tally(self) -> str:
        return f"Will {self.points}/{len(self.passions)}"

    @property
    def condition(self) -> str:
        return in_short(self.wounds, self.standing)

    @property
    def card_notes(self) -> list[Note]:
        return [Note(self.words_for(each.kind), each.kind, each.full) for each in self.passions]

    @property
    def is_down(self) -> bool:
        return not self.standing.count if self.standing else wounds.is_down(self.wounds)

    @property
    def boxes(self) -> dict[str, int]:
        return boxes_of(self.wounds) | {MOB: self.felled}

    def with_boxes(self, boxes: Mapping[str, int]) -> Self:
        return self.but(wounds=with_boxes(self.wounds, boxes), felled=boxes.get(MOB, 0))

    def wielding(self, weapon: BaseWeapon | None) -> Self:
        held = weapon and narrow(Weapon, weapon)
        if held and not any((*held.shock, *held.killing)):
            raise Malformed("A weapon does Shock, Killing or both. Give it one.")
        return self.but(wielded=held, attacks_with="")

    def wounded(self, blow: Blow) -> Self:
        if blow.where == MOB:
            return self.but(felled=min(self.felled + blow.light, self.mob.count if self.mob else 0))
        return self.but(wounds=hurt_by(self.wounds, blow))

    def paying(self, spend: Spend, now: bool = True) -> tuple[Self, Spend]:
        slot = cast(PassionKind, spend.slot) or will.payable(self.passions)[0]
        return self.but(passions=will.spend(self.passions, slot)), spend._replace(slot=slot)

    def refunded(self, spend: Spend, now: bool = True) -> Self:
        return self.but(passions=will.fill(self.passions, cast(PassionKind, spend.slot)))

    def tell_spend(self, spend: Spend) -> str:
        paid = f", paid from {spend.slot.title()}" if spend.slot else ""
        return SPENDS.get(spend.what, "A point") + paid

    def words_for(self, slot: str) -> str:
        found = (each for each in self.passions if each.kind == slot)
        return next((f"{each.kind.title()}: {each.text}" for each in found), "")

    @override
    def slot_in(self, line: str) -> str:
        found = re.search(r"(?:the|paid from) (Mission|Duty|Craving)", line)
        return found[1].lower() if found else ""

    def attempt(self, setup: ReignSetup, ignoring: bool = False) -> Attempt:
        dice, special = base_pool(setup, self.traits if self.has_sheet else None)
        held = {passion.kind for passion in self.passions}
        mob = self.standing
        attempt = Attempt(
            dice=mob.count if mob else dice,
            special=None if mob else special,
            bonus=setup.bonus,
            penalty=setup.penalty,
            passions=len(held & {*setup.serves}) - len(held & {*setup.against}),
            dazed=wounds.dazed(self.wounds),
            actions=1 if mob else setup.actions,
            called_shot=setup.called_shot,
            face=setup.face,
            difficulty=setup.difficulty,
            named=self.modifiers_of(setup),
            mob=bool(mob),
        )
        return ignoring_penalties(attempt) if ignoring else attempt

    def claims(self, setup: ReignSetup) -> list[str]:
        """An opponent's Passions are the GM's secret."""
        return [
            clip(f"{way} {self.words_for(each.kind)}", NAME_LIMIT)
            for way, kinds in (("for", setup.serves), ("against", setup.against))
            for each in self.passions
            if each.kind in kinds and self.role == "player"
        ]

    def cannot_ignore(self, attempt: Attempt) -> Refused | None:
        return why_not(ignoring_penalties, attempt) or why_not(will.payable, self.passions)

    def paying_to_ignore(self, setup: ReignSetup, slot: str) -> str:
        """The slot, so long as it is full and would buy something."""
        is_full = slot in will.full_slots(self.passions)
        return slot if is_full and not self.cannot_ignore(self.attempt(setup)) else ""

    @override
    def spend_before(self, setup: Setup) -> tuple[str, str] | None:
        slot = next(iter(will.full_slots(self.passions)), "")
        lifts = slot and self.paying_to_ignore(narrow(ReignSetup, setup), slot)
        return (f"{SPENDS['ignore']}, from {slot.title()}", slot) if lifts else None

    def declare(self, common: Mapping[str, object], options: Frozen, spend: str) -> ReignRoll:
        """`spend` is the slot that pays for Ignore penalties."""
        table = narrow(Options, options)
        wounds.may_act(self.wounds)
        pool(attempt := self.attempt(self.setup, bool(spend)))
        kinds: tuple[str, ...] = ("attack",) if self.mob else self.setup.kinds
        if self.setup.asked and self.setup.asked.is_opposed:
            kinds = ("other",) * attempt.actions
        return ReignRoll.of(
            {
                **common,
                **({"what": "The mob's attack"} if self.mob else {}),
                "dice": rules.Roll(attempt=attempt, split=table.split),
                "kinds": kinds,
                "gear": None if set(kinds) == {"other"} else self.gear,
                "paid": [("ignore", spend)] if spend else [],
                "claims": self.claims(self.setup),
                "ties": table.ties,
                "measure": self.setup.measure,
            }
        )

    def called_for(self, setup: Setup) -> tuple[Setup, tuple[str, ...]]:
        called = narrow(ReignSetup, setup)
        found = self.traits.find(called.skill)
        stat = called.stat or self.traits.home(found or "")
        lacking = (called.skill,) if called.skill and not found and self.has_sheet else ()
        return called.but(stat=stat, skill=found or called.skill), lacking
