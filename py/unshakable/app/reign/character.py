"""A REIGN character, as stored."""

from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from unshakable.app.record import MOST_RECENT, MOST_SAVED, MOST_SENT, Record
from unshakable.app.reign.fight import Fighter, Round
from unshakable.app.reign.rolled import Rolled
from unshakable.app.reign.setup import Setup
from unshakable.games.reign.rules.traits import Traits
from unshakable.games.reign.rules.will import Kind, Passions
from unshakable.games.reign.rules.wounds import Armour, Weapon, Wounds

MOST_WEAPONS = 20

Stance = Literal["defend", "attack", "trade", "width", "height"]


class Shown(Rolled):
    """A roll on its own phone. In its contest the player is the first fighter."""

    contest: Round | None = None

    @model_validator(mode="after")
    def _is_one_of_two(self) -> Self:
        fighters = self.contest.fighters if self.contest else None
        if fighters and (len(fighters) != 2 or fighters[0].id != self.id):
            raise ValueError("a contest is between this roll and one other")
        return self

    @property
    def answered(self) -> bool:
        return bool(self.contest and self.contest.fighters[1].dice)

    @property
    def alone(self) -> Rolled:
        return Rolled(**{name: getattr(self, name) for name in Rolled.model_fields})


class Answering(NamedTuple):
    roll: Rolled
    stance: Stance


class Character(Record[Setup, Shown]):
    """`ignoring` is the slot that will pay for Ignore penalties on the coming roll."""

    setup: Setup
    recent: Annotated[tuple[Setup, ...], Field(max_length=MOST_RECENT)] = ()
    saved: Annotated[tuple[Setup, ...], Field(max_length=MOST_SAVED)] = ()
    shown: Shown | None = None
    sent: Annotated[tuple[Shown, ...], Field(max_length=MOST_SENT)] = ()
    passions: Passions = ()
    traits: Traits = Field(default_factory=Traits)
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=MOST_WEAPONS)] = ()
    wielded: Weapon | None = None
    armour: Armour = Field(default_factory=dict)
    wounds: Wounds = Field(default_factory=Wounds)
    ignoring: Kind | None = None
    answering: Answering | None = None

    LASTING: ClassVar[frozenset[str]] = Record.LASTING | {"ignoring"}

    @property
    def sheet(self) -> Traits | None:
        return None if self.is_guest else self.traits

    def dressing(self, fighter: Fighter) -> Fighter:
        """The fighter with this character's name, weapon, armour and wounds."""
        sheet = {"weapon": self.wielded, "armour": self.armour, "wounds": self.wounds}
        return fighter.but(name=self.name or "The player", **sheet)
