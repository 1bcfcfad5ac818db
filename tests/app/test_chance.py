from collections import Counter
from fractions import Fraction

import pytest

from tests.app.players import tab
from unshakable.app.session import Session
from unshakable.app.store import InMemory
from unshakable.core.words import percent


def test_every_face_is_as_likely_as_the_others():
    throws = Counter(tab(seed=7).throw(100_000))
    assert sorted(throws) == list(range(1, 11))
    chi_squared = sum((count - 10_000) ** 2 / 10_000 for count in throws.values())
    assert chi_squared < 21.67  # Nine degrees of freedom, at the 1% level.


def test_each_draw_is_exactly_one_face():
    draws = iter(range(10))
    assert Session(InMemory(), lambda sides: next(draws) % sides).throw(10) == tuple(range(1, 11))


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        ("0", "0%"),
        ("1/100000", "<1%"),
        ("62/125", "50%"),
        ("1561933/1562500", ">99%"),
        ("1", "100%"),
    ],
)
def test_only_the_impossible_is_0_and_only_the_certain_100(chance, shown):
    assert percent(Fraction(chance)) == shown
