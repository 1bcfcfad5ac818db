"""Will: each Passion is a slot that holds one point."""

from typing import Annotated, Literal

from pydantic import AfterValidator

from unshakable.core.frozen import Frozen, Line
from unshakable.core.refusal import Refused

PassionKind = Literal["mission", "duty", "craving"]
PASSIONS: tuple[PassionKind, ...] = ("mission", "duty", "craving")


class Passion(Frozen):
    kind: PassionKind
    text: Line = ""
    full: bool = False


def _one_of_each(passions: tuple[Passion, ...]) -> tuple[Passion, ...]:
    if len({passion.kind for passion in passions}) < len(passions):
        raise ValueError("a character has at most one Passion of each kind")
    return passions


Passions = Annotated[tuple[Passion, ...], AfterValidator(_one_of_each)]


def full_slots(passions: Passions) -> tuple[PassionKind, ...]:
    return tuple(passion.kind for passion in passions if passion.full)


def held(passions: Passions, kind: PassionKind) -> Passion:
    for passion in passions:
        if passion.kind == kind:
            return passion
    raise Refused(f"This character has no {kind.title()}.", "will")


def fill(passions: Passions, kind: PassionKind) -> Passions:
    passion = held(passions, kind)
    if passion.full:
        raise Refused(f"The {kind.title()} slot is already full.", "will")
    return _put(passions, passion.but(full=True))


def spend(passions: Passions, kind: PassionKind) -> Passions:
    passion = held(passions, kind)
    if not passion.full:
        raise Refused(f"The {kind.title()} slot is empty.", "will")
    return _put(passions, passion.but(full=False))


def payable(passions: Passions) -> tuple[PassionKind, ...]:
    """The slots that could pay for a spend."""
    if not passions:
        raise Refused("No Passions, so no Will.", "will")
    if not (slots := full_slots(passions)):
        raise Refused("No Will left.", "will")
    return slots


def reword(passions: Passions, kind: PassionKind, text: str) -> Passions:
    """Add a Passion or change its words. Its point stays."""
    return _put(passions, Passion(kind=kind, text=text, full=kind in full_slots(passions)))


def remove(passions: Passions, kind: PassionKind) -> Passions:
    return tuple(passion for passion in passions if passion.kind != kind)


def _put(passions: Passions, passion: Passion) -> Passions:
    together = (*remove(passions, passion.kind), passion)
    return tuple(sorted(together, key=lambda each: PASSIONS.index(each.kind)))
