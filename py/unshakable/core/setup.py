"""A roll as the player sets it up, in what the games have in common."""

from abc import abstractmethod
from typing import Annotated, ClassVar, NamedTuple, Self

from pydantic import Field

from unshakable.core.d10 import MOST_DICE, MOST_NAMED, Named
from unshakable.core.frozen import Frozen, Id, Line, Name
from unshakable.core.refusal import Refused
from unshakable.core.words import signed

Ruling = Annotated[int, Field(ge=0, le=MOST_DICE)]
MOST_TIMES = 8
Times = Annotated[int, Field(ge=1, le=MOST_TIMES)]
PlainDice = Annotated[int, Field(ge=1, le=MOST_DICE)]


class Asked(NamedTuple):
    """The call that a roll replies to. Of one for several `times`, the roll is the `nth`.

    One that named no traits is answered with `any_traits`. One that `is_opposed` is no attack.
    """

    id: Id
    text: Line
    times: Times = 1
    nth: Times = 1
    any_traits: bool = False
    is_opposed: bool = False


class Setup(Frozen):
    """A roll is set up by its traits, so that it follows the sheet.

    `dice` counts when no trait is picked, or there is no sheet. Only a saved roll has a `name`,
    and only one in a fight has the GM's `tags`.
    """

    name: Name = ""
    dice: PlainDice
    bonus: Ruling = 0
    penalty: Ruling = 0
    modifiers: Annotated[tuple[Name, ...], Field(max_length=MOST_NAMED)] = ()
    tags: Named = ()
    asked: Asked | None = None

    # The fields that hold what is lit on the sheet.
    LIT: ClassVar[tuple[str, ...]] = ()

    @property
    @abstractmethod
    def traits(self) -> tuple[str, ...]:
        """The names of all that its dice come from."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    def set_apart(self) -> dict[str, str]:
        """By field, whatever makes it other than a plain roll of its traits, but for modifiers."""
        rulings = {"bonus": self.bonus, "penalty": -self.penalty}
        return {field: f"{signed(dice)}d" for field, dice in rulings.items() if dice}

    @property
    def terms(self) -> tuple[str, ...]:
        return (*self.set_apart.values(), *self.modifiers)

    @property
    def is_a_spell(self) -> bool:
        return False

    @property
    def shortcut_key(self) -> tuple[object, ...]:
        """Equal for two setups that would make the same shortcut."""
        return self.title, self.terms

    def afresh(self) -> Self:
        """As another roll starts from it. Named modifiers stay on until they are switched off."""
        return type(self)(dice=self.dice, modifiers=self.modifiers)

    def traits_alone(self) -> Self:
        return self.afresh().but(**{field: getattr(self, field) for field in self.LIT})

    def without_traits(self) -> Self:
        return self.but(name="", **{field: getattr(self.afresh(), field) for field in self.LIT})

    def changing(self, field: str, value: object) -> Self:
        """None gives the field its usual value.

        A changed setup loses its saved name. With other traits it no longer answers a call.
        """
        if field == "modifiers" and isinstance(value, list) and len(value) > MOST_NAMED:
            raise Refused(f"One roll takes {MOST_NAMED} modifiers at most.")
        value = type(self).model_fields[field].default if value is None else value
        changed = self.but(**{"name": "", field: value})
        answers = changed.traits == self.traits or (self.asked and self.asked.any_traits)
        return changed if answers else changed.but(asked=None)

    def after_its_roll(self) -> Self:
        """Without whatever holds for one roll only."""
        return self

    def stepped(self, change: int, has_sheet: bool) -> Self:
        """One die more or fewer. On top of traits that is a ruling."""
        if not (has_sheet and self.traits):
            return self.changing("dice", min(max(self.dice + change, 1), MOST_DICE))
        undone, done = ("penalty", "bonus") if change > 0 else ("bonus", "penalty")
        if getattr(self, undone):
            return self.changing(undone, getattr(self, undone) - 1)
        return self.changing(done, min(getattr(self, done) + 1, MOST_DICE))
