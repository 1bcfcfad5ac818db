"""A round as it is kept and shared: on the Table, or as a contest against one opponent."""

from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from unshakable.app.reign.rolled import Rolled, Typed
from unshakable.app.reign.setup import Setup
from unshakable.app.saved import Id, Number
from unshakable.core.frozen import Frozen, Name
from unshakable.core.refusal import Refused
from unshakable.games.reign.rules.fighters import Action, Combatant, spoil
from unshakable.games.reign.rules.giving import Kind, give
from unshakable.games.reign.rules.pool import CAP, MOST_ACTIONS
from unshakable.games.reign.rules.roll import chosen_set
from unshakable.games.reign.rules.round import Outcome, Ties, resolve
from unshakable.games.reign.rules.sets import Measure, Set
from unshakable.games.reign.rules.will import Kind as Passion
from unshakable.games.reign.rules.wounds import PUNCH, Armour, Blow, Weapon, Wounds, may_act

MOST_FIGHTERS = 12
MOST_SPOILS = 10


class Declared(NamedTuple):
    """`wish` is the set that the player gave it, in place of the proposal."""

    kind: Kind
    target: Id | None = None
    wish: Set | None = None


class Spoil(NamedTuple):
    """`passion` is None for a fighter whose Will this phone does not keep."""

    against: Id
    passion: Passion | None


class Fighter(Frozen):
    """`wounds` are those at the start of the round. A `stored` one follows a character's sheet.

    `aimed` means that the targets are the player's choice and no longer proposals. `as_of` is
    when, by its own phone's clock in milliseconds, this side of an exchange was shared.
    """

    id: Id
    name: Name
    stored: bool = False
    setup: Setup | None = None
    weapon: Weapon | None = None
    armour: Armour = Field(default_factory=dict)
    wounds: Wounds = Field(default_factory=Wounds)
    declared: Annotated[tuple[Declared, ...], Field(min_length=1, max_length=MOST_ACTIONS)]
    aimed: bool = False
    as_of: Annotated[int, Field(ge=0, le=2**45)] = 0
    ignoring: Passion | None = None
    rolled: Rolled | None = None
    typed: Typed | None = None
    spoils: Annotated[tuple[Spoil, ...], Field(max_length=MOST_SPOILS)] = ()

    @model_validator(mode="after")
    def _holds_ten_dice_at_most(self) -> Self:
        if self.typed and any(len(faces) > CAP for faces in self.typed.faces):
            raise ValueError(f"a pool has {CAP} dice at most")
        return self

    @property
    def dice(self) -> Rolled | Typed | None:
        dice = self.rolled or self.typed
        return dice if dice and dice.throws and not dice.waiting_for else None


class Round(Frozen):
    id: Id
    number: Number = 0
    fighters: Annotated[tuple[Fighter, ...], Field(min_length=1, max_length=MOST_FIGHTERS)]
    race: Measure | None = None
    ties: Ties = "together"
    split: bool = False
    choices: dict[Name, Name] = Field(default_factory=dict, max_length=400)
    marked: bool = False

    @model_validator(mode="after")
    def _everyone_named_is_here(self) -> Self:
        ids = {fighter.id for fighter in self.fighters}
        if len(ids) < len(self.fighters):
            raise ValueError("a fighter is in it twice")
        for fighter in self.fighters:
            targets = {each.target for each in fighter.declared if each.target}
            if not targets | {each.against for each in fighter.spoils} <= ids - {fighter.id}:
                raise ValueError("a fighter's opponent is not in it")
        return self

    @property
    def spoiled(self) -> bool:
        return any(fighter.spoils for fighter in self.fighters)

    def place(self, fighter_id: str) -> int:
        for place, fighter in enumerate(self.fighters):
            if fighter.id == fighter_id:
                return place
        raise Refused("That fighter has left the round.")

    def fighter(self, fighter_id: str) -> Fighter:
        return self.fighters[self.place(fighter_id)]

    def changing(self, fighter_id: str, **changes: object) -> Self:
        fighters = list(self.fighters)
        fighters[self.place(fighter_id)] = self.fighter(fighter_id).but(**changes)
        return self.but(fighters=fighters)


