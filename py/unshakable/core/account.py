"""What a sheet has taken from one encounter, by id, so that it takes nothing twice."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal, NamedTuple, Self

from unshakable.core.frozen import Count, Frozen, Id, Name
from unshakable.core.ledger import Spend


class Marked(NamedTuple):
    """`boxes` is what a blow changed on the sheet, and `left` how much of that is still unhealed.

    `early` is the round of one that was marked before any ledger had it, and may never be in one.
    """

    boxes: dict[Name, int]
    left: dict[Name, int]
    early: Count = 0


class Charged(NamedTuple):
    spend: Spend
    state: Literal["paid", "lacking", "refunded"]


class Account(Frozen):
    """`seats` are the fighters that this sheet stands for, or None if only its name can tell.

    `round` is the latest that it knows of.
    """

    seats: tuple[Id, ...] | None = ()
    round: Count = 0
    stage: Literal["contest", "running", "over"] = "contest"
    blows: dict[Id, Marked] = {}
    spends: dict[Id, Charged] = {}

    def merged(self, other: Self) -> Self:
        return self.but(blows=other.blows | self.blows, spends=other.spends | self.spends)


def after_healing(accounts: Mapping[str, Account], healed: Counter[str]) -> dict[str, Account]:
    """Healing counts against the newest blows, so striking one out never heals older wounds."""
    changed = dict(accounts)
    for name, account in reversed([*accounts.items()]):
        blows = dict(account.blows)
        for blow, marked in reversed(account.blows.items()):
            gone = healed & Counter(marked.left)
            healed = healed - gone
            blows[blow] = marked._replace(
                left={box: n - gone[box] for box, n in marked.left.items()}
            )
        changed[name] = account.but(blows=blows)
    return changed
