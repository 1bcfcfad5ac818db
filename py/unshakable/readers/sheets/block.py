"""What a sheet's text says."""

from typing import Any, Literal, NamedTuple

# A plain “Notes” is only one section of a wiki's sheet, but nothing after this line is read.
NOTES_MARK = "Notes (as written):"
# What is not a known name with its own value beside it is a guess. These are the kinds of guess
# that a sheet's layout makes, and a well laid out sheet has many of one kind.
UNDER_A_HEADING = "It is known only by the heading above it."
FROM_ANOTHER_LINE = "It is put together from two lines."
NUMBER_FIRST = "Its number comes before its name."
LAYOUTS = (UNDER_A_HEADING, FROM_ANOTHER_LINE, NUMBER_FIRST)
IN_A_SENTENCE = "It is part of a sentence."
PARTLY = "Only part of this is used."


class Trait(NamedTuple):
    """Only a trait of the player's own has a `home`."""

    name: str
    dots: int
    special: Literal["expert", "master"] | None = None
    home: str = ""
    specialties: tuple[str, ...] = ()


class Item(NamedTuple):
    """Anything else that a sheet holds, such as its name or a weapon, as plain data."""

    label: str
    value: Any


Fact = Trait | Item


class Part(NamedTuple):
    """A stretch of a line. With no `readings` it is left over, and with a `doubt` it is a guess.

    A line that is left over whole is also given as `written`, with its marks and links.
    """

    line: int
    text: str
    readings: tuple[Fact, ...] = ()
    doubt: str = ""
    written: str = ""

    @property
    def sure(self) -> Fact | None:
        return self.readings[0] if self.readings and not self.doubt else None


class StatBlock(NamedTuple):
    traits: tuple[Trait, ...] = ()
    items: tuple[Item, ...] = ()
    notes: str = ""

    def said(self, label: str) -> Any:
        return next((each.value for each in self.items if each.label == label), "")

    def dots(self, name: str) -> int | None:
        return next((e.dots for e in self.traits if e.name == name and not e.home), None)
