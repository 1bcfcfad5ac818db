"""What the set-up of a roll has in common between the games."""

from typing import Annotated, Self

from pydantic import Field

from unshakable.core.d10 import MOST_DICE
from unshakable.core.frozen import Frozen, Name

Ruling = Annotated[int, Field(ge=0, le=MOST_DICE)]
PlainDice = Annotated[int, Field(ge=1, le=MOST_DICE)]


class BaseSetup(Frozen):
    """A roll is set up by its traits, so that it follows the sheet.

    `dice` counts when no trait is picked, or there is no sheet. Only a saved roll has a `name`.
    """

    name: Name = ""
    dice: PlainDice
    bonus: Ruling = 0
    penalty: Ruling = 0

    @property
    def by_traits(self) -> bool:
        raise NotImplementedError

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def own_name(self) -> str:
        """Its title, unless that would only repeat the number of dice."""
        return self.title if self.by_traits or self.name else ""

    def changing(self, field: str, value: object) -> Self:
        """Changed, it is no longer the saved roll of that name."""
        return self.but(**{"name": "", field: value})

    def stepped(self, change: int, has_sheet: bool) -> Self:
        """One die more or fewer. On top of traits that is a ruling."""
        if not (has_sheet and self.by_traits):
            return self.changing("dice", min(max(self.dice + change, 1), MOST_DICE))
        undone, done = ("penalty", "bonus") if change > 0 else ("bonus", "penalty")
        if getattr(self, undone):
            return self.changing(undone, getattr(self, undone) - 1)
        return self.changing(done, min(getattr(self, done) + 1, MOST_DICE))
