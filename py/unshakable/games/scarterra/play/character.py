"""A Scarterra character."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, NamedTuple, Self, final

from pydantic import Field
from typing_extensions import override

from unshakable.core.card import Note
from unshakable.core.character import MOST_ON_A_LIST, MOST_RECENT, Character
from unshakable.core.d10 import MOST_DICE, Modifier
from unshakable.core.frozen import Frozen, Id, Line, Name, narrow
from unshakable.core.ledger import Blow, Spend
from unshakable.core.refusal import Refused
from unshakable.core.roll import Roll
from unshakable.core.setup import Setup
from unshakable.core.weapon import BaseWeapon
from unshakable.games.scarterra.play.conditions import (
    boxes_of,
    conditions,
    effects,
    hurt_by,
    tally,
    with_boxes,
)
from unshakable.games.scarterra.play.roll import SPENDS, ScarterraRoll
from unshakable.games.scarterra.play.setup import ScarterraSetup
from unshakable.games.scarterra.rules import clock, fatigue, spends
from unshakable.games.scarterra.rules import roll as rules
from unshakable.games.scarterra.rules.armoury import ATTACK_ABILITIES, FISTS, Armour, Weapon
from unshakable.games.scarterra.rules.health import Damage
from unshakable.games.scarterra.rules.options import Options
from unshakable.games.scarterra.rules.pool import Attempt, base_dice, harder_for_listless, modifiers
from unshakable.games.scarterra.rules.state import MOST_TALLY, RESTRAINT_TURNS, State
from unshakable.games.scarterra.rules.traits import Attribute, Traits, can_cast, kind_of, pairing

MOST_DERANGEMENTS = 12


class Pairing(NamedTuple):
    attribute: Attribute | None
    ability: Name


@final
class ScarterraCharacter(Character):
    """`soak` holds any numbers that the sheet sets for itself."""

    setup: ScarterraSetup
    recent: Annotated[tuple[ScarterraSetup, ...], Field(max_length=MOST_RECENT)] = ()
    saved: Annotated[tuple[ScarterraSetup, ...], Field(max_length=MOST_ON_A_LIST)] = ()
    plans: dict[Name, ScarterraSetup] = {}
    rolls: dict[Id, ScarterraRoll] = {}
    state: State = State()
    nature: Line = ""
    traits: Traits = Traits()
    derangements: Annotated[tuple[Name, ...], Field(max_length=MOST_DERANGEMENTS)] = ()
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=MOST_ON_A_LIST)] = ()
    wielded: Weapon | None = None
    armour: Armour = "none"
    soak: dict[Damage, Annotated[int, Field(ge=0, le=MOST_DICE)]] = {}
    attacks_with: Pairing | None = None
    defends_with: Pairing | None = None
    bought_for: Id | None = None

    BARE_HANDS: ClassVar[BaseWeapon] = FISTS
    WORDS: ClassVar[dict[str, str]] = Character.WORDS | {
        "state.rating": "the Willpower rating",
        "state.points": "points",
        "state.health": "wounds",
        "state.fatigue": "fatigue",
        "state.checks": "fatigue",
        "state.merits": "merits",
        "state": "the turn and its effects",
        "bought_for": "the turn and its effects",
        "defends_with": "fighting traits",
    }

    @property
    def points(self) -> int:
        return self.state.points or 0

    @property
    def has_will(self) -> bool:
        return self.state.rating is not None

    @property
    def tally(self) -> str:
        return tally(self.state)

    @property
    def condition(self) -> str:
        return ", ".join(conditions(self.state)) or "Unhurt"

    @property
    def card_notes(self) -> list[Note]:
        """Which problem is held off is the player's own business."""
        held = ("",) if self.state.suppressed else ()
        return [Note(each) for each in effects(self.state.but(suppressed=held)).values()]

    @property
    def is_down(self) -> bool:
        return bool(self.state.down or self.state.health.dead or self.state.in_coma)

    @property
    def boxes(self) -> dict[str, int]:
        return boxes_of(self.state.health)

    def with_boxes(self, boxes: Mapping[str, int]) -> Self:
        health = with_boxes(self.state.health, boxes, self.state.in_coma)
        return self.but(state=self.state.but(health=health))

    @override
    def as_new(self) -> Self:
        was = self.with_boxes({}).state
        state = State(rating=was.rating, points=was.rating, health=was.health, merits=was.merits)
        return self.but(state=state, bought_for=None)

    def wielding(self, weapon: BaseWeapon | None) -> Self:
        return self.but(wielded=weapon and narrow(Weapon, weapon), attacks_with=None)

    def wounded(self, blow: Blow) -> Self:
        return self.but(state=self.state.then(health=hurt_by(self.state.health, blow)))

    def paying(self, spend: Spend, now: bool = True) -> tuple[Self, Spend]:
        state = self.state
        if not now:
            paid = spends.take_point(state.but(spent_this_turn=False))
            return self.but(state=paid.but(spent_this_turn=state.spent_this_turn)), spend
        ways = {"pain": spends.ignore_pain, "rescue": fatigue.rescue}
        return self.but(state=ways.get(spend.what, spends.pay)(state)), spend

    def refunded(self, spend: Spend, now: bool = True) -> Self:
        state = spends.unpay(self.state, now)
        if now and spend.what == "pain":
            state = state.but(pain_ignored=False, wounds_ignored=False)
        return self.but(state=state)

    @override
    def paid_this_turn_for(self, roll: Roll) -> bool:
        return self.bought_for == roll.id and self.state.spent_this_turn

    def tell_spend(self, spend: Spend) -> str:
        return SPENDS.get(spend.what, "A point")

    def words_for(self, slot: str) -> str:
        return self.nature and f"Nature: {self.nature}"

    @override
    def in_a_new_turn(self) -> Self:
        is_counted = self.state.spent_this_turn or effects(self.state)
        return self.but(state=clock.begin_turn(self.state), bought_for=None) if is_counted else self

    @override
    def about_to_roll(self, setup: Setup) -> Self:
        """Each check of a march is a turn of its own."""
        return self.in_a_new_turn() if narrow(ScarterraSetup, setup).kind == "fatigue" else self

    @override
    def fitting(self, setup: Setup) -> ScarterraSetup:
        own = narrow(ScarterraSetup, setup)
        kind = kind_of(self.traits, own.kind, own.ability)
        return own if kind == own.kind else own.but(kind=kind)

    @override
    def as_a_spell(self, setup: Setup, in_a_seat: bool = False) -> ScarterraSetup | None:
        """On a player's Roll screen it takes an Ability, or every plain roll would offer it."""
        own = self.fitting(setup)
        is_open = self.has_sheet and own.kind == "action" and not own.asked
        is_likely = own.ability or in_a_seat or self.role != "player"
        return own.but(kind="spell") if is_open and is_likely and can_cast(own.ability) else None

    def attempt(self, setup: ScarterraSetup, options: Frozen) -> Attempt:
        """With no sheet there is no rating or fatigue to go by, so the player gives the dice."""
        kind, dice, difficulty = self.fitting(setup).kind, setup.dice, setup.difficulty
        if not self.has_sheet:
            if kind == "fatigue" and setup.asked:
                made = (e for e in self.rolls.values() if e.asked and e.asked.id == setup.asked.id)
                difficulty += len([*made])
            kind = "reflexive" if kind in ("willpower", "fatigue") else kind
        elif setup.traits:
            dice = self.traits.pool(*pairing(kind, setup.attribute, setup.ability))
        specialty = narrow(Options, options).specialty if setup.specialty else None
        terms = difficulty, setup.bonus, setup.penalty, specialty, setup.lengthy
        return Attempt(kind, dice, *terms, self.modifiers_of(setup), setup.keeping_code)

    def lines(self, attempt: Attempt) -> tuple[Modifier, ...]:
        lines = modifiers(self.state, attempt)
        if harder_for_listless(self.state, attempt):
            return (*lines, Modifier("listless", 0, difficulty=1))
        return lines

    @override
    def spend_before(self, setup: Setup) -> tuple[str, str] | None:
        return SPENDS["success"], "success"

    def declare(self, common: Mapping[str, object], options: Frozen, spend: str) -> ScarterraRoll:
        """With any `spend`, an automatic success is bought."""
        setup, waiting = self.setup, (each for each in self.rolls.values() if each.waiting_for)
        if setup.kind == "fatigue" and any(each.pool.kind == "fatigue" for each in waiting):
            raise Refused("A Fatigue check is still with its witness.", "fatigue")
        attempt = self.attempt(setup, options)
        _, pool = rules.declare(self.state, attempt, bool(spend))
        lines, weapon = self.lines(attempt), self.wielded
        is_opposed = setup.asked and setup.asked.is_opposed
        attacks = setup.ability in (*ATTACK_ABILITIES, weapon and weapon.ability)
        return ScarterraRoll.of(
            {
                **common,
                "pool": pool,
                "start": base_dice(self.state, attempt) if lines else None,
                "lines": lines,
                "attacks": setup.kind == "action"
                and not is_opposed
                and (attacks or not setup.traits),
                "tired": fatigue.dice_lost(self.state) if pool.kind == "fatigue" else 0,
                "pain_ignored": any(line.lifted for line in lines),
            }
        )

    @override
    def written_down(self, roll: Roll) -> Self:
        thrown = narrow(ScarterraRoll, roll)
        paid_now = thrown.pool.bought and not any(s.kind == "witness" for s in roll.sources)
        state = (
            rules.land(self.state, thrown.pool, thrown.faces)[0] if roll.has_landed else self.state
        )
        state = state.but(pain_used=state.pain_used or (state.pain_ignored and thrown.pain_ignored))
        return self.but(state=state, bought_for=roll.id if paid_now else self.bought_for)

    @override
    def in_turn(self, number: int, passed: int) -> Self:
        state = self.state
        # No effect outlasts a restraint, so no more turns need be passed one by one.
        for _ in range(min(passed, RESTRAINT_TURNS)):
            state = clock.next_turn(state)
        state = state.but(turn=min(number, MOST_TALLY))
        return self.but(state=state, bought_for=None if passed else self.bought_for)

    def called_for(self, setup: Setup) -> tuple[Setup, tuple[str, ...]]:
        called = narrow(ScarterraSetup, setup)
        if called.kind == "fatigue" and not self.has_sheet:
            called = called.but(difficulty=fatigue.FIRST_DIFFICULTY)
        found = self.traits.find(called.ability)
        lacking = (called.ability,) if called.ability and not found and self.has_sheet else ()
        return called.but(ability=found or called.ability), lacking
