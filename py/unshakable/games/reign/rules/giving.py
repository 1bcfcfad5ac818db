"""Giving a fighter's sets to the actions that they declared."""

from collections.abc import Sequence
from typing import Literal

from unshakable.games.reign.rules.sets import Set

Kind = Literal["attack", "parry", "dodge", "other"]
DEFENCES = ("parry", "dodge")


def parts(sets: Sequence[Set], split: bool) -> tuple[Set, ...]:
    """Every set that one action could be given. A split leaves no die on its own."""
    found = set(sets)
    if split:
        found |= {Set(width, each.height) for each in sets for width in range(2, each.width - 1)}
    return tuple(sorted(found, reverse=True))


def give(
    sets: Sequence[Set], kinds: Sequence[Kind], wished: Sequence[Set | None], split: bool
) -> tuple[tuple[Set | None, ...], tuple[Set, ...]]:
    """A set or none for each action, and the spare sets.

    Wishes come first, where the dice allow them. Of the rest, defences are served before
    attacks, since a slow or low defence is worth nothing.
    """
    split = split and len(kinds) > 1
    left = sorted(sets, reverse=True)
    given: list[Set | None] = [None] * len(kinds)

    def take(action: int, part: Set) -> None:
        whole = part if part in left else next(s for s in left if part in parts([s], split))
        left.remove(whole)
        if rest := whole.less(part.width):
            left.append(rest)
        left.sort(reverse=True)
        given[action] = part

    for action, wish in enumerate(wished[: len(kinds)]):
        if wish and wish in parts(left, split):
            take(action, wish)
    waiting = [action for action, part in enumerate(given) if part is None]
    waiting.sort(key=lambda action: (kinds[action] not in DEFENCES, kinds[action] == "other"))
    for served, action in enumerate(waiting):
        if not left:
            break
        unserved = len(waiting) - served - len(left)
        widest = left[0]
        if split and unserved > 0 and widest.width >= 4:
            pairs = min(unserved, widest.width // 2 - 1)
            widest = Set(widest.width - 2 * pairs, widest.height)
        take(action, widest)
    return tuple(given), tuple(left)
