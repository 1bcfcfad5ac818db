"""What an encounter can cost a character, and what it has cost them so far."""

from typing import Annotated, NamedTuple

from pydantic import Field

from unshakable.core.frozen import Count, Frozen, Id, Name

Amount = Annotated[int, Field(ge=0, le=999)]


class Spend(NamedTuple):
    """One point. `slot` says where it comes from, in a game that has several."""

    what: Name
    slot: Name = ""
    round: Count = 0


class Wound(NamedTuple):
    """Damage that got through. Each game gives `where`, `light` and `heavy` their meaning."""

    round: Count
    by: Id
    where: Name
    light: Amount
    heavy: Amount = 0


class Marked(NamedTuple):
    """`boxes` is what the wound really changed on the sheet, so that it can be taken off again."""

    wound: Wound
    boxes: dict[Name, int]


class Charged(NamedTuple):
    """`paid` is the spend as the sheet met it, or None if the sheet lacked the point."""

    spend: Spend
    paid: Spend | None


class Account(Frozen):
    """The sheet follows the story's wounds up to the end of the round `marked`."""

    wounds: tuple[Marked, ...] = ()
    spends: tuple[Charged, ...] = ()
    round: Count = 0
    marked: Count = 0
