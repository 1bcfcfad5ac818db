"""What a sheet has taken from one encounter, by id, so that it takes nothing twice."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal, NamedTuple, Self

from unshakable.core.frozen import Count, Frozen, Id
from unshakable.core.ledger import Spend
from unshakable.core.marks import Marked

Stage = Literal["contest", "running", "left", "over"]


class Charged(NamedTuple):
    spend: Spend
    state: Literal["paid", "lacking", "refunded"]


class Account(Frozen):
    """`seats` are the fighters that this sheet stands for. `round` is the latest that it knows of.

    Blows are `early` if they were marked before any ledger had them. Each has its round.
    """

    seats: tuple[Id, ...] = ()
    round: Count = 0
    stage: Stage = "contest"
    blows: dict[Id, Marked] = {}
    spends: dict[Id, Charged] = {}
    early: dict[Id, Count] = {}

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
