"""A character's Will across the campaign: every deed, and what its point bought."""

from collections.abc import Iterable
from typing import NamedTuple

from unshakable.core.character import Character
from unshakable.storage.journal import Entry


class Point(NamedTuple):
    """One award may be several points. With nothing `earned`, it was hers from the start."""

    earned: Entry | None
    bought: list[Entry]

    @property
    def left(self) -> int:
        return max(self.earned.points if self.earned else 0, 0) - len(self.bought)

    @property
    def at(self) -> int:
        """When it was last heard of."""
        return max(each.at for each in (self.earned, *self.bought) if each)


def points(character: Character, entries: Iterable[Entry]) -> list[Point]:
    """Oldest first. A spend takes the newest point that its slot holds."""
    found, spends = list[Point](), list[Entry]()
    for entry in (each for each in entries if not each.undone):
        if entry.topic == "gain":
            found.append(Point(entry, []))
        elif entry.topic == "spend":
            _paying_for(character, entry, found).bought.append(entry)
            spends.append(entry)
        elif entry.topic == "refund" and spends:
            alike = [e for e in spends if e.text.startswith(entry.text.removesuffix(" refunded"))]
            spends.remove(refunded := (alike or spends)[-1])
            next(each for each in reversed(found) if refunded in each.bought).bought.remove(
                refunded
            )
    return [each for each in found if each.earned or each.bought]


def _paying_for(character: Character, spend: Entry, found: list[Point]) -> Point:
    slot = character.slot_in(spend.text)
    for point in reversed(found):
        if point.earned and point.left > 0 and character.slot_in(point.earned.text) in (slot, ""):
            return point
    found.append(Point(None, []))
    return found[-1]
