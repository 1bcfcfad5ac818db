"""Remembering what has been worked out from a document."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from unshakable.core.frozen import Frozen

T = TypeVar("T")
FrozenT = TypeVar("FrozenT", bound=Frozen)


def worked_out_once(work: Callable[[FrozenT], T]) -> Callable[[FrozenT], T]:
    """A screen asks the same document for its story many times. Documents cannot be hashed."""
    known: dict[int, tuple[FrozenT, T]] = {}

    @wraps(work)
    def recall(document: FrozenT) -> T:
        if id(document) not in known:
            if len(known) > 16:
                del known[next(iter(known))]
            known[id(document)] = document, work(document)
        return known[id(document)][1]

    return recall