def given(round: Round, fighter: Fighter) -> tuple[tuple[Set | None, ...], tuple[Set, ...]]:
    """The set for each declared action, and the spare ones."""
    kinds, wishes = (
        [each.kind for each in fighter.declared],
        [each.wish for each in fighter.declared],
    )
    if fighter.rolled and len(wishes) == 1 and not wishes[0]:
        wishes = [chosen_set(fighter.rolled.roll)]
    return give(fighter.dice.sets if fighter.dice else (), kinds, wishes, round.split)


def combatants(round: Round) -> tuple[Combatant, ...]:
    """Everyone as the rules see them, after every Spoil."""
    sides = tuple(_combatant(round, fighter) for fighter in round.fighters)
    for place, fighter in enumerate(round.fighters):
        for bought in fighter.spoils:
            sides = spoil(sides, place, round.place(bought.against))
    return sides


def outcome(round: Round) -> Outcome:
    """Nobody is hurt in a race."""
    if round.race:
        return Outcome((), tuple(fighter.wounds for fighter in round.fighters))
    return resolve(combatants(round), round.ties, round.choices)


def blows_on(round: Round, fighter_id: str) -> tuple[Blow, ...]:
    place = round.place(fighter_id)
    return tuple(hit.blow for hit in outcome(round).hits if hit.target == place)


def must_be_unmarked(round: Round) -> None:
    if round.marked:
        raise Refused("The damage is already marked. Undo that first.", "round")


def must_be_open(round: Round) -> None:
    """Dice and the giving of sets are settled before anyone spoils."""
    must_be_unmarked(round)
    if round.spoiled:
        raise Refused("Too late: Spoil has been bought.", "spoil")


def spoiling(round: Round, spender_id: str, against_id: str, passion: Passion | None) -> Round:
    spender, opponent = round.fighter(spender_id), round.fighter(against_id)
    if not (spender.dice and opponent.dice):
        raise Refused("Both sides must have rolled.", "spoil")
    may_act(spender.wounds)
    sides = combatants(round)
    if spoil(sides, round.place(spender_id), round.place(against_id)) == sides:
        raise Refused("Neither side has a set left.", "spoil")
    return round.changing(spender_id, spoils=(*spender.spoils, Spoil(against_id, passion)))


def declaring(round: Round, fighter_id: str, index: int, action: Declared | None) -> Round:
    """Change an action, add one past the last, or with None remove it."""
    must_be_open(round)
    fighter = round.fighter(fighter_id)
    # The latest wish wins a set that two actions ask for.
    wish = action.wish if action else None
    declared = [
        each._replace(wish=None) if each.wish == wish else each for each in fighter.declared
    ]
    declared[index : index + 1] = [action] if action else []
    if len(declared) != len(fighter.declared) and fighter.rolled:
        raise Refused("Actions are declared before the dice are thrown.", "actions")
    if not 1 <= len(declared) <= MOST_ACTIONS:
        raise Refused(f"A fighter declares one to {MOST_ACTIONS} actions.", "actions")
    aimed = fighter.aimed or bool(action and action.target)
    return round.changing(fighter_id, declared=declared, aimed=aimed)


def choosing(round: Round, choice: str, option: str) -> Round:
    must_be_unmarked(round)
    return round.but(choices={**round.choices, choice: option})


def _combatant(round: Round, fighter: Fighter) -> Combatant:
    sets, spare = given(round, fighter)
    actions = [
        Action(each.kind, dice, round.place(each.target) if each.target else None)
        for each, dice in zip(fighter.declared, sets, strict=True)
    ]
    actions += [Action("spare", dice) for dice in spare]
    weapon = fighter.weapon or PUNCH
    return Combatant(fighter.name, tuple(actions), weapon, fighter.armour, fighter.wounds)
