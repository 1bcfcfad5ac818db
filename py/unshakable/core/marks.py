"""Marking blows and giving them back. A sheet and a seat do it alike, so they cannot disagree."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple, Protocol, Self, TypeVar

from unshakable.core.frozen import Name
from unshakable.core.ledger import Blow


class Marked(NamedTuple):
    """`boxes` is what a blow changed, and `left` how much of that is still unhealed."""

    boxes: dict[Name, int]
    left: dict[Name, int]


GIVEN_BACK = Marked({}, {})


class Body(Protocol):
    @property
    def boxes(self) -> dict[str, int]: ...

    def with_boxes(self, boxes: Mapping[str, int]) -> Self: ...

    def wounded(self, blow: Blow) -> Self: ...


BodyT = TypeVar("BodyT", bound=Body)


def settled(
    body: BodyT, marked: Mapping[str, Marked], course: Iterable[tuple[str, Blow | None]]
) -> tuple[BodyT, dict[str, Marked]]:
    """With each blow that it lacks marked, and each that is struck out given back."""
    marked = dict(marked)
    for name, blow in course:
        if blow is None:
            if name in marked and marked[name].boxes:
                _forget_worsened(marked, name, body)
                body = _unmark(body, marked[name])
            marked[name] = GIVEN_BACK
        elif name not in marked:
            change = Counter((hurt := body.wounded(blow)).boxes)
            change.subtract(body.boxes)
            boxes = {box: each for box, each in change.items() if each}
            body, marked[name] = hurt, Marked(boxes, dict(+change))
    return body, marked


def tell_marks(boxes: Mapping[str, int]) -> str:
    return ", ".join(f"{each} {box}" for box, each in boxes.items() if each) or "no marks"


def _forget_worsened(marked: dict[str, Marked], struck: str, body: Body) -> None:
    """If other blows made a struck one's marks worse, striking them must not bring those back."""
    missing = Counter(marked[struck].left) - Counter(body.boxes)
    for name, each in marked.items():
        worsened = missing & -Counter(each.boxes)
        missing -= worsened
        marked[name] = each._replace(boxes={at: n + worsened[at] for at, n in each.boxes.items()})


def _unmark(body: BodyT, marked: Marked) -> BodyT:
    """As far as it is still there. A lighter mark that the blow made worse comes back."""
    boxes = Counter(body.boxes)
    still_there = boxes & Counter(marked.left)
    boxes -= still_there
    for box, change in marked.boxes.items():
        boxes[box] += min(max(-change, 0), still_there.total())
    return body.with_boxes(boxes)
